cards-only-all-may-follow = Después solo puede ir la palabra «all», que baraja también las manos de todo el mundo
cards-number-cards-from-1 = El número de cartas va de 1 a { $MOST_AT_ONCE }
cards-one-deal-goes-most = Se reparte a { $MOST_PEOPLE } personas a la vez como máximo
cards-everyone-gets-same-number = Todo el mundo recibe el mismo número de cartas
cards-name-card = Indica una carta
cards-button-draw = Robar
cards-button-hand = Mi mano
cards-menu-play = Jugar boca arriba
cards-menu-discard = Descartar boca abajo
cards-some-of-all = { $left } de { $size } { $size ->
    [one] carta
   *[other] cartas
}
cards-status-empty = El mazo está vacío: { $left } ({ $name }), y { $discards } { $discards ->
    [one] robada o descartada
   *[other] robadas o descartadas
}.
cards-status = En el mazo: { $left } ({ $name }), y { $discards } { $discards ->
    [one] robada o descartada
   *[other] robadas o descartadas
}.
cards-in-hands = En las manos: { $hands }
cards-last-face-up = Lo último boca arriba: { $face_up }
cards-new-deck-shuffled-place = Barajé un mazo nuevo de { $size } { $size ->
    [one] carta
   *[other] cartas
} ({ $name }), que sustituye al anterior.
cards-new-deck-shuffled = Barajé un mazo nuevo de { $size } { $size ->
    [one] carta
   *[other] cartas
} ({ $name }).
cards-started-try-draw-or-deal = { $started } Prueba { $draw } o { $deal }
cards-left = { $count ->
    [0] El mazo se quedó vacío.
    [one] Queda { $count } carta.
   *[other] Quedan { $count } cartas.
}
cards-draws-named = roba { $cards }. { $left }
cards-draws-counted = roba { $count } { $count ->
    [one] carta
   *[other] cartas
}. { $left }
cards-dealt-to-one = reparte { $count } { $count ->
    [one] carta
   *[other] cartas
} a { $name }. { $left }
cards-dealt-to-several = reparte { $count } { $count ->
    [one] carta
   *[other] cartas
} por cabeza a { $names }. { $left }
cards-plays-named = juega { $cards }. Tiene { $held } en la mano.
cards-plays-counted = juega { $count } { $count ->
    [one] carta
   *[other] cartas
}. Tiene { $held } en la mano.
cards-discards-face-down-hand = descarta { $count } { $count ->
    [one] carta
   *[other] cartas
} boca abajo. Tiene { $held } en la mano.
cards-gives-hand = le da { $count } { $count ->
    [one] carta
   *[other] cartas
} a { $name }. Tiene { $held } en la mano.
cards-brackets-not-rolled = ⚠ No pude tirar los dados entre corchetes de estas cartas.
cards-you-hold = Tienes { $count } { $count ->
    [one] carta
   *[other] cartas
}.
cards-your-hand-heading = Tu mano en { $channel }:{" "}
cards-your-hand = Tu mano en { $channel }: { $cards }
cards-could-not-send-private = ⚠ No pude enviar un mensaje privado a { $names }. Para ver las cartas: { $hand }
cards-shuffled-deck-has = Barajado: el mazo tiene { $left } { $left ->
    [one] carta
   *[other] cartas
}.
cards-shuffled-deck-has-hands = Barajado: el mazo tiene { $left } { $left ->
    [one] carta
   *[other] cartas
}. En las manos { $held ->
    [one] sigue { $held }; para recogerla
   *[other] siguen { $held }; para recogerlas
}: { $all }
cards-deck-put-away = Retiré el mazo.
cards-no-deck-start-one = Aquí no hay mazo. Crea uno con { $new }
cards-no-table-deck-one = No existe la tabla { $name }. Un mazo es { $kinds }, o una tabla de { $list }
cards-others-hold-cards-whoever = Hay más gente con cartas, así que solo puede hacerlo quien creó el mazo, un DJ o un admin.
cards-deck-has-most-cards = Un mazo tiene como máximo { $cards } cartas y { $size } kB de texto.
cards-deck-empty = El mazo está vacío.
cards-takes-cards-deck-has = { $wanted ->
    [one] Hace falta { $wanted } carta
   *[other] Hacen falta { $wanted } cartas
}, y en el mazo solo { $left ->
    [one] queda
   *[other] quedan
} { $left }.
cards-take-fewer = Pide menos.
cards-take-hands-back = Para recoger las manos: { $all }
cards-put-discards-back = Para devolver los descartes al mazo: { $shuffle }
cards-hold-no-cards-take = No tienes cartas. Para recibir algunas: { $deal }
cards-cause-see-hand = { $cause } Mira { $hand }
cards-hold-no = No tienes { $name }.
cards-no-longer-held = Ya no tienes esa carta.
cards-could-several-cards-type = { $name } coincide con varias cartas; escribe más del nombre.
cards-add-suit-type-card = Añade el palo, como en { $number }s (picas), o escribe #{ $number } para tu carta con ese número.
