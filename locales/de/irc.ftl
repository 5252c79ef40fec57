irc-know-address-have-no = Da du kein Konto hast, erkenne ich dich an deiner Adresse. Heb diese Zeile auf und zeig sie niemandem. Von einer neuen Adresse holt sie deine Daten zurück: { $how } { $passcode }
irc-nick-was-used-from = Dein Nick wurde zuvor von einer anderen Adresse benutzt, daher fängst du leer an. Warst du das, hol deine Daten mit dem Zugangscode zurück, den ich dir geschickt habe: { $how } CODE
irc-too-many-replies = ⚠ Zu viele Antworten warten, daher fehlen einige. Bitte etwas langsamer.
irc-private-messages = Privatnachrichten
