log-could-not-make-secret = Ich konnte kein Geheimnis erzeugen. Bitte sag meinem Host Bescheid.
log-no-log-open-one = Hier gibt es kein Log. Starte eins mit { $start }
log-last-log-has-ended = Das letzte Log hier ist beendet. Hol es noch mal mit { $file }, oder starte ein neues mit { $start }
log-log-open-already-end = Hier läuft schon ein Log, mit { $rolls } { $rolls ->
    [one] Wurf
   *[other] Würfen
}. Beende es mit { $end }
log-log-full-end = Das Log ist voll. Beende es mit { $end }
log-log-still-open-gives = Das Log läuft noch. Beenden und die Datei holen: { $end }
log-log-has-ended-get = Das Log ist beendet. Hol es mit { $file }
log-log-open-from-now = Das Log läuft. Ab jetzt zeigt hier jeder offene Wurf seine Nummer.
log-is-open = Das Log läuft, mit { $rolls } { $rolls ->
    [one] Wurf
   *[other] Würfen
}.
log-commitment-sha-256-secret = Commitment (SHA-256 des Geheimnisses): { $hash }
log-anyone-can-stir-dice = Alle können mit { $mix } Zufall beisteuern. Log beenden, Geheimnis aufdecken und Würfel prüfen: { $end }
log-mixed-from-roll-on = Eingemischt, ab Wurf #{ $next_roll }: { $words }
log-days-my-host-can = Mein Host bekommt die Datei { $ENDED_LOG_DAYS } Tage lang mit { $export }
log-has-ended = Das Log ist beendet, mit { $rolls } { $rolls ->
    [one] Wurf
   *[other] Würfen
}.
log-secret = Geheimnis: { $secret }
log-hash-whole-log = Hash des ganzen Logs: { $hash }
log-check-dice = Würfel prüfen: { $verify }
log-lucky-names = Im Glück: { $names }.
log-luckiest-names = Das meiste Glück: { $names }.
log-unlucky-names = Im Pech: { $names }.
log-unluckiest-names = Das meiste Pech: { $names }.
log-luck-leaves-out = ⚠ Zu viel zu rechnen: Beim Glück { $luck ->
    [one] fehlt { $luck } Wurf
   *[other] fehlen { $luck } Würfe
}.
log-luck-and-naturals-leave-out = ⚠ Zu viel zu rechnen: Beim Glück { $luck ->
    [one] fehlt { $luck } Wurf
   *[other] fehlen { $luck } Würfe
}, beim Zählen der natürlichen 20en und 1en { $naturals }.
log-average-luck = 50% Glück ist Durchschnitt.
log-counts = { $rolls } { $rolls ->
    [one] Wurf
   *[other] Würfe
}, { $twenties }× natürliche 20, { $ones }× natürliche 1
log-luck = Glück { $luck }%
log-more-players = • und { $count } mehr
log-length-of-words = WORDS muss 1 bis { $most } Zeichen lang sein
log-who-can-end = Dieses Log beenden darf nur die Spielleitung, ein Admin oder wer es gestartet hat.
log-count-of-rolls = { $count } { $count ->
    [one] Wurf
   *[other] Würfe
}
