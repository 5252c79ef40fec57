macros-too-many = eine Liste fasst höchstens { $MOST_MACROS } Makros
macros-duplicate = zwei Makros haben das Muster { $pattern }; entferne eins
macros-faulty = Makro { $pattern }: { $fault }
macros-fault-long-pattern = sein Muster hat über { $MOST_PATTERN_CHARS } Zeichen
macros-fault-long-command = sein Befehl hat über { $MOST_COMMAND_CHARS } Zeichen
macros-fault-long-comment = sein Kommentar hat über { $MOST_COMMENT_CHARS } Zeichen
macros-fault-no-command = es hat keinen Befehl
macros-fault-bad-regex-flag = "regexp" muss true oder false sein
macros-nothing-was-changed = Nichts geändert: { $error }.
macros-no-macros-yet-try = Es gibt noch keine Makros. Probier { $add }
macros-macro-row = Makro { $row }
macros-replaced-macro = Ersetzt: Makro { $row }
macros-added-macro = Hinzugefügt: Makro { $row }
macros-removed-macro = Entfernt: Makro { $row }
macros-get-back = Zurückholen: { $undo }
macros-moved-to-row = Verschoben auf { $row }
macros-no-change-undo = Es gibt nichts zurückzunehmen.
macros-last-change-undone-which = Die letzte Änderung ist zurückgenommen, es { $count ->
    [one] bleibt { $count } Makro
   *[other] bleiben { $count } Makros
}. Ein weiteres undo stellt sie wieder her.
macros-no-macro-see = Es gibt kein Makro { $id }. Siehe { $list }
macros-positions-go-from-0 = Die Positionen gehen von 0 bis { $last }
macros-starting-from-no-macro = Bei { $text } greift kein Makro.
macros-starting-from = Ausgehend von { $text }:
macros-pattern-makes-text = • { $pattern } macht daraus { $text }
macros-would-roll = Gewürfelt würde { $roll }
macros-would-not-roll = Das ließe sich nicht würfeln: { $message }.
macros-cannot-send-files-my = Ich kann hier keine Dateien senden. Mein Host bekommt sie mit { $export }
macros-export-has = Der Export enthält { $count } { $count ->
    [one] Makro
   *[other] Makros
}.
macros-attach-file-command-paste = Häng die Datei an den Befehl an, oder füg ihr JSON dahinter ein.
macros-my-host-can-also = Mein Host kann das auch, mit { $import }
macros-imported-new-replacing-one = { $count } { $count ->
    [one] Makro
   *[other] Makros
} importiert: { $added } neu, { $replaced } als Ersatz für eins mit demselben Muster.
macros-these-have-unclear-words = ⚠ Diese enthalten unklare Wörter, daher frage ich beim Würfeln nach: { $names }
macros-summary-see-list = { $summary } Siehe { $list }
macros-these-unclear-too-were = ⚠ Diese sind auch unklar und wurden nicht gespeichert. Leg sie einzeln an: { $names }
macros-names-and-more = { $names } und { $more } mehr
macros-macro-named = Heißt das Makro { $likelier } oder { $other }?
macros-swallowed-macro-which-applies = ⚠ { $new } wird von Makro { $earlier } ({ $other }) blockiert, das zuerst greift. Abhilfe: { $fix }
macros-also-changes-what-macro = ⚠ { $new } ändert auch, was Makro { $earlier } ({ $other }) schreibt. Abhilfe: { $fix }
macros-also-changes-plain-rolls = ⚠ { $new } ändert auch normale Würfe: Aus { $from } wird { $to }.
macros-fix-longer-pattern-or-regex = Abhilfe: { $rm }, dann mit längerem Muster neu anlegen, oder { $add }
macros-fix-longer-pattern = Abhilfe: { $rm }, dann mit längerem Muster neu anlegen
macros-one-my-commands-which = ⚠ { $new } ist einer meiner Befehle, und der hat immer Vorrang. Wähl ein anderes Muster.
macros-also-alias-which-wins = ⚠ { $new } ist hier auch ein Alias, und der hat Vorrang. Wähl ein anderes Muster.
macros-has-which-needs-regular = ⚠ { $new } enthält { $group }, und das braucht einen regulären Ausdruck. Leg es noch mal mit { $flag } am Ende an.
macros-title = Makros
macros-row = { $position }: { $pattern } → { $command }{ $notation }
macros-row-with-regex = { $position }: { $pattern } → { $command } (Regex){ $notation }
macros-not-json = { $cause }; die Datei muss JSON sein, etwa { $example }
macros-your-macros = Deine Makros
macros-more-steps = … noch { $count } { $count ->
    [one] Schritt
   *[other] Schritte
}
macros-was-not-stored = { $pattern } wurde nicht gespeichert. { $question }
