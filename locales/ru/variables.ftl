variables-have-no-variables-try = У тебя нет переменных. Попробуй { $set }
variables-name-value = • { $name } = { $value }
variables-number-missing = Не указано число, которое нужно сохранить
variables-does-change-become = Изменить { $name } на { $value } или сделать равным { $value }?
variables-number-too-large = Это число слишком большое
variables-have-variables-which-limit = У тебя { $MOST_ENTRIES } { $MOST_ENTRIES ->
    [one] переменная
    [few] переменные
   *[many] переменных
}, это предел. Удали лишнюю: { $remove }
variables-name-is-now-number = { $name } теперь { $number }.
variables-have-no-variable-named = У тебя нет переменной { $name }. Смотри { $list }
variables-removed-name = Удалена переменная { $name }
variables-your-variables = Твои переменные
variables-not-a-number = { $value } — не число вроде 3, -1 или 2.5
