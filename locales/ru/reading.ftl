reading-unknown-stat = характеристики { $name } нет
reading-bad-name = имя начинается с буквы и состоит из букв, цифр и пробелов
reading-long-name = имя может содержать до { $most } { $most ->
    [one] буквы
    [few] букв
   *[many] букв
}
reading-reserved-name = это имя уже что-то значит в броске, выбери другое
reading-saved-roll-in-sum = { $name } можно бросить только отдельно
reading-saved-rolls-too-deep = сохранённые броски ссылаются друг на друга глубже { $most } { $most ->
    [one] уровня
    [few] уровней
   *[many] уровней
}
reading-too-many-labelled-rolls = команда с подписями вмещает не больше { $most } { $most ->
    [one] броска
    [few] бросков
   *[many] бросков
}
reading-too-many-game-rolls = команда с бросками игр вмещает не больше { $most } { $most ->
    [one] броска
    [few] бросков
   *[many] бросков
}
reading-words-before-roll = сначала идёт бросок, а слова — после него
reading-glued-word = перед «{ $word }» нужен пробел
reading-loose-number = не понимаю, к чему относится { $number }
reading-unknown-notation = есть такие нотации: { $all }
reading-odds-without-side = поставь бросок или число по обе стороны от { $link }, например 3d6 >= 12 или 2d6 vs 1d12
reading-several-odds-questions = спрашивай о чём-то одном, например 3d6 >= 12 или 2d6 vs 1d12
reading-both-cumulatives = укажи либо atleast, либо atmost, но не оба сразу
reading-chart-too-full = один график вмещает до { $most } { $most ->
    [one] броска
    [few] бросков
   *[many] бросков
}, а здесь их { $count }
reading-chart-without-roll = укажи бросок, например 2d6 { $cumulative }
reading-ambiguity-rule-or-label = не понимаю, должно ли «{ $text }» менять этот бросок
reading-ambiguity-slip = возможно, «{ $typed }» — это опечатка вместо «{ $meant }»
reading-ambiguity-several-meanings = «{ $text }» здесь можно понять по-разному
reading-ambiguity-repetition = «{ $text }» может означать отдельные броски
reading-ambiguity-added-or-own-roll = «{ $text }» может быть прибавкой к этому броску или отдельным броском
reading-ambiguity-own-roll-or-label = «{ $text }» может быть отдельным броском или подписью
reading-ambiguity-die-or-label = «{ $typed }» может быть подписью или означать { $term }
reading-ambiguity-option-or-label = «{ $text }» может быть опцией костей или началом подписи
reading-ambiguity-target-or-label = «{ $text }» может быть целевым числом или частью подписи
reading-ambiguity-stat-or-label = «{ $text }» может быть твоей характеристикой или подписью
reading-ambiguity-modifier-or-label = «{ $text }» может быть модификатором или частью подписи
reading-ambiguity-stat-without-dice = «{ $text }» — это число на твоём листе, а для броска нужны кости
reading-ambiguity-dash-before-stat = дефис может вычитать «{ $text }» или начинать подпись
reading-ambiguity-no-single-d20 = для «{ $text }» нужна одиночная d20, а в этом броске её нет
reading-ambiguity-no-damage = здесь нет костей урона, которые «{ $text }» могло бы удвоить
reading-ambiguity-cannot-double = «{ $text }» не удваивает кости, которые отбрасываются или подсчитываются
reading-ambiguity-no-game-doubles = «{ $text }» удваивает кости в некоторых играх, но ни одна из них не включена
reading-ambiguity-roll-or-target = «{ $text }» может относиться к броску или к целевому числу
reading-ambiguity-attack-or-damage = «{ $text }» может относиться к атаке или к её урону
reading-ambiguity-several-attacks = «{ $text }» похоже на несколько атак, а не на деление
reading-ambiguity-other-sheet = этот бросок использует твой лист, а не лист упомянутого игрока
reading-ambiguity-cannot-join = эти броски нельзя объединить в одну команду, отправь их по одному
reading-ambiguity-pool-or-count = { $text } может быть числом костей в одном броске или числом бросков
reading-ambiguity-cannot-repeat = бросок в нотации { $notation } нельзя повторить
reading-ambiguity-odds-or-label = «{ $text }» может быть частью вопроса или подписью
reading-ambiguity-second-stat = «{ $stat }» может быть прибавкой к { $earlier } или подписью
reading-ambiguity-saved-modifier = «{ $name }» — сохранённый бросок, так что здесь может иметься в виду его { $modifier }
reading-ambiguity-named-modifier = «{ $typed }» — это уже { $worth }, так что { $worth } можно учесть один раз или дважды
reading-ambiguity-stat-or-number = это может быть бросок по твоему значению { $stat } или по { $number }
reading-ambiguity-roll-or-argument = { $term } можно прибавить к броску или к значению «{ $argument }»
reading-hint-game-form = пиши так: { $form }
reading-hint-split-command = раздели на две команды
reading-hint-mixed-notations = здесь смешаны нотации { $first } и { $second }; нотация макроса действует на всю команду
reading-hint-no-character = введи вместо неё число или задай её персонажу
reading-hint-count-first = для отдельных бросков ставь их число в начало
reading-hint-no-space-in-option = не ставь пробел внутри опции
reading-hint-bracket-sum = сумму, с которой сравниваешь, бери в скобки
reading-hint-other-spelling = здесь это пишется иначе
reading-hint-letter-for-zero = это буква O, а не ноль
reading-hint-comment-sign = комментарий начинается с #
reading-hint-bounds-differ = в одних ботах < и > включают само число, а в других нет; чей вариант действует, задаёт conf set notation
reading-hint-meanings-differ = разные боты понимают это по-разному; чей вариант действует, задаёт conf set notation
reading-hint-other-notation = это есть только в нотации { $notation }; смотри conf set notation
reading-hint-middle-dice = чтобы оставить средние кости, отбрось крайние, например 4d6dl1dh1
reading-hint-functions = есть функции floor, ceil, round, abs, min и max, а ** возводит в степень
reading-hint-no-sheets = здесь нет листов и запросов; сохранённая переменная пишется как ${"{"}name{"}"}
reading-warning-times-multiplies = x умножает один бросок; для отдельных бросков ставь их число в начало
reading-warning-times-last-term = x умножает только число или кости прямо перед ним
reading-warning-keep-before-test = k здесь оставляет одну кость, и условие проверяет её; по значению кости отбирает f
reading-warning-capital-k-explodes = заглавная K сначала взрывает кости, а потом оставляет
reading-warning-nothing-to-merge = перед m нет броска, с которым можно объединить
reading-warning-word-as-options = { $word } прочитано как опции, а не как слово
reading-warning-mixed-notations = здесь смешаны нотации { $read_in } и { $other }, и всё прочитано как { $read_in }
