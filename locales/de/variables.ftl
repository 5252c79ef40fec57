variables-have-no-variables-try = Du hast keine Variablen. Probier { $set }
variables-name-value = • { $name } = { $value }
variables-number-missing = Die Zahl, die ich speichern soll, fehlt
variables-does-change-become = Soll sich { $name } um { $value } ändern oder auf { $value } gesetzt werden?
variables-number-too-large = Diese Zahl ist zu groß
variables-have-variables-which-limit = Du hast schon { $MOST_ENTRIES } Variablen, mehr geht nicht. Lösch eine mit { $remove }
variables-name-is-now-number = { $name } ist jetzt { $number }.
variables-have-no-variable-named = Du hast keine Variable namens { $name }. Siehe { $list }
variables-removed-name = Entfernt: { $name }
variables-your-variables = Deine Variablen
variables-not-a-number = { $value } ist keine Zahl wie 3, -1 oder 2.5
