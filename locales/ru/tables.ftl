tables-file-only-die-such = Если есть файл, после названия можно указать только кость, например 2d6
tables-rows-missing-such-1 = Не хватает строк, например 1-3: [[1d4]] бандита | 4: торговец
tables-row = • { $range }: { $text }
tables-no-tables-yet-try = Таблиц пока нет. Попробуй { $add }
tables-list-row = • { $name }: { $outline }
tables-cannot-send-files-my = Здесь я не могу отправлять файлы. Мой владелец получит его командой { $export }
tables-saved-name-outline = Сохранена таблица { $name }: { $outline }.
tables-replaced-name-outline = Заменена таблица { $name }: { $outline }.
tables-changed-name-outline = Изменена таблица { $name }: { $outline }.
tables-roll-it-with-roll = Бросить по ней: { $roll }
tables-roll-go-back = Бросить по ней: { $roll }, отменить: { $undo }
tables-taken-heading = Принято за заголовок: { $lines }
tables-joined-row-above-want = Нет диапазона вроде 1-3, поэтому присоединено к строке выше: { $count } { $count ->
    [one] строка
    [few] строки
   *[many] строк
}.
tables-reaches-them-only-modifier = ⚠ Строк, которые выпадают на { $die } только с модификатором: { $rows }.
tables-row-cannot-roll-means = Строка { $row } не может бросить по таблице { $table }: { $word } там ничего не значит.
tables-rolls-what-no-table = Она ссылается на таблицы, которых пока нет: { $names }.
tables-removed-get-back = Удалена таблица { $name }: { $outline }. Вернуть: { $undo }
tables-no-change-undo = Отменять нечего.
tables-undone-has-undo-again = Отменено: в таблице { $name } { $rows } { $rows ->
    [one] строка
    [few] строки
   *[many] строк
}, кость { $die }. Повторная отмена вернёт изменение.
tables-undone-gone-undo-again = Отменено: таблицы { $name } больше нет. Повторная отмена вернёт изменение.
tables-undone-tables-they-were = Отменено: { $count } { $count ->
    [one] таблица
    [few] таблицы
   *[many] таблиц
} снова в прежнем виде. Повторная отмена вернёт изменение.
tables-each-column-table-too = Каждый столбец — тоже таблица: { $names }
tables-saved-count-names = { $count ->
    [one] Сохранена
    [few] Сохранено
   *[many] Сохранено
} { $count } { $count ->
    [one] таблица
    [few] таблицы
   *[many] таблиц
}: { $names }
tables-roll-one-see-all = Бросить по одной из них: { $roll }, посмотреть все: { $list }, отменить: { $undo }
tables-replaced-names = Заменено: { $names }
tables-names-and-more = { $names } и ещё { $more }
tables-passed-over = ⚠ Пропущено таблиц — { $count }: { $list }
tables-table-already-replace-send = Таблица { $taken } уже есть. Чтобы заменить её, отправь то же самое с командой { $import }
tables-table-already-puts-these = Таблица { $name } уже есть: { $set } внесёт в неё эти строки, а { $replace } оставит только их.
tables-attach-file-command-paste = Прикрепи файл к этой команде или вставь его строки после названия.
tables-my-host-can-also = Ещё мой владелец может запустить { $import }
tables-one-command-rolls-on = Одна команда бросает максимум по { $MOST_QUERIES } { $MOST_QUERIES ->
    [one] таблице
    [few] таблицам
   *[many] таблицам
}.
tables-name-table = Назови таблицу
tables-odds-on = Шансы в таблице { $name }, кость { $die }{ $modifier }
tables-chance-range-text = • { $chance } { $range }: { $text }
tables-give-odds-one-roll = Я считаю шансы одного броска: { $odds }
tables-did-mean = Может, { $names }?
tables-there-is-nearest = Ближе всего по названию: { $nearest }.
tables-may-have-meant = Возможно, нужно { $meant }
tables-make-it-with-add = Создать её: { $add }
tables-see-list-or-help = Смотри { $list } или { $help }
tables-no-table = Таблицы { $name } нет. { $advice }
tables-not-rolled-did-not = Броска не было: не понимаю, к чему { $word } после названия.
tables-not-rolled-may-belong = Броска не было: { $word } может относиться к броску или к его подписи.
tables-takes-too-many-steps = Слишком много шагов: у таблицы и всего, что она бросает, общий лимит work на одно сообщение.
tables-title = Таблицы
tables-outline = { $rows } { $rows ->
    [one] строка
    [few] строки
   *[many] строк
}, кость { $die }
tables-exported = В таблице { $name } { $rows } { $rows ->
    [one] строка
    [few] строки
   *[many] строк
}, кость { $die }.
tables-no-row-rolled = ничего
tables-step-times = повторов: { $count }
tables-step-not-rolled = { $table } { $total }, без броска
tables-read-columns-side-side = Прочитано как соседние столбцы.
tables-one-row-put-between = ⚠ Это одна строка. Разделяй строки знаком |, например дождь | солнце.
tables-dice-row-rolled-only = Кости в строке бросаются только в двойных скобках: [[1d4]].
tables-has-no-die = { $name } (у неё нет кости)
tables-file-no-row-comes = В файле указано, что строки не должны выпадать дважды. Здесь могут, если не сделать из таблицы колоду.
tables-those-several-rows-one = Это несколько строк или одна?
tables-each-table-needs-word = Перед каждой таблицей нужно слово table.
tables-roll-no-such-table = таблицы { $name } нет
tables-roll-unexpected-word = { $word } ничего не значит после table { $table }
tables-roll-too-much-to-load = эти таблицы слишком велики, чтобы прочитать их разом
tables-roll-too-many-rolls = эти таблицы не закончились за { $most_rolls } { $most_rolls ->
    [one] бросок
    [few] броска
   *[many] бросков
}, а это предел
tables-roll-bad-count = по таблице бросают от 1 до { $MOST_TIMES } { $MOST_TIMES ->
    [one] раза
    [few] раз
   *[many] раз
}
tables-roll-too-few-rows = разных строк в таблице { $table } всего { $rows }
tables-roll-not-a-number = кость, модификатор и число бросков таблицы должны быть числами
tables-roll-too-many-outcomes = этот модификатор даёт слишком много исходов, чтобы посчитать шансы
tables-roll-not-loaded = сейчас не могу прочитать базу данных
tables-roll-deleted = одну из таблиц только что удалили
tables-fault-die-for-several = там несколько таблиц, так что не указывай кость
tables-fault-bad-name = сначала идёт название таблицы: от 1 до { $LONGEST_NAME } букв, цифр, знаков - или _
tables-fault-name-is-range = название таблицы идёт перед строками, например road 1-3: бандиты
tables-fault-name-is-verb = { $name } — слово команды table; выбери другое название
tables-fault-name-not-quoted = строка 1 ({ $row }) без диапазона; название из нескольких слов бери в кавычки, например "дикая магия" 1-3: пшик
tables-fault-too-many-tables = сообщество может иметь до { $MOST_TABLES } { $MOST_TABLES ->
    [one] таблицы
    [few] таблиц
   *[many] таблиц
}
tables-fault-too-many-rows = таблица вмещает до { $most_rows } { $most_rows ->
    [one] строки
    [few] строк
   *[many] строк
}
tables-fault-too-many-cells = слишком много ячеек, предел — { $most_cells }
tables-fault-too-much-text = таблица вмещает до { $megabytes } МБ текста
tables-fault-range-is-date = редактор таблиц превратил диапазон в дату ({ $date }); задай столбцу текстовый формат и введи его заново
tables-fault-heading-without-ranges = каждой строке под заголовком нужны диапазон и текст
tables-fault-several-tables = это несколько таблиц, а их принимает только table import
tables-fault-no-rows = нет ни одной строки
tables-fault-no-range = строка { $number } ({ $row }) без диапазона; задай его либо всем строкам, например 1-3: бандиты, либо ни одной
tables-fault-ranges-needed = строкам этой таблицы нужны диапазоны, например 4: торговец
tables-fault-no-text = строка { $number } ({ $range }) без текста
tables-fault-row-too-long = строка { $number } ({ $row }) длиннее { $most } { $most ->
    [one] символа
    [few] символов
   *[many] символов
}
tables-fault-backwards = диапазон строки { $number } ({ $row }) идёт задом наперёд
tables-fault-overlap = строка { $number } ({ $row }) пересекается со строкой { $other_number } ({ $other_row }); каждому итогу нужна одна строка
tables-fault-bad-roll = [[{ $roll }]] в строке { $number } ({ $row }) — не бросок: { $cause }
tables-fault-die-gap-before = для { $die } остаётся пропуск: нет строки для { $gap } перед строкой { $number } ({ $row })
tables-fault-gap-before = есть пропуск: нет строки для { $gap } перед строкой { $number } ({ $row }); добавь её или укажи перед строками кость, например 2d6
tables-fault-die-gap-after = для { $die } остаётся пропуск: нет строки для { $gap } после строки { $number } ({ $row })
tables-fault-gap-between = есть пропуск: нет строки для { $gap } между строками { $number } ({ $row }) и { $other_number } ({ $other_row })
tables-fault-uneven-rows = { $die } даёт { $totals } { $totals ->
    [one] итог
    [few] итога
   *[many] итогов
} на { $rows } { $rows ->
    [one] строку
    [few] строки
   *[many] строк
}; задай каждой строке диапазон или не указывай кость
tables-fault-die-sides = кость таблицы имеет от 1 до { $most_sides } { $most_sides ->
    [one] грани
    [few] граней
   *[many] граней
}
tables-fault-unfit-die = { $die } не может быть костью таблицы; укажи другую, например 2d6
tables-fault-no-die-from = к строкам, начинающимся с { $first }, не подходит ни одна обычная кость; укажи кость перед строками, например 2d6
tables-fault-no-die-between = к строкам от { $first } до { $last } не подходит ни одна обычная кость; укажи кость перед строками, например 2d6
tables-fault-endless = таблица { $name } никогда не закончится: каждая её строка ведёт к таблице, которая бросает следующую; добавь строку без этого
