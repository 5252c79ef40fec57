reroll-name-dice-numbers-they = Désigne les dés par les nombres qu'ils montrent ; { $word } n'est pas un nombre
reroll-not-last-roll-has = Ce n'est pas ton dernier jet ici, ou il a déjà été relancé.
reroll-last-roll-was-blind = Ton dernier jet était à l'aveugle, il ne peut donc pas être relancé.
reroll-last-roll-was-on = Ton dernier jet était sur une table. Refais le tirage en entier.
reroll-last-roll-was-action = Ton dernier jet était une action ou une manœuvre, qui ne se relance pas en partie. Annule-le avec { $fight } en combat, sinon avec { $sheet }
reroll-have-no-roll-yours = Je n'ai aucun jet de toi ici : je garde ton dernier pendant { $KEPT_DAYS } jours. Fais-en un, par exemple { $roll }
