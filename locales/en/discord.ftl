discord-my-answer-may-not = { $name }: ⚠ My answer may not have reached you. Check what your command did before you repeat it.
discord-answered-private = Answered in private.
