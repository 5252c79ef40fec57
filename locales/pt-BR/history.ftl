history-which-counts-back-from = WHICH precisa ser um número: 1 para a sua última rolagem, 2 para a penúltima, e assim por diante
history-have-no-such-roll = Não tenho essa rolagem aqui: guardo as últimas { $KEPT_PER_CHANNEL } de cada canal, por { $KEPT_DAYS } dias.
history-make-one-such = Faça uma, como { $roll }
history-for-the-skill-check = Para a perícia: { $check }
history-nobody-has-rolled-yet = Ninguém rolou aqui ainda. Experimente { $roll }
history-name-rolled-roll = • { $name } rolou { $roll }
history-latest-rolls-newest-first = Últimas rolagens, a partir da mais recente:
