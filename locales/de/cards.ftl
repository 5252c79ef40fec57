cards-only-all-may-follow = Danach darf nur das Wort „all“ stehen; damit werden auch alle Handkarten eingemischt
cards-number-cards-from-1 = Möglich sind 1 bis { $MOST_AT_ONCE } Karten
cards-one-deal-goes-most = Ich teile an höchstens { $MOST_PEOPLE } Leute auf einmal aus
cards-everyone-gets-same-number = Alle bekommen gleich viele Karten
cards-name-card = Nenn eine Karte
cards-button-draw = Ziehen
cards-button-hand = Meine Hand
cards-menu-play = Offen ausspielen
cards-menu-discard = Verdeckt ablegen
cards-some-of-all = { $left } von { $size } { $size ->
    [one] Karte
   *[other] Karten
}
cards-status-empty = Das Deck ist leer: { $left } übrig ({ $name }), { $discards } gezogen oder abgelegt.
cards-status = { $left } übrig ({ $name }), { $discards } gezogen oder abgelegt.
cards-in-hands = Auf der Hand: { $hands }
cards-last-face-up = Zuletzt aufgedeckt: { $face_up }
cards-new-deck-shuffled-place = Ein neues Deck mit { $size } { $size ->
    [one] Karte
   *[other] Karten
} ({ $name }) ist gemischt und ersetzt das alte.
cards-new-deck-shuffled = Ein neues Deck mit { $size } { $size ->
    [one] Karte
   *[other] Karten
} ({ $name }) ist gemischt.
cards-started-try-draw-or-deal = { $started } Probier { $draw } oder { $deal }
cards-left = { $count ->
    [0] Das Deck ist jetzt leer.
    [one] Noch { $count } Karte.
   *[other] Noch { $count } Karten.
}
cards-draws-named = zieht { $cards }. { $left }
cards-draws-counted = zieht { $count } { $count ->
    [one] Karte
   *[other] Karten
}. { $left }
cards-dealt-to-one = teilt { $count } { $count ->
    [one] Karte
   *[other] Karten
} an { $name } aus. { $left }
cards-dealt-to-several = teilt je { $count } { $count ->
    [one] Karte
   *[other] Karten
} an { $names } aus. { $left }
cards-plays-named = spielt { $cards }. Noch { $held } auf der Hand.
cards-plays-counted = spielt { $count } { $count ->
    [one] Karte
   *[other] Karten
}. Noch { $held } auf der Hand.
cards-discards-face-down-hand = legt { $count } { $count ->
    [one] Karte
   *[other] Karten
} verdeckt ab. Noch { $held } auf der Hand.
cards-gives-hand = gibt { $count } { $count ->
    [one] Karte
   *[other] Karten
} an { $name }. Noch { $held } auf der Hand.
cards-brackets-not-rolled = ⚠ Die Würfel in den Klammern auf diesen Karten konnte ich nicht werfen.
cards-you-hold = Du hast { $count } { $count ->
    [one] Karte
   *[other] Karten
} auf der Hand.
cards-your-hand-heading = Deine Hand in { $channel }:{" "}
cards-your-hand = Deine Hand in { $channel }: { $cards }
cards-could-not-send-private = ⚠ Ich konnte keine Privatnachricht an { $names } senden. Karten ansehen: { $hand }
cards-shuffled-deck-has = Gemischt: Das Deck hat { $left } { $left ->
    [one] Karte
   *[other] Karten
}.
cards-shuffled-deck-has-hands = Gemischt: Das Deck hat { $left } { $left ->
    [one] Karte
   *[other] Karten
}. { $held } { $held ->
    [one] bleibt
   *[other] bleiben
} auf der Hand; zum Einsammeln: { $all }
cards-deck-put-away = Das Deck ist weggeräumt.
cards-no-deck-start-one = Hier gibt es kein Deck. Leg eins an mit { $new }
cards-no-table-deck-one = Es gibt keine Tabelle { $name }. Als Deck geht { $kinds } oder eine Tabelle aus { $list }
cards-others-hold-cards-whoever = Andere haben noch Karten, daher darf das nur die Spielleitung, ein Admin oder wer das Deck angelegt hat.
cards-deck-has-most-cards = Ein Deck hat höchstens { $cards } Karten und { $size } kB Text.
cards-deck-empty = Das Deck ist leer.
cards-takes-cards-deck-has = Dafür braucht es { $wanted } Karten, und das Deck hat nur noch { $left }.
cards-take-fewer = Nimm weniger.
cards-take-hands-back = Handkarten einsammeln: { $all }
cards-put-discards-back = Ablage wieder einmischen: { $shuffle }
cards-hold-no-cards-take = Du hast keine Karten. So bekommst du welche: { $deal }
cards-cause-see-hand = { $cause } Siehe { $hand }
cards-hold-no = Du hast { $name } nicht auf der Hand.
cards-no-longer-held = Diese Karte hast du nicht mehr.
cards-could-several-cards-type = { $name } passt auf mehrere Karten; schreib mehr vom Namen der Karte.
cards-add-suit-type-card = Gib die Farbe an, etwa { $number }s, oder schreib #{ $number } für deine Karte mit dieser Nummer.
