history-which-counts-back-from = WHICH должно быть числом: 1 — твой последний бросок, 2 — предпоследний, и так далее
history-have-no-such-roll = Такого броска у меня здесь нет: я храню до { $KEPT_PER_CHANNEL } { $KEPT_PER_CHANNEL ->
    [one] последнего броска
    [few] последних бросков
   *[many] последних бросков
} канала, { $KEPT_DAYS } { $KEPT_DAYS ->
    [one] день
    [few] дня
   *[many] дней
}.
history-make-one-such = Сделай бросок, например { $roll }
history-for-the-skill-check = Если нужен навык: { $check }
history-nobody-has-rolled-yet = Здесь ещё никто не бросал. Попробуй { $roll }
history-name-rolled-roll = • { $name }: { $roll }
history-latest-rolls-newest-first = Последние броски, начиная с новых:
