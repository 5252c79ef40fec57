fights-has-no-games-sheet = { $name } no tiene ficha de un sistema de juego ni esa tirada guardada. Escribe los dados, como en { $roll }
fights-no-hit-waits-confirmed = No hay impactos por confirmar.
fights-hits-on-do-not = Los impactos a { $who } no cuentan. Lo que se gastó en ellos no se recupera.
fights-name-another-channel-type = Indica otro canal, con su #, o escribe off
fights-channel-shares-anothers-fight = Este canal ya comparte el combate de otro canal. Para dejarlo: { $off }
fights-fight-shared-most-other = Un combate se comparte con otros { $MOST_SHARING } canales como máximo.
fights-may-share-fight-game = { $name } puede compartir este combate, y entonces sus DJ también lo dirigirán. Para terminar, escribe allí: { $accept }
fights-first-whoever-runs-fight = Primero, quien dirija un combate en { $name } debe escribir allí: { $offer }
fights-channel-now-shares-fight = Este canal comparte ahora el combate de { $name }, hasta que termine. Mira { $list }
fights-cards-chosen = Este combate se ordena con cartas, repartidas en cada asalto. Añade enemigos, como en { $add }
fights-from-next-deal = Desde el próximo reparto, { $who }: { $edges }.
fights-from-next-deal-one = Desde el próximo reparto, { $who }: una carta.
fights-name-on-card-state = { $name } con { $card }{ $state }
fights-list-ways = { $list } ({ $ways })
fights-who-card = { $who } { $card }
fights-cards-dealt = Cartas: { $cards }
fights-reshuffled-after-joker-cards = Barajé de nuevo tras el Joker. Cartas: { $cards }
fights-deck-ran-out-was = Se acabó el mazo y barajé de nuevo. Cartas: { $cards }
fights-joker-act-any-time = Joker para { $jokers }: acción en cualquier momento, con +2 a las tiradas de rasgo y de daño.
fights-draws-keeps-better-card = { $who } roba { $card } y se queda con la mejor carta.
fights-if-game-heals-from = Si en tu juego se cura desde 0: { $set }
fights-name-stat-value-temporary = { $name }: { $stat } { $value }{ $temporary }
fights-name-health = { $name }: { $health }
fights-unchanged-without-top = Los puntos de golpe de { $name } no cambiaron: no tienen máximo.
fights-unchanged-bad-value = Los puntos de golpe de { $name } no cambiaron: { $error }.
fights-has-no-hit-points = { $name } aún no tiene puntos de golpe. Dáselos, como en { $set }
fights-no-fight-have-no = Aquí no hay combate, y no tienes ningún personaje llamado { $name }. Para { $own }: { $examples }
fights-have-no-combatant-fight = No tienes combatiente en este combate; indica a quién te refieres, como en { $hurt }
fights-name-roll = { $name } { $roll }
fights-name-number-own = { $name } { $number }{ $own }
fights-one-roll-for-all = { $list } (un solo { $roll } para el grupo{ $shared })
fights-list-each-roll-shared = { $list } (cada uno con { $roll }{ $shared })
fights-fight-opens = Se abre el combate con { $list }
fights-added-list = Añadí a { $list }
fights-joining-list = Al combate: { $list }
fights-joins-on = { $name } se une con { $roll }
fights-first-turn-round = { $line }. Primer turno en el asalto { $round }: { $names }.
fights-cards-set-fights-order = ⚠ Este combate se ordena con cartas, así que no usé { $typed }.
fights-those-hit-points-fight = Esos puntos de golpe son solo para este combate. La ficha conserva { $kept }.
fights-actions-names = Acciones: { $names }
fights-more-play-hand = { $count } más que no puedo manejar por ti: { $show }
fights-name-is-on-roll = { $name } tiene iniciativa { $roll }
fights-no-turn-round = ⚠ Sin turno en este asalto: { $lost }.
fights-up-later-round-even = ⚠ Con turno más adelante en este asalto, aun habiendo actuado: { $gained }.
fights-no-turn-round-up = ⚠ Sin turno en este asalto: { $lost }. Con turno más adelante, aun habiendo actuado: { $gained }.
fights-removed-nobody-left-fight = Saqué a { $who }. No queda nadie, así que el combate termina.
fights-removed-who = Saqué a { $who }.
fights-name-all = { $name }: { $all }
fights-doubt-no-sign = ¿{ $text } es daño, curación o los nuevos puntos de golpe?
fights-doubt-sign-against-word = ¿Esto daña o cura? El signo dice una cosa y «{ $text }» la otra.
fights-doubt-stat-after-dash = ¿«{ $text }» empieza una nota o reduce la cantidad?
fights-doubt-words-before-sign = ¿«{ $text }» es solo una nota?
fights-doubt-second-loss = ¿{ $text } es más daño, o lo reduce?
fights-doubt-dice-word = ¿«{ $text }» cuenta o es solo una nota?
fights-doubt-target = ¿Este cambio es para { $text }, o eso es solo una nota?
fights-doubt-own-or-other = ¿Este cambio es para { $text }? Si es para alguien más, debe estar en el combate y su nombre va antes de la cantidad.
fights-doubt-further-target = ¿Este cambio es también para { $text }, o eso es solo una nota?
fights-doubt-scale-word = ¿«{ $text }» cambia la cantidad o es solo una nota?
fights-doubt-unknown-rule = No tengo una regla para «{ $text }». ¿Es solo una nota?
fights-doubt-two-changes = Son dos cambios, y cada uno necesita su propio comando.
fights-doubt-top-moves = ¿El máximo cambia en { $text }?
fights-doubt-unknown-name = Aquí nadie se llama { $text }. ¿Es solo una nota?
fights-doubt-new-top = ¿{ $text } es el nuevo máximo o solo una nota?
fights-doubt-further-number = ¿El { $text } también cuenta o es solo una nota?
fights-doubt-kind-of-damage = Aquí importa el tipo de daño. ¿Es { $kinds }?
fights-doubt-names-last = ¿Es para { $text }? Los nombres van primero.
fights-doubt-name-in-condition = ¿Es también para { $text }, o eso es parte del estado?
fights-doubt-number-in-condition = ¿{ $text } es el número de asaltos o parte del estado?
fights-doubt-held-condition = ¿Quieres quitar { $text } o añadir otro estado?
fights-doubt-known-condition = ¿Te refieres al estado { $text } o a uno propio?
fights-doubt-nothing-after-hp = Tras hp va un número o dados, como en hp 11 o hp 2d6+2.
fights-doubt-nothing-after-ac = Tras ac va un número, como en ac 15.
fights-doubt-nothing-after-place = Tras -p va un número, que indica la iniciativa.
fights-doubt-unknown-flag = No conozco la opción { $text }.
fights-doubt-prose = No esperaba { $text }.
fights-doubt-two-kinds = Si son dos tipos de monstruo, cada uno necesita su propio comando.
fights-doubt-modifier-or-count = ¿{ $count } es el modificador de iniciativa o cuántos añadir?
fights-doubt-modifier-after-hit-dice = ¿{ $text } es para los puntos de golpe o para la iniciativa?
fights-doubt-initiative-name-or-count = ¿{ $text } es un modificador, el resultado de la iniciativa, parte del nombre o cuántos añadir?
fights-doubt-initiative-or-name = ¿{ $text } es un modificador, el resultado de la iniciativa o parte del nombre?
fights-doubt-initiative-or-hit-points = ¿{ $text } es un modificador, el resultado de la iniciativa o los puntos de golpe?
fights-doubt-modifier-or-result = ¿{ $text } es un modificador o el resultado de la iniciativa?
fights-doubt-name-or-count = ¿{ $text } es parte del nombre o cuántos añadir?
fights-doubt-spare-number = ¿Para qué es el { $text }?
fights-misuse-unknown-order = Elige si empieza la iniciativa más baja (lowest) o la más alta (highest), y si se tira una vez (once) o en cada asalto (each round). Un combate también puede empezar con cards
fights-misuse-several-join = Solo puede unirse un personaje a la vez
fights-misuse-several-draw = Solo puede robar un combatiente a la vez
fights-misuse-count-in-set = Para cambiar a varios combatientes, nómbralos como en g1,g2 o Goblin*, no con una cantidad
fights-misuse-nothing-to-set = Indica qué cambia: +2 o =15 para la iniciativa, hp 20, ac 15, resist fire, hidden o shown
fights-misuse-no-edges = Indica las ventajas: quick, level headed, improved level headed, hesitant o none
fights-misuse-no-amount = Tras el signo va un número o dados
fights-misuse-two-signs = Escribe un solo signo: - daña, + cura, = fija el valor
fights-misuse-not-one-change = Escribe los nombres, un solo cambio como -7 y, si quieres, una nota después de #
fights-misuse-rounds-out-of-range = Un estado dura de 1 a { $MOST_ROUNDS } asaltos
fights-misuse-no-lasting-damage = Indica cuánto daño hace, como en persistent 1d6 fire
fights-misuse-temporary-top = Los puntos de golpe temporales son un solo número, sin máximo
fights-misuse-value = No puedo usar ese valor: { $cause }
fights-fight-open-add-monsters = El combate está abierto. Añade monstruos, como en { $add }
fights-run-fight-now-add = Ahora diriges este combate. Añade monstruos, como en { $add }
fights-players-type-starts-round = Quienes juegan escriben { $join }, y { $next } empieza el asalto 1.
fights-round-up = Asalto { $round }: le toca a { $name }.
fights-nobody-fight-yet = Aún no hay nadie en el combate.
fights-fight-no-turn-taken = { $count } en el combate, y aún no empezaron los turnos.
fights-name-number = { $name } { $number }
fights-rolled-anew = Nuevas tiradas: { $list }
fights-now-acts-after = { $who } actúa ahora después de { $other }.
fights-fight-over-if-was = El combate terminó. Si fue sin querer: { $undo }
fights-fight-over-after-if = El combate terminó tras { $rounds } { $rounds ->
    [one] asalto
   *[other] asaltos
}. Si fue sin querer: { $undo }
fights-took-back-adding = Deshice la incorporación de { $who }.
fights-took-back-joining = Deshice la entrada de { $who }.
fights-took-back-bringing-sheet = Deshice la incorporación de la ficha de { $who }.
fights-took-back-changing = Deshice el cambio a { $who }.
fights-took-back-removing = Deshice la salida de { $who }.
fights-took-back-change-hit = Deshice el cambio en los puntos de golpe de { $who }.
fights-took-back-change-conditions = Deshice el cambio en los estados de { $who }.
fights-took-back-new-card = Deshice el robo de otra carta para { $who }.
fights-took-back-what-did = Deshice la acción de { $who }.
fights-took-back-delay = Deshice el retraso de { $who }.
fights-hits-on-wait-again = Los impactos a { $who } vuelven a esperar la decisión del DJ.
fights-back-without-sheet-only = De vuelta sin ficha: { $names }. Solo quien juega con ese personaje puede volver a traerla, con { $join }
fights-sheet-has-changed-since = ⚠ La ficha de { $name } cambió desde entonces, así que no restauré su { $stat }.
fights-sheet-has-left-fight = ⚠ La ficha de { $name } salió del combate, así que no restauré su { $stat }.
fights-recharged-on = { $counter }: { $result } con un { $face }
fights-not-recharged-on = { $counter }: no se recarga con un { $face }
fights-ended-for-names = Fin de { $conditions } para { $whose }.
fights-line-type-typed = { $line } Escribe { $typed }
fights-page-next = Página { $number } de { $pages }. Siguiente: { $next }
fights-nobodys-turn-yet = Aún no le toca a nadie.
fights-name-player = { $name } ({ $player })
fights-round-up-alone = Asalto { $round }: turno de { $who }{ $state }.
fights-round-up-then-new = Asalto { $round }: turno de { $who }{ $state }. Luego, nuevo reparto.
fights-round-up-then = Asalto { $round }: turno de { $who }{ $state }. Luego, { $next }.
fights-name-numbers = { $name } { $numbers }
fights-hidden-in-channel-list = Números ocultos en { $channel }: { $list }
fights-more-in-list = { $more } más: { $list }
fights-nobody-fight-yet-type = Aún no hay nadie en el combate. Escribe { $join } o { $add }
fights-no-turn-has-been = Aún no empezaron los turnos. Para empezar: { $next }
fights-rounds-cards-dealt-take = Las cartas de este asalto ya están repartidas. Para deshacer el reparto: { $undo }
fights-fight-has-no-change = En este combate no quedan cambios que deshacer. Guardo hasta { $MOST_UNDONE }, o menos si en total afectaron a más de { $most } combatientes.
fights-add-least-one = Añade al menos un monstruo
fights-fight-holds-most-room = En un combate caben { $MOST_COMBATANTS } combatientes como máximo, así que hay lugar para { $room } más.
fights-monsters-one-fight-have = Las características y acciones de los monstruos de un combate pueden ocupar { $most } caracteres en total.
fights-delay-until-after-someone = Solo se puede retrasar el turno hasta después de alguien que actúe más tarde en este asalto.
fights-needs-cards = Eso solo funciona en un combate que se ordena con cartas: { $cards }
fights-has-cards-already = Este combate ya se ordena con cartas. En cada asalto se reparte con { $next }
fights-cards-chosen-before-first = El orden por cartas se elige antes del primer turno. Para empezar de nuevo: { $end }, { $cards }
fights-deck-has-only-cards = El mazo solo tiene { $count } cartas. Haz que los Extras compartan una: { $add }
fights-every-card-someones-hand = Todas las cartas están en la mano de alguien.
fights-new-card-drawn-after = Solo se puede robar otra carta tras el reparto, antes de que acabe el primer turno.
fights-say-who = Nombra a alguien que esté en el combate
fights-no-own-combatant = No tienes combatiente en este combate; indica a quién te refieres
fights-say-which = Indica a cuál te refieres: { $names }
fights-no-fight-nobody-plays = Aquí no hay combate, y nadie juega con un personaje llamado { $name } en este canal.
fights-nobody-fight-named = Nadie se llama { $name } en este combate.
fights-nobody-fight-named-see = Nadie se llama { $name } en este combate. Mira { $list }
fights-could-type-more-name = { $name } podría ser { $names }. Escribe más del nombre o, para todos, { $all }
fights-running-fight = Solo puede dirigir este combate { $who ->
    [master] un DJ
    [opener] quien abrió este combate, un DJ o un admin
   *[manager] un DJ o un admin
}.
fights-starting-fight = Solo puede empezar el combate { $who ->
    [master] un DJ
    [opener] quien abrió este combate, un DJ o un admin
   *[manager] un DJ o un admin
}.
fights-ending-turn = Solo puede terminar el turno de { $name } { $who ->
    [master] un DJ
    [opener] quien abrió este combate, un DJ o un admin
   *[manager] un DJ o un admin
}.
fights-going-back-turn = Solo puede retroceder un turno { $who ->
    [master] un DJ
    [opener] quien abrió este combate, un DJ o un admin
   *[manager] un DJ o un admin
}.
fights-adding-others = Solo puede añadir a otros { $who ->
    [master] un DJ
    [opener] quien abrió este combate, un DJ o un admin
   *[manager] un DJ o un admin
}.
fights-changing-name-is-for-who = Solo puede modificar a { $name } { $who ->
    [master] un DJ
    [opener] quien abrió este combate, un DJ o un admin
   *[manager] un DJ o un admin
}.
fights-acting-for-name-is-for = Solo puede actuar por { $name } { $who ->
    [master] un DJ
    [opener] quien abrió este combate, un DJ o un admin
   *[manager] un DJ o un admin
}.
fights-choosing-order = Solo puede elegir el orden { $who ->
    [master] un DJ
    [opener] quien abrió este combate, un DJ o un admin
   *[manager] un DJ o un admin
}.
fights-confirming-rejecting-hit = Solo puede confirmar o rechazar un impacto { $who ->
    [master] un DJ
    [opener] quien abrió este combate, un DJ o un admin
   *[manager] un DJ o un admin
}.
fights-sharing-fight = Solo puede compartir un combate { $who ->
    [master] un DJ
    [opener] quien abrió este combate, un DJ o un admin
   *[manager] un DJ o un admin
}.
fights-taking-change-back = Solo puede deshacer un cambio { $who ->
    [master] un DJ
    [opener] quien abrió este combate, un DJ o un admin
   *[manager] un DJ o un admin
}.
fights-ending-fight = Solo puede terminar el combate { $who ->
    [master] un DJ
    [opener] quien abrió este combate, un DJ o un admin
   *[manager] un DJ o un admin
}.
fights-manager-names-one-whoever = Un admin puede nombrar DJ con { $set }. O bien quien dirige la partida, si no se ha unido, toma el mando con { $begin }
fights-manager-names-one = Un admin puede nombrar DJ con { $set }
fights-take-part-yourself = Para participar: { $join }
fights-no-fight-open-one = Aquí no hay combate. Abre uno con { $add } o { $join }
fights-fight-on-already-goes = Aquí ya hay un combate. { $next } lo continúa y { $end } lo termina.
fights-order-is-from-cards = Este combate se ordena con cartas. Para robar otra: { $redraw }
fights-fight-already = { $name } ya está en el combate.
fights-fight-already-on-change = { $name } ya está en el combate, con iniciativa { $initiative }. Para cambiarla: { $set }
fights-will-not-do-name = { $name } no es un nombre válido: debe empezar con una letra y tener hasta { $LONGEST_NAME } letras, dígitos y espacios.
fights-write-like = Escríbelo así: { $add }
fights-no-condition-name-starts = Eso no es un estado válido: un nombre empieza con una letra y tiene hasta { $LONGEST_NAME } letras, dígitos y espacios
fights-no-end-only = { $whose }: no se puede quitar { $name }, solo hay { $held }.
fights-no-condition-end = { $whose }: no hay estados que quitar.
fights-those-hit-points-will = Esos puntos de golpe no sirven: { $problem }.
fights-not-changed-would-show = Sin cambios: en { $shown } se verían los puntos de golpe ocultos de { $hidden }. Fíjalos por separado.
fights-took-charge = Ahora diriges este combate.
fights-sheet-brought = { $name } conserva su lugar, ahora con la ficha{ $state }
fights-no-conditions = sin estados
fights-edge-level-headed = Temple
fights-edge-improved-level-headed = Temple mejorado
fights-edge-quick = Rápido
fights-edge-hesitant = Dubitativo
fights-group-shares-card = una sola carta
fights-amount-halved = { $working }, a la mitad
fights-amount-doubled = { $working }, al doble
fights-new-top = nuevo máximo
fights-temporary = { $number } temp
fights-health-unhurt = sin heridas
fights-health-unknown = sin PG indicados
fights-after-defences = { $taken } tras las defensas
fights-temporary-do-not-add-up = los puntos de golpe temporales no se acumulan
fights-order-highest-once = Empieza la iniciativa más alta, y se tira una sola vez.
fights-order-lowest-once = Empieza la iniciativa más baja, y se tira una sola vez.
fights-order-highest-each-round = Empieza la iniciativa más alta, y se tira de nuevo en cada asalto.
fights-order-lowest-each-round = Empieza la iniciativa más baja, y se tira de nuevo en cada asalto.
fights-took-back-next-turn = Deshice el último cambio de turno.
fights-took-back-previous-turn = Deshice el retroceso de turno.
fights-took-back-cards = Deshice el paso al orden por cartas.
fights-took-back-end = Deshice el fin del combate.
fights-took-back-order = Deshice el cambio de orden.
fights-recharged = se recarga
fights-shared-with-none = Ningún otro canal comparte ya este combate.
fights-no-longer-shared = Este canal ya no comparte ese combate.
fights-names-and-more = { $names } y { $more } más
fights-health-down = KO
fights-health-hurt = con heridas
fights-health-number-down = { $hit_points } KO
fights-health-number = { $hit_points } PG
fights-armor-class = CA { $ac }
fights-hits-to-confirm = { $count } por confirmar
fights-button-next = Siguiente
fights-button-join = Unirse
fights-not-whispered = ⚠ No pude enviarte los números ocultos en privado.
fights-earlier-fight = Ese combate ya terminó.
fights-no-monster-is-down = No hay monstruos caídos.
fights-name-is-missing = Falta el nombre.
