inline-make-rolls-message-first = ⚠ Я делаю до { $MOST_ROLLS } { $MOST_ROLLS ->
    [one] броска
    [few] бросков
   *[many] бросков
} на сообщение и только в первых { $MOST_BRACKETS } скобках.
inline-not-rolled-needs-closing = ⚠ Броска не было: после { $start } не хватает закрывающих { $end }
inline-no-roll-put-each = Здесь нет бросков. Бери каждый в двойные скобки: { $example }
inline-example = Бью с размаху [[1d20+5]]
inline-have-them-rolled-every = Чтобы они бросались в любом сообщении, админ вводит { $setting }
