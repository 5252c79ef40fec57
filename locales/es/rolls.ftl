rolls-alias-can-only-roll = Un alias solo puede tirar, hacer jugadas y mostrar cosas. Esto hay que escribirlo a mano: { $command }
rolls-alias-cannot-run-alias = Un alias no puede ejecutar otro alias, y esto lo es: { $name }
rolls-last-roll-was-not = Tu última tirada aquí no se guardó, así que no puedo continuarla.
rolls-sheet-was-change = La ficha sigue igual. Para cambiarla: { $command }
rolls-alias-takes-no-count = Un alias no se puede repetir con un número. Escribe { $alias } en una línea aparte por cada vez.
rolls-last-roll-shows = En tu última tirada salió { $dice }.
rolls-name-those-roll-again = Indica cuáles repetir, como en { $one }, o { $all }
rolls-name-each-die-face = Indica cada dado por su cara, como en 1 1, o escribe { $count } and { $faces }.
rolls-no-die-shows-choose = Ningún dado muestra { $face }; elige entre { $all }.
rolls-no-other-die-shows = Ningún otro dado muestra { $face }; elige entre { $all }.
rolls-no-die-of-pool-shows = Ningún dado de { $pool } muestra { $face }; elige entre { $all }.
rolls-no-other-die-of-pool-shows = Ningún otro dado de { $pool } muestra { $face }; elige entre { $all }.
rolls-last-roll-too-large = Tu última tirada es demasiado grande para repetirla en parte: el límite es de { $MOST_DRAWS } caras y { $MOST_BYTES } bytes.
rolls-show-roll-everyone = O muestra esta tirada a todo el mundo: { $reveal }
rolls-made-secret-roll = hizo una tirada secreta.
rolls-rerolled-secret-roll = repitió una tirada secreta.
rolls-could-not-send-roll = No pude compartir esa tirada con { $missed }, así que no cuenta.
rolls-made-blind-roll-which = hizo una tirada a ciegas, que solo compartí con { $names }.
rolls-could-not-send = No pude compartirla con { $missed }.
rolls-get-my-private-messages = Para recibir mis mensajes privados, { $names } { $count ->
    [one] debe
   *[other] deben
} unirse a un servidor en el que yo esté.
rolls-last-roll-was-secret = Tu última tirada aquí fue secreta, y ya no la tengo.
rolls-nothing-was-rolled = No se tiró nada.
rolls-not-rolled-cannot-reach = No tiré: no puedo contactar con { $name }.
rolls-not-rolled-no-longer = No tiré: ya no sé quién vio esa tirada.
rolls-own-macro = (macro propia: { $command })
rolls-again-button = Tirar otra vez
rolls-not-saved = ⚠ Esta tirada no se guardó, así que no se puede forzar ni repetir.
rolls-not-saved-in-time = ⚠ Esta tirada no se guardó a tiempo, así que no se puede forzar ni repetir.
rolls-cut-not-saved = No se guardó.
rolls-needs-mending = Hay que corregir { $name }. { $question }
rolls-secret-not-sent-to-stranger = Tiré en secreto, pero no pude enviarte un mensaje privado. Únete a un servidor en el que yo esté y tira de nuevo.
rolls-secret-not-sent = Tiré en secreto, pero no pude enviarte un mensaje privado. Permítelos y tira de nuevo.
rolls-made-secret-roll-seen = hizo una tirada secreta, que también { $count ->
    [one] vio
   *[other] vieron
} { $names }.
rolls-rerolled-secret-roll-seen = repitió una tirada secreta, que también { $count ->
    [one] vio
   *[other] vieron
} { $names }.
rolls-they-must-allow-messages = { $count ->
    [one] Debe
   *[other] Deben
} permitir mis mensajes privados.
rolls-then-roll-again = { $advice } Luego tira de nuevo.
rolls-blind-in-private = { $name }, a ciegas por mensaje privado:
rolls-blind-in-channel = { $name }, a ciegas en { $channel }:
rolls-secret-in-private = { $name }, en secreto por mensaje privado:
rolls-secret-in-channel = { $name }, en secreto en { $channel }:
rolls-is-this-secret = ¿Es una tirada secreta?
rolls-no-dice-to-reroll = Tu última tirada no tiene dados que repetir.
rolls-menu-prompt = Dados que repetir
rolls-menu-die = dado { $number }
rolls-menu-dropped-die = dado { $number }, descartado
rolls-sheet-keeps-cost = ⚠ La ficha mantiene lo que costó la primera tirada. Cámbialo a mano.
rolls-more-characters = { $count } { $count ->
    [one] carácter
   *[other] caracteres
} más
rolls-die-of-many-faces = { $value } [{ $faces } lanzamientos]
rolls-rerolled = repitió { $dice }
rolls-pushed = forzó { $dice }
rolls-pushed-by-name = { $name }: repitió { $dice }
rolls-later-reroll = { $action } (repetición { $number })
rolls-it-was = ↻ { $action }; antes: { $earlier }
rolls-own-macro-mark = (macro propia)
rolls-cut-characters-count = { $count ->
    [one] también cuenta { $count } carácter recortado
   *[other] también cuentan los { $count } caracteres recortados
} del comando
rolls-sum = suma { $sum }
rolls-read-as = (leído como { $notation })
rolls-cut-not-all-shown = No se muestra todo lo que decidió esta tirada.
rolls-cut-rerolled = Se repitió.
rolls-cut-own-macro = La cambió una macro propia.
