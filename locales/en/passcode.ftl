# The address is a network address.
passcode-know-address-from-new = I know you by your address. From a new one, tell me in private { $redeem } to get your things back.
passcode-get-new-passcode-now = To get a new passcode now: { $new }
passcode-nobodys-passcode-each-works = That passcode is not valid. Each works once, so use the latest that I sent you.
passcode-new-passcode-keep-show = Your new passcode is { $next } (keep it, and show it to nobody).
passcode-could-not-send-new = ⚠ I could not send you the new passcode. Allow my private messages, then type { $new }
passcode-not-needed = You need no passcode, as I know you by your account. It is for people on IRC who have none.
passcode-send-in-private = Others can read this channel. Send it to me in private, and soon.
passcode-left-behind = What you stored from this address until now stays under the passcode that I sent you for it.
passcode-welcome-back = Welcome back: your things are here again.
passcode-renewed = Your old passcode and your other addresses no longer give access to your things.
passcode-sent-in-private = I sent you the new passcode in private.
