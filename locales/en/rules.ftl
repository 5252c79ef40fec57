## These say why a game's roll refuses what was typed. Each is a clause in lower case, without a full stop.
## Dice notation, option letters and example commands stay as they are.

# Wherever $argument stands, it is a game's name for one number of its roll, such as difficulty. It is not inflected.
rules-missing = this roll needs its { $argument }
rules-given-twice = { $argument } is given twice
rules-dice-for-number = { $argument } must be a number, and not dice
rules-not-allowed = { $argument } must be one of { $allowed }, and this is { $value }
rules-too-small = { $argument } must be at least { $min }, and this is { $value }
rules-too-large = { $argument } must be at most { $max }, and this is { $value }
rules-out-of-range = { $argument } must be from { $min } to { $max }, and this is { $value }
rules-number-too-large = no number here can be over { $most }
# $written is a formula as it was typed, and $value is what it comes to.
rules-not-whole = { $written } is { $value }, and a whole number of at most { $most } is needed
rules-fraction = this roll takes whole numbers
rules-leading-number = no number may come before this roll
rules-needs-sign = “{ $keyword }” needs its modifier with a sign, such as { $keyword }+2
rules-needs-number = “{ $word }” needs a number after it
rules-unnamed-number = I cannot tell what the { $number } is for
rules-stray = { $word } is not part of this roll
rules-unknown-name = “{ $name }” is not a number, variable or stat
rules-unknown-rule = this roll has no rule “{ $word }”
rules-rule-between-signs = “{ $word }” counts only with no signs around it
rules-own-dice = this roll has its own dice, so { $dice } is unclear
rules-no-modifier = this roll has no modifier, so { $term } could mean several things
rules-only-plain-terms = a roll with “{ $word }” can only add numbers and plain dice, such as +2 or +1d4, and not { $term }
# The command push, after "type", stays as it is.
rules-push-with-roll = a push continues a roll: make the roll, and then type push by itself
rules-too-many-words = this has over { $most } words; start a comment with #
# $reason is a clause from the game's pack.
rules-unsupported = this roll cannot apply “{ $word }”: { $reason }
