history-which-counts-back-from = WHICH zählt rückwärts ab 1, deinem letzten Wurf
history-have-no-such-roll = Diesen Wurf habe ich hier nicht: Ich merke mir die letzten { $KEPT_PER_CHANNEL } eines Kanals, { $KEPT_DAYS } Tage lang.
history-make-one-such = Würfle einfach, etwa { $roll }
history-for-the-skill-check = Für die Fertigkeit: { $check }
history-nobody-has-rolled-yet = Hier hat noch niemand gewürfelt. Probier { $roll }
history-name-rolled-roll = • { $name } würfelte { $roll }
history-latest-rolls-newest-first = Die letzten Würfe, neueste zuerst:
