clocks-name-rank-face-progress = { $name } ({ $rank }) { $face }{ $progress }
clocks-name-face-progress-it-is = { $name } { $face }{ $progress }: заполнено
clocks-name-face-progress = { $name } { $face }{ $progress }
clocks-mark-progress-end = Отметить прогресс: { $advance }, завершить: { $roll }
clocks-move-it-with-advance = Продвинуть: { $advance }
clocks-removed-make-again = Удалено: { $name }, на { $progress }. Создать заново: { $again }
clocks-then-give-progress = Затем верни прогресс: { $marks }
clocks-channel-has-no-clocks = В этом канале нет часов. Создай их, например { $new }
clocks-name-comes-first = Сначала идёт название, например { $new }
clocks-already-what-does-do = { $name }: сейчас уже { $progress }. Что должно изменить число { $number }?
clocks-new-one = Это про { $name } или нужны новые часы?
clocks-clock-only-track-rank = { $name } — это часы, а бросок делают только по шкале прогресса с рангом.
clocks-no-clock-did-mean = Часов { $name } нет. Может, { $nearest }?
clocks-no-clock-new-one = Часов { $name } нет. Новым часам нужен размер, например { $clock }, а шкале — ранг, например { $track }
clocks-name-could-be-all = Под { $name } подходит { $all }.
clocks-clocks-name-starts-letter = Название часов начинается с буквы и содержит до { $LONGEST_NAME } { $LONGEST_NAME ->
    [one] символа
    [few] символов
   *[many] символов
}, без кавычек.
clocks-clock-has-1-segments = У часов от 1 до { $MOST_SEGMENTS } { $MOST_SEGMENTS ->
    [one] сегмента
    [few] сегментов
   *[many] сегментов
}, и заполнить больше, чем есть, нельзя.
clocks-channel-has-clocks-which = Часов в этом канале уже { $MOST_CLOCKS }, это предел. Удали лишние: { $remove }
clocks-progress-with-ticks = { $filled }/{ $size } и { $ticks } { $ticks ->
    [one] засечка
    [few] засечки
   *[many] засечек
}
clocks-button-roll = Бросить
clocks-it-was = { $clock } (было { $before })
clocks-title = Часы
