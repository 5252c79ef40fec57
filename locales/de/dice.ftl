dice-unknown-variable = es gibt keine Variable namens { $name }
dice-negative-dice = die Zahl der Würfel kann nicht { $number } sein
dice-negative-picks = die Zahl der Ziehungen kann nicht { $number } sein
dice-negative-repeats = die Zahl der Wiederholungen kann nicht { $number } sein
dice-negative-explosions = die Zahl der Explosionen kann nicht { $number } sein
dice-negative-set-size = die Zahl der Würfel in einem Pasch kann nicht { $number } sein
dice-no-faces = ein { $die } hat keine Seiten
dice-too-few-faces = { $dice } Würfel können beim { $die } nicht alle verschieden sein
dice-weightless-list = alle Einträge der Liste haben das Gewicht 0
dice-too-few-items = { $picks } verschiedene Ziehungen brauchen mehr als { $items } { $items ->
    [one] Eintrag
   *[other] Einträge
}
dice-draw-past-list = es wurde über das Ende der Liste hinaus gezogen
dice-system-die = ein System kann keinen { $die } werfen
dice-text-for-number = hier muss eine Zahl stehen, und das ist ein Text
dice-text-in-transform = hier muss eine Zahl stehen, und das ist ein Text
dice-text-in-pool = ein Pool enthält nur Zahlen
dice-arithmetic-on-text = zum Rechnen braucht es Zahlen, und das ist ein Text
dice-sum-of-texts = mit repeat lassen sich nur Zahlen addieren
dice-option-on-text = Optionen wirken auf Würfel und Zahlen, und das ist ein Text
dice-option-on-number = diese Option braucht Würfel, steht aber hinter einer Zahl
dice-not-a-pool-option = diese Option ändert mehr als nur ihre Würfel
dice-result-not-run = ${ $instruction } wurde nicht ausgeführt
dice-no-dice-to-the-left = @ braucht Würfel links von sich
dice-no-such-result-tag = ${ $instruction } verweist auf keine Anweisung
dice-no-such-dice-tag = @{ $instruction } verweist auf keine Anweisung
dice-no-such-pick = ${ $instruction } hat keine Ziehung { $pick }
dice-no-number-to-show = ${ $instruction } liefert hier keine Zahl
dice-modulus-of-zero = Division durch null in einer Bedingung
dice-no-case = kein Fall passt zu { $number }
dice-group-sum-too-low = die Summe einer Gruppe muss über 0 liegen
dice-too-many-to-group = g kann höchstens { $most } Würfel durchsuchen
dice-tie-of-one-die = t braucht mindestens zwei Würfel
dice-reroll-of-pick = eine Ziehung aus einer Liste lässt sich nicht neu würfeln
dice-reroll-without-faces = { $value } lässt sich nicht neu würfeln, da ein { $die } keine Seiten hat
dice-every-face-explodes = das würde nie enden: Jede Zahl des { $die } explodiert
dice-endless-die-always-fits = das würde nie enden: Jeder Wurf des Würfels erfüllt die Bedingung
dice-endless-pool-always-fits = das würde nie enden: Jeder Wurf des Pools erfüllt die Bedingung
dice-endless-one-face-explodes = das würde nie enden: Ein Würfel mit einer Seite explodiert immer
dice-endless-one-face-ties = das würde nie enden: Würfel mit einer Seite sind immer gleich
dice-hint-at-least-one-side = ein Würfel braucht mindestens eine Seite
dice-hint-lowest-face-first = schreib die niedrigste Zahl zuerst
dice-hint-switch-for-texts = T liefert Zahlen; für Texte schreib S
dice-hint-list-for-texts = um einen Text zu ziehen, schreib 1L[a,b]
dice-hint-result-in-text = setz ein Ergebnis mit $1 in einen Text, etwa 1d6+2;"$1 Schaden"
dice-hint-repeat-without-sum = lass das + weg
dice-hint-option-after-dice = setz sie direkt hinter die Würfel (4d6k3+2), oder bilde einen Pool: [1d6,1d8]k1
dice-hint-first-instruction = $1 ist das Ergebnis vor dem ersten ; wie in 1d20;$1+5
dice-hint-nearest-example = schreib 8d10c[>=7]+@c10
dice-hint-literal-sign = für das Zeichen selbst schreib { $sign } { $instruction }
dice-hint-first-pick = die erste Ziehung ist [0]
dice-hint-default-case = ergänze ein letztes {"{"}…{"}"} für alles andere
dice-hint-group-example = schreib 5d10g10
dice-hint-tie-example = schreib 2d6t
dice-hint-narrow-test = nimm eine Bedingung, die weniger Zahlen erfüllen
dice-hint-narrow-or-limit-test = nimm eine Bedingung, die weniger Zahlen erfüllen, oder setz eine Grenze, etwa mit e(3)
dice-hint-fewer-dice = nimm weniger Würfel
dice-hint-simpler-command = nimm weniger Würfel oder einen einfacheren Befehl
dice-hint-choose-from = wähle aus { $faces }
dice-hint-look-at-macro = sieh dir das Makro { $pattern } an
dice-hint-smaller-pattern = teil es in mehrere Makros auf, oder schreib + statt eines großen {"{"}n{"}"}
dice-warning-only-last-dice-tested = die Bedingung prüft nur die letzten Würfel; um die Summe zu prüfen, setz sie in Klammern: (1d20+1d4)i:…
dice-warning-result-left-out = ${ $instruction } wurde nicht ausgeführt und fehlt daher
dice-warning-keeps-too-many = { $count } Würfel { $count ->
    [one] soll
   *[other] sollen
} behalten werden, es gibt aber nur { $available }
dice-warning-drops-too-many = { $count } von { $available } { $available ->
    [one] Würfel
   *[other] Würfeln
} { $count ->
    [one] soll
   *[other] sollen
} gestrichen werden
dice-warning-pick-has-no-face = eine Ziehung aus einer Liste hat keine Würfelseite; prüf ihren Wert mit ?, etwa c[?>6]
dice-empty-pattern = ein Makro braucht ein Muster
dice-pattern-malformed = das ist kein regulärer Ausdruck: { $cause }
dice-pattern-no-such-group = das ist kein regulärer Ausdruck: Gruppe { $number } fehlt
dice-pattern-not-a-character-set = das ist kein regulärer Ausdruck: { $pattern } ist keine Zeichenklasse
dice-pattern-unsupported = im Muster eines Makros gehen weder Rekursion, Bedingungen, Verben, \G, \R noch Bytes
dice-pattern-too-large = dieser reguläre Ausdruck ist zu groß: Erlaubt sind { $bytes } Bytes oder { $parts } Teile
dice-limit-typed-chars = der Befehl ist zu lang: Das Limit typed_chars liegt bei { $most }
dice-limit-expanded-bytes = der Befehl wird zu lang: Das Limit expanded_bytes liegt bei { $most }
dice-limit-nesting = das ist zu tief verschachtelt: Das Limit nesting liegt bei { $most }
dice-limit-faces = das sind zu viele Würfel: Das Limit faces liegt bei { $most }
dice-limit-repeats = das sind zu viele Wiederholungen: Das Limit repeats liegt bei { $most }
dice-limit-text-bytes = der Text wird zu lang: Das Limit text_bytes liegt bei { $most }
dice-limit-work = das braucht zu viele Schritte: Das Limit work liegt bei { $most }
dice-overflow = die Zahl passt nicht in 64 Bit
dice-division-by-zero = Division durch null
dice-not-a-number = das ist keine Zahl
dice-root-of-negative = eine negative Zahl kann keinen gebrochenen Exponenten haben
dice-missing-system = dieser Wurf braucht das System { $system }
dice-draws-differ = die aufgezeichneten Würfe passen nicht zum Befehl
dice-no-such-dice = dieser Wurf hat keine solchen Würfel zum Neuwürfeln
dice-not-shown = kein Würfel zeigt { $number }
dice-not-shown-again = kein weiterer Würfel zeigt { $number }
dice-not-allowed = kein Würfel, den die Regel erlaubt, zeigt { $number }
dice-not-allowed-again = kein weiterer Würfel, den die Regel erlaubt, zeigt { $number }
dice-push-of-plain-dice = push geht nur bei Würfen eines Systems; für andere Würfel schreib reroll
dice-push-of-several-rolls = push geht nicht für mehrere Würfe auf einmal
dice-no-push-rule = bei diesem Wurf geht kein push; um trotzdem neu zu würfeln, schreib reroll
dice-no-push-left = öfter lässt sich dieser Wurf nach den Regeln nicht wiederholen
dice-no-push-after-result = nach diesem Ergebnis erlauben die Regeln keinen Wiederholungswurf
dice-no-dice-to-push = nach der Regel bleibt bei diesem Wurf kein Würfel zum Neuwürfeln
dice-rule-picks-dice = hier bestimmt die Regel, welche Würfel neu geworfen werden, nenn also keine
dice-too-many-dice = die Regel erlaubt höchstens { $most } Würfel
dice-the-die-has-no-faces = der Würfel hat keine Seiten
dice-face-not-on-die = die vorgegebene Zahl { $face } gibt es auf einem Würfel von { $low } bis { $high } nicht
dice-out-of-faces = die vorgegebenen Zahlen sind aufgebraucht
dice-too-many-rolls = das sind zu viele Würfe zum Durchprobieren
dice-too-many-to-log = das sind zu viele Würfel: Im Log liegt das Limit bei { $most }
dice-note-success = Erfolg
dice-note-failure = Fehlschlag
dice-note-count = { $successes } von { $dice } { $dice ->
    [one] Würfel
   *[other] Würfeln
}
dice-note-doubled = { $count } doppelt
dice-note-less-failures = minus { $count } { $count ->
    [one] Fehlschlag
   *[other] Fehlschläge
}
dice-note-botches = { $count } Patzer
dice-note-criticals = { $count } kritisch
dice-note-fumbles = { $count } Patzer
dice-natural = natürliche { $face }
dice-natural-in-roll = natürliche { $face } in Wurf { $number }
dice-natural-in-listed-rolls = natürliche { $face } in den Würfen { $numbers }
dice-natural-in-many-rolls = natürliche { $face } in { $count } Würfen
dice-working-rolls-of = { $count ->
    [one] Wurf mit
   *[other] Würfe mit
}
dice-working-sum = Summe { $sum }
dice-working-unlabelled = { $sum } unbeschriftet
dice-working-omitted = (zu viele Teile zum Anzeigen)
dice-working-more-dice = … { $count } mehr
dice-error-column = (Stelle { $column })
dice-error-offers = probier { $offers }
dice-error-either-offer = { $first } oder { $second }
dice-error-macros = Makros ({ $macros }) machten daraus: { $command }
