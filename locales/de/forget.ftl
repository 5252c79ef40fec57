forget-deletes-own-macros-variables = Das löscht überall deine eigenen Makros, Variablen, Charaktere, Würfe und Spiele und lässt sich nicht rückgängig machen.
forget-go-ahead-type = Zum Fortfahren schreib { $command }
forget-what-share-other-names = Was du mit anderen Namen dieses Webhooks teilst, bleibt erhalten. Zum Löschen: { $commands }
forget-all-had-stored-about = Alles, was ich über dich gespeichert hatte, ist gelöscht.
forget-logs-stay = Deine Zeilen im Würfel-Log eines Kanals bleiben, bis es abläuft, denn andere brauchen sie, um ihre Würfel zu prüfen.
