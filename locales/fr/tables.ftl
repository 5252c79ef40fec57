tables-file-only-die-such = Avec un fichier, seul un dé comme 2d6 peut suivre le nom
tables-rows-missing-such-1 = Il manque les lignes, par exemple 1-3: [[1d4]] bandits | 4: un colporteur
tables-row = • { $range } : { $text }
tables-no-tables-yet-try = Il n'y a pas encore de table. Essaie { $add }
tables-list-row = • { $name } : { $outline }
tables-cannot-send-files-my = Je ne peux pas envoyer de fichier ici. Mon hébergeur l'obtient avec { $export }
tables-saved-name-outline = Table { $name } enregistrée : { $outline }.
tables-replaced-name-outline = Table { $name } remplacée : { $outline }.
tables-changed-name-outline = Table { $name } modifiée : { $outline }.
tables-roll-it-with-roll = Fais un tirage avec { $roll }
tables-roll-go-back = Fais un tirage avec { $roll }, ou annule avec { $undo }
tables-taken-heading = Pris comme titre : { $lines }
tables-joined-row-above-want = Faute d'intervalle comme 1-3, { $count } { $count ->
    [one] ligne a été rattachée
   *[other] lignes ont été rattachées
} à celle du dessus.
tables-reaches-them-only-modifier = ⚠ { $die } n'atteint { $rows } de ces lignes qu'avec un modificateur.
tables-row-cannot-roll-means = La ligne { $row } ne peut pas tirer sur { $table } : { $word } n'y veut rien dire.
tables-rolls-what-no-table = Elle tire sur des tables qui n'existent pas encore : { $names }.
tables-removed-get-back = Table { $name } supprimée : { $outline }. Pour la récupérer : { $undo }
tables-no-change-undo = Il n'y a aucune modification à annuler.
tables-undone-has-undo-again = Annulé : { $name } a { $rows } { $rows ->
    [one] ligne
   *[other] lignes
}, sur { $die }. Annule encore pour rétablir.
tables-undone-gone-undo-again = Annulé : { $name } n'existe plus. Annule encore pour rétablir.
tables-undone-tables-they-were = Annulé : { $count } tables sont comme avant. Annule encore pour rétablir.
tables-each-column-table-too = Chaque colonne est aussi une table : { $names }
tables-saved-count-names = { $count } { $count ->
    [one] table enregistrée
   *[other] tables enregistrées
} : { $names }
tables-roll-one-see-all = Fais un tirage, par exemple { $roll }, vois-les toutes avec { $list }, ou annule avec { $undo }
tables-replaced-names = J'ai remplacé : { $names }
tables-names-and-more = { $names } et { $more } { $more ->
    [one] autre
   *[other] autres
}
tables-passed-over = ⚠ { $count } { $count ->
    [one] laissée
   *[other] laissées
} de côté : { $list }
tables-table-already-replace-send = Il y a déjà une table { $taken }. Pour la remplacer, renvoie la même chose avec { $import }
tables-table-already-puts-these = Il y a déjà une table { $name } : { $set } y met ces lignes, et { $replace } ne garde qu'elles.
tables-attach-file-command-paste = Joins le fichier à cette commande, ou colle ses lignes après le nom.
tables-my-host-can-also = Mon hébergeur peut aussi exécuter { $import }
tables-one-command-rolls-on = Une commande tire sur { $MOST_QUERIES } tables au plus.
tables-name-table = Indique une table
tables-odds-on = Probabilités de { $name }, sur { $die }{ $modifier }
tables-chance-range-text = • { $chance } { $range } : { $text }
tables-give-odds-one-roll = Je donne les probabilités d'un seul tirage : { $odds }
tables-did-mean = Tu voulais dire { $names } ?
tables-there-is-nearest = La plus proche est { $nearest }.
tables-may-have-meant = Tu voulais peut-être dire { $meant }
tables-make-it-with-add = Crée-la avec { $add }
tables-see-list-or-help = Voir { $list } ou { $help }
tables-no-table = Il n'y a pas de table { $name }. { $advice }
tables-not-rolled-did-not = Pas de tirage : je ne m'attendais pas à { $word } après le nom.
tables-not-rolled-may-belong = Pas de tirage : { $word } peut faire partie du jet, ou de son libellé.
tables-takes-too-many-steps = Cela demande trop d'étapes : une table et tout ce qu'elle lance se partagent la limite work d'un message.
tables-title = Tables
tables-outline = { $rows } { $rows ->
    [one] ligne
   *[other] lignes
}, sur { $die }
tables-exported = { $name } a { $rows } { $rows ->
    [one] ligne
   *[other] lignes
}, sur { $die }.
tables-no-row-rolled = rien
tables-step-times = { $count } fois
tables-step-not-rolled = { $table } { $total }, sans jet
tables-read-columns-side-side = Lu comme des colonnes côte à côte.
tables-one-row-put-between = ⚠ Cela ne fait qu'une ligne. Sépare les lignes par |, par exemple pluie | soleil.
tables-dice-row-rolled-only = Les dés d'une ligne ne sont lancés qu'entre doubles crochets : [[1d4]].
tables-has-no-die = { $name } (elle n'a pas de dé)
tables-file-no-row-comes = Dans le fichier, aucune ligne ne sort deux fois. Ici, c'est possible, sauf si tu fais un paquet de la table.
tables-those-several-rows-one = Ce sont plusieurs lignes, ou une seule ?
tables-each-table-needs-word = Il faut le mot table devant chaque table.
tables-roll-no-such-table = il n'y a pas de table { $name }
tables-roll-unexpected-word = { $word } ne veut rien dire après table { $table }
tables-roll-too-much-to-load = ces tables sont trop grosses pour être lues d'un coup
tables-roll-too-many-rolls = ces tables n'ont pas abouti dans la limite de { $most_rolls } tirages
tables-roll-bad-count = on tire sur une table de 1 à { $MOST_TIMES } fois
tables-roll-too-few-rows = la table { $table } n'a que { $rows } { $rows ->
    [one] ligne différente
   *[other] lignes différentes
}
tables-roll-not-a-number = le dé, le modificateur et le nombre de tirages doivent être des nombres
tables-roll-too-many-outcomes = ce modificateur a trop de résultats pour calculer les probabilités
tables-roll-not-loaded = je ne peux pas lire ma base de données pour l'instant
tables-roll-deleted = une table vient d'être supprimée
tables-fault-die-for-several = il y a plusieurs tables, alors n'indique pas de dé
tables-fault-bad-name = le nom d'une table vient en premier, et compte de 1 à { $LONGEST_NAME } lettres, chiffres, - ou _
tables-fault-name-is-range = le nom de la table vient avant ses lignes, par exemple route 1-3: bandits
tables-fault-name-is-verb = { $name } est un mot de la commande table ; choisis un autre nom
tables-fault-name-not-quoted = la ligne 1 ({ $row }) n'a pas d'intervalle ; un nom de plusieurs mots se met entre guillemets droits, par exemple "magie sauvage" 1-3: pschitt
tables-fault-too-many-tables = une communauté a au plus { $MOST_TABLES } tables
tables-fault-too-many-rows = une table a au plus { $most_rows } lignes
tables-fault-too-many-cells = cela dépasse la limite de { $most_cells } cellules
tables-fault-too-much-text = une table a au plus { $megabytes } Mo de texte
tables-fault-range-is-date = le tableur a changé un intervalle en date ({ $date }) ; mets cette colonne au format texte, et retape-le
tables-fault-heading-without-ranges = sous le titre, chaque ligne doit avoir un intervalle et un texte
tables-fault-several-tables = ce sont plusieurs tables, et seul table import les accepte
tables-fault-no-rows = il n'y a aucune ligne
tables-fault-no-range = la ligne { $number } ({ $row }) n'a pas d'intervalle ; donnes-en un à toutes, par exemple 1-3: bandits, ou à aucune
tables-fault-ranges-needed = les lignes de cette table doivent avoir leur intervalle, par exemple 4: un colporteur
tables-fault-no-text = la ligne { $number } ({ $range }) n'a pas de texte
tables-fault-row-too-long = la ligne { $number } ({ $row }) dépasse { $most } caractères
tables-fault-backwards = la ligne { $number } ({ $row }) a un intervalle à l'envers
tables-fault-overlap = la ligne { $number } ({ $row }) chevauche la ligne { $other_number } ({ $other_row }) ; donne une seule ligne à chaque total
tables-fault-bad-roll = dans la ligne { $number } ({ $row }), [[{ $roll }]] n'est pas un jet : { $cause }
tables-fault-die-gap-before = { $die } laisse un trou : aucune ligne n'a { $gap }, avant la ligne { $number } ({ $row })
tables-fault-gap-before = il y a un trou : aucune ligne n'a { $gap }, avant la ligne { $number } ({ $row }) ; ajoutes-en une, ou indique un dé comme 2d6 avant les lignes
tables-fault-die-gap-after = { $die } laisse un trou : aucune ligne n'a { $gap }, après la ligne { $number } ({ $row })
tables-fault-gap-between = il y a un trou : aucune ligne n'a { $gap }, entre la ligne { $number } ({ $row }) et la ligne { $other_number } ({ $other_row })
tables-fault-uneven-rows = { $die } a { $totals } { $totals ->
    [one] total
   *[other] totaux
}, pour { $rows } { $rows ->
    [one] ligne
   *[other] lignes
} ; donne son intervalle à chaque ligne, ou n'indique pas de dé
tables-fault-die-sides = le dé d'une table a de 1 à { $most_sides } faces
tables-fault-unfit-die = { $die } ne peut pas être le dé d'une table ; indiques-en un comme 2d6
tables-fault-no-die-from = aucun dé courant ne convient à des lignes qui commencent à { $first } ; indiques-en un avant les lignes, par exemple 2d6
tables-fault-no-die-between = aucun dé courant ne convient à des lignes de { $first } à { $last } ; indiques-en un avant les lignes, par exemple 2d6
tables-fault-endless = { $name } ne peut jamais finir : chacune de ses lignes mène à une table qui en tire une autre ; ajoute une ligne qui ne le fait pas
