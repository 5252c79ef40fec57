secret-have-no-secret-roll = You have no secret roll here. Make one with { $example }
# The words WHICH, all and list stay as they are, and $count is a number of secret rolls. A full stop is added to this.
secret-bad-which = WHICH must be all, list, or a number, with 1 for your latest secret roll; you have { $count } here
# This stands between the person's name and a roll that was secret.
secret-reveals = reveals
# This follows the person's name. $roll is a roll with its result.
secret-reveals-result = reveals that they rolled { $roll }
secret-still-hidden = Still hidden: { $count } { $count ->
    [one] other roll
   *[other] other rolls
}.
# This heads the list of one's secret rolls.
secret-latest-first-show-one = Latest first. To show one: { $reveal }
secret-did-not-roll = That did not roll.
secret-alias-cannot-rolled-secret = An alias cannot be rolled in secret. Type its roll, as in { $example }
secret-only-roll-table-can = Only a roll or a table can be secret, and { $name } is a command.
secret-draw-card-only-see = To draw a card that only you see: { $deal }
