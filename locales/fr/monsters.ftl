monsters-file-only-name-may = Avec un fichier, seul un nom peut suivre la commande
monsters-no-change-undo = Il n'y a aucune modification à annuler.
monsters-by-hand-names = Ce que je ne peux pas gérer pour toi : { $names }
monsters-saved-their-traits-actions = { $monsters } { $monsters ->
    [one] monstre enregistré
   *[other] monstres enregistrés
}, avec { $actions } { $actions ->
    [one] action
   *[other] actions
}. Traits, actions et défenses à gérer à la main : { $by_hand }.
monsters-took-place-one-same = { $replaced } { $replaced ->
    [one] a
   *[other] ont
} remplacé un monstre du même nom.
monsters-fight-check-go-back = Pour combattre : { $add } · Pour vérifier : { $show } · Pour annuler : { $undo }
monsters-replaced-name-parts = J'ai remplacé { $name } : { $parts }
monsters-saved-name-parts = J'ai enregistré { $name } : { $parts }
monsters-name-numbers = { $name } : { $numbers }
monsters-no-monsters-yet-paste = Il n'y a pas encore de monstre. Colle un profil après { $add }
monsters-no-monsters-name-has = Aucun nom de monstre ne contient { $words }.
monsters-removed-get-back = J'ai supprimé { $name }. Pour annuler : { $undo }
monsters-undone-gone-undo-again = Annulé : { $name } n'existe plus. Annule encore pour rétablir.
monsters-undone-was-undo-again = Annulé : { $name } est comme avant. Annule encore pour rétablir.
monsters-undone-monsters-they-were = Annulé : { $count } monstres sont comme avant. Annule encore pour rétablir.
monsters-only-game-master-manager = Seul un MJ ou un admin peut voir et modifier les monstres ici.
monsters-attach-paste-stat-block = Joins ou colle un profil, ou nomme un de tes personnages
monsters-where-no-file-can = Si l'envoi de fichier est impossible, mon hébergeur peut exécuter { $by_host }
monsters-no-monster-see = Il n'y a pas de monstre { $name }. Voir { $list }
monsters-no-monster-did-mean = Il n'y a pas de monstre { $name }. Tu voulais dire { $alike } ?
monsters-my-hosts-every-community = { $name } vient de mon hébergeur, pour toutes les communautés. Si tu ajoutes un monstre de ce nom, c'est le tien qui sera utilisé.
monsters-hit-points = PV { $number }
monsters-armor-class = CA { $number }
monsters-recharge = { $counter } (recharge { $lowest })
monsters-title = Monstres
