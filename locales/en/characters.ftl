# This starts a line of a sheet, as in "Skills: stealth +5".
characters-group-title-and-first-stat = { $title }: { $first }
# This lists the names of a character's actions.
characters-actions-list = Actions: { $list }
characters-has-no-stats-yet = { $name } has no stats yet.
characters-name-page-number-of-count = { $name }, page { $number } of { $count }
# $next is the command for the next page.
characters-next-page = Next: { $next }
characters-have-no-characters-try = You have no characters. Try { $new }
characters-give-stats = Give it stats, as in { $set }
characters-ready-active = { $name } is ready, and active here.
# $choices are commands.
characters-several-games-on-ones = Several games are on here. To choose this character's game: { $choices }
characters-now-called = { $old } is now called { $new }.
characters-imported-into-new-character = Imported { $count } { $count ->
    [one] stat
   *[other] stats
} into the new character { $name }, who is now active here.
characters-imported-into-who-now = Imported { $count } { $count ->
    [one] stat
   *[other] stats
} into { $name }, who is now active here. To take it back: { $undo }
# $show is the command that shows the whole sheet.
characters-all-of-it-show = The whole sheet: { $show }
# An import has left these stats as they were, because they had changed in play.
characters-kept-from-play = Kept as they were in play: { $stats }
# $game and $own are names of games.
characters-import-is-for-other-game = Nothing was changed: these stats are for { $game }, and { $name } has a sheet for { $own }. Give them another name, as in { $import }
characters-start-again-delete-character = To start again, delete the character with { $remove }
characters-now-active = { $name } is now active here.
characters-deleted-get-back = Deleted { $name }. To get it back: { $undo }
characters-back-active = { $name } is back, and active here.
# The last change to the character $name is undone. $stats lists the stats as they are now.
characters-taken-back = { $name }: taken back. { $stats }
characters-last-change-was-others = Your last change was to others in this fight too. Only { $undo } takes all of it back.
characters-has-no-change-left = { $name } has no change left to take back. I keep up to { $MOST_UNDONE }, and fewer if they replaced over { $MOST_STATS } stats together.
characters-have-already-change-then = You have { $name } already. To change it: { $play }, then { $set }
characters-have-characters-which-limit = You have { $MOST_CHARACTERS } characters, which is the limit. Delete one with { $remove }
characters-stat-remove = That is a stat. To remove it: { $unset }
characters-delete-character-type-whole = To delete a character, type its whole name: { $remove }
characters-has-no-character-active = { $person } has no character active in this channel. A player chooses one with { $play }
# This comes with a file of the character $name, which the command $import reads.
characters-exported = Here is { $name }, as a file for { $import }
# $export is the command for the next page of an export.
characters-more-export = More: { $export }
characters-no-such-page = There is no such page
# $list names the parts of a file that were not imported.
characters-passed-over = Not imported: { $list }
characters-attach-file-stats-paste = Attach a file with stats, or paste what it holds after the command
characters-where-no-file-can = Where no file can be sent, my host can run { $by_host }
characters-import-whose-stats = Nothing was imported: whose stats are these? Send it again with { $import }
characters-import-for-new-or-own = Nothing was imported: whose stats are these? Send it again with { $new } or { $own }
characters-name-comes-first = The name comes first, as in { $new }
characters-cannot-read-assignment = Nothing was changed, as I cannot read { $rest }
characters-write-name-value-quotes = Write NAME=VALUE, with quotes around spaces: { $example }
# $name is a stat, and $value is a number with a sign.
characters-doubt-signed-value = Does { $name } change by { $value }, or become { $value }?
characters-doubt-long-name = Is the stat named { $short }, or { $long }?
characters-doubt-stats-in-name = Does "{ $text }" set stats, or is it part of the name?
characters-doubt-word-before-stat = Is "{ $text }" part of the character's name, or of a stat's name?
characters-doubt-words-after-roll = Is "{ $text }" a part of the roll before it? Then both go in quotes.
characters-sheet-keeps-game = Nothing was changed: a sheet's game cannot be removed. If you have just chosen it: { $undo }
characters-game-has-no-sheet = Nothing was changed: I have no sheet for { $game }. The games with one are { $all }. For any other, leave the game out.
characters-action-would-not-work = Nothing was changed, as the action { $name } would not work.
# $line is a line's number in a file, $name is a stat, and $problem is a clause from the end of this file.
characters-stat-refused-in-line = Nothing was changed: line { $line }, { $name }: { $problem }.
# $name is a stat, and $problem is a clause from the end of this file.
characters-stat-refused = Nothing was changed: { $name }: { $problem }.
characters-action-looks-like = An action looks like { $examples }
# $name is an action, and $error is a clause from the end of this file.
characters-needs-mending = { $name } needs fixing: { $error }.
characters-not-one-number-or-roll = Nothing was done: { $text } is not one number or one roll.
# $cost and $left are numbers.
characters-cost-too-high = Nothing was done: that takes { $cost } from { $stat }, which is at { $left }. To spend nothing, add the word { $free }
# $condition is one such as prone, and $traits is a choice of words to type, such as "melee or ranged".
characters-condition-needs-trait = Nothing was done: { $condition } makes it matter whether this is { $traits }. Add that word, here or to the action.
# $name is a move of the game that builds on an earlier roll. An open roll is one that is not secret.
characters-move-needs-last-roll = Nothing was done: { $name } builds on your last public roll here, and that was not the right kind of roll.
# $whose is a character's name, and $condition is one such as stunned.
characters-cannot-act = Nothing was done: { $whose } is { $condition }, and cannot act. To act anyway, add the word { $free }
characters-ability-roll-only-note = Is { $ability } the ability to roll with, or only a note?
characters-unexpected-words = Nothing was done: I did not expect { $words }. A note goes after #
# A slot is a spell slot.
characters-level-needs-slot = Nothing was done: a level works only for an action that uses a spell slot, and cannot be below that slot's level.
characters-have-no-rules-attacks = I have no rules for attacks and saves in this game.
characters-one-command-uses-action = One command uses an action at most { $MOST_STRIKES } times, counting each target.
characters-has-conditions-which-limit = { $name } has { $MOST_CONDITIONS } conditions, which is the limit. End one with { $end }
characters-those-odds-have-too = Those odds have too many results to be worked out exactly.
# $problem is a clause from the end of this file.
characters-value-refused = Nothing was changed: { $problem }.
# $whose is a character's name.
characters-own-lacks-stat = Nothing was done: { $whose } has no { $stat }. Give it with { $set }
# $whose is the name of a character or a monster. $in_fight and $set are commands.
characters-other-lacks-stat = Nothing was done: { $whose } has no { $stat }. A monster gets it with { $in_fight }, and a character with { $set }
characters-name-roll = { $name } = { $roll }
characters-name-number-formula = { $name } { $number } = { $formula }
characters-name-value = { $name } { $value }
characters-name-signed-score = { $name } { $signed } ({ $score })
characters-list-and-more = { $list } and { $more } more
# $whose is a character's name.
characters-whose-stats = { $whose }: { $stats }
# $name is a counter such as hp, and $floor is its lowest value.
characters-stops-at-floor = ⚠ { $name } stops at { $floor }. To go past it: { $set }
# $name is a counter such as hp.
characters-stops-at-top = ⚠ { $name } stops at its maximum. To go past it: { $set }
characters-macro-alias-too-comes = ⚠ Here { $name } is a macro or an alias too, and typing it runs that instead.
characters-command-too-roll = ⚠ { $name } is a command too, so roll it with { $roll }
characters-too-many-stats = Nothing was changed: a character has at most { $MOST_STATS } stats. Remove some with { $unset }
# $whose is a character's name, and $name is a stat.
characters-no-such-stat-but-near = Nothing was changed: { $whose } has no { $name }. Did you mean { $nearest }?
# $whose is a character's name, and $name is a stat.
characters-no-such-stat = Nothing was changed: { $whose } has no { $name }. A new one needs a value first, as in { $set }
characters-formula-uses-itself = Nothing was changed: { $name } would be worked out from itself. To raise it: { $set }
characters-formula-cycle = Nothing was changed: these stats would depend on each other in a cycle, { $cycle }. Give one of them a number.
# $user is a stat whose formula has the stat $removed.
characters-stat-in-use = Nothing was changed: { $user } uses { $removed }. Change or remove { $user } first.
characters-no-number-counter-formula = { $text } is not a number, counter, formula or roll here. A stat is one of those, such as 3, 28/28, str+2 or 1d20+str.
# $line is a line's number in a file, and $name is a stat. The reason follows on the next line.
characters-formula-refused-in-line = Nothing was changed: line { $line }, { $name }.
# $name is a stat. The reason follows on the next line.
characters-formula-refused = Nothing was changed: { $name }.
characters-counter-division = Is { $value } a counter, or a division?
# The roll was hidden from its player, so its cost was not taken off the sheet.
characters-sheet-unchanged-would-tell = { $name }'s sheet is unchanged, as that would give away the hidden result.
characters-sheet-may-not-have = ⚠ { $name }'s sheet may not have changed. Look at it, and change it with { $set }
characters-none-characters-active-choose = None of your characters is active. Choose one, as in { $play }
characters-have-no-character-yet = You have no character yet. Make one, as in { $new }
characters-no-such-character-but-near = You have no character named { $name }. Did you mean { $key }?
characters-no-such-character = You have no character named { $name }. See { $list }
characters-list-row-active = • { $name }: { $count } { $count ->
    [one] stat
   *[other] stats
}, active here
characters-list-row = • { $name }: { $count } { $count ->
    [one] stat
   *[other] stats
}
characters-your-characters = Your characters
characters-see-stats = To see its { $count } { $count ->
    [one] stat
   *[other] stats
}: { $show }
characters-was-part-change-others = That change affected others too, and is not undone for them.
characters-cannot-characters-name-name = { $name } cannot be a character's name: a name starts with a letter, and has up to { $LONGEST_NAME } letters, digits and spaces
# This stands in brackets after a condition. $whose is the name of someone in the fight.
characters-until-next-turn-starts = until { $whose }'s next turn starts
# This stands in brackets after a condition. $whose is the name of someone in the fight.
characters-until-next-turn-ends = until { $whose }'s next turn ends
# This stands in brackets after a condition, and says how long it lasts.
characters-rounds = { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}
# This stands in a list of changed stats. $name is a stat.
characters-name-removed = { $name } removed
characters-correct-delete-row-import = Correct or delete that row, and import it again.

