characters-group-title-and-first-stat = { $title } : { $first }
characters-actions-list = Actions : { $list }
characters-has-no-stats-yet = { $name } n'a pas encore de caractéristiques.
characters-name-page-number-of-count = { $name }, page { $number } sur { $count }
characters-next-page = Suite : { $next }
characters-have-no-characters-try = Tu n'as aucun personnage. Essaie { $new }
characters-give-stats = Donne-lui des caractéristiques, par exemple { $set }
characters-ready-active = Voici { $name }, ton personnage actif ici.
characters-several-games-on-ones = Plusieurs jeux sont activés ici. Pour choisir celui de ce personnage : { $choices }
characters-now-called = { $old } s'appelle maintenant { $new }.
characters-imported-into-new-character = { $count } { $count ->
    [one] caractéristique importée
   *[other] caractéristiques importées
} dans le nouveau personnage { $name }, désormais actif ici.
characters-imported-into-who-now = { $count } { $count ->
    [one] caractéristique importée
   *[other] caractéristiques importées
} dans { $name }, désormais ton personnage actif ici. Pour annuler : { $undo }
characters-all-of-it-show = Fiche complète : { $show }
characters-kept-from-play = Valeurs gardées telles qu'elles étaient en jeu : { $stats }
characters-import-is-for-other-game = Rien n'a changé : ces caractéristiques sont pour { $game }, et { $name } a une fiche pour { $own }. Donne-leur un autre nom, par exemple { $import }
characters-start-again-delete-character = Pour repartir de zéro, supprime le personnage avec { $remove }
characters-now-active = { $name } est maintenant ton personnage actif ici.
characters-deleted-get-back = J'ai supprimé { $name }. Pour annuler : { $undo }
characters-back-active = Revoici { $name }, ton personnage actif ici.
characters-taken-back = { $name } : modification annulée. { $stats }
characters-last-change-was-others = Ta dernière modification touchait aussi d'autres combattants. Seul { $undo } l'annule en entier.
characters-has-no-change-left = { $name } n'a plus de modification à annuler. J'en garde jusqu'à { $MOST_UNDONE }, moins si elles ont remplacé plus de { $MOST_STATS } caractéristiques en tout.
characters-have-already-change-then = Tu as déjà { $name }. Pour modifier sa fiche : { $play }, puis { $set }
characters-have-characters-which-limit = Tu as { $MOST_CHARACTERS } personnages, c'est la limite. Supprimes-en un avec { $remove }
characters-stat-remove = C'est une caractéristique. Pour la retirer : { $unset }
characters-delete-character-type-whole = Pour supprimer un personnage, tape son nom en entier : { $remove }
characters-has-no-character-active = { $person } n'a pas de personnage actif dans ce salon. On en choisit un avec { $play }
characters-exported = Voici { $name }, sous forme de fichier pour { $import }
characters-more-export = Suite : { $export }
characters-no-such-page = Cette page n'existe pas
characters-passed-over = Non importé : { $list }
characters-attach-file-stats-paste = Joins un fichier de caractéristiques, ou colle son contenu après la commande
characters-where-no-file-can = Si l'envoi de fichier est impossible, mon hébergeur peut exécuter { $by_host }
characters-import-whose-stats = Rien n'a été importé : à qui sont ces caractéristiques ? Renvoie-les avec { $import }
characters-import-for-new-or-own = Rien n'a été importé : à qui sont ces caractéristiques ? Renvoie-les avec { $new } ou { $own }
characters-name-comes-first = Le nom vient en premier, par exemple { $new }
characters-cannot-read-assignment = Rien n'a changé, car je ne comprends pas { $rest }
characters-write-name-value-quotes = Écris NOM=VALEUR, entre guillemets droits s'il y a des espaces : { $example }
characters-doubt-signed-value = Est-ce que { $name } varie de { $value }, ou passe à { $value } ?
characters-doubt-long-name = La caractéristique s'appelle { $short }, ou { $long } ?
characters-doubt-stats-in-name = « { $text } », ce sont des caractéristiques ou une partie du nom ?
characters-doubt-word-before-stat = « { $text } » fait partie du nom du personnage, ou de celui d'une caractéristique ?
characters-doubt-words-after-roll = « { $text } » fait partie du jet qui précède ? Alors mets le tout entre guillemets droits.
characters-sheet-keeps-game = Rien n'a changé : on ne peut pas retirer le jeu d'une fiche. Si tu viens de le choisir : { $undo }
characters-game-has-no-sheet = Rien n'a changé : je n'ai pas de fiche pour { $game }. Les jeux qui en ont une sont { $all }. Pour les autres, n'indique pas de jeu.
characters-action-would-not-work = Rien n'a changé, car l'action { $name } ne marcherait pas.
characters-stat-refused-in-line = Rien n'a changé : ligne { $line }, { $name } : { $problem }.
characters-stat-refused = Rien n'a changé : { $name } : { $problem }.
characters-action-looks-like = Une action ressemble à { $examples }
characters-needs-mending = { $name } est à corriger : { $error }.
characters-not-one-number-or-roll = Rien n'a été fait : { $text } n'est ni un seul nombre ni un seul jet.
characters-cost-too-high = Rien n'a été fait : cela retire { $cost } à { $stat }, qui est à { $left }. Pour ne rien dépenser, ajoute le mot { $free }
characters-condition-needs-trait = Rien n'a été fait : avec l'état { $condition }, il faut savoir si c'est { $traits }. Ajoute ce mot, ici ou dans l'action.
characters-move-needs-last-roll = Rien n'a été fait : { $name } fait suite à ton dernier jet public ici, et ce jet ne s'y prête pas.
characters-cannot-act = Rien n'a été fait : { $whose } a l'état { $condition } et ne peut pas agir. Pour agir quand même, ajoute le mot { $free }
characters-ability-roll-only-note = { $ability } est la caractéristique du jet, ou juste une note ?
characters-unexpected-words = Rien n'a été fait : je ne m'attendais pas à { $words }. Une note se met après #
characters-level-needs-slot = Rien n'a été fait : un niveau ne vaut que pour une action à emplacement de sort, et doit être au moins celui de l'emplacement.
characters-have-no-rules-attacks = Je n'ai pas de règles d'attaque et de sauvegarde pour ce jeu.
characters-one-command-uses-action = Une commande utilise une action au plus { $MOST_STRIKES } fois, en comptant chaque cible.
characters-has-conditions-which-limit = { $name } a { $MOST_CONDITIONS } états, c'est la limite. Retires-en un avec { $end }
characters-those-odds-have-too = Il y a trop de résultats pour calculer exactement ces probabilités.
characters-value-refused = Rien n'a changé : { $problem }.
characters-own-lacks-stat = Rien n'a été fait : { $whose } n'a pas de valeur { $stat }. Donne-la avec { $set }
characters-other-lacks-stat = Rien n'a été fait : { $whose } n'a pas de valeur { $stat }. Donne-la à un monstre avec { $in_fight }, à un personnage avec { $set }
characters-name-roll = { $name } = { $roll }
characters-name-number-formula = { $name } { $number } = { $formula }
characters-name-value = { $name } { $value }
characters-name-signed-score = { $name } { $signed } ({ $score })
characters-list-and-more = { $list } et { $more } { $more ->
    [one] autre
   *[other] autres
}
characters-whose-stats = { $whose } : { $stats }
characters-stops-at-floor = ⚠ { $name } s'arrête à { $floor }. Pour aller plus bas : { $set }
characters-stops-at-top = ⚠ { $name } s'arrête à son maximum. Pour le dépasser : { $set }
characters-macro-alias-too-comes = ⚠ Ici, { $name } est aussi une macro ou un alias, qui passe en premier.
characters-command-too-roll = ⚠ { $name } est aussi une commande, alors lance ce jet avec { $roll }
characters-too-many-stats = Rien n'a changé : un personnage a au plus { $MOST_STATS } caractéristiques. Retires-en avec { $unset }
characters-no-such-stat-but-near = Rien n'a changé : { $whose } n'a pas de valeur { $name }. Tu voulais dire { $nearest } ?
characters-no-such-stat = Rien n'a changé : { $whose } n'a pas de caractéristique { $name }. Pour la créer, donne-lui une valeur, par exemple { $set }
characters-formula-uses-itself = Rien n'a changé : la valeur { $name } dépendrait d'elle-même. Pour l'augmenter : { $set }
characters-formula-cycle = Rien n'a changé : ces valeurs dépendraient les unes des autres en boucle, { $cycle }. Donne un nombre à l'une d'elles.
characters-stat-in-use = Rien n'a changé : { $user } utilise { $removed }. Modifie ou retire d'abord { $user }.
characters-no-number-counter-formula = Ici, { $text } n'est ni un nombre, ni un compteur, ni une formule, ni un jet. Il faut l'un des quatre, par exemple 3, 28/28, str+2 ou 1d20+str.
characters-formula-refused-in-line = Rien n'a changé : ligne { $line }, { $name }.
characters-formula-refused = Rien n'a changé : { $name }.
characters-counter-division = { $value }, c'est un compteur ou une division ?
characters-sheet-unchanged-would-tell = La fiche de { $name } n'a pas changé, car cela trahirait le résultat caché.
characters-sheet-may-not-have = ⚠ La fiche de { $name } n'a peut-être pas changé. Vérifie-la, et modifie-la avec { $set }
characters-none-characters-active-choose = Aucun de tes personnages n'est actif. Choisis-en un, par exemple { $play }
characters-have-no-character-yet = Tu n'as pas encore de personnage. Crées-en un, par exemple { $new }
characters-no-such-character-but-near = Tu n'as pas de personnage nommé { $name }. Tu voulais dire { $key } ?
characters-no-such-character = Tu n'as pas de personnage nommé { $name }. Voir { $list }
characters-list-row-active = • { $name } : { $count } { $count ->
    [one] caractéristique
   *[other] caractéristiques
}, personnage actif ici
characters-list-row = • { $name } : { $count } { $count ->
    [one] caractéristique
   *[other] caractéristiques
}
characters-your-characters = Tes personnages
characters-see-stats = Pour voir sa fiche ({ $count } { $count ->
    [one] caractéristique
   *[other] caractéristiques
}) : { $show }
characters-was-part-change-others = Cette modification touchait aussi d'autres personnages, et n'est pas annulée pour eux.
characters-cannot-characters-name-name = { $name } ne convient pas pour un personnage : un nom commence par une lettre et compte au plus { $LONGEST_NAME } lettres, chiffres et espaces
characters-until-next-turn-starts = jusqu'au début du prochain tour de { $whose }
characters-until-next-turn-ends = jusqu'à la fin du prochain tour de { $whose }
characters-rounds = { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}
characters-name-removed = valeur { $name } retirée
characters-correct-delete-row-import = Corrige ou supprime cette ligne, puis refais l'import.
characters-must-one-roll-number = il faut un seul jet, dont le résultat est un nombre
characters-only-skill-save-can = seule une compétence ou une sauvegarde peut être { $value }, par exemple { $nearest }
characters-only-one-games-skills = seule une compétence ou une sauvegarde du jeu peut être { $value }
characters-not-a-number = il faut un nombre, et { $value } n'en est pas un
characters-not-a-total-or-rank = il faut un total comme +5, ou un rang parmi { $ranks }
characters-only-floor-can-follow = seuls floor et un minimum peuvent suivre un compteur, par exemple 2/10 floor -6
characters-rest-refills-counter = le repos qui recharge un compteur doit être { $rests }
characters-no-kind-damage-game = { $word } n'est pas un type de dégâts dans ce jeu
characters-defence-needs-number = ce jeu demande un nombre, par exemple { $kind } 5
characters-no-part-action-note = « { $words } » n'a pas sa place dans une action, et une note se met après #
characters-attack-games-own-roll = une attaque utilise déjà le jet du jeu, alors enlève { $dice }
characters-action-has-one-attack = une action a au plus une attaque, une sauvegarde et un soin, et « { $words } » en ajoute un de trop
characters-action-has-one-target = une action a la même cible pour tous ses effets, alors fais des soins une action à part, avec le mot self
characters-no-condition-such-prone = « { $words } » n'est pas un état comme prone, frightened 2 ou blessed 1 minute
characters-counter-top-range = le maximum d'un compteur va de 0 à { $most }
characters-counter-now-top-over = un compteur s'écrit ACTUEL/MAX, et { $now } dépasse { $top }
characters-stat-one-number-counter = une caractéristique est un seul nombre, ou un compteur comme 21/28
characters-formula-roll-has-most = une formule ou un jet a au plus { $LONGEST_ROLL } caractères
characters-number-too-large = ce nombre est trop grand
characters-only-number-counter-can = seul un nombre ou un compteur peut monter ou baisser
characters-counter-takes-number-max = ce compteur prend un nombre, max ou { $counter }
