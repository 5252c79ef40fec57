tables-file-only-die-such = Com um arquivo, depois do nome só cabe um dado, como 2d6
tables-rows-missing-such-1 = Faltam as linhas, como 1-3: [[1d4]] bandidos | 4: um mascate
tables-row = • { $range }: { $text }
tables-no-tables-yet-try = Ainda não há tabelas. Experimente { $add }
tables-list-row = • { $name }: { $outline }
tables-cannot-send-files-my = Não consigo enviar arquivos aqui. Quem me hospeda pode obtê-lo com { $export }
tables-saved-name-outline = Salvei { $name }: { $outline }.
tables-replaced-name-outline = Substituí { $name }: { $outline }.
tables-changed-name-outline = Alterei { $name }: { $outline }.
tables-roll-it-with-roll = Role com { $roll }
tables-roll-go-back = Role com { $roll }, ou desfaça com { $undo }
tables-taken-heading = Li como cabeçalho: { $lines }
tables-joined-row-above-want = Juntei à linha de cima, por falta de uma faixa como 1-3: { $count } { $count ->
    [one] linha
   *[other] linhas
}.
tables-reaches-them-only-modifier = ⚠ { $die } só alcança { $rows } das linhas com um modificador.
tables-row-cannot-roll-means = A linha { $row } não pode rolar { $table }: { $word } não significa nada ali.
tables-rolls-what-no-table = Ela rola tabelas que ainda não existem: { $names }.
tables-removed-get-back = Removi { $name }: { $outline }. Para recuperar: { $undo }
tables-no-change-undo = Não há alteração para desfazer.
tables-undone-has-undo-again = Desfeito: { $name } tem { $rows } { $rows ->
    [one] linha
   *[other] linhas
}, em { $die }. Desfaça de novo para refazer.
tables-undone-gone-undo-again = Desfeito: { $name } não existe mais. Desfaça de novo para refazer.
tables-undone-tables-they-were = Desfeito: { $count } tabelas voltaram ao que eram. Desfaça de novo para refazer.
tables-each-column-table-too = Cada coluna também é uma tabela: { $names }
tables-saved-count-names = Salvei { $count } { $count ->
    [one] tabela
   *[other] tabelas
}: { $names }
tables-roll-one-see-all = Role uma como em { $roll }, veja todas com { $list }, ou desfaça com { $undo }
tables-replaced-names = Substituí: { $names }
tables-names-and-more = { $names } e mais { $more }
tables-passed-over = ⚠ Deixei { $count } de fora: { $list }
tables-table-already-replace-send = Já existe a tabela { $taken }. Para substituí-la, envie o mesmo com { $import }
tables-table-already-puts-these = Já existe a tabela { $name }: { $set } põe estas linhas nela, e { $replace } deixa só estas.
tables-attach-file-command-paste = Anexe o arquivo a esse comando, ou cole as linhas depois do nome.
tables-my-host-can-also = Quem me hospeda também pode executar { $import }
tables-one-command-rolls-on = Um comando rola em no máximo { $MOST_QUERIES } tabelas.
tables-name-table = Indique uma tabela
tables-odds-on = Chances de { $name }, em { $die }{ $modifier }
tables-chance-range-text = • { $chance } { $range }: { $text }
tables-give-odds-one-roll = Dou as chances de uma só rolagem: { $odds }
tables-did-mean = Você quis dizer { $names }?
tables-there-is-nearest = A mais parecida é { $nearest }.
tables-may-have-meant = Talvez você quisesse dizer { $meant }
tables-make-it-with-add = Crie com { $add }
tables-see-list-or-help = Veja { $list } ou { $help }
tables-no-table = Não há tabela { $name }. { $advice }
tables-not-rolled-did-not = Não rolei: eu não esperava { $word } depois do nome.
tables-not-rolled-may-belong = Não rolei: { $word } pode ser parte da rolagem ou do rótulo.
tables-takes-too-many-steps = Isto exige passos demais: uma tabela e tudo o que ela rola dividem o limite de trabalho de uma mensagem.
tables-title = Tabelas
tables-outline = { $rows } { $rows ->
    [one] linha
   *[other] linhas
}, em { $die }
tables-exported = { $name } tem { $rows } { $rows ->
    [one] linha
   *[other] linhas
}, em { $die }.
tables-no-row-rolled = nada
tables-step-times = { $count } vezes
tables-step-not-rolled = { $table } { $total }, sem rolar
tables-read-columns-side-side = Li como colunas lado a lado.
tables-one-row-put-between = ⚠ Isso é uma linha só. Separe as linhas com |, como em chuva | sol.
tables-dice-row-rolled-only = Os dados de uma linha só são rolados entre colchetes duplos: [[1d4]].
tables-has-no-die = { $name } (não tem dado)
tables-file-no-row-comes = O arquivo diz que nenhuma linha pode sair duas vezes. Aqui pode, a menos que você faça um baralho com a tabela.
tables-those-several-rows-one = São várias linhas, ou uma só?
tables-each-table-needs-word = Cada tabela precisa da palavra table antes.
tables-roll-no-such-table = não há tabela { $name }
tables-roll-unexpected-word = { $word } não significa nada depois de table { $table }
tables-roll-too-much-to-load = estas tabelas são grandes demais para ler de uma vez
tables-roll-too-many-rolls = estas tabelas não terminaram dentro do limite de { $most_rolls } rolagens
tables-roll-bad-count = uma tabela é rolada de 1 a { $MOST_TIMES } vezes
tables-roll-too-few-rows = na tabela { $table } só há { $rows } { $rows ->
    [one] linha diferente
   *[other] linhas diferentes
}
tables-roll-not-a-number = dado, modificador e quantidade de uma tabela precisam ser números
tables-roll-too-many-outcomes = esse modificador tem resultados demais para calcular as chances
tables-roll-not-loaded = não consigo ler meu banco de dados agora
tables-roll-deleted = uma tabela acabou de ser apagada
tables-fault-die-for-several = há várias tabelas, então não informe o dado
tables-fault-bad-name = primeiro vem o nome da tabela, com 1 a { $LONGEST_NAME } letras, dígitos, - ou _
tables-fault-name-is-range = antes das linhas vem o nome da tabela, como em estrada 1-3: bandidos
tables-fault-name-is-verb = { $name } é uma palavra do comando table; escolha outro nome
tables-fault-name-not-quoted = falta a faixa da linha 1 ({ $row }); um nome de várias palavras vai entre aspas, como em "magia selvagem" 1-3: faíscas
tables-fault-too-many-tables = uma comunidade tem no máximo { $MOST_TABLES } tabelas
tables-fault-too-many-rows = uma tabela tem no máximo { $most_rows } linhas
tables-fault-too-many-cells = passa do limite de { $most_cells } células
tables-fault-too-much-text = uma tabela tem no máximo { $megabytes } MB de texto
tables-fault-range-is-date = uma faixa virou data na planilha ({ $date }); formate essa coluna como texto e digite de novo
tables-fault-heading-without-ranges = abaixo do cabeçalho, cada linha precisa de uma faixa e um texto
tables-fault-several-tables = são várias tabelas, e só table import aceita isso
tables-fault-no-rows = não há linhas
tables-fault-no-range = falta a faixa da linha { $number } ({ $row }); dê uma a todas as linhas, como em 1-3: bandidos, ou a nenhuma
tables-fault-ranges-needed = as linhas desta tabela precisam de faixas, como em 4: um mascate
tables-fault-no-text = falta o texto da linha { $number } ({ $range })
tables-fault-row-too-long = na linha { $number } ({ $row }) há mais de { $most } caracteres
tables-fault-backwards = na linha { $number } ({ $row }), a faixa está invertida
tables-fault-overlap = as linhas { $number } ({ $row }) e { $other_number } ({ $other_row }) se sobrepõem; dê uma só linha a cada total
tables-fault-bad-roll = na linha { $number } ({ $row }), [[{ $roll }]] não é uma rolagem: { $cause }
tables-fault-die-gap-before = { $die } deixa uma lacuna: nenhuma linha tem { $gap }, antes da linha { $number } ({ $row })
tables-fault-gap-before = há uma lacuna: nenhuma linha tem { $gap }, antes da linha { $number } ({ $row }); adicione uma, ou indique um dado como 2d6 antes das linhas
tables-fault-die-gap-after = { $die } deixa uma lacuna: nenhuma linha tem { $gap }, depois da linha { $number } ({ $row })
tables-fault-gap-between = há uma lacuna: nenhuma linha tem { $gap }, entre a linha { $number } ({ $row }) e a linha { $other_number } ({ $other_row })
tables-fault-uneven-rows = { $die } tem { $totals } { $totals ->
    [one] total
   *[other] totais
}, para { $rows } { $rows ->
    [one] linha
   *[other] linhas
}; dê uma faixa a cada linha, ou não informe o dado
tables-fault-die-sides = numa tabela, o dado tem de 1 a { $most_sides } lados
tables-fault-unfit-die = { $die } não serve como dado de tabela; indique um como 2d6
tables-fault-no-die-from = nenhum dado comum serve para linhas que começam em { $first }; indique um antes das linhas, como 2d6
tables-fault-no-die-between = nenhum dado comum serve para linhas de { $first } a { $last }; indique um antes das linhas, como 2d6
tables-fault-endless = { $name } nunca terminaria: todas as suas linhas levam a uma tabela que rola outra; adicione uma linha que não faça isso
