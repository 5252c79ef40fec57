secret-have-no-secret-roll = Tu n'as pas de jet secret ici. Fais-en un avec { $example }
secret-bad-which = WHICH doit être all, list ou un nombre, 1 étant ton dernier jet secret ; tu en as { $count } ici
secret-reveals = révèle
secret-reveals-result = révèle avoir obtenu { $roll }
secret-still-hidden = Encore { $count } { $count ->
    [one] autre jet caché
   *[other] autres jets cachés
}.
secret-latest-first-show-one = Du plus récent au plus ancien. Pour en montrer un : { $reveal }
secret-did-not-roll = Le jet n'a pas pu se faire.
secret-alias-cannot-rolled-secret = Un alias ne peut pas être lancé en secret. Tape son jet, par exemple { $example }
secret-only-roll-table-can = Seuls un jet ou une table peuvent être secrets, et { $name } est une commande.
secret-draw-card-only-see = Pour piocher une carte que personne d'autre ne voit : { $deal }
