panels-panel-has-1-buttons = Un panneau a de 1 à { $most } boutons
panels-example = Attaque: 1d20+5
panels-roll-missing-after-colon = Il manque un jet après les deux-points, par exemple { $example }
panels-colon-follows-label = Mets un deux-points après le libellé : { $meant }
panels-must-be-typed = Un panneau peut seulement lancer des dés, jouer un coup et afficher des choses.
panels-too-long-make-macro = Le jet de ce bouton est trop long. Fais-en une macro : { $label }
panels-storage-full = Aucun panneau créé : tes boutons enregistrés occupent { $megabytes } Mo, c'est la limite. Supprime-les avec { $clear }
panels-buttons-author-has-had = Ce bouton a été supprimé par son auteur
panels-mend-button = Aucun panneau créé. Corrige son bouton { $label }
panels-these-roll-only-someone = ⚠ Ceux-ci ne marchent que pour qui a une telle macro ou caractéristique : { $list }
panels-press-one-roll = Appuie sur un bouton pour lancer.
panels-no-buttons-type-these = Il n'y a pas de boutons ici, alors tape ceci :
panels-deleted-make-one-work = J'ai supprimé { $count } { $count ->
    [one] bouton enregistré
   *[other] boutons enregistrés
}. Pour en réactiver un, republie son panneau.
