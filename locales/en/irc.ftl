# The address is a network address. The values together are a command to type.
irc-know-address-have-no = I know you by your address, as you have no account. Keep this line, and show it to nobody. From a new address it gets your things back: { $how } { $passcode }
irc-nick-was-used-from = Your nick was used from another address before, so you start with nothing. If that was you, get your things back with the passcode that I sent you: { $how } CODE
irc-too-many-replies = ⚠ Too many replies are waiting, so some were left out. Please slow down.
# This takes the place of a channel's name after "in", as in "Your hand in private messages".
irc-private-messages = private messages
