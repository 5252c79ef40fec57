# WHICH names the command's argument, and stays as it is. A full stop is added to this.
history-which-counts-back-from = WHICH must be a number: 1 for your latest roll, 2 for the one before, and so on
# $KEPT_PER_CHANNEL is a number of rolls.
history-have-no-such-roll = I have no such roll here: I keep a channel's last { $KEPT_PER_CHANNEL }, for { $KEPT_DAYS } days.
history-make-one-such = Make one, such as { $roll }
# The person may have meant their character's History skill, which $check rolls.
history-for-the-skill-check = For the skill: { $check }
history-nobody-has-rolled-yet = Nobody has rolled here yet. Try { $roll }
# $roll is a roll with its result.
history-name-rolled-roll = • { $name } rolled { $roll }
history-latest-rolls-newest-first = The latest rolls, newest first:
