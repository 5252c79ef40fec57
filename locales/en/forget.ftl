forget-deletes-own-macros-variables = This deletes your own macros, variables, characters, rolls and games, everywhere, and cannot be undone.
forget-go-ahead-type = To go ahead, type { $command }
forget-what-share-other-names = What you share with other names of this webhook stays. To delete it: { $commands }
forget-all-had-stored-about = All that I had stored about you is deleted.
forget-logs-stay = Your lines in a channel's log of rolls stay until it expires, as others need them to check their dice.
