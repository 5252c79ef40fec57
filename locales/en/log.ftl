log-could-not-make-secret = I could not make a secret. Please tell my host.
# A log is a record of a channel's rolls, by which players can check that the dice were fair.
log-no-log-open-one = There is no log here. Open one with { $start }
log-last-log-has-ended = The last log here has ended. Get it again with { $file }, or open another with { $start }
log-log-open-already-end = A log is open here already, with { $rolls } { $rolls ->
    [one] roll
   *[other] rolls
}. End it with { $end }
log-log-full-end = The log is full. End it with { $end }
log-log-still-open-gives = The log is still open. To end it and get its file: { $end }
log-log-has-ended-get = The log has ended. Get it with { $file }
log-log-open-from-now = The log is open. From now on, each public roll here shows its number.
log-is-open = The log is open, with { $rolls } { $rolls ->
    [one] roll
   *[other] rolls
}.
# A commitment is meant as in cryptography.
log-commitment-sha-256-secret = Commitment (the SHA-256 of its secret): { $hash }
log-anyone-can-stir-dice = Anyone can add randomness with { $mix }. To end the log, reveal the secret and check the dice: { $end }
# The words were mixed into the seed of the dice.
log-mixed-from-roll-on = Mixed in, from roll #{ $next_roll } on: { $words }
log-days-my-host-can = For { $ENDED_LOG_DAYS } days, my host can get the file with { $export }
log-has-ended = The log has ended, with { $rolls } { $rolls ->
    [one] roll
   *[other] rolls
}.
log-secret = Secret: { $secret }
log-hash-whole-log = Hash of the whole log: { $hash }
log-check-dice = To check the dice: { $verify }
# This and "Unlucky" are for a log with one player.
log-lucky-names = Lucky: { $names }.
log-luckiest-names = Luckiest: { $names }.
log-unlucky-names = Unlucky: { $names }.
log-unluckiest-names = Unluckiest: { $names }.
# Both this and the next count rolls.
log-luck-leaves-out = ⚠ Too much to work out: luck leaves out { $luck } { $luck ->
    [one] roll
   *[other] rolls
}.
log-luck-and-naturals-leave-out = ⚠ Too much to work out: luck leaves out { $luck } { $luck ->
    [one] roll
   *[other] rolls
}, and the count of natural 20s and 1s leaves out { $naturals }.
log-average-luck = A luck of 50% is average.
# This follows a player's name. A natural 20 is a d20 that shows 20.
log-counts = { $rolls } { $rolls ->
    [one] roll
   *[other] rolls
}, { $twenties } { $twenties ->
    [one] natural 20
   *[other] natural 20s
}, { $ones } { $ones ->
    [one] natural 1
   *[other] natural 1s
}
# This ends a player's figures.
log-luck = luck { $luck }%
# This ends a list of players.
log-more-players = • and { $count } more
# WORDS names a part of the command, and stays in English. A full stop is added.
log-length-of-words = WORDS must be 1 to { $most } characters long
log-who-can-end = Only whoever started this log, a game master or a manager can end it.
log-count-of-rolls = { $count } { $count ->
    [one] roll
   *[other] rolls
}
