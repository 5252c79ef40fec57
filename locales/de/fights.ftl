fights-has-no-games-sheet = { $name } hat weder den Bogen eines Systems noch einen solchen gespeicherten Wurf. Gib die Würfel an, etwa { $roll }
fights-no-hit-waits-confirmed = Kein Treffer wartet auf Bestätigung.
fights-hits-on-do-not = Die Treffer gegen { $who } zählen nicht. Was sie gekostet haben, bleibt verbraucht.
fights-name-another-channel-type = Nenn einen anderen Kanal, mit #, oder schreib off
fights-channel-shares-anothers-fight = Dieser Kanal teilt schon den Kampf eines anderen Kanals. Zum Verlassen: { $off }
fights-fight-shared-most-other = Ein Kampf lässt sich mit höchstens { $MOST_SHARING } anderen Kanälen teilen.
fights-may-share-fight-game = { $name } darf diesen Kampf teilen; die dortige Spielleitung leitet ihn dann mit. Schreib dazu noch dort: { $accept }
fights-first-whoever-runs-fight = Wer in { $name } einen Kampf leitet, muss zuerst dort schreiben: { $offer }
fights-channel-now-shares-fight = Dieser Kanal teilt jetzt den Kampf in { $name }, bis er endet. Siehe { $list }
fights-cards-chosen = In diesem Kampf bestimmen Karten jede Runde die Reihenfolge. Füg Gegner hinzu, etwa mit { $add }
fights-from-next-deal = Ab dem nächsten Austeilen gilt für { $who }: { $edges }.
fights-from-next-deal-one = Ab dem nächsten Austeilen gilt für { $who }: eine Karte.
fights-name-on-card-state = { $name } mit { $card }{ $state }
fights-list-ways = { $list } ({ $ways })
fights-who-card = { $who } { $card }
fights-cards-dealt = Karten: { $cards }
fights-reshuffled-after-joker-cards = Nach dem Joker neu gemischt. Karten: { $cards }
fights-deck-ran-out-was = Das Deck war leer und wurde neu gemischt. Karten: { $cards }
fights-joker-act-any-time = Joker für { $jokers }: jederzeit handeln, mit +2 auf Eigenschafts- und Schadenswürfe.
fights-draws-keeps-better-card = { $who } zieht { $card } und behält die bessere Karte.
fights-if-game-heals-from = Falls dein Spiel ab 0 heilt: { $set }
fights-name-stat-value-temporary = { $name }: { $stat } { $value }{ $temporary }
fights-name-health = { $name }: { $health }
fights-unchanged-without-top = Die Trefferpunkte von { $name } bleiben unverändert: Sie haben kein Maximum.
fights-unchanged-bad-value = Die Trefferpunkte von { $name } bleiben unverändert: { $error }.
fights-has-no-hit-points = { $name } hat noch keine Trefferpunkte. Setz sie etwa mit { $set }
fights-no-fight-have-no = Hier läuft kein Kampf, und du hast keinen Charakter { $name }. Für { $own }: { $examples }
fights-have-no-combatant-fight = Du hast keine Figur in diesem Kampf, sag also, wen du meinst, etwa { $hurt }
fights-name-roll = { $name } { $roll }
fights-name-number-own = { $name } { $number }{ $own }
fights-one-roll-for-all = { $list } (einmal { $roll } für alle{ $shared })
fights-list-each-roll-shared = { $list } (je { $roll }{ $shared })
fights-fight-opens = Der Kampf ist eröffnet: { $list }
fights-added-list = Hinzugefügt: { $list }
fights-joining-list = Neu dabei: { $list }
fights-joins-on = { $name } ist dabei mit { $roll }
fights-first-turn-round = { $line }. Erst in Runde { $round } am Zug: { $names }.
fights-cards-set-fights-order = ⚠ Hier bestimmen Karten die Reihenfolge, daher habe ich { $typed } nicht verwendet.
fights-those-hit-points-fight = Diese Trefferpunkte gelten nur für diesen Kampf. Auf dem Bogen bleibt es bei { $kept }.
fights-actions-names = Aktionen: { $names }
fights-more-play-hand = Dazu { $count }, die ich nicht für dich ausführen kann: { $show }
fights-name-is-on-roll = { $name } hat Initiative { $roll }
fights-no-turn-round = ⚠ Diese Runde nicht am Zug: { $lost }.
fights-up-later-round-even = ⚠ Später in dieser Runde am Zug, auch wer schon dran war: { $gained }.
fights-no-turn-round-up = ⚠ Diese Runde nicht am Zug: { $lost }. Später in dieser Runde am Zug, auch wer schon dran war: { $gained }.
fights-removed-nobody-left-fight = Entfernt: { $who }. Niemand ist übrig, der Kampf ist also vorbei.
fights-removed-who = Entfernt: { $who }.
fights-name-all = { $name }: { $all }
fights-doubt-no-sign = Ist { $text } Schaden, Heilung oder der neue Wert?
fights-doubt-sign-against-word = Schaden oder Heilung? Das Vorzeichen sagt das eine, „{ $text }“ das andere.
fights-doubt-stat-after-dash = Beginnt mit „{ $text }“ eine Notiz, oder verringert es den Betrag?
fights-doubt-words-before-sign = Ist „{ $text }“ nur eine Notiz?
fights-doubt-second-loss = Ist { $text } zusätzlicher Schaden, oder verringert es den Schaden?
fights-doubt-dice-word = Zählt „{ $text }“, oder ist das nur eine Notiz?
fights-doubt-target = Gilt die Änderung für { $text }, oder ist das nur eine Notiz?
fights-doubt-own-or-other = Gilt die Änderung für { $text }? Andere müssen im Kampf sein und vor dem Betrag genannt werden.
fights-doubt-further-target = Gilt die Änderung auch für { $text }, oder ist das nur eine Notiz?
fights-doubt-scale-word = Ändert „{ $text }“ den Betrag, oder ist das nur eine Notiz?
fights-doubt-unknown-rule = Für „{ $text }“ kenne ich keine Regel. Ist das nur eine Notiz?
fights-doubt-two-changes = Das sind zwei Änderungen, und jede braucht einen eigenen Befehl.
fights-doubt-top-moves = Soll sich das Maximum um { $text } ändern?
fights-doubt-unknown-name = Hier heißt niemand { $text }. Ist das nur eine Notiz?
fights-doubt-new-top = Ist { $text } das neue Maximum oder nur eine Notiz?
fights-doubt-further-number = Zählt die { $text } auch, oder ist sie nur eine Notiz?
fights-doubt-kind-of-damage = Hier kommt es auf die Schadensart an. Ist es { $kinds }?
fights-doubt-names-last = Gilt das für { $text }? Namen kommen zuerst.
fights-doubt-name-in-condition = Gilt es auch für { $text }, oder gehört das zum Zustand?
fights-doubt-number-in-condition = Ist { $text } die Zahl der Runden, oder gehört es zum Zustand?
fights-doubt-held-condition = Willst du { $text } beenden oder einen weiteren Zustand hinzufügen?
fights-doubt-known-condition = Meinst du den Zustand { $text } oder einen eigenen?
fights-doubt-nothing-after-hp = Auf hp müssen eine Zahl oder Würfel folgen, etwa hp 11 oder hp 2d6+2.
fights-doubt-nothing-after-ac = Auf ac muss eine Zahl folgen, etwa ac 15.
fights-doubt-nothing-after-place = Auf -p muss eine Zahl für die Initiative folgen.
fights-doubt-unknown-flag = Die Option { $text } kenne ich nicht.
fights-doubt-prose = Mit { $text } kann ich nichts anfangen.
fights-doubt-two-kinds = Wenn das zwei Arten von Monstern sind, braucht jede einen eigenen Befehl.
fights-doubt-modifier-or-count = Ist { $count } der Initiativemodifikator oder die Anzahl der Monster?
fights-doubt-modifier-after-hit-dice = Gilt { $text } für die Trefferpunkte oder für die Initiative?
fights-doubt-initiative-name-or-count = Ist { $text } ein Modifikator, die fertige Initiative, Teil des Namens oder die Anzahl?
fights-doubt-initiative-or-name = Ist { $text } ein Modifikator, die fertige Initiative oder Teil des Namens?
fights-doubt-initiative-or-hit-points = Steht { $text } für einen Modifikator, die fertige Initiative oder Trefferpunkte?
fights-doubt-modifier-or-result = Ist { $text } ein Modifikator oder die fertige Initiative?
fights-doubt-name-or-count = Ist { $text } Teil des Namens oder die Anzahl?
fights-doubt-spare-number = Wofür steht die { $text }?
fights-misuse-unknown-order = Wähl mit lowest oder highest, wer beginnt, und mit once oder each round, wie oft die Initiative gewürfelt wird. Ein Kampf kann auch mit cards beginnen
fights-misuse-several-join = Es kann immer nur ein Charakter beitreten
fights-misuse-several-draw = Es kann immer nur eine Figur ziehen
fights-misuse-count-in-set = Um mehrere Figuren zu ändern, nenn sie wie in g1,g2 oder Goblin*, nicht mit einer Anzahl
fights-misuse-nothing-to-set = Gib an, was sich ändert: +2 oder =15 für die Initiative, hp 20, ac 15, resist fire, hidden oder shown
fights-misuse-no-edges = Nenn die Talente: quick, level headed, improved level headed, hesitant oder none
fights-misuse-no-amount = Auf das Vorzeichen müssen eine Zahl oder Würfel folgen
fights-misuse-two-signs = Schreib nur ein Zeichen: - verletzt, + heilt und = setzt den Wert
fights-misuse-not-one-change = Schreib erst die Namen, dann eine Änderung wie -7 und dann, hinter #, eine etwaige Notiz
fights-misuse-rounds-out-of-range = Ein Zustand dauert 1 bis { $MOST_ROUNDS } Runden
fights-misuse-no-lasting-damage = Gib an, wie viel Schaden er macht, etwa persistent 1d6 fire
fights-misuse-temporary-top = Temporäre Trefferpunkte sind eine einzelne Zahl ohne Maximum
fights-misuse-value = Diesen Wert kann ich nicht verwenden: { $cause }
fights-fight-open-add-monsters = Der Kampf ist eröffnet. Füg Monster hinzu, etwa mit { $add }
fights-run-fight-now-add = Du leitest jetzt diesen Kampf. Füg Monster hinzu, etwa mit { $add }
fights-players-type-starts-round = Wer mitspielt, schreibt { $join }, und { $next } startet Runde 1.
fights-round-up = Runde { $round }: { $name } ist am Zug.
fights-nobody-fight-yet = Noch ist niemand im Kampf.
fights-fight-no-turn-taken = { $count } im Kampf, und noch war niemand am Zug.
fights-name-number = { $name } { $number }
fights-rolled-anew = Neu gewürfelt: { $list }
fights-now-acts-after = { $who } handelt jetzt nach { $other }.
fights-fight-over-if-was = Der Kampf ist vorbei. Falls das ein Versehen war: { $undo }
fights-fight-over-after-if = Der Kampf ist nach { $rounds } { $rounds ->
    [one] Runde
   *[other] Runden
} vorbei. Falls das ein Versehen war: { $undo }
fights-took-back-adding = Hinzufügen zurückgenommen: { $who }.
fights-took-back-joining = Beitritt zurückgenommen: { $who }.
fights-took-back-bringing-sheet = Einbringen des Bogens zurückgenommen: { $who }.
fights-took-back-changing = Änderung zurückgenommen: { $who }.
fights-took-back-removing = Entfernen zurückgenommen: { $who }.
fights-took-back-change-hit = Änderung der Trefferpunkte zurückgenommen: { $who }.
fights-took-back-change-conditions = Änderung der Zustände zurückgenommen: { $who }.
fights-took-back-new-card = Neue Karte für { $who } zurückgenommen.
fights-took-back-what-did = Aktion von { $who } zurückgenommen.
fights-took-back-delay = Abwarten von { $who } zurückgenommen.
fights-hits-on-wait-again = Die Treffer gegen { $who } warten wieder auf die Spielleitung.
fights-back-without-sheet-only = Ohne Bogen zurück: { $names }. Nur wer den Charakter spielt, kann den Bogen zurückholen, mit { $join }
fights-sheet-has-changed-since = ⚠ Der Bogen von { $name } hat sich seitdem geändert, daher habe ich { $stat } nicht zurückgesetzt.
fights-sheet-has-left-fight = ⚠ Der Bogen von { $name } ist nicht mehr im Kampf, daher habe ich { $stat } nicht zurückgesetzt.
fights-recharged-on = { $counter }: { $result } mit einer { $face }
fights-not-recharged-on = { $counter }: mit einer { $face } nicht aufgeladen
fights-ended-for-names = Beendet für { $whose }: { $conditions }.
fights-line-type-typed = { $line } Schreib { $typed }
fights-page-next = Seite { $number } von { $pages }. Weiter: { $next }
fights-nobodys-turn-yet = Noch ist niemand am Zug.
fights-name-player = { $name } ({ $player })
fights-round-up-alone = Runde { $round }: { $who } ist am Zug{ $state }.
fights-round-up-then-new = Runde { $round }: { $who } ist am Zug{ $state }. Danach neue Karten.
fights-round-up-then = Runde { $round }: { $who } ist am Zug{ $state }. Danach { $next }.
fights-name-numbers = { $name } { $numbers }
fights-hidden-in-channel-list = Verborgen in { $channel }: { $list }
fights-more-in-list = { $more } weitere: { $list }
fights-nobody-fight-yet-type = Noch ist niemand im Kampf. Schreib { $join } oder { $add }
fights-no-turn-has-been = Noch war niemand am Zug. Zum Starten: { $next }
fights-rounds-cards-dealt-take = Die Karten dieser Runde sind ausgeteilt. Zum Zurücknehmen: { $undo }
fights-fight-has-no-change = In diesem Kampf gibt es nichts mehr zurückzunehmen. Ich merke mir bis zu { $MOST_UNDONE } Änderungen, und weniger, wenn sie zusammen über { $most } Figuren betrafen.
fights-add-least-one = Füg mindestens ein Monster hinzu
fights-fight-holds-most-room = Ein Kampf fasst höchstens { $MOST_COMBATANTS } Figuren, es ist also noch Platz für { $room }.
fights-monsters-one-fight-have = Die Monster eines Kampfs haben zusammen Platz für { $most } Zeichen an Werten und Aktionen.
fights-delay-until-after-someone = Abwarten kannst du nur bis nach jemandem, der in dieser Runde noch dran ist.
fights-needs-cards = Das geht nur, wenn Karten die Reihenfolge bestimmen: { $cards }
fights-has-cards-already = In diesem Kampf bestimmen schon Karten die Reihenfolge. Ausgeteilt wird jede Runde mit { $next }
fights-cards-chosen-before-first = Auf Karten kannst du nur vor dem ersten Zug umstellen. Neu anfangen: { $end }, { $cards }
fights-deck-has-only-cards = Das Deck hat nur { $count } Karten. Lass Statisten sich eine teilen: { $add }
fights-every-card-someones-hand = Alle Karten sind schon vergeben.
fights-new-card-drawn-after = Eine neue Karte gibt es nur nach dem Austeilen und bevor der erste Zug endet.
fights-say-who = Nenn eine Figur im Kampf
fights-no-own-combatant = Du hast keine Figur in diesem Kampf, sag also, wen du meinst
fights-say-which = Sag, wen du meinst: { $names }
fights-no-fight-nobody-plays = Hier läuft kein Kampf, und in diesem Kanal spielt niemand einen Charakter namens { $name }.
fights-nobody-fight-named = In diesem Kampf heißt niemand { $name }.
fights-nobody-fight-named-see = In diesem Kampf heißt niemand { $name }. Siehe { $list }
fights-could-type-more-name = { $name } passt auf { $names }. Schreib mehr vom Namen, oder für alle { $all }
fights-running-fight = Diesen Kampf leiten darf nur { $who ->
    [master] die Spielleitung
    [opener] die Spielleitung, ein Admin oder wer den Kampf eröffnet hat
   *[manager] die Spielleitung oder ein Admin
}.
fights-starting-fight = Den Kampf starten darf nur { $who ->
    [master] die Spielleitung
    [opener] die Spielleitung, ein Admin oder wer den Kampf eröffnet hat
   *[manager] die Spielleitung oder ein Admin
}.
fights-ending-turn = Den Zug von { $name } beenden darf nur { $who ->
    [master] die Spielleitung
    [opener] die Spielleitung, ein Admin oder wer den Kampf eröffnet hat
   *[manager] die Spielleitung oder ein Admin
}.
fights-going-back-turn = Einen Zug zurückgehen darf nur { $who ->
    [master] die Spielleitung
    [opener] die Spielleitung, ein Admin oder wer den Kampf eröffnet hat
   *[manager] die Spielleitung oder ein Admin
}.
fights-adding-others = Andere hinzufügen darf nur { $who ->
    [master] die Spielleitung
    [opener] die Spielleitung, ein Admin oder wer den Kampf eröffnet hat
   *[manager] die Spielleitung oder ein Admin
}.
fights-changing-name-is-for-who = { $name } ändern darf nur { $who ->
    [master] die Spielleitung
    [opener] die Spielleitung, ein Admin oder wer den Kampf eröffnet hat
   *[manager] die Spielleitung oder ein Admin
}.
fights-acting-for-name-is-for = Für { $name } handeln darf nur { $who ->
    [master] die Spielleitung
    [opener] die Spielleitung, ein Admin oder wer den Kampf eröffnet hat
   *[manager] die Spielleitung oder ein Admin
}.
fights-choosing-order = Die Reihenfolge wählen darf nur { $who ->
    [master] die Spielleitung
    [opener] die Spielleitung, ein Admin oder wer den Kampf eröffnet hat
   *[manager] die Spielleitung oder ein Admin
}.
fights-confirming-rejecting-hit = Treffer bestätigen oder ablehnen darf nur { $who ->
    [master] die Spielleitung
    [opener] die Spielleitung, ein Admin oder wer den Kampf eröffnet hat
   *[manager] die Spielleitung oder ein Admin
}.
fights-sharing-fight = Einen Kampf teilen darf nur { $who ->
    [master] die Spielleitung
    [opener] die Spielleitung, ein Admin oder wer den Kampf eröffnet hat
   *[manager] die Spielleitung oder ein Admin
}.
fights-taking-change-back = Änderungen zurücknehmen darf nur { $who ->
    [master] die Spielleitung
    [opener] die Spielleitung, ein Admin oder wer den Kampf eröffnet hat
   *[manager] die Spielleitung oder ein Admin
}.
fights-ending-fight = Den Kampf beenden darf nur { $who ->
    [master] die Spielleitung
    [opener] die Spielleitung, ein Admin oder wer den Kampf eröffnet hat
   *[manager] die Spielleitung oder ein Admin
}.
fights-manager-names-one-whoever = Ein Admin ernennt die Spielleitung mit { $set }. Oder wer das Spiel leitet und nicht beigetreten ist, übernimmt mit { $begin }
fights-manager-names-one = Ein Admin ernennt die Spielleitung mit { $set }
fights-take-part-yourself = Um selbst mitzumachen: { $join }
fights-no-fight-open-one = Hier läuft kein Kampf. Eröffne einen mit { $add } oder { $join }
fights-fight-on-already-goes = Hier läuft schon ein Kampf. { $next } setzt ihn fort, und { $end } beendet ihn.
fights-order-is-from-cards = In diesem Kampf bestimmen Karten die Reihenfolge. Für eine neue Karte: { $redraw }
fights-fight-already = { $name } ist schon im Kampf.
fights-fight-already-on-change = { $name } ist schon im Kampf, mit Initiative { $initiative }. Zum Ändern: { $set }
fights-will-not-do-name = { $name } ist kein gültiger Name: Ein Name beginnt mit einem Buchstaben und hat bis zu { $LONGEST_NAME } Buchstaben, Ziffern und Leerzeichen.
fights-write-like = Schreib es so: { $add }
fights-no-condition-name-starts = Das ist kein gültiger Zustand: Ein Name beginnt mit einem Buchstaben und hat bis zu { $LONGEST_NAME } Buchstaben, Ziffern und Leerzeichen
fights-no-end-only = { $whose }: Es gibt keinen Zustand { $name } zu beenden, nur { $held }.
fights-no-condition-end = { $whose }: Es gibt keinen Zustand zu beenden.
fights-those-hit-points-will = Diese Trefferpunkte kann ich nicht verwenden: { $problem }.
fights-not-changed-would-show = Nichts geändert: An { $shown } wären die verborgenen Trefferpunkte von { $hidden } abzulesen. Setz sie nacheinander.
fights-took-charge = Du leitest jetzt diesen Kampf.
fights-sheet-brought = { $name } behält den Platz, jetzt mit Bogen{ $state }
fights-no-conditions = keine Zustände
fights-edge-level-headed = Kühler Kopf
fights-edge-improved-level-headed = Sehr kühler Kopf
fights-edge-quick = Schnell
fights-edge-hesitant = Zögerlich
fights-group-shares-card = eine Karte
fights-amount-halved = { $working }, halbiert
fights-amount-doubled = { $working }, verdoppelt
fights-new-top = neues Maximum
fights-temporary = { $number } temp
fights-health-unhurt = unverletzt
fights-health-unknown = keine TP angegeben
fights-after-defences = { $taken } nach Abwehr
fights-temporary-do-not-add-up = temporäre Trefferpunkte addieren sich nicht
fights-order-highest-once = Die höchste Initiative beginnt; gewürfelt wird einmal.
fights-order-lowest-once = Die niedrigste Initiative beginnt; gewürfelt wird einmal.
fights-order-highest-each-round = Die höchste Initiative beginnt; gewürfelt wird jede Runde neu.
fights-order-lowest-each-round = Die niedrigste Initiative beginnt; gewürfelt wird jede Runde neu.
fights-took-back-next-turn = Letzten Zugwechsel zurückgenommen.
fights-took-back-previous-turn = Sprung zum vorigen Zug zurückgenommen.
fights-took-back-cards = Umstellung auf Karten zurückgenommen.
fights-took-back-end = Ende des Kampfs zurückgenommen.
fights-took-back-order = Änderung der Reihenfolge zurückgenommen.
fights-recharged = aufgeladen
fights-shared-with-none = Kein anderer Kanal teilt diesen Kampf mehr.
fights-no-longer-shared = Dieser Kanal teilt den Kampf nicht mehr.
fights-names-and-more = { $names } und { $more } weitere
fights-health-down = kampfunfähig
fights-health-hurt = verletzt
fights-health-number-down = { $hit_points } kampfunfähig
fights-health-number = { $hit_points } TP
fights-armor-class = RK { $ac }
fights-hits-to-confirm = { $count } zu bestätigen
fights-button-next = Weiter
fights-button-join = Beitreten
fights-not-whispered = ⚠ Ich konnte dir die verborgenen Werte nicht privat schicken.
fights-earlier-fight = Dieser Kampf ist vorbei.
fights-no-monster-is-down = Kein Monster ist kampfunfähig.
fights-name-is-missing = Der Name fehlt.
