reroll-name-dice-numbers-they = Indica los dados por el número que muestran; { $word } no es un número
reroll-not-last-roll-has = Esa no es tu última tirada aquí, o ya se repitió.
reroll-last-roll-was-blind = Tu última tirada fue a ciegas, así que no se puede repetir.
reroll-last-roll-was-on = Tu última tirada fue en una tabla. Vuelve a hacerla entera.
reroll-last-roll-was-action = Tu última tirada fue una acción o un movimiento, y no se puede repetir en parte. Deshazla con { $fight } en un combate, o si no con { $sheet }
reroll-have-no-roll-yours = No tengo ninguna tirada tuya aquí: guardo la última durante { $KEPT_DAYS } días. Haz una, por ejemplo { $roll }
