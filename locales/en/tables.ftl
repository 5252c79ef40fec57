tables-file-only-die-such = With a file, only a die such as 2d6 may follow the name
tables-rows-missing-such-1 = The rows are missing, such as 1-3: [[1d4]] bandits | 4: a pedlar
tables-row = • { $range }: { $text }
tables-no-tables-yet-try = There are no tables yet. Try { $add }
# $outline is the message tables-outline, here and below.
tables-list-row = • { $name }: { $outline }
tables-cannot-send-files-my = I cannot send files here. My host gets it with { $export }
tables-saved-name-outline = Saved { $name }: { $outline }.
tables-replaced-name-outline = Replaced { $name }: { $outline }.
tables-changed-name-outline = Changed { $name }: { $outline }.
# "It" is the table that was just saved.
tables-roll-it-with-roll = Roll it with { $roll }
tables-roll-go-back = Roll it with { $roll }, or go back with { $undo }
# $lines quotes lines of the table that were not read as rows.
tables-taken-heading = Taken as a heading: { $lines }
tables-joined-row-above-want = Joined to the row above, as no range such as 1-3 was given: { $count } { $count ->
    [one] line
   *[other] lines
}.
# $rows is a number.
tables-reaches-them-only-modifier = ⚠ { $die } reaches { $rows } of the rows only with a modifier.
# $row is a row's number, and $table is another table's name.
tables-row-cannot-roll-means = Row { $row } cannot roll { $table }: { $word } means nothing there.
# "It" is the table that was just saved, whose rows name tables that do not exist.
tables-rolls-what-no-table = It rolls on tables that do not exist yet: { $names }.
tables-removed-get-back = Removed { $name }: { $outline }. To get it back: { $undo }
tables-no-change-undo = There is no change to undo.
tables-undone-has-undo-again = Undone: { $name } has { $rows } { $rows ->
    [one] row
   *[other] rows
}, on { $die }. Undo again to redo it.
tables-undone-gone-undo-again = Undone: { $name } is gone. Undo again to redo it.
tables-undone-tables-they-were = Undone: { $count } tables are as they were. Undo again to redo it.
tables-each-column-table-too = Each column is a table too: { $names }
tables-saved-count-names = Saved { $count } { $count ->
    [one] table
   *[other] tables
}: { $names }
tables-roll-one-see-all = Roll one as in { $roll }, see all with { $list }, or go back with { $undo }
tables-replaced-names = Replaced: { $names }
tables-names-and-more = { $names } and { $more } more
# $count is the number of a file's tables that were not imported.
tables-passed-over = ⚠ Skipped { $count }: { $list }
tables-table-already-replace-send = There is a table { $taken } already. To replace it, send the same with { $import }
# $set and $replace are words of commands.
tables-table-already-puts-these = There is a table { $name } already: { $set } puts these rows into it, and { $replace } keeps only them.
tables-attach-file-command-paste = Attach the file to that command, or paste its rows after the name.
tables-my-host-can-also = My host can also run { $import }
tables-one-command-rolls-on = One command rolls on at most { $MOST_QUERIES } tables.
# This asks the user to give a table's name.
tables-name-table = Name a table
# This is a title. $modifier is empty, or one such as +2.
tables-odds-on = Odds of { $name }, on { $die }{ $modifier }
tables-chance-range-text = • { $chance } { $range }: { $text }
tables-give-odds-one-roll = I give the odds of one roll: { $odds }
tables-did-mean = Did you mean { $names }?
# This follows "There is no table …", and names a table with a like name.
tables-there-is-nearest = The closest is { $nearest }.
tables-may-have-meant = You may have meant { $meant }
tables-make-it-with-add = Make it with { $add }
tables-see-list-or-help = See { $list } or { $help }
# $advice is a whole sentence.
tables-no-table = There is no table { $name }. { $advice }
tables-not-rolled-did-not = Not rolled: I did not expect { $word } after the name.
tables-not-rolled-may-belong = Not rolled: { $word } may belong to the roll, or to its label.
tables-takes-too-many-steps = This takes too many steps: a table and all that it rolls share one message's work limit.
# This is the title of the list of random tables.
tables-title = Tables
# This gives a table's size and the die that is rolled for it.
tables-outline = { $rows } { $rows ->
    [one] row
   *[other] rows
}, on { $die }
tables-exported = { $name } has { $rows } { $rows ->
    [one] row
   *[other] rows
}, on { $die }.
# This stands in a row's text where another table was rolled 0 times.
tables-no-row-rolled = nothing
# This says how often a table was rolled. $count is a roll with its dice.
tables-step-times = { $count } times
# The user gave the total for the table, so no die was rolled.
tables-step-not-rolled = { $table } { $total }, not rolled
tables-read-columns-side-side = Read as columns side by side.
tables-one-row-put-between = ⚠ That is one row. Put | between rows, as in rain | sun.
tables-dice-row-rolled-only = Dice in a row are rolled only in double brackets: [[1d4]].
# This stands in the list of tables that were not imported.
tables-has-no-die = { $name } (it has no die)
tables-file-no-row-comes = The file says that no row may come up twice. Here one can, unless you make a deck of the table.
tables-those-several-rows-one = Are those several rows, or one?
# The second "table" is the command's word, and stays as it is.
tables-each-table-needs-word = Each table needs the word table before it.

