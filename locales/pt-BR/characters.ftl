characters-group-title-and-first-stat = { $title }: { $first }
characters-actions-list = Ações: { $list }
characters-has-no-stats-yet = { $name } ainda não tem atributos.
characters-name-page-number-of-count = { $name }, página { $number } de { $count }
characters-next-page = Próxima: { $next }
characters-have-no-characters-try = Você não tem personagens. Experimente { $new }
characters-give-stats = Defina os atributos, como em { $set }
characters-ready-active = Tudo pronto: você joga com { $name } aqui.
characters-several-games-on-ones = Há vários jogos ativos aqui. Para escolher o deste personagem: { $choices }
characters-now-called = { $old } agora se chama { $new }.
characters-imported-into-new-character = Importei { $count } { $count ->
    [0] atributos
    [one] atributo
   *[other] atributos
} para a nova ficha de { $name }, com quem você joga aqui agora.
characters-imported-into-who-now = Importei { $count } { $count ->
    [0] atributos
    [one] atributo
   *[other] atributos
} para { $name }, com quem você joga aqui agora. Para desfazer: { $undo }
characters-all-of-it-show = Ficha completa: { $show }
characters-kept-from-play = Mantive o que mudou em jogo: { $stats }
characters-import-is-for-other-game = Nada mudou: esses atributos são de { $game }, e a ficha de { $name } é de { $own }. Use outro nome, como em { $import }
characters-start-again-delete-character = Para recomeçar, apague o personagem com { $remove }
characters-now-active = Agora você joga com { $name } aqui.
characters-deleted-get-back = Apaguei { $name }. Para recuperar: { $undo }
characters-back-active = { $name } está de volta, e em jogo aqui.
characters-taken-back = { $name }: alteração desfeita. { $stats }
characters-last-change-was-others = Sua última alteração também afetou outros neste combate. Só { $undo } desfaz tudo.
characters-has-no-change-left = { $name } não tem mais alterações para desfazer. Guardo até { $MOST_UNDONE }, ou menos se, juntas, trocaram mais de { $MOST_STATS } atributos.
characters-have-already-change-then = Você já tem { $name }. Para alterar: { $play }, depois { $set }
characters-have-characters-which-limit = Você tem { $MOST_CHARACTERS } personagens, e esse é o limite. Apague um com { $remove }
characters-stat-remove = Isso é um atributo. Para removê-lo: { $unset }
characters-delete-character-type-whole = Para apagar um personagem, digite o nome inteiro: { $remove }
characters-has-no-character-active = { $person } não tem personagem ativo neste canal. Cada um escolhe o seu com { $play }
characters-exported = Aqui está { $name }, em um arquivo para { $import }
characters-more-export = Mais: { $export }
characters-no-such-page = Essa página não existe
characters-passed-over = Não importei: { $list }
characters-attach-file-stats-paste = Anexe um arquivo com atributos, ou cole o conteúdo depois do comando
characters-where-no-file-can = Onde não dá para enviar arquivos, quem me hospeda pode executar { $by_host }
characters-import-whose-stats = Nada foi importado: de quem são esses atributos? Envie de novo com { $import }
characters-import-for-new-or-own = Nada foi importado: de quem são esses atributos? Envie de novo com { $new } ou { $own }
characters-name-comes-first = O nome vem primeiro, como em { $new }
characters-cannot-read-assignment = Nada mudou, pois não entendi { $rest }
characters-write-name-value-quotes = Escreva NOME=VALOR, com aspas onde houver espaços: { $example }
characters-doubt-signed-value = { $name } muda em { $value }, ou passa a ser { $value }?
characters-doubt-long-name = O atributo se chama { $short } ou { $long }?
characters-doubt-stats-in-name = "{ $text }" define atributos, ou é parte do nome?
characters-doubt-word-before-stat = "{ $text }" é parte do nome do personagem, ou do nome de um atributo?
characters-doubt-words-after-roll = "{ $text }" é parte da rolagem anterior? Então ponha tudo entre aspas.
characters-sheet-keeps-game = Nada mudou: não dá para remover o jogo de uma ficha. Se você acabou de escolhê-lo: { $undo }
characters-game-has-no-sheet = Nada mudou: não tenho ficha para { $game }. Os jogos com ficha são { $all }. Para os outros, não informe o jogo.
characters-action-would-not-work = Nada mudou, pois a ação { $name } não funcionaria.
characters-stat-refused-in-line = Nada mudou: linha { $line }, { $name }: { $problem }.
characters-stat-refused = Nada mudou: { $name }: { $problem }.
characters-action-looks-like = Uma ação se escreve assim: { $examples }
characters-needs-mending = { $name } precisa de correção: { $error }.
characters-not-one-number-or-roll = Nada foi feito: { $text } não é um único número nem uma única rolagem.
characters-cost-too-high = Nada foi feito: isso gasta { $cost } de { $stat }, que está em { $left }. Para não gastar nada, inclua a palavra { $free }
characters-condition-needs-trait = Nada foi feito: com { $condition }, faz diferença se isto é { $traits }. Inclua essa palavra aqui ou na ação.
characters-move-needs-last-roll = Nada foi feito: { $name } depende da sua última rolagem pública aqui, e ela não é do tipo certo.
characters-cannot-act = Nada foi feito: { $whose } tem a condição { $condition } e não pode agir. Para agir mesmo assim, inclua a palavra { $free }
characters-ability-roll-only-note = { $ability } é o atributo da rolagem, ou só uma nota?
characters-unexpected-words = Nada foi feito: eu não esperava { $words }. Notas vêm depois de #
characters-level-needs-slot = Nada foi feito: o nível só vale para ações que usam espaço de magia, e não pode ser menor que o do espaço.
characters-have-no-rules-attacks = Não tenho regras de ataques e salvaguardas para este jogo.
characters-one-command-uses-action = Um comando usa uma ação no máximo { $MOST_STRIKES } vezes, contando cada alvo.
characters-has-conditions-which-limit = { $name } tem { $MOST_CONDITIONS } condições, e esse é o limite. Encerre uma com { $end }
characters-those-odds-have-too = Há resultados demais para calcular essas chances com exatidão.
characters-value-refused = Nada mudou: { $problem }.
characters-own-lacks-stat = Nada foi feito: { $whose } não tem { $stat }. Defina com { $set }
characters-other-lacks-stat = Nada foi feito: { $whose } não tem { $stat }. Para um monstro, defina com { $in_fight }, e para um personagem, com { $set }
characters-name-roll = { $name } = { $roll }
characters-name-number-formula = { $name } { $number } = { $formula }
characters-name-value = { $name } { $value }
characters-name-signed-score = { $name } { $signed } ({ $score })
characters-list-and-more = { $list } e mais { $more }
characters-whose-stats = { $whose }: { $stats }
characters-stops-at-floor = ⚠ { $name } só desce até { $floor }. Para passar disso: { $set }
characters-stops-at-top = ⚠ { $name } só sobe até o máximo. Para passar disso: { $set }
characters-macro-alias-too-comes = ⚠ Aqui { $name } também é uma macro ou um alias, e é isso que será executado ao digitar esse nome.
characters-command-too-roll = ⚠ { $name } também é um comando, então role com { $roll }
characters-too-many-stats = Nada mudou: um personagem tem no máximo { $MOST_STATS } atributos. Remova alguns com { $unset }
characters-no-such-stat-but-near = Nada mudou: { $whose } não tem { $name }. Você quis dizer { $nearest }?
characters-no-such-stat = Nada mudou: { $whose } não tem { $name }. Um atributo novo precisa antes de um valor, como em { $set }
characters-formula-uses-itself = Nada mudou: o cálculo de { $name } dependeria do próprio resultado. Para aumentar: { $set }
characters-formula-cycle = Nada mudou: estes atributos dependeriam uns dos outros em ciclo, { $cycle }. Dê um número a um deles.
characters-stat-in-use = Nada mudou: { $user } usa { $removed }. Primeiro altere ou remova { $user }.
characters-no-number-counter-formula = Aqui, { $text } não é número, contador, fórmula nem rolagem. Um atributo é uma dessas coisas, como 3, 28/28, str+2 ou 1d20+str.
characters-formula-refused-in-line = Nada mudou: linha { $line }, { $name }.
characters-formula-refused = Nada mudou: { $name }.
characters-counter-division = { $value } é um contador ou uma divisão?
characters-sheet-unchanged-would-tell = A ficha de { $name } não mudou, pois isso revelaria o resultado oculto.
characters-sheet-may-not-have = ⚠ A ficha de { $name } pode não ter mudado. Confira, e altere com { $set }
characters-none-characters-active-choose = Nenhum dos seus personagens está ativo. Escolha um, como em { $play }
characters-have-no-character-yet = Você ainda não tem personagem. Crie um, como em { $new }
characters-no-such-character-but-near = Você não tem personagem com o nome { $name }. Quis dizer { $key }?
characters-no-such-character = Você não tem personagem com o nome { $name }. Veja { $list }
characters-list-row-active = • { $name }: { $count } { $count ->
    [0] atributos
    [one] atributo
   *[other] atributos
}, em jogo aqui
characters-list-row = • { $name }: { $count } { $count ->
    [0] atributos
    [one] atributo
   *[other] atributos
}
characters-your-characters = Seus personagens
characters-see-stats = Para ver { $count ->
    [one] { $count } atributo
   *[other] os { $count } atributos
}: { $show }
characters-was-part-change-others = Essa alteração também afetou outros, e não foi desfeita para eles.
characters-cannot-characters-name-name = { $name } não serve como nome de personagem: um nome começa com letra e tem até { $LONGEST_NAME } letras, dígitos e espaços
characters-until-next-turn-starts = até o início do próximo turno de { $whose }
characters-until-next-turn-ends = até o fim do próximo turno de { $whose }
characters-rounds = { $rounds } { $rounds ->
    [0] rodadas
    [one] rodada
   *[other] rodadas
}
characters-name-removed = removi { $name }
characters-correct-delete-row-import = Corrija ou apague essa linha e importe de novo.
characters-must-one-roll-number = precisa ser uma única rolagem, que resulte em um número
characters-only-skill-save-can = só uma perícia ou salvaguarda pode ser { $value }, como { $nearest }
characters-only-one-games-skills = só uma perícia ou salvaguarda do jogo pode ser { $value }
characters-not-a-number = precisa ser um número, e { $value } não é
characters-not-a-total-or-rank = precisa ser um total, como +5, ou um destes: { $ranks }
characters-only-floor-can-follow = depois de um contador só podem vir floor e um mínimo, como em 2/10 floor -6
characters-rest-refills-counter = o descanso que recarrega um contador precisa ser { $rests }
characters-no-kind-damage-game = { $word } não é um tipo de dano neste jogo
characters-defence-needs-number = este jogo exige um número, como em { $kind } 5
characters-no-part-action-note = "{ $words }" não faz parte de uma ação; ponha # antes de uma nota
characters-attack-games-own-roll = ataques usam a rolagem do próprio jogo, então tire { $dice }
characters-action-has-one-attack = uma ação tem no máximo um ataque, uma salvaguarda e uma cura, e "{ $words }" está sobrando
characters-action-has-one-target = uma ação tem o mesmo alvo em todas as partes, então faça da cura uma ação à parte, com a palavra self
characters-no-condition-such-prone = "{ $words }" não é uma condição como prone, frightened 2 ou blessed 1 minute
characters-counter-top-range = num contador, o máximo vai de 0 a { $most }
characters-counter-now-top-over = um contador é ATUAL/MÁXIMO, e { $now } é maior que { $top }
characters-stat-one-number-counter = um atributo é um único número, ou um contador como 21/28
characters-formula-roll-has-most = uma fórmula ou rolagem tem no máximo { $LONGEST_ROLL } caracteres
characters-number-too-large = esse número é grande demais
characters-only-number-counter-can = só um número ou contador pode subir ou descer
characters-counter-takes-number-max = isso é um contador, então aceita um número, max ou { $counter }
