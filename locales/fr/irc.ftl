irc-know-address-have-no = Sans compte, je te reconnais à ton adresse. Garde cette ligne, et ne la montre à personne. Depuis une nouvelle adresse, elle te rend tes données : { $how } { $passcode }
irc-nick-was-used-from = Ton pseudo a déjà servi depuis une autre adresse, tu pars donc de zéro. Si c'était toi, récupère tes données avec le code d'accès que je t'ai envoyé : { $how } CODE
irc-too-many-replies = ⚠ Trop de réponses sont en attente, certaines ont donc été omises. Ralentis un peu.
irc-private-messages = les messages privés
