cards-only-all-may-follow = Seul le mot « all » peut suivre : il remélange aussi les mains de tout le monde
cards-number-cards-from-1 = Le nombre de cartes va de 1 à { $MOST_AT_ONCE }
cards-one-deal-goes-most = Une donne sert au plus { $MOST_PEOPLE } personnes
cards-everyone-gets-same-number = Tout le monde reçoit le même nombre de cartes
cards-name-card = Indique une carte
cards-button-draw = Piocher
cards-button-hand = Ma main
cards-menu-play = Jouer face visible
cards-menu-discard = Défausser face cachée
cards-some-of-all = { $left } { $left ->
    [one] carte
   *[other] cartes
} sur { $size }
cards-status-empty = Le paquet est vide : il reste { $left } ({ $name }), et { $discards } { $discards ->
    [one] piochée ou défaussée
   *[other] piochées ou défaussées
}.
cards-status = Il reste { $left } ({ $name }), et { $discards } { $discards ->
    [one] piochée ou défaussée
   *[other] piochées ou défaussées
}.
cards-in-hands = En main : { $hands }
cards-last-face-up = En dernier, face visible : { $face_up }
cards-new-deck-shuffled-place = Un nouveau paquet de { $size } { $size ->
    [one] carte
   *[other] cartes
} ({ $name }) est mélangé, à la place de l'ancien.
cards-new-deck-shuffled = Un nouveau paquet de { $size } { $size ->
    [one] carte
   *[other] cartes
} ({ $name }) est mélangé.
cards-started-try-draw-or-deal = { $started } Essaie { $draw } ou { $deal }
cards-left = { $count ->
    [0] Le paquet est maintenant vide.
    [one] Il reste { $count } carte.
   *[other] Il reste { $count } cartes.
}
cards-draws-named = pioche { $cards }. { $left }
cards-draws-counted = pioche { $count } { $count ->
    [one] carte
   *[other] cartes
}. { $left }
cards-dealt-to-one = distribue { $count } { $count ->
    [one] carte
   *[other] cartes
} à { $name }. { $left }
cards-dealt-to-several = distribue { $count } { $count ->
    [one] carte
   *[other] cartes
} par personne à { $names }. { $left }
cards-plays-named = joue { $cards }. { $held } en main.
cards-plays-counted = joue { $count } { $count ->
    [one] carte
   *[other] cartes
}. { $held } en main.
cards-discards-face-down-hand = défausse { $count } { $count ->
    [one] carte
   *[other] cartes
} face cachée. { $held } en main.
cards-gives-hand = donne { $count } { $count ->
    [one] carte
   *[other] cartes
} à { $name }. { $held } en main.
cards-brackets-not-rolled = ⚠ Je n'ai pas pu lancer les dés entre crochets de ces cartes.
cards-you-hold = Tu as { $count } { $count ->
    [one] carte
   *[other] cartes
} en main.
cards-your-hand-heading = Ta main dans { $channel } :{" "}
cards-your-hand = Ta main dans { $channel } : { $cards }
cards-could-not-send-private = ⚠ Je n'ai pas pu envoyer de message privé à { $names }. Pour voir les cartes : { $hand }
cards-shuffled-deck-has = Mélangé : le paquet a { $left } { $left ->
    [one] carte
   *[other] cartes
}.
cards-shuffled-deck-has-hands = Mélangé : le paquet a { $left } { $left ->
    [one] carte
   *[other] cartes
}. Il en reste { $held } en main ; pour tout reprendre : { $all }
cards-deck-put-away = Le paquet est rangé.
cards-no-deck-start-one = Il n'y a pas de paquet ici. Sors-en un avec { $new }
cards-no-table-deck-one = Il n'y a pas de table { $name }. Un paquet, c'est { $kinds }, ou une table de { $list }
cards-others-hold-cards-whoever = D'autres ont des cartes en main : c'est donc réservé à qui a sorti ce paquet, à un MJ ou à un admin.
cards-deck-has-most-cards = Un paquet a au plus { $cards } cartes et { $size } ko de texte.
cards-deck-empty = Le paquet est vide.
cards-takes-cards-deck-has = Il faut { $wanted } cartes, et il n'en reste que { $left } dans le paquet.
cards-take-fewer = Prends-en moins.
cards-take-hands-back = Pour reprendre les mains : { $all }
cards-put-discards-back = Pour remettre la défausse : { $shuffle }
cards-hold-no-cards-take = Tu n'as aucune carte. Pour en prendre : { $deal }
cards-cause-see-hand = { $cause } Voir { $hand }
cards-hold-no = Tu n'as pas { $name } en main.
cards-no-longer-held = Tu n'as plus cette carte.
cards-could-several-cards-type = { $name } peut désigner plusieurs cartes ; complète le nom de la carte.
cards-add-suit-type-card = Ajoute la couleur, par exemple { $number }s, ou tape #{ $number } pour ta carte qui porte ce numéro.
