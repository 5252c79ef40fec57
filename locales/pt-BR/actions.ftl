actions-needs-character-games-sheet = Isso exige um personagem com a ficha de um jogo. Crie um, como em { $new }
actions-say-who-rolls-what = Diga quem rola e depois a rolagem, como Goblin2 d20+4
actions-one-acts-time = Só um combatente pode agir por vez
actions-no-longer-has = { $whose } não tem mais { $action }.
actions-not-fight-yet-first = { $name } ainda não está neste combate. Primeiro digite { $join }
actions-does-not-fit-action = "{ $words }" não se aplica a esta ação. É só uma nota?
actions-does-count-only-note = "{ $words }" conta, ou é só uma nota?
actions-damage-roll-hit = "{ $words }" vai no dano ou na rolagem de ataque?
actions-no-fight-nobody-plays = Você não está em combate aqui, e ninguém joga com { $name } neste canal.
actions-nobody-fight-named = Ninguém neste combate se chama { $name }.
actions-nothing-was-done-hits = Nada foi feito: { $MOST_UNCONFIRMED } acertos em { $name } aguardam um mestre, e esse é o limite.
actions-who-target = Em quem { $whose } usa { $action }?
actions-which-do-mean = Qual { $typed } você quer dizer?
actions-has-no-roll = { $whose } não tem { $typed } para rolar.
actions-has-no-actions-yet = { $whose } ainda não tem ações. Escreva uma, como em { $example }
actions-say-which = Diga qual ação usar: { $list }
actions-has-no-roll-but = { $whose } não tem { $typed } para rolar, mas tem { $list }
actions-condition-take = { $word } é uma condição. Para aplicá-la a você: { $take }
actions-has-no-yet-set = { $name } ainda não tem { $word }. Defina como em { $set }
actions-needs-games-sheet-has = Isso exige a ficha de um jogo, e { $name } não tem uma. Para escolher uma: { $set }
actions-needs-character-make-one = Isso exige um personagem. Crie um, como em { $new }
actions-failure-fails-no-roll = Falha: { $whose } tem a condição { $condition }, então falha em { $name } sem rolar.
actions-whose-results-purpose = { $whose }: { $results } · { $purpose }
actions-takes-no-number-before = { $name } não aceita um número antes.
actions-add-take-from-set = Quer aumentar, diminuir ou definir { $name }?
actions-type-one-sign-number = Digite um sinal e um número, como em { $change }
actions-counts-only-directly-after = { $kind } só conta logo depois de uma perda de { $hit_points_name }. É só uma nota?
actions-numbers-hidden-odds-would = Os números de { $name } estão ocultos, e as chances os revelariam. Chute uma CA: { $odds }
actions-has-no-attack-save = { $name } não tem ataque, salvaguarda nem dano. Para ver as chances dos dados, digite-os.
actions-odds-on-target = { $action } de { $whose } em { $target }: { $chances }
actions-odds = { $action } de { $whose }: { $chances }
actions-if-lands-full = { $action } de { $whose }, se pegar em cheio: { $chances }
actions-hit-critical = { $hit } de acertar ({ $critical } de crítico)
actions-save-fails = { $failed } de a salvaguarda falhar
actions-damage-on-average = { $mean } de dano em média
actions-drop-them = { $drop } de zerar os PV
actions-nobody-plays-character-channel = Ninguém joga com um personagem neste canal ainda. Cada um escolhe o seu com { $play }
actions-over-characters-played-channel = Há mais de { $MOST_MEMBERS } personagens em jogo neste canal, e isso é demais para um grupo.
actions-rolled-party = Rolei para o grupo.
actions-name-all = { $name }: { $all }
actions-party-can-roll-skill = O grupo pode rolar uma perícia, uma salvaguarda ou dados, mas não ações nem movimentos.
actions-name-result = { $name }: { $result }
actions-party-rolls = O grupo rola { $roll }:
actions-name-done-now-health = { $who }: { $done }, { $state ->
    [down] e caiu
    [hurt] agora com ferimentos
   *[numbers] agora com { $health }
}
actions-name-done = { $who }: { $done }
actions-result-done = { $result }: { $done }
actions-result-save-and-health = { $result }. { $saved } { $state ->
    [down] e cai
    [hurt] e fica com ferimentos
   *[numbers] e fica com { $health }
}
actions-result-name-is-health = { $result }. { $state ->
    [down] { $name } cai
    [hurt] { $name } fica com ferimentos
   *[numbers] { $name } fica com { $health }
}
actions-result-name = { $result } ({ $who })
actions-would-give = daria { $all }
actions-counters-left = Restante: { $left }
actions-no-target-nothing-has = Sem alvo, nada mudou. Indique um, como em { $own }
actions-no-target-nothing-spent = Sem alvo, nada é gasto. Para gastar: { $spend }
actions-confirm = Confirmar
actions-reject = Rejeitar
actions-waits-game-masters = Isso aguarda um mestre digitar { $confirm } ou { $reject }
actions-count-after-name = O número de rolagens vem depois do nome.
actions-blind-changes-nothing = Nada mudou, pois isso revelaria o resultado oculto.
actions-not-trusted = Nada foi feito: um botão ou alias de outra pessoa não pode alterar fichas nem combates. Digite o comando à mão.
actions-menu-no-target = Sem alvo
actions-menu-targets = Alvos
actions-party-title = O grupo:
actions-member-fails = falha, pela condição { $condition }
actions-member-lacks-stat = não tem { $stat }
actions-no-dice = { $result } (sem dados)
actions-party-not-saved = ⚠ Nenhuma ficha mudou, pois não consegui salvar.
actions-with-modifiers = { $roll }, com { $modifiers }
actions-damage = { $amount } de dano
actions-damage-after-defences = { $taken } de dano (de { $rolled }, após as defesas)
actions-damage-with-weakness = { $taken } de dano (de { $rolled }, com fraqueza)
actions-damage-in-total = { $total } de dano ({ $rolled })
actions-healed = { $healing } de cura
actions-temporary-hit-points = { $number } PV { $number ->
    [one] temporário
   *[other] temporários
}
actions-attack-critical-hit = Acerto crítico
actions-attack-hit = Acerto
actions-attack-miss = Erro
actions-target-saves-critically = { $name } tem sucesso crítico
actions-target-saves = { $name } resiste
actions-target-fails = { $name } falha
actions-target-fails-critically = { $name } tem falha crítica
actions-no-effect = sem efeito
actions-done = feito
actions-total-to-hit = { $total } no ataque
actions-save-dc = { $stat }, CD { $dc }
actions-total-against-ac = { $total } vs CA { $ac }
actions-no-roll = sem rolagem
actions-no-target = Sem alvo, nada mudou.
actions-lacks-levels = ⚠ Esta ação não diz o que um nível mais alto acrescenta. Inclua isso nela, como em 1d6 per level.
actions-working-is-cut = Parte do cálculo não aparece.
actions-whose-action = { $action } de { $whose }
actions-waits-for-game-master = Isso aguarda um mestre.
actions-move-changed-nothing = { $purpose }: nada mudou.
actions-amount-of-kind = { $amount } { $kind ->
    [acid] de ácido
    [bludgeoning] contundente
    [cold] de frio
    [fire] de fogo
    [force] de energia
    [lightning] elétrico
    [necrotic] necrótico
    [piercing] perfurante
    [poison] de veneno
    [psychic] psíquico
    [radiant] radiante
    [slashing] cortante
    [thunder] trovejante
    [bleed] de sangramento
    [electricity] de eletricidade
    [sonic] sônico
    [mental] mental
    [spirit] espiritual
    [vitality] de vitalidade
    [void] de vazio
    [precision] de precisão
    [superficial] superficial
    [aggravated] agravado
   *[other] { $kind }
}
