rolls-alias-can-only-roll = Ein Alias kann nur würfeln, in einem Spiel ziehen und etwas anzeigen. Das hier muss man selbst schreiben: { $command }
rolls-alias-cannot-run-alias = Ein Alias kann keinen Alias ausführen, und das ist einer: { $name }
rolls-last-roll-was-not = Dein letzter Wurf hier wurde nicht gespeichert, daher kann ich nicht daran anknüpfen.
rolls-sheet-was-change = Der Bogen ist unverändert. Zum Ändern: { $command }
rolls-alias-takes-no-count = Ein Alias lässt sich nicht mit einer Anzahl wiederholen. Schreib { $alias } für jedes Mal in eine eigene Zeile.
rolls-last-roll-shows = Dein letzter Wurf zeigt { $dice }.
rolls-name-those-roll-again = Nenn die Würfel, die du neu werfen willst, etwa { $one } oder { $all }
rolls-name-each-die-face = Nenn jeden Würfel mit seiner Zahl, etwa 1 1, oder schreib { $count } and { $faces }.
rolls-no-die-shows-choose = Kein Würfel zeigt { $face }; wähle aus { $all }.
rolls-no-other-die-shows = Kein weiterer Würfel zeigt { $face }; wähle aus { $all }.
rolls-no-die-of-pool-shows = Kein Würfel der Art „{ $pool }“ zeigt { $face }; wähle aus { $all }.
rolls-no-other-die-of-pool-shows = Kein weiterer Würfel der Art „{ $pool }“ zeigt { $face }; wähle aus { $all }.
rolls-last-roll-too-large = Dein letzter Wurf ist zu groß, um ihn teilweise neu zu würfeln: Das Limit sind { $MOST_DRAWS } gewürfelte Zahlen und { $MOST_BYTES } Bytes.
rolls-show-roll-everyone = Oder zeig diesen Wurf allen: { $reveal }
rolls-made-secret-roll = hat geheim gewürfelt.
rolls-rerolled-secret-roll = hat einen geheimen Wurf neu gewürfelt.
rolls-could-not-send-roll = Ich konnte den Wurf nicht an { $missed } senden, daher zählt er nicht.
rolls-made-blind-roll-which = hat blind gewürfelt; das Ergebnis ging nur an { $names }.
rolls-could-not-send = Ich konnte ihn nicht an { $missed } senden.
rolls-get-my-private-messages = Um meine Privatnachrichten zu bekommen, { $count ->
    [one] muss
   *[other] müssen
} { $names } einem Server beitreten, auf dem ich bin.
rolls-last-roll-was-secret = Dein letzter Wurf hier war geheim, und ich habe ihn nicht mehr.
rolls-nothing-was-rolled = Es wurde nichts gewürfelt.
rolls-not-rolled-cannot-reach = Nicht gewürfelt: Ich erreiche { $name } nicht.
rolls-not-rolled-no-longer = Nicht gewürfelt: Ich weiß nicht mehr, wer diesen Wurf gesehen hat.
rolls-own-macro = (eigenes Makro: { $command })
rolls-again-button = Noch mal würfeln
rolls-not-saved = ⚠ Dieser Wurf wurde nicht gespeichert, daher gehen push und reroll nicht.
rolls-not-saved-in-time = ⚠ Dieser Wurf wurde nicht rechtzeitig gespeichert, daher gehen push und reroll nicht.
rolls-cut-not-saved = Er wurde nicht gespeichert.
rolls-needs-mending = { $name } muss korrigiert werden. { $question }
rolls-secret-not-sent-to-stranger = Ich habe geheim gewürfelt, konnte dir aber keine Privatnachricht schicken. Tritt einem Server bei, auf dem ich bin, und würfle noch mal.
rolls-secret-not-sent = Ich habe geheim gewürfelt, konnte dir aber keine Privatnachricht schicken. Erlaube sie und würfle noch mal.
rolls-made-secret-roll-seen = hat geheim gewürfelt; auch { $names } { $count ->
    [one] hat
   *[other] haben
} es gesehen.
rolls-rerolled-secret-roll-seen = hat einen geheimen Wurf neu gewürfelt; auch { $names } { $count ->
    [one] hat
   *[other] haben
} es gesehen.
rolls-they-must-allow-messages = { $count ->
    [one] Die Person muss
   *[other] Sie müssen
} meine Privatnachrichten erlauben.
rolls-then-roll-again = { $advice } Würfle dann noch mal.
rolls-blind-in-private = { $name }, blind per Privatnachricht:
rolls-blind-in-channel = { $name }, blind in { $channel }:
rolls-secret-in-private = { $name }, geheim per Privatnachricht:
rolls-secret-in-channel = { $name }, geheim in { $channel }:
rolls-is-this-secret = Ist das ein geheimer Wurf?
rolls-no-dice-to-reroll = Dein letzter Wurf hat keine Würfel zum Neuwürfeln.
rolls-menu-prompt = Welche Würfel neu werfen?
rolls-menu-die = Würfel { $number }
rolls-menu-dropped-die = Würfel { $number }, gestrichen
rolls-sheet-keeps-cost = ⚠ Was der erste Wurf gekostet hat, bleibt auf dem Bogen. Ändere es von Hand.
rolls-more-characters = noch { $count } Zeichen
rolls-die-of-many-faces = { $value } [{ $faces } Würfe]
rolls-rerolled = neu gewürfelt: { $dice }
rolls-pushed = per push neu gewürfelt: { $dice }
rolls-pushed-by-name = { $name }: { $dice } neu gewürfelt
rolls-later-reroll = { $action } ({ $number }. Wiederholung)
rolls-it-was = ↻ { $action }; vorher { $earlier }
rolls-own-macro-mark = (eigenes Makro)
rolls-cut-characters-count = { $count ->
    [one] { $count } aus dem Befehl gekürztes Zeichen zählt auch
   *[other] die { $count } aus dem Befehl gekürzten Zeichen zählen auch
}
rolls-sum = Summe { $sum }
rolls-read-as = (gelesen als { $notation })
rolls-cut-not-all-shown = Nicht alles, was diesen Wurf entschieden hat, ist zu sehen.
rolls-cut-rerolled = Er wurde neu gewürfelt.
rolls-cut-own-macro = Ein eigenes Makro hat ihn verändert.
