variables-have-no-variables-try = You have no variables. Try { $set }
variables-name-value = • { $name } = { $value }
# A full stop is added to this.
variables-number-missing = The number to store is missing
# $name is a variable, and $value is a number with a sign.
variables-does-change-become = Does { $name } change by { $value }, or become { $value }?
variables-number-too-large = That number is too large
variables-have-variables-which-limit = You have { $MOST_ENTRIES } variables, which is the limit. Delete one with { $remove }
variables-name-is-now-number = { $name } is now { $number }.
variables-have-no-variable-named = You have no variable named { $name }. See { $list }
variables-removed-name = Removed { $name }
variables-your-variables = Your variables
# The number 2.5 is typed with a point in every language.
variables-not-a-number = { $value } is not a number such as 3, -1 or 2.5
