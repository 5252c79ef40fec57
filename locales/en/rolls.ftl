rolls-alias-can-only-roll = An alias can only roll, move in a game and show things. This has to be typed by hand: { $command }
rolls-alias-cannot-run-alias = An alias cannot run an alias, and this is one: { $name }
rolls-last-roll-was-not = Your last roll here was not saved, so I cannot go on from it.
# The sheet is a character sheet.
rolls-sheet-was-change = The sheet has not changed. To change it: { $command }
rolls-alias-takes-no-count = An alias cannot be repeated with a count. Type { $alias } on a line of its own for each time.
# The dice are a list of faces.
rolls-last-roll-shows = Your last roll shows { $dice }.
# Both values are commands to type.
rolls-name-those-roll-again = Name those to roll again, as in { $one }, or { $all }
# Someone typed words such as "2 1s". The count is the first of them, and the faces the second.
# The word "and" is typed here, so it stays English.
rolls-name-each-die-face = Name each die by its face, as in 1 1, or type { $count } and { $faces }.
rolls-no-die-shows-choose = No die shows { $face }; choose from { $all }.
rolls-no-other-die-shows = No other die shows { $face }; choose from { $all }.
# The pool is the English name of a kind of dice, such as hunger.
rolls-no-die-of-pool-shows = No { $pool } die shows { $face }; choose from { $all }.
rolls-no-other-die-of-pool-shows = No other { $pool } die shows { $face }; choose from { $all }.
rolls-last-roll-too-large = Your last roll is too large to roll again in part: the limit is { $MOST_DRAWS } faces and { $MOST_BYTES } bytes.
rolls-show-roll-everyone = Or show this roll to everyone: { $reveal }
# This follows the roller's name and a colon.
rolls-made-secret-roll = made a secret roll.
# This follows the roller's name and a colon.
rolls-rerolled-secret-roll = rerolled a secret roll.
# The value is a list of names.
rolls-could-not-send-roll = I could not send that roll to { $missed }, so it does not count.
# This follows the roller's name and a colon.
rolls-made-blind-roll-which = made a blind roll, which went to { $names } alone.
# "It" is a roll, and the value is a list of names.
rolls-could-not-send = I could not send it to { $missed }.
# The count is that of the names.
rolls-get-my-private-messages = To get my private messages, { $names } { $count ->
   *[other] must join
} a server that I am in.
rolls-last-roll-was-secret = Your last roll here was secret, and I no longer have it.
rolls-nothing-was-rolled = Nothing was rolled.
rolls-not-rolled-cannot-reach = Not rolled: I cannot reach { $name }.
rolls-not-rolled-no-longer = Not rolled: I no longer know who saw that roll.
rolls-own-macro = (own macro: { $command })
# This is a button.
rolls-again-button = Roll again
# To push a roll is to roll its failed dice again, as some games allow.
rolls-not-saved = ⚠ This roll was not saved, so it cannot be pushed or rerolled.
rolls-not-saved-in-time = ⚠ This roll was not saved in time, so it cannot be pushed or rerolled.
# This is said of a roll whose reply had to be cut short.
rolls-cut-not-saved = It was not saved.
# The name is that of a macro or a saved roll, and the question says what is unclear in it.
rolls-needs-mending = { $name } needs fixing. { $question }
rolls-secret-not-sent-to-stranger = I rolled in secret, but could not send you a private message. Join a server that I am in, and roll again.
rolls-secret-not-sent = I rolled in secret, but could not send you a private message. Allow them, and roll again.
# This follows the roller's name and a colon. The count is that of the names.
rolls-made-secret-roll-seen = made a secret roll, which { $names } { $count ->
    [one] has
   *[other] have
} seen too.
# This follows the roller's name and a colon. The count is that of the names.
rolls-rerolled-secret-roll-seen = rerolled a secret roll, which { $names } { $count ->
    [one] has
   *[other] have
} seen too.
# The count is that of the game masters who are meant.
rolls-they-must-allow-messages = { $count ->
   *[other] They must
} allow my private messages.
rolls-then-roll-again = { $advice } Then roll again.
# These four lead a roll that is sent in private, and say who made it and where. The roller does not see a blind roll.
rolls-blind-in-private = { $name }, blind in private messages:
rolls-blind-in-channel = { $name }, blind in { $channel }:
rolls-secret-in-private = { $name }, in secret in private messages:
rolls-secret-in-channel = { $name }, in secret in { $channel }:
rolls-is-this-secret = Is this a secret roll?
rolls-no-dice-to-reroll = Your last roll has no dice to roll again.
# This heads a menu, and the next two describe its entries.
rolls-menu-prompt = Dice to roll again
rolls-menu-die = die { $number }
rolls-menu-dropped-die = die { $number }, dropped
rolls-sheet-keeps-cost = ⚠ The sheet still shows what the first roll cost. Change it by hand.
# This ends a text that was cut short. Characters are letters here.
rolls-more-characters = { $count } more { $count ->
    [one] character
   *[other] characters
}
# A die exploded so often that only the number of its throws is shown.
rolls-die-of-many-faces = { $value } [{ $faces } faces]
# These three are the action in the two messages after them. The dice are faces, such as 2, 4.
rolls-rerolled = rerolled { $dice }
rolls-pushed = pushed { $dice }
# The name is a game's word for its reroll, such as Willpower.
rolls-pushed-by-name = { $name }: rerolled { $dice }
rolls-later-reroll = { $action } (reroll { $number })
# This stands under a roll, and gives the result that it had before.
rolls-it-was = ↻ { $action }; it was { $earlier }
# This follows a roll that one of the roller's personal macros changed.
rolls-own-macro-mark = (own macro)
# This is one of a list of warnings. Characters are letters here.
rolls-cut-characters-count = the { $count } characters cut from the command also count
rolls-sum = sum { $sum }
# The notation is another dice bot's name, such as avrae.
rolls-read-as = (read as { $notation })
# These three are said of a roll whose reply had to be cut short.
rolls-cut-not-all-shown = Not all that decided this roll is shown.
rolls-cut-rerolled = It was rerolled.
rolls-cut-own-macro = A personal macro changed it.
