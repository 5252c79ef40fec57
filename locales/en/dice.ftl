## These say why a command cannot be rolled, and hint at a fix. Each is a clause in lower case, without a full stop.
## Dice notation, option letters and example commands stay as they are.

dice-unknown-variable = there is no variable named { $name }
dice-negative-dice = the number of dice cannot be { $number }
# A pick is an item that is drawn from a list, as 1L[a,b] does.
dice-negative-picks = the number of picks cannot be { $number }
dice-negative-repeats = the number of repeats cannot be { $number }
dice-negative-explosions = the number of explosions cannot be { $number }
dice-negative-set-size = the number of dice in a set cannot be { $number }
# Wherever $die stands, it is a die as it is typed, such as d6.
dice-no-faces = { $die } has no faces
dice-too-few-faces = { $dice } dice cannot all differ on a { $die }
dice-weightless-list = every item of the list has a weight of 0
dice-too-few-items = { $picks } different picks need more than { $items } { $items ->
    [one] item
   *[other] items
}
dice-draw-past-list = the roller drew past the end of the list
dice-system-die = a game system cannot roll a { $die }
dice-text-for-number = a number is needed here, and this is a text
dice-text-in-transform = a number is needed here, and this is a text
dice-text-in-pool = a pool holds numbers
dice-arithmetic-on-text = arithmetic needs numbers, and this is a text
# The word repeat is the name of a function, and stays as it is.
dice-sum-of-texts = repeat can sum only numbers
dice-option-on-text = options work on dice and numbers, and this is a text
dice-option-on-number = this option needs dice, and follows a number
dice-not-a-pool-option = this option does more than change its dice
# A command has instructions between semicolons. $1 is the result of the first, and @1 is its dice.
dice-result-not-run = ${ $instruction } has not run
dice-no-dice-to-the-left = @ needs dice to its left
dice-no-such-result-tag = ${ $instruction } names no instruction
dice-no-such-dice-tag = @{ $instruction } names no instruction
dice-no-such-pick = ${ $instruction } has no pick { $pick }
dice-no-number-to-show = ${ $instruction } has no number to show here
dice-modulus-of-zero = division by zero in a test
dice-no-case = no case fits { $number }
dice-group-sum-too-low = a group's sum must be above 0
dice-too-many-to-group = g can search among { $most } dice at most
dice-tie-of-one-die = t needs at least two dice
dice-reroll-of-pick = a pick from a list cannot be rolled again
dice-reroll-without-faces = { $value } cannot be rolled again, as a { $die } has no faces
dice-every-face-explodes = this would never end: every face of the { $die } explodes
dice-endless-die-always-fits = this would never end: every roll of the die fits the test
dice-endless-pool-always-fits = this would never end: every roll of the pool fits the test
dice-endless-one-face-explodes = this would never end: a die with one face always explodes
dice-endless-one-face-ties = this would never end: dice with one face are always equal
dice-hint-at-least-one-side = a die needs at least one side
dice-hint-lowest-face-first = write the lowest face first
# T and S are options that people type.
dice-hint-switch-for-texts = T gives numbers; for texts, write S
dice-hint-list-for-texts = to pick a text, write 1L[a,b]
dice-hint-result-in-text = put a result into a text with $1, as in 1d6+2;"$1 damage"
# The + is a sign in the command.
dice-hint-repeat-without-sum = leave out the +
dice-hint-option-after-dice = put it right after the dice (4d6k3+2), or make a pool: [1d6,1d8]k1
dice-hint-first-instruction = $1 is the result before the first ; as in 1d20;$1+5
dice-hint-nearest-example = write 8d10c[>=7]+@c10
# $sign is $ or @, and the space after it must stay.
dice-hint-literal-sign = for the sign itself, write { $sign } { $instruction }
dice-hint-first-pick = the first pick is [0]
dice-hint-default-case = add a last {"{"}…{"}"} for everything else
dice-hint-group-example = write 5d10g10
dice-hint-tie-example = write 2d6t
dice-hint-narrow-test = use a test that fewer faces pass
dice-hint-narrow-or-limit-test = use a test that fewer faces pass, or limit it as in e(3)
dice-hint-fewer-dice = use fewer dice
dice-hint-simpler-command = use fewer dice or a simpler command
dice-hint-choose-from = choose from { $faces }
dice-hint-look-at-macro = look at the macro { $pattern }
dice-hint-smaller-pattern = split it into several macros, or write + in place of a large {"{"}n{"}"}
dice-warning-only-last-dice-tested = the test looks at the last dice only; to test the sum, put it in parentheses: (1d20+1d4)i:…
dice-warning-result-left-out = ${ $instruction } has not run, and was left out
dice-warning-keeps-too-many = asked to keep { $count } dice out of { $available }
dice-warning-drops-too-many = asked to drop { $count } dice out of { $available }
dice-warning-pick-has-no-face = a pick from a list has no face; test its value with ?, as in c[?>6]
dice-empty-pattern = a macro needs a pattern
# $cause comes from a library, and is in English.
dice-pattern-malformed = this is not a regular expression: { $cause }
dice-pattern-no-such-group = this is not a regular expression: no group { $number }
dice-pattern-not-a-character-set = this is not a regular expression: { $pattern } is not a set of characters
dice-pattern-unsupported = a macro's pattern cannot use recursion, conditions, verbs, \G, \R or bytes
dice-pattern-too-large = this regular expression is too large: the most is { $bytes } bytes or { $parts } parts
# In these messages, the word before "limit" is the name of a setting, and stays as it is.
dice-limit-typed-chars = the command is too long: the typed_chars limit is { $most }
dice-limit-expanded-bytes = the command grows too long: the expanded_bytes limit is { $most }
dice-limit-nesting = this is nested too deeply: the nesting limit is { $most }
dice-limit-faces = this rolls too many dice: the faces limit is { $most }
dice-limit-repeats = this repeats too often: the repeats limit is { $most }
dice-limit-text-bytes = the text grows too long: the text_bytes limit is { $most }
dice-limit-work = this takes too many steps: the work limit is { $most }
dice-overflow = the number does not fit in 64 bits
dice-division-by-zero = division by zero
dice-not-a-number = this is not a number
dice-root-of-negative = a negative number has no fractional power
dice-missing-system = this roll needs the game system { $system }
dice-draws-differ = the recorded draws do not fit the command
dice-no-such-dice = that roll has no such dice to roll again
dice-not-shown = no die shows { $number }
dice-not-shown-again = no other die shows { $number }
dice-not-allowed = no die that the rule allows shows { $number }
dice-not-allowed-again = no other die that the rule allows shows { $number }
# To push a roll is to roll some of its dice again by a game's rule. The command reroll stays as it is.
dice-push-of-plain-dice = only a game system's roll can be pushed; for other dice, type reroll
dice-push-of-several-rolls = several rolls cannot be pushed at once
dice-no-push-rule = that roll cannot be pushed; to roll its dice again anyway, type reroll
dice-no-push-left = that roll has been pushed as often as the rules allow
dice-no-push-after-result = the rules allow no push after that result
dice-no-dice-to-push = the rule leaves no dice of that roll to push
dice-rule-picks-dice = the rules choose which dice are pushed, so do not name any
dice-too-many-dice = the rule allows at most { $most } { $most ->
    [one] die
   *[other] dice
}
dice-the-die-has-no-faces = the die has no faces
dice-face-not-on-die = the scripted face { $face } is not on a die of { $low } to { $high }
dice-out-of-faces = the scripted faces ran out
dice-too-many-rolls = there are too many rolls to try
dice-too-many-to-log = this rolls too many dice: the limit in a log is { $most }

