# This ends a reply that was cut short. Characters are letters and signs here.
general-more-characters = … { $count } more { $count ->
    [one] character
   *[other] characters
}
# This follows a command that is quoted only in part.
general-command-is-cut = (not all shown)
general-decode-error = line { $line } is not valid { $encoding }; save the file as UTF-8
general-did-not-expect = I did not expect { $rest }
# This says what a command does, and then how it is typed.
general-summary-usage = { $summary }: { $usage }
# The verb is a command's second word that only another bot knows.
general-have-no-type-something = I have no command { $verb }. Here, type something like { $example }
general-after-type-one = After { $command }, type one of: { $verbs }
general-more-help = More: { $help }
# The whole is a number of steps.
general-takes-too-many-steps = This takes too many steps: the commands of one message share the work limit of { $whole }.
general-could-not-check-rights = I could not check your rights, so nothing was changed. Please try again.
general-type-usage = Type it in this form: { $usage }
# A full stop is added.
general-name-1-32-letters = A name is 1 to 32 letters, digits, - or _
general-command-gone-try = That command is gone. Try { $help }
general-button-cannot-do-has = A button cannot do that. It has to be typed.
# Manage Server is the name of a permission in Discord.
general-only-manager-manage-server = Only a manager (Manage Server, or a channel operator) can do that here.
# The value is a command to type.
general-have-yourself = To do it just for yourself: { $own }
general-manager-can-allow = A manager can allow it: { $command }
general-only-first-commands-message = ⚠ Only the first { $MOST_COMMANDS } commands of a message are run.
general-no-macro-alias = There is no macro or alias { $name }.
general-alias-takes-nothing-after = An alias takes nothing after its name. Type { $alias }
general-no-command = There is no command { $word }.
# The title is that of a game.
general-not-rolled-numbers-come = Not rolled. In { $title }, the numbers come first and words last.
general-write-like = Write it like { $examples }
general-may-have-meant = You may have meant { $commands }
# A full stop is added.
general-pages-go-from-1 = The pages go from 1 to { $pages }
# The value is the command that shows the next page.
general-next-page = Next: { $next }
general-cannot-find-mention-them = I cannot find { $name } here. Mention them, as in @name.
general-nothing-was-changed = Nothing was changed: { $cause }.
general-nothing-was-imported = Nothing was imported: { $cause }.
general-nothing-was-imported-from = Nothing was imported from { $file }: { $cause }.
general-was-not-saved-keep = That was not saved: I keep at most { $most } MB for each person, and for each community. To make room, delete a character of yours, or a table or a monster here.
general-reads-too-much-commands = This reads too much: the commands of one message share a limit of { $most } MB.
# "It" is a stat that the character of this name lacks.
general-to-give-it-to-name = To give it to { $name }: { $command }
# "It" is a variable.
general-to-give-it-a-value = To give it a value: { $command }
general-button-rolls-whoever-presses = A button rolls for whoever presses it, and you have no macro or stat { $typed }
general-you-typed = You typed { $typed }
general-for-more-type = For more, type { $help }
# The title is that of a game system, which is switched off.
general-roll-which-off = { $roll } is a roll of { $title }, which is off here.
general-switch-on = Switch it on with { $how }
# The cause is what is wrong with a roll, and the place quotes the roll.
general-cause-at-column = { $cause }, at column { $column }: { $place }
general-hint = Hint: { $hint }
general-these-macros-changed-command = These macros changed your command: { $names }
# "It" is a command that failed. The numbers are such as #3, #4.
general-had-drawn-dice-log = Dice were already rolled for it, so it is { $numbers } in the log.
general-log-numbers = Log { $numbers }.
general-log-is-full = ⚠ This roll is outside the log, which is full. End it with { $end }
general-something-went-wrong-inside = Something went wrong inside the bot. Please tell its host.
general-too-many-commands-once = That is too many commands at once. Wait a few seconds, then go on.
general-saved-current-folder = Saved { $name } in the current folder.
general-could-not-save = ⚠ I could not save { $name } here: { $error }
general-who-may-edit-macros = who may edit macros, aliases, tables and systems
general-how-many-dice-roll = how many dice a roll shows
general-answer-other-bots-webhooks = answer other bots and webhooks
general-whether-roll-shows-working = whether a roll shows its working
general-whose-spellings-rolls-read = which dice bot's way of typing rolls is used
general-roll-1d20-any-message = roll [[1d20]] in any message
general-whether-game-master-confirms = whether a game master confirms players' hits
general-language-my-replies = the language of my replies
# The name is that of a part of a command, in English capitals, and the hint says what it is. A full stop is added.
general-is-missing = Your command is missing its { $name } part: { $hint }
general-private-part-sent = I sent the private part to you alone.
general-private-part-not-sent = ⚠ Part of this is private, and I could not send you a private message.
general-profile-unreadable = ⚠ I cannot read my database, so macros and characters may be missing.
general-character-unreadable = ⚠ I cannot read my database, so your character is missing just now.
# This joins each two of a list of choices.
general-either = { $first } or { $second }
general-title-of-page = { $title }, page { $number } of { $pages }:
# This is a cause, as after "Nothing was imported:".
general-file-after-too-much-read = this message has read too much; send the file by itself
general-database-unreadable = I cannot read my database just now. Try again, or tell my host.
general-version-conflict = Other changes kept coming first, so this one was not made. Try again.
general-save-in-doubt = I lost contact with my database while saving that, and cannot tell whether it was saved. Check before you do it again.
general-not-saved-unreachable = That was not saved: I cannot reach my database. Try again in a minute, or tell my host.
general-not-saved-busy = That was not saved: too many changes are waiting. Try again in a moment.
general-not-saved-locked = That was not saved: another program has locked my database. Try again, or tell my host.
general-not-saved-disk = That was not saved: my disk is full, or failing. Please tell my host.
general-not-saved-read-only = That was not saved: my database is read-only. Please tell my host.
general-not-saved-damaged = That was not saved: my database is damaged. Please tell my host.
general-not-saved-unknown = That was not saved: my database failed. Try again, or tell my host.
general-too-much-heavy-work = I am too busy for such heavy work just now. Try again in a minute.
# This stands in a list of macros for those of a game system.
general-macros-of-system = system { $name }
# This ends the line of a roll, and gives its numbers in the log of rolls, such as #3, #4.
general-log-mark = log { $numbers }
# This is said of a roll whose reply had to be cut short.
general-cut-roll-outside-log = It is outside the log.
general-log-not-written = ⚠ This roll is outside the log, which I could not write to.
# These seven are the titles under which help groups the commands.
general-task-rolls = Rolling
general-task-characters = Adventuring
general-task-shortcuts = Shortcuts
general-task-secrets = Secrets
general-task-story = Storytelling
general-task-games = Games
general-task-settings = Settings
# These seven follow the titles of the groups, and say what their commands are for, in at most 100 characters.
general-task-rolls-purpose = roll, roll again, and know your chances
general-task-characters-purpose = keep a character, and fight
general-task-shortcuts-purpose = type less
general-task-secrets-purpose = roll where not everyone can see
general-task-story-purpose = run the evening, with tables, cards and a log
general-task-games-purpose = play while you wait
general-task-settings-purpose = fit the bot to your group
# In a terminal, this leads what would be a private message.
general-to-one-person = (to { $name } only)
# This is a cause, as after "Nothing was imported:".
general-cannot-read-attachment = cannot read { $path }
