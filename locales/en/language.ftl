# The language's name, in the language itself.
language-name = English
# What stands between groups of three digits. A point would be read as a decimal point.
language-digit-groups = ,
# The words that choose this language after the command `language`, in lower case, with its English name among them.
language-typed-names = english
# Discord's codes for this language (https://discord.com/developers/docs/reference#locales).
language-discord-locales = en-US, en-GB
# The words that work like the command `help`, in lower case. They count in every language.
language-help-words = help
# The words that work like the command `roll`, in lower case. They count in every language.
language-roll-words = roll
# The words that work like the commands `language` and `hp`.
language-language-words = language
language-hp-words = hp
