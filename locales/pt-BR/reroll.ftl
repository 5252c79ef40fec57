reroll-name-dice-numbers-they = Indique os dados pelo número que mostram, e { $word } não é um número
reroll-not-last-roll-has = Essa não é a sua última rolagem aqui, ou já foi rerrolada.
reroll-last-roll-was-blind = Sua última rolagem foi às cegas, então não pode ser rerrolada.
reroll-last-roll-was-on = Sua última rolagem foi em uma tabela. Role nela de novo, por inteiro.
reroll-last-roll-was-action = Sua última rolagem foi uma ação ou um movimento, que não dá para rerrolar em parte. Desfaça com { $fight } em combate ou, fora dele, com { $sheet }
reroll-have-no-roll-yours = Não tenho rolagem sua aqui: guardo a última por { $KEPT_DAYS } dias. Faça uma, como { $roll }
