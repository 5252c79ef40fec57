secret-have-no-secret-roll = Du hast hier keinen geheimen Wurf. Mach einen mit { $example }
secret-bad-which = WHICH muss all, list oder eine Zahl sein, 1 für deinen letzten geheimen Wurf; du hast hier { $count }
secret-reveals = deckt auf:
secret-reveals-result = deckt einen Wurf auf: { $roll }
secret-still-hidden = Noch geheim: { $count } { $count ->
    [one] weiterer Wurf
   *[other] weitere Würfe
}.
secret-latest-first-show-one = Neueste zuerst. Einen aufdecken: { $reveal }
secret-did-not-roll = Das ließ sich nicht würfeln.
secret-alias-cannot-rolled-secret = Ein Alias lässt sich nicht geheim würfeln. Schreib seinen Wurf aus, etwa { $example }
secret-only-roll-table-can = Nur Würfe und Tabellen können geheim sein, und { $name } ist ein Befehl.
secret-draw-card-only-see = Eine Karte ziehen, die nur du siehst: { $deal }
