variables-have-no-variables-try = Tu n'as aucune variable. Essaie { $set }
variables-name-value = • { $name } = { $value }
variables-number-missing = Il manque le nombre à enregistrer
variables-does-change-become = Est-ce que { $name } varie de { $value }, ou passe à { $value } ?
variables-number-too-large = Ce nombre est trop grand
variables-have-variables-which-limit = Tu as { $MOST_ENTRIES } variables, c'est la limite. Supprimes-en une avec { $remove }
variables-name-is-now-number = { $name } vaut maintenant { $number }.
variables-have-no-variable-named = Tu n'as pas de variable nommée { $name }. Voir { $list }
variables-removed-name = J'ai supprimé { $name }
variables-your-variables = Tes variables
variables-not-a-number = { $value } n'est pas un nombre comme 3, -1 ou 2.5
