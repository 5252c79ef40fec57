rolls-alias-can-only-roll = Um alias só pode rolar, fazer jogadas e mostrar coisas. Isto precisa ser digitado à mão: { $command }
rolls-alias-cannot-run-alias = Um alias não pode executar outro, e isto é um alias: { $name }
rolls-last-roll-was-not = Sua última rolagem aqui não foi salva, então não posso continuar a partir dela.
rolls-sheet-was-change = A ficha continua como estava. Para alterá-la: { $command }
rolls-alias-takes-no-count = Não dá para repetir um alias com uma quantidade. Digite { $alias } em uma linha separada para cada vez.
rolls-last-roll-shows = Sua última rolagem mostra { $dice }.
rolls-name-those-roll-again = Indique quais rerrolar, como em { $one }, ou { $all }
rolls-name-each-die-face = Indique cada dado pela face, como em 1 1, ou digite { $count } and { $faces }.
rolls-no-die-shows-choose = Nenhum dado mostra { $face }; escolha entre { $all }.
rolls-no-other-die-shows = Nenhum outro dado mostra { $face }; escolha entre { $all }.
rolls-no-die-of-pool-shows = Nenhum dado do tipo { $pool } mostra { $face }; escolha entre { $all }.
rolls-no-other-die-of-pool-shows = Nenhum outro dado do tipo { $pool } mostra { $face }; escolha entre { $all }.
rolls-last-roll-too-large = Sua última rolagem é grande demais para rerrolar em parte: o limite é de { $MOST_DRAWS } faces e { $MOST_BYTES } bytes.
rolls-show-roll-everyone = Ou mostre esta rolagem a todos: { $reveal }
rolls-made-secret-roll = fez uma rolagem secreta.
rolls-rerolled-secret-roll = refez uma rolagem secreta.
rolls-could-not-send-roll = Não consegui enviar essa rolagem para { $missed }, então ela não conta.
rolls-made-blind-roll-which = fez uma rolagem às cegas, enviada só para { $names }.
rolls-could-not-send = Não consegui enviá-la para { $missed }.
rolls-get-my-private-messages = Para receber minhas mensagens privadas, { $names } { $count ->
    [one] precisa
   *[other] precisam
} entrar em um servidor em que eu esteja.
rolls-last-roll-was-secret = Sua última rolagem aqui foi secreta, e não a tenho mais.
rolls-nothing-was-rolled = Nada foi rolado.
rolls-not-rolled-cannot-reach = Não rolei: não consigo contatar { $name }.
rolls-not-rolled-no-longer = Não rolei: não sei mais quem viu essa rolagem.
rolls-own-macro = (macro pessoal: { $command })
rolls-again-button = Rolar de novo
rolls-not-saved = ⚠ Esta rolagem não foi salva, então não pode ser forçada nem rerrolada.
rolls-not-saved-in-time = ⚠ Esta rolagem não foi salva a tempo, então não pode ser forçada nem rerrolada.
rolls-cut-not-saved = Ela não foi salva.
rolls-needs-mending = { $name } precisa de correção. { $question }
rolls-secret-not-sent-to-stranger = Rolei em segredo, mas não consegui enviar mensagem privada para você. Entre em um servidor em que eu esteja e role de novo.
rolls-secret-not-sent = Rolei em segredo, mas não consegui enviar mensagem privada para você. Permita essas mensagens e role de novo.
rolls-made-secret-roll-seen = fez uma rolagem secreta, que { $names } também { $count ->
    [one] viu
   *[other] viram
}.
rolls-rerolled-secret-roll-seen = refez uma rolagem secreta, que { $names } também { $count ->
    [one] viu
   *[other] viram
}.
rolls-they-must-allow-messages = { $count ->
    [one] Essa pessoa precisa
   *[other] Essas pessoas precisam
} permitir minhas mensagens privadas.
rolls-then-roll-again = { $advice } Depois role de novo.
rolls-blind-in-private = { $name }, às cegas no privado:
rolls-blind-in-channel = { $name }, às cegas em { $channel }:
rolls-secret-in-private = { $name }, em segredo no privado:
rolls-secret-in-channel = { $name }, em segredo em { $channel }:
rolls-is-this-secret = Esta rolagem é secreta?
rolls-no-dice-to-reroll = Sua última rolagem não tem dados para rerrolar.
rolls-menu-prompt = Dados para rerrolar
rolls-menu-die = dado { $number }
rolls-menu-dropped-die = dado { $number }, descartado
rolls-sheet-keeps-cost = ⚠ A ficha mantém o custo da primeira rolagem. Ajuste à mão.
rolls-more-characters = mais { $count } { $count ->
    [one] caractere
   *[other] caracteres
}
rolls-die-of-many-faces = { $value } [{ $faces } faces]
rolls-rerolled = rerrolou { $dice }
rolls-pushed = forçou { $dice }
rolls-pushed-by-name = { $name }: rerrolou { $dice }
rolls-later-reroll = { $action } (rerrolagem { $number })
rolls-it-was = ↻ { $action }; era { $earlier }
rolls-own-macro-mark = (macro pessoal)
rolls-cut-characters-count = os { $count } caracteres cortados do comando também contam
rolls-sum = soma { $sum }
rolls-read-as = (li como { $notation })
rolls-cut-not-all-shown = Nem tudo o que decidiu esta rolagem aparece.
rolls-cut-rerolled = Ela foi rerrolada.
rolls-cut-own-macro = Uma macro pessoal a alterou.