## These describe the table command and its verbs in help and in Discord's menu. Each has at most 100 characters.


## These clauses say what went wrong with a roll on a table. They get their full stop elsewhere.

tables-roll-no-such-table = there is no table { $name }
# "table" is the command's word, and stays as it is.
tables-roll-unexpected-word = { $word } means nothing after table { $table }
tables-roll-too-much-to-load = these tables are too much to read at once
tables-roll-too-many-rolls = these tables did not end within { $most_rolls } rolls, which is the limit
tables-roll-bad-count = a table is rolled 1 to { $MOST_TIMES } times
tables-roll-too-few-rows = the table { $table } has only { $rows } different { $rows ->
    [one] row
   *[other] rows
}
tables-roll-not-a-number = a table's die, modifier and count must be numbers
tables-roll-too-many-outcomes = that modifier has too many results to work out the odds
tables-roll-not-loaded = I cannot read my database just now
tables-roll-deleted = a table has just been deleted

## These clauses follow a colon, and say why a table was not saved. "It" is the table or its file.
## A range is the totals that a row is for, such as 1-3. $number is a row's number, and $row quotes its start.

tables-fault-die-for-several = it has several tables, so leave the die out
tables-fault-bad-name = a table's name comes first, and is 1 to { $LONGEST_NAME } letters, digits, - or _
tables-fault-name-is-range = the table's name comes before its rows, as in road 1-3: bandits
tables-fault-name-is-verb = { $name } is a word of the table command; choose another name
tables-fault-name-not-quoted = row 1 ({ $row }) has no range; a name of several words goes in quotes, as in "wild magic" 1-3: fizz
tables-fault-too-many-tables = a community has at most { $MOST_TABLES } tables
tables-fault-too-many-rows = a table has at most { $most_rows } rows
tables-fault-too-many-cells = it has over { $most_cells } cells, which is the limit
tables-fault-too-much-text = a table has at most { $megabytes } MB of text
tables-fault-range-is-date = the spreadsheet has turned a range into a date ({ $date }); format that column as text, and type it again
tables-fault-heading-without-ranges = under its heading, each row needs a range and a text
# "table import" is a command, and stays as it is.
tables-fault-several-tables = those are several tables, which only table import takes
tables-fault-no-rows = it has no rows
tables-fault-no-range = row { $number } ({ $row }) has no range; give one to every row, as in 1-3: bandits, or to none
tables-fault-ranges-needed = this table's rows need their ranges, as in 4: a pedlar
tables-fault-no-text = row { $number } ({ $range }) has no text
tables-fault-row-too-long = row { $number } ({ $row }) is over { $most } characters
# The row's range is one such as 6-4.
tables-fault-backwards = row { $number } ({ $row }) runs backwards
tables-fault-overlap = row { $number } ({ $row }) overlaps row { $other_number } ({ $other_row }); give each total one row
tables-fault-bad-roll = in row { $number } ({ $row }), [[{ $roll }]] is not a roll: { $cause }
# $gap is a total or a range, here and below.
tables-fault-die-gap-before = { $die } leaves a gap: no row has { $gap }, before row { $number } ({ $row })
tables-fault-gap-before = there is a gap: no row has { $gap }, before row { $number } ({ $row }); add one, or name a die such as 2d6 before the rows
tables-fault-die-gap-after = { $die } leaves a gap: no row has { $gap }, after row { $number } ({ $row })
tables-fault-gap-between = there is a gap: no row has { $gap }, between row { $number } ({ $row }) and row { $other_number } ({ $other_row })
tables-fault-uneven-rows = { $die } has { $totals } { $totals ->
    [one] total
   *[other] totals
}, for { $rows } { $rows ->
    [one] row
   *[other] rows
}; give each row its range, or leave the die out
tables-fault-die-sides = a table's die has 1 to { $most_sides } sides
tables-fault-unfit-die = { $die } cannot be a table's die; name one such as 2d6
# $first is the lowest total of the rows.
tables-fault-no-die-from = no usual die fits rows that start at { $first }; name one before the rows, such as 2d6
# $first and $last are the lowest and the highest total of the rows.
tables-fault-no-die-between = no usual die fits rows from { $first } to { $last }; name one before the rows, such as 2d6
tables-fault-endless = { $name } can never end: each of its rows leads to a table that rolls another; add a row that does not
