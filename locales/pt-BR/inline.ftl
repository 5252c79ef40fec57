inline-make-rolls-message-first = ⚠ Faço até { $MOST_ROLLS } rolagens por mensagem, nos primeiros { $MOST_BRACKETS } colchetes.
inline-not-rolled-needs-closing = ⚠ Não rolei: falta fechar { $start } com { $end }
inline-no-roll-put-each = Não há rolagem aí. Ponha cada uma entre colchetes duplos: { $example }
inline-example = Eu ataco [[1d20+5]]
inline-have-them-rolled-every = Para que eu as role em qualquer mensagem, um admin digita { $setting }
