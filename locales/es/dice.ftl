dice-unknown-variable = no hay ninguna variable llamada { $name }
dice-negative-dice = el número de dados no puede ser { $number }
dice-negative-picks = el número de extracciones no puede ser { $number }
dice-negative-repeats = el número de repeticiones no puede ser { $number }
dice-negative-explosions = el número de explosiones no puede ser { $number }
dice-negative-set-size = el número de dados de un conjunto no puede ser { $number }
dice-no-faces = { $die } no tiene caras
dice-too-few-faces = { $dice } dados no pueden salir todos distintos en un { $die }
dice-weightless-list = todos los elementos de la lista tienen peso 0
dice-too-few-items = { $picks } extracciones distintas necesitan más de { $items } { $items ->
    [one] elemento
   *[other] elementos
}
dice-draw-past-list = la extracción se pasó del final de la lista
dice-system-die = un sistema de juego no puede tirar un { $die }
dice-text-for-number = aquí hace falta un número, y esto es un texto
dice-text-in-transform = aquí hace falta un número, y esto es un texto
dice-text-in-pool = una reserva solo admite números
dice-arithmetic-on-text = para calcular hacen falta números, y esto es un texto
dice-sum-of-texts = repeat solo puede sumar números
dice-option-on-text = las opciones se aplican a dados y números, y esto es un texto
dice-option-on-number = esta opción necesita dados, y va tras un número
dice-not-a-pool-option = esta opción hace algo más que cambiar sus dados
dice-result-not-run = ${ $instruction } no se ha ejecutado
dice-no-dice-to-the-left = @ necesita dados a su izquierda
dice-no-such-result-tag = ${ $instruction } no corresponde a ninguna instrucción
dice-no-such-dice-tag = @{ $instruction } no corresponde a ninguna instrucción
dice-no-such-pick = ${ $instruction } no tiene la extracción { $pick }
dice-no-number-to-show = ${ $instruction } no tiene un número que mostrar aquí
dice-modulus-of-zero = división por cero en una condición
dice-no-case = ningún caso encaja con { $number }
dice-group-sum-too-low = la suma de un grupo debe ser mayor que 0
dice-too-many-to-group = g puede buscar entre { $most } dados como máximo
dice-tie-of-one-die = t necesita al menos dos dados
dice-reroll-of-pick = una extracción de una lista no se puede repetir
dice-reroll-without-faces = { $value } no se puede repetir, porque un { $die } no tiene caras
dice-every-face-explodes = esto no acabaría nunca: todas las caras del { $die } explotan
dice-endless-die-always-fits = esto no acabaría nunca: el dado siempre cumple la condición
dice-endless-pool-always-fits = esto no acabaría nunca: la reserva siempre cumple la condición
dice-endless-one-face-explodes = esto no acabaría nunca: un dado de una cara siempre explota
dice-endless-one-face-ties = esto no acabaría nunca: los dados de una cara siempre salen iguales
dice-hint-at-least-one-side = un dado necesita al menos una cara
dice-hint-lowest-face-first = escribe primero la cara más baja
dice-hint-switch-for-texts = T da números; para textos, escribe S
dice-hint-list-for-texts = para sacar un texto al azar, escribe 1L[a,b]
dice-hint-result-in-text = pon un resultado en un texto con $1, como en 1d6+2;"$1 de daño"
dice-hint-repeat-without-sum = quita el +
dice-hint-option-after-dice = ponla justo tras los dados (4d6k3+2), o haz una reserva: [1d6,1d8]k1
dice-hint-first-instruction = $1 es el resultado de lo que va antes del primer ; como en 1d20;$1+5
dice-hint-nearest-example = escribe 8d10c[>=7]+@c10
dice-hint-literal-sign = para el signo en sí, escribe { $sign } { $instruction }
dice-hint-first-pick = la primera extracción es [0]
dice-hint-default-case = añade un último {"{"}…{"}"} para todo lo demás
dice-hint-group-example = escribe 5d10g10
dice-hint-tie-example = escribe 2d6t
dice-hint-narrow-test = usa una condición que cumplan menos caras
dice-hint-narrow-or-limit-test = usa una condición que cumplan menos caras, o pon un límite como en e(3)
dice-hint-fewer-dice = usa menos dados
dice-hint-simpler-command = usa menos dados o un comando más simple
dice-hint-choose-from = elige entre { $faces }
dice-hint-look-at-macro = revisa la macro { $pattern }
dice-hint-smaller-pattern = divídela en varias macros, o escribe + en vez de un {"{"}n{"}"} grande
dice-warning-only-last-dice-tested = la condición solo mira los últimos dados; para evaluar la suma, ponla entre paréntesis: (1d20+1d4)i:…
dice-warning-result-left-out = ${ $instruction } no se ha ejecutado, y se omitió
dice-warning-keeps-too-many = pediste quedarte con { $count } { $count ->
    [one] dado
   *[other] dados
} de { $available }
dice-warning-drops-too-many = pediste descartar { $count } { $count ->
    [one] dado
   *[other] dados
} de { $available }
dice-warning-pick-has-no-face = una extracción de una lista no tiene cara; evalúa su valor con ?, como en c[?>6]
dice-empty-pattern = una macro necesita un patrón
dice-pattern-malformed = esto no es una expresión regular: { $cause }
dice-pattern-no-such-group = esto no es una expresión regular: no existe el grupo { $number }
dice-pattern-not-a-character-set = esto no es una expresión regular: { $pattern } no es un conjunto de caracteres
dice-pattern-unsupported = el patrón de una macro no admite recursión, condiciones, verbos, \G, \R ni bytes
dice-pattern-too-large = esta expresión regular es demasiado grande: el máximo es de { $bytes } bytes o { $parts } partes
dice-limit-typed-chars = el comando es demasiado largo: el límite typed_chars es { $most }
dice-limit-expanded-bytes = el comando se alarga demasiado: el límite expanded_bytes es { $most }
dice-limit-nesting = hay demasiados niveles anidados: el límite nesting es { $most }
dice-limit-faces = son demasiados dados: el límite faces es { $most }
dice-limit-repeats = son demasiadas repeticiones: el límite repeats es { $most }
dice-limit-text-bytes = el texto se alarga demasiado: el límite text_bytes es { $most }
dice-limit-work = son demasiados pasos: el límite work es { $most }
dice-overflow = el número no cabe en 64 bits
dice-division-by-zero = división por cero
dice-not-a-number = esto no es un número
dice-root-of-negative = un número negativo no admite una potencia fraccionaria
dice-missing-system = esta tirada necesita el sistema de juego { $system }
dice-draws-differ = los resultados guardados no encajan con el comando
dice-no-such-dice = esa tirada no tiene esos dados para repetir
dice-not-shown = ningún dado muestra { $number }
dice-not-shown-again = ningún otro dado muestra { $number }
dice-not-allowed = ningún dado permitido por la regla muestra { $number }
dice-not-allowed-again = ningún otro dado permitido por la regla muestra { $number }
dice-push-of-plain-dice = solo se puede forzar la tirada de un sistema de juego; para otros dados, escribe reroll
dice-push-of-several-rolls = no se pueden forzar varias tiradas a la vez
dice-no-push-rule = esa tirada no se puede forzar; para repetir sus dados de todos modos, escribe reroll
dice-no-push-left = esa tirada ya se forzó todas las veces que permiten las reglas
dice-no-push-after-result = las reglas no permiten forzar tras ese resultado
dice-no-dice-to-push = según la regla, a esa tirada no le quedan dados que forzar
dice-rule-picks-dice = la regla elige qué dados se fuerzan, así que no indiques ninguno
dice-too-many-dice = la regla permite { $most } { $most ->
    [one] dado
   *[other] dados
} como máximo
dice-the-die-has-no-faces = el dado no tiene caras
dice-face-not-on-die = la cara prefijada { $face } no está en un dado de { $low } a { $high }
dice-out-of-faces = se acabaron las caras prefijadas
dice-too-many-rolls = hay demasiadas tiradas que probar
dice-too-many-to-log = son demasiados dados: el límite en un registro es { $most }
dice-note-success = éxito
dice-note-failure = fallo
dice-note-count = { $successes } de { $dice } { $dice ->
    [one] dado
   *[other] dados
}
dice-note-doubled = { $count } { $count ->
    [one] doble
   *[other] dobles
}
dice-note-less-failures = menos { $count } { $count ->
    [one] fallo
   *[other] fallos
}
dice-note-botches = { $count } { $count ->
    [one] pifia
   *[other] pifias
}
dice-note-criticals = { $count } { $count ->
    [one] crítico
   *[other] críticos
}
dice-note-fumbles = { $count } { $count ->
    [one] pifia
   *[other] pifias
}
dice-natural = { $face } natural
dice-natural-in-roll = { $face } natural en la tirada { $number }
dice-natural-in-listed-rolls = { $face } natural en las tiradas { $numbers }
dice-natural-in-many-rolls = { $face } natural en { $count } tiradas
dice-working-rolls-of = { $count ->
    [one] tirada de
   *[other] tiradas de
}
dice-working-sum = suma { $sum }
dice-working-unlabelled = { $sum } sin etiqueta
dice-working-omitted = (demasiadas partes para mostrar)
dice-working-more-dice = … { $count } más
dice-error-column = (columna { $column })
dice-error-offers = prueba { $offers }
dice-error-either-offer = { $first } o { $second }
dice-error-macros = las macros ({ $macros }) dieron esto: { $command }
