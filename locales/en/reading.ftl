## These are about the words around a roll. Each is a clause in lower case, without a full stop.
## Dice notation, option letters and example commands stay as they are.

reading-unknown-stat = there is no stat named { $name }
reading-bad-name = a name starts with a letter, and has letters, digits and spaces
reading-long-name = a name has at most { $most } letters
reading-reserved-name = that name already means something in a roll, so choose another
reading-saved-roll-in-sum = { $name } can only be rolled by itself
reading-saved-rolls-too-deep = saved rolls use each other over { $most } levels deep
reading-too-many-labelled-rolls = a command with labels has at most { $most } rolls, which is the limit
reading-too-many-game-rolls = a command with games' rolls has at most { $most } rolls, which is the limit
reading-words-before-roll = the roll comes first, and words go after it
reading-glued-word = “{ $word }” needs a space before it
reading-loose-number = I cannot tell what the { $number } is for
# A notation is a dice roller's way to write rolls. Its name, such as roll20, stays as it is.
reading-unknown-notation = the notations are { $all }
# $link is a sign or word as it was typed, such as >= or vs.
reading-odds-without-side = put a roll or a number on each side of { $link }, as in 3d6 >= 12 or 2d6 vs 1d12
reading-several-odds-questions = ask one thing at a time, as in 3d6 >= 12 or 2d6 vs 1d12
# The words atleast and atmost are typed, and stay as they are.
reading-both-cumulatives = ask for either atleast or atmost, not both
reading-chart-too-full = one chart holds up to { $most } rolls, and these are { $count }
# $cumulative is atleast or atmost.
reading-chart-without-roll = name a roll, as in 2d6 { $cumulative }
# Each ambiguity is followed by commands to choose from. A label is a note on a roll that changes nothing.
reading-ambiguity-rule-or-label = I cannot tell whether “{ $text }” should change this roll
reading-ambiguity-slip = “{ $typed }” may be a typo for “{ $meant }”
reading-ambiguity-several-meanings = “{ $text }” can be read in more than one way here
reading-ambiguity-repetition = “{ $text }” may ask for separate rolls
reading-ambiguity-added-or-own-roll = “{ $text }” may be added to this roll, or be a roll of its own
reading-ambiguity-own-roll-or-label = “{ $text }” may be a roll of its own, or a label
# $term is dice to add, such as +1d4.
reading-ambiguity-die-or-label = “{ $typed }” may be a label, or ask for { $term }
reading-ambiguity-option-or-label = “{ $text }” may be an option of the dice, or the start of a label
reading-ambiguity-target-or-label = “{ $text }” may be the number to reach, or a part of the label
reading-ambiguity-stat-or-label = “{ $text }” may be your stat, or a label
reading-ambiguity-modifier-or-label = “{ $text }” may be a modifier, or a part of the label
reading-ambiguity-stat-without-dice = “{ $text }” is a number on your sheet, and needs dice to be rolled
reading-ambiguity-dash-before-stat = the dash may subtract “{ $text }”, or start a label
reading-ambiguity-no-single-d20 = “{ $text }” needs a single d20, and this roll has none
reading-ambiguity-no-damage = this roll has no damage dice for “{ $text }” to double
reading-ambiguity-cannot-double = “{ $text }” cannot double dice that are dropped or counted
reading-ambiguity-no-game-doubles = “{ $text }” doubles the dice in some games, and none of those is switched on
reading-ambiguity-roll-or-target = “{ $text }” may be meant for the roll or for its target
reading-ambiguity-attack-or-damage = “{ $text }” may be meant for the attack or for its damage
reading-ambiguity-several-attacks = “{ $text }” looks like several attacks, and not like a division
reading-ambiguity-other-sheet = this roll uses your own sheet, and not that of the person whom you mention
reading-ambiguity-cannot-join = these rolls cannot share one command, so send them one by one
reading-ambiguity-pool-or-count = { $text } may be the dice of one roll, or the number of rolls
reading-ambiguity-cannot-repeat = a roll in { $notation } notation cannot be repeated
reading-ambiguity-odds-or-label = “{ $text }” may be a part of the question, or a label
# $stat and $earlier are names of stats.
reading-ambiguity-second-stat = “{ $stat }” may be added to { $earlier }, or be a label
reading-ambiguity-saved-modifier = “{ $name }” is a saved roll, so its { $modifier } may be meant here
# $worth is a number with its sign, such as +2.
reading-ambiguity-named-modifier = “{ $typed }” is { $worth } already, so { $worth } may count once or twice
reading-ambiguity-stat-or-number = this may be a roll of your { $stat }, or of { $number }
# $argument is a game's name for one number of its roll, such as difficulty.
reading-ambiguity-roll-or-argument = { $term } may be added to the roll, or to the { $argument }
reading-hint-game-form = write it as { $form }
reading-hint-split-command = split it into two commands
reading-hint-mixed-notations = this mixes { $first } and { $second } notation; a macro's notation holds for the whole command
reading-hint-no-character = type its number instead, or give it to a character
reading-hint-count-first = for separate rolls, put the count first
reading-hint-no-space-in-option = put no space inside an option
reading-hint-bracket-sum = to compare with a sum, put the sum in parentheses
reading-hint-other-spelling = that is spelled another way here
reading-hint-letter-for-zero = that is the letter O, and not a zero
reading-hint-comment-sign = a comment starts with #
# Rollers are other dice programs. The command conf set notation stays as it is.
reading-hint-bounds-differ = dice rollers differ on whether < and > include the number; choose whose way with conf set notation
reading-hint-meanings-differ = dice rollers differ on what this means; choose whose way with conf set notation
reading-hint-other-notation = only the { $notation } notation has that; see conf set notation
reading-hint-middle-dice = to keep the middle dice, drop both ends, as in 4d6dl1dh1
# The names of the functions stay as they are.
reading-hint-functions = the functions are floor, ceil, round, abs, min and max, and ** gives a power
reading-hint-no-sheets = there are no sheets or prompts here; a stored variable is ${"{"}name{"}"}
reading-warning-times-multiplies = x multiplies one roll; for separate rolls, put the count first
reading-warning-times-last-term = x multiplies only the number or dice just before it
reading-warning-keep-before-test = k keeps one die here, and the test is of that; f keeps dice by value
reading-warning-capital-k-explodes = a capital K explodes the dice before it keeps
reading-warning-nothing-to-merge = m has no earlier roll to merge with
reading-warning-word-as-options = { $word } was read as options, and not as a word
reading-warning-mixed-notations = this mixes { $read_in } and { $other } notation, and all of it was read as { $read_in }
