forget-deletes-own-macros-variables = Cela supprime partout tes macros, variables, personnages, jets et parties, sans retour possible.
forget-go-ahead-type = Pour continuer, tape { $command }
forget-what-share-other-names = Ce que tu partages avec les autres noms de ce webhook reste. Pour le supprimer : { $commands }
forget-all-had-stored-about = Tout ce que j'avais enregistré sur toi est supprimé.
forget-logs-stay = Tes lignes dans le journal des jets d'un salon restent jusqu'à son expiration, car les autres en ont besoin pour vérifier leurs dés.