## These are the words in a roll's working, such as "25 = 1d20 (20) + 5 · natural 20". Keep them short.

dice-note-success = success
dice-note-failure = failure
# So many of the dice were successes.
dice-note-count = { $successes } of { $dice } { $dice ->
    [one] die
   *[other] dice
}
# This follows "3 of 5 dice, ". So many of the successes count twice.
dice-note-doubled = { $count } doubled
# This follows "3 of 5 dice, ". Each failure takes one success away.
dice-note-less-failures = less { $count } { $count ->
    [one] failure
   *[other] failures
}
dice-note-botches = { $count } { $count ->
    [one] botch
   *[other] botches
}
dice-note-criticals = { $count } { $count ->
    [one] critical
   *[other] criticals
}
dice-note-fumbles = { $count } { $count ->
    [one] fumble
   *[other] fumbles
}
# A d20 itself shows $face, which is 20 or 1.
dice-natural = natural { $face }
# The rolls of one command are numbered, and $number says which is meant.
dice-natural-in-roll = natural { $face } in roll { $number }
dice-natural-in-listed-rolls = natural { $face } in rolls { $numbers }
dice-natural-in-many-rolls = natural { $face } in { $count } rolls
# This stands between the count and the dice, as in "3 rolls of 1d20". Do not write the count itself.
dice-working-rolls-of = { $count ->
    [one] roll of
   *[other] rolls of
}
dice-working-sum = sum { $sum }
# This is the part of a total that has no label, as in "8 [fire], 3 unlabelled".
dice-working-unlabelled = { $sum } unlabelled
dice-working-omitted = (too many parts to show)
# This ends a list of dice that was cut short.
dice-working-more-dice = … { $count } more

## These follow an error's message on the same line.

# The column is the place in the command, counted in characters.
dice-error-column = (column { $column })
dice-error-offers = try { $offers }
# This joins the commands in $offers.
dice-error-either-offer = { $first } or { $second }
dice-error-macros = macros ({ $macros }) made this: { $command }
