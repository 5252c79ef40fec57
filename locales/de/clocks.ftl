clocks-name-rank-face-progress = { $name } ({ $rank }) { $face }{ $progress }
clocks-name-face-progress-it-is = { $name } { $face }{ $progress }: voll
clocks-name-face-progress = { $name } { $face }{ $progress }
clocks-mark-progress-end = Markiere Fortschritt mit { $advance }, und schließ ab mit { $roll }
clocks-move-it-with-advance = Stell sie weiter mit { $advance }
clocks-removed-make-again = { $name } entfernt, bei { $progress }. Neu anlegen: { $again }
clocks-then-give-progress = Trag dann den Fortschritt ein: { $marks }
clocks-channel-has-no-clocks = In diesem Kanal gibt es keine Uhren. Leg eine an, etwa mit { $new }
clocks-name-comes-first = Der Name kommt zuerst, etwa { $new }
clocks-already-what-does-do = { $name } steht schon auf { $progress }. Was soll { $number } daran ändern?
clocks-new-one = Gilt das für { $name } oder für eine neue Uhr?
clocks-clock-only-track-rank = { $name } ist eine Uhr; würfeln kannst du nur auf Fortschrittsleisten mit Rang.
clocks-no-clock-did-mean = Es gibt keine Uhr { $name }. Meintest du { $nearest }?
clocks-no-clock-new-one = Es gibt keine Uhr { $name }. Eine neue braucht eine Größe, etwa { $clock }, oder als Leiste einen Rang, etwa { $track }
clocks-name-could-be-all = { $name } könnte { $all } sein.
clocks-clocks-name-starts-letter = Der Name einer Uhr beginnt mit einem Buchstaben und hat bis zu { $LONGEST_NAME } Zeichen, ohne Anführungszeichen.
clocks-clock-has-1-segments = Eine Uhr hat 1 bis { $MOST_SEGMENTS } Segmente, und mehr als alle lassen sich nicht füllen.
clocks-channel-has-clocks-which = Dieser Kanal hat schon { $MOST_CLOCKS } Uhren, mehr geht nicht. Lösch eine mit { $remove }
clocks-progress-with-ticks = { $filled }/{ $size } und { $ticks } { $ticks ->
    [one] Strich
   *[other] Striche
}
clocks-button-roll = Würfeln
clocks-it-was = { $clock } (vorher { $before })
clocks-title = Uhren
