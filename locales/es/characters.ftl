characters-group-title-and-first-stat = { $title }: { $first }
characters-actions-list = Acciones: { $list }
characters-has-no-stats-yet = { $name } aún no tiene características.
characters-name-page-number-of-count = { $name }, página { $number } de { $count }
characters-next-page = Siguiente: { $next }
characters-have-no-characters-try = No tienes personajes. Prueba { $new }
characters-give-stats = Dale características, como en { $set }
characters-ready-active = Creé a { $name }, que ahora es tu personaje activo aquí.
characters-several-games-on-ones = Aquí hay varios juegos activos. Para elegir el de este personaje: { $choices }
characters-now-called = { $old } ahora se llama { $new }.
characters-imported-into-new-character = Importé { $count } { $count ->
    [one] característica
   *[other] características
} al nuevo personaje { $name }, que ahora está activo aquí.
characters-imported-into-who-now = Importé { $count } { $count ->
    [one] característica
   *[other] características
} a { $name }, que ahora es tu personaje activo aquí. Para deshacerlo: { $undo }
characters-all-of-it-show = Ficha completa: { $show }
characters-kept-from-play = Siguen como estaban en la partida: { $stats }
characters-import-is-for-other-game = No cambié nada: estas características son de { $game }, y { $name } tiene ficha de { $own }. Ponles otro nombre, como en { $import }
characters-start-again-delete-character = Para empezar de cero, borra el personaje con { $remove }
characters-now-active = { $name } es ahora tu personaje activo aquí.
characters-deleted-get-back = Borré a { $name }. Para deshacerlo: { $undo }
characters-back-active = Recuperé a { $name }, que vuelve a ser tu personaje activo aquí.
characters-taken-back = { $name }: cambio deshecho. { $stats }
characters-last-change-was-others = Tu último cambio afectó también a otros en este combate. Solo { $undo } lo deshace entero.
characters-has-no-change-left = A { $name } no le quedan cambios que deshacer. Guardo hasta { $MOST_UNDONE }, o menos si en total reemplazaron más de { $MOST_STATS } características.
characters-have-already-change-then = Ya tienes a { $name }. Para hacerle cambios: { $play }, y luego { $set }
characters-have-characters-which-limit = Tienes { $MOST_CHARACTERS } personajes, que es el límite. Quita uno con { $remove }
characters-stat-remove = Eso es una característica. Para quitarla: { $unset }
characters-delete-character-type-whole = Para borrar un personaje, escribe su nombre completo: { $remove }
characters-has-no-character-active = { $person } no tiene personaje activo en este canal. Cada cual elige el suyo con { $play }
characters-exported = Aquí tienes a { $name }, en un archivo para { $import }
characters-more-export = Más: { $export }
characters-no-such-page = Esa página no existe
characters-passed-over = No importé: { $list }
characters-attach-file-stats-paste = Adjunta un archivo con características, o pega su contenido después del comando
characters-where-no-file-can = Si no se pueden enviar archivos, quien me aloja puede ejecutar { $by_host }
characters-import-whose-stats = No importé nada: ¿de quién son estas características? Envíalo de nuevo con { $import }
characters-import-for-new-or-own = No importé nada: ¿de quién son estas características? Envíalo de nuevo con { $new } o { $own }
characters-name-comes-first = El nombre va primero, como en { $new }
characters-cannot-read-assignment = No cambié nada, porque no entiendo { $rest }
characters-write-name-value-quotes = Escribe NOMBRE=VALOR, con comillas si hay espacios: { $example }
characters-doubt-signed-value = ¿{ $name } cambia en { $value } o pasa a ser { $value }?
characters-doubt-long-name = ¿La característica se llama { $short } o { $long }?
characters-doubt-stats-in-name = ¿«{ $text }» son características o parte del nombre?
characters-doubt-word-before-stat = ¿«{ $text }» es parte del nombre del personaje o del de una característica?
characters-doubt-words-after-roll = ¿«{ $text }» es parte de la tirada que lo precede? Entonces va todo entre comillas.
characters-sheet-keeps-game = No cambié nada: a una ficha no se le puede quitar el juego. Si acabas de elegirlo: { $undo }
characters-game-has-no-sheet = No cambié nada: no tengo ficha para { $game }. Los juegos con ficha son { $all }. Para los demás, omite el juego.
characters-action-would-not-work = No cambié nada, porque la acción { $name } no funcionaría.
characters-stat-refused-in-line = No cambié nada: línea { $line }, { $name }: { $problem }.
characters-stat-refused = No cambié nada: { $name }: { $problem }.
characters-action-looks-like = Una acción se escribe así: { $examples }
characters-needs-mending = Hay que corregir { $name }: { $error }.
characters-not-one-number-or-roll = No hice nada: { $text } no es un solo número ni una sola tirada.
characters-cost-too-high = No hice nada: eso gasta { $cost } de { $stat }, que está en { $left }. Para no gastar nada, añade la palabra { $free }
characters-condition-needs-trait = No hice nada: con { $condition }, importa si esto es { $traits }. Añade esa palabra, aquí o en la acción.
characters-move-needs-last-roll = No hice nada: { $name } parte de tu última tirada pública aquí, y esa no era del tipo adecuado.
characters-cannot-act = No hice nada: { $whose } tiene el estado { $condition } y no puede actuar. Para actuar de todos modos, añade la palabra { $free }
characters-ability-roll-only-note = ¿{ $ability } es la característica con la que tiras o solo una nota?
characters-unexpected-words = No hice nada: no esperaba { $words }. Las notas van después de #
characters-level-needs-slot = No hice nada: el nivel es para acciones que gastan un espacio de conjuro, y no puede ser menor que el del espacio.
characters-have-no-rules-attacks = No tengo reglas de ataques y salvaciones para este juego.
characters-one-command-uses-action = Un comando usa una acción { $MOST_STRIKES } veces como máximo, contando cada objetivo.
characters-has-conditions-which-limit = { $name } tiene { $MOST_CONDITIONS } estados, que es el límite. Quita uno con { $end }
characters-those-odds-have-too = Hay demasiados resultados para calcular esas probabilidades con exactitud.
characters-value-refused = No cambié nada: { $problem }.
characters-own-lacks-stat = No hice nada: { $whose } no tiene { $stat }. Dale un valor con { $set }
characters-other-lacks-stat = No hice nada: { $whose } no tiene { $stat }. A un monstruo se le pone con { $in_fight }, y a un personaje con { $set }
characters-name-roll = { $name } = { $roll }
characters-name-number-formula = { $name } { $number } = { $formula }
characters-name-value = { $name } { $value }
characters-name-signed-score = { $name } { $signed } ({ $score })
characters-list-and-more = { $list } y { $more } más
characters-whose-stats = { $whose }: { $stats }
characters-stops-at-floor = ⚠ { $name } no baja de { $floor }. Para bajar más: { $set }
characters-stops-at-top = ⚠ { $name } no pasa de su máximo. Para superarlo: { $set }
characters-macro-alias-too-comes = ⚠ Aquí { $name } también es una macro o un alias, y al escribirlo se ejecuta eso en su lugar.
characters-command-too-roll = ⚠ { $name } también es un comando, así que haz la tirada con { $roll }
characters-too-many-stats = No cambié nada: un personaje tiene como máximo { $MOST_STATS } características. Quita algunas con { $unset }
characters-no-such-stat-but-near = No cambié nada: { $whose } no tiene { $name }. ¿Querías decir { $nearest }?
characters-no-such-stat = No cambié nada: { $whose } no tiene { $name }. Una característica nueva necesita primero un valor, como en { $set }
characters-formula-uses-itself = No cambié nada: { $name } se calcularía a partir de su propio valor. Para aumentarlo: { $set }
characters-formula-cycle = No cambié nada: estas características dependerían unas de otras en un ciclo, { $cycle }. Dale un número a una de ellas.
characters-stat-in-use = No cambié nada: { $user } usa { $removed }. Primero cambia o quita { $user }.
characters-no-number-counter-formula = Aquí { $text } no es un número, un contador, una fórmula ni una tirada. Una característica es algo como 3, 28/28, str+2 o 1d20+str.
characters-formula-refused-in-line = No cambié nada: línea { $line }, { $name }.
characters-formula-refused = No cambié nada: { $name }.
characters-counter-division = ¿{ $value } es un contador o una división?
characters-sheet-unchanged-would-tell = La ficha de { $name } no cambia, porque eso revelaría el resultado oculto.
characters-sheet-may-not-have = ⚠ Puede que la ficha de { $name } no haya cambiado. Revísala y cámbiala con { $set }
characters-none-characters-active-choose = No tienes ningún personaje activo. Elige uno, como en { $play }
characters-have-no-character-yet = Aún no tienes personaje. Crea uno, como en { $new }
characters-no-such-character-but-near = No tienes ningún personaje llamado { $name }. ¿Querías decir { $key }?
characters-no-such-character = No tienes ningún personaje llamado { $name }. Mira { $list }
characters-list-row-active = • { $name }: { $count } { $count ->
    [one] característica
   *[other] características
}, en uso aquí
characters-list-row = • { $name }: { $count } { $count ->
    [one] característica
   *[other] características
}
characters-your-characters = Tus personajes
characters-see-stats = Para ver { $count ->
    [one] su { $count } característica
   *[other] sus { $count } características
}: { $show }
characters-was-part-change-others = Ese cambio afectó también a otros, y para ellos no se deshace.
characters-cannot-characters-name-name = { $name } no sirve como nombre de personaje: debe empezar con una letra y tener hasta { $LONGEST_NAME } letras, dígitos y espacios
characters-until-next-turn-starts = hasta el inicio del próximo turno de { $whose }
characters-until-next-turn-ends = hasta el final del próximo turno de { $whose }
characters-rounds = { $rounds } { $rounds ->
    [one] asalto
   *[other] asaltos
}
characters-name-removed = sin { $name }
characters-correct-delete-row-import = Corrige o borra esa fila y vuelve a importar.
characters-must-one-roll-number = debe ser una sola tirada, con un número como resultado
characters-only-skill-save-can = solo una habilidad o una salvación puede ser { $value }, por ejemplo { $nearest }
characters-only-one-games-skills = solo una habilidad o salvación del juego puede ser { $value }
characters-not-a-number = debe ser un número, y { $value } no lo es
characters-not-a-total-or-rank = debe ser un total como +5, o uno de estos: { $ranks }
characters-only-floor-can-follow = tras un contador solo pueden ir floor y un mínimo, como en 2/10 floor -6
characters-rest-refills-counter = el descanso que recarga un contador debe ser { $rests }
characters-no-kind-damage-game = { $word } no es un tipo de daño en este juego
characters-defence-needs-number = este juego pide un número, como en { $kind } 5
characters-no-part-action-note = «{ $words }» no es parte de una acción, y las notas van después de #
characters-attack-games-own-roll = un ataque usa la tirada propia del juego, así que omite { $dice }
characters-action-has-one-attack = una acción tiene como máximo un ataque, una salvación y una curación, y «{ $words }» repite uno de ellos
characters-action-has-one-target = una acción tiene el mismo objetivo para todas sus partes; pon la curación en otra acción, con la palabra self
characters-no-condition-such-prone = «{ $words }» no es un estado como prone, frightened 2 o blessed 1 minute
characters-counter-top-range = el máximo de un contador va de 0 a { $most }
characters-counter-now-top-over = un contador es ACTUAL/MÁXIMO, y { $now } es mayor que { $top }
characters-stat-one-number-counter = una característica es un solo número, o un contador como 21/28
characters-formula-roll-has-most = una fórmula o una tirada tiene como máximo { $LONGEST_ROLL } caracteres
characters-number-too-large = ese número es demasiado grande
characters-only-number-counter-can = solo un número o un contador puede subir o bajar
characters-counter-takes-number-max = es un contador, así que admite un número, max o { $counter }
