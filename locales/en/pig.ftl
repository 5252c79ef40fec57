# This is the name of the dice game.
pig-name = Pig
# MK is a Soviet calculator that plays the game. These stand wherever a player's name does.
pig-calculator-name = { $opponent ->
    [easy] Easy MK
    [perfect] Perfect MK
   *[mk] MK
}
# These are the titles of the leaderboards.
pig-board-title = { $opponent ->
    [easy] against Easy MK
    [perfect] against Perfect MK
    [people] against people
   *[mk] against MK
}
# These are counts of games.
pig-record = { $wins } won, { $losses } lost
# This and the next five are buttons. To hold is to end one's turn and bank its sum.
pig-button-roll = Roll
pig-button-hold = Hold
pig-button-roll-to = Roll to { $USUAL_TARGET }, hold
pig-button-accept = Accept
pig-button-decline = Decline
pig-button-rematch = Rematch
pig-rules-goal = Pig is a race to { $GOAL }. Roll a die as often as you dare, and add it up.
pig-rules-hold = Hold to bank the turn's points. Roll a 1, the pig, and you lose them and your turn ends.
pig-rules-start-by-button = Roll against the MK calculator, or challenge someone with { $vs }.
pig-rules-start-by-typing = Start with { $roll } against the MK calculator, or { $vs }.
# $start is one of the two sentences above, and $help is a command.
pig-rules-more = { $start } More: { $help }
# This follows the person's name. $other is whom they had challenged before.
pig-challenges-pig-place = challenges { $name } to Pig, in place of { $other }!
# This follows the person's name.
pig-challenges-pig = challenges { $name } to Pig!
pig-have-challenge-from = You have a challenge from { $player_name }.
pig-answer-within = Answer within { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
}.
pig-answer-by-typing = Answer within { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
}: { $accept } or { $decline }
pig-has-yet-answer-challenge = { $rival } has yet to answer your challenge. To take it back: { $quit }
# This follows the person's name. $claim is the command that claims the win.
pig-accepts-first-wins-if = accepts! First to { $GOAL } wins. If one of you makes no move for { $TIMEOUT_MINUTES } minutes, the other can { $claim }
# This follows the person's name.
pig-declines-challenge-from = declines the challenge from { $player_name }.
# This follows the person's name.
pig-takes-back-challenge = takes back the challenge to { $rival }.
# This follows the person's name. $absent is the other player.
pig-wins-made-no-move = wins, as { $absent } made no move for { $TIMEOUT_MINUTES } minutes.
# This follows the person's name.
pig-calls-game-off-never = calls the game off, as { $absent } never rolled. It does not count.
pig-again-rematch = Again: { $rematch }
pig-target-number-from-1 = A target is a number from 1 to { $GOAL }, as in { $example }
pig-no-hints-in-duel = There are no hints in a game between two people.
pig-play-calculator = To play the calculator: { $new }
pig-challenge-in-channel = Make your challenge in a channel that you are both in.
pig-cannot-challenge-yourself-mk = You cannot challenge yourself. MK is always ready: { $roll }
pig-you-must-finish = First you must finish the game in progress, or give it up with { $quit }
pig-they-must-finish = First { $name } must finish the game in progress, or give it up with { $quit }
pig-that-challenge-is-for = That challenge is for { $rival }.
pig-challenge-closed = That challenge is no longer open.
pig-have-no-such-challenge = You have no such challenge here; one lapses after { $TIMEOUT_MINUTES } minutes. To make one: { $challenge }
pig-have-several-challenges-say = You have several challenges. Say whose, as in { $example }
pig-own-turn-nothing-claim = It is your own turn, so there is nothing to claim: { $roll }
pig-rematch-follows-own-last = A rematch follows your own last duel here, within a day. To challenge someone: { $challenge }
# Here and below, $claim is the command that claims the win.
pig-not-turn-die-if = It is not your turn: the die is with { $player }. If no move comes in { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
}, you can { $claim }
pig-not-turn-die-their = It is not your turn: the die is with { $player }. Their time is up, so you can { $claim }
pig-nothing-hold-yet-roll = There is nothing to hold yet. Roll first: { $roll }
# $sum is a number of points, and $hold is the command that holds.
pig-turn-has-already-name = This turn has { $sum } points already. Name a higher target, or { $hold }
pig-move-impossible = That move cannot be made now.
pig-play-me-instead = To play me instead: { $roll }
pig-option-repeated = Give the opponent and each option once.
# Here and below, race=, hold= and mk are typed, and stay as they are.
pig-race-takes-whole-number = race= takes a whole number from 0 to { $GOAL }.
pig-hold-takes-whole-number = hold= takes a whole number from 0 to { $GOAL }.
pig-option-only-for-mk = Only the opponent mk takes race= and hold=.
pig-seed-takes-number = A seed is a number from 0 to 0.99999999 with at most 8 decimals, such as 0.5.
pig-new-game-against-first = New game against { $opponent }. First to { $GOAL } wins.
pig-new-practice-game-against = New practice game against { $opponent } ({ $settings }). First to { $GOAL } wins.
# This is the turn's sum so far. It stands as $stake below, in bold.
pig-at-stake = { $sum } at stake
# A 1 was rolled, and $burnt points are lost. This stands as $pig below.
pig-pig-burns = { $burnt ->
    [0] The pig! The turn is over.
   *[other] The pig burns { $burnt }!
}
# This and the next four follow the person's name. $faces is a list such as 4, 6.
pig-own-rolled = rolled { $faces }, so { $stake }.
pig-own-held = held { $sum }.
pig-own-rolled-and-held = rolled { $faces } and held { $sum }.
pig-own-rolled-pig = rolled { $faces }. { $pig }
pig-own-rolled-and-won = rolled { $faces } and reached { $total }!
pig-named-rolled = { $name } has rolled { $faces }, so { $stake }.
pig-named-rolled-and-held = { $name } rolled { $faces } and held { $sum }.
pig-named-rolled-pig = { $name } rolled { $faces }. { $pig }
pig-named-rolled-and-won = { $name } rolled { $faces } and reached { $total }!
# $total is a number of points.
pig-you-have = You have { $total }.
pig-have-rolled = You have rolled { $faces }, so { $stake }.
# $readings is what the MK calculator shows, such as [5.-15-042-03].
pig-display = Calculator's display: { $readings }
# This follows the calculator's display.
pig-display-explained = It shows the die, the turn's sum, the total and the number of the roll. The total's last zeros are blank, and the calculator's own turn starts with a minus.
pig-game-pig-expires-days = This game of Pig expires { $GAME_DAYS } days after its last move.
pig-practice-game-pig-expires = This practice game of Pig expires { $GAME_DAYS } days after its last move.
# Here and below, $scores is as in "Ann 20, Bob 31".
pig-final-score = Final score: { $scores }.
pig-score = Score: { $scores }.
# It is now this player's turn.
pig-over-to-player = Over to { $player }.
# This and the next stand as $moves below. $roll, $to and $hold are commands.
pig-moves-at-start = { $roll }, or { $to } to hold at { $USUAL_TARGET }.
pig-moves-in-turn = { $roll }, or { $hold } for a score of { $total }.
pig-over-to-player-moves = Over to { $player }: { $moves }
pig-your-turn-moves = Your turn: { $moves }
pig-winner = Winner: { $winner }!
# $best is how many of the player's decisions were the best possible.
pig-best-play = Best play by { $name }: { $best } of { $decisions } { $decisions ->
    [one] decision
   *[other] decisions
}.
# This and the next name the worst decision. $own and $other are the scores, and $cost is a percentage.
pig-costliest-rolling-stake-which = Costliest: rolling with { $sum } at stake at { $own }–{ $other }, which gave away { $is_tiny ->
    [true] under 0.1%
   *[false] { $cost }
} in the chance of winning.
pig-costliest-holding-stake-which = Costliest: holding with { $sum } at stake at { $own }–{ $other }, which gave away { $is_tiny ->
    [true] under 0.1%
   *[false] { $cost }
} in the chance of winning.
# $best is one of the next two messages, and $chances is one of the two after them.
pig-hint = Best: { $best }. { $chances }
pig-best-is-roll = roll
pig-best-is-hold = hold
pig-chances-of-both = Your chance of winning is { $roll } if you roll, { $hold } if you hold, with perfect play on both sides.
pig-chance-of-rolling = Your chance of winning is { $roll } if you roll, with perfect play on both sides.
pig-hint-makes-practice = With a hint, this game is practice and does not count.
pig-hint-is-late = With a hint this late, a win will not count, but a loss still will.
# $result is one of the next three sentences.
pig-gave-up-game = You gave up your game ({ $scores }). { $result }
pig-counts-lost-win = It counts as lost, and as a win for { $rival }.
pig-counts-as-lost = It counts as lost.
pig-does-not-count = It does not count.
