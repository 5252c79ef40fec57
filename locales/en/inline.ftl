inline-make-rolls-message-first = ⚠ I make { $MOST_ROLLS } rolls of a message, in its first { $MOST_BRACKETS } brackets.
inline-not-rolled-needs-closing = ⚠ Not rolled: { $start } needs its closing { $end }
inline-no-roll-put-each = There is no roll in that. Put each in double brackets: { $example }
inline-have-them-rolled-every = To have them rolled in every message, a manager types { $setting }
