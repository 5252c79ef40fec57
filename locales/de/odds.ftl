odds-alias-ask-about-roll = Das ist ein Alias. Frag nach seinem Wurf: { $question }
odds-unanswerable-no-number = in { $text } gibt es keine Zahl zum Vergleichen
odds-unanswerable-rolled-under = in diesem Spiel ist der höhere Wurf nicht der bessere; setz zum Vergleich der Chancen ein Komma zwischen die Würfe
odds-not-all-shown = { $answer } ← { $asked } (gekürzt)
odds-rolls-compared = { $count } Würfe im Vergleich:
odds-mean-spread = { $roll } Mittel { $mean }, Streuung { $spread }
odds-roll-succeeds-chance = { $roll } gelingt zu { $chance }
odds-most-often = { $roll } am häufigsten { $label }, { $chance }
odds-chance-1-in-rolls = { $chance } (1 von { $rolls })
odds-chance-to-succeed = { $chance } Erfolgschance
odds-mean-spread-median = Mittel { $mean }, Streuung { $spread }, Median { $median }, { $range }
odds-estimate-from-rolls-each = Schätzung aus { $rolls } { $rolls ->
    [one] Wurf
   *[other] Würfen
}: Jede Chance stimmt auf { $points } Prozentpunkte genau, bei 95% Konfidenz.
odds-makes-rolls-these-odds = ⚠ { $roll } macht { $rolls } Würfe, und das sind die Chancen des letzten. Der erste ist { $first }
odds-these-odds-each-single = Das sind die Chancen jedes einzelnen Wurfs von { $roll }.
odds-fails-on-rolls = ⚠ { $roll } bricht bei { $chance } der Würfe ab: { $cause }.
odds-gives-no-number-on = ⚠ { $roll } ergibt bei { $chance } der Würfe keine Zahl.
odds-number-mean-table-add = Als Zahl: Mittel { $mean }, { $range }. Für die Chance jedes Werts ergänze { $word }
odds-ends-text-took-last = ⚠ { $roll } endet mit einem Text, daher habe ich die letzte berechnete Zahl genommen: Mittel { $mean }, { $range }.
odds-last-number-mean-one = Die letzte Zahl: Mittel { $mean }, { $range }. Für eine einzelne Chance frag { $question }
odds-chart-odds = Ein Diagramm der Chancen von { $question }. { $rows }
odds-estimate-from-rolls = Schätzung aus { $rolls } { $rolls ->
    [one] Wurf
   *[other] Würfen
}
odds-chart-title = Chancen
odds-too-many-notes = ⚠ Einige Hinweise zu diesen Würfen fehlen. Frag nach jedem Wurf einzeln.
odds-nothing-to-give-odds-of = Es gibt keine einzelne Zahl und keinen festen Text, deren Chancen ich nennen könnte. Frag nach einem Teil des Wurfs
odds-range = Bereich { $lowest } bis { $highest }
odds-range-from = Bereich ab { $lowest }
odds-range-up-to = Bereich bis { $highest }
odds-range-endless = Bereich unbegrenzt
odds-range-seen = beobachtet { $lowest } bis { $highest }
odds-chart-mean = Mittel { $mean }
odds-chart-mean-median = Mittel { $mean } · Median { $median }
odds-chart-highlighted = { $chance } der Würfe, in Blau
odds-chart-at-least = Chance auf mindestens dieses Ergebnis
odds-chart-at-most = Chance auf höchstens dieses Ergebnis
odds-chart-axis = Ergebnis
odds-chart-axis-grouped = Ergebnis, in Gruppen wie { $example }
odds-label-win = Sieg
odds-label-tie = Gleichstand
odds-label-loss = Niederlage
odds-label-empty = (leer)
odds-label-anything-else = (alles andere)
odds-label-others = andere
odds-label-count-of-others = { $count } andere
odds-label-between = { $low } bis { $high }
odds-label-up-to-below = { $start } bis <{ $end }
