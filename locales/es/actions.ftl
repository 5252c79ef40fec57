actions-needs-character-games-sheet = Para eso hace falta un personaje con ficha de un sistema de juego. Crea uno, como en { $new }
actions-say-who-rolls-what = Indica quién tira y luego la tirada, por ejemplo Goblin2 d20+4
actions-one-acts-time = Solo puede actuar un combatiente a la vez
actions-no-longer-has = { $whose } ya no tiene { $action }.
actions-not-fight-yet-first = { $name } aún no está en este combate. Primero escribe { $join }
actions-does-not-fit-action = «{ $words }» no encaja en esta acción. ¿Es solo una nota?
actions-does-count-only-note = ¿«{ $words }» cuenta o es solo una nota?
actions-damage-roll-hit = ¿«{ $words }» es daño o va a la tirada de ataque?
actions-no-fight-nobody-plays = No estás en ningún combate aquí, y nadie juega con { $name } en este canal.
actions-nobody-fight-named = Nadie se llama { $name } en este combate.
actions-nothing-was-done-hits = No hice nada: ya hay { $MOST_UNCONFIRMED } impactos a { $name } esperando a un DJ, y ese es el límite.
actions-who-target = ¿Cuál es el objetivo de { $action } de { $whose }?
actions-which-do-mean = ¿A qué te refieres con { $typed }?
actions-has-no-roll = { $whose } no tiene { $typed } para tirar.
actions-has-no-actions-yet = { $whose } aún no tiene acciones. Escribe una, como en { $example }
actions-say-which = Indica qué acción usar: { $list }
actions-has-no-roll-but = { $whose } no tiene { $typed } para tirar, pero sí { $list }
actions-condition-take = { $word } es un estado. Para aplicártelo: { $take }
actions-has-no-yet-set = { $name } aún no tiene { $word }. Dale un valor, como en { $set }
actions-needs-games-sheet-has = Para eso hace falta la ficha de un sistema de juego, y { $name } no tiene. Para darle una: { $set }
actions-needs-character-make-one = Para eso hace falta un personaje. Crea uno, como en { $new }
actions-failure-fails-no-roll = Fallo: { $whose } tiene el estado { $condition }, así que falla { $name } sin tirar.
actions-whose-results-purpose = { $whose }: { $results } · { $purpose }
actions-takes-no-number-before = { $name } no lleva un número delante.
actions-add-take-from-set = ¿Sumar a { $name }, restarle o fijar su valor?
actions-type-one-sign-number = Escribe un solo signo y un número, como en { $change }
actions-counts-only-directly-after = { $kind } solo cuenta justo después de una pérdida de { $hit_points_name }. ¿Es solo una nota?
actions-numbers-hidden-odds-would = Los números de { $name } están ocultos, y las probabilidades los revelarían. Supón una CA: { $odds }
actions-has-no-attack-save = { $name } no tiene ataque, salvación ni daño. Para ver las probabilidades de sus dados, escríbelos.
actions-odds-on-target = { $action } de { $whose } sobre { $target }: { $chances }
actions-odds = { $action } de { $whose }: { $chances }
actions-if-lands-full = { $action } de { $whose }, si da de lleno: { $chances }
actions-hit-critical = { $hit } de impactar ({ $critical } de crítico)
actions-save-fails = { $failed } de que falle la salvación
actions-damage-on-average = { $mean } de daño medio
actions-drop-them = { $drop } de dejar fuera de combate
actions-nobody-plays-character-channel = Aún nadie juega con un personaje en este canal. Cada cual elige el suyo con { $play }
actions-over-characters-played-channel = En este canal hay más de { $MOST_MEMBERS } personajes en juego, demasiados para un grupo.
actions-rolled-party = Tiré por el grupo.
actions-name-all = { $name }: { $all }
actions-party-can-roll-skill = El grupo puede tirar una habilidad, una salvación o dados, pero no una acción ni un movimiento.
actions-name-result = { $name }: { $result }
actions-party-rolls = El grupo tira { $roll }:
actions-name-done-now-health = { $who }: { $done }, { $state ->
    [down] queda fuera de combate
    [hurt] queda con heridas
   *[numbers] queda en { $health }
}
actions-name-done = { $who }: { $done }
actions-result-done = { $result }: { $done }
actions-result-save-and-health = { $result }. { $saved } { $state ->
    [down] y queda fuera de combate
    [hurt] y queda con heridas
   *[numbers] y queda en { $health }
}
actions-result-name-is-health = { $result }. { $state ->
    [down] { $name } queda fuera de combate
    [hurt] { $name } queda con heridas
   *[numbers] { $name } queda en { $health }
}
actions-result-name = { $result } ({ $who })
actions-would-give = daría { $all }
actions-counters-left = Quedan: { $left }
actions-no-target-nothing-has = Sin objetivo, no cambia nada. Indica uno, como en { $own }
actions-no-target-nothing-spent = Sin objetivo, no se gasta nada. Para gastarlo: { $spend }
actions-confirm = Confirmar
actions-reject = Rechazar
actions-waits-game-masters = Falta que un DJ decida con { $confirm } o { $reject }
actions-count-after-name = El número de tiradas va después del nombre.
actions-blind-changes-nothing = No cambió nada, porque eso revelaría el resultado oculto.
actions-not-trusted = No hice nada: el botón o alias de otra persona no puede cambiar una ficha ni un combate. Escribe tú el comando.
actions-menu-no-target = Sin objetivo
actions-menu-targets = Objetivos
actions-party-title = El grupo:
actions-member-fails = falla por el estado { $condition }
actions-member-lacks-stat = no tiene { $stat }
actions-no-dice = { $result } (sin dados)
actions-party-not-saved = ⚠ No cambió ninguna ficha, porque no se pudo guardar.
actions-with-modifiers = { $roll }, con { $modifiers }
actions-damage = { $amount } de daño
actions-damage-after-defences = { $taken } de daño ({ $rolled } antes de las defensas)
actions-damage-with-weakness = { $taken } de daño ({ $rolled }, más una debilidad)
actions-damage-in-total = { $total } de daño ({ $rolled })
actions-healed = { $healing } de curación
actions-temporary-hit-points = { $number } PG { $number ->
    [one] temporal
   *[other] temporales
}
actions-attack-critical-hit = Impacto crítico
actions-attack-hit = Impacto
actions-attack-miss = Fallo
actions-target-saves-critically = { $name } se salva con un crítico
actions-target-saves = { $name } se salva
actions-target-fails = { $name } falla
actions-target-fails-critically = { $name } sufre un fallo crítico
actions-no-effect = sin efecto
actions-done = hecho
actions-total-to-hit = { $total } de ataque
actions-save-dc = { $stat }, CD { $dc }
actions-total-against-ac = { $total } vs CA { $ac }
actions-no-roll = sin tirada
actions-no-target = Sin objetivo, no cambia nada.
actions-lacks-levels = ⚠ Esta acción no dice qué añade un nivel superior. Añádelo a la acción, como en 1d6 per level.
actions-working-is-cut = No se muestra todo el desglose.
actions-whose-action = { $action } de { $whose }
actions-waits-for-game-master = Falta que decida un DJ.
actions-move-changed-nothing = { $purpose }: no cambió nada.
actions-amount-of-kind = { $amount } { $kind ->
    [acid] de ácido
    [bludgeoning] de daño contundente
    [cold] de frío
    [fire] de fuego
    [force] de fuerza
    [lightning] de relámpago
    [necrotic] de daño necrótico
    [piercing] de daño perforante
    [poison] de veneno
    [psychic] de daño psíquico
    [radiant] de daño radiante
    [slashing] de daño cortante
    [thunder] de trueno
    [bleed] de sangrado
    [electricity] de electricidad
    [sonic] de daño sónico
    [mental] de daño mental
    [spirit] de daño espiritual
    [vitality] de vitalidad
    [void] de vacío
    [precision] de precisión
    [superficial] de daño superficial
    [aggravated] de daño agravado
   *[other] { $kind }
}
