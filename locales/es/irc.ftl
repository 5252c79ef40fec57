irc-know-address-have-no = Como no tienes cuenta, te reconozco por tu dirección. Guarda esta línea y no se la muestres a nadie. Con ella recuperas tus cosas desde otra dirección: { $how } { $passcode }
irc-nick-was-used-from = Tu nick ya se usó desde otra dirección, así que empiezas de cero. Si eras tú, recupera tus cosas con la clave que te envié: { $how } CODE
irc-too-many-replies = ⚠ Hay demasiadas respuestas en espera y omití algunas. Más despacio, por favor.
irc-private-messages = mensajes privados
