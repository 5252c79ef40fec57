pig-name = Pig
pig-calculator-name = { $opponent ->
    [easy] MK Fácil
    [perfect] MK Perfeita
   *[mk] MK
}
pig-board-title = { $opponent ->
    [easy] contra a MK Fácil
    [perfect] contra a MK Perfeita
    [people] contra pessoas
   *[mk] contra a MK
}
pig-record = { $wins } { $wins ->
    [0] vitórias
    [one] vitória
   *[other] vitórias
}, { $losses } { $losses ->
    [0] derrotas
    [one] derrota
   *[other] derrotas
}
pig-button-roll = Rolar
pig-button-hold = Parar
pig-button-roll-to = Rolar até { $USUAL_TARGET } e parar
pig-button-accept = Aceitar
pig-button-decline = Recusar
pig-button-rematch = Revanche
pig-rules-goal = Pig é uma corrida até { $GOAL }. Role um dado quantas vezes tiver coragem, e vá somando.
pig-rules-hold = Pare para guardar os pontos do turno. Se tirar 1, o porco, você os perde e seu turno acaba.
pig-rules-start-by-button = Role contra a calculadora MK, ou desafie alguém com { $vs }.
pig-rules-start-by-typing = Comece com { $roll } contra a calculadora MK, ou com { $vs }.
pig-rules-more = { $start } Mais: { $help }
pig-challenges-pig-place = desafia { $name } no Pig, em vez de { $other }!
pig-challenges-pig = desafia { $name } no Pig!
pig-have-challenge-from = Você tem um desafio de { $player_name }.
pig-answer-within = Responda em até { $minutes } { $minutes ->
    [one] minuto
   *[other] minutos
}.
pig-answer-by-typing = Responda em até { $minutes } { $minutes ->
    [one] minuto
   *[other] minutos
}: { $accept } ou { $decline }
pig-has-yet-answer-challenge = { $rival } ainda não respondeu ao seu desafio. Para retirá-lo: { $quit }
pig-accepts-first-wins-if = aceita! Vence quem chegar a { $GOAL } primeiro. Se alguém ficar { $TIMEOUT_MINUTES } minutos sem jogar, o outro pode vencer com { $claim }
pig-declines-challenge-from = recusa o desafio de { $player_name }.
pig-takes-back-challenge = retira o desafio feito a { $rival }.
pig-wins-made-no-move = vence, pois { $absent } ficou { $TIMEOUT_MINUTES } minutos sem jogar.
pig-calls-game-off-never = cancela a partida, pois { $absent } nem chegou a rolar. Ela não conta.
pig-again-rematch = De novo: { $rematch }
pig-target-number-from-1 = O alvo é um número de 1 a { $GOAL }, como em { $example }
pig-no-hints-in-duel = Não há dicas em partidas entre duas pessoas.
pig-play-calculator = Para jogar contra a calculadora: { $new }
pig-challenge-in-channel = Faça o desafio em um canal em que as duas pessoas estejam.
pig-cannot-challenge-yourself-mk = Você não pode se desafiar. A MK está sempre pronta: { $roll }
pig-you-must-finish = Primeiro você precisa terminar a partida em andamento, ou desistir com { $quit }
pig-they-must-finish = Primeiro { $name } precisa terminar a partida em andamento, ou desistir com { $quit }
pig-that-challenge-is-for = Esse desafio é para { $rival }.
pig-challenge-closed = Esse desafio não está mais aberto.
pig-have-no-such-challenge = Você não tem esse desafio aqui; eles expiram em { $TIMEOUT_MINUTES } minutos. Para fazer um: { $challenge }
pig-have-several-challenges-say = Você tem vários desafios. Diga de quem, como em { $example }
pig-own-turn-nothing-claim = A vez é sua, então não há o que reivindicar: { $roll }
pig-rematch-follows-own-last = A revanche vale para o seu último duelo aqui, por até um dia. Para desafiar alguém: { $challenge }
pig-not-turn-die-if = Não é a sua vez: o dado está com { $player }. Se não houver jogada em { $minutes } { $minutes ->
    [one] minuto
   *[other] minutos
}, você pode vencer com { $claim }
pig-not-turn-die-their = Não é a sua vez: o dado está com { $player }. O prazo acabou, então você pode vencer com { $claim }
pig-nothing-hold-yet-roll = Ainda não há nada para guardar. Role primeiro: { $roll }
pig-turn-has-already-name = Este turno já soma { $sum } pontos. Indique um alvo maior, ou { $hold }
pig-move-impossible = Essa jogada não pode ser feita agora.
pig-play-me-instead = Para jogar contra mim: { $roll }
pig-option-repeated = Informe o oponente e cada opção só uma vez.
pig-race-takes-whole-number = race= aceita um número inteiro de 0 a { $GOAL }.
pig-hold-takes-whole-number = hold= aceita um número inteiro de 0 a { $GOAL }.
pig-option-only-for-mk = Só o oponente mk aceita race= e hold=.
pig-seed-takes-number = A seed é um número de 0 a 0.99999999 com até 8 casas decimais, como 0.5.
pig-new-game-against-first = Nova partida contra { $opponent }. Vence quem chegar a { $GOAL } primeiro.
pig-new-practice-game-against = Novo treino contra { $opponent } ({ $settings }). Vence quem chegar a { $GOAL } primeiro.
pig-at-stake = { $sum } em jogo
pig-pig-burns = { $burnt ->
    [0] O porco! O turno acabou.
   *[other] O porco queima { $burnt }!
}
pig-own-rolled = tirou { $faces } e tem { $stake }.
pig-own-held = guardou { $sum }.
pig-own-rolled-and-held = tirou { $faces } e guardou { $sum }.
pig-own-rolled-pig = tirou { $faces }. { $pig }
pig-own-rolled-and-won = tirou { $faces } e chegou a { $total }!
pig-named-rolled = { $name } tirou { $faces } e tem { $stake }.
pig-named-rolled-and-held = { $name } tirou { $faces } e guardou { $sum }.
pig-named-rolled-pig = { $name } tirou { $faces }. { $pig }
pig-named-rolled-and-won = { $name } tirou { $faces } e chegou a { $total }!
pig-you-have = Você tem { $total }.
pig-have-rolled = Você tirou { $faces } e tem { $stake }.
pig-display = Visor da calculadora: { $readings }
pig-display-explained = Ele mostra o dado, a soma do turno, o total e o número da rolagem. Os zeros finais do total ficam em branco, e o turno da calculadora começa com um sinal de menos.
pig-game-pig-expires-days = Esta partida de Pig expira { $GAME_DAYS } dias após a última jogada.
pig-practice-game-pig-expires = Este treino de Pig expira { $GAME_DAYS } dias após a última jogada.
pig-final-score = Placar final: { $scores }.
pig-score = Placar: { $scores }.
pig-over-to-player = Vez de { $player }.
pig-moves-at-start = { $roll }, ou { $to } para parar em { $USUAL_TARGET }.
pig-moves-in-turn = { $roll }, ou { $hold } para ficar com { $total }.
pig-over-to-player-moves = Vez de { $player }: { $moves }
pig-your-turn-moves = Sua vez: { $moves }
pig-winner = Vitória de { $winner }!
pig-best-play = Jogadas ideais de { $name }: { $best } de { $decisions } { $decisions ->
    [0] decisões
    [one] decisão
   *[other] decisões
}.
pig-costliest-rolling-stake-which = Pior decisão: rolar com { $sum } em jogo e placar de { $own }–{ $other }, o que custou { $is_tiny ->
    [true] menos de 0.1%
   *[false] { $cost }
} da chance de vencer.
pig-costliest-holding-stake-which = Pior decisão: parar com { $sum } em jogo e placar de { $own }–{ $other }, o que custou { $is_tiny ->
    [true] menos de 0.1%
   *[false] { $cost }
} da chance de vencer.
pig-hint = Melhor: { $best }. { $chances }
pig-best-is-roll = rolar
pig-best-is-hold = parar
pig-chances-of-both = Sua chance de vencer é de { $roll } se rolar e de { $hold } se parar, com jogo perfeito dos dois lados.
pig-chance-of-rolling = Sua chance de vencer é de { $roll } se rolar, com jogo perfeito dos dois lados.
pig-hint-makes-practice = Com a dica, esta partida vira treino e não conta.
pig-hint-is-late = Com uma dica a esta altura, a vitória não conta, mas a derrota ainda conta.
pig-gave-up-game = Você desistiu da partida ({ $scores }). { $result }
pig-counts-lost-win = Conta como derrota sua e vitória de { $rival }.
pig-counts-as-lost = Conta como derrota.
pig-does-not-count = Ela não conta.
