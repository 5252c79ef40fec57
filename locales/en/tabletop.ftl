tabletop-odds-too-many-results = these odds have too many results to work out
# A condition changes the target's armor class by $modifier, such as +2.
tabletop-modifier-of-ac = { $modifier } AC
