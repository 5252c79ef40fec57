# This is the name of the maze game.
keys-name = Keys
# This and the next are the titles of the leaderboards.
keys-board-daily = today's maze
keys-board-title = { $difficulty ->
    [easy] easy
    [hard] hard
   *[normal] normal
}
keys-record = { $escapes } { $escapes ->
    [one] escape
   *[other] escapes
} in { $games } { $games ->
    [one] game
   *[other] games
}
# $steps is the length of the player's shortest escape.
keys-record-with-steps = { $steps } steps, { $escapes } { $escapes ->
    [one] escape
   *[other] escapes
} in { $games } { $games ->
    [one] game
   *[other] games
}
# The messages from here to the door's place describe the maze's picture to those who cannot see it.
keys-picture-escaped = A maze. The game is over: you escaped in { $steps } { $steps ->
    [one] step
   *[other] steps
}.
keys-picture-caught = A maze. The game is over: the ghost caught you after { $steps } { $steps ->
    [one] step
   *[other] steps
}, with { $keys } { $keys ->
    [one] key
   *[other] keys
}.
# $ways is a list of the next message.
keys-picture-ways = A maze. The way is open { $ways }.
keys-open-way = { $way ->
    [up] up
    [down] down
    [left] left
   *[right] right
} for { $tiles } { $tiles ->
    [one] tile
   *[other] tiles
}
# This is a place, as a number of tiles from the player. It stands as $place below.
keys-place-straight = { $tiles } { $way ->
    [up] up
    [down] down
    [left] left
   *[right] right
}
# This joins two of the message above, as in "3 left and 2 up".
keys-place-diagonal = { $across } and { $down }
keys-place-of-ghost = The ghost is { $place } from you, and sees { $sight } { $sight ->
    [one] tile
   *[other] tiles
} { $facing ->
    [up] up
    [down] down
    [left] left
   *[right] right
}.
keys-places-of-keys = Keys: { $places }.
keys-place-of-door = The door: { $place }.
# Each argument is a sign of the maze, and its meaning follows it.
keys-signs = { $you } you, { $key } key, { $door } door, { $ghost } ghost, { $sight } its sight
keys-legend = Legend: { $legend }
keys-goal = Take the { $KEYS } keys to the door, unseen by the ghost.
keys-how-to-press = Arrows take a step, double arrows run to the next junction, and ⏸️ waits.
# In this and the next two, the arguments are commands. The words d, l, r and wait are typed, and stay as they are.
keys-how-to-step = Move: { $one } (or d, l, r, wait).
# On IRC this shares one short line with the title, the goal, the signs and the status, so all must be brief.
keys-how-to-walk = Move: { $one } (or d, l, r, wait), { $many }.
keys-how-to-run = Move: { $one } (or d, l, r, wait), { $many }, or { $run } to the next junction.
keys-title = A maze on { $difficulty ->
    [easy] easy
    [hard] hard
   *[normal] normal
}.
# $seed is the maze's number.
keys-title-practice = Practice maze { $seed } on { $difficulty ->
    [easy] easy
    [hard] hard
   *[normal] normal
}.
keys-title-daily = Daily maze, your one scored try.
keys-title-daily-again = Daily maze again, as practice.
keys-status = Keys { $keys_held }/{ $KEYS }, steps { $steps }.
keys-you-escaped = You escaped!
keys-you-are-caught = You are caught!
keys-to-share-text = To share: { $text }
# People paste this or the next to show how their daily maze ended. Keys is the game's name.
keys-shared-escape = Keys { $date } { $icons }🚪 out in { $steps } { $steps ->
    [one] step
   *[other] steps
}
keys-shared-capture = Keys { $date } { $icons }👻 after { $steps } { $steps ->
    [one] step
   *[other] steps
}
# $result is one of the two messages above.
keys-shared-practice = { $result } (practice)
keys-gave-up-ranked = You gave up your maze; it counts as lost.
keys-gave-up-daily = You gave up your maze; it was your try of the day.
keys-gave-up-practice = You gave up your maze; it does not count.
keys-wall-cost-no-turn = A wall is { $way ->
    [up] above you
    [down] below you
    [left] to your left
   *[right] to your right
}; that cost no turn.
keys-stopped-after-wall = Stopped after { $steps } { $steps ->
    [one] step
   *[other] steps
}: a wall is { $way ->
    [up] above you
    [down] below you
    [left] to your left
   *[right] to your right
}.
keys-stopped-after-ghost-near = Stopped after { $steps } { $steps ->
    [one] step
   *[other] steps
}: the ghost is near!
keys-found-key = You found a key!
keys-found-last-key = You found the last key! Now to the door.
keys-ran-junction = Ran { $steps } { $steps ->
    [one] step
   *[other] steps
} to a junction.
keys-waited = Waited { $turns } { $turns ->
    [one] turn
   *[other] turns
}.
keys-took-steps = Took { $steps } { $steps ->
    [one] step
   *[other] steps
}.
keys-door-locked-missing = The door is locked: { $missing } { $missing ->
    [one] key
   *[other] keys
} missing.
keys-ghost-is-near = The ghost is near!
keys-walked-into-ghost = You walked into the ghost, and were eaten.
keys-ghost-walked-into-you = The ghost walked into you, and ate you.
keys-ghost-was-looking-stepped = The ghost was looking { $facing ->
    [up] up
    [down] down
    [left] left
   *[right] right
}, and you stepped into its sight { $tiles } { $tiles ->
    [one] tile
   *[other] tiles
} away. It raised the alarm.
keys-ghost-came-looking-saw = The ghost came looking { $facing ->
    [up] up
    [down] down
    [left] left
   *[right] right
}, and saw you { $tiles } { $tiles ->
    [one] tile
   *[other] tiles
} away. It raised the alarm.
keys-option-repeated = Give the difficulty and the seed once each.
keys-seed-takes-number = A seed is a whole number, as in seed=7.
# $cause is one of the next four sentences.
keys-nothing-moved-more = { $cause } Nothing moved. More: { $help }
# Here and below, u, d, l, r and wait are typed, and stay as they are.
keys-name-a-step = Name a step: u (up), d (down), l (left), r (right) or wait.
keys-not-step-use-u = "{ $word }" is not a step: use u, d, l, r or wait, as in rrdd or r4 u2.
keys-run-has-most-steps = A run has at most { $MAX_RUN } steps.
keys-maze-is-over = The game is over.
# A full stop is added to this.
keys-direction-u-d-l = A direction is u (up), d (down), l (left) or r (right)
