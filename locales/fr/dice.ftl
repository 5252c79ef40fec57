dice-unknown-variable = aucune variable ne s'appelle { $name }
dice-negative-dice = le nombre de dés ne peut pas être { $number }
dice-negative-picks = le nombre de tirages ne peut pas être { $number }
dice-negative-repeats = le nombre de répétitions ne peut pas être { $number }
dice-negative-explosions = le nombre d'explosions ne peut pas être { $number }
dice-negative-set-size = le nombre de dés d'une série ne peut pas être { $number }
dice-no-faces = { $die } n'a aucune face
dice-too-few-faces = { $dice } dés ne peuvent pas tous être différents sur un { $die }
dice-weightless-list = tous les éléments de la liste ont un poids de 0
dice-too-few-items = { $picks } tirages différents demandent plus de { $items } { $items ->
    [one] élément
   *[other] éléments
}
dice-draw-past-list = le tirage a dépassé la fin de la liste
dice-system-die = un système de jeu ne peut pas lancer de { $die }
dice-text-for-number = il faut un nombre ici, et c'est un texte
dice-text-in-transform = il faut un nombre ici, et c'est un texte
dice-text-in-pool = une réserve contient des nombres
dice-arithmetic-on-text = un calcul demande des nombres, et c'est un texte
dice-sum-of-texts = repeat ne peut additionner que des nombres
dice-option-on-text = les options s'appliquent aux dés et aux nombres, et c'est un texte
dice-option-on-number = cette option demande des dés, et elle suit un nombre
dice-not-a-pool-option = cette option ne se contente pas de modifier ses dés
dice-result-not-run = ${ $instruction } n'a pas été exécutée
dice-no-dice-to-the-left = @ demande des dés à sa gauche
dice-no-such-result-tag = ${ $instruction } ne désigne aucune instruction
dice-no-such-dice-tag = @{ $instruction } ne désigne aucune instruction
dice-no-such-pick = ${ $instruction } n'a pas de tirage { $pick }
dice-no-number-to-show = ${ $instruction } n'a aucun nombre à afficher ici
dice-modulus-of-zero = division par zéro dans un test
dice-no-case = aucun cas ne correspond à { $number }
dice-group-sum-too-low = la somme d'un groupe doit dépasser 0
dice-too-many-to-group = g peut chercher parmi { $most } dés au plus
dice-tie-of-one-die = t demande au moins deux dés
dice-reroll-of-pick = un tirage dans une liste ne peut pas être relancé
dice-reroll-without-faces = impossible de relancer { $value }, car un { $die } n'a aucune face
dice-every-face-explodes = cela ne finirait jamais : toutes les faces du { $die } explosent
dice-endless-die-always-fits = cela ne finirait jamais : chaque jet du dé passe le test
dice-endless-pool-always-fits = cela ne finirait jamais : chaque jet de la réserve passe le test
dice-endless-one-face-explodes = cela ne finirait jamais : un dé à une face explose toujours
dice-endless-one-face-ties = cela ne finirait jamais : des dés à une face sont toujours égaux
dice-hint-at-least-one-side = un dé doit avoir au moins une face
dice-hint-lowest-face-first = écris d'abord la face la plus basse
dice-hint-switch-for-texts = T donne des nombres ; pour des textes, écris S
dice-hint-list-for-texts = pour tirer un texte, écris 1L[a,b]
dice-hint-result-in-text = mets un résultat dans un texte avec $1, par exemple 1d6+2;"$1 dégâts"
dice-hint-repeat-without-sum = enlève le +
dice-hint-option-after-dice = mets-la juste après les dés (4d6k3+2), ou fais une réserve : [1d6,1d8]k1
dice-hint-first-instruction = $1 est le résultat qui précède le premier ; comme dans 1d20;$1+5
dice-hint-nearest-example = écris 8d10c[>=7]+@c10
dice-hint-literal-sign = pour le signe lui-même, écris { $sign } { $instruction }
dice-hint-first-pick = le premier tirage est [0]
dice-hint-default-case = ajoute un dernier {"{"}…{"}"} pour tout le reste
dice-hint-group-example = écris 5d10g10
dice-hint-tie-example = écris 2d6t
dice-hint-narrow-test = choisis un test que moins de faces passent
dice-hint-narrow-or-limit-test = choisis un test que moins de faces passent, ou limite-le, par exemple e(3)
dice-hint-fewer-dice = lance moins de dés
dice-hint-simpler-command = lance moins de dés, ou simplifie la commande
dice-hint-choose-from = choisis parmi { $faces }
dice-hint-look-at-macro = regarde la macro { $pattern }
dice-hint-smaller-pattern = fais-en plusieurs macros, ou écris + à la place d'un grand {"{"}n{"}"}
dice-warning-only-last-dice-tested = le test ne porte que sur les derniers dés ; pour tester la somme, mets-la entre parenthèses : (1d20+1d4)i:…
dice-warning-result-left-out = ${ $instruction } n'a pas été exécutée, et a été ignorée
dice-warning-keeps-too-many = tu demandes de garder { $count } { $count ->
    [one] dé
   *[other] dés
} sur { $available }
dice-warning-drops-too-many = tu demandes d'écarter { $count } { $count ->
    [one] dé
   *[other] dés
} sur { $available }
dice-warning-pick-has-no-face = un tirage dans une liste n'a pas de face ; teste sa valeur avec ?, par exemple c[?>6]
dice-empty-pattern = une macro doit avoir un motif
dice-pattern-malformed = ce n'est pas une expression régulière : { $cause }
dice-pattern-no-such-group = ce n'est pas une expression régulière : pas de groupe { $number }
dice-pattern-not-a-character-set = ce n'est pas une expression régulière : { $pattern } n'est pas un ensemble de caractères
dice-pattern-unsupported = le motif d'une macro n'accepte ni récursion, ni conditions, ni verbes, ni \G, ni \R, ni octets
dice-pattern-too-large = cette expression régulière est trop grande : au plus { $bytes } octets ou { $parts } éléments
dice-limit-typed-chars = la commande est trop longue : la limite typed_chars est de { $most }
dice-limit-expanded-bytes = la commande devient trop longue : la limite expanded_bytes est de { $most }
dice-limit-nesting = il y a trop d'imbrications : la limite nesting est de { $most }
dice-limit-faces = cela lance trop de dés : la limite faces est de { $most }
dice-limit-repeats = il y a trop de répétitions : la limite repeats est de { $most }
dice-limit-text-bytes = le texte devient trop long : la limite text_bytes est de { $most }
dice-limit-work = cela demande trop d'étapes : la limite work est de { $most }
dice-overflow = le nombre ne tient pas sur 64 bits
dice-division-by-zero = division par zéro
dice-not-a-number = ce n'est pas un nombre
dice-root-of-negative = un nombre négatif n'a pas de puissance fractionnaire
dice-missing-system = ce jet demande le système de jeu { $system }
dice-draws-differ = les tirages enregistrés ne correspondent pas à la commande
dice-no-such-dice = ce jet n'a pas de tels dés à relancer
dice-not-shown = aucun dé ne montre { $number }
dice-not-shown-again = aucun autre dé ne montre { $number }
dice-not-allowed = aucun dé permis par la règle ne montre { $number }
dice-not-allowed-again = aucun autre dé permis par la règle ne montre { $number }
dice-push-of-plain-dice = seul le jet d'un système de jeu peut être forcé ; pour les autres dés, tape reroll
dice-push-of-several-rolls = on ne peut pas forcer plusieurs jets à la fois
dice-no-push-rule = ce jet ne peut pas être forcé ; pour relancer ses dés quand même, tape reroll
dice-no-push-left = ce jet a été forcé autant de fois que les règles le permettent
dice-no-push-after-result = les règles ne permettent pas de forcer après ce résultat
dice-no-dice-to-push = la règle ne laisse aucun dé à relancer dans ce jet
dice-rule-picks-dice = la règle choisit les dés à relancer, alors n'en indique aucun
dice-too-many-dice = la règle permet au plus { $most } { $most ->
    [one] dé
   *[other] dés
}
dice-the-die-has-no-faces = le dé n'a aucune face
dice-face-not-on-die = la face imposée { $face } n'est pas sur un dé de { $low } à { $high }
dice-out-of-faces = il ne reste plus de faces imposées
dice-too-many-rolls = il y a trop de jets à essayer
dice-too-many-to-log = cela lance trop de dés : la limite dans un journal est de { $most }
dice-note-success = réussite
dice-note-failure = échec
dice-note-count = { $successes } sur { $dice } { $dice ->
    [one] dé
   *[other] dés
}
dice-note-doubled = { $count } { $count ->
    [one] doublé
   *[other] doublés
}
dice-note-less-failures = moins { $count } { $count ->
    [one] échec
   *[other] échecs
}
dice-note-botches = { $count } { $count ->
    [one] échec critique
   *[other] échecs critiques
}
dice-note-criticals = { $count } { $count ->
    [one] critique
   *[other] critiques
}
dice-note-fumbles = { $count } { $count ->
    [one] maladresse
   *[other] maladresses
}
dice-natural = { $face } naturel
dice-natural-in-roll = { $face } naturel au jet { $number }
dice-natural-in-listed-rolls = { $face } naturel aux jets { $numbers }
dice-natural-in-many-rolls = { $face } naturel dans { $count } jets
dice-working-rolls-of = { $count ->
    [one] jet de
   *[other] jets de
}
dice-working-sum = somme { $sum }
dice-working-unlabelled = { $sum } sans libellé
dice-working-omitted = (trop d'éléments à afficher)
dice-working-more-dice = … { $count } de plus
dice-error-column = (colonne { $column })
dice-error-offers = essaie { $offers }
dice-error-either-offer = { $first } ou { $second }
dice-error-macros = les macros ({ $macros }) ont donné : { $command }
