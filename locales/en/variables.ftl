variables-have-no-variables-try = You have no variables. Try { $set }
variables-name-value = • { $name } = { $value }
variables-number-missing = NUMBER is missing
variables-does-change-become = Does { $name } change by { $value }, or become { $value }?
variables-number-too-large = That number is too large
variables-have-variables-which-limit = You have { $MOST_ENTRIES } variables, which is the limit. Free one with { $remove }
variables-name-is-now-number = { $name } is now { $number }.
variables-have-no-variable-named = You have no variable named { $name }. See { $list }
variables-removed-name = Removed { $name }
