odds-alias-ask-about-roll = That is an alias. Ask about its roll: { $question }
# This and the next get a capital and a full stop.
odds-unanswerable-no-number = there is no number to compare in { $text }
odds-unanswerable-rolled-under = in that game the higher roll is not the better one; to compare chances, put a comma between the rolls
# The question that was asked is quoted only in part.
odds-not-all-shown = { $answer } ← { $asked } (not all shown)
odds-rolls-compared = { $count } rolls compared:
# The spread is the standard deviation. A roll is a command such as 2d6, and a chance is a percentage.
odds-mean-spread = { $roll } mean { $mean }, spread { $spread }
odds-roll-succeeds-chance = { $roll } succeeds { $chance }
# The label is the likeliest outcome.
odds-most-often = { $roll } most often { $label }, { $chance }
odds-chance-1-in-rolls = { $chance } (1 in { $rolls })
odds-chance-to-succeed = { $chance } to succeed
odds-mean-spread-median = mean { $mean }, spread { $spread }, median { $median }, { $range }
# The points are percentage points.
odds-estimate-from-rolls-each = Estimate from { $rolls } { $rolls ->
    [one] roll
   *[other] rolls
}: each chance is within { $points } points, at 95% confidence.
odds-makes-rolls-these-odds = ⚠ { $roll } makes { $rolls } rolls, and these are the odds of the last. The first is { $first }
odds-these-odds-each-single = These are the odds of each single roll of { $roll }.
odds-fails-on-rolls = ⚠ { $roll } fails on { $chance } of rolls: { $cause }.
odds-gives-no-number-on = ⚠ { $roll } gives no number on { $chance } of rolls.
# "Its" is a game's roll's, which has a number besides its outcome. The word is one to type.
odds-number-mean-table-add = As a number: mean { $mean }, { $range }. For the chance of each value, add { $word }
odds-ends-text-took-last = ⚠ { $roll } ends in a text, so I took the last number it works out: mean { $mean }, { $range }.
odds-last-number-mean-one = Its last number: mean { $mean }, { $range }. For one chance, ask { $question }
# This describes an image for a screen reader.
odds-chart-odds = A chart of the odds of { $question }. { $rows }
odds-estimate-from-rolls = Estimate from { $rolls } { $rolls ->
    [one] roll
   *[other] rolls
}
# This is a chart's title. The messages of charts are cut at about 45 characters.
odds-chart-title = Odds
odds-too-many-notes = ⚠ Some notes on these rolls are not shown. Ask about each alone.
# An arrow and the roll follow, so this has no full stop.
odds-nothing-to-give-odds-of = There is no single number or fixed text to give odds of. Ask about a part of the roll
# These five are the range that other messages list after the mean.
odds-range = range { $lowest } to { $highest }
odds-range-from = range { $lowest } and up
odds-range-up-to = range up to { $highest }
odds-range-endless = range without end
odds-range-seen = seen { $lowest } to { $highest }
odds-chart-mean = mean { $mean }
odds-chart-mean-median = mean { $mean } · median { $median }
odds-chart-highlighted = { $chance } of rolls, in blue
odds-chart-at-least = the chance of each result or more
odds-chart-at-most = the chance of each result or less
# This and the next name the horizontal axis of a chart.
odds-chart-axis = result
odds-chart-axis-grouped = result, in groups such as { $example }
# These label the rows of a chart, so they should be short. The first three are nouns, for how a contest of two rolls ends.
odds-label-win = win
odds-label-tie = tie
odds-label-loss = loss
odds-label-empty = (empty)
odds-label-anything-else = (anything else)
odds-label-others = others
odds-label-count-of-others = { $count } { $count ->
    [one] other
   *[other] others
}
odds-label-between = { $low } to { $high }
odds-label-up-to-below = { $start } to <{ $end }
