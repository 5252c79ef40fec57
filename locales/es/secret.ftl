secret-have-no-secret-roll = No tienes tiradas secretas aquí. Haz una con { $example }
secret-bad-which = WHICH debe ser all, list o un número, con 1 para tu última tirada secreta; aquí tienes { $count }
secret-reveals = revela
secret-reveals-result = revela que sacó { $roll }
secret-still-hidden = Sin revelar: { $count } { $count ->
    [one] tirada
   *[other] tiradas
} más.
secret-latest-first-show-one = Desde la más reciente. Para mostrar una: { $reveal }
secret-did-not-roll = Eso no se pudo tirar.
secret-alias-cannot-rolled-secret = Un alias no se puede tirar en secreto. Escribe su tirada, como en { $example }
secret-only-roll-table-can = Solo una tirada o una tabla puede ser secreta, y { $name } es un comando.
secret-draw-card-only-see = Para robar una carta que solo veas tú: { $deal }
