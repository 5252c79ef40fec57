macros-too-many = список вмещает не больше { $MOST_MACROS } { $MOST_MACROS ->
    [one] макроса
    [few] макросов
   *[many] макросов
}
macros-duplicate = два макроса имеют шаблон { $pattern }; удали один
macros-faulty = макрос { $pattern }: { $fault }
macros-fault-long-pattern = его шаблон длиннее { $MOST_PATTERN_CHARS } { $MOST_PATTERN_CHARS ->
    [one] символа
    [few] символов
   *[many] символов
}
macros-fault-long-command = его команда длиннее { $MOST_COMMAND_CHARS } { $MOST_COMMAND_CHARS ->
    [one] символа
    [few] символов
   *[many] символов
}
macros-fault-long-comment = его комментарий длиннее { $MOST_COMMENT_CHARS } { $MOST_COMMENT_CHARS ->
    [one] символа
    [few] символов
   *[many] символов
}
macros-fault-no-command = нет команды
macros-fault-bad-regex-flag = "regexp" должно быть true или false
macros-nothing-was-changed = Ничего не изменено: { $error }.
macros-no-macros-yet-try = Макросов пока нет. Попробуй { $add }
macros-macro-row = Макрос { $row }
macros-replaced-macro = Заменён макрос { $row }
macros-added-macro = Добавлен макрос { $row }
macros-removed-macro = Удалён макрос { $row }
macros-get-back = Вернуть: { $undo }
macros-moved-to-row = Перемещён на место { $row }
macros-no-change-undo = Отменять нечего.
macros-last-change-undone-which = Последнее изменение отменено, в списке { $count } { $count ->
    [one] макрос
    [few] макроса
   *[many] макросов
}. Повторная отмена вернёт его.
macros-no-macro-see = Макроса { $id } нет. Смотри { $list }
macros-positions-go-from-0 = Есть места от 0 до { $last }
macros-starting-from-no-macro = К { $text } не применяется ни один макрос.
macros-starting-from = Начинаем с { $text }:
macros-pattern-makes-text = • { $pattern } даёт { $text }
macros-would-roll = Получится бросок { $roll }
macros-would-not-roll = Броска не получится: { $message }.
macros-cannot-send-files-my = Здесь я не могу отправлять файлы. Мой владелец получит его командой { $export }
macros-export-has = В экспорте { $count } { $count ->
    [one] макрос
    [few] макроса
   *[many] макросов
}.
macros-attach-file-command-paste = Прикрепи файл к этой команде или вставь после неё его JSON.
macros-my-host-can-also = Ещё мой владелец может запустить { $import }
macros-imported-new-replacing-one = Импортировано макросов: { $count }. Новых: { $added }, взамен прежних с тем же шаблоном: { $replaced }.
macros-these-have-unclear-words = ⚠ В этих макросах есть неясные слова, так что при броске я переспрошу: { $names }
macros-summary-see-list = { $summary } Смотри { $list }
macros-these-unclear-too-were = ⚠ Эти тоже неясны и не сохранены. Добавь каждый отдельно: { $names }
macros-names-and-more = { $names } и ещё { $more }
macros-macro-named = Макрос называется { $likelier } или { $other }?
macros-swallowed-macro-which-applies = ⚠ { $new } не сработает: раньше применится макрос { $earlier } ({ $other }). Исправить: { $fix }
macros-also-changes-what-macro = ⚠ { $new } меняет и то, что выдаёт макрос { $earlier } ({ $other }). Исправить: { $fix }
macros-also-changes-plain-rolls = ⚠ { $new } меняет и обычные броски: { $from } превращается в { $to }.
macros-fix-longer-pattern-or-regex = Исправить: { $rm }, затем добавь его с шаблоном подлиннее или { $add }
macros-fix-longer-pattern = Исправить: { $rm }, затем добавь его с шаблоном подлиннее
macros-one-my-commands-which = ⚠ { $new } — моя команда, и сработает она, а не макрос. Выбери другой шаблон.
macros-also-alias-which-wins = ⚠ { $new } здесь ещё и алиас, и сработает он, а не макрос. Выбери другой шаблон.
macros-has-which-needs-regular = ⚠ В { $new } есть { $group }, а для этого нужно регулярное выражение. Добавь макрос заново с { $flag } в конце.
macros-title = Макросы
macros-row = { $position }: { $pattern } → { $command }{ $notation }
macros-row-with-regex = { $position }: { $pattern } → { $command } (рег. выражение){ $notation }
macros-not-json = { $cause }; в файле должен быть JSON вроде { $example }
macros-your-macros = Твои макросы
macros-more-steps = … ещё { $count } { $count ->
    [one] шаг
    [few] шага
   *[many] шагов
}
macros-was-not-stored = Макрос { $pattern } не сохранён. { $question }
