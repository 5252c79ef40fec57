history-which-counts-back-from = WHICH muss eine Zahl sein: 1 für deinen letzten Wurf, 2 für den davor und so weiter
history-have-no-such-roll = Diesen Wurf habe ich hier nicht: Ich merke mir die letzten { $KEPT_PER_CHANNEL } eines Kanals, { $KEPT_DAYS } Tage lang.
history-make-one-such = Würfle einfach, etwa { $roll }
history-for-the-skill-check = Für die Fertigkeit: { $check }
history-nobody-has-rolled-yet = Hier hat noch niemand gewürfelt. Probier { $roll }
history-name-rolled-roll = • { $name } würfelte { $roll }
history-latest-rolls-newest-first = Die letzten Würfe, neueste zuerst:
