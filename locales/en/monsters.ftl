# A full stop is added to this.
monsters-file-only-name-may = With a file, only a name may follow the command
monsters-no-change-undo = There is no change to undo.
# $names are the traits and actions that the bot cannot run.
monsters-by-hand-names = I cannot run these for you: { $names }
monsters-saved-their-traits-actions = Saved { $monsters } { $monsters ->
    [one] monster
   *[other] monsters
}, with { $actions } { $actions ->
    [one] action
   *[other] actions
}. { $by_hand } of their traits, actions and defences are left to play by hand.
# $replaced is a number of monsters.
monsters-took-place-one-same = { $replaced } took the place of one with the same name.
monsters-fight-check-go-back = To fight: { $add } · To check: { $show } · To go back: { $undo }
monsters-replaced-name-parts = Replaced { $name }: { $parts }
monsters-saved-name-parts = Saved { $name }: { $parts }
monsters-name-numbers = { $name }: { $numbers }
monsters-no-monsters-yet-paste = There are no monsters yet. Paste a stat block after { $add }
monsters-no-monsters-name-has = No monster's name has { $words } in it.
monsters-removed-get-back = Removed { $name }. To get it back: { $undo }
monsters-undone-gone-undo-again = Undone: { $name } is gone. Undo again to redo it.
monsters-undone-was-undo-again = Undone: { $name } is as it was. Undo again to redo it.
monsters-undone-monsters-they-were = Undone: { $count } monsters are as they were. Undo again to redo it.
monsters-only-game-master-manager = Only a game master or a manager can see and change the monsters here.
# A full stop is added to this.
monsters-attach-paste-stat-block = Attach or paste a stat block, or name one of your characters
monsters-where-no-file-can = Where no file can be sent, my host can run { $by_host }
monsters-no-monster-see = There is no monster { $name }. See { $list }
monsters-no-monster-did-mean = There is no monster { $name }. Did you mean { $alike }?
monsters-my-hosts-every-community = { $name } comes from my host, for every community. If you add a monster of that name, yours is used instead.
# hp is short for hit points.
monsters-hit-points = hp { $number }
# AC is short for armour class.
monsters-armor-class = AC { $number }
# $lowest is the lowest face of a d6 on which a spent ability comes back.
monsters-recharge = { $counter } (recharge { $lowest })
# This heads the list.
monsters-title = Monsters
