tabletop-problem-unknown-name = nothing that this may use is named { $text }
tabletop-problem-name-taken = the name { $text } is taken
tabletop-problem-unknown-condition = no condition is named { $text }
tabletop-problem-unknown-tag = no roll or number has the tag { $text }
tabletop-problem-nothing-set = write what { $text } is set to, as in { $text } = 1
tabletop-problem-no-modifier = abilities need the sheet's modifier
