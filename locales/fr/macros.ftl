macros-too-many = une liste contient au plus { $MOST_MACROS } macros
macros-duplicate = deux macros ont le motif { $pattern } ; supprimes-en une
macros-faulty = macro { $pattern } : { $fault }
macros-fault-long-pattern = son motif dépasse { $MOST_PATTERN_CHARS } caractères
macros-fault-long-command = sa commande dépasse { $MOST_COMMAND_CHARS } caractères
macros-fault-long-comment = son commentaire dépasse { $MOST_COMMENT_CHARS } caractères
macros-fault-no-command = elle n'a pas de commande
macros-fault-bad-regex-flag = "regexp" doit valoir true ou false
macros-nothing-was-changed = Rien n'a changé : { $error }.
macros-no-macros-yet-try = Il n'y a pas encore de macro. Essaie { $add }
macros-macro-row = Macro { $row }
macros-replaced-macro = J'ai remplacé la macro { $row }
macros-added-macro = J'ai ajouté la macro { $row }
macros-removed-macro = J'ai supprimé la macro { $row }
macros-get-back = Pour la récupérer : { $undo }
macros-moved-to-row = Déplacée en position { $row }
macros-no-change-undo = Il n'y a aucune modification à annuler.
macros-last-change-undone-which = La dernière modification est annulée, ce qui laisse { $count } { $count ->
    [one] macro
   *[other] macros
}. Annule encore pour la rétablir.
macros-no-macro-see = Il n'y a pas de macro { $id }. Voir { $list }
macros-positions-go-from-0 = Les positions vont de 0 à { $last }
macros-starting-from-no-macro = Aucune macro ne s'applique à { $text }.
macros-starting-from = En partant de { $text } :
macros-pattern-makes-text = • { $pattern } donne { $text }
macros-would-roll = Cela lancerait { $roll }
macros-would-not-roll = Cela ne se lancerait pas : { $message }.
macros-cannot-send-files-my = Je ne peux pas envoyer de fichier ici. Mon hébergeur l'obtient avec { $export }
macros-export-has = L'export contient { $count } { $count ->
    [one] macro
   *[other] macros
}.
macros-attach-file-command-paste = Joins le fichier à cette commande, ou colle son JSON à la suite.
macros-my-host-can-also = Mon hébergeur peut aussi exécuter { $import }
macros-imported-new-replacing-one = { $count } { $count ->
    [one] macro importée
   *[other] macros importées
} : { $added } { $added ->
    [one] nouvelle
   *[other] nouvelles
}, { $replaced } à la place d'une autre de même motif.
macros-these-have-unclear-words = ⚠ Celles-ci ont des mots ambigus, et demanderont une précision au moment du jet : { $names }
macros-summary-see-list = { $summary } Voir { $list }
macros-these-unclear-too-were = ⚠ Celles-ci sont ambiguës aussi, et n'ont pas été enregistrées. Ajoute-les une par une : { $names }
macros-names-and-more = { $names } et { $more } { $more ->
    [one] autre
   *[other] autres
}
macros-macro-named = La macro s'appelle { $likelier }, ou { $other } ?
macros-swallowed-macro-which-applies = ⚠ { $new } est masquée par la macro { $earlier } ({ $other }), qui s'applique avant. Pour corriger : { $fix }
macros-also-changes-what-macro = ⚠ { $new } modifie aussi ce qu'écrit la macro { $earlier } ({ $other }). Pour corriger : { $fix }
macros-also-changes-plain-rolls = ⚠ { $new } modifie aussi les jets simples : { $from } devient { $to }.
macros-fix-longer-pattern-or-regex = Pour corriger : { $rm }, puis ajoute-la avec un motif plus long, ou { $add }
macros-fix-longer-pattern = Pour corriger : { $rm }, puis ajoute-la avec un motif plus long
macros-one-my-commands-which = ⚠ { $new } est une de mes commandes, qui s'exécute à la place de la macro. Choisis un autre motif.
macros-also-alias-which-wins = ⚠ { $new } est aussi un alias ici, qui s'exécute à la place de la macro. Choisis un autre motif.
macros-has-which-needs-regular = ⚠ { $new } contient { $group }, qui demande une expression régulière. Ajoute-la de nouveau avec { $flag } à la fin.
macros-title = Macros
macros-row = { $position } : { $pattern } → { $command }{ $notation }
macros-row-with-regex = { $position } : { $pattern } → { $command } (regex){ $notation }
macros-not-json = { $cause } ; le fichier doit être du JSON comme { $example }
macros-your-macros = Tes macros
macros-more-steps = … { $count } { $count ->
    [one] étape
   *[other] étapes
} de plus
macros-was-not-stored = { $pattern } n'a pas été enregistrée. { $question }
