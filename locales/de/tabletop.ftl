tabletop-odds-too-many-results = das sind zu viele mögliche Ergebnisse, um die Chancen zu berechnen
tabletop-modifier-of-ac = { $modifier } RK
