clocks-name-rank-face-progress = { $name } ({ $rank }) { $face }{ $progress }
clocks-name-face-progress-it-is = { $name } { $face }{ $progress }: encheu
clocks-name-face-progress = { $name } { $face }{ $progress }
clocks-mark-progress-end = Marque progresso com { $advance } e conclua com { $roll }
clocks-move-it-with-advance = Avance com { $advance }
clocks-removed-make-again = Removi { $name }, que estava em { $progress }. Para recriar: { $again }
clocks-then-give-progress = Depois devolva o progresso: { $marks }
clocks-channel-has-no-clocks = Este canal não tem relógios. Crie um, como em { $new }
clocks-name-comes-first = O nome vem primeiro, como em { $new }
clocks-already-what-does-do = { $name } já está em { $progress }. O que faço com o { $number }?
clocks-new-one = Você quer dizer { $name }, ou um relógio novo?
clocks-clock-only-track-rank = { $name } é um relógio, e só se rola uma trilha de progresso com nível de desafio.
clocks-no-clock-did-mean = Não há relógio { $name }. Você quis dizer { $nearest }?
clocks-no-clock-new-one = Não há relógio { $name }. Um novo precisa de tamanho, como em { $clock }, ou, se for trilha, de nível de desafio, como em { $track }
clocks-name-could-be-all = { $name } pode ser { $all }.
clocks-clocks-name-starts-letter = O nome de um relógio começa com letra e tem até { $LONGEST_NAME } caracteres, sem aspas.
clocks-clock-has-1-segments = Um relógio tem de 1 a { $MOST_SEGMENTS } segmentos, e não dá para preencher mais do que ele tem.
clocks-channel-has-clocks-which = Este canal tem { $MOST_CLOCKS } relógios, e esse é o limite. Apague um com { $remove }
clocks-progress-with-ticks = { $filled }/{ $size } e { $ticks } { $ticks ->
    [one] marca
   *[other] marcas
}
clocks-button-roll = Rolar
clocks-it-was = { $clock } (era { $before })
clocks-title = Relógios
