odds-alias-ask-about-roll = Eso es un alias. Pregunta por su tirada: { $question }
odds-unanswerable-no-number = no hay ningún número que comparar en { $text }
odds-unanswerable-rolled-under = en ese juego la tirada más alta no es la mejor; para comparar probabilidades, separa las tiradas con una coma
odds-not-all-shown = { $answer } ← { $asked } (no se muestra todo)
odds-rolls-compared = Comparación de { $count } tiradas:
odds-mean-spread = { $roll } media { $mean }, desviación { $spread }
odds-roll-succeeds-chance = { $roll } { $chance } de éxito
odds-most-often = { $roll } suele dar { $label }, { $chance }
odds-chance-1-in-rolls = { $chance } (1 de cada { $rolls })
odds-chance-to-succeed = { $chance } de éxito
odds-mean-spread-median = media { $mean }, desviación { $spread }, mediana { $median }, { $range }
odds-estimate-from-rolls-each = Estimación con { $rolls } { $rolls ->
    [one] tirada
   *[other] tiradas
}: cada probabilidad tiene un margen de { $points } puntos, con un 95% de confianza.
odds-makes-rolls-these-odds = ⚠ { $roll } hace { $rolls } tiradas, y estas son las probabilidades de la última. La primera es { $first }
odds-these-odds-each-single = Son las probabilidades de cada tirada de { $roll } por separado.
odds-fails-on-rolls = ⚠ { $roll } da error en el { $chance } de las tiradas: { $cause }.
odds-gives-no-number-on = ⚠ { $roll } no da un número en el { $chance } de las tiradas.
odds-number-mean-table-add = Como número: media { $mean }, { $range }. Para ver la probabilidad de cada valor, añade { $word }
odds-ends-text-took-last = ⚠ { $roll } termina en un texto, así que usé el último número que calcula: media { $mean }, { $range }.
odds-last-number-mean-one = Su último número: media { $mean }, { $range }. Para una probabilidad concreta, pregunta { $question }
odds-chart-odds = Un gráfico de las probabilidades de { $question }. { $rows }
odds-estimate-from-rolls = Estimación con { $rolls } { $rolls ->
    [one] tirada
   *[other] tiradas
}
odds-chart-title = Probabilidades
odds-too-many-notes = ⚠ No se muestran algunas notas sobre estas tiradas. Pregunta por cada una por separado.
odds-nothing-to-give-odds-of = No hay un único número ni un texto fijo del que dar probabilidades. Pregunta por una parte de la tirada
odds-range = rango de { $lowest } a { $highest }
odds-range-from = rango de { $lowest } en adelante
odds-range-up-to = rango hasta { $highest }
odds-range-endless = rango sin límite
odds-range-seen = observado de { $lowest } a { $highest }
odds-chart-mean = media { $mean }
odds-chart-mean-median = media { $mean } · mediana { $median }
odds-chart-highlighted = { $chance } de las tiradas, en azul
odds-chart-at-least = probabilidad de cada resultado o más
odds-chart-at-most = probabilidad de cada resultado o menos
odds-chart-axis = resultado
odds-chart-axis-grouped = resultado, en grupos como { $example }
odds-label-win = victoria
odds-label-tie = empate
odds-label-loss = derrota
odds-label-empty = (vacío)
odds-label-anything-else = (lo demás)
odds-label-others = otros
odds-label-count-of-others = { $count } más
odds-label-between = { $low } a { $high }
odds-label-up-to-below = { $start } a <{ $end }
