odds-alias-ask-about-roll = Isso é um alias. Pergunte sobre a rolagem dele: { $question }
odds-unanswerable-no-number = não há número para comparar em { $text }
odds-unanswerable-rolled-under = nesse jogo a rolagem mais alta não é a melhor; para comparar as chances, separe as rolagens com vírgula
odds-not-all-shown = { $answer } ← { $asked } (só uma parte)
odds-rolls-compared = { $count } rolagens comparadas:
odds-mean-spread = { $roll } média { $mean }, desvio { $spread }
odds-roll-succeeds-chance = { $roll } tem { $chance } de sucesso
odds-most-often = { $roll } dá mais vezes { $label }, { $chance }
odds-chance-1-in-rolls = { $chance } (1 em { $rolls })
odds-chance-to-succeed = { $chance } de sucesso
odds-mean-spread-median = média { $mean }, desvio { $spread }, mediana { $median }, { $range }
odds-estimate-from-rolls-each = Estimativa com { $rolls } { $rolls ->
    [one] rolagem
   *[other] rolagens
}: cada chance tem margem de erro de { $points } p.p., com 95% de confiança.
odds-makes-rolls-these-odds = ⚠ { $roll } faz { $rolls } rolagens, e estas são as chances da última. A primeira é { $first }
odds-these-odds-each-single = Estas são as chances de cada rolagem isolada de { $roll }.
odds-fails-on-rolls = ⚠ { $roll } dá erro em { $chance } das rolagens: { $cause }.
odds-gives-no-number-on = ⚠ { $roll } não dá número em { $chance } das rolagens.
odds-number-mean-table-add = Como número: média { $mean }, { $range }. Para ver a chance de cada valor, inclua { $word }
odds-ends-text-took-last = ⚠ { $roll } termina em texto, então usei o último número calculado: média { $mean }, { $range }.
odds-last-number-mean-one = O último número: média { $mean }, { $range }. Para uma chance específica, pergunte { $question }
odds-chart-odds = Um gráfico das chances de { $question }. { $rows }
odds-estimate-from-rolls = Estimativa com { $rolls } { $rolls ->
    [one] rolagem
   *[other] rolagens
}
odds-chart-title = Chances
odds-too-many-notes = ⚠ Algumas observações sobre essas rolagens não aparecem. Pergunte sobre uma de cada vez.
odds-nothing-to-give-odds-of = Não há um número único nem um texto fixo para calcular as chances. Pergunte sobre uma parte da rolagem
odds-range = de { $lowest } a { $highest }
odds-range-from = de { $lowest } para cima
odds-range-up-to = até { $highest }
odds-range-endless = sem limites
odds-range-seen = saiu de { $lowest } a { $highest }
odds-chart-mean = média { $mean }
odds-chart-mean-median = média { $mean } · mediana { $median }
odds-chart-highlighted = { $chance } das rolagens, em azul
odds-chart-at-least = chance de cada resultado ou mais
odds-chart-at-most = chance de cada resultado ou menos
odds-chart-axis = resultado
odds-chart-axis-grouped = resultado, em grupos como { $example }
odds-label-win = vitória
odds-label-tie = empate
odds-label-loss = derrota
odds-label-empty = (vazio)
odds-label-anything-else = (todo o resto)
odds-label-others = outros
odds-label-count-of-others = mais { $count }
odds-label-between = { $low } a { $high }
odds-label-up-to-below = { $start } a <{ $end }
