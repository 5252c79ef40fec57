clocks-name-rank-face-progress = { $name } ({ $rank }) { $face }{ $progress }
clocks-name-face-progress-it-is = { $name } { $face }{ $progress }: se completó
clocks-name-face-progress = { $name } { $face }{ $progress }
clocks-mark-progress-end = Marca progreso con { $advance } y termínalo con { $roll }
clocks-move-it-with-advance = Hazlo avanzar con { $advance }
clocks-removed-make-again = Borré { $name }, que iba en { $progress }. Para crearlo de nuevo: { $again }
clocks-then-give-progress = Luego devuélvele su progreso: { $marks }
clocks-channel-has-no-clocks = Este canal no tiene relojes. Crea uno, como en { $new }
clocks-name-comes-first = El nombre va primero, como en { $new }
clocks-already-what-does-do = { $name } ya va en { $progress }. ¿Qué debe cambiar el { $number }?
clocks-new-one = ¿Te refieres a { $name } o a un reloj nuevo?
clocks-clock-only-track-rank = { $name } es un reloj, y solo se puede tirar por un medidor de progreso con rango.
clocks-no-clock-did-mean = No existe el reloj { $name }. ¿Querías decir { $nearest }?
clocks-no-clock-new-one = No existe el reloj { $name }. Uno nuevo necesita un tamaño, como en { $clock }, o un rango si es un medidor, como en { $track }
clocks-name-could-be-all = { $name } podría ser { $all }.
clocks-clocks-name-starts-letter = El nombre de un reloj empieza con una letra y tiene hasta { $LONGEST_NAME } caracteres, sin comillas.
clocks-clock-has-1-segments = Un reloj tiene de 1 a { $MOST_SEGMENTS } segmentos, y no se pueden llenar más de los que tiene.
clocks-channel-has-clocks-which = Este canal tiene { $MOST_CLOCKS } relojes, que es el límite. Quita uno con { $remove }
clocks-progress-with-ticks = { $filled }/{ $size } y { $ticks } { $ticks ->
    [one] marca
   *[other] marcas
}
clocks-button-roll = Tirar
clocks-it-was = { $clock } (antes { $before })
clocks-title = Relojes
