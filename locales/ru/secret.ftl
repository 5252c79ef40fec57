secret-have-no-secret-roll = У тебя здесь нет тайных бросков. Сделай один: { $example }
secret-bad-which = WHICH — это all, list или номер с конца, где 1 — твой последний тайный бросок; у тебя здесь их { $count }
secret-reveals = раскрывает
secret-reveals-result = раскрывает свой бросок: { $roll }
secret-still-hidden = Не раскрыто: ещё { $count } { $count ->
    [one] бросок
    [few] броска
   *[many] бросков
}.
secret-latest-first-show-one = Сначала новые. Раскрыть один: { $reveal }
secret-did-not-roll = Броска не получилось.
secret-alias-cannot-rolled-secret = Алиас нельзя бросить тайно. Введи сам бросок, например { $example }
secret-only-roll-table-can = Тайными бывают только броски и таблицы, а { $name } — это команда.
secret-draw-card-only-see = Вытянуть карту, которую увидишь только ты: { $deal }
