inline-make-rolls-message-first = ⚠ Ich mache pro Nachricht höchstens { $MOST_ROLLS } Würfe, aus den ersten { $MOST_BRACKETS } Klammern.
inline-not-rolled-needs-closing = ⚠ Nicht gewürfelt: Bei { $start } fehlt am Ende { $end }
inline-no-roll-put-each = Darin steht kein Wurf. Setz jeden in doppelte eckige Klammern: { $example }
inline-example = Ich schlage zu [[1d20+5]]
inline-have-them-rolled-every = Damit das in jeder Nachricht klappt, schreibt ein Admin { $setting }
