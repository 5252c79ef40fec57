macros-too-many = uma lista comporta no máximo { $MOST_MACROS } macros
macros-duplicate = duas macros têm o padrão { $pattern }; remova uma
macros-faulty = macro { $pattern }: { $fault }
macros-fault-long-pattern = seu padrão passa de { $MOST_PATTERN_CHARS } caracteres
macros-fault-long-command = seu comando passa de { $MOST_COMMAND_CHARS } caracteres
macros-fault-long-comment = seu comentário passa de { $MOST_COMMENT_CHARS } caracteres
macros-fault-no-command = falta o comando
macros-fault-bad-regex-flag = "regexp" precisa ser true ou false
macros-nothing-was-changed = Nada mudou: { $error }.
macros-no-macros-yet-try = Ainda não há macros. Experimente { $add }
macros-macro-row = Macro { $row }
macros-replaced-macro = Substituí a macro { $row }
macros-added-macro = Adicionei a macro { $row }
macros-removed-macro = Removi a macro { $row }
macros-get-back = Para recuperar: { $undo }
macros-moved-to-row = Movi para a posição { $row }
macros-no-change-undo = Não há alteração para desfazer.
macros-last-change-undone-which = Desfiz a última alteração, e agora há { $count } { $count ->
    [0] macros
    [one] macro
   *[other] macros
}. Desfaça de novo para refazer.
macros-no-macro-see = Não há macro { $id }. Veja { $list }
macros-positions-go-from-0 = As posições vão de 0 a { $last }
macros-starting-from-no-macro = Partindo de { $text }, nenhuma macro se aplica.
macros-starting-from = Partindo de { $text }:
macros-pattern-makes-text = • { $pattern } gera { $text }
macros-would-roll = Isso rolaria { $roll }
macros-would-not-roll = Não daria para rolar isso: { $message }.
macros-cannot-send-files-my = Não consigo enviar arquivos aqui. Quem me hospeda pode obtê-lo com { $export }
macros-export-has = O arquivo exportado tem { $count } { $count ->
    [0] macros
    [one] macro
   *[other] macros
}.
macros-attach-file-command-paste = Anexe o arquivo a esse comando, ou cole o JSON depois dele.
macros-my-host-can-also = Quem me hospeda também pode executar { $import }
macros-imported-new-replacing-one = Importei { $count } { $count ->
    [0] macros
    [one] macro
   *[other] macros
}: { $added } { $added ->
    [0] novas
    [one] nova
   *[other] novas
}, { $replaced } no lugar de { $replaced ->
    [0] outras
    [one] outra
   *[other] outras
} com o mesmo padrão.
macros-these-have-unclear-words = ⚠ Estas têm palavras ambíguas, então vou perguntar o sentido quando forem roladas: { $names }
macros-summary-see-list = { $summary } Veja { $list }
macros-these-unclear-too-were = ⚠ Estas também são ambíguas, e não foram salvas. Adicione uma por vez: { $names }
macros-names-and-more = { $names } e mais { $more }
macros-macro-named = A macro se chama { $likelier } ou { $other }?
macros-swallowed-macro-which-applies = ⚠ { $new } é bloqueada pela macro { $earlier } ({ $other }), que se aplica antes. Para corrigir: { $fix }
macros-also-changes-what-macro = ⚠ { $new } também altera o que a macro { $earlier } ({ $other }) escreve. Para corrigir: { $fix }
macros-also-changes-plain-rolls = ⚠ { $new } também altera rolagens comuns: { $from } vira { $to }.
macros-fix-longer-pattern-or-regex = Para corrigir: { $rm }, depois adicione-a com um padrão mais longo, ou { $add }
macros-fix-longer-pattern = Para corrigir: { $rm }, depois adicione-a com um padrão mais longo
macros-one-my-commands-which = ⚠ { $new } é um comando meu, que é executado no lugar da macro. Escolha outro padrão.
macros-also-alias-which-wins = ⚠ { $new } também é um alias aqui, que é executado no lugar da macro. Escolha outro padrão.
macros-has-which-needs-regular = ⚠ { $new } tem { $group }, que exige uma expressão regular. Adicione de novo com { $flag } no fim.
macros-title = Macros
macros-row = { $position }: { $pattern } → { $command }{ $notation }
macros-row-with-regex = { $position }: { $pattern } → { $command } (regex){ $notation }
macros-not-json = { $cause }; o arquivo precisa ser um JSON como { $example }
macros-your-macros = Suas macros
macros-more-steps = … mais { $count } { $count ->
    [one] passo
   *[other] passos
}
macros-was-not-stored = Não salvei { $pattern }. { $question }
