variables-have-no-variables-try = No tienes variables. Prueba { $set }
variables-name-value = • { $name } = { $value }
variables-number-missing = Falta el número que quieres guardar
variables-does-change-become = ¿{ $name } cambia en { $value } o pasa a ser { $value }?
variables-number-too-large = Ese número es demasiado grande
variables-have-variables-which-limit = Tienes { $MOST_ENTRIES } variables, que es el límite. Quita una con { $remove }
variables-name-is-now-number = { $name } ahora vale { $number }.
variables-have-no-variable-named = No tienes ninguna variable llamada { $name }. Mira { $list }
variables-removed-name = Borré { $name }
variables-your-variables = Tus variables
variables-not-a-number = { $value } no es un número como 3, -1 o 2.5
