inline-make-rolls-message-first = ⚠ Hago hasta { $MOST_ROLLS } tiradas por mensaje, en sus primeros { $MOST_BRACKETS } corchetes.
inline-not-rolled-needs-closing = ⚠ No tiré: falta cerrar { $start } con { $end }
inline-no-roll-put-each = Ahí no hay tiradas. Pon cada una entre corchetes dobles: { $example }
inline-example = Ataco [[1d20+5]]
inline-have-them-rolled-every = Para que se tiren en todos los mensajes, un admin debe escribir { $setting }
