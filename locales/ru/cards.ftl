cards-only-all-may-follow = Дальше можно указать только слово all: оно замешает в колоду и карты с рук
cards-number-cards-from-1 = Число карт — от 1 до { $MOST_AT_ONCE }
cards-one-deal-goes-most = За раз можно раздать не больше чем { $MOST_PEOPLE } { $MOST_PEOPLE ->
    [one] игроку
    [few] игрокам
   *[many] игрокам
}
cards-everyone-gets-same-number = Все получают одинаковое число карт
cards-name-card = Назови карту
cards-button-draw = Тянуть
cards-button-hand = Мои карты
cards-menu-play = Сыграть в открытую
cards-menu-discard = Сбросить взакрытую
cards-some-of-all = { $left } из { $size } { $size ->
    [one] карты
    [few] карт
   *[many] карт
}
cards-status-empty = Колода пуста: { $left } ({ $name }), вытянуто или сброшено: { $discards }.
cards-status = В колоде { $left } ({ $name }), вытянуто или сброшено: { $discards }.
cards-in-hands = На руках: { $hands }
cards-last-face-up = Последние открытые: { $face_up }
cards-new-deck-shuffled-place = Вместо старой колоды перетасована новая из { $size } { $size ->
    [one] карты
    [few] карт
   *[many] карт
} ({ $name }).
cards-new-deck-shuffled = Перетасована новая колода из { $size } { $size ->
    [one] карты
    [few] карт
   *[many] карт
} ({ $name }).
cards-started-try-draw-or-deal = { $started } Попробуй { $draw } или { $deal }
cards-left = { $count ->
    [0] Колода опустела.
    [one] Осталась { $count } карта.
    [few] Осталось { $count } карты.
   *[many] Осталось { $count } карт.
}
cards-draws-named = тянет { $cards }. { $left }
cards-draws-counted = тянет { $count } { $count ->
    [one] карту
    [few] карты
   *[many] карт
}. { $left }
cards-dealt-to-one = { $name } получает { $count } { $count ->
    [one] карту
    [few] карты
   *[many] карт
}. { $left }
cards-dealt-to-several = раздаёт по { $count } { $count ->
    [one] карте
    [few] карты
   *[many] карт
}: { $names }. { $left }
cards-plays-named = играет { $cards }. На руке: { $held }.
cards-plays-counted = играет { $count } { $count ->
    [one] карту
    [few] карты
   *[many] карт
}. На руке: { $held }.
cards-discards-face-down-hand = сбрасывает { $count } { $count ->
    [one] карту
    [few] карты
   *[many] карт
} взакрытую. На руке: { $held }.
cards-gives-hand = передаёт { $count } { $count ->
    [one] карту
    [few] карты
   *[many] карт
} игроку { $name }. На руке: { $held }.
cards-brackets-not-rolled = ⚠ Не удалось бросить кости, указанные в скобках на этих картах.
cards-you-hold = У тебя { $count } { $count ->
    [one] карта
    [few] карты
   *[many] карт
}.
cards-your-hand-heading = Твои карты в { $channel }:{" "}
cards-your-hand = Твои карты в { $channel }: { $cards }
cards-could-not-send-private = ⚠ { $names }: не удалось отправить личное сообщение. Посмотреть карты: { $hand }
cards-shuffled-deck-has = Перетасовано: в колоде { $left } { $left ->
    [one] карта
    [few] карты
   *[many] карт
}.
cards-shuffled-deck-has-hands = Перетасовано: в колоде { $left } { $left ->
    [one] карта
    [few] карты
   *[many] карт
}. На руках ещё { $held }; собрать и их: { $all }
cards-deck-put-away = Колода убрана.
cards-no-deck-start-one = Здесь нет колоды. Заведи её: { $new }
cards-no-table-deck-one = Таблицы { $name } нет. Колода — это { $kinds } или таблица из { $list }
cards-others-hold-cards-whoever = У других есть карты на руках, так что это может только тот, кто завёл колоду, мастер или админ.
cards-deck-has-most-cards = В колоде не больше { $cards } { $cards ->
    [one] карты
    [few] карт
   *[many] карт
} и { $size } КБ текста.
cards-deck-empty = Колода пуста.
cards-takes-cards-deck-has = Нужно карт: { $wanted }, а в колоде только { $left }.
cards-take-fewer = Возьми меньше.
cards-take-hands-back = Собрать карты с рук: { $all }
cards-put-discards-back = Вернуть сброс в колоду: { $shuffle }
cards-hold-no-cards-take = У тебя нет карт. Взять: { $deal }
cards-cause-see-hand = { $cause } Смотри { $hand }
cards-hold-no = У тебя нет карты { $name }.
cards-no-longer-held = Этой карты у тебя уже нет.
cards-could-several-cards-type = Под { $name } подходит несколько карт; напиши название полнее.
cards-add-suit-type-card = Добавь масть, например { $number }s, или введи #{ $number }, чтобы выбрать свою карту с этим номером.
