# $word is what the person typed in place of a number. A full stop is added to this.
reroll-name-dice-numbers-they = Name dice by the numbers that they show; { $word } is not a number
reroll-not-last-roll-has = That is not your last roll here, or it has been rolled again.
reroll-last-roll-was-blind = Your last roll was blind, so it cannot be rolled again.
reroll-last-roll-was-on = Your last roll was on a table. Roll on it again, as a whole.
# $fight and $sheet are commands that undo.
reroll-last-roll-was-action = Your last roll was an action or a move, which cannot be rolled again in part. Take it back with { $fight } in a fight, or else { $sheet }
reroll-have-no-roll-yours = I have no roll of yours here: I keep your last for { $KEPT_DAYS } days. Make one, such as { $roll }
