monsters-file-only-name-may = Mit einer Datei darf hinter dem Befehl nur ein Name stehen
monsters-no-change-undo = Es gibt nichts zurückzunehmen.
monsters-by-hand-names = Das kann ich nicht für dich ausführen: { $names }
monsters-saved-their-traits-actions = { $monsters } Monster mit { $actions } { $actions ->
    [one] Aktion
   *[other] Aktionen
} gespeichert. Von den Merkmalen, Aktionen und Abwehrwerten { $by_hand ->
    [one] ist
   *[other] sind
} { $by_hand } von Hand zu spielen.
monsters-took-place-one-same = { $replaced } { $replaced ->
    [one] hat ein gleichnamiges
   *[other] haben gleichnamige
} ersetzt.
monsters-fight-check-go-back = Kämpfen: { $add } · Ansehen: { $show } · Rückgängig: { $undo }
monsters-replaced-name-parts = { $name } ersetzt: { $parts }
monsters-saved-name-parts = { $name } gespeichert: { $parts }
monsters-name-numbers = { $name }: { $numbers }
monsters-no-monsters-yet-paste = Es gibt noch keine Monster. Setz einen Werteblock hinter { $add }
monsters-no-monsters-name-has = Kein Monster hat { $words } im Namen.
monsters-removed-get-back = { $name } entfernt. Zurückholen: { $undo }
monsters-undone-gone-undo-again = Zurückgenommen: { $name } ist weg. Ein weiteres undo stellt die Änderung wieder her.
monsters-undone-was-undo-again = Zurückgenommen: { $name } ist wie zuvor. Ein weiteres undo stellt die Änderung wieder her.
monsters-undone-monsters-they-were = Zurückgenommen: { $count } Monster sind wie zuvor. Ein weiteres undo stellt die Änderung wieder her.
monsters-only-game-master-manager = Nur die Spielleitung oder ein Admin kann hier die Monster sehen und ändern.
monsters-attach-paste-stat-block = Häng einen Werteblock an, füg ihn ein oder nenn einen deiner Charaktere
monsters-where-no-file-can = Wo keine Dateien gehen, hilft mein Host mit { $by_host }
monsters-no-monster-see = Es gibt kein Monster { $name }. Siehe { $list }
monsters-no-monster-did-mean = Es gibt kein Monster { $name }. Meintest du { $alike }?
monsters-my-hosts-every-community = { $name } stammt von meinem Host und gilt für alle Communitys. Legst du eins mit diesem Namen an, hat es Vorrang.
monsters-hit-points = TP { $number }
monsters-armor-class = RK { $number }
monsters-recharge = { $counter } (Aufladung { $lowest })
monsters-title = Monster
