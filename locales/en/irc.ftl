irc-know-address-have-no = I know you by your address, as you have no account. Keep this line, and show it to nobody. From a new address it gets your things back: { $how } { $reveal }
irc-nick-was-used-from = Your nick was used from another address before, so you start with nothing. If that was you, get your things back with the passcode that I sent you: { $how } CODE
