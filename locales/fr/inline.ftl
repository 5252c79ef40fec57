inline-make-rolls-message-first = ⚠ Je fais au plus { $MOST_ROLLS } jets par message, dans ses { $MOST_BRACKETS } premiers crochets.
inline-not-rolled-needs-closing = ⚠ Pas de jet : il faut fermer { $start } par { $end }
inline-no-roll-put-each = Il n'y a aucun jet là-dedans. Mets chaque jet entre doubles crochets : { $example }
inline-example = Je frappe [[1d20+5]]
inline-have-them-rolled-every = Pour qu'ils soient lancés dans tous les messages, un admin tape { $setting }
