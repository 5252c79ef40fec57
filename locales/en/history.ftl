history-which-counts-back-from = WHICH counts back from 1, your latest roll
history-have-no-such-roll = I have no such roll here: I keep a channel's last { $KEPT_PER_CHANNEL }, for { $KEPT_DAYS } days.
history-make-one-such = Make one, such as { $roll }
history-for-the-skill-check = For the skill: { $check }
history-nobody-has-rolled-yet = Nobody has rolled here yet. Try { $roll }
history-name-rolled-roll = • { $name } rolled { $roll }
history-latest-rolls-newest-first = The latest rolls, newest first:
