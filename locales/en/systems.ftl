systems-have-no-such-game = I have no such game system.
systems-no-such-game-with-list = I have no such game system. I have: { $all }
systems-game-systems-whose-own = Game systems, which you can roll by name with no set-up: { $all }
systems-in-use-here-names = In use here: { $names }
# Both values are commands to type.
systems-type-help-or-on = Type { $help } or { $on }
# A game system was switched on, and examples of its rolls follow.
systems-game-is-on = { $game } is on:
systems-game-system-not-use = That game system is not in use here. See { $list }
systems-game-is-off = { $game } is off.
# This is an example of a roll, and what it means.
systems-roll-meaning = • { $roll }: { $meaning }
systems-sheet-knows-rules-make = Its sheet knows the rules. Make one, as in { $new }
systems-everyday-words-short-forms = Its everyday words and short forms need the game switched on: { $switch_on }
# The forms show how a game's rolls are typed, whose parts may come in any order.
systems-any-order = In any order: { $forms }
# These are the rules of a game that the bot does not know.
systems-left-out = Not supported: { $rules }.
# This heads the help for a game.
systems-title = { $title }:
systems-none-in-use = None is in use here.
