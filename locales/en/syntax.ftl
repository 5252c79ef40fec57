## These say why a text is no roll, and hint at a fix. Each is a clause in lower case, without a full stop.
## Dice notation, option letters and example commands stay as they are.

syntax-not-a-command = this is not a command
syntax-unexpected-letter = unexpected { $sign }
syntax-unexpected-sign = unexpected “{ $sign }”
syntax-expected-roll = expected dice or a number
syntax-expected-sides = expected the number of sides
syntax-expected-sign = expected { $sign }
syntax-expected-number = expected a number
syntax-expected-number-after = expected a number after { $sign }
# A test is a condition on dice, such as >=8.
syntax-expected-test = expected a test
syntax-expected-test-after = expected a test after { $sign }
syntax-expected-bound = expected a number to compare with
syntax-expected-range = expected both ends of a range
# The command does not say whether to keep the highest or the lowest.
syntax-expected-keep = expected which to keep
syntax-expected-repeat-count = expected how many times to roll
syntax-expected-dc = expected a DC
syntax-expected-branch = expected a result in {"{"} {"}"}
syntax-expected-colour = expected a colour's name, or #rrggbb
syntax-expected-item = expected an item
syntax-expected-several-items = expected several items in {"{"} {"}"}
syntax-expected-weight = expected a weight, as a whole number of 0 or more
syntax-expected-closing-quote = expected a closing quote for this text
syntax-weights-too-large = these weights are too large
syntax-too-many-arguments = this function takes one number
syntax-summed-verdicts = successes and failures cannot be summed
syntax-unclear-comparison = this comparison can be read in more than one way
# Rollers are other dice programs.
syntax-unclear-bound = dice rollers disagree on whether this includes the number
syntax-unclear-explosion = dice rollers disagree on what this test after ! means
syntax-nothing-to-count = t counts successes, so it needs several dice and a number that they can miss
syntax-counted-twice = dice can be counted only once
syntax-failures-without-count = f subtracts failures, so it goes once, with a count of successes
syntax-count-without-one-group = a count needs one group of dice, which comes first
syntax-product-before-count = only + and - can come before a count
syntax-percentile-rerolled = d% cannot be rolled again
syntax-percentile-modified = +d% and -d% take no modifiers
syntax-option-after-brackets = only k and p can follow brackets
syntax-group-rerolled = a group cannot be rolled again
syntax-group-without-sum = this needs a plain sum of dice
syntax-endless-reroll = this would never end: some die is always selected
syntax-mixed-rerolls = this does not go with the modifier before it
syntax-matching-dice = matching dice are not supported
# Queries are Roll20's prompts, and sheets are character sheets.
syntax-sheet-reference = there are no queries or sheets here
syntax-too-many-rolls = ; joins up to { $most } rolls
syntax-repeats-out-of-range = a roll is repeated { $least } to { $most } times
syntax-private-flag = p does not hide a roll here
syntax-fraction = numbers are whole in this notation
syntax-signed-dice = dice cannot have a sign
syntax-hint-example = write it like { $example }
syntax-hint-roll = a roll looks like 2d6+3
syntax-hint-sides = two six-sided dice are 2d6
syntax-hint-close-bracket = each { $open } needs its { $close }
syntax-hint-open-bracket = this bracket has no opening bracket
syntax-hint-join-pools = a ; cannot stand inside brackets; to join pools write [1d8+2,1d6+2]
syntax-hint-keep-or-sum = write (1d6,1d8)kh1, or [1d6,1d8] for the sum
syntax-hint-mixed-dice = to choose among mixed dice, write 4d6;3d8mk4
syntax-hint-join-dice = join dice with + or ; (to drop the lowest, write dl1)
syntax-hint-join-number = put + or ; before it, or # to start a comment
syntax-hint-multiply = write * to multiply, or # to start a comment
syntax-hint-comma = separate rolls with ; and write a fraction as 1.5
syntax-hint-count-or-total = to count dice, write 5d10c>7; to test the total, (5d10)>7
syntax-hint-include-bound = write ro<=2 to include it, or r<2 to leave it out
syntax-hint-explosion-test = write !5 to explode on 5, !>=5 on 5 or more, or c[:!=5] to test the total
syntax-hint-count-successes = to count successes, write repeat(1d20c[>=15],3+)
syntax-hint-after-dice = put it right after the dice
syntax-hint-sort-to-match = sort them with s to see the sets
syntax-hint-send-apart = send the others by themselves
# The name of the command, secret, stays as it is.
syntax-hint-use-secret = use the secret command
syntax-hint-start-comment = start a comment with { $sign }
syntax-hint-no-such-option = that is not a dice option; start a comment with #
syntax-hint-may-be-comment = if this is a comment, start it with #
# The words adv and dis are typed, and stay as they are.
syntax-doubt-advantage-without-d20 = adv and dis need a roll that starts with 1d20
syntax-doubt-roll-as-label = brackets hold a label in this notation, and what is in these looks like a roll
syntax-doubt-hidden-by-comment = a macro ends in a comment, which hides what follows it
