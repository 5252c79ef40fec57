panels-panel-has-1-buttons = Ein Panel hat 1 bis { $most } Buttons
panels-example = Angriff: 1d20+5
panels-roll-missing-after-colon = Hinter dem Doppelpunkt fehlt ein Wurf, etwa { $example }
panels-colon-follows-label = Hinter die Beschriftung gehört ein Doppelpunkt: { $meant }
panels-must-be-typed = Ein Panel kann nur würfeln, in einem Spiel ziehen und etwas anzeigen.
panels-too-long-make-macro = Der Wurf dieses Buttons ist zu lang. Mach ein Makro daraus: { $label }
panels-storage-full = Kein Panel erstellt: Deine gespeicherten Buttons belegen { $megabytes } MB, mehr geht nicht. Lösch sie mit { $clear }
panels-buttons-author-has-had = Wer diesen Button angelegt hat, hat ihn gelöscht
panels-mend-button = Kein Panel erstellt. Korrigiere den Button { $label }
panels-these-roll-only-someone = ⚠ Diese würfeln nur, wenn man so ein Makro oder so einen Wert hat: { $list }
panels-press-one-roll = Drück zum Würfeln einen Button.
panels-no-buttons-type-these = Hier gibt es keine Buttons, schreib also:
panels-deleted-make-one-work = { $count } { $count ->
    [one] gespeicherter Button
   *[other] gespeicherte Buttons
} von dir gelöscht. Damit einer wieder geht, poste sein Panel noch mal.
