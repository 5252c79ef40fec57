rolls-alias-can-only-roll = Un alias peut seulement lancer des dés, jouer un coup et afficher des choses. Ceci doit être tapé à la main : { $command }
rolls-alias-cannot-run-alias = Un alias ne peut pas exécuter un alias, et c'en est un : { $name }
rolls-last-roll-was-not = Ton dernier jet ici n'a pas été enregistré, je ne peux donc pas le poursuivre.
rolls-sheet-was-change = La fiche n'a pas changé. Pour la modifier : { $command }
rolls-alias-takes-no-count = Un alias ne se répète pas avec un nombre. Tape { $alias } autant de fois que tu veux, une par ligne.
rolls-last-roll-shows = Ton dernier jet montre { $dice }.
rolls-name-those-roll-again = Indique ceux à relancer, par exemple { $one }, ou { $all }
rolls-name-each-die-face = Désigne chaque dé par sa face, par exemple 1 1, ou tape { $count } and { $faces }.
rolls-no-die-shows-choose = Aucun dé ne montre { $face } ; choisis parmi { $all }.
rolls-no-other-die-shows = Aucun autre dé ne montre { $face } ; choisis parmi { $all }.
rolls-no-die-of-pool-shows = Aucun dé « { $pool } » ne montre { $face } ; choisis parmi { $all }.
rolls-no-other-die-of-pool-shows = Aucun autre dé « { $pool } » ne montre { $face } ; choisis parmi { $all }.
rolls-last-roll-too-large = Ton dernier jet est trop gros pour être relancé en partie : la limite est de { $MOST_DRAWS } faces et { $MOST_BYTES } octets.
rolls-show-roll-everyone = Ou montre ce jet à tout le monde : { $reveal }
rolls-made-secret-roll = a fait un jet secret.
rolls-rerolled-secret-roll = a relancé un jet secret.
rolls-could-not-send-roll = Je n'ai pas pu envoyer ce jet à { $missed }, il ne compte donc pas.
rolls-made-blind-roll-which = a fait un jet à l'aveugle, envoyé seulement à { $names }.
rolls-could-not-send = Je n'ai pas pu l'envoyer à { $missed }.
rolls-get-my-private-messages = Pour recevoir mes messages privés, { $names } { $count ->
    [one] doit
   *[other] doivent
} rejoindre un serveur où je suis.
rolls-last-roll-was-secret = Ton dernier jet ici était secret, et je ne l'ai plus.
rolls-nothing-was-rolled = Rien n'a été lancé.
rolls-not-rolled-cannot-reach = Pas de jet : je ne peux pas joindre { $name }.
rolls-not-rolled-no-longer = Pas de jet : je ne sais plus qui a vu ce jet.
rolls-own-macro = (macro perso : { $command })
rolls-again-button = Relancer
rolls-not-saved = ⚠ Ce jet n'a pas été enregistré, il ne peut donc être ni forcé ni relancé.
rolls-not-saved-in-time = ⚠ Ce jet n'a pas été enregistré à temps, il ne peut donc être ni forcé ni relancé.
rolls-cut-not-saved = Il n'a pas été enregistré.
rolls-needs-mending = { $name } est à corriger. { $question }
rolls-secret-not-sent-to-stranger = J'ai lancé en secret, mais je n'ai pas pu t'envoyer de message privé. Rejoins un serveur où je suis, et relance.
rolls-secret-not-sent = J'ai lancé en secret, mais je n'ai pas pu t'envoyer de message privé. Autorise-les, et relance.
rolls-made-secret-roll-seen = a fait un jet secret, que { $names } { $count ->
    [one] a
   *[other] ont
} vu aussi.
rolls-rerolled-secret-roll-seen = a relancé un jet secret, que { $names } { $count ->
    [one] a
   *[other] ont
} vu aussi.
rolls-they-must-allow-messages = { $count ->
    [one] Cette personne doit
   *[other] Ces personnes doivent
} autoriser mes messages privés.
rolls-then-roll-again = { $advice } Relance ensuite.
rolls-blind-in-private = { $name }, à l'aveugle en message privé :
rolls-blind-in-channel = { $name }, à l'aveugle dans { $channel } :
rolls-secret-in-private = { $name }, en secret en message privé :
rolls-secret-in-channel = { $name }, en secret dans { $channel } :
rolls-is-this-secret = Est-ce un jet secret ?
rolls-no-dice-to-reroll = Ton dernier jet n'a aucun dé à relancer.
rolls-menu-prompt = Dés à relancer
rolls-menu-die = dé { $number }
rolls-menu-dropped-die = dé { $number }, écarté
rolls-sheet-keeps-cost = ⚠ La fiche garde le coût du premier jet. Modifie-la à la main.
rolls-more-characters = { $count } { $count ->
    [one] caractère
   *[other] caractères
} de plus
rolls-die-of-many-faces = { $value } [{ $faces } faces]
rolls-rerolled = relance de { $dice }
rolls-pushed = forcé en relançant { $dice }
rolls-pushed-by-name = { $name } : relance de { $dice }
rolls-later-reroll = { $action } (relance { $number })
rolls-it-was = ↻ { $action } ; avant : { $earlier }
rolls-own-macro-mark = (macro perso)
rolls-cut-characters-count = { $count ->
    [one] le caractère coupé de la commande compte
   *[other] les { $count } caractères coupés de la commande comptent
} aussi
rolls-sum = somme { $sum }
rolls-read-as = (lu en notation { $notation })
rolls-cut-not-all-shown = Une partie de ce qui a décidé de ce jet n'est pas affichée.
rolls-cut-rerolled = Il a été relancé.
rolls-cut-own-macro = Une macro perso l'a modifié.
