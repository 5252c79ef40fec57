log-could-not-make-secret = Не удалось создать секрет. Сообщи моему владельцу.
log-no-log-open-one = Здесь нет журнала. Открой его: { $start }
log-last-log-has-ended = Последний журнал здесь закрыт. Получить его снова: { $file }, открыть новый: { $start }
log-log-open-already-end = Здесь уже открыт журнал, в нём { $rolls } { $rolls ->
    [one] бросок
    [few] броска
   *[many] бросков
}. Закрыть: { $end }
log-log-full-end = Журнал заполнен. Закрой его: { $end }
log-log-still-open-gives = Журнал ещё открыт. Закрыть его и получить файл: { $end }
log-log-has-ended-get = Журнал закрыт. Получить его: { $file }
log-log-open-from-now = Журнал открыт. Теперь у каждого открытого броска здесь будет номер.
log-is-open = Журнал открыт, в нём { $rolls } { $rolls ->
    [one] бросок
    [few] броска
   *[many] бросков
}.
log-commitment-sha-256-secret = Контрольный хеш (SHA-256 его секрета): { $hash }
log-anyone-can-stir-dice = Любой может добавить случайности командой { $mix }. Закрыть журнал, раскрыть секрет и проверить кости: { $end }
log-mixed-from-roll-on = Подмешано, начиная с броска #{ $next_roll }: { $words }
log-days-my-host-can = Ещё { $ENDED_LOG_DAYS } { $ENDED_LOG_DAYS ->
    [one] день
    [few] дня
   *[many] дней
} мой владелец может получить файл командой { $export }
log-has-ended = Журнал закрыт, в нём { $rolls } { $rolls ->
    [one] бросок
    [few] броска
   *[many] бросков
}.
log-secret = Секрет: { $secret }
log-hash-whole-log = Хеш всего журнала: { $hash }
log-check-dice = Проверить кости: { $verify }
log-lucky-names = Повезло: { $names }.
log-luckiest-names = Самые везучие: { $names }.
log-unlucky-names = Не повезло: { $names }.
log-unluckiest-names = Самые невезучие: { $names }.
log-luck-leaves-out = ⚠ Слишком много расчётов: везение посчитано без { $luck } { $luck ->
    [one] броска
    [few] бросков
   *[many] бросков
}.
log-luck-and-naturals-leave-out = ⚠ Слишком много расчётов: везение посчитано без { $luck } { $luck ->
    [one] броска
    [few] бросков
   *[many] бросков
}, а натуральные 20 и 1 — без { $naturals }.
log-average-luck = Среднее везение — 50%.
log-counts = { $rolls } { $rolls ->
    [one] бросок
    [few] броска
   *[many] бросков
}, { $twenties } { $twenties ->
    [one] натуральная двадцатка
    [few] натуральные двадцатки
   *[many] натуральных двадцаток
}, { $ones } { $ones ->
    [one] единица
    [few] единицы
   *[many] единиц
}
log-luck = везение { $luck }%
log-more-players = • и ещё { $count }
log-length-of-words = WORDS — от 1 до { $most } { $most ->
    [one] символа
    [few] символов
   *[many] символов
}
log-who-can-end = Закрыть журнал может только тот, кто его открыл, мастер или админ.
log-count-of-rolls = { $count } { $count ->
    [one] бросок
    [few] броска
   *[many] бросков
}
