keys-name = Ключи
keys-board-daily = лабиринт дня
keys-board-title = { $difficulty ->
    [easy] лёгкий
    [hard] сложный
   *[normal] обычный
}
keys-record = { $escapes } { $escapes ->
    [one] побег
    [few] побега
   *[many] побегов
} за { $games } { $games ->
    [one] игру
    [few] игры
   *[many] игр
}
keys-record-with-steps = { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
}, { $escapes } { $escapes ->
    [one] побег
    [few] побега
   *[many] побегов
} за { $games } { $games ->
    [one] игру
    [few] игры
   *[many] игр
}
keys-picture-escaped = Лабиринт. Игра окончена: тебе удалось выбраться за { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
}.
keys-picture-caught = Лабиринт. Игра окончена: призрак поймал тебя после { $steps } { $steps ->
    [one] шага
    [few] шагов
   *[many] шагов
}, у тебя { $keys } { $keys ->
    [one] ключ
    [few] ключа
   *[many] ключей
}.
keys-picture-ways = Лабиринт. Путь открыт { $ways }.
keys-open-way = { $way ->
    [up] вверх
    [down] вниз
    [left] влево
   *[right] вправо
} на { $tiles } { $tiles ->
    [one] клетку
    [few] клетки
   *[many] клеток
}
keys-place-straight = { $tiles } { $way ->
    [up] вверх
    [down] вниз
    [left] влево
   *[right] вправо
}
keys-place-diagonal = { $across } и { $down }
keys-place-of-ghost = Призрак: { $place } от тебя, видит на { $sight } { $sight ->
    [one] клетку
    [few] клетки
   *[many] клеток
} { $facing ->
    [up] вверх
    [down] вниз
    [left] влево
   *[right] вправо
}.
keys-places-of-keys = Ключи: { $places }.
keys-place-of-door = Дверь: { $place }.
keys-signs = { $you } ты, { $key } ключ, { $door } дверь, { $ghost } призрак, { $sight } его обзор
keys-legend = Знаки: { $legend }
keys-goal = Донеси { $KEYS } { $KEYS ->
    [one] ключ
    [few] ключа
   *[many] ключей
} до двери тайком от призрака.
keys-how-to-press = Стрелки — шаг, двойные стрелки — бег до развилки, ⏸️ — ждать.
keys-how-to-step = Ход: { $one } (или d, l, r, wait).
keys-how-to-walk = Ход: { $one } (или d, l, r, wait), { $many }.
keys-how-to-run = Ход: { $one } (или d, l, r, wait), { $many } или { $run } до развилки.
keys-title = { $difficulty ->
    [easy] Лёгкий
    [hard] Сложный
   *[normal] Обычный
} лабиринт.
keys-title-practice = Тренировка: { $difficulty ->
    [easy] лёгкий
    [hard] сложный
   *[normal] обычный
} лабиринт { $seed }.
keys-title-daily = Лабиринт дня, одна попытка в зачёт.
keys-title-daily-again = Снова лабиринт дня, без зачёта.
keys-status = Ключи { $keys_held }/{ $KEYS }, шаги { $steps }.
keys-you-escaped = Ты на свободе!
keys-you-are-caught = Тебя поймали!
keys-to-share-text = Поделиться: { $text }
keys-shared-escape = Ключи { $date } { $icons }🚪 побег за { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
}
keys-shared-capture = Ключи { $date } { $icons }👻 после { $steps } { $steps ->
    [one] шага
    [few] шагов
   *[many] шагов
}
keys-shared-practice = { $result } (тренировка)
keys-gave-up-ranked = Ты сдаёшься; это считается поражением.
keys-gave-up-daily = Ты сдаёшься; это была твоя попытка на сегодня.
keys-gave-up-practice = Ты сдаёшься; эта игра не в счёт.
keys-wall-cost-no-turn = Стена { $way ->
    [up] сверху
    [down] снизу
    [left] слева
   *[right] справа
}; ход не потрачен.
keys-stopped-after-wall = Остановка после { $steps } { $steps ->
    [one] шага
    [few] шагов
   *[many] шагов
}: { $way ->
    [up] сверху
    [down] снизу
    [left] слева
   *[right] справа
} стена.
keys-stopped-after-ghost-near = Остановка после { $steps } { $steps ->
    [one] шага
    [few] шагов
   *[many] шагов
}: призрак рядом!
keys-found-key = Ключ найден!
keys-found-last-key = Последний ключ найден! Теперь к двери.
keys-ran-junction = Ты пробегаешь { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
} до развилки.
keys-waited = Ты ждёшь { $turns } { $turns ->
    [one] ход
    [few] хода
   *[many] ходов
}.
keys-took-steps = Ты делаешь { $steps } { $steps ->
    [one] шаг
    [few] шага
   *[many] шагов
}.
keys-door-locked-missing = Дверь заперта: не хватает { $missing } { $missing ->
    [one] ключа
    [few] ключей
   *[many] ключей
}.
keys-ghost-is-near = Призрак рядом!
keys-walked-into-ghost = Ты натыкаешься на призрака, и он тебя съедает.
keys-ghost-walked-into-you = Призрак наткнулся на тебя и съел.
keys-ghost-was-looking-stepped = Призрак смотрит { $facing ->
    [up] вверх
    [down] вниз
    [left] влево
   *[right] вправо
}, и ты попадаешься ему на глаза в { $tiles } { $tiles ->
    [one] клетке
    [few] клетках
   *[many] клетках
} от него. Он поднимает тревогу.
keys-ghost-came-looking-saw = Призрак подошёл, глядя { $facing ->
    [up] вверх
    [down] вниз
    [left] влево
   *[right] вправо
}, и увидел тебя в { $tiles } { $tiles ->
    [one] клетке
    [few] клетках
   *[many] клетках
} от себя. Он поднял тревогу.
keys-option-repeated = Укажи сложность и seed по одному разу.
keys-seed-takes-number = Для seed нужно целое число, например seed=7.
keys-nothing-moved-more = { $cause } Все остались на месте. Подробнее: { $help }
keys-name-a-step = Укажи шаг: u (вверх), d (вниз), l (влево), r (вправо) или wait (ждать).
keys-not-step-use-u = «{ $word }» — не шаг: пиши u (вверх), d (вниз), l (влево), r (вправо) или wait, например rrdd или r4 u2.
keys-run-has-most-steps = В маршруте не больше { $MAX_RUN } { $MAX_RUN ->
    [one] шага
    [few] шагов
   *[many] шагов
}.
keys-maze-is-over = Игра окончена.
keys-direction-u-d-l = Направление — это u (вверх), d (вниз), l (влево) или r (вправо)
