# This and the next clauses follow "Nothing was changed:". A macro replaces its pattern with its command.
macros-too-many = a list holds { $MOST_MACROS } macros at most
macros-duplicate = two macros have the pattern { $pattern }; remove one
# $fault is one of the next clauses, in which "it" is the macro.
macros-faulty = macro { $pattern }: { $fault }
macros-fault-long-pattern = its pattern is over { $MOST_PATTERN_CHARS } characters
macros-fault-long-command = its command is over { $MOST_COMMAND_CHARS } characters
macros-fault-long-comment = its comment is over { $MOST_COMMENT_CHARS } characters
macros-fault-no-command = it has no command
# "regexp", true and false are written in a file, and stay as they are.
macros-fault-bad-regex-flag = "regexp" must be true or false
macros-nothing-was-changed = Nothing was changed: { $error }.
macros-no-macros-yet-try = There are no macros yet. Try { $add }
# $row is the message macros-row, here and below.
macros-macro-row = Macro { $row }
macros-replaced-macro = Replaced macro { $row }
macros-added-macro = Added macro { $row }
macros-removed-macro = Removed macro { $row }
macros-get-back = To get it back: { $undo }
# $row starts with the macro's new position.
macros-moved-to-row = Moved to { $row }
macros-no-change-undo = There is no change to undo.
macros-last-change-undone-which = The last change is undone, which leaves { $count } { $count ->
    [one] macro
   *[other] macros
}. Undo again to redo it.
macros-no-macro-see = There is no macro { $id }. See { $list }
macros-positions-go-from-0 = The positions go from 0 to { $last }
macros-starting-from-no-macro = Starting from { $text }, no macro applies.
# The steps by which macros rewrite $text follow on the next lines.
macros-starting-from = Starting from { $text }:
# The macro $pattern turns the roll into $text.
macros-pattern-makes-text = • { $pattern } makes { $text }
macros-would-roll = That would roll { $roll }
macros-would-not-roll = That would not roll: { $message }.
macros-cannot-send-files-my = I cannot send files here. My host gets it with { $export }
macros-export-has = The export has { $count } { $count ->
    [one] macro
   *[other] macros
}.
macros-attach-file-command-paste = Attach the file to that command, or paste its JSON after it.
macros-my-host-can-also = My host can also run { $import }
macros-imported-new-replacing-one = Imported { $count } { $count ->
    [one] macro
   *[other] macros
}: { $added } new, { $replaced } replacing one with the same pattern.
macros-these-have-unclear-words = ⚠ These have unclear words, so they will ask what is meant when they are rolled: { $names }
# $summary is a whole sentence.
macros-summary-see-list = { $summary } See { $list }
macros-these-unclear-too-were = ⚠ These are unclear too, and were not stored. Add each by itself: { $names }
macros-names-and-more = { $names } and { $more } more
macros-macro-named = Is the macro named { $likelier }, or { $other }?
# $new and $other are patterns of macros, and $earlier is the position of $other.
macros-swallowed-macro-which-applies = ⚠ { $new } is blocked by macro { $earlier } ({ $other }), which applies first. To fix that: { $fix }
# $new and $other are patterns of macros, and $earlier is the position of $other.
macros-also-changes-what-macro = ⚠ { $new } also changes what macro { $earlier } ({ $other }) writes. To fix that: { $fix }
macros-also-changes-plain-rolls = ⚠ { $new } also changes plain rolls: { $from } becomes { $to }.
# The command $rm removes the macro, which can then be added with a longer pattern or by the command $add.
macros-fix-longer-pattern-or-regex = To fix that: { $rm }, then add it with a longer pattern, or { $add }
macros-fix-longer-pattern = To fix that: { $rm }, then add it with a longer pattern
macros-one-my-commands-which = ⚠ { $new } is one of my commands, which runs instead of the macro. Choose another pattern.
macros-also-alias-which-wins = ⚠ { $new } is also an alias here, which runs instead of the macro. Choose another pattern.
macros-has-which-needs-regular = ⚠ { $new } has { $group }, which needs a regular expression. Add it again with { $flag } at the end.
macros-title = Macros
# $notation is empty, or a name in brackets after a space.
macros-row = { $position }: { $pattern } → { $command }{ $notation }
# The macro's pattern is a regular expression.
macros-row-with-regex = { $position }: { $pattern } → { $command } (regex){ $notation }
# This follows "Nothing was changed:". $cause is a technical error in English.
macros-not-json = { $cause }; the file must be JSON such as { $example }
macros-your-macros = Your macros
macros-more-steps = … { $count } more { $count ->
    [one] step
   *[other] steps
}
# $question is a whole sentence.
macros-was-not-stored = { $pattern } was not stored. { $question }
