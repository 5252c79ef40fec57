passcode-know-address-from-new = I know you by your address. From a new one, tell me in private { $redeem } to get your things back.
passcode-get-new-passcode-now = To get a new passcode now: { $new }
passcode-nobodys-passcode-each-works = That is nobody's passcode. Each works once, so use the latest that I sent you.
passcode-new-passcode-keep-show = Your new passcode is { $next } (keep it, and show it to nobody).
passcode-could-not-send-new = ⚠ I could not send you the new passcode. Allow my private messages, then type { $new }
