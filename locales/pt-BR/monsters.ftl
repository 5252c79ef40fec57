monsters-file-only-name-may = Com um arquivo, só cabe um nome depois do comando
monsters-no-change-undo = Não há alteração para desfazer.
monsters-by-hand-names = Não consigo resolver por você: { $names }
monsters-saved-their-traits-actions = Salvei { $monsters } { $monsters ->
    [one] monstro
   *[other] monstros
}, com { $actions } { $actions ->
    [0] ações
    [one] ação
   *[other] ações
}. Características, ações e defesas para resolver à mão: { $by_hand }.
monsters-took-place-one-same = { $replaced } { $replaced ->
    [0] substituíram outros
    [one] substituiu outro
   *[other] substituíram outros
} de mesmo nome.
monsters-fight-check-go-back = Para lutar: { $add } · Para conferir: { $show } · Para desfazer: { $undo }
monsters-replaced-name-parts = Substituí { $name }: { $parts }
monsters-saved-name-parts = Salvei { $name }: { $parts }
monsters-name-numbers = { $name }: { $numbers }
monsters-no-monsters-yet-paste = Ainda não há monstros. Cole um bloco de estatísticas depois de { $add }
monsters-no-monsters-name-has = Nenhum monstro tem { $words } no nome.
monsters-removed-get-back = Removi { $name }. Para recuperar: { $undo }
monsters-undone-gone-undo-again = Desfeito: { $name } não existe mais. Desfaça de novo para refazer.
monsters-undone-was-undo-again = Desfeito: { $name } voltou ao que era. Desfaça de novo para refazer.
monsters-undone-monsters-they-were = Desfeito: { $count } monstros voltaram ao que eram. Desfaça de novo para refazer.
monsters-only-game-master-manager = Só um mestre ou um admin pode ver e alterar os monstros aqui.
monsters-attach-paste-stat-block = Anexe ou cole um bloco de estatísticas, ou indique um dos seus personagens
monsters-where-no-file-can = Onde não dá para enviar arquivos, quem me hospeda pode executar { $by_host }
monsters-no-monster-see = Não há monstro { $name }. Veja { $list }
monsters-no-monster-did-mean = Não há monstro { $name }. Você quis dizer { $alike }?
monsters-my-hosts-every-community = { $name } é de quem me hospeda, e vale para todas as comunidades. Se você adicionar um com esse nome, o seu tem prioridade.
monsters-hit-points = PV { $number }
monsters-armor-class = CA { $number }
monsters-recharge = { $counter } (recarga { $lowest })
monsters-title = Monstros
