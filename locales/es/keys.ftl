keys-name = Keys
keys-board-daily = laberinto del día
keys-board-title = { $difficulty ->
    [easy] fácil
    [hard] difícil
   *[normal] normal
}
keys-record = { $escapes } { $escapes ->
    [one] fuga
   *[other] fugas
} en { $games } { $games ->
    [one] partida
   *[other] partidas
}
keys-record-with-steps = { $steps } pasos, { $escapes } { $escapes ->
    [one] fuga
   *[other] fugas
} en { $games } { $games ->
    [one] partida
   *[other] partidas
}
keys-picture-escaped = Un laberinto. La partida terminó: escapaste en { $steps } { $steps ->
    [one] paso
   *[other] pasos
}.
keys-picture-caught = Un laberinto. La partida terminó: el fantasma te atrapó tras { $steps } { $steps ->
    [one] paso
   *[other] pasos
}, con { $keys } { $keys ->
    [one] llave
   *[other] llaves
}.
keys-picture-ways = Un laberinto. Hay camino libre: { $ways }.
keys-open-way = { $tiles } { $tiles ->
    [one] casilla
   *[other] casillas
} { $way ->
    [up] hacia arriba
    [down] hacia abajo
    [left] a la izquierda
   *[right] a la derecha
}
keys-place-straight = { $tiles } { $way ->
    [up] hacia arriba
    [down] hacia abajo
    [left] a la izquierda
   *[right] a la derecha
}
keys-place-diagonal = { $across } y { $down }
keys-place-of-ghost = Desde ti, el fantasma está { $place }, y ve { $sight } { $sight ->
    [one] casilla
   *[other] casillas
} { $facing ->
    [up] hacia arriba
    [down] hacia abajo
    [left] a la izquierda
   *[right] a la derecha
}.
keys-places-of-keys = Llaves: { $places }.
keys-place-of-door = La puerta: { $place }.
keys-signs = { $you } tú, { $key } llave, { $door } puerta, { $ghost } fantasma, { $sight } su vista
keys-legend = Leyenda: { $legend }
keys-goal = Lleva las { $KEYS } llaves a la puerta sin que te vea el fantasma.
keys-how-to-press = Las flechas dan un paso, las dobles corren hasta el próximo cruce y ⏸️ espera.
keys-how-to-step = Muévete: { $one } (o d, l, r, wait).
keys-how-to-walk = Anda: { $one } (o d, l, r, wait), { $many }.
keys-how-to-run = Muévete: { $one } (arriba; d abajo, l izquierda, r derecha, wait espera), { $many }, o { $run } hasta el próximo cruce.
keys-title = Laberinto { $difficulty ->
    [easy] fácil
    [hard] difícil
   *[normal] normal
}.
keys-title-practice = Laberinto de práctica { $seed }, { $difficulty ->
    [easy] fácil
    [hard] difícil
   *[normal] normal
}.
keys-title-daily = Laberinto del día, único intento.
keys-title-daily-again = Laberinto del día, de práctica.
keys-status = Llaves { $keys_held }/{ $KEYS }, pasos { $steps }.
keys-you-escaped = ¡Escapaste!
keys-you-are-caught = ¡Te atrapó!
keys-to-share-text = Para compartir: { $text }
keys-shared-escape = Keys { $date } { $icons }🚪 fuera en { $steps } { $steps ->
    [one] paso
   *[other] pasos
}
keys-shared-capture = Keys { $date } { $icons }👻 tras { $steps } { $steps ->
    [one] paso
   *[other] pasos
}
keys-shared-practice = { $result } (práctica)
keys-gave-up-ranked = Abandonaste tu laberinto; cuenta como derrota.
keys-gave-up-daily = Abandonaste tu laberinto; era tu intento del día.
keys-gave-up-practice = Abandonaste tu laberinto; no cuenta.
keys-wall-cost-no-turn = Hay un muro { $way ->
    [up] arriba
    [down] abajo
    [left] a tu izquierda
   *[right] a tu derecha
}; no pierdes el turno.
keys-stopped-after-wall = Paraste tras { $steps } { $steps ->
    [one] paso
   *[other] pasos
}: hay un muro { $way ->
    [up] arriba
    [down] abajo
    [left] a tu izquierda
   *[right] a tu derecha
}.
keys-stopped-after-ghost-near = Paraste tras { $steps } { $steps ->
    [one] paso
   *[other] pasos
}: ¡el fantasma está cerca!
keys-found-key = ¡Encontraste una llave!
keys-found-last-key = ¡Encontraste la última llave! Ahora, a la puerta.
keys-ran-junction = Corriste { $steps } { $steps ->
    [one] paso
   *[other] pasos
} hasta un cruce.
keys-waited = Esperaste { $turns } { $turns ->
    [one] turno
   *[other] turnos
}.
keys-took-steps = Diste { $steps } { $steps ->
    [one] paso
   *[other] pasos
}.
keys-door-locked-missing = La puerta está cerrada: { $missing ->
    [one] falta { $missing } llave
   *[other] faltan { $missing } llaves
}.
keys-ghost-is-near = ¡El fantasma está cerca!
keys-walked-into-ghost = Chocaste con el fantasma, y te comió.
keys-ghost-walked-into-you = El fantasma chocó contigo y te comió.
keys-ghost-was-looking-stepped = El fantasma miraba { $facing ->
    [up] hacia arriba
    [down] hacia abajo
    [left] a la izquierda
   *[right] a la derecha
}, y te pusiste a su vista a { $tiles } { $tiles ->
    [one] casilla
   *[other] casillas
}. Dio la alarma.
keys-ghost-came-looking-saw = El fantasma llegó mirando { $facing ->
    [up] hacia arriba
    [down] hacia abajo
    [left] a la izquierda
   *[right] a la derecha
} y te vio a { $tiles } { $tiles ->
    [one] casilla
   *[other] casillas
}. Dio la alarma.
keys-option-repeated = Indica la dificultad y la semilla una sola vez.
keys-seed-takes-number = La semilla es un número entero, como en seed=7.
keys-nothing-moved-more = { $cause } Nada se movió. Más: { $help }
keys-name-a-step = Indica un paso: u (arriba), d (abajo), l (izquierda), r (derecha) o wait (esperar).
keys-not-step-use-u = «{ $word }» no es un paso: usa u (arriba), d (abajo), l (izquierda), r (derecha) o wait, como en rrdd o r4 u2.
keys-run-has-most-steps = Una serie tiene como máximo { $MAX_RUN } pasos.
keys-maze-is-over = La partida terminó.
keys-direction-u-d-l = Las direcciones son u (arriba), d (abajo), l (izquierda) y r (derecha)
