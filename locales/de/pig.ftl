pig-name = Pig
pig-calculator-name = { $opponent ->
    [easy] MK (leicht)
    [perfect] MK (perfekt)
   *[mk] MK
}
pig-board-title = { $opponent ->
    [easy] gegen MK (leicht)
    [perfect] gegen MK (perfekt)
    [people] gegen Menschen
   *[mk] gegen MK
}
pig-record = { $wins } gewonnen, { $losses } verloren
pig-button-roll = Würfeln
pig-button-hold = Sichern
pig-button-roll-to = Bis { $USUAL_TARGET }, dann sichern
pig-button-accept = Annehmen
pig-button-decline = Ablehnen
pig-button-rematch = Revanche
pig-rules-goal = Pig ist ein Rennen bis { $GOAL }. Würfle, sooft du dich traust, und zähl die Augen zusammen.
pig-rules-hold = Sichere, um die Punkte des Zugs zu behalten. Eine 1, das Schwein, frisst sie und beendet deinen Zug.
pig-rules-start-by-button = Würfle gegen den Taschenrechner MK, oder fordere mit { $vs } jemanden heraus.
pig-rules-start-by-typing = Starte mit { $roll } gegen den Taschenrechner MK oder mit { $vs }.
pig-rules-more = { $start } Mehr: { $help }
pig-challenges-pig-place = fordert statt { $other } jetzt { $name } zu Pig heraus!
pig-challenges-pig = fordert { $name } zu Pig heraus!
pig-have-challenge-from = { $player_name } fordert dich heraus.
pig-answer-within = Antworte innerhalb von { $minutes } { $minutes ->
    [one] Minute
   *[other] Minuten
}.
pig-answer-by-typing = Antworte innerhalb von { $minutes } { $minutes ->
    [one] Minute
   *[other] Minuten
}: { $accept } oder { $decline }
pig-has-yet-answer-challenge = { $rival } hat auf deine Herausforderung noch nicht geantwortet. Zurückziehen: { $quit }
pig-accepts-first-wins-if = nimmt an! Wer zuerst { $GOAL } hat, gewinnt. Zieht jemand { $TIMEOUT_MINUTES } Minuten lang nicht, gewinnt das Gegenüber mit { $claim }
pig-declines-challenge-from = lehnt die Herausforderung von { $player_name } ab.
pig-takes-back-challenge = zieht die Herausforderung an { $rival } zurück.
pig-wins-made-no-move = gewinnt, da { $absent } { $TIMEOUT_MINUTES } Minuten lang nicht gezogen hat.
pig-calls-game-off-never = bricht das Spiel ab, da { $absent } nie gewürfelt hat. Es zählt nicht.
pig-again-rematch = Noch mal: { $rematch }
pig-target-number-from-1 = Das Ziel ist eine Zahl von 1 bis { $GOAL }, etwa { $example }
pig-no-hints-in-duel = Im Spiel zwischen zwei Menschen gibt es keine Tipps.
pig-play-calculator = Gegen den Taschenrechner spielen: { $new }
pig-challenge-in-channel = Fordere in einem Kanal heraus, in dem ihr beide seid.
pig-cannot-challenge-yourself-mk = Du kannst dich nicht selbst herausfordern. MK ist immer bereit: { $roll }
pig-you-must-finish = Du musst erst das laufende Spiel beenden oder es aufgeben mit { $quit }
pig-they-must-finish = { $name } muss erst das laufende Spiel beenden oder es aufgeben mit { $quit }
pig-that-challenge-is-for = Diese Herausforderung ist für { $rival }.
pig-challenge-closed = Diese Herausforderung gilt nicht mehr.
pig-have-no-such-challenge = So eine Herausforderung hast du hier nicht; sie verfallen nach { $TIMEOUT_MINUTES } Minuten. Selbst herausfordern: { $challenge }
pig-have-several-challenges-say = Du hast mehrere Herausforderungen. Sag, wessen du meinst, etwa { $example }
pig-own-turn-nothing-claim = Du bist selbst am Zug, es gibt also keinen Sieg einzufordern: { $roll }
pig-rematch-follows-own-last = Eine Revanche gibt es bis zu einen Tag nach deinem letzten Duell hier. Jemanden herausfordern: { $challenge }
pig-not-turn-die-if = Du bist nicht am Zug: { $player } hat den Würfel. Kommt in { $minutes } { $minutes ->
    [one] Minute
   *[other] Minuten
} kein Zug, gewinnst du mit { $claim }
pig-not-turn-die-their = Du bist nicht am Zug: { $player } hat den Würfel. Die Zeit ist aber um, du gewinnst also mit { $claim }
pig-nothing-hold-yet-roll = Es gibt noch nichts zu sichern. Würfle zuerst: { $roll }
pig-turn-has-already-name = Dieser Zug hat schon { $sum } Punkte. Nenn ein höheres Ziel, oder schreib { $hold }
pig-move-impossible = Dieser Zug geht gerade nicht.
pig-play-me-instead = Um stattdessen gegen mich zu spielen: { $roll }
pig-option-repeated = Gib den Gegner und jede Option nur einmal an.
pig-race-takes-whole-number = race= braucht eine ganze Zahl von 0 bis { $GOAL }.
pig-hold-takes-whole-number = hold= braucht eine ganze Zahl von 0 bis { $GOAL }.
pig-option-only-for-mk = Nur beim Gegner mk gehen race= und hold=.
pig-seed-takes-number = Ein Seed ist eine Zahl von 0 bis 0.99999999 mit höchstens 8 Nachkommastellen, etwa 0.5.
pig-new-game-against-first = Neues Spiel gegen { $opponent }. Wer zuerst { $GOAL } hat, gewinnt.
pig-new-practice-game-against = Neues Übungsspiel gegen { $opponent } ({ $settings }). Wer zuerst { $GOAL } hat, gewinnt.
pig-at-stake = { $sum } auf dem Spiel
pig-pig-burns = { $burnt ->
    [0] Das Schwein! Der Zug ist vorbei.
    [one] Das Schwein frisst { $burnt } Punkt!
   *[other] Das Schwein frisst { $burnt } Punkte!
}
pig-own-rolled = würfelt { $faces }, damit stehen { $stake }.
pig-own-held = sichert { $sum }.
pig-own-rolled-and-held = würfelt { $faces } und sichert { $sum }.
pig-own-rolled-pig = würfelt { $faces }. { $pig }
pig-own-rolled-and-won = würfelt { $faces } und erreicht { $total }!
pig-named-rolled = { $name } hat { $faces } gewürfelt, damit stehen { $stake }.
pig-named-rolled-and-held = { $name } würfelt { $faces } und sichert { $sum }.
pig-named-rolled-pig = { $name } würfelt { $faces }. { $pig }
pig-named-rolled-and-won = { $name } würfelt { $faces } und erreicht { $total }!
pig-you-have = Du hast { $total }.
pig-have-rolled = Du hast { $faces } gewürfelt, damit stehen { $stake }.
pig-display = Anzeige des Rechners: { $readings }
pig-display-explained = Sie zeigt Würfel, Punkte des Zugs, Gesamtstand und Nummer des Wurfs. Nullen am Ende des Gesamtstands bleiben leer, und der Zug des Rechners beginnt mit einem Minus.
pig-game-pig-expires-days = Diese Partie Pig verfällt { $GAME_DAYS } Tage nach dem letzten Zug.
pig-practice-game-pig-expires = Diese Übungspartie Pig verfällt { $GAME_DAYS } Tage nach dem letzten Zug.
pig-final-score = Endstand: { $scores }.
pig-score = Stand: { $scores }.
pig-over-to-player = { $player } ist am Zug.
pig-moves-at-start = { $roll }, oder { $to }, um bei { $USUAL_TARGET } zu sichern.
pig-moves-in-turn = { $roll }, oder { $hold } für einen Stand von { $total }.
pig-over-to-player-moves = { $player } ist am Zug: { $moves }
pig-your-turn-moves = Dein Zug: { $moves }
pig-winner = Sieg für { $winner }!
pig-best-play = Optimal gespielt von { $name }: { $best } von { $decisions } { $decisions ->
    [one] Entscheidung
   *[other] Entscheidungen
}.
pig-costliest-rolling-stake-which = Teuerster Fehler: beim Stand von { $own }:{ $other } mit { $sum } auf dem Spiel zu würfeln; das kostete { $is_tiny ->
    [true] unter 0.1%
   *[false] { $cost }
} Siegchance.
pig-costliest-holding-stake-which = Teuerster Fehler: beim Stand von { $own }:{ $other } mit { $sum } auf dem Spiel zu sichern; das kostete { $is_tiny ->
    [true] unter 0.1%
   *[false] { $cost }
} Siegchance.
pig-hint = Am besten: { $best }. { $chances }
pig-best-is-roll = würfeln
pig-best-is-hold = sichern
pig-chances-of-both = Spielen beide perfekt, ist deine Siegchance { $roll }, wenn du würfelst, und { $hold }, wenn du sicherst.
pig-chance-of-rolling = Spielen beide perfekt, ist deine Siegchance { $roll }, wenn du würfelst.
pig-hint-makes-practice = Mit Tipp ist das ein Übungsspiel und zählt nicht.
pig-hint-is-late = Nach einem so späten Tipp zählt ein Sieg nicht, eine Niederlage aber schon.
pig-gave-up-game = Du hast dein Spiel aufgegeben ({ $scores }). { $result }
pig-counts-lost-win = Es zählt als verloren und als Sieg für { $rival }.
pig-counts-as-lost = Es zählt als verloren.
pig-does-not-count = Es zählt nicht.
