discord-my-answer-may-not = { $name }: ⚠ My answer may not have reached you. Check what your command did before you repeat it.
# This stands in the channel in place of a private answer.
discord-answered-private = Answered in private.
# This and the next are causes, as after "Nothing was imported:".
discord-file-too-large = the file is over { $most } MB
discord-file-not-fetched = I could not fetch the attachment; try again
discord-buttons-refused = ⚠ Discord refused the buttons, so please type instead.
# This is an entry of a message's menu, of at most 32 characters.
discord-roll-this = Roll this
# This and the next label the fields of a form, in at most 45 characters.
discord-form-name = Name
discord-form-paste = Paste it here
# This stands in the empty field, in at most 100 characters.
discord-form-too-long = Over 4,000 characters? Attach it to the command as a file.
