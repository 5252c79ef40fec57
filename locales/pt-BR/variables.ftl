variables-have-no-variables-try = Você não tem variáveis. Experimente { $set }
variables-name-value = • { $name } = { $value }
variables-number-missing = Falta o número a guardar
variables-does-change-become = { $name } muda em { $value }, ou passa a ser { $value }?
variables-number-too-large = Esse número é grande demais
variables-have-variables-which-limit = Você tem { $MOST_ENTRIES } variáveis, e esse é o limite. Apague uma com { $remove }
variables-name-is-now-number = { $name } agora é { $number }.
variables-have-no-variable-named = Você não tem variável chamada { $name }. Veja { $list }
variables-removed-name = Removi { $name }
variables-your-variables = Suas variáveis
variables-not-a-number = { $value } não é um número como 3, -1 ou 2.5
