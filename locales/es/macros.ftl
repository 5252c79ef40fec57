macros-too-many = una lista admite { $MOST_MACROS } macros como máximo
macros-duplicate = dos macros tienen el patrón { $pattern }; quita una
macros-faulty = macro { $pattern }: { $fault }
macros-fault-long-pattern = su patrón tiene más de { $MOST_PATTERN_CHARS } caracteres
macros-fault-long-command = su comando tiene más de { $MOST_COMMAND_CHARS } caracteres
macros-fault-long-comment = su comentario tiene más de { $MOST_COMMENT_CHARS } caracteres
macros-fault-no-command = no tiene comando
macros-fault-bad-regex-flag = "regexp" debe ser true o false
macros-nothing-was-changed = No cambié nada: { $error }.
macros-no-macros-yet-try = Aún no hay macros. Prueba { $add }
macros-macro-row = Macro { $row }
macros-replaced-macro = Reemplacé la macro { $row }
macros-added-macro = Añadí la macro { $row }
macros-removed-macro = Borré la macro { $row }
macros-get-back = Para recuperarla: { $undo }
macros-moved-to-row = La moví al puesto { $row }
macros-no-change-undo = No hay cambios que deshacer.
macros-last-change-undone-which = Deshice el último cambio, y { $count ->
    [one] queda { $count } macro
   *[other] quedan { $count } macros
}. Repite undo para rehacerlo.
macros-no-macro-see = No existe la macro { $id }. Mira { $list }
macros-positions-go-from-0 = Los puestos van de 0 a { $last }
macros-starting-from-no-macro = A partir de { $text } no se aplica ninguna macro.
macros-starting-from = A partir de { $text }:
macros-pattern-makes-text = • { $pattern } da { $text }
macros-would-roll = Eso tiraría { $roll }
macros-would-not-roll = Eso no se podría tirar: { $message }.
macros-cannot-send-files-my = Aquí no puedo enviar archivos. Quien me aloja lo obtiene con { $export }
macros-export-has = El archivo tiene { $count } { $count ->
    [one] macro
   *[other] macros
}.
macros-attach-file-command-paste = Adjunta el archivo a ese comando, o pega su JSON después.
macros-my-host-can-also = Quien me aloja también puede ejecutar { $import }
macros-imported-new-replacing-one = Importé { $count } { $count ->
    [one] macro
   *[other] macros
}: { $added } { $added ->
    [one] nueva
   *[other] nuevas
} y { $replaced } en lugar de { $replaced ->
    [one] otra
   *[other] otras
} con el mismo patrón.
macros-these-have-unclear-words = ⚠ Estas tienen palabras ambiguas, así que al tirarlas preguntaré qué significan: { $names }
macros-summary-see-list = { $summary } Mira { $list }
macros-these-unclear-too-were = ⚠ Estas también son ambiguas, y no las guardé. Añádelas una por una: { $names }
macros-names-and-more = { $names } y { $more } más
macros-macro-named = ¿La macro se llama { $likelier } o { $other }?
macros-swallowed-macro-which-applies = ⚠ { $new } queda bloqueada por la macro { $earlier } ({ $other }), que se aplica antes. Para arreglarlo: { $fix }
macros-also-changes-what-macro = ⚠ { $new } también cambia lo que escribe la macro { $earlier } ({ $other }). Para arreglarlo: { $fix }
macros-also-changes-plain-rolls = ⚠ { $new } también cambia tiradas normales: { $from } se convierte en { $to }.
macros-fix-longer-pattern-or-regex = Para arreglarlo: { $rm }, y luego añádela con un patrón más largo, o usa { $add }
macros-fix-longer-pattern = Para arreglarlo: { $rm }, y luego añádela con un patrón más largo
macros-one-my-commands-which = ⚠ { $new } es uno de mis comandos, y se ejecuta en lugar de la macro. Elige otro patrón.
macros-also-alias-which-wins = ⚠ Aquí { $new } también es un alias, y se ejecuta en lugar de la macro. Elige otro patrón.
macros-has-which-needs-regular = ⚠ { $new } tiene { $group }, que necesita una expresión regular. Añádela de nuevo con { $flag } al final.
macros-title = Macros
macros-row = { $position }: { $pattern } → { $command }{ $notation }
macros-row-with-regex = { $position }: { $pattern } → { $command } (regex){ $notation }
macros-not-json = { $cause }; el archivo debe ser JSON, por ejemplo { $example }
macros-your-macros = Tus macros
macros-more-steps = … { $count } { $count ->
    [one] paso
   *[other] pasos
} más
macros-was-not-stored = No guardé { $pattern }. { $question }
