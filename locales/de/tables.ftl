tables-file-only-die-such = Mit einer Datei darf hinter dem Namen nur ein Würfel wie 2d6 stehen
tables-rows-missing-such-1 = Die Zeilen fehlen, etwa 1-3: [[1d4]] Räuber | 4: ein Händler
tables-row = • { $range }: { $text }
tables-no-tables-yet-try = Es gibt noch keine Tabellen. Probier { $add }
tables-list-row = • { $name }: { $outline }
tables-cannot-send-files-my = Ich kann hier keine Dateien senden. Mein Host bekommt sie mit { $export }
tables-saved-name-outline = { $name } gespeichert: { $outline }.
tables-replaced-name-outline = { $name } ersetzt: { $outline }.
tables-changed-name-outline = { $name } geändert: { $outline }.
tables-roll-it-with-roll = Würfle darauf mit { $roll }
tables-roll-go-back = Würfle darauf mit { $roll }, oder mach es rückgängig mit { $undo }
tables-taken-heading = Als Überschrift gelesen: { $lines }
tables-joined-row-above-want = Mangels Zahlenbereich an die Zeile darüber angehängt: { $count } { $count ->
    [one] Zeile
   *[other] Zeilen
}.
tables-reaches-them-only-modifier = ⚠ { $die } erreicht { $rows } der Zeilen nur mit Modifikator.
tables-row-cannot-roll-means = Zeile { $row } kann nicht auf { $table } würfeln: { $word } bedeutet dort nichts.
tables-rolls-what-no-table = Sie würfelt auf Tabellen, die es noch nicht gibt: { $names }.
tables-removed-get-back = { $name } entfernt: { $outline }. Zurückholen: { $undo }
tables-no-change-undo = Es gibt nichts zurückzunehmen.
tables-undone-has-undo-again = Zurückgenommen: { $name } hat { $rows } { $rows ->
    [one] Zeile
   *[other] Zeilen
}, mit { $die }. Ein weiteres undo stellt die Änderung wieder her.
tables-undone-gone-undo-again = Zurückgenommen: { $name } ist weg. Ein weiteres undo stellt die Änderung wieder her.
tables-undone-tables-they-were = Zurückgenommen: { $count } Tabellen sind wie zuvor. Ein weiteres undo stellt die Änderung wieder her.
tables-each-column-table-too = Jede Spalte ist auch eine Tabelle: { $names }
tables-saved-count-names = { $count } { $count ->
    [one] Tabelle
   *[other] Tabellen
} gespeichert: { $names }
tables-roll-one-see-all = Würfle etwa mit { $roll }, sieh alle mit { $list }, oder mach es rückgängig mit { $undo }
tables-replaced-names = Ersetzt: { $names }
tables-names-and-more = { $names } und { $more } weitere
tables-passed-over = ⚠ { $count } übersprungen: { $list }
tables-table-already-replace-send = Es gibt schon eine Tabelle { $taken }. Zum Ersetzen schick dasselbe mit { $import }
tables-table-already-puts-these = Es gibt schon eine Tabelle { $name }: { $set } trägt diese Zeilen dort ein, und { $replace } behält nur sie.
tables-attach-file-command-paste = Häng die Datei an den Befehl an, oder füg ihre Zeilen hinter dem Namen ein.
tables-my-host-can-also = Mein Host kann das auch, mit { $import }
tables-one-command-rolls-on = Ein Befehl würfelt auf höchstens { $MOST_QUERIES } Tabellen.
tables-name-table = Nenn eine Tabelle
tables-odds-on = Chancen von { $name }, mit { $die }{ $modifier }
tables-chance-range-text = • { $chance } { $range }: { $text }
tables-give-odds-one-roll = Ich nenne die Chancen für einen einzelnen Wurf: { $odds }
tables-did-mean = Meintest du { $names }?
tables-there-is-nearest = Am ähnlichsten ist { $nearest }.
tables-may-have-meant = Vielleicht meintest du { $meant }
tables-make-it-with-add = Leg sie an mit { $add }
tables-see-list-or-help = Siehe { $list } oder { $help }
tables-no-table = Es gibt keine Tabelle { $name }. { $advice }
tables-not-rolled-did-not = Nicht gewürfelt: Mit { $word } hinter dem Namen kann ich nichts anfangen.
tables-not-rolled-may-belong = Nicht gewürfelt: { $word } könnte zum Wurf oder zu seiner Beschriftung gehören.
tables-takes-too-many-steps = Das braucht zu viele Schritte: Eine Tabelle und alles, was sie würfelt, teilen sich das Rechenlimit einer Nachricht.
tables-title = Tabellen
tables-outline = { $rows } { $rows ->
    [one] Zeile
   *[other] Zeilen
}, mit { $die }
tables-exported = { $name } hat { $rows } { $rows ->
    [one] Zeile
   *[other] Zeilen
}, mit { $die }.
tables-no-row-rolled = nichts
tables-step-times = { $count } Mal
tables-step-not-rolled = { $table } { $total }, nicht gewürfelt
tables-read-columns-side-side = Als Spalten nebeneinander gelesen.
tables-one-row-put-between = ⚠ Das ist nur eine Zeile. Trenne Zeilen mit |, etwa Regen | Sonne.
tables-dice-row-rolled-only = Würfel in einer Zeile werfe ich nur in doppelten eckigen Klammern: [[1d4]].
tables-has-no-die = { $name } (hat keinen Würfel)
tables-file-no-row-comes = Laut Datei darf keine Zeile zweimal vorkommen. Hier kann das passieren, außer du machst aus der Tabelle ein Deck.
tables-those-several-rows-one = Sind das mehrere Zeilen oder eine?
tables-each-table-needs-word = Vor jede Tabelle gehört das Wort table.
tables-roll-no-such-table = es gibt keine Tabelle { $name }
tables-roll-unexpected-word = { $word } bedeutet hinter table { $table } nichts
tables-roll-too-much-to-load = diese Tabellen sind zu groß, um sie auf einmal zu lesen
tables-roll-too-many-rolls = diese Tabellen kamen in den erlaubten { $most_rolls } Würfen zu keinem Ende
tables-roll-bad-count = auf einer Tabelle wird 1- bis { $MOST_TIMES }-mal gewürfelt
tables-roll-too-few-rows = die Tabelle { $table } hat nur { $rows } { $rows ->
    [one] Zeile
   *[other] verschiedene Zeilen
}
tables-roll-not-a-number = Würfel, Modifikator und Anzahl einer Tabelle müssen Zahlen ergeben
tables-roll-too-many-outcomes = dieser Modifikator hat zu viele mögliche Ergebnisse, um die Chancen zu berechnen
tables-roll-not-loaded = ich kann meine Datenbank gerade nicht lesen
tables-roll-deleted = eine Tabelle wurde gerade gelöscht
tables-fault-die-for-several = das sind mehrere Tabellen, lass also den Würfel weg
tables-fault-bad-name = der Name einer Tabelle kommt zuerst und besteht aus 1 bis { $LONGEST_NAME } Buchstaben, Ziffern, - oder _
tables-fault-name-is-range = der Name der Tabelle kommt vor ihren Zeilen, etwa road 1-3: Räuber
tables-fault-name-is-verb = { $name } gehört zum Befehl table; wähl einen anderen Namen
tables-fault-name-not-quoted = Zeile 1 ({ $row }) hat keinen Zahlenbereich; setz Namen aus mehreren Wörtern in Anführungszeichen, etwa "wilde Magie" 1-3: Funken
tables-fault-too-many-tables = eine Community hat höchstens { $MOST_TABLES } Tabellen
tables-fault-too-many-rows = eine Tabelle hat höchstens { $most_rows } Zeilen
tables-fault-too-many-cells = das sind mehr als die erlaubten { $most_cells } Zellen
tables-fault-too-much-text = eine Tabelle hat höchstens { $megabytes } MB Text
tables-fault-range-is-date = die Tabellenkalkulation hat aus einem Zahlenbereich ein Datum gemacht ({ $date }); formatiere die Spalte als Text und gib ihn neu ein
tables-fault-heading-without-ranges = unter der Überschrift braucht jede Zeile einen Zahlenbereich und einen Text
tables-fault-several-tables = das sind mehrere Tabellen, und die nimmt nur table import
tables-fault-no-rows = die Tabelle hat keine Zeilen
tables-fault-no-range = Zeile { $number } ({ $row }) hat keinen Zahlenbereich; gib allen Zeilen einen, etwa 1-3: Räuber, oder keiner
tables-fault-ranges-needed = die Zeilen dieser Tabelle brauchen ihre Zahlenbereiche, etwa 4: ein Händler
tables-fault-no-text = Zeile { $number } ({ $range }) hat keinen Text
tables-fault-row-too-long = Zeile { $number } ({ $row }) hat über { $most } Zeichen
tables-fault-backwards = Zeile { $number } ({ $row }) läuft rückwärts
tables-fault-overlap = Zeile { $number } ({ $row }) überschneidet sich mit Zeile { $other_number } ({ $other_row }); gib jedem Ergebnis nur eine Zeile
tables-fault-bad-roll = in Zeile { $number } ({ $row }) ist [[{ $roll }]] kein Wurf: { $cause }
tables-fault-die-gap-before = mit { $die } bleibt eine Lücke: Vor Zeile { $number } ({ $row }) fehlt { $gap }
tables-fault-gap-before = es gibt eine Lücke: Vor Zeile { $number } ({ $row }) fehlt { $gap }; ergänze eine Zeile, oder nenn vor den Zeilen einen Würfel wie 2d6
tables-fault-die-gap-after = mit { $die } bleibt eine Lücke: Nach Zeile { $number } ({ $row }) fehlt { $gap }
tables-fault-gap-between = es gibt eine Lücke: Zwischen Zeile { $number } ({ $row }) und Zeile { $other_number } ({ $other_row }) fehlt { $gap }
tables-fault-uneven-rows = mit { $die } gibt es { $totals } { $totals ->
    [one] Ergebnis
   *[other] Ergebnisse
} für { $rows } { $rows ->
    [one] Zeile
   *[other] Zeilen
}; gib jeder Zeile ihren Zahlenbereich, oder lass den Würfel weg
tables-fault-die-sides = der Würfel einer Tabelle hat 1 bis { $most_sides } Seiten
tables-fault-unfit-die = { $die } geht nicht als Würfel einer Tabelle; nenn einen wie 2d6
tables-fault-no-die-from = zu Zeilen ab { $first } passt kein üblicher Würfel; nenn vor den Zeilen einen, etwa 2d6
tables-fault-no-die-between = zu Zeilen von { $first } bis { $last } passt kein üblicher Würfel; nenn vor den Zeilen einen, etwa 2d6
tables-fault-endless = { $name } endet nie: Jede Zeile führt zu einer Tabelle, die auf einer weiteren würfelt; ergänze eine Zeile, die das nicht tut
