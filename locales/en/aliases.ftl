# $notation is empty, or a name in brackets after a space.
aliases-row = { $name } → { $commands }{ $notation }
aliases-already-command-roll-choose = { $name } is already a command or a roll. Choose another name.
aliases-size-limit = An alias holds 1 to { $MOST_COMMANDS } commands, in { $MOST_CHARS } characters
aliases-aliases-which-limit-free = There are { $most } aliases, which is the limit. Delete one with { $remove }
# $alias shows the alias with its commands.
aliases-saved-alias = Saved { $alias }
aliases-no-aliases-try = There are no aliases here. Try { $example }
aliases-list-row = • { $alias }
aliases-no-alias-named-see = There is no alias named { $name }. See { $list }
aliases-removed-alias = Removed { $alias }
aliases-title = Aliases
aliases-macro-has-name-too = ⚠ A macro has this name too. Typing it now runs the alias.
