keys-name = Keys
keys-board-daily = labirinto do dia
keys-board-title = { $difficulty ->
    [easy] fácil
    [hard] difícil
   *[normal] normal
}
keys-record = { $escapes } { $escapes ->
    [0] fugas
    [one] fuga
   *[other] fugas
} em { $games } { $games ->
    [0] partidas
    [one] partida
   *[other] partidas
}
keys-record-with-steps = { $steps } passos, { $escapes } { $escapes ->
    [one] fuga
   *[other] fugas
} em { $games } { $games ->
    [one] partida
   *[other] partidas
}
keys-picture-escaped = Um labirinto. A partida acabou: você escapou em { $steps } { $steps ->
    [one] passo
   *[other] passos
}.
keys-picture-caught = Um labirinto. A partida acabou: o fantasma pegou você depois de { $steps } { $steps ->
    [0] passos
    [one] passo
   *[other] passos
}, com { $keys } { $keys ->
    [0] chaves
    [one] chave
   *[other] chaves
}.
keys-picture-ways = Um labirinto. Caminho livre: { $ways }.
keys-open-way = { $tiles } { $tiles ->
    [one] casa
   *[other] casas
} { $way ->
    [up] para cima
    [down] para baixo
    [left] para a esquerda
   *[right] para a direita
}
keys-place-straight = { $tiles } { $way ->
    [up] acima
    [down] abaixo
    [left] à esquerda
   *[right] à direita
}
keys-place-diagonal = { $across } e { $down }
keys-place-of-ghost = O fantasma está { $place } de você, e enxerga { $sight } { $sight ->
    [0] casas
    [one] casa
   *[other] casas
} { $facing ->
    [up] para cima
    [down] para baixo
    [left] para a esquerda
   *[right] para a direita
}.
keys-places-of-keys = Chaves: { $places }.
keys-place-of-door = A porta: { $place }.
keys-signs = { $you } você, { $key } chave, { $door } porta, { $ghost } fantasma, { $sight } visão dele
keys-legend = Legenda: { $legend }
keys-goal = Leve as { $KEYS } chaves à porta sem o fantasma ver.
keys-how-to-press = As setas dão um passo, as setas duplas correm até o próximo cruzamento, e ⏸️ espera.
keys-how-to-step = Ande: { $one } (ou d, l, r, wait).
keys-how-to-walk = Ande: { $one } (ou d, l, r, wait), { $many }.
keys-how-to-run = Ande: { $one } (ou d, l, r, wait), { $many }, ou { $run } até o próximo cruzamento.
keys-title = Labirinto { $difficulty ->
    [easy] fácil
    [hard] difícil
   *[normal] normal
}.
keys-title-practice = Labirinto de treino { $seed }, { $difficulty ->
    [easy] fácil
    [hard] difícil
   *[normal] normal
}.
keys-title-daily = Labirinto do dia, chance única.
keys-title-daily-again = Labirinto do dia, como treino.
keys-status = Chaves { $keys_held }/{ $KEYS }, passos { $steps }.
keys-you-escaped = Você escapou!
keys-you-are-caught = O fantasma pegou você!
keys-to-share-text = Para compartilhar: { $text }
keys-shared-escape = Keys { $date } { $icons }🚪 saí em { $steps } { $steps ->
    [one] passo
   *[other] passos
}
keys-shared-capture = Keys { $date } { $icons }👻 após { $steps } { $steps ->
    [0] passos
    [one] passo
   *[other] passos
}
keys-shared-practice = { $result } (treino)
keys-gave-up-ranked = Você desistiu do labirinto; conta como derrota.
keys-gave-up-daily = Você desistiu do labirinto; era a sua tentativa do dia.
keys-gave-up-practice = Você desistiu do labirinto; ele não conta.
keys-wall-cost-no-turn = Há uma parede { $way ->
    [up] acima de você
    [down] abaixo de você
    [left] à sua esquerda
   *[right] à sua direita
}; isso não gastou o turno.
keys-stopped-after-wall = Parou após { $steps } { $steps ->
    [0] passos
    [one] passo
   *[other] passos
}: há uma parede { $way ->
    [up] acima de você
    [down] abaixo de você
    [left] à sua esquerda
   *[right] à sua direita
}.
keys-stopped-after-ghost-near = Parou após { $steps } { $steps ->
    [0] passos
    [one] passo
   *[other] passos
}: o fantasma está perto!
keys-found-key = Você achou uma chave!
keys-found-last-key = Você achou a última chave! Agora, para a porta.
keys-ran-junction = Correu { $steps } { $steps ->
    [one] passo
   *[other] passos
} até um cruzamento.
keys-waited = Esperou { $turns } { $turns ->
    [one] turno
   *[other] turnos
}.
keys-took-steps = Deu { $steps } { $steps ->
    [0] passos
    [one] passo
   *[other] passos
}.
keys-door-locked-missing = A porta está trancada: { $missing ->
    [one] falta { $missing } chave
   *[other] faltam { $missing } chaves
}.
keys-ghost-is-near = O fantasma está perto!
keys-walked-into-ghost = Você deu de cara com o fantasma e virou comida.
keys-ghost-walked-into-you = O fantasma esbarrou em você, e você virou comida.
keys-ghost-was-looking-stepped = O fantasma olhava { $facing ->
    [up] para cima
    [down] para baixo
    [left] para a esquerda
   *[right] para a direita
}, e você entrou na visão dele, a { $tiles } { $tiles ->
    [one] casa
   *[other] casas
} de distância. Ele deu o alarme.
keys-ghost-came-looking-saw = O fantasma veio olhando { $facing ->
    [up] para cima
    [down] para baixo
    [left] para a esquerda
   *[right] para a direita
} e viu você a { $tiles } { $tiles ->
    [one] casa
   *[other] casas
} de distância. Ele deu o alarme.
keys-option-repeated = Informe a dificuldade e a seed só uma vez cada.
keys-seed-takes-number = A seed é um número inteiro, como em seed=7.
keys-nothing-moved-more = { $cause } Nada se moveu. Mais: { $help }
keys-name-a-step = Indique um passo: u (cima), d (baixo), l (esquerda), r (direita) ou wait (esperar).
keys-not-step-use-u = "{ $word }" não é um passo: use u (cima), d (baixo), l (esquerda), r (direita) ou wait, como em rrdd ou r4 u2.
keys-run-has-most-steps = Uma sequência tem no máximo { $MAX_RUN } passos.
keys-maze-is-over = A partida acabou.
keys-direction-u-d-l = As direções são u (cima), d (baixo), l (esquerda) e r (direita)
