panels-panel-has-1-buttons = Un panel tiene de 1 a { $most } botones
panels-example = Ataque: 1d20+5
panels-roll-missing-after-colon = Falta una tirada tras los dos puntos, como en { $example }
panels-colon-follows-label = Pon dos puntos tras la etiqueta: { $meant }
panels-must-be-typed = Un panel solo puede tirar, hacer jugadas y mostrar cosas.
panels-too-long-make-macro = La tirada de este botón es demasiado larga. Conviértela en una macro: { $label }
panels-storage-full = No creé el panel: tus botones guardados ocupan { $megabytes } MB, que es el límite. Bórralos con { $clear }
panels-buttons-author-has-had = Ese botón lo borró quien lo creó
panels-mend-button = No creé el panel. Corrige su botón { $label }
panels-these-roll-only-someone = ⚠ Estos solo tiran para quien tenga esa macro o característica: { $list }
panels-press-one-roll = Pulsa uno para tirar.
panels-no-buttons-type-these = Aquí no hay botones, así que escribe esto:
panels-deleted-make-one-work = Borré { $count } { $count ->
    [one] botón guardado tuyo
   *[other] botones guardados tuyos
}. Para que uno vuelva a funcionar, publica de nuevo su panel.
