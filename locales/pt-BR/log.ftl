log-could-not-make-secret = Não consegui gerar um segredo. Avise quem me hospeda, por favor.
log-no-log-open-one = Não há log aqui. Abra um com { $start }
log-last-log-has-ended = O último log daqui foi encerrado. Baixe-o de novo com { $file }, ou abra outro com { $start }
log-log-open-already-end = Já há um log aberto aqui, com { $rolls } { $rolls ->
    [0] rolagens
    [one] rolagem
   *[other] rolagens
}. Encerre-o com { $end }
log-log-full-end = O log está cheio. Encerre-o com { $end }
log-log-still-open-gives = O log ainda está aberto. Para encerrá-lo e receber o arquivo: { $end }
log-log-has-ended-get = O log foi encerrado. Baixe-o com { $file }
log-log-open-from-now = O log está aberto. A partir de agora, cada rolagem pública aqui mostra seu número.
log-is-open = O log está aberto, com { $rolls } { $rolls ->
    [0] rolagens
    [one] rolagem
   *[other] rolagens
}.
log-commitment-sha-256-secret = Compromisso (o SHA-256 do segredo): { $hash }
log-anyone-can-stir-dice = Qualquer pessoa pode acrescentar aleatoriedade com { $mix }. Para encerrar o log, revelar o segredo e conferir os dados: { $end }
log-mixed-from-roll-on = Misturei, a partir da rolagem #{ $next_roll }: { $words }
log-days-my-host-can = Por { $ENDED_LOG_DAYS } dias, quem me hospeda pode obter o arquivo com { $export }
log-has-ended = O log foi encerrado, com { $rolls } { $rolls ->
    [0] rolagens
    [one] rolagem
   *[other] rolagens
}.
log-secret = Segredo: { $secret }
log-hash-whole-log = Hash do log inteiro: { $hash }
log-check-dice = Para conferir os dados: { $verify }
log-lucky-names = Com sorte: { $names }.
log-luckiest-names = Mais sorte: { $names }.
log-unlucky-names = Com azar: { $names }.
log-unluckiest-names = Mais azar: { $names }.
log-luck-leaves-out = ⚠ Contas demais: o cálculo da sorte deixa de fora { $luck } { $luck ->
    [0] rolagens
    [one] rolagem
   *[other] rolagens
}.
log-luck-and-naturals-leave-out = ⚠ Contas demais: o cálculo da sorte deixa de fora { $luck } { $luck ->
    [0] rolagens
    [one] rolagem
   *[other] rolagens
}, e a contagem de 20 e 1 naturais, { $naturals }.
log-average-luck = Uma sorte de 50% é a média.
log-counts = { $rolls } { $rolls ->
    [0] rolagens
    [one] rolagem
   *[other] rolagens
}, { $twenties }× 20 natural, { $ones }× 1 natural
log-luck = sorte { $luck }%
log-more-players = • e mais { $count }
log-length-of-words = WORDS precisa ter de 1 a { $most } caracteres
log-who-can-end = Só quem abriu este log, um mestre ou um admin pode encerrá-lo.
log-count-of-rolls = { $count } { $count ->
    [0] rolagens
    [one] rolagem
   *[other] rolagens
}
