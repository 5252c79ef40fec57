characters-group-title-and-first-stat = { $title }: { $first }
characters-actions-list = Действия: { $list }
characters-has-no-stats-yet = У персонажа { $name } пока нет характеристик.
characters-name-page-number-of-count = { $name }, страница { $number } из { $count }
characters-next-page = Дальше: { $next }
characters-have-no-characters-try = У тебя нет персонажей. Попробуй { $new }
characters-give-stats = Задай характеристики, например { $set }
characters-ready-active = Персонаж { $name } готов и активен здесь.
characters-several-games-on-ones = Здесь включено несколько игр. Выбери игру для этого персонажа: { $choices }
characters-now-called = { $old } теперь носит имя { $new }.
characters-imported-into-new-character = Импортировано характеристик: { $count }. Новый персонаж { $name } теперь активен здесь.
characters-imported-into-who-now = Импортировано характеристик: { $count }. Персонаж { $name } теперь активен здесь. Отменить: { $undo }
characters-all-of-it-show = Весь лист: { $show }
characters-kept-from-play = Оставлено, как было в игре: { $stats }
characters-import-is-for-other-game = Ничего не изменено: эти характеристики для { $game }, а у персонажа { $name } лист для { $own }. Укажи другое имя, например { $import }
characters-start-again-delete-character = Чтобы начать заново, удали персонажа: { $remove }
characters-now-active = Персонаж { $name } теперь активен здесь.
characters-deleted-get-back = Персонаж { $name } удалён. Вернуть: { $undo }
characters-back-active = Персонаж { $name } восстановлен и активен здесь.
characters-taken-back = { $name }: отменено. { $stats }
characters-last-change-was-others = Твоё последнее изменение затронуло и других в этом бою. Целиком его отменит только { $undo }.
characters-has-no-change-left = У персонажа { $name } больше нечего отменять. Я храню до { $MOST_UNDONE } { $MOST_UNDONE ->
    [one] изменения
    [few] изменений
   *[many] изменений
}, и меньше, если вместе они заменили больше { $MOST_STATS } { $MOST_STATS ->
    [one] характеристики
    [few] характеристик
   *[many] характеристик
}.
characters-have-already-change-then = У тебя уже есть { $name }. Изменить: { $play }, затем { $set }
characters-have-characters-which-limit = У тебя { $MOST_CHARACTERS } { $MOST_CHARACTERS ->
    [one] персонаж
    [few] персонажа
   *[many] персонажей
}, это предел. Удали лишнего: { $remove }
characters-stat-remove = Это характеристика. Удалить её: { $unset }
characters-delete-character-type-whole = Чтобы удалить персонажа, введи его имя целиком: { $remove }
characters-has-no-character-active = У игрока { $person } нет активного персонажа в этом канале. Его выбирают командой { $play }
characters-exported = Вот персонаж { $name } в виде файла для { $import }
characters-more-export = Ещё: { $export }
characters-no-such-page = Такой страницы нет
characters-passed-over = Не импортировано: { $list }
characters-attach-file-stats-paste = Прикрепи файл с характеристиками или вставь его содержимое после команды
characters-where-no-file-can = Если файл отправить нельзя, мой владелец может запустить { $by_host }
characters-import-whose-stats = Ничего не импортировано: чьи это характеристики? Отправь ещё раз с командой { $import }
characters-import-for-new-or-own = Ничего не импортировано: чьи это характеристики? Отправь ещё раз с командой { $new } или { $own }
characters-name-comes-first = Сначала идёт имя, например { $new }
characters-cannot-read-assignment = Ничего не изменено: не могу разобрать { $rest }
characters-write-name-value-quotes = Пиши NAME=VALUE, а всё, где есть пробелы, бери в кавычки: { $example }
characters-doubt-signed-value = Изменить { $name } на { $value } или сделать равным { $value }?
characters-doubt-long-name = Характеристика называется { $short } или { $long }?
characters-doubt-stats-in-name = «{ $text }» — это характеристики или часть имени?
characters-doubt-word-before-stat = «{ $text }» — это часть имени персонажа или названия характеристики?
characters-doubt-words-after-roll = «{ $text }» — это часть предыдущего броска? Тогда возьми их в кавычки вместе.
characters-sheet-keeps-game = Ничего не изменено: игру с листа убрать нельзя. Если она выбрана только что: { $undo }
characters-game-has-no-sheet = Ничего не изменено: у меня нет листа для { $game }. Листы есть для { $all }. Для остальных игру не указывай.
characters-action-would-not-work = Ничего не изменено: действие { $name } не сработало бы.
characters-stat-refused-in-line = Ничего не изменено: строка { $line }, { $name }: { $problem }.
characters-stat-refused = Ничего не изменено: { $name }: { $problem }.
characters-action-looks-like = Действие выглядит так: { $examples }
characters-needs-mending = { $name } нужно исправить: { $error }.
characters-not-one-number-or-roll = Ничего не сделано: { $text } — это не одно число и не один бросок.
characters-cost-too-high = Ничего не сделано: нужно потратить { $cost } из { $stat }, а там { $left }. Чтобы ничего не тратить, добавь слово { $free }
characters-condition-needs-trait = Ничего не сделано: из-за состояния { $condition } нужно уточнить: { $traits }. Добавь это слово сюда или в действие.
characters-move-needs-last-roll = Ничего не сделано: { $name } продолжает твой последний открытый бросок здесь, а он для этого не подходит.
characters-cannot-act = Ничего не сделано: { $whose } в состоянии { $condition } и не может действовать. Если всё же нужно, добавь слово { $free }
characters-ability-roll-only-note = { $ability } — это характеристика для броска или просто заметка?
characters-unexpected-words = Ничего не сделано: не понимаю, к чему здесь { $words }. Заметка пишется после #
characters-level-needs-slot = Ничего не сделано: уровень указывают для действия, которое тратит ячейку, и не ниже уровня этой ячейки.
characters-have-no-rules-attacks = У меня нет правил атак и спасбросков для этой игры.
characters-one-command-uses-action = Одна команда применяет действие не больше { $MOST_STRIKES } { $MOST_STRIKES ->
    [one] раза
    [few] раз
   *[many] раз
}, считая каждую цель.
characters-has-conditions-which-limit = У персонажа { $name } уже { $MOST_CONDITIONS } { $MOST_CONDITIONS ->
    [one] состояние
    [few] состояния
   *[many] состояний
}, это предел. Сними одно: { $end }
characters-those-odds-have-too = Слишком много исходов, чтобы точно посчитать шансы.
characters-value-refused = Ничего не изменено: { $problem }.
characters-own-lacks-stat = Ничего не сделано: у персонажа { $whose } нет { $stat }. Задать: { $set }
characters-other-lacks-stat = Ничего не сделано: у участника { $whose } нет { $stat }. Задать монстру: { $in_fight }, персонажу: { $set }
characters-name-roll = { $name } = { $roll }
characters-name-number-formula = { $name } { $number } = { $formula }
characters-name-value = { $name } { $value }
characters-name-signed-score = { $name } { $signed } ({ $score })
characters-list-and-more = { $list } и ещё { $more }
characters-whose-stats = { $whose }: { $stats }
characters-stops-at-floor = ⚠ { $name } не опускается ниже { $floor }. Выйти за предел: { $set }
characters-stops-at-top = ⚠ { $name } не поднимается выше максимума. Выйти за предел: { $set }
characters-macro-alias-too-comes = ⚠ Здесь { $name } — ещё и макрос или алиас, и сработает именно он.
characters-command-too-roll = ⚠ { $name } — ещё и команда, так что бросай через { $roll }
characters-too-many-stats = Ничего не изменено: у персонажа может быть до { $MOST_STATS } { $MOST_STATS ->
    [one] характеристики
    [few] характеристик
   *[many] характеристик
}. Удали лишние: { $unset }
characters-no-such-stat-but-near = Ничего не изменено: у персонажа { $whose } нет { $name }. Может, { $nearest }?
characters-no-such-stat = Ничего не изменено: у персонажа { $whose } нет { $name }. Новой характеристике сначала нужно значение, например { $set }
characters-formula-uses-itself = Ничего не изменено: значение { $name } вычислялось бы из самого себя. Увеличить его: { $set }
characters-formula-cycle = Ничего не изменено: эти характеристики зависели бы друг от друга по кругу: { $cycle }. Задай одной из них число.
characters-stat-in-use = Ничего не изменено: { $user } использует { $removed }. Сначала измени или удали { $user }.
characters-no-number-counter-formula = { $text } здесь не число, не счётчик, не формула и не бросок. Характеристика — это что-то из них, например 3, 28/28, str+2 или 1d20+str.
characters-formula-refused-in-line = Ничего не изменено: строка { $line }, { $name }.
characters-formula-refused = Ничего не изменено: { $name }.
characters-counter-division = { $value } — это счётчик или деление?
characters-sheet-unchanged-would-tell = Лист персонажа { $name } не изменён: это выдало бы скрытый результат.
characters-sheet-may-not-have = ⚠ Лист персонажа { $name } мог не измениться. Проверь его и поправь командой { $set }
characters-none-characters-active-choose = У тебя нет активного персонажа. Выбери его, например { $play }
characters-have-no-character-yet = У тебя пока нет персонажа. Создай его, например { $new }
characters-no-such-character-but-near = У тебя нет персонажа по имени { $name }. Может, { $key }?
characters-no-such-character = У тебя нет персонажа по имени { $name }. Смотри { $list }
characters-list-row-active = • { $name }: { $count } { $count ->
    [one] характеристика
    [few] характеристики
   *[many] характеристик
}, здесь активен
characters-list-row = • { $name }: { $count } { $count ->
    [one] характеристика
    [few] характеристики
   *[many] характеристик
}
characters-your-characters = Твои персонажи
characters-see-stats = Посмотреть { $count } { $count ->
    [one] характеристику
    [few] характеристики
   *[many] характеристик
}: { $show }
characters-was-part-change-others = Это изменение затронуло и других; для них оно не отменено.
characters-cannot-characters-name-name = { $name } не годится в имена: имя начинается с буквы и содержит до { $LONGEST_NAME } букв, цифр и пробелов
characters-until-next-turn-starts = пока { $whose } не начнёт следующий ход
characters-until-next-turn-ends = пока { $whose } не закончит следующий ход
characters-rounds = { $rounds } { $rounds ->
    [one] раунд
    [few] раунда
   *[many] раундов
}
characters-name-removed = { $name } удалено
characters-correct-delete-row-import = Исправь или удали эту строку и повтори импорт.
characters-must-one-roll-number = нужен один бросок с числом в результате
characters-only-skill-save-can = ранг { $value } бывает только у навыка или спасброска, например { $nearest }
characters-only-one-games-skills = ранг { $value } бывает только у навыков и спасбросков этой игры
characters-not-a-number = здесь нужно число, а { $value } — не число
characters-not-a-total-or-rank = здесь нужен итог, например +5, или одно из: { $ranks }
characters-only-floor-can-follow = после счётчика могут идти только слово floor и минимум, например 2/10 floor -6
characters-rest-refills-counter = отдых, восполняющий счётчик, — это { $rests }
characters-no-kind-damage-game = вида урона { $word } в этой игре нет
characters-defence-needs-number = этой игре нужно число, например { $kind } 5
characters-no-part-action-note = «{ $words }» не может быть частью действия, а заметка пишется после #
characters-attack-games-own-roll = кости атаки задаёт сама игра, так что убери { $dice }
characters-action-has-one-attack = в действии не больше одной атаки, одного спасброска и одного лечения, а «{ $words }» — уже лишнее
characters-action-has-one-target = цель у всех частей действия одна, так что вынеси лечение в отдельное действие со словом self
characters-no-condition-such-prone = «{ $words }» — не состояние вроде prone, frightened 2 или blessed 1 minute
characters-counter-top-range = максимум счётчика — от 0 до { $most }
characters-counter-now-top-over = счётчик — это ТЕКУЩЕЕ/МАКСИМУМ, а { $now } больше, чем { $top }
characters-stat-one-number-counter = характеристика — это одно число или счётчик вроде 21/28
characters-formula-roll-has-most = длина формулы или броска — до { $LONGEST_ROLL } { $LONGEST_ROLL ->
    [one] символа
    [few] символов
   *[many] символов
}
characters-number-too-large = это число слишком большое
characters-only-number-counter-can = увеличить или уменьшить можно только число или счётчик
characters-counter-takes-number-max = это счётчик, ему нужно число, max или { $counter }
