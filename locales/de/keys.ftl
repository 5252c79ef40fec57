keys-name = Keys
keys-board-daily = Labyrinth des Tages
keys-board-title = { $difficulty ->
    [easy] leicht
    [hard] schwer
   *[normal] normal
}
keys-record = { $escapes } { $escapes ->
    [one] Flucht
   *[other] Fluchten
} in { $games } { $games ->
    [one] Spiel
   *[other] Spielen
}
keys-record-with-steps = { $steps } Schritte, { $escapes } { $escapes ->
    [one] Flucht
   *[other] Fluchten
} in { $games } { $games ->
    [one] Spiel
   *[other] Spielen
}
keys-picture-escaped = Ein Labyrinth. Das Spiel ist vorbei: Du bist in { $steps } { $steps ->
    [one] Schritt
   *[other] Schritten
} entkommen.
keys-picture-caught = Ein Labyrinth. Das Spiel ist vorbei: Der Geist hat dich nach { $steps } { $steps ->
    [one] Schritt
   *[other] Schritten
} erwischt, mit { $keys } { $keys ->
    [one] Schlüssel
   *[other] Schlüsseln
}.
keys-picture-ways = Ein Labyrinth. Der Weg ist frei: { $ways }.
keys-open-way = { $tiles } { $tiles ->
    [one] Feld
   *[other] Felder
} { $way ->
    [up] nach oben
    [down] nach unten
    [left] nach links
   *[right] nach rechts
}
keys-place-straight = { $tiles } { $way ->
    [up] nach oben
    [down] nach unten
    [left] nach links
   *[right] nach rechts
}
keys-place-diagonal = { $across } und { $down }
keys-place-of-ghost = Der Geist steht von dir aus { $place } und sieht { $sight } { $sight ->
    [one] Feld
   *[other] Felder
} weit { $facing ->
    [up] nach oben
    [down] nach unten
    [left] nach links
   *[right] nach rechts
}.
keys-places-of-keys = Schlüssel: { $places }.
keys-place-of-door = Die Tür: { $place }.
keys-signs = { $you } du, { $key } Schlüssel, { $door } Tür, { $ghost } Geist, { $sight } Sicht
keys-legend = Legende: { $legend }
keys-goal = Bring die { $KEYS } Schlüssel ungesehen zur Tür.
keys-how-to-press = Pfeile gehen einen Schritt, Doppelpfeile laufen bis zur nächsten Kreuzung, und ⏸️ wartet.
keys-how-to-step = Gehen: { $one } (oder d, l, r, wait).
keys-how-to-walk = Gehen: { $one } (oder d, l, r, wait), { $many }.
keys-how-to-run = Gehen: { $one } (hoch; oder d, l, r, wait), { $many } oder { $run } bis zur nächsten Kreuzung.
keys-title = Labyrinth ({ $difficulty ->
    [easy] leicht
    [hard] schwer
   *[normal] normal
}).
keys-title-practice = Übungslabyrinth { $seed } ({ $difficulty ->
    [easy] leicht
    [hard] schwer
   *[normal] normal
}).
keys-title-daily = Tageslabyrinth, nur ein Versuch zählt.
keys-title-daily-again = Tageslabyrinth, jetzt zur Übung.
keys-status = Schlüssel { $keys_held }/{ $KEYS }, Schritte { $steps }.
keys-you-escaped = Du bist entkommen!
keys-you-are-caught = Du wurdest erwischt!
keys-to-share-text = Zum Teilen: { $text }
keys-shared-escape = Keys { $date } { $icons }🚪 raus in { $steps } { $steps ->
    [one] Schritt
   *[other] Schritten
}
keys-shared-capture = Keys { $date } { $icons }👻 nach { $steps } { $steps ->
    [one] Schritt
   *[other] Schritten
}
keys-shared-practice = { $result } (Übung)
keys-gave-up-ranked = Du hast dein Labyrinth aufgegeben; es zählt als verloren.
keys-gave-up-daily = Du hast dein Labyrinth aufgegeben; das war dein Versuch für heute.
keys-gave-up-practice = Du hast dein Labyrinth aufgegeben; es zählt nicht.
keys-wall-cost-no-turn = { $way ->
    [up] Über dir
    [down] Unter dir
    [left] Links von dir
   *[right] Rechts von dir
} ist eine Wand; das hat keinen Zug gekostet.
keys-stopped-after-wall = Halt nach { $steps } { $steps ->
    [one] Schritt
   *[other] Schritten
}: { $way ->
    [up] Über dir
    [down] Unter dir
    [left] Links von dir
   *[right] Rechts von dir
} ist eine Wand.
keys-stopped-after-ghost-near = Halt nach { $steps } { $steps ->
    [one] Schritt
   *[other] Schritten
}: Der Geist ist nah!
keys-found-key = Du hast einen Schlüssel gefunden!
keys-found-last-key = Du hast den letzten Schlüssel! Jetzt zur Tür.
keys-ran-junction = { $steps } { $steps ->
    [one] Schritt
   *[other] Schritte
} bis zur Kreuzung gelaufen.
keys-waited = { $turns } { $turns ->
    [one] Zug
   *[other] Züge
} gewartet.
keys-took-steps = { $steps } { $steps ->
    [one] Schritt
   *[other] Schritte
} gegangen.
keys-door-locked-missing = Die Tür ist verschlossen: { $missing } Schlüssel { $missing ->
    [one] fehlt
   *[other] fehlen
}.
keys-ghost-is-near = Der Geist ist nah!
keys-walked-into-ghost = Du bist in den Geist gelaufen und wurdest gefressen.
keys-ghost-walked-into-you = Der Geist ist in dich hineingelaufen und hat dich gefressen.
keys-ghost-was-looking-stepped = Der Geist blickte { $facing ->
    [up] nach oben
    [down] nach unten
    [left] nach links
   *[right] nach rechts
}, und du bist ihm { $tiles } { $tiles ->
    [one] Feld
   *[other] Felder
} entfernt ins Blickfeld gelaufen. Er hat Alarm geschlagen.
keys-ghost-came-looking-saw = Der Geist kam, blickte { $facing ->
    [up] nach oben
    [down] nach unten
    [left] nach links
   *[right] nach rechts
} und sah dich { $tiles } { $tiles ->
    [one] Feld
   *[other] Felder
} entfernt. Er hat Alarm geschlagen.
keys-option-repeated = Gib Schwierigkeit und Seed nur je einmal an.
keys-seed-takes-number = Ein Seed ist eine ganze Zahl, etwa seed=7.
keys-nothing-moved-more = { $cause } Nichts hat sich bewegt. Mehr: { $help }
keys-name-a-step = Nenn einen Schritt: u (hoch), d (runter), l (links), r (rechts) oder wait.
keys-not-step-use-u = „{ $word }“ ist kein Schritt: Nimm u (hoch), d (runter), l, r oder wait, etwa rrdd oder r4 u2.
keys-run-has-most-steps = Eine Folge hat höchstens { $MAX_RUN } Schritte.
keys-maze-is-over = Das Spiel ist vorbei.
keys-direction-u-d-l = Eine Richtung ist u (hoch), d (runter), l (links) oder r (rechts)
