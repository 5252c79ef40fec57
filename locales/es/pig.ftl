pig-name = Pig
pig-calculator-name = { $opponent ->
    [easy] MK fácil
    [perfect] MK perfecta
   *[mk] MK
}
pig-board-title = { $opponent ->
    [easy] contra MK fácil
    [perfect] contra MK perfecta
    [people] contra personas
   *[mk] contra MK
}
pig-record = { $wins } { $wins ->
    [one] victoria
   *[other] victorias
}, { $losses } { $losses ->
    [one] derrota
   *[other] derrotas
}
pig-button-roll = Tirar
pig-button-hold = Plantarse
pig-button-roll-to = Hasta { $USUAL_TARGET } y plantarse
pig-button-accept = Aceptar
pig-button-decline = Rechazar
pig-button-rematch = Revancha
pig-rules-goal = Pig es una carrera hasta { $GOAL }. Tira un dado tantas veces como te atrevas y ve sumando.
pig-rules-hold = Plántate para anotar los puntos del turno. Si sacas un 1, el cerdo, los pierdes y tu turno termina.
pig-rules-start-by-button = Tira contra la calculadora MK, o reta a alguien con { $vs }.
pig-rules-start-by-typing = Empieza con { $roll } contra la calculadora MK, o con { $vs }.
pig-rules-more = { $start } Más: { $help }
pig-challenges-pig-place = reta a { $name } a jugar a Pig, en vez de a { $other }.
pig-challenges-pig = reta a { $name } a jugar a Pig.
pig-have-challenge-from = Tienes un reto de { $player_name }.
pig-answer-within = Tienes { $minutes } { $minutes ->
    [one] minuto
   *[other] minutos
} para responder.
pig-answer-by-typing = Tienes { $minutes } { $minutes ->
    [one] minuto
   *[other] minutos
} para responder: { $accept } o { $decline }
pig-has-yet-answer-challenge = { $rival } aún no responde a tu reto. Para retirarlo: { $quit }
pig-accepts-first-wins-if = acepta el reto. Gana quien llegue antes a { $GOAL }. Si alguien pasa { $TIMEOUT_MINUTES } minutos sin jugar, su rival puede usar { $claim }
pig-declines-challenge-from = rechaza el reto de { $player_name }.
pig-takes-back-challenge = retira su reto a { $rival }.
pig-wins-made-no-move = gana, porque { $absent } pasó { $TIMEOUT_MINUTES } minutos sin jugar.
pig-calls-game-off-never = cancela la partida, porque { $absent } no llegó a tirar. No cuenta.
pig-again-rematch = Revancha: { $rematch }
pig-target-number-from-1 = El objetivo es un número de 1 a { $GOAL }, como en { $example }
pig-no-hints-in-duel = No hay pistas en una partida entre dos personas.
pig-play-calculator = Para jugar contra la calculadora: { $new }
pig-challenge-in-channel = Lanza el reto en un canal donde también esté tu rival.
pig-cannot-challenge-yourself-mk = No puedes ser tu propio rival. MK siempre está disponible: { $roll }
pig-you-must-finish = Primero debes terminar la partida en curso, o abandonarla con { $quit }
pig-they-must-finish = Primero { $name } debe terminar la partida en curso, o abandonarla con { $quit }
pig-that-challenge-is-for = Ese reto es para { $rival }.
pig-challenge-closed = Ese reto ya no está en pie.
pig-have-no-such-challenge = No tienes ese reto aquí; caducan a los { $TIMEOUT_MINUTES } minutos. Para lanzar uno: { $challenge }
pig-have-several-challenges-say = Tienes varios retos. Indica de quién, como en { $example }
pig-own-turn-nothing-claim = Te toca a ti, así que no hay nada que reclamar: { $roll }
pig-rematch-follows-own-last = Solo puedes pedir la revancha de tu último duelo aquí, y en el plazo de un día. Para retar a alguien: { $challenge }
pig-not-turn-die-if = No te toca: el dado lo tiene { $player }. Si no juega en { $minutes } { $minutes ->
    [one] minuto
   *[other] minutos
}, puedes usar { $claim }
pig-not-turn-die-their = No te toca: el dado lo tiene { $player }. Se le acabó el tiempo, así que puedes usar { $claim }
pig-nothing-hold-yet-roll = Aún no tienes con qué plantarte. Tira primero: { $roll }
pig-turn-has-already-name = Este turno ya suma { $sum } puntos. Indica un objetivo más alto, o usa { $hold }
pig-move-impossible = Esa jugada no se puede hacer ahora.
pig-play-me-instead = Para jugar contra mí: { $roll }
pig-option-repeated = Indica el rival y cada opción una sola vez.
pig-race-takes-whole-number = race= admite un número entero de 0 a { $GOAL }.
pig-hold-takes-whole-number = hold= admite un número entero de 0 a { $GOAL }.
pig-option-only-for-mk = Solo el rival mk admite race= y hold=.
pig-seed-takes-number = La semilla es un número de 0 a 0.99999999 con 8 decimales como máximo, por ejemplo 0.5.
pig-new-game-against-first = Nueva partida contra { $opponent }. Gana quien llegue antes a { $GOAL }.
pig-new-practice-game-against = Nueva partida de práctica contra { $opponent } ({ $settings }). Gana quien llegue antes a { $GOAL }.
pig-at-stake = { $sum } en juego
pig-pig-burns = { $burnt ->
    [0] ¡El cerdo! Se acabó el turno.
   *[other] ¡El cerdo se come { $burnt }!
}
pig-own-rolled = sacó { $faces } y tiene { $stake }.
pig-own-held = se plantó con { $sum }.
pig-own-rolled-and-held = sacó { $faces } y se plantó con { $sum }.
pig-own-rolled-pig = sacó { $faces }. { $pig }
pig-own-rolled-and-won = sacó { $faces } y ¡llegó a { $total }!
pig-named-rolled = { $name } sacó { $faces } y tiene { $stake }.
pig-named-rolled-and-held = { $name } sacó { $faces } y se plantó con { $sum }.
pig-named-rolled-pig = { $name } sacó { $faces }. { $pig }
pig-named-rolled-and-won = ¡{ $name } sacó { $faces } y llegó a { $total }!
pig-you-have = Llevas { $total }.
pig-have-rolled = Sacaste { $faces } y tienes { $stake }.
pig-display = Pantalla de la calculadora: { $readings }
pig-display-explained = Muestra el dado, la suma del turno, el total y el número de tirada. Los ceros finales del total quedan en blanco, y el turno de la calculadora empieza con un menos.
pig-game-pig-expires-days = Esta partida de Pig caduca { $GAME_DAYS } días después de la última jugada.
pig-practice-game-pig-expires = Esta partida de práctica de Pig caduca { $GAME_DAYS } días después de la última jugada.
pig-final-score = Marcador final: { $scores }.
pig-score = Marcador: { $scores }.
pig-over-to-player = Le toca a { $player }.
pig-moves-at-start = { $roll }, o { $to } para plantarte en { $USUAL_TARGET }.
pig-moves-in-turn = { $roll }, o { $hold } para quedarte con { $total }.
pig-over-to-player-moves = Le toca a { $player }: { $moves }
pig-your-turn-moves = Te toca: { $moves }
pig-winner = ¡Gana { $winner }!
pig-best-play = Jugadas óptimas de { $name }: { $best } de { $decisions } { $decisions ->
    [one] decisión
   *[other] decisiones
}.
pig-costliest-rolling-stake-which = La peor: tirar con { $sum } en juego yendo { $own }–{ $other }, que costó { $is_tiny ->
    [true] menos del 0.1%
   *[false] un { $cost }
} de probabilidad de ganar.
pig-costliest-holding-stake-which = La peor: plantarse con { $sum } en juego yendo { $own }–{ $other }, que costó { $is_tiny ->
    [true] menos del 0.1%
   *[false] un { $cost }
} de probabilidad de ganar.
pig-hint = Lo mejor: { $best }. { $chances }
pig-best-is-roll = tirar
pig-best-is-hold = plantarse
pig-chances-of-both = Tu probabilidad de ganar es del { $roll } si tiras y del { $hold } si te plantas, con juego perfecto de ambas partes.
pig-chance-of-rolling = Tu probabilidad de ganar es del { $roll } si tiras, con juego perfecto de ambas partes.
pig-hint-makes-practice = Con una pista, esta partida es de práctica y no cuenta.
pig-hint-is-late = Con una pista a estas alturas, la victoria no contará, pero la derrota sí.
pig-gave-up-game = Abandonaste tu partida ({ $scores }). { $result }
pig-counts-lost-win = Cuenta como derrota, y como victoria para { $rival }.
pig-counts-as-lost = Cuenta como derrota.
pig-does-not-count = No cuenta.
