actions-needs-character-games-sheet = Il faut un personnage dont la fiche suit un système de jeu. Crées-en un, par exemple { $new }
actions-say-who-rolls-what = Indique qui lance, puis le jet, par exemple Goblin2 d20+4
actions-one-acts-time = Un seul combattant peut agir à la fois
actions-no-longer-has = { $whose } n'a plus { $action }.
actions-not-fight-yet-first = { $name } n'est pas encore dans ce combat. Tape d'abord { $join }
actions-does-not-fit-action = « { $words } » ne va pas avec cette action : est-ce juste une note ?
actions-does-count-only-note = Est-ce que « { $words } » compte, ou est-ce juste une note ?
actions-damage-roll-hit = « { $words } », c'est pour les dégâts ou pour toucher ?
actions-no-fight-nobody-plays = Tu n'es dans aucun combat ici, et personne ne joue { $name } dans ce salon.
actions-nobody-fight-named = Personne ne s'appelle { $name } dans ce combat.
actions-nothing-was-done-hits = Rien n'a été fait : { $MOST_UNCONFIRMED } coups sur { $name } attendent un MJ, c'est la limite.
actions-who-target = Sur qui { $whose } utilise { $action } ?
actions-which-do-mean = Que veux-tu dire par { $typed } ?
actions-has-no-roll = { $whose } n'a pas de jet { $typed }.
actions-has-no-actions-yet = { $whose } n'a pas encore d'action. Écris-en une, par exemple { $example }
actions-say-which = Précise l'action à utiliser : { $list }
actions-has-no-roll-but = { $whose } n'a pas de jet { $typed }, mais a { $list }
actions-condition-take = { $word } est un état. Pour te l'appliquer : { $take }
actions-has-no-yet-set = { $name } n'a pas encore de valeur { $word }. Donne-la, par exemple { $set }
actions-needs-games-sheet-has = Il faut une fiche liée à un système de jeu, et { $name } n'en a pas. Pour lui en donner une : { $set }
actions-needs-character-make-one = Il faut un personnage. Crées-en un, par exemple { $new }
actions-failure-fails-no-roll = Échec : { $whose } a l'état { $condition }, et rate donc sans lancer de dé ({ $name }).
actions-whose-results-purpose = { $whose } : { $results } · { $purpose }
actions-takes-no-number-before = { $name } ne prend pas de nombre devant.
actions-add-take-from-set = Augmenter { $name }, le réduire ou le fixer ?
actions-type-one-sign-number = Tape un seul signe et un nombre, par exemple { $change }
actions-counts-only-directly-after = { $kind } ne compte que juste après une perte de { $hit_points_name } : est-ce juste une note ?
actions-numbers-hidden-odds-would = Les valeurs de { $name } sont cachées, et les probabilités les trahiraient. Essaie plutôt avec une CA supposée : { $odds }
actions-has-no-attack-save = { $name } n'a ni attaque, ni sauvegarde, ni dégâts. Pour les probabilités de ses dés, tape ces dés.
actions-odds-on-target = { $whose }, { $action } sur { $target } : { $chances }
actions-odds = { $whose }, { $action } : { $chances }
actions-if-lands-full = { $whose }, { $action } à plein effet : { $chances }
actions-hit-critical = { $hit } de toucher ({ $critical } de critique)
actions-save-fails = { $failed } que la sauvegarde échoue
actions-damage-on-average = { $mean } dégâts en moyenne
actions-drop-them = { $drop } de mettre la cible hors de combat
actions-nobody-plays-character-channel = Personne ne joue encore de personnage dans ce salon. Chacun choisit le sien avec { $play }
actions-over-characters-played-channel = Plus de { $MOST_MEMBERS } personnages sont joués dans ce salon, c'est trop pour un groupe.
actions-rolled-party = J'ai lancé pour le groupe.
actions-name-all = { $name } : { $all }
actions-party-can-roll-skill = Le groupe peut lancer une compétence, une sauvegarde ou des dés, mais pas d'action ni de manœuvre.
actions-name-result = { $name } : { $result }
actions-party-rolls = Le groupe lance { $roll } :
actions-name-done-now-health = { $who } : { $done }, { $state ->
    [down] désormais hors de combat
    [hurt] désormais blessé(e)
   *[numbers] passe à { $health }
}
actions-name-done = { $who } : { $done }
actions-result-done = { $result } : { $done }
actions-result-save-and-health = { $result }. { $saved }, { $state ->
    [down] et est hors de combat
    [hurt] et est blessé(e)
   *[numbers] et passe à { $health }
}
actions-result-name-is-health = { $result }. { $state ->
    [down] { $name } est hors de combat
    [hurt] { $name } est blessé(e)
   *[numbers] { $name } est à { $health }
}
actions-result-name = { $result } ({ $who })
actions-would-give = donnerait { $all }
actions-counters-left = Reste : { $left }
actions-no-target-nothing-has = Sans cible, rien n'a changé. Indiques-en une, par exemple { $own }
actions-no-target-nothing-spent = Sans cible, rien n'est dépensé. Pour payer le coût : { $spend }
actions-confirm = Confirmer
actions-reject = Rejeter
actions-waits-game-masters = Il faut qu'un MJ tape { $confirm } ou { $reject }
actions-count-after-name = Le nombre de jets se met après le nom.
actions-blind-changes-nothing = Rien n'a changé, car cela trahirait le résultat caché.
actions-not-trusted = Rien n'a été fait : le bouton ou l'alias d'un autre membre ne peut pas modifier une fiche ou un combat. Tape la commande toi-même.
actions-menu-no-target = Aucune cible
actions-menu-targets = Cibles
actions-party-title = Le groupe :
actions-member-fails = échoue (état { $condition })
actions-member-lacks-stat = n'a pas de valeur { $stat }
actions-no-dice = { $result } (sans dés)
actions-party-not-saved = ⚠ Aucune fiche n'a changé, car l'enregistrement a échoué.
actions-with-modifiers = { $roll }, avec { $modifiers }
actions-damage = { $amount } { $amount ->
    [one] dégât
   *[other] dégâts
}
actions-damage-after-defences = { $taken } { $taken ->
    [one] dégât
   *[other] dégâts
} après défenses (au lieu de { $rolled })
actions-damage-with-weakness = { $taken } { $taken ->
    [one] dégât
   *[other] dégâts
} avec une faiblesse (au lieu de { $rolled })
actions-damage-in-total = { $total } { $total ->
    [one] dégât
   *[other] dégâts
} ({ $rolled })
actions-healed = { $healing } PV { $healing ->
    [one] rendu
   *[other] rendus
}
actions-temporary-hit-points = { $number } PV { $number ->
    [one] temporaire
   *[other] temporaires
}
actions-attack-critical-hit = Coup critique
actions-attack-hit = Touché
actions-attack-miss = Raté
actions-target-saves-critically = { $name } réussit sa sauvegarde (critique)
actions-target-saves = { $name } réussit sa sauvegarde
actions-target-fails = { $name } rate sa sauvegarde
actions-target-fails-critically = { $name } rate sa sauvegarde (critique)
actions-no-effect = aucun effet
actions-done = c'est fait
actions-total-to-hit = { $total } pour toucher
actions-save-dc = { $stat }, DD { $dc }
actions-total-against-ac = { $total } contre CA { $ac }
actions-no-roll = sans jet
actions-no-target = Sans cible, rien n'a changé.
actions-lacks-levels = ⚠ Cette action ne dit pas ce qu'ajoute un niveau supérieur. Précise-le dedans, par exemple 1d6 per level.
actions-working-is-cut = Le détail n'est pas affiché en entier.
actions-whose-action = { $whose } utilise { $action }
actions-waits-for-game-master = En attente d'un MJ.
actions-move-changed-nothing = { $purpose } : rien n'a changé.
actions-amount-of-kind = { $amount } { $amount ->
    [one] dégât { $kind ->
        [acid] d'acide
        [bludgeoning] contondant
        [cold] de froid
        [fire] de feu
        [force] de force
        [lightning] de foudre
        [necrotic] nécrotique
        [piercing] perforant
        [poison] de poison
        [psychic] psychique
        [radiant] radiant
        [slashing] tranchant
        [thunder] de tonnerre
        [bleed] de saignement
        [electricity] d'électricité
        [sonic] de son
        [mental] mental
        [spirit] spirituel
        [vitality] de vitalité
        [void] de vide
        [precision] de précision
        [superficial] superficiel
        [aggravated] aggravé
       *[other] ({ $kind })
    }
   *[other] dégâts { $kind ->
        [acid] d'acide
        [bludgeoning] contondants
        [cold] de froid
        [fire] de feu
        [force] de force
        [lightning] de foudre
        [necrotic] nécrotiques
        [piercing] perforants
        [poison] de poison
        [psychic] psychiques
        [radiant] radiants
        [slashing] tranchants
        [thunder] de tonnerre
        [bleed] de saignement
        [electricity] d'électricité
        [sonic] de son
        [mental] mentaux
        [spirit] spirituels
        [vitality] de vitalité
        [void] de vide
        [precision] de précision
        [superficial] superficiels
        [aggravated] aggravés
       *[other] ({ $kind })
    }
}
