odds-alias-ask-about-roll = Это алиас. Спроси о его броске: { $question }
odds-unanswerable-no-number = нет числа для сравнения в { $text }
odds-unanswerable-rolled-under = больший бросок в этой игре не значит лучший; чтобы сравнить шансы, поставь между бросками запятую
odds-not-all-shown = { $answer } ← { $asked } (показано не всё)
odds-rolls-compared = Сравнение { $count } { $count ->
    [one] броска
    [few] бросков
   *[many] бросков
}:
odds-mean-spread = { $roll } среднее { $mean }, разброс { $spread }
odds-roll-succeeds-chance = { $roll } успех { $chance }
odds-most-often = { $roll } чаще всего { $label }, { $chance }
odds-chance-1-in-rolls = { $chance } (1 из { $rolls })
odds-chance-to-succeed = { $chance } на успех
odds-mean-spread-median = среднее { $mean }, разброс { $spread }, медиана { $median }, { $range }
odds-estimate-from-rolls-each = Оценка по { $rolls } { $rolls ->
    [one] броску
    [few] броскам
   *[many] броскам
}: погрешность каждого шанса — до { $points } п. п. с вероятностью 95%.
odds-makes-rolls-these-odds = ⚠ { $roll } делает { $rolls } { $rolls ->
    [one] бросок
    [few] броска
   *[many] бросков
}, и это шансы последнего. Первый — { $first }
odds-these-odds-each-single = Это шансы каждого отдельного броска в { $roll }.
odds-fails-on-rolls = ⚠ { $roll } даёт ошибку в { $chance } бросков: { $cause }.
odds-gives-no-number-on = ⚠ { $roll } не даёт числа в { $chance } бросков.
odds-number-mean-table-add = Как число: среднее { $mean }, { $range }. Чтобы увидеть шанс каждого значения, добавь { $word }
odds-ends-text-took-last = ⚠ { $roll } заканчивается текстом, так что я беру последнее вычисленное число: среднее { $mean }, { $range }.
odds-last-number-mean-one = Его последнее число: среднее { $mean }, { $range }. Чтобы узнать один шанс, спроси { $question }
odds-chart-odds = График шансов для { $question }. { $rows }
odds-estimate-from-rolls = Оценка по { $rolls } { $rolls ->
    [one] броску
    [few] броскам
   *[many] броскам
}
odds-chart-title = Шансы
odds-too-many-notes = ⚠ Часть примечаний к этим броскам не показана. Спроси о каждом отдельно.
odds-nothing-to-give-odds-of = Здесь нет одного числа или постоянного текста, для которых можно посчитать шансы. Спроси о части броска
odds-range = от { $lowest } до { $highest }
odds-range-from = от { $lowest } и выше
odds-range-up-to = не выше { $highest }
odds-range-endless = без границ
odds-range-seen = выпадало от { $lowest } до { $highest }
odds-chart-mean = среднее { $mean }
odds-chart-mean-median = среднее { $mean } · медиана { $median }
odds-chart-highlighted = синим — { $chance } бросков
odds-chart-at-least = шанс получить столько или больше
odds-chart-at-most = шанс получить столько или меньше
odds-chart-axis = результат
odds-chart-axis-grouped = результат, группами вроде { $example }
odds-label-win = победа
odds-label-tie = ничья
odds-label-loss = поражение
odds-label-empty = (пусто)
odds-label-anything-else = (всё остальное)
odds-label-others = прочие
odds-label-count-of-others = ещё { $count }
odds-label-between = от { $low } до { $high }
odds-label-up-to-below = от { $start } до <{ $end }
