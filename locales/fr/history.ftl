history-which-counts-back-from = WHICH doit être un nombre : 1 pour ton dernier jet, 2 pour celui d'avant, et ainsi de suite
history-have-no-such-roll = Je n'ai pas ce jet ici : je garde les { $KEPT_PER_CHANNEL } derniers d'un salon, pendant { $KEPT_DAYS } jours.
history-make-one-such = Fais-en un, par exemple { $roll }
history-for-the-skill-check = Pour la compétence : { $check }
history-nobody-has-rolled-yet = Personne n'a encore lancé de dés ici. Essaie { $roll }
history-name-rolled-roll = • { $name } a lancé { $roll }
history-latest-rolls-newest-first = Les derniers jets, du plus récent au plus ancien :
