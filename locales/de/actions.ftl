actions-needs-character-games-sheet = Dafür brauchst du einen Charakter mit dem Bogen eines Systems. Erstelle einen, etwa mit { $new }
actions-say-who-rolls-what = Nenn erst, wer würfelt, und dann den Wurf, etwa Goblin2 d20+4
actions-one-acts-time = Es kann immer nur eine Figur handeln
actions-no-longer-has = { $whose } hat { $action } nicht mehr.
actions-not-fight-yet-first = { $name } ist noch nicht im Kampf. Schreib zuerst { $join }
actions-does-not-fit-action = „{ $words }“ passt nicht zu dieser Aktion. Ist das nur eine Notiz?
actions-does-count-only-note = Zählt „{ $words }“, oder ist das nur eine Notiz?
actions-damage-roll-hit = Gilt „{ $words }“ für den Schaden oder für den Angriffswurf?
actions-no-fight-nobody-plays = Du bist hier in keinem Kampf, und in diesem Kanal spielt niemand { $name }.
actions-nobody-fight-named = In diesem Kampf heißt niemand { $name }.
actions-nothing-was-done-hits = Nichts passiert: Schon { $MOST_UNCONFIRMED } Treffer gegen { $name } warten auf die Spielleitung, mehr geht nicht.
actions-who-target = Auf wen zielt { $whose } mit { $action }?
actions-which-do-mean = Was genau meinst du mit { $typed }?
actions-has-no-roll = { $whose } hat keinen Wurf namens { $typed }.
actions-has-no-actions-yet = { $whose } hat noch keine Aktionen. Leg eine an, etwa mit { $example }
actions-say-which = Gib an, welche Aktion du meinst: { $list }
actions-has-no-roll-but = { $whose } hat keinen Wurf namens { $typed }, aber diese: { $list }
actions-condition-take = { $word } ist ein Zustand. So gibst du ihn dir selbst: { $take }
actions-has-no-yet-set = { $name } hat noch keinen Wert { $word }. Setz ihn etwa mit { $set }
actions-needs-games-sheet-has = Dafür braucht es den Charakterbogen eines Systems, und { $name } hat keinen. So legst du ihn an: { $set }
actions-needs-character-make-one = Dafür brauchst du einen Charakter. Erstelle einen, etwa mit { $new }
actions-failure-fails-no-roll = Fehlschlag: { $whose } ist { $condition }, daher misslingt { $name } ohne Wurf.
actions-whose-results-purpose = { $whose }: { $results } · { $purpose }
actions-takes-no-number-before = Vor { $name } darf keine Zahl stehen.
actions-add-take-from-set = { $name } erhöhen, senken oder festlegen?
actions-type-one-sign-number = Schreib ein Vorzeichen und eine Zahl, etwa { $change }
actions-counts-only-directly-after = { $kind } zählt nur direkt nach einem Abzug von { $hit_points_name }. Ist das nur eine Notiz?
actions-numbers-hidden-odds-would = Die Werte von { $name } sind verborgen, und die Chancen würden sie verraten. Schätz stattdessen die RK: { $odds }
actions-has-no-attack-save = { $name } hat weder Angriff noch Rettungswurf noch Schaden. Für die Chancen der Würfel gib diese direkt an.
actions-odds-on-target = { $whose } mit { $action } gegen { $target }: { $chances }
actions-odds = { $whose } mit { $action }: { $chances }
actions-if-lands-full = { $whose } mit { $action }, bei voller Wirkung: { $chances }
actions-hit-critical = { $hit } Trefferchance ({ $critical } kritisch)
actions-save-fails = Rettungswurf misslingt zu { $failed }
actions-damage-on-average = im Schnitt { $mean } Schaden
actions-drop-them = Ziel fällt zu { $drop }
actions-nobody-plays-character-channel = In diesem Kanal spielt noch niemand einen Charakter. Alle wählen ihren mit { $play }
actions-over-characters-played-channel = In diesem Kanal werden über { $MOST_MEMBERS } Charaktere gespielt, zu viele für eine Gruppe.
actions-rolled-party = Ich habe für die Gruppe gewürfelt.
actions-name-all = { $name }: { $all }
actions-party-can-roll-skill = Für die Gruppe gehen Fertigkeiten, Rettungswürfe und Würfel, aber keine Aktionen oder Spielzüge.
actions-name-result = { $name }: { $result }
actions-party-rolls = Die Gruppe würfelt { $roll }:
actions-name-done-now-health = { $who }: { $done }, { $state ->
    [down] jetzt kampfunfähig
    [hurt] jetzt verletzt
   *[numbers] jetzt { $health }
}
actions-name-done = { $who }: { $done }
actions-result-done = { $result }: { $done }
actions-result-save-and-health = { $result }. { $saved } { $state ->
    [down] und ist jetzt kampfunfähig
    [hurt] und ist jetzt verletzt
   *[numbers] und hat jetzt { $health }
}
actions-result-name-is-health = { $result }. { $state ->
    [down] { $name } ist kampfunfähig
    [hurt] { $name } ist verletzt
   *[numbers] { $name } hat jetzt { $health }
}
actions-result-name = { $result } ({ $who })
actions-would-give = ergäbe { $all }
actions-counters-left = Übrig: { $left }
actions-no-target-nothing-has = Ohne Ziel ändert sich nichts. Nenn eins, etwa { $own }
actions-no-target-nothing-spent = Ohne Ziel wird nichts verbraucht. Zum Verbrauchen: { $spend }
actions-confirm = Bestätigen
actions-reject = Ablehnen
actions-waits-game-masters = Das wartet auf die Spielleitung: { $confirm } oder { $reject }
actions-count-after-name = Die Anzahl der Würfe kommt hinter den Namen.
actions-blind-changes-nothing = Nichts geändert, denn das würde das verborgene Ergebnis verraten.
actions-not-trusted = Nichts passiert: Fremde Buttons und Aliasse können keinen Bogen und keinen Kampf ändern. Schreib den Befehl selbst.
actions-menu-no-target = Kein Ziel
actions-menu-targets = Ziele
actions-party-title = Die Gruppe:
actions-member-fails = scheitert, da { $condition }
actions-member-lacks-stat = hat keinen Wert { $stat }
actions-no-dice = { $result } (ohne Würfel)
actions-party-not-saved = ⚠ Kein Bogen wurde geändert, da das Speichern nicht geklappt hat.
actions-with-modifiers = { $roll }, mit { $modifiers }
actions-damage = { $amount } Schaden
actions-damage-after-defences = { $taken } Schaden (aus { $rolled }, nach Abwehr)
actions-damage-with-weakness = { $taken } Schaden (aus { $rolled }, mit Schwäche)
actions-damage-in-total = { $total } Schaden ({ $rolled })
actions-healed = { $healing } geheilt
actions-temporary-hit-points = { $number } temporäre TP
actions-attack-critical-hit = Kritischer Treffer
actions-attack-hit = Treffer
actions-attack-miss = Verfehlt
actions-target-saves-critically = { $name } besteht kritisch
actions-target-saves = { $name } besteht
actions-target-fails = { $name } scheitert
actions-target-fails-critically = { $name } scheitert kritisch
actions-no-effect = kein Effekt
actions-done = erledigt
actions-total-to-hit = Angriff { $total }
actions-save-dc = { $stat }, SG { $dc }
actions-total-against-ac = { $total } gegen RK { $ac }
actions-no-roll = ohne Wurf
actions-no-target = Ohne Ziel ändert sich nichts.
actions-lacks-levels = ⚠ In dieser Aktion steht nicht, was ein höherer Grad bringt. Trag es ein, etwa als 1d6 per level.
actions-working-is-cut = Der Rechenweg ist gekürzt.
actions-whose-action = { $action } von { $whose }
actions-waits-for-game-master = Das wartet auf die Spielleitung.
actions-move-changed-nothing = { $purpose }: Nichts hat sich geändert.
actions-amount-of-kind = { $amount } { $kind ->
    [acid] Säure
    [bludgeoning] Wucht
    [cold] Kälte
    [fire] Feuer
    [force] Energie
    [lightning] Blitz
    [necrotic] nekrotisch
    [piercing] Stich
    [poison] Gift
    [psychic] psychisch
    [radiant] gleißend
    [slashing] Hieb
    [thunder] Schall
    [bleed] Blutung
    [electricity] Elektrizität
    [sonic] Schall
    [mental] mental
    [spirit] Seele
    [vitality] Vitalität
    [void] Leere
    [precision] Präzision
    [superficial] leicht
    [aggravated] schwer
   *[other] { $kind }
}
