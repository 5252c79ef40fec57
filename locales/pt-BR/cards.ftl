cards-only-all-may-follow = Depois disso só pode vir a palavra "all", que embaralha também as cartas das mãos de todos
cards-number-cards-from-1 = O número de cartas vai de 1 a { $MOST_AT_ONCE }
cards-one-deal-goes-most = Dou cartas a no máximo { $MOST_PEOPLE } pessoas por vez
cards-everyone-gets-same-number = Todos recebem o mesmo número de cartas
cards-name-card = Indique uma carta
cards-button-draw = Puxar
cards-button-hand = Minha mão
cards-menu-play = Jogar aberta
cards-menu-discard = Descartar fechada
cards-some-of-all = { $left } de { $size } { $size ->
    [one] carta
   *[other] cartas
}
cards-status-empty = O baralho está vazio: { $left } ({ $name }), e { $discards } { $discards ->
    [0] puxadas ou descartadas
    [one] puxada ou descartada
   *[other] puxadas ou descartadas
}.
cards-status = { $left } no baralho ({ $name }), e { $discards } { $discards ->
    [0] puxadas ou descartadas
    [one] puxada ou descartada
   *[other] puxadas ou descartadas
}.
cards-in-hands = Nas mãos: { $hands }
cards-last-face-up = Reveladas por último: { $face_up }
cards-new-deck-shuffled-place = Embaralhei um baralho novo de { $size } { $size ->
    [one] carta
   *[other] cartas
} ({ $name }), no lugar do antigo.
cards-new-deck-shuffled = Embaralhei um baralho novo de { $size } { $size ->
    [one] carta
   *[other] cartas
} ({ $name }).
cards-started-try-draw-or-deal = { $started } Experimente { $draw } ou { $deal }
cards-left = { $count ->
    [0] O baralho acabou.
    [one] Resta { $count } carta.
   *[other] Restam { $count } cartas.
}
cards-draws-named = puxa { $cards }. { $left }
cards-draws-counted = puxa { $count } { $count ->
    [one] carta
   *[other] cartas
}. { $left }
cards-dealt-to-one = deu { $count } { $count ->
    [one] carta
   *[other] cartas
} para { $name }. { $left }
cards-dealt-to-several = deu { $count } { $count ->
    [one] carta
   *[other] cartas
} por pessoa para { $names }. { $left }
cards-plays-named = joga { $cards }. { $held } na mão.
cards-plays-counted = joga { $count } { $count ->
    [one] carta
   *[other] cartas
}. { $held } na mão.
cards-discards-face-down-hand = descarta { $count } { $count ->
    [one] carta
   *[other] cartas
} sem mostrar. { $held } na mão.
cards-gives-hand = passa { $count } { $count ->
    [one] carta
   *[other] cartas
} para { $name }. { $held } na mão.
cards-brackets-not-rolled = ⚠ Não consegui rolar os dados entre colchetes destas cartas.
cards-you-hold = Você tem { $count } { $count ->
    [0] cartas
    [one] carta
   *[other] cartas
} na mão.
cards-your-hand-heading = Sua mão em { $channel }:{" "}
cards-your-hand = Sua mão em { $channel }: { $cards }
cards-could-not-send-private = ⚠ Não consegui enviar mensagem privada para { $names }. Para ver as cartas: { $hand }
cards-shuffled-deck-has = Embaralhei: o baralho tem { $left } { $left ->
    [0] cartas
    [one] carta
   *[other] cartas
}.
cards-shuffled-deck-has-hands = Embaralhei: o baralho tem { $left } { $left ->
    [0] cartas
    [one] carta
   *[other] cartas
}. As mãos ficam com { $held }; para recolher também: { $all }
cards-deck-put-away = Guardei o baralho.
cards-no-deck-start-one = Não há baralho aqui. Abra um com { $new }
cards-no-table-deck-one = Não há tabela { $name }. Um baralho pode ser { $kinds }, ou uma das tabelas de { $list }
cards-others-hold-cards-whoever = Outros têm cartas na mão, então isso cabe a quem abriu o baralho, a um mestre ou a um admin.
cards-deck-has-most-cards = Um baralho tem no máximo { $cards } cartas e { $size } kB de texto.
cards-deck-empty = O baralho está vazio.
cards-takes-cards-deck-has = Isso exige { $wanted } { $wanted ->
    [one] carta
   *[other] cartas
}, e o baralho só tem { $left }.
cards-take-fewer = Pegue menos.
cards-take-hands-back = Para recolher as mãos: { $all }
cards-put-discards-back = Para devolver os descartes: { $shuffle }
cards-hold-no-cards-take = Você não tem cartas na mão. Para pegar algumas: { $deal }
cards-cause-see-hand = { $cause } Veja { $hand }
cards-hold-no = Você não tem { $name } na mão.
cards-no-longer-held = Você não tem mais essa carta.
cards-could-several-cards-type = { $name } pode ser mais de uma carta; digite mais do nome.
cards-add-suit-type-card = Inclua o naipe, como em { $number }s, ou digite #{ $number } para a carta nessa posição da sua mão.
