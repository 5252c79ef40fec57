aliases-row = { $name } → { $commands }{ $notation }
aliases-already-command-roll-choose = { $name } — это уже команда или бросок. Выбери другое имя.
aliases-size-limit = Алиас вмещает от 1 до { $MOST_COMMANDS } { $MOST_COMMANDS ->
    [one] команды
    [few] команд
   *[many] команд
} и до { $MOST_CHARS } { $MOST_CHARS ->
    [one] символа
    [few] символов
   *[many] символов
}
aliases-aliases-which-limit-free = Уже есть { $most } { $most ->
    [one] алиас
    [few] алиаса
   *[many] алиасов
}, это предел. Удали лишний: { $remove }
aliases-saved-alias = Сохранён алиас { $alias }
aliases-no-aliases-try = Здесь нет алиасов. Попробуй { $example }
aliases-list-row = • { $alias }
aliases-no-alias-named-see = Алиаса { $name } нет. Смотри { $list }
aliases-removed-alias = Удалён алиас { $alias }
aliases-title = Алиасы
aliases-macro-has-name-too = ⚠ Есть и макрос с таким именем, но сработает алиас.
