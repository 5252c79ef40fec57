history-which-counts-back-from = WHICH debe ser un número: 1 para tu última tirada, 2 para la anterior, y así sucesivamente
history-have-no-such-roll = No tengo esa tirada aquí: guardo las últimas { $KEPT_PER_CHANNEL } de cada canal, durante { $KEPT_DAYS } días.
history-make-one-such = Haz una, por ejemplo { $roll }
history-for-the-skill-check = Para la habilidad: { $check }
history-nobody-has-rolled-yet = Aquí aún no ha tirado nadie. Prueba { $roll }
history-name-rolled-roll = • { $name } tiró { $roll }
history-latest-rolls-newest-first = Últimas tiradas, desde la más reciente:
