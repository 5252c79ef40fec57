reroll-name-dice-numbers-they = Nenn die Würfel mit den Zahlen, die sie zeigen; { $word } ist keine Zahl
reroll-not-last-roll-has = Das ist nicht dein letzter Wurf hier, oder er wurde schon neu gewürfelt.
reroll-last-roll-was-blind = Dein letzter Wurf war blind und lässt sich daher nicht neu würfeln.
reroll-last-roll-was-on = Dein letzter Wurf war auf einer Tabelle. Würfle komplett neu darauf.
reroll-last-roll-was-action = Dein letzter Wurf war eine Aktion oder ein Spielzug und lässt sich nicht teilweise neu würfeln. Nimm ihn zurück, im Kampf mit { $fight }, sonst mit { $sheet }
reroll-have-no-roll-yours = Ich habe hier keinen Wurf von dir: Deinen letzten merke ich mir { $KEPT_DAYS } Tage lang. Würfle erst, etwa { $roll }
