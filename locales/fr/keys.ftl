keys-name = Keys
keys-board-daily = labyrinthe du jour
keys-board-title = { $difficulty ->
    [easy] facile
    [hard] difficile
   *[normal] normal
}
keys-record = { $escapes } { $escapes ->
    [one] évasion
   *[other] évasions
} en { $games } { $games ->
    [one] partie
   *[other] parties
}
keys-record-with-steps = { $steps } pas, { $escapes } { $escapes ->
    [one] évasion
   *[other] évasions
} en { $games } { $games ->
    [one] partie
   *[other] parties
}
keys-picture-escaped = Un labyrinthe. La partie est finie : tu as trouvé la sortie en { $steps } pas.
keys-picture-caught = Un labyrinthe. La partie est finie : le fantôme a eu ta peau après { $steps } pas, avec { $keys } { $keys ->
    [one] clé
   *[other] clés
}.
keys-picture-ways = Un labyrinthe. La voie est libre { $ways }.
keys-open-way = { $way ->
    [up] vers le haut
    [down] vers le bas
    [left] vers la gauche
   *[right] vers la droite
} sur { $tiles } { $tiles ->
    [one] case
   *[other] cases
}
keys-place-straight = { $tiles } { $way ->
    [up] vers le haut
    [down] vers le bas
    [left] vers la gauche
   *[right] vers la droite
}
keys-place-diagonal = { $across } et { $down }
keys-place-of-ghost = Par rapport à toi, le fantôme est à { $place }, et voit à { $sight } { $sight ->
    [one] case
   *[other] cases
} { $facing ->
    [up] vers le haut
    [down] vers le bas
    [left] vers la gauche
   *[right] vers la droite
}.
keys-places-of-keys = Clés : { $places }.
keys-place-of-door = La porte : { $place }.
keys-signs = { $you } toi, { $key } clé, { $door } porte, { $ghost } fantôme, { $sight } sa vue
keys-legend = Légende : { $legend }
keys-goal = Porte les { $KEYS } clés à la sortie, à l'insu du fantôme.
keys-how-to-press = Les flèches font un pas, les doubles flèches courent au prochain croisement, et ⏸️ attend.
keys-how-to-step = Bouge : { $one } (ou d, l, r, wait).
keys-how-to-walk = Bouge : { $one } (ou d, l, r, wait), { $many }.
keys-how-to-run = Bouge : { $one } (haut ; d bas, l gauche, r droite, wait), { $many }, ou { $run } jusqu'au croisement.
keys-title = Labyrinthe { $difficulty ->
    [easy] facile
    [hard] difficile
   *[normal] normal
}.
keys-title-practice = Entraînement { $seed }, { $difficulty ->
    [easy] facile
    [hard] difficile
   *[normal] normal
}.
keys-title-daily = Labyrinthe du jour, essai unique.
keys-title-daily-again = Labyrinthe du jour, entraînement.
keys-status = Clés { $keys_held }/{ $KEYS }, { $steps } pas.
keys-you-escaped = Évasion réussie !
keys-you-are-caught = Le fantôme te tient !
keys-to-share-text = À partager : { $text }
keys-shared-escape = Keys { $date } { $icons }🚪 sortie en { $steps } pas
keys-shared-capture = Keys { $date } { $icons }👻 après { $steps } pas
keys-shared-practice = { $result } (entraînement)
keys-gave-up-ranked = Tu as abandonné ton labyrinthe ; il compte comme perdu.
keys-gave-up-daily = Tu as abandonné ton labyrinthe ; c'était ton essai du jour.
keys-gave-up-practice = Tu as abandonné ton labyrinthe ; il ne compte pas.
keys-wall-cost-no-turn = Il y a un mur { $way ->
    [up] au-dessus de toi
    [down] en dessous de toi
    [left] à ta gauche
   *[right] à ta droite
} ; tu ne perds pas de tour.
keys-stopped-after-wall = Arrêt après { $steps } pas : il y a un mur { $way ->
    [up] au-dessus de toi
    [down] en dessous de toi
    [left] à ta gauche
   *[right] à ta droite
}.
keys-stopped-after-ghost-near = Arrêt après { $steps } pas : le fantôme est proche !
keys-found-key = Tu as trouvé une clé !
keys-found-last-key = Tu as trouvé la dernière clé ! Vite, à la porte.
keys-ran-junction = Tu as couru { $steps } pas jusqu'à un croisement.
keys-waited = Tu as attendu { $turns } { $turns ->
    [one] tour
   *[other] tours
}.
keys-took-steps = Tu as fait { $steps } pas.
keys-door-locked-missing = La porte est verrouillée : il manque { $missing } { $missing ->
    [one] clé
   *[other] clés
}.
keys-ghost-is-near = Le fantôme est proche !
keys-walked-into-ghost = Tu as foncé dans le fantôme, qui n'a fait de toi qu'une bouchée.
keys-ghost-walked-into-you = Le fantôme t'est tombé dessus, et n'a fait de toi qu'une bouchée.
keys-ghost-was-looking-stepped = Le fantôme regardait { $facing ->
    [up] vers le haut
    [down] vers le bas
    [left] vers la gauche
   *[right] vers la droite
}, et tu as mis le pied dans son champ de vision, à { $tiles } { $tiles ->
    [one] case
   *[other] cases
}. Il a donné l'alerte.
keys-ghost-came-looking-saw = Le fantôme arrive en regardant { $facing ->
    [up] vers le haut
    [down] vers le bas
    [left] vers la gauche
   *[right] vers la droite
}, et te voit à { $tiles } { $tiles ->
    [one] case
   *[other] cases
}. Il donne l'alerte.
keys-option-repeated = Ne donne la difficulté et la graine qu'une fois chacune.
keys-seed-takes-number = Une graine est un nombre entier, par exemple seed=7.
keys-nothing-moved-more = { $cause } Rien n'a bougé. En savoir plus : { $help }
keys-name-a-step = Indique un pas : u (haut), d (bas), l (gauche), r (droite) ou wait (attendre).
keys-not-step-use-u = « { $word } » n'est pas un déplacement : utilise u (haut), d (bas), l (gauche), r (droite) ou wait, par exemple rrdd ou r4 u2.
keys-run-has-most-steps = Une suite compte au plus { $MAX_RUN } pas.
keys-maze-is-over = La partie est finie.
keys-direction-u-d-l = Une direction est u (haut), d (bas), l (gauche) ou r (droite)
