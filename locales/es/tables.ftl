tables-file-only-die-such = Con un archivo, tras el nombre solo puede ir un dado como 2d6
tables-rows-missing-such-1 = Faltan las filas, por ejemplo 1-3: [[1d4]] bandidos | 4: un mercader
tables-row = • { $range }: { $text }
tables-no-tables-yet-try = Aún no hay tablas. Prueba { $add }
tables-list-row = • { $name }: { $outline }
tables-cannot-send-files-my = Aquí no puedo enviar archivos. Quien me aloja lo obtiene con { $export }
tables-saved-name-outline = Guardé { $name }: { $outline }.
tables-replaced-name-outline = Reemplacé { $name }: { $outline }.
tables-changed-name-outline = Cambié { $name }: { $outline }.
tables-roll-it-with-roll = Tira en ella con { $roll }
tables-roll-go-back = Tira en ella con { $roll }, o deshazlo con { $undo }
tables-taken-heading = Leído como encabezado: { $lines }
tables-joined-row-above-want = Uní { $count } { $count ->
    [one] línea
   *[other] líneas
} a la fila anterior, por faltar un rango como 1-3.
tables-reaches-them-only-modifier = ⚠ Con { $die } hace falta un modificador para llegar a { $rows } de las filas.
tables-row-cannot-roll-means = La fila { $row } no puede tirar en { $table }: { $word } no significa nada ahí.
tables-rolls-what-no-table = Tira en tablas que aún no existen: { $names }.
tables-removed-get-back = Borré { $name }: { $outline }. Para recuperarla: { $undo }
tables-no-change-undo = No hay cambios que deshacer.
tables-undone-has-undo-again = Deshecho: { $name } tiene { $rows } { $rows ->
    [one] fila
   *[other] filas
}, con { $die }. Repite undo para rehacerlo.
tables-undone-gone-undo-again = Deshecho: { $name } ya no está. Repite undo para rehacerlo.
tables-undone-tables-they-were = Deshecho: { $count } tablas están como antes. Repite undo para rehacerlo.
tables-each-column-table-too = Cada columna es también una tabla: { $names }
tables-saved-count-names = Guardé { $count } { $count ->
    [one] tabla
   *[other] tablas
}: { $names }
tables-roll-one-see-all = Tira en una como en { $roll }, míralas todas con { $list } o deshazlo con { $undo }
tables-replaced-names = Reemplacé: { $names }
tables-names-and-more = { $names } y { $more } más
tables-passed-over = ⚠ Omití { $count }: { $list }
tables-table-already-replace-send = Ya existe la tabla { $taken }. Para reemplazarla, envía lo mismo con { $import }
tables-table-already-puts-these = Ya existe la tabla { $name }: { $set } pone estas filas en ella, y { $replace } deja solo estas.
tables-attach-file-command-paste = Adjunta el archivo a ese comando, o pega sus filas después del nombre.
tables-my-host-can-also = Quien me aloja también puede ejecutar { $import }
tables-one-command-rolls-on = Un comando tira en { $MOST_QUERIES } tablas como máximo.
tables-name-table = Indica una tabla
tables-odds-on = Probabilidades de { $name }, con { $die }{ $modifier }
tables-chance-range-text = • { $chance } { $range }: { $text }
tables-give-odds-one-roll = Doy las probabilidades de una sola tirada: { $odds }
tables-did-mean = ¿Querías decir { $names }?
tables-there-is-nearest = La más parecida es { $nearest }.
tables-may-have-meant = Quizá querías decir { $meant }
tables-make-it-with-add = Créala con { $add }
tables-see-list-or-help = Mira { $list } o { $help }
tables-no-table = No existe la tabla { $name }. { $advice }
tables-not-rolled-did-not = No tiré: no esperaba { $word } después del nombre.
tables-not-rolled-may-belong = No tiré: { $word } puede ser parte de la tirada o de su etiqueta.
tables-takes-too-many-steps = Son demasiados pasos: una tabla y todo lo que tira comparten el límite de trabajo de un mensaje.
tables-title = Tablas
tables-outline = { $rows } { $rows ->
    [one] fila
   *[other] filas
}, con { $die }
tables-exported = { $name } tiene { $rows } { $rows ->
    [one] fila
   *[other] filas
}, con { $die }.
tables-no-row-rolled = nada
tables-step-times = { $count } { $count ->
    [one] vez
   *[other] veces
}
tables-step-not-rolled = { $table } { $total }, sin tirar
tables-read-columns-side-side = Leído como columnas en paralelo.
tables-one-row-put-between = ⚠ Eso es una sola fila. Pon | entre las filas, como en lluvia | sol.
tables-dice-row-rolled-only = Los dados de una fila solo se tiran entre corchetes dobles: [[1d4]].
tables-has-no-die = { $name } (no tiene dado)
tables-file-no-row-comes = Según el archivo, ninguna fila puede salir dos veces. Aquí sí puede pasar, salvo que hagas un mazo con la tabla.
tables-those-several-rows-one = ¿Son varias filas o una sola?
tables-each-table-needs-word = Cada tabla necesita la palabra table delante.
tables-roll-no-such-table = no existe la tabla { $name }
tables-roll-unexpected-word = { $word } no significa nada después de table { $table }
tables-roll-too-much-to-load = estas tablas son demasiado para leerlas de una vez
tables-roll-too-many-rolls = estas tablas no terminaron en { $most_rolls } tiradas, que es el límite
tables-roll-bad-count = en una tabla se tira de 1 a { $MOST_TIMES } veces
tables-roll-too-few-rows = la tabla { $table } solo tiene { $rows } { $rows ->
    [one] fila distinta
   *[other] filas distintas
}
tables-roll-not-a-number = el dado, el modificador y la cantidad de una tabla deben ser números
tables-roll-too-many-outcomes = ese modificador tiene demasiados resultados para calcular las probabilidades
tables-roll-not-loaded = ahora mismo no puedo leer mi base de datos
tables-roll-deleted = se acaba de borrar una tabla
tables-fault-die-for-several = tiene varias tablas, así que omite el dado
tables-fault-bad-name = el nombre de una tabla va primero y tiene de 1 a { $LONGEST_NAME } letras, dígitos, - o _
tables-fault-name-is-range = el nombre de la tabla va antes de sus filas, como en camino 1-3: bandidos
tables-fault-name-is-verb = { $name } es una palabra del comando table; elige otro nombre
tables-fault-name-not-quoted = la fila 1 ({ $row }) no tiene rango; un nombre de varias palabras va entre comillas, como en "magia salvaje" 1-3: chispas
tables-fault-too-many-tables = una comunidad tiene como máximo { $MOST_TABLES } tablas
tables-fault-too-many-rows = una tabla tiene como máximo { $most_rows } filas
tables-fault-too-many-cells = supera el límite de { $most_cells } celdas
tables-fault-too-much-text = una tabla tiene como máximo { $megabytes } MB de texto
tables-fault-range-is-date = la hoja de cálculo convirtió un rango en fecha ({ $date }); da formato de texto a esa columna y escríbelo de nuevo
tables-fault-heading-without-ranges = bajo el encabezado, cada fila necesita un rango y un texto
tables-fault-several-tables = son varias tablas, y eso solo lo admite table import
tables-fault-no-rows = no tiene filas
tables-fault-no-range = la fila { $number } ({ $row }) no tiene rango; ponlo en todas, como en 1-3: bandidos, o en ninguna
tables-fault-ranges-needed = las filas de esta tabla necesitan su rango, como en 4: un mercader
tables-fault-no-text = la fila { $number } ({ $range }) no tiene texto
tables-fault-row-too-long = la fila { $number } ({ $row }) tiene más de { $most } caracteres
tables-fault-backwards = la fila { $number } ({ $row }) tiene el rango al revés
tables-fault-overlap = la fila { $number } ({ $row }) se superpone con la fila { $other_number } ({ $other_row }); da a cada total una sola fila
tables-fault-bad-roll = en la fila { $number } ({ $row }), [[{ $roll }]] no es una tirada: { $cause }
tables-fault-die-gap-before = { $die } deja un hueco: ninguna fila tiene { $gap }, antes de la fila { $number } ({ $row })
tables-fault-gap-before = hay un hueco: ninguna fila tiene { $gap }, antes de la fila { $number } ({ $row }); añade una, o indica un dado como 2d6 antes de las filas
tables-fault-die-gap-after = { $die } deja un hueco: ninguna fila tiene { $gap }, después de la fila { $number } ({ $row })
tables-fault-gap-between = hay un hueco: ninguna fila tiene { $gap }, entre la fila { $number } ({ $row }) y la fila { $other_number } ({ $other_row })
tables-fault-uneven-rows = { $die } tiene { $totals } { $totals ->
    [one] total
   *[other] totales
} para { $rows } { $rows ->
    [one] fila
   *[other] filas
}; da a cada fila su rango, u omite el dado
tables-fault-die-sides = el dado de una tabla tiene de 1 a { $most_sides } caras
tables-fault-unfit-die = { $die } no puede ser el dado de una tabla; indica uno como 2d6
tables-fault-no-die-from = ningún dado habitual encaja con filas que empiezan en { $first }; indica uno antes de las filas, por ejemplo 2d6
tables-fault-no-die-between = ningún dado habitual encaja con filas de { $first } a { $last }; indica uno antes de las filas, por ejemplo 2d6
tables-fault-endless = { $name } no acabaría nunca: todas sus filas llevan a una tabla que tira en otra; añade una fila que no lo haga
