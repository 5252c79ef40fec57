rolls-alias-can-only-roll = Алиас может только бросать, делать ходы в играх и что-то показывать. А это нужно ввести вручную: { $command }
rolls-alias-cannot-run-alias = Алиас не может запускать другой алиас, а это он и есть: { $name }
rolls-last-roll-was-not = Твой последний бросок здесь не сохранился, так что продолжить его я не могу.
rolls-sheet-was-change = Лист остался прежним. Изменить его: { $command }
rolls-alias-takes-no-count = Алиасу нельзя задать число повторов. Введи { $alias } нужное число раз, каждый на своей строке.
rolls-last-roll-shows = В твоём последнем броске выпало { $dice }.
rolls-name-those-roll-again = Укажи, что перебросить, например { $one } или { $all }
rolls-name-each-die-face = Назови каждую кость по её грани, например 1 1, или введи { $count } and { $faces }.
rolls-no-die-shows-choose = Ни на одной кости не выпало { $face }; выбери из { $all }.
rolls-no-other-die-shows = Больше ни на одной кости не выпало { $face }; выбери из { $all }.
rolls-no-die-of-pool-shows = Ни на одной кости { $pool } не выпало { $face }; выбери из { $all }.
rolls-no-other-die-of-pool-shows = Больше ни на одной кости { $pool } не выпало { $face }; выбери из { $all }.
rolls-last-roll-too-large = Твой последний бросок слишком велик для частичного переброса: предел — { $MOST_DRAWS } { $MOST_DRAWS ->
    [one] грань
    [few] грани
   *[many] граней
} и { $MOST_BYTES } { $MOST_BYTES ->
    [one] байт
    [few] байта
   *[many] байт
}.
rolls-show-roll-everyone = Или покажи этот бросок всем: { $reveal }
rolls-made-secret-roll = делает тайный бросок.
rolls-rerolled-secret-roll = перебрасывает тайный бросок.
rolls-could-not-send-roll = Бросок не засчитан: его не удалось отправить ({ $missed }).
rolls-made-blind-roll-which = бросает вслепую, результат — только для мастера: { $names }.
rolls-could-not-send = Не удалось отправить: { $missed }.
rolls-get-my-private-messages = Чтобы получать мои личные сообщения, пусть { $names } { $count ->
    [1] зайдёт
   *[other] зайдут
} на сервер, где есть я.
rolls-last-roll-was-secret = Твой последний бросок здесь был тайным, и у меня его больше нет.
rolls-nothing-was-rolled = Броска не было.
rolls-not-rolled-cannot-reach = Броска не было: { $name } вне доступа.
rolls-not-rolled-no-longer = Броска не было: я уже не помню, кто видел тот бросок.
rolls-own-macro = (личный макрос: { $command })
rolls-again-button = Бросить ещё раз
rolls-not-saved = ⚠ Этот бросок не сохранился, так что перебросить его нельзя.
rolls-not-saved-in-time = ⚠ Этот бросок не успел сохраниться, так что перебросить его нельзя.
rolls-cut-not-saved = Он не сохранился.
rolls-needs-mending = { $name } нужно исправить. { $question }
rolls-secret-not-sent-to-stranger = Тайный бросок сделан, но отправить тебе личное сообщение не удалось. Зайди на сервер, где есть я, и брось снова.
rolls-secret-not-sent = Тайный бросок сделан, но отправить тебе личное сообщение не удалось. Разреши их и брось снова.
rolls-made-secret-roll-seen = делает тайный бросок, его также { $count ->
    [1] видит
   *[other] видят
} { $names }.
rolls-rerolled-secret-roll-seen = перебрасывает тайный бросок, его также { $count ->
    [1] видит
   *[other] видят
} { $names }.
rolls-they-must-allow-messages = { $count ->
    [1] Получателю
   *[other] Получателям
} нужно разрешить мои личные сообщения.
rolls-then-roll-again = { $advice } Потом брось снова.
rolls-blind-in-private = { $name }, вслепую в личных сообщениях:
rolls-blind-in-channel = { $name }, вслепую в { $channel }:
rolls-secret-in-private = { $name }, тайно в личных сообщениях:
rolls-secret-in-channel = { $name }, тайно в { $channel }:
rolls-is-this-secret = Это тайный бросок?
rolls-no-dice-to-reroll = В твоём последнем броске нечего перебрасывать.
rolls-menu-prompt = Какие кости перебросить
rolls-menu-die = кость { $number }
rolls-menu-dropped-die = кость { $number }, отброшена
rolls-sheet-keeps-cost = ⚠ На листе остаются затраты первого броска. Поправь его вручную.
rolls-more-characters = ещё { $count } { $count ->
    [one] символ
    [few] символа
   *[many] символов
}
rolls-die-of-many-faces = { $value } [{ $faces } { $faces ->
    [one] бросок
    [few] броска
   *[many] бросков
}]
rolls-rerolled = переброс { $dice }
rolls-pushed = переброс { $dice }
rolls-pushed-by-name = { $name }: переброс { $dice }
rolls-later-reroll = { $action } ({ $number }-й по счёту)
rolls-it-was = ↻ { $action }; было: { $earlier }
rolls-own-macro-mark = (личный макрос)
rolls-cut-characters-count = учтена и обрезанная часть команды, { $count } { $count ->
    [one] символ
    [few] символа
   *[many] символов
}
rolls-sum = сумма { $sum }
rolls-read-as = (прочитано как { $notation })
rolls-cut-not-all-shown = Показано не всё, что повлияло на этот бросок.
rolls-cut-rerolled = Он был переброшен.
rolls-cut-own-macro = Его изменил личный макрос.
