# The language's name, in the language itself.
language-name = English
# What stands between groups of three digits. A point would be read as a decimal point.
language-digit-groups = ,