## These clauses follow a colon, and get their full stop elsewhere. "It" is the stat that was to be changed.

characters-must-one-roll-number = that must be one roll, with a number as its result
# $value is a rank such as expert, and a save is a saving throw.
characters-only-skill-save-can = only a skill or a save can be { $value }, such as { $nearest }
characters-only-one-games-skills = only one of the game's skills or saves can be { $value }
characters-not-a-number = it must be a number, and { $value } is not
characters-not-a-total-or-rank = it must be a total such as +5, or one of { $ranks }
# The word floor in the example is typed, and stays as it is.
characters-only-floor-can-follow = only floor and a minimum can follow a counter, as in 2/10 floor -6
# $rests is a choice of words to type, such as "short or long".
characters-rest-refills-counter = the rest that refills a counter must be { $rests }
characters-no-kind-damage-game = { $word } is not a kind of damage in this game
characters-defence-needs-number = this game needs a number, as in { $kind } 5
characters-no-part-action-note = "{ $words }" is not part of an action; put # before a note
characters-attack-games-own-roll = an attack already uses the game's own roll, so leave out { $dice }
characters-action-has-one-attack = an action has at most one attack, one save and one healing, and "{ $words }" would be a second
# The word self is typed, and stays as it is.
characters-action-has-one-target = an action has one target for all its parts, so make the healing an action of its own, with the word self
# The examples are typed, and stay as they are.
characters-no-condition-such-prone = "{ $words }" is not a condition such as prone, frightened 2 or blessed 1 minute
characters-counter-top-range = a counter's maximum must be 0 to { $most }
characters-counter-now-top-over = a counter is current/maximum, and { $now } is over { $top }
characters-stat-one-number-counter = a stat is one number, or a counter such as 21/28
characters-formula-roll-has-most = a formula or a roll has at most { $LONGEST_ROLL } characters
characters-number-too-large = that number is too large
characters-only-number-counter-can = only a number or a counter can go up or down
# The word max is typed, and stays as it is. $counter is a value such as 21/28.
characters-counter-takes-number-max = it is a counter, so it takes a number, max or { $counter }
