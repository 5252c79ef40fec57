actions-needs-character-games-sheet = That needs a character with a sheet for a game system. Make one, as in { $new }
# A full stop is added to this.
actions-say-who-rolls-what = Name who rolls and then the roll, such as Goblin2 d20+4
# A full stop is added to this.
actions-one-acts-time = Only one combatant can act at a time
actions-no-longer-has = { $whose } no longer has { $action }.
actions-not-fight-yet-first = { $name } is not in this fight yet. First type { $join }
actions-does-not-fit-action = "{ $words }" does not fit this action, so is it only a note?
actions-does-count-only-note = Does "{ $words }" count, or is it only a note?
actions-damage-roll-hit = Is "{ $words }" damage, or for the roll to hit?
actions-no-fight-nobody-plays = You are in no fight here, and nobody plays { $name } in this channel.
actions-nobody-fight-named = Nobody in this fight is named { $name }.
actions-nothing-was-done-hits = Nothing was done: { $MOST_UNCONFIRMED } hits on { $name } wait for a game master, which is the limit.
actions-who-target = Who is the target of { $whose }'s { $action }?
actions-which-do-mean = Which { $typed } do you mean?
actions-has-no-roll = { $whose } has no { $typed } to roll.
actions-has-no-actions-yet = { $whose } has no actions yet. Write one as in { $example }
actions-say-which = Say which action to use: { $list }
actions-has-no-roll-but = { $whose } has no { $typed } to roll, but has { $list }
actions-condition-take = { $word } is a condition. To give it to yourself: { $take }
actions-has-no-yet-set = { $name } has no { $word } yet. Set it as in { $set }
actions-needs-games-sheet-has = That needs a sheet for a game system, and { $name } has none. To give them one: { $set }
actions-needs-character-make-one = That needs a character. Make one, as in { $new }
# $name is the check or save that was asked for.
actions-failure-fails-no-roll = Failure: { $whose } is { $condition }, and so fails this { $name } with no roll.
actions-whose-results-purpose = { $whose }: { $results } · { $purpose }
actions-takes-no-number-before = { $name } takes no number before it.
# $name is a counter.
actions-add-take-from-set = Add to { $name }, take from it, or set it?
actions-type-one-sign-number = Type one sign and a number, as in { $change }
# $kind is a kind of damage.
actions-counts-only-directly-after = { $kind } counts only directly after a loss of { $hit_points_name }, so is it only a note?
actions-numbers-hidden-odds-would = { $name }'s numbers are hidden, and the odds would give them away. Guess an AC instead: { $odds }
actions-has-no-attack-save = { $name } has no attack, save or damage. For the odds of its dice, type those.
actions-odds-on-target = { $whose }'s { $action } on { $target }: { $chances }
actions-odds = { $whose }'s { $action }: { $chances }
actions-if-lands-full = { $whose }'s { $action }, if it lands in full: { $chances }
# This is one of a list of chances, which are percentages.
actions-hit-critical = { $hit } to hit ({ $critical } critical)
# This is one of a list of chances, which are percentages.
actions-save-fails = { $failed } that the save fails
actions-damage-on-average = { $mean } damage on average
# This is one of a list of chances, which are percentages. To drop a target is to take its last hit points.
actions-drop-them = { $drop } to drop them
actions-nobody-plays-character-channel = Nobody plays a character in this channel yet. Each player chooses theirs with { $play }
actions-over-characters-played-channel = Over { $MOST_MEMBERS } characters are played in this channel, which is too many for a party.
actions-rolled-party = I rolled for the party.
actions-name-all = { $name }: { $all }
actions-party-can-roll-skill = The party can roll a skill, a save or dice, but no action or move.
actions-name-result = { $name }: { $result }
actions-party-rolls = The party rolls { $roll }:
# $who is a name, or a clause such as "Goblin saves". $done is the damage or healing, and $health is as in 21/28.
actions-name-done-now-health = { $who }: { $done }, { $state ->
    [down] now down
    [hurt] now hurt
   *[numbers] now { $health }
}
actions-name-done = { $who }: { $done }
actions-result-done = { $result }: { $done }
# $result is as in "Hit: 7 fire", $saved is as in "Goblin saves", and $health is as in 21/28.
actions-result-save-and-health = { $result }. { $saved }, { $state ->
    [down] and is now down
    [hurt] and is now hurt
   *[numbers] and is now { $health }
}
# $result is as in "Hit: 7 fire", and $health is as in 21/28.
actions-result-name-is-health = { $result }. { $state ->
    [down] { $name } is down
    [hurt] { $name } is hurt
   *[numbers] { $name } is at { $health }
}
actions-result-name = { $result } ({ $who })
# This follows a character's name and a colon. $all is what the action would do if it had a target.
actions-would-give = would give { $all }
# $left lists the counters that paid for an action.
actions-counters-left = Left: { $left }
actions-no-target-nothing-has = With no target, nothing has changed. Name one, as in { $own }
actions-no-target-nothing-spent = With no target, nothing is spent. To spend it: { $spend }
# This button decides on a hit.
actions-confirm = Confirm
# This button decides on a hit.
actions-reject = Reject
# $confirm and $reject are commands.
actions-waits-game-masters = That waits for a game master's { $confirm } or { $reject }
actions-count-after-name = The number of rolls goes after the name.
actions-blind-changes-nothing = Nothing has changed, as that would give away the hidden result.
actions-not-trusted = Nothing was done: another member's button or alias cannot change a sheet or a fight. Type the command yourself.
# This is a choice in a menu.
actions-menu-no-target = No target
# This is the prompt of a menu.
actions-menu-targets = Targets
actions-party-title = The party:
# This follows a character's name and a colon. The condition makes the roll fail.
actions-member-fails = fails, as { $condition }
# This follows a character's name and a colon.
actions-member-lacks-stat = has no { $stat }
actions-no-dice = { $result } (no dice)
actions-party-not-saved = ⚠ No sheet has changed, as that could not be saved.
# $modifiers lists conditions and what they add, as in "blessed +1d4".
actions-with-modifiers = { $roll }, with { $modifiers }
actions-damage = { $amount } damage
# $rolled is the damage by kind, as in "9 piercing + 5 fire".
actions-damage-after-defences = { $taken } damage (of { $rolled }, after defences)
# $rolled is the damage by kind, as in "9 piercing + 5 fire".
actions-damage-with-weakness = { $taken } damage (of { $rolled }, with a weakness)
# $rolled is the damage by kind, as in "9 piercing + 5 fire".
actions-damage-in-total = { $total } damage ({ $rolled })
# $healing is a number of hit points.
actions-healed = { $healing } healed
actions-temporary-hit-points = { $number } temporary hp
# This noun is the result of an attack.
actions-attack-critical-hit = Critical hit
# This noun is the result of an attack.
actions-attack-hit = Hit
# This noun is the result of an attack.
actions-attack-miss = Miss
# This is the result of a target's saving throw.
actions-target-saves-critically = { $name } saves critically
# This is the result of a target's saving throw.
actions-target-saves = { $name } saves
# This is the result of a target's saving throw.
actions-target-fails = { $name } fails
# This is the result of a target's saving throw.
actions-target-fails-critically = { $name } fails critically
# This follows a target's name and a colon.
actions-no-effect = no effect
# This follows a name and a colon, and says that an action was carried out.
actions-done = done
# $total is the result of an attack roll.
actions-total-to-hit = { $total } to hit
# This names a saving throw and its difficulty class.
actions-save-dc = { $stat }, DC { $dc }
# This compares an attack roll with an armour class.
actions-total-against-ac = { $total } vs AC { $ac }
# This stands in place of the dice when a condition has decided the result.
actions-no-roll = no roll
actions-no-target = With no target, nothing has changed.
# "1d6 per level" is typed, and stays as it is.
actions-lacks-levels = ⚠ This action does not say what a higher level adds. Add that to the action, as in 1d6 per level.
# The working is the dice and sums that led to a result.
actions-working-is-cut = Not all of the working is shown.
# This heads the results of an action, as in "Vex's fireball".
actions-whose-action = { $whose }'s { $action }
actions-waits-for-game-master = That waits for a game master.
# $purpose is the name of a move, such as a rest.
actions-move-changed-nothing = { $purpose }: nothing has changed.
# The kind is an English word, such as fire. A translation can choose its own word by it.
actions-amount-of-kind = { $amount } { $kind }
