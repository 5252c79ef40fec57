secret-have-no-secret-roll = Você não tem rolagem secreta aqui. Faça uma com { $example }
secret-bad-which = WHICH precisa ser all, list ou um número, sendo 1 a sua última rolagem secreta; você tem { $count } aqui
secret-reveals = revela
secret-reveals-result = revela que rolou { $roll }
secret-still-hidden = Ainda em segredo: mais { $count } { $count ->
    [one] rolagem
   *[other] rolagens
}.
secret-latest-first-show-one = A partir da mais recente. Para mostrar uma: { $reveal }
secret-did-not-roll = Não deu para rolar isso.
secret-alias-cannot-rolled-secret = Um alias não pode ser rolado em segredo. Digite a rolagem dele, como em { $example }
secret-only-roll-table-can = Só uma rolagem ou tabela pode ser secreta, e { $name } é um comando.
secret-draw-card-only-see = Para puxar uma carta que só você vê: { $deal }
