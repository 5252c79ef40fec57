monsters-file-only-name-may = Con un archivo, tras el comando solo puede ir un nombre
monsters-no-change-undo = No hay cambios que deshacer.
monsters-by-hand-names = Esto no lo puedo manejar por ti: { $names }
monsters-saved-their-traits-actions = Guardé { $monsters } { $monsters ->
    [one] monstruo
   *[other] monstruos
}, con { $actions } { $actions ->
    [one] acción
   *[other] acciones
}. De sus rasgos, acciones y defensas, hay que llevar { $by_hand } a mano.
monsters-took-place-one-same = { $replaced } { $replaced ->
    [one] reemplazó a otro
   *[other] reemplazaron a otros
} del mismo nombre.
monsters-fight-check-go-back = Para combatir: { $add } · Para revisar: { $show } · Para deshacer: { $undo }
monsters-replaced-name-parts = Reemplacé { $name }: { $parts }
monsters-saved-name-parts = Guardé { $name }: { $parts }
monsters-name-numbers = { $name }: { $numbers }
monsters-no-monsters-yet-paste = Aún no hay monstruos. Pega un perfil después de { $add }
monsters-no-monsters-name-has = Ningún monstruo tiene { $words } en el nombre.
monsters-removed-get-back = Borré { $name }. Para recuperarlo: { $undo }
monsters-undone-gone-undo-again = Deshecho: { $name } ya no está. Repite undo para rehacerlo.
monsters-undone-was-undo-again = Deshecho: { $name } está como antes. Repite undo para rehacerlo.
monsters-undone-monsters-they-were = Deshecho: { $count } monstruos están como antes. Repite undo para rehacerlo.
monsters-only-game-master-manager = Aquí solo un DJ o un admin puede ver y cambiar los monstruos.
monsters-attach-paste-stat-block = Adjunta o pega el perfil de un monstruo, o indica uno de tus personajes
monsters-where-no-file-can = Si no se pueden enviar archivos, quien me aloja puede ejecutar { $by_host }
monsters-no-monster-see = No existe el monstruo { $name }. Mira { $list }
monsters-no-monster-did-mean = No existe el monstruo { $name }. ¿Querías decir { $alike }?
monsters-my-hosts-every-community = { $name } es de quien me aloja, para todas las comunidades. Si añades un monstruo con ese nombre, se usará el tuyo.
monsters-hit-points = PG { $number }
monsters-armor-class = CA { $number }
monsters-recharge = { $counter } (recarga { $lowest })
monsters-title = Monstruos
