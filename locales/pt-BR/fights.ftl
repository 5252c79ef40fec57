fights-has-no-games-sheet = { $name } não tem ficha de um jogo, nem essa rolagem salva. Digite os dados, como em { $roll }
fights-no-hit-waits-confirmed = Nenhum acerto aguarda confirmação.
fights-hits-on-do-not = Os acertos em { $who } não contam. O que foi gasto não volta.
fights-name-another-channel-type = Indique outro canal, com #, ou digite off
fights-channel-shares-anothers-fight = Este canal já compartilha o combate de outro canal. Para sair dele: { $off }
fights-fight-shared-most-other = Um combate é compartilhado com no máximo { $MOST_SHARING } outros canais.
fights-may-share-fight-game = { $name } pode compartilhar este combate, e os mestres de lá também vão conduzi-lo. Para concluir, digite lá: { $accept }
fights-first-whoever-runs-fight = Primeiro, quem conduz um combate em { $name } precisa digitar lá: { $offer }
fights-channel-now-shares-fight = Este canal agora compartilha o combate de { $name }, até ele acabar. Veja { $list }
fights-cards-chosen = A ordem deste combate vem das cartas, dadas a cada rodada. Adicione inimigos, como em { $add }
fights-from-next-deal = A partir da próxima distribuição, { $who }: { $edges }.
fights-from-next-deal-one = A partir da próxima distribuição, { $who }: uma carta.
fights-name-on-card-state = { $name } com { $card }{ $state }
fights-list-ways = { $list } ({ $ways })
fights-who-card = { $who } { $card }
fights-cards-dealt = Cartas: { $cards }
fights-reshuffled-after-joker-cards = Reembaralhei depois do Curinga. Cartas: { $cards }
fights-deck-ran-out-was = O baralho acabou e foi reembaralhado. Cartas: { $cards }
fights-joker-act-any-time = Curinga para { $jokers }: ação a qualquer momento, com +2 nas rolagens de Característica e de dano.
fights-draws-keeps-better-card = { $who } puxa { $card } e fica com a melhor carta.
fights-if-game-heals-from = Se no seu jogo a cura parte do 0: { $set }
fights-name-stat-value-temporary = { $name }: { $stat } { $value }{ $temporary }
fights-name-health = { $name }: { $health }
fights-unchanged-without-top = Os pontos de vida de { $name } não mudaram: eles não têm máximo.
fights-unchanged-bad-value = Os pontos de vida de { $name } não mudaram: { $error }.
fights-has-no-hit-points = { $name } ainda não tem pontos de vida. Defina como em { $set }
fights-no-fight-have-no = Não há combate aqui, e você não tem personagem com o nome { $name }. Para { $own }: { $examples }
fights-have-no-combatant-fight = Você não tem combatente neste combate, então diga para quem é, como em { $hurt }
fights-name-roll = { $name } { $roll }
fights-name-number-own = { $name } { $number }{ $own }
fights-one-roll-for-all = { $list } (um só { $roll } para todos{ $shared })
fights-list-each-roll-shared = { $list } ({ $roll } cada{ $shared })
fights-fight-opens = O combate abre com { $list }
fights-added-list = Adicionei { $list }
fights-joining-list = Entrando: { $list }
fights-joins-on = { $name } entra com { $roll }
fights-first-turn-round = { $line }. Primeiro turno na rodada { $round }: { $names }.
fights-cards-set-fights-order = ⚠ A ordem deste combate vem das cartas, então não usei { $typed }.
fights-those-hit-points-fight = Esses pontos de vida valem só neste combate. A ficha continua com { $kept }.
fights-actions-names = Ações: { $names }
fights-more-play-hand = Mais { $count } que não consigo resolver por você: { $show }
fights-name-is-on-roll = { $name } fica com iniciativa { $roll }
fights-no-turn-round = ⚠ Sem turno nesta rodada: { $lost }.
fights-up-later-round-even = ⚠ Com turno ainda nesta rodada, mesmo já tendo agido: { $gained }.
fights-no-turn-round-up = ⚠ Sem turno nesta rodada: { $lost }. Com turno ainda nesta rodada, mesmo já tendo agido: { $gained }.
fights-removed-nobody-left-fight = Removi { $who }. Não sobrou ninguém, então o combate acabou.
fights-removed-who = Removi { $who }.
fights-name-all = { $name }: { $all }
fights-doubt-no-sign = { $text } é dano, cura ou o novo total de pontos de vida?
fights-doubt-sign-against-word = Isto é dano ou cura? O sinal diz uma coisa, e "{ $text }" diz outra.
fights-doubt-stat-after-dash = "{ $text }" inicia uma nota, ou reduz o valor?
fights-doubt-words-before-sign = "{ $text }" é só uma nota?
fights-doubt-second-loss = { $text } é mais dano, ou reduz o dano?
fights-doubt-dice-word = "{ $text }" conta, ou é só uma nota?
fights-doubt-target = Esta alteração é para { $text }, ou isso é só uma nota?
fights-doubt-own-or-other = Esta alteração é para { $text }? Qualquer outro precisa estar no combate, com o nome antes do valor.
fights-doubt-further-target = Esta alteração também é para { $text }, ou isso é só uma nota?
fights-doubt-scale-word = "{ $text }" muda o valor, ou é só uma nota?
fights-doubt-unknown-rule = Não tenho regra para "{ $text }". É só uma nota?
fights-doubt-two-changes = São duas alterações, e cada uma precisa do seu próprio comando.
fights-doubt-top-moves = O máximo muda em { $text }?
fights-doubt-unknown-name = Ninguém aqui se chama { $text }. É só uma nota?
fights-doubt-new-top = { $text } é o novo máximo, ou só uma nota?
fights-doubt-further-number = O { $text } também conta, ou é só uma nota?
fights-doubt-kind-of-damage = O tipo de dano faz diferença aqui. É { $kinds }?
fights-doubt-names-last = Isso é para { $text }? Os nomes vêm primeiro.
fights-doubt-name-in-condition = É para { $text } também, ou isso é parte da condição?
fights-doubt-number-in-condition = { $text } é o número de rodadas, ou parte da condição?
fights-doubt-held-condition = Você quer encerrar { $text }, ou adicionar outra condição?
fights-doubt-known-condition = A condição é { $text }, ou uma criada por você?
fights-doubt-nothing-after-hp = Depois de hp vem um número ou dados, como em hp 11 ou hp 2d6+2.
fights-doubt-nothing-after-ac = Depois de ac vem um número, como em ac 15.
fights-doubt-nothing-after-place = Depois de -p vem um número, que é a iniciativa.
fights-doubt-unknown-flag = Não conheço a opção { $text }.
fights-doubt-prose = Eu não esperava { $text }.
fights-doubt-two-kinds = Se são dois tipos de monstro, cada um precisa do seu próprio comando.
fights-doubt-modifier-or-count = { $count } é o modificador de iniciativa, ou quantos adicionar?
fights-doubt-modifier-after-hit-dice = { $text } é para os pontos de vida ou para a iniciativa?
fights-doubt-initiative-name-or-count = { $text } é um modificador, o resultado da iniciativa, parte do nome ou quantos adicionar?
fights-doubt-initiative-or-name = { $text } é um modificador, o resultado da iniciativa ou parte do nome?
fights-doubt-initiative-or-hit-points = { $text } é um modificador, o resultado da iniciativa ou os pontos de vida?
fights-doubt-modifier-or-result = { $text } é um modificador ou o resultado da iniciativa?
fights-doubt-name-or-count = { $text } é parte do nome, ou quantos adicionar?
fights-doubt-spare-number = Para que serve o { $text }?
fights-misuse-unknown-order = Escolha lowest ou highest para quem age primeiro, e once ou each round para a rolagem de iniciativa. Um combate também pode começar com cards
fights-misuse-several-join = Só um personagem pode entrar por vez
fights-misuse-several-draw = Só um combatente pode puxar carta por vez
fights-misuse-count-in-set = Para alterar vários combatentes, use nomes como g1,g2 ou Goblin*, e não uma quantidade
fights-misuse-nothing-to-set = Diga o que muda: +2 ou =15 para a iniciativa, hp 20, ac 15, resist fire, hidden ou shown
fights-misuse-no-edges = Indique as Vantagens: quick, level headed, improved level headed, hesitant ou none
fights-misuse-no-amount = Depois do sinal vem um número ou dados
fights-misuse-two-signs = Digite um só sinal: - fere, + cura e = define
fights-misuse-not-one-change = Digite os nomes, depois uma alteração como -7 e, se quiser, uma nota depois de #
fights-misuse-rounds-out-of-range = Uma condição dura de 1 a { $MOST_ROUNDS } rodadas
fights-misuse-no-lasting-damage = Diga quanto dano ela causa, como em persistent 1d6 fire
fights-misuse-temporary-top = Pontos de vida temporários levam um só número, e não têm máximo
fights-misuse-value = Não posso usar esse valor: { $cause }
fights-fight-open-add-monsters = O combate está aberto. Adicione monstros, como em { $add }
fights-run-fight-now-add = Agora você conduz este combate. Adicione monstros, como em { $add }
fights-players-type-starts-round = Os jogadores digitam { $join }, e { $next } começa a rodada 1.
fights-round-up = Rodada { $round }: é a vez de { $name }.
fights-nobody-fight-yet = Ainda não há ninguém no combate.
fights-fight-no-turn-taken = { $count } no combate, e ninguém agiu ainda.
fights-name-number = { $name } { $number }
fights-rolled-anew = Rolei de novo: { $list }
fights-now-acts-after = { $who } agora age depois de { $other }.
fights-fight-over-if-was = O combate acabou. Se foi engano: { $undo }
fights-fight-over-after-if = O combate acabou, depois de { $rounds } { $rounds ->
    [one] rodada
   *[other] rodadas
}. Se foi engano: { $undo }
fights-took-back-adding = Desfiz a adição de { $who }.
fights-took-back-joining = Desfiz a entrada de { $who }.
fights-took-back-bringing-sheet = Desfiz a inclusão da ficha de { $who }.
fights-took-back-changing = Desfiz a alteração em { $who }.
fights-took-back-removing = Desfiz a remoção de { $who }.
fights-took-back-change-hit = Desfiz a alteração nos pontos de vida de { $who }.
fights-took-back-change-conditions = Desfiz a alteração nas condições de { $who }.
fights-took-back-new-card = Desfiz a troca de carta de { $who }.
fights-took-back-what-did = Desfiz a ação de { $who }.
fights-took-back-delay = Desfiz o adiamento do turno de { $who }.
fights-hits-on-wait-again = Os acertos em { $who } voltam a aguardar um mestre.
fights-back-without-sheet-only = De volta, sem ficha: { $names }. Só quem joga com o personagem pode trazer a ficha de volta, com { $join }
fights-sheet-has-changed-since = ⚠ A ficha de { $name } mudou desde então, por isso não restaurei { $stat }.
fights-sheet-has-left-fight = ⚠ A ficha de { $name } saiu do combate, por isso não restaurei { $stat }.
fights-recharged-on = { $counter }: { $result } com um { $face }
fights-not-recharged-on = { $counter }: não recarregou com um { $face }
fights-ended-for-names = Terminou para { $whose }: { $conditions }.
fights-line-type-typed = { $line } Digite { $typed }
fights-page-next = Página { $number } de { $pages }. Próxima: { $next }
fights-nobodys-turn-yet = Ainda não é a vez de ninguém.
fights-name-player = { $name } ({ $player })
fights-round-up-alone = Rodada { $round }: é a vez de { $who }{ $state }.
fights-round-up-then-new = Rodada { $round }: é a vez de { $who }{ $state }. Depois, novas cartas.
fights-round-up-then = Rodada { $round }: é a vez de { $who }{ $state }. Depois, { $next }.
fights-name-numbers = { $name } { $numbers }
fights-hidden-in-channel-list = Números ocultos em { $channel }: { $list }
fights-more-in-list = Mais { $more }: { $list }
fights-nobody-fight-yet-type = Ainda não há ninguém no combate. Digite { $join } ou { $add }
fights-no-turn-has-been = Ninguém agiu ainda. Para começar: { $next }
fights-rounds-cards-dealt-take = As cartas desta rodada já foram dadas. Para desfazer a distribuição: { $undo }
fights-fight-has-no-change = Este combate não tem mais alterações para desfazer. Guardo até { $MOST_UNDONE }, ou menos se, juntas, afetaram mais de { $most } combatentes.
fights-add-least-one = Adicione pelo menos um monstro
fights-fight-holds-most-room = Um combate comporta no máximo { $MOST_COMBATANTS } combatentes, então { $room ->
    [0] não cabe mais ninguém
    [one] só cabe mais { $room }
   *[other] só cabem mais { $room }
}.
fights-monsters-one-fight-have = Juntos, os monstros de um combate podem ter até { $most } caracteres de atributos e ações.
fights-delay-until-after-someone = Só dá para adiar para depois de alguém que ainda vai agir nesta rodada.
fights-needs-cards = Isso só funciona em combates com ordem por cartas: { $cards }
fights-has-cards-already = A ordem deste combate já vem das cartas. As de cada rodada são dadas com { $next }
fights-cards-chosen-before-first = Só dá para mudar para a ordem por cartas antes do primeiro turno. Para recomeçar: { $end }, { $cards }
fights-deck-has-only-cards = O baralho só tem { $count } cartas. Faça os Extras dividirem uma: { $add }
fights-every-card-someones-hand = Todas as cartas estão na mão de alguém.
fights-new-card-drawn-after = Só dá para puxar outra carta depois da distribuição, antes do fim do primeiro turno.
fights-say-who = Indique alguém que esteja no combate
fights-no-own-combatant = Você não tem combatente neste combate, então diga para quem é
fights-say-which = Diga qual: { $names }
fights-no-fight-nobody-plays = Não há combate aqui, e ninguém joga com { $name } neste canal.
fights-nobody-fight-named = Ninguém neste combate se chama { $name }.
fights-nobody-fight-named-see = Ninguém neste combate se chama { $name }. Veja { $list }
fights-could-type-more-name = { $name } pode ser { $names }. Digite mais do nome ou, para todos, { $all }
fights-running-fight = Conduzir este combate cabe a { $who ->
    [master] um mestre
    [opener] quem abriu este combate, a um mestre ou a um admin
   *[manager] um mestre ou a um admin
}.
fights-starting-fight = Começar o combate cabe a { $who ->
    [master] um mestre
    [opener] quem abriu este combate, a um mestre ou a um admin
   *[manager] um mestre ou a um admin
}.
fights-ending-turn = Encerrar o turno de { $name } cabe a { $who ->
    [master] um mestre
    [opener] quem abriu este combate, a um mestre ou a um admin
   *[manager] um mestre ou a um admin
}.
fights-going-back-turn = Voltar um turno cabe a { $who ->
    [master] um mestre
    [opener] quem abriu este combate, a um mestre ou a um admin
   *[manager] um mestre ou a um admin
}.
fights-adding-others = Adicionar outros cabe a { $who ->
    [master] um mestre
    [opener] quem abriu este combate, a um mestre ou a um admin
   *[manager] um mestre ou a um admin
}.
fights-changing-name-is-for-who = Alterar { $name } cabe a { $who ->
    [master] um mestre
    [opener] quem abriu este combate, a um mestre ou a um admin
   *[manager] um mestre ou a um admin
}.
fights-acting-for-name-is-for = Agir por { $name } cabe a { $who ->
    [master] um mestre
    [opener] quem abriu este combate, a um mestre ou a um admin
   *[manager] um mestre ou a um admin
}.
fights-choosing-order = Escolher a ordem cabe a { $who ->
    [master] um mestre
    [opener] quem abriu este combate, a um mestre ou a um admin
   *[manager] um mestre ou a um admin
}.
fights-confirming-rejecting-hit = Confirmar ou rejeitar um acerto cabe a { $who ->
    [master] um mestre
    [opener] quem abriu este combate, a um mestre ou a um admin
   *[manager] um mestre ou a um admin
}.
fights-sharing-fight = Compartilhar um combate cabe a { $who ->
    [master] um mestre
    [opener] quem abriu este combate, a um mestre ou a um admin
   *[manager] um mestre ou a um admin
}.
fights-taking-change-back = Desfazer uma alteração cabe a { $who ->
    [master] um mestre
    [opener] quem abriu este combate, a um mestre ou a um admin
   *[manager] um mestre ou a um admin
}.
fights-ending-fight = Encerrar o combate cabe a { $who ->
    [master] um mestre
    [opener] quem abriu este combate, a um mestre ou a um admin
   *[manager] um mestre ou a um admin
}.
fights-manager-names-one-whoever = Um admin nomeia um mestre com { $set }. Ou quem mestra o jogo, se não entrou no combate, assume com { $begin }
fights-manager-names-one = Um admin nomeia um mestre com { $set }
fights-take-part-yourself = Para você participar: { $join }
fights-no-fight-open-one = Não há combate aqui. Abra um com { $add } ou { $join }
fights-fight-on-already-goes = Já há um combate aqui. Continue com { $next }, ou digite { $end } para encerrá-lo.
fights-order-is-from-cards = A ordem deste combate vem das cartas. Para puxar outra: { $redraw }
fights-fight-already = { $name } já está no combate.
fights-fight-already-on-change = { $name } já está no combate, com iniciativa { $initiative }. Para mudar: { $set }
fights-will-not-do-name = { $name } não serve: um nome começa com letra e tem até { $LONGEST_NAME } letras, dígitos e espaços.
fights-write-like = Escreva assim: { $add }
fights-no-condition-name-starts = Isso não é uma condição: um nome começa com letra e tem até { $LONGEST_NAME } letras, dígitos e espaços
fights-no-end-only = { $whose }: não há { $name } para encerrar, só { $held }.
fights-no-condition-end = { $whose }: não há condição para encerrar.
fights-those-hit-points-will = Esses pontos de vida não servem: { $problem }.
fights-not-changed-would-show = Nada mudou: daria para ver em { $shown } os pontos de vida ocultos de { $hidden }. Defina um de cada vez.
fights-took-charge = Agora você conduz este combate.
fights-sheet-brought = { $name } mantém seu lugar, agora com a ficha{ $state }
fights-no-conditions = sem condições
fights-edge-level-headed = Focado
fights-edge-improved-level-headed = Focado Aprimorado
fights-edge-quick = Rápido
fights-edge-hesitant = Hesitante
fights-group-shares-card = uma carta
fights-amount-halved = { $working }, pela metade
fights-amount-doubled = { $working }, em dobro
fights-new-top = novo máximo
fights-temporary = { $number } temp
fights-health-unhurt = sem ferimentos
fights-health-unknown = sem PV definidos
fights-after-defences = { $taken } após as defesas
fights-temporary-do-not-add-up = PV temporários não se acumulam
fights-order-highest-once = A maior iniciativa age primeiro, e a rolagem é feita uma só vez.
fights-order-lowest-once = A menor iniciativa age primeiro, e a rolagem é feita uma só vez.
fights-order-highest-each-round = A maior iniciativa age primeiro, e a rolagem é refeita a cada rodada.
fights-order-lowest-each-round = A menor iniciativa age primeiro, e a rolagem é refeita a cada rodada.
fights-took-back-next-turn = Desfiz a última passagem de turno.
fights-took-back-previous-turn = Desfiz a volta ao turno anterior.
fights-took-back-cards = Desfiz a escolha da ordem por cartas.
fights-took-back-end = Desfiz o encerramento do combate.
fights-took-back-order = Desfiz a mudança na ordem.
fights-recharged = recarregou
fights-shared-with-none = Nenhum outro canal compartilha este combate agora.
fights-no-longer-shared = Este canal não compartilha mais aquele combate.
fights-names-and-more = { $names } e mais { $more }
fights-health-down = caiu
fights-health-hurt = com ferimentos
fights-health-number-down = { $hit_points } caiu
fights-health-number = { $hit_points } PV
fights-armor-class = CA { $ac }
fights-hits-to-confirm = { $count } a confirmar
fights-button-next = Próximo
fights-button-join = Entrar
fights-not-whispered = ⚠ Não consegui enviar os números ocultos no seu privado.
fights-earlier-fight = Esse combate já acabou.
fights-no-monster-is-down = Nenhum monstro caiu.
fights-name-is-missing = Falta o nome.
