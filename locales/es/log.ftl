log-could-not-make-secret = No pude generar un secreto. Avisa a quien me aloja.
log-no-log-open-one = Aquí no hay registro. Abre uno con { $start }
log-last-log-has-ended = El último registro de aquí está cerrado. Pídelo otra vez con { $file }, o abre otro con { $start }
log-log-open-already-end = Aquí ya hay un registro abierto, con { $rolls } { $rolls ->
    [one] tirada
   *[other] tiradas
}. Ciérralo con { $end }
log-log-full-end = El registro está lleno. Ciérralo con { $end }
log-log-still-open-gives = El registro sigue abierto. Para cerrarlo y obtener su archivo: { $end }
log-log-has-ended-get = El registro está cerrado. Pídelo con { $file }
log-log-open-from-now = El registro está abierto. Desde ahora, cada tirada pública de aquí muestra su número.
log-is-open = El registro está abierto, con { $rolls } { $rolls ->
    [one] tirada
   *[other] tiradas
}.
log-commitment-sha-256-secret = Compromiso (el SHA-256 de su secreto): { $hash }
log-anyone-can-stir-dice = Cualquiera puede añadir azar con { $mix }. Para cerrar el registro, revelar el secreto y verificar los dados: { $end }
log-mixed-from-roll-on = En la mezcla, desde la tirada #{ $next_roll }: { $words }
log-days-my-host-can = Durante { $ENDED_LOG_DAYS } días, quien me aloja puede obtener el archivo con { $export }
log-has-ended = El registro se cerró con { $rolls } { $rolls ->
    [one] tirada
   *[other] tiradas
}.
log-secret = Secreto: { $secret }
log-hash-whole-log = Hash de todo el registro: { $hash }
log-check-dice = Para verificar los dados: { $verify }
log-lucky-names = Con suerte: { $names }.
log-luckiest-names = Con más suerte: { $names }.
log-unlucky-names = Con mala suerte: { $names }.
log-unluckiest-names = Con peor suerte: { $names }.
log-luck-leaves-out = ⚠ Demasiado que calcular: la suerte omite { $luck } { $luck ->
    [one] tirada
   *[other] tiradas
}.
log-luck-and-naturals-leave-out = ⚠ Demasiado que calcular: la suerte omite { $luck } { $luck ->
    [one] tirada
   *[other] tiradas
}, y el recuento de 20 y 1 naturales omite { $naturals }.
log-average-luck = Una suerte del 50% es la media.
log-counts = { $rolls } { $rolls ->
    [one] tirada
   *[other] tiradas
}, { $twenties } { $twenties ->
    [one] veinte natural
   *[other] veintes naturales
}, { $ones } { $ones ->
    [one] uno natural
   *[other] unos naturales
}
log-luck = suerte { $luck }%
log-more-players = • y { $count } más
log-length-of-words = WORDS debe tener de 1 a { $most } caracteres
log-who-can-end = Solo puede cerrar este registro quien lo abrió, un DJ o un admin.
log-count-of-rolls = { $count } { $count ->
    [one] tirada
   *[other] tiradas
}
