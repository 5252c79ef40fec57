masters-game-master = The game master here is { $name }.
masters-game-masters = The game masters here are { $names }.
masters-game-master-now = The game master here is now { $name }.
masters-game-masters-now = The game masters here are now { $names }.
# A full stop is added.
masters-say-whom-to-remove = Name the game master to remove: a person or a role
masters-not-named-game-master = { $name } is not named as a game master here. See { $list }
masters-no-game-master-named = No game master is named in this channel. A manager names one with { $set }
masters-only-game-master-can = Only a game master can do that: { $masters }.
# The word "me" is typed, and stays in English. A full stop is added.
masters-say-whom-to-name = Name the game master: a person, a role, or "me"
masters-channel-has-most-game = A channel has at most { $MOST_HERE } game masters, and a server { $MOST_IN_COMMUNITY }. Remove one with { $remove }
masters-nothing-was-done-button = Nothing was done: a button or an alias can do only what its author may. Type the command yourself, or make your own panel or alias.
# This and the next stand wherever the names of game masters do.
masters-role = the role { $role }
masters-role-with-people = the role { $role } ({ $people })
masters-lookup-failed = I could not check who the game masters are here. Please try again.
# The role is written as in masters-role, so it has its own noun.
masters-cannot-reach-role = Not rolled: I cannot reach { $role }. I know who has that role once they have typed any command.
masters-cannot-reach-person = Not rolled: I cannot reach { $name }. They must be here, and type any command if their nick has changed.
masters-in-all-channels = That holds in all channels.
masters-role-gets-hidden-rolls = Whoever has the role gets hidden rolls from their next command on.
masters-done = Done.
