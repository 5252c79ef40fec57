odds-alias-ask-about-roll = C'est un alias. Demande plutôt pour son jet : { $question }
odds-unanswerable-no-number = il n'y a aucun nombre à comparer dans { $text }
odds-unanswerable-rolled-under = dans ce jeu, le jet le plus haut n'est pas le meilleur ; pour comparer les chances, sépare les jets par une virgule
odds-not-all-shown = { $answer } ← { $asked } (extrait)
odds-rolls-compared = { $count } jets comparés :
odds-mean-spread = { $roll } moyenne { $mean }, écart type { $spread }
odds-roll-succeeds-chance = { $roll } réussit à { $chance }
odds-most-often = { $roll } le plus souvent { $label }, { $chance }
odds-chance-1-in-rolls = { $chance } (1 sur { $rolls })
odds-chance-to-succeed = { $chance } de réussite
odds-mean-spread-median = moyenne { $mean }, écart type { $spread }, médiane { $median }, { $range }
odds-estimate-from-rolls-each = Estimation sur { $rolls } { $rolls ->
    [one] jet
   *[other] jets
} : chaque probabilité est juste à { $points } points près, avec 95 % de confiance.
odds-makes-rolls-these-odds = ⚠ { $roll } fait { $rolls } jets, et voici les probabilités du dernier. Le premier est { $first }
odds-these-odds-each-single = Ce sont les probabilités de chaque jet de { $roll }, pris seul.
odds-fails-on-rolls = ⚠ { $roll } donne une erreur sur { $chance } des jets : { $cause }.
odds-gives-no-number-on = ⚠ { $roll } ne donne aucun nombre sur { $chance } des jets.
odds-number-mean-table-add = En nombre : moyenne { $mean }, { $range }. Pour la probabilité de chaque valeur, ajoute { $word }
odds-ends-text-took-last = ⚠ { $roll } finit par un texte, j'ai donc pris le dernier nombre calculé : moyenne { $mean }, { $range }.
odds-last-number-mean-one = Son dernier nombre : moyenne { $mean }, { $range }. Pour une seule probabilité, demande { $question }
odds-chart-odds = Graphique des probabilités de { $question }. { $rows }
odds-estimate-from-rolls = Estimation sur { $rolls } { $rolls ->
    [one] jet
   *[other] jets
}
odds-chart-title = Probabilités
odds-too-many-notes = ⚠ Certaines remarques sur ces jets ne sont pas affichées. Demande-les un par un.
odds-nothing-to-give-odds-of = Il n'y a pas de nombre unique ni de texte fixe dont donner les probabilités. Demande pour une partie du jet
odds-range = de { $lowest } à { $highest }
odds-range-from = à partir de { $lowest }
odds-range-up-to = jusqu'à { $highest }
odds-range-endless = sans bornes
odds-range-seen = observé de { $lowest } à { $highest }
odds-chart-mean = moyenne { $mean }
odds-chart-mean-median = moyenne { $mean } · médiane { $median }
odds-chart-highlighted = { $chance } des jets, en bleu
odds-chart-at-least = chances d'obtenir au moins ce résultat
odds-chart-at-most = chances d'obtenir au plus ce résultat
odds-chart-axis = résultat
odds-chart-axis-grouped = résultat, par tranches comme { $example }
odds-label-win = victoire
odds-label-tie = égalité
odds-label-loss = défaite
odds-label-empty = (vide)
odds-label-anything-else = (tout le reste)
odds-label-others = autres
odds-label-count-of-others = { $count } { $count ->
    [one] autre
   *[other] autres
}
odds-label-between = { $low } à { $high }
odds-label-up-to-below = { $start } à <{ $end }
