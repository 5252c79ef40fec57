characters-group-title-and-first-stat = { $title }: { $first }
characters-actions-list = Aktionen: { $list }
characters-has-no-stats-yet = { $name } hat noch keine Werte.
characters-name-page-number-of-count = { $name }, Seite { $number } von { $count }
characters-next-page = Weiter: { $next }
characters-have-no-characters-try = Du hast keine Charaktere. Probier { $new }
characters-give-stats = Trag Werte ein, etwa mit { $set }
characters-ready-active = { $name } ist bereit und hier aktiv.
characters-several-games-on-ones = Hier sind mehrere Spiele aktiv. Wähl das Spiel dieses Charakters: { $choices }
characters-now-called = { $old } heißt jetzt { $new }.
characters-imported-into-new-character = { $count } { $count ->
    [one] Wert
   *[other] Werte
} in den neuen Charakter { $name } importiert, der jetzt hier aktiv ist.
characters-imported-into-who-now = { $count } { $count ->
    [one] Wert
   *[other] Werte
} importiert. { $name } ist jetzt hier aktiv. Rückgängig: { $undo }
characters-all-of-it-show = Der ganze Bogen: { $show }
characters-kept-from-play = Auf dem Stand aus dem Spiel belassen: { $stats }
characters-import-is-for-other-game = Nichts geändert: Diese Werte sind für { $game }, und { $name } hat einen Bogen für { $own }. Nimm einen anderen Namen, etwa { $import }
characters-start-again-delete-character = Um neu anzufangen, lösch den Charakter mit { $remove }
characters-now-active = { $name } ist jetzt hier aktiv.
characters-deleted-get-back = { $name } ist gelöscht. Zurückholen: { $undo }
characters-back-active = { $name } ist zurück und hier aktiv.
characters-taken-back = { $name }: zurückgenommen. { $stats }
characters-last-change-was-others = Deine letzte Änderung betraf auch andere in diesem Kampf. Nur { $undo } nimmt sie ganz zurück.
characters-has-no-change-left = Bei { $name } gibt es nichts mehr zurückzunehmen. Ich merke mir bis zu { $MOST_UNDONE } Änderungen, und weniger, wenn sie zusammen über { $MOST_STATS } Werte ersetzt haben.
characters-have-already-change-then = { $name } hast du schon. Zum Ändern: { $play }, dann { $set }
characters-have-characters-which-limit = Du hast schon { $MOST_CHARACTERS } Charaktere, mehr geht nicht. Lösch einen mit { $remove }
characters-stat-remove = Das ist ein Wert. Zum Entfernen: { $unset }
characters-delete-character-type-whole = Zum Löschen eines Charakters schreib den ganzen Namen: { $remove }
characters-has-no-character-active = { $person } hat in diesem Kanal keinen aktiven Charakter. Man wählt einen mit { $play }
characters-exported = Hier ist { $name } als Datei für { $import }
characters-more-export = Mehr: { $export }
characters-no-such-page = Diese Seite gibt es nicht
characters-passed-over = Nicht importiert: { $list }
characters-attach-file-stats-paste = Häng eine Datei mit Werten an, oder füg ihren Inhalt hinter dem Befehl ein
characters-where-no-file-can = Wo keine Dateien gehen, hilft mein Host mit { $by_host }
characters-import-whose-stats = Nichts importiert: Wessen Werte sind das? Schick sie noch mal mit { $import }
characters-import-for-new-or-own = Nichts importiert: Wessen Werte sind das? Schick sie noch mal mit { $new } oder { $own }
characters-name-comes-first = Der Name kommt zuerst, etwa { $new }
characters-cannot-read-assignment = Nichts geändert, denn das verstehe ich nicht: { $rest }
characters-write-name-value-quotes = Schreib NAME=WERT, bei Leerzeichen in Anführungszeichen: { $example }
characters-doubt-signed-value = Soll sich { $name } um { $value } ändern oder auf { $value } gesetzt werden?
characters-doubt-long-name = Heißt der Wert { $short } oder { $long }?
characters-doubt-stats-in-name = Steht „{ $text }“ für Werte, oder gehört es zum Namen?
characters-doubt-word-before-stat = Gehört „{ $text }“ zum Namen des Charakters oder eines Werts?
characters-doubt-words-after-roll = Gehört „{ $text }“ zum Wurf davor? Dann setz beides in Anführungszeichen.
characters-sheet-keeps-game = Nichts geändert: Das Spiel eines Bogens lässt sich nicht entfernen. Falls du es gerade erst gewählt hast: { $undo }
characters-game-has-no-sheet = Nichts geändert: Für { $game } habe ich keinen Bogen. Einen gibt es für { $all }. Bei anderen lass das Spiel weg.
characters-action-would-not-work = Nichts geändert, denn die Aktion { $name } würde nicht funktionieren.
characters-stat-refused-in-line = Nichts geändert: Zeile { $line }, { $name }: { $problem }.
characters-stat-refused = Nichts geändert: { $name }: { $problem }.
characters-action-looks-like = Eine Aktion sieht so aus: { $examples }
characters-needs-mending = { $name } muss korrigiert werden: { $error }.
characters-not-one-number-or-roll = Nichts passiert: { $text } ist keine einzelne Zahl und kein einzelner Wurf.
characters-cost-too-high = Nichts passiert: Das kostet { $cost } von { $stat }, und der Wert steht auf { $left }. Soll es nichts kosten, ergänze das Wort { $free }
characters-condition-needs-trait = Nichts passiert: Wegen „{ $condition }“ kommt es darauf an, ob das { $traits } ist. Ergänze das Wort hier oder in der Aktion.
characters-move-needs-last-roll = Nichts passiert: { $name } knüpft an deinen letzten offenen Wurf hier an, und der passt nicht dazu.
characters-cannot-act = Nichts passiert: { $whose } ist { $condition } und kann nicht handeln. Soll es trotzdem geschehen, ergänze das Wort { $free }
characters-ability-roll-only-note = Ist { $ability } das Attribut für den Wurf oder nur eine Notiz?
characters-unexpected-words = Nichts passiert: Mit { $words } kann ich nichts anfangen. Notizen kommen hinter #
characters-level-needs-slot = Nichts passiert: Ein Grad geht nur bei Aktionen mit Zauberplatz und darf nicht unter dessen Grad liegen.
characters-have-no-rules-attacks = Für dieses Spiel kenne ich keine Regeln für Angriffe und Rettungswürfe.
characters-one-command-uses-action = Ein Befehl nutzt eine Aktion höchstens { $MOST_STRIKES }-mal; jedes Ziel zählt einzeln.
characters-has-conditions-which-limit = { $name } hat schon { $MOST_CONDITIONS } Zustände, mehr geht nicht. Beende einen mit { $end }
characters-those-odds-have-too = Das sind zu viele mögliche Ergebnisse, um die Chancen genau zu berechnen.
characters-value-refused = Nichts geändert: { $problem }.
characters-own-lacks-stat = Nichts passiert: { $whose } hat keinen Wert { $stat }. Setz ihn mit { $set }
characters-other-lacks-stat = Nichts passiert: { $whose } hat keinen Wert { $stat }. Ein Monster bekommt ihn mit { $in_fight }, ein Charakter mit { $set }
characters-name-roll = { $name } = { $roll }
characters-name-number-formula = { $name } { $number } = { $formula }
characters-name-value = { $name } { $value }
characters-name-signed-score = { $name } { $signed } ({ $score })
characters-list-and-more = { $list } und { $more } mehr
characters-whose-stats = { $whose }: { $stats }
characters-stops-at-floor = ⚠ { $name } sinkt nicht unter { $floor }. Falls doch gewollt: { $set }
characters-stops-at-top = ⚠ { $name } steigt nicht über das Maximum. Falls doch gewollt: { $set }
characters-macro-alias-too-comes = ⚠ { $name } ist hier auch ein Makro oder Alias, und das hat Vorrang.
characters-command-too-roll = ⚠ { $name } ist auch ein Befehl, würfle es also mit { $roll }
characters-too-many-stats = Nichts geändert: Ein Charakter hat höchstens { $MOST_STATS } Werte. Entferne welche mit { $unset }
characters-no-such-stat-but-near = Nichts geändert: { $whose } hat keinen Wert { $name }. Meintest du { $nearest }?
characters-no-such-stat = Nichts geändert: { $whose } hat keinen Wert { $name }. Leg ihn zuerst an, etwa mit { $set }
characters-formula-uses-itself = Nichts geändert: { $name } würde aus sich selbst berechnet. Zum Erhöhen: { $set }
characters-formula-cycle = Nichts geändert: Das wäre ein Zirkelbezug, { $cycle }. Gib einem der Werte eine Zahl.
characters-stat-in-use = Nichts geändert: { $user } verwendet { $removed }. Ändere oder entferne zuerst { $user }.
characters-no-number-counter-formula = { $text } ist hier weder Zahl, Zähler, Formel noch Wurf. Ein Wert ist eins davon, etwa 3, 28/28, str+2 oder 1d20+str.
characters-formula-refused-in-line = Nichts geändert: Zeile { $line }, { $name }.
characters-formula-refused = Nichts geändert: { $name }.
characters-counter-division = Ist { $value } ein Zähler oder eine Division?
characters-sheet-unchanged-would-tell = Der Bogen von { $name } bleibt unverändert, denn eine Änderung würde das verborgene Ergebnis verraten.
characters-sheet-may-not-have = ⚠ Der Bogen von { $name } wurde vielleicht nicht geändert. Sieh nach und ändere ihn mit { $set }
characters-none-characters-active-choose = Keiner deiner Charaktere ist aktiv. Wähl einen, etwa mit { $play }
characters-have-no-character-yet = Du hast noch keinen Charakter. Erstelle einen, etwa mit { $new }
characters-no-such-character-but-near = Du hast keinen Charakter namens { $name }. Meintest du { $key }?
characters-no-such-character = Du hast keinen Charakter namens { $name }. Siehe { $list }
characters-list-row-active = • { $name }: { $count } { $count ->
    [one] Wert
   *[other] Werte
}, hier aktiv
characters-list-row = • { $name }: { $count } { $count ->
    [one] Wert
   *[other] Werte
}
characters-your-characters = Deine Charaktere
characters-see-stats = { $count } { $count ->
    [one] Wert
   *[other] Werte
} ansehen: { $show }
characters-was-part-change-others = Die Änderung betraf auch andere; für sie wird sie nicht zurückgenommen.
characters-cannot-characters-name-name = { $name } geht nicht als Charaktername: Ein Name beginnt mit einem Buchstaben und hat bis zu { $LONGEST_NAME } Buchstaben, Ziffern und Leerzeichen
characters-until-next-turn-starts = bis zum Beginn des nächsten Zugs von { $whose }
characters-until-next-turn-ends = bis zum Ende des nächsten Zugs von { $whose }
characters-rounds = { $rounds } { $rounds ->
    [one] Runde
   *[other] Runden
}
characters-name-removed = { $name } entfernt
characters-correct-delete-row-import = Korrigiere oder lösch die Zeile und importiere noch mal.
characters-must-one-roll-number = das muss ein einzelner Wurf sein, der eine Zahl ergibt
characters-only-skill-save-can = nur Fertigkeiten und Rettungswürfe können { $value } sein, etwa { $nearest }
characters-only-one-games-skills = nur Fertigkeiten und Rettungswürfe des Spiels können { $value } sein
characters-not-a-number = der Wert muss eine Zahl sein, und { $value } ist keine
characters-not-a-total-or-rank = der Wert muss ein Gesamtbonus wie +5 sein oder eins von { $ranks }
characters-only-floor-can-follow = auf einen Zähler darf nur floor mit einer Untergrenze folgen, etwa 2/10 floor -6
characters-rest-refills-counter = die Rast, die einen Zähler auffüllt, muss { $rests } sein
characters-no-kind-damage-game = { $word } ist in diesem Spiel keine Schadensart
characters-defence-needs-number = dieses Spiel braucht eine Zahl, etwa { $kind } 5
characters-no-part-action-note = „{ $words }“ ist kein Teil einer Aktion; setz # vor eine Notiz
characters-attack-games-own-roll = den Angriffswurf gibt das Spiel vor, lass also { $dice } weg
characters-action-has-one-attack = eine Aktion hat höchstens einen Angriff, einen Rettungswurf und eine Heilung, und mit „{ $words }“ wäre eins davon doppelt
characters-action-has-one-target = alle Teile einer Aktion haben dasselbe Ziel, mach die Heilung also zu einer eigenen Aktion mit dem Wort self
characters-no-condition-such-prone = „{ $words }“ ist kein Zustand wie prone, frightened 2 oder blessed 1 minute
characters-counter-top-range = das Maximum eines Zählers muss zwischen 0 und { $most } liegen
characters-counter-now-top-over = ein Zähler ist AKTUELL/MAXIMUM, und { $now } liegt über { $top }
characters-stat-one-number-counter = ein Wert ist eine Zahl oder ein Zähler wie 21/28
characters-formula-roll-has-most = eine Formel oder ein Wurf hat höchstens { $LONGEST_ROLL } Zeichen
characters-number-too-large = diese Zahl ist zu groß
characters-only-number-counter-can = nur Zahlen und Zähler können steigen oder sinken
characters-counter-takes-number-max = das ist ein Zähler, er braucht also eine Zahl, max oder { $counter }
