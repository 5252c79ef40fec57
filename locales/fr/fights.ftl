fights-has-no-games-sheet = { $name } n'a ni fiche liée à un système de jeu, ni jet enregistré de ce nom. Tape les dés, par exemple { $roll }
fights-no-hit-waits-confirmed = Aucun coup n'attend de confirmation.
fights-hits-on-do-not = Les coups sur { $who } ne comptent pas. Leur coût reste dépensé.
fights-name-another-channel-type = Indique un autre salon, avec son #, ou tape off
fights-channel-shares-anothers-fight = Ce salon partage déjà le combat d'un autre. Pour le quitter : { $off }
fights-fight-shared-most-other = Un combat se partage avec au plus { $MOST_SHARING } autres salons.
fights-may-share-fight-game = { $name } peut partager ce combat, et ses MJ le mèneront aussi. Pour finir, tape là-bas : { $accept }
fights-first-whoever-runs-fight = La personne qui mène un combat dans { $name } doit d'abord taper là-bas : { $offer }
fights-channel-now-shares-fight = Ce salon partage désormais le combat de { $name }, jusqu'à sa fin. Voir { $list }
fights-cards-chosen = Ce combat tire son ordre aux cartes, distribuées à chaque round. Ajoute des ennemis, par exemple { $add }
fights-from-next-deal = Dès la prochaine donne, { $who } : { $edges }.
fights-from-next-deal-one = Dès la prochaine donne, { $who } : une carte.
fights-name-on-card-state = { $name } avec { $card }{ $state }
fights-list-ways = { $list } ({ $ways })
fights-who-card = { $who } { $card }
fights-cards-dealt = Cartes : { $cards }
fights-reshuffled-after-joker-cards = Paquet remélangé après le Joker. Cartes : { $cards }
fights-deck-ran-out-was = Le paquet, épuisé, a été remélangé. Cartes : { $cards }
fights-joker-act-any-time = Joker pour { $jokers } : action à tout moment, avec +2 aux jets de Trait et de dégâts.
fights-draws-keeps-better-card = { $who } pioche { $card }, et garde la meilleure carte.
fights-if-game-heals-from = Si ton jeu soigne à partir de 0 : { $set }
fights-name-stat-value-temporary = { $name } : { $stat } { $value }{ $temporary }
fights-name-health = { $name } : { $health }
fights-unchanged-without-top = Les points de vie de { $name } n'ont pas changé : ils n'ont pas de maximum.
fights-unchanged-bad-value = Les points de vie de { $name } n'ont pas changé : { $error }.
fights-has-no-hit-points = { $name } n'a pas encore de points de vie. Donne-lui-en, par exemple { $set }
fights-no-fight-have-no = Il n'y a pas de combat ici, et tu n'as pas de personnage { $name }. Pour { $own } : { $examples }
fights-have-no-combatant-fight = Tu n'as pas de combattant dans ce combat, alors dis de qui tu parles, par exemple { $hurt }
fights-name-roll = { $name } { $roll }
fights-name-number-own = { $name } { $number }{ $own }
fights-one-roll-for-all = { $list } (un seul { $roll } pour tous{ $shared })
fights-list-each-roll-shared = { $list } (chacun { $roll }{ $shared })
fights-fight-opens = Le combat s'ouvre avec { $list }
fights-added-list = J'ai ajouté { $list }
fights-joining-list = Entrée en combat : { $list }
fights-joins-on = { $name } rejoint le combat avec { $roll }
fights-first-turn-round = { $line }. Premier tour au round { $round } : { $names }.
fights-cards-set-fights-order = ⚠ Les cartes fixent l'ordre de ce combat, je n'ai donc pas utilisé { $typed }.
fights-those-hit-points-fight = Ces points de vie ne valent que pour ce combat. La fiche garde { $kept }.
fights-actions-names = Actions : { $names }
fights-more-play-hand = Encore { $count } que je ne peux pas gérer pour toi : { $show }
fights-name-is-on-roll = { $name } a l'initiative { $roll }
fights-no-turn-round = ⚠ Pas de tour ce round-ci : { $lost }.
fights-up-later-round-even = ⚠ Un tour plus tard dans ce round, même après avoir joué : { $gained }.
fights-no-turn-round-up = ⚠ Pas de tour ce round-ci : { $lost }. Un tour plus tard dans ce round, même après avoir joué : { $gained }.
fights-removed-nobody-left-fight = J'ai retiré { $who }. Il ne reste personne, le combat est donc terminé.
fights-removed-who = J'ai retiré { $who }.
fights-name-all = { $name } : { $all }
fights-doubt-no-sign = { $text }, ce sont des dégâts, des soins ou le nouveau total de points de vie ?
fights-doubt-sign-against-word = Blesser ou soigner ? Le signe dit l'un, et « { $text } » l'autre.
fights-doubt-stat-after-dash = Est-ce que « { $text } » commence une note, ou réduit le montant ?
fights-doubt-words-before-sign = « { $text } », c'est juste une note ?
fights-doubt-second-loss = Est-ce que { $text } s'ajoute aux dégâts, ou les réduit ?
fights-doubt-dice-word = Est-ce que « { $text } » compte, ou est-ce juste une note ?
fights-doubt-target = C'est pour { $text }, ou est-ce juste une note ?
fights-doubt-own-or-other = C'est pour { $text } ? Toute autre cible doit être dans le combat, et nommée avant le montant.
fights-doubt-further-target = C'est aussi pour { $text }, ou est-ce juste une note ?
fights-doubt-scale-word = Est-ce que « { $text } » change le montant, ou est-ce juste une note ?
fights-doubt-unknown-rule = Je n'ai pas de règle pour « { $text } » : est-ce juste une note ?
fights-doubt-two-changes = Ce sont deux modifications, et il faut une commande pour chacune.
fights-doubt-top-moves = Le maximum doit-il varier de { $text } ?
fights-doubt-unknown-name = Personne ne s'appelle { $text } ici : est-ce juste une note ?
fights-doubt-new-top = { $text }, c'est le nouveau maximum ou juste une note ?
fights-doubt-further-number = Le { $text } compte aussi, ou est-ce juste une note ?
fights-doubt-kind-of-damage = Le type de dégâts compte ici. Est-ce { $kinds } ?
fights-doubt-names-last = C'est pour { $text } ? Les noms viennent en premier.
fights-doubt-name-in-condition = C'est aussi pour { $text }, ou cela fait partie de l'état ?
fights-doubt-number-in-condition = { $text }, c'est le nombre de rounds ou une partie de l'état ?
fights-doubt-held-condition = Tu veux mettre fin à l'état { $text }, ou en ajouter un autre ?
fights-doubt-known-condition = C'est l'état { $text }, ou un état à toi ?
fights-doubt-nothing-after-hp = Il faut un nombre ou des dés après hp, par exemple hp 11 ou hp 2d6+2.
fights-doubt-nothing-after-ac = Il faut un nombre après ac, par exemple ac 15.
fights-doubt-nothing-after-place = Il faut un nombre après -p, pour donner l'initiative.
fights-doubt-unknown-flag = Je ne connais pas l'option { $text }.
fights-doubt-prose = Je ne m'attendais pas à { $text }.
fights-doubt-two-kinds = Si ce sont deux sortes de monstres, il faut une commande pour chacune.
fights-doubt-modifier-or-count = { $count }, c'est le modificateur d'initiative ou le nombre à ajouter ?
fights-doubt-modifier-after-hit-dice = { $text }, c'est pour les points de vie ou pour l'initiative ?
fights-doubt-initiative-name-or-count = { $text }, c'est un modificateur, le résultat d'initiative, une partie du nom ou le nombre à ajouter ?
fights-doubt-initiative-or-name = { $text }, c'est un modificateur, le résultat d'initiative ou une partie du nom ?
fights-doubt-initiative-or-hit-points = { $text }, c'est un modificateur, le résultat d'initiative ou des points de vie ?
fights-doubt-modifier-or-result = { $text }, c'est un modificateur ou le résultat d'initiative ?
fights-doubt-name-or-count = { $text }, c'est une partie du nom ou le nombre à ajouter ?
fights-doubt-spare-number = À quoi sert le { $text } ?
fights-misuse-unknown-order = Choisis qui commence, lowest (la plus basse initiative) ou highest (la plus haute), et quand la lancer, once (une fois) ou each round (à chaque round). Un combat peut aussi commencer avec cards
fights-misuse-several-join = Un seul personnage peut rejoindre le combat à la fois
fights-misuse-several-draw = Un seul combattant peut piocher à la fois
fights-misuse-count-in-set = Pour modifier plusieurs combattants, écris par exemple g1,g2 ou Goblin*, et non leur nombre
fights-misuse-nothing-to-set = Dis ce qui change : +2 ou =15 pour l'initiative, hp 20, ac 15, resist fire, hidden ou shown
fights-misuse-no-edges = Indique les Atouts : quick, level headed, improved level headed, hesitant ou none
fights-misuse-no-amount = Il faut un nombre ou des dés après le signe
fights-misuse-two-signs = Tape un seul signe : - blesse, + soigne et = fixe la valeur
fights-misuse-not-one-change = Tape les noms, puis une seule modification comme -7, puis une éventuelle note après #
fights-misuse-rounds-out-of-range = Un état dure de 1 à { $MOST_ROUNDS } rounds
fights-misuse-no-lasting-damage = Indique les dégâts infligés, par exemple persistent 1d6 fire
fights-misuse-temporary-top = Les points de vie temporaires prennent un seul nombre, et n'ont pas de maximum
fights-misuse-value = Je ne peux pas utiliser cette valeur : { $cause }
fights-fight-open-add-monsters = Le combat est ouvert. Ajoute des monstres, par exemple { $add }
fights-run-fight-now-add = C'est toi qui mènes ce combat. Ajoute des monstres, par exemple { $add }
fights-players-type-starts-round = Les joueurs tapent { $join }, et { $next } lance le round 1.
fights-round-up = Round { $round } : à { $name } de jouer.
fights-nobody-fight-yet = Il n'y a encore personne dans le combat.
fights-fight-no-turn-taken = { $count } { $count ->
    [one] combattant
   *[other] combattants
}, et aucun tour joué pour l'instant.
fights-name-number = { $name } { $number }
fights-rolled-anew = Nouveaux jets : { $list }
fights-now-acts-after = { $who } agit maintenant après { $other }.
fights-fight-over-if-was = Le combat est terminé. Si c'était une erreur : { $undo }
fights-fight-over-after-if = Le combat est terminé, après { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}. Si c'était une erreur : { $undo }
fights-took-back-adding = J'ai annulé l'ajout de { $who }.
fights-took-back-joining = J'ai annulé l'arrivée de { $who }.
fights-took-back-bringing-sheet = J'ai annulé l'ajout de la fiche de { $who }.
fights-took-back-changing = J'ai annulé la modification de { $who }.
fights-took-back-removing = J'ai annulé le retrait de { $who }.
fights-took-back-change-hit = J'ai annulé la modification des points de vie de { $who }.
fights-took-back-change-conditions = J'ai annulé la modification des états de { $who }.
fights-took-back-new-card = J'ai annulé la nouvelle carte pour { $who }.
fights-took-back-what-did = J'ai annulé l'action de { $who }.
fights-took-back-delay = J'ai annulé le report du tour de { $who }.
fights-hits-on-wait-again = Les coups sur { $who } attendent de nouveau un MJ.
fights-back-without-sheet-only = De retour sans fiche : { $names }. Seule la personne qui joue le personnage peut la remettre, avec { $join }
fights-sheet-has-changed-since = ⚠ La fiche de { $name } a changé depuis, je n'ai donc pas rétabli sa valeur { $stat }.
fights-sheet-has-left-fight = ⚠ La fiche de { $name } a quitté le combat, je n'ai donc pas rétabli sa valeur { $stat }.
fights-recharged-on = { $counter } : { $result } sur un { $face }
fights-not-recharged-on = { $counter } : pas de recharge sur un { $face }
fights-ended-for-names = Terminé pour { $whose } : { $conditions }.
fights-line-type-typed = { $line } Tape { $typed }
fights-page-next = Page { $number } sur { $pages }. Suite : { $next }
fights-nobodys-turn-yet = Ce n'est encore le tour de personne.
fights-name-player = { $name } ({ $player })
fights-round-up-alone = Round { $round } : c'est à { $who }{ $state }.
fights-round-up-then-new = Round { $round } : c'est à { $who }{ $state }. Ensuite, nouvelle donne.
fights-round-up-then = Round { $round } : c'est à { $who }{ $state }. Ensuite, { $next }.
fights-name-numbers = { $name } { $numbers }
fights-hidden-in-channel-list = Valeurs cachées dans { $channel } : { $list }
fights-more-in-list = { $more } de plus : { $list }
fights-nobody-fight-yet-type = Il n'y a encore personne dans le combat. Tape { $join } ou { $add }
fights-no-turn-has-been = Aucun tour n'a encore été joué. Pour commencer : { $next }
fights-rounds-cards-dealt-take = Les cartes de ce round sont distribuées. Pour annuler la donne : { $undo }
fights-fight-has-no-change = Ce combat n'a plus de modification à annuler. J'en garde jusqu'à { $MOST_UNDONE }, moins si elles ont touché plus de { $most } combattants en tout.
fights-add-least-one = Ajoute au moins un monstre
fights-fight-holds-most-room = Un combat compte au plus { $MOST_COMBATANTS } combattants : il reste { $room } { $room ->
    [one] place
   *[other] places
}.
fights-monsters-one-fight-have = Les monstres d'un combat disposent en tout de { $most } caractères pour leurs caractéristiques et leurs actions.
fights-delay-until-after-someone = On ne retarde son tour qu'après quelqu'un qui joue plus tard dans ce round.
fights-needs-cards = Cela ne marche que dans un combat qui tire son ordre aux cartes : { $cards }
fights-has-cards-already = Ce combat tire déjà son ordre aux cartes. Chaque round est distribué par { $next }
fights-cards-chosen-before-first = Les cartes se choisissent avant le premier tour. Pour recommencer : { $end }, { $cards }
fights-deck-has-only-cards = Le paquet n'a que { $count } cartes. Donnes-en une seule aux Extras : { $add }
fights-every-card-someones-hand = Toutes les cartes sont déjà en main.
fights-new-card-drawn-after = Une nouvelle carte se pioche après la donne, avant la fin du premier tour.
fights-say-who = Indique quelqu'un qui est dans le combat
fights-no-own-combatant = Tu n'as pas de combattant dans ce combat, alors dis de qui tu parles
fights-say-which = Précise de qui tu parles : { $names }
fights-no-fight-nobody-plays = Il n'y a pas de combat ici, et personne ne joue de personnage nommé { $name } dans ce salon.
fights-nobody-fight-named = Personne ne s'appelle { $name } dans ce combat.
fights-nobody-fight-named-see = Personne ne s'appelle { $name } dans ce combat. Voir { $list }
fights-could-type-more-name = { $name } peut désigner { $names }. Complète le nom, ou pour tous tape { $all }
fights-running-fight = Mener ce combat est réservé { $who ->
    [master] à un MJ
    [opener] à qui a ouvert ce combat, à un MJ ou à un admin
   *[manager] à un MJ ou à un admin
}.
fights-starting-fight = Lancer le combat est réservé { $who ->
    [master] à un MJ
    [opener] à qui a ouvert ce combat, à un MJ ou à un admin
   *[manager] à un MJ ou à un admin
}.
fights-ending-turn = Finir le tour de { $name } est réservé { $who ->
    [master] à un MJ
    [opener] à qui a ouvert ce combat, à un MJ ou à un admin
   *[manager] à un MJ ou à un admin
}.
fights-going-back-turn = Revenir au tour précédent est réservé { $who ->
    [master] à un MJ
    [opener] à qui a ouvert ce combat, à un MJ ou à un admin
   *[manager] à un MJ ou à un admin
}.
fights-adding-others = Ajouter d'autres combattants est réservé { $who ->
    [master] à un MJ
    [opener] à qui a ouvert ce combat, à un MJ ou à un admin
   *[manager] à un MJ ou à un admin
}.
fights-changing-name-is-for-who = Modifier { $name } est réservé { $who ->
    [master] à un MJ
    [opener] à qui a ouvert ce combat, à un MJ ou à un admin
   *[manager] à un MJ ou à un admin
}.
fights-acting-for-name-is-for = Agir pour { $name } est réservé { $who ->
    [master] à un MJ
    [opener] à qui a ouvert ce combat, à un MJ ou à un admin
   *[manager] à un MJ ou à un admin
}.
fights-choosing-order = Choisir l'ordre est réservé { $who ->
    [master] à un MJ
    [opener] à qui a ouvert ce combat, à un MJ ou à un admin
   *[manager] à un MJ ou à un admin
}.
fights-confirming-rejecting-hit = Confirmer ou rejeter un coup est réservé { $who ->
    [master] à un MJ
    [opener] à qui a ouvert ce combat, à un MJ ou à un admin
   *[manager] à un MJ ou à un admin
}.
fights-sharing-fight = Partager un combat est réservé { $who ->
    [master] à un MJ
    [opener] à qui a ouvert ce combat, à un MJ ou à un admin
   *[manager] à un MJ ou à un admin
}.
fights-taking-change-back = Annuler une modification est réservé { $who ->
    [master] à un MJ
    [opener] à qui a ouvert ce combat, à un MJ ou à un admin
   *[manager] à un MJ ou à un admin
}.
fights-ending-fight = Terminer le combat est réservé { $who ->
    [master] à un MJ
    [opener] à qui a ouvert ce combat, à un MJ ou à un admin
   *[manager] à un MJ ou à un admin
}.
fights-manager-names-one-whoever = Un admin nomme un MJ avec { $set }. Sinon, qui mène la partie sans avoir rejoint le combat prend la main avec { $begin }
fights-manager-names-one = Un admin nomme un MJ avec { $set }
fights-take-part-yourself = Pour y participer toi-même : { $join }
fights-no-fight-open-one = Il n'y a pas de combat ici. Ouvres-en un avec { $add } ou { $join }
fights-fight-on-already-goes = Un combat est déjà en cours ici. { $next } le poursuit, et { $end } le termine.
fights-order-is-from-cards = Ce combat tire son ordre aux cartes. Pour une autre carte : { $redraw }
fights-fight-already = { $name } est déjà dans le combat.
fights-fight-already-on-change = { $name } est déjà dans le combat, avec { $initiative } en initiative. Pour changer cela : { $set }
fights-will-not-do-name = { $name } ne convient pas : un nom commence par une lettre et compte au plus { $LONGEST_NAME } lettres, chiffres et espaces.
fights-write-like = Écris par exemple { $add }
fights-no-condition-name-starts = Ce n'est pas un état valide : un nom commence par une lettre et compte au plus { $LONGEST_NAME } lettres, chiffres et espaces
fights-no-end-only = { $whose } : pas d'état { $name } à retirer, seulement { $held }.
fights-no-condition-end = { $whose } : aucun état à retirer.
fights-those-hit-points-will = Ces points de vie ne conviennent pas : { $problem }.
fights-not-changed-would-show = Rien n'a changé : les points de vie de { $shown } trahiraient ceux, cachés, de { $hidden }. Fixe-les l'un après l'autre.
fights-took-charge = C'est toi qui mènes ce combat.
fights-sheet-brought = { $name } garde sa place, maintenant avec sa fiche{ $state }
fights-no-conditions = aucun état
fights-edge-level-headed = Tête froide
fights-edge-improved-level-headed = Sang-froid
fights-edge-quick = Vif
fights-edge-hesitant = Hésitant
fights-group-shares-card = une seule carte
fights-amount-halved = { $working }, divisé par deux
fights-amount-doubled = { $working }, doublé
fights-new-top = nouveau maximum
fights-temporary = { $number } temp
fights-health-unhurt = indemne
fights-health-unknown = PV non définis
fights-after-defences = { $taken } après défenses
fights-temporary-do-not-add-up = les PV temporaires ne se cumulent pas
fights-order-highest-once = La plus haute initiative joue en premier, et on ne la lance qu'une fois.
fights-order-lowest-once = La plus basse initiative joue en premier, et on ne la lance qu'une fois.
fights-order-highest-each-round = La plus haute initiative joue en premier, et on la relance à chaque round.
fights-order-lowest-each-round = La plus basse initiative joue en premier, et on la relance à chaque round.
fights-took-back-next-turn = J'ai annulé le dernier changement de tour.
fights-took-back-previous-turn = J'ai annulé le retour au tour précédent.
fights-took-back-cards = J'ai annulé le choix des cartes.
fights-took-back-end = J'ai annulé la fin du combat.
fights-took-back-order = J'ai annulé le changement d'ordre.
fights-recharged = recharge réussie
fights-shared-with-none = Plus aucun autre salon ne partage ce combat.
fights-no-longer-shared = Ce salon ne partage plus ce combat.
fights-names-and-more = { $names } et { $more } { $more ->
    [one] autre
   *[other] autres
}
fights-health-down = hors de combat
fights-health-hurt = blessé(e)
fights-health-number-down = { $hit_points } hors de combat
fights-health-number = { $hit_points } PV
fights-armor-class = CA { $ac }
fights-hits-to-confirm = { $count } à confirmer
fights-button-next = Suivant
fights-button-join = Rejoindre
fights-not-whispered = ⚠ Je n'ai pas pu t'envoyer les valeurs cachées en privé.
fights-earlier-fight = Ce combat est terminé.
fights-no-monster-is-down = Aucun monstre n'est hors de combat.
fights-name-is-missing = Il manque le nom.
