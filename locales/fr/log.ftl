log-could-not-make-secret = Je n'ai pas pu créer de secret. Préviens mon hébergeur.
log-no-log-open-one = Il n'y a pas de journal ici. Ouvres-en un avec { $start }
log-last-log-has-ended = Le dernier journal d'ici est fermé. Récupère-le avec { $file }, ou ouvres-en un autre avec { $start }
log-log-open-already-end = Un journal est déjà ouvert ici, avec { $rolls } { $rolls ->
    [one] jet
   *[other] jets
}. Ferme-le avec { $end }
log-log-full-end = Le journal est plein. Ferme-le avec { $end }
log-log-still-open-gives = Le journal est encore ouvert. Pour le fermer et obtenir son fichier : { $end }
log-log-has-ended-get = Le journal est fermé. Récupère-le avec { $file }
log-log-open-from-now = Le journal est ouvert. Désormais, chaque jet public ici affiche son numéro.
log-is-open = Le journal est ouvert, avec { $rolls } { $rolls ->
    [one] jet
   *[other] jets
}.
log-commitment-sha-256-secret = Engagement (le SHA-256 de son secret) : { $hash }
log-anyone-can-stir-dice = Chacun peut ajouter du hasard avec { $mix }. Pour fermer le journal, révéler le secret et vérifier les dés : { $end }
log-mixed-from-roll-on = Mêlé aux dés, à partir du jet #{ $next_roll } : { $words }
log-days-my-host-can = Pendant { $ENDED_LOG_DAYS } jours, mon hébergeur peut récupérer le fichier avec { $export }
log-has-ended = Le journal est fermé, avec { $rolls } { $rolls ->
    [one] jet
   *[other] jets
}.
log-secret = Secret : { $secret }
log-hash-whole-log = Empreinte du journal entier : { $hash }
log-check-dice = Pour vérifier les dés : { $verify }
log-lucky-names = De la chance : { $names }.
log-luckiest-names = Le plus de chance : { $names }.
log-unlucky-names = Pas de chance : { $names }.
log-unluckiest-names = Le moins de chance : { $names }.
log-luck-leaves-out = ⚠ Trop de calculs : la chance ignore { $luck } { $luck ->
    [one] jet
   *[other] jets
}.
log-luck-and-naturals-leave-out = ⚠ Trop de calculs : la chance ignore { $luck } { $luck ->
    [one] jet
   *[other] jets
}, et le compte des 20 et des 1 naturels en ignore { $naturals }.
log-average-luck = Une chance de 50 % est dans la moyenne.
log-counts = { $rolls } { $rolls ->
    [one] jet
   *[other] jets
}, { $twenties } × 20 naturel, { $ones } × 1 naturel
log-luck = chance { $luck } %
log-more-players = • et { $count } { $count ->
    [one] autre
   *[other] autres
}
log-length-of-words = WORDS doit compter de 1 à { $most } caractères
log-who-can-end = Seuls la personne qui a ouvert ce journal, un MJ ou un admin peuvent le fermer.
log-count-of-rolls = { $count } { $count ->
    [one] jet
   *[other] jets
}
