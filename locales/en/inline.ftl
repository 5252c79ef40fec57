# Both numbers are limits.
inline-make-rolls-message-first = ⚠ I make at most { $MOST_ROLLS } rolls per message, from its first { $MOST_BRACKETS } brackets.
# $start is how the roll starts, and $end is the two brackets that it lacks.
inline-not-rolled-needs-closing = ⚠ Not rolled: { $start } needs its closing { $end }
inline-no-roll-put-each = There is no roll in that. Put each in double brackets: { $example }
# This is a player's message about an attack. The brackets and the roll stay as they are.
inline-example = I swing [[1d20+5]]
inline-have-them-rolled-every = To have them rolled in every message, a manager types { $setting }
