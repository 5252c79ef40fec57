# $words are the words to type for each leaderboard. A full stop is added to this.
games-the-boards-are = The leaderboards are { $words }
# Here and below, $game is the name of a game: Pig or Keys.
games-your-record = Your { $game } record here:
games-their-record = { $name }'s { $game } record here:
games-your-record-empty = Your { $game } record here is empty. Practice games do not count.
games-their-record-empty = { $name }'s { $game } record here is empty. Practice games do not count.
games-leaders = { $game } leaders:
# Here and below, $title names a leaderboard, as in "against MK" or "easy".
games-board-leaders = { $game } leaders, { $title }:
games-board-empty = { $game } leaders, { $title }: nobody has won here yet.
games-nobody-has-won-ranked = Nobody has won a ranked game of { $game } here yet.
games-podium = • { $title }: { $places }
# $top is the command that shows more of a leaderboard.
games-more-places = Full leaderboard: { $top }
# This is said of a game that has just ended.
games-was-practice = It was practice, and does not count.
# This is a button.
games-play-again = Play again
# $last is a game's last sentence, and $again is the command that starts another game.
games-type-to-play-again = { $last } Again: { $again }
games-already-playing = You have a game already.
games-moved-on = The game has moved on since that button, so it did nothing.
games-belongs-to = That is { $player }'s game.
games-is-over = That game is over.
# Here and below, $cause is one of the four sentences above, and $show is a command. "Yours" is your game.
games-see-yours = { $cause } To see yours: { $show }
games-cause-to-play-show = { $cause } To play: { $show }
games-have-no-game-play = You have no game here. To play: { $show }
games-stored-game-was-damaged = The stored game was damaged, so I ended it. It does not count.
games-have-games-going-which = You have { $most } games going, which is the limit. Finish or quit one of them first.
games-did-not-expect = I did not expect "{ $name }".
games-type-usage = Type it in this form: { $usage }
