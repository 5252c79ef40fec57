pig-name = Pig
pig-calculator-name = { $opponent ->
    [easy] MK facile
    [perfect] MK parfaite
   *[mk] MK
}
pig-board-title = { $opponent ->
    [easy] contre MK facile
    [perfect] contre MK parfaite
    [people] entre joueurs
   *[mk] contre MK
}
pig-record = { $wins } { $wins ->
    [one] victoire
   *[other] victoires
}, { $losses } { $losses ->
    [one] défaite
   *[other] défaites
}
pig-button-roll = Lancer
pig-button-hold = Encaisser
pig-button-roll-to = Viser { $USUAL_TARGET } et encaisser
pig-button-accept = Accepter
pig-button-decline = Refuser
pig-button-rematch = Revanche
pig-rules-goal = Pig est une course à { $GOAL }. Lance un dé autant de fois que tu l'oses, et additionne.
pig-rules-hold = Encaisse pour garder les points du tour. Sur un 1, le cochon, tu les perds et ton tour s'arrête.
pig-rules-start-by-button = Lance contre la calculatrice MK, ou défie quelqu'un avec { $vs }.
pig-rules-start-by-typing = Commence par { $roll } contre la calculatrice MK, ou par { $vs }.
pig-rules-more = { $start } En savoir plus : { $help }
pig-challenges-pig-place = défie { $name } à Pig, à la place de { $other } !
pig-challenges-pig = défie { $name } à Pig !
pig-have-challenge-from = { $player_name } te lance un défi.
pig-answer-within = Tu as { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
} pour répondre.
pig-answer-by-typing = Tu as { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
} pour répondre : { $accept } ou { $decline }
pig-has-yet-answer-challenge = { $rival } n'a pas encore répondu à ton défi. Pour le retirer : { $quit }
pig-accepts-first-wins-if = accepte ! Le premier à { $GOAL } gagne. Si l'un de vous ne joue pas pendant { $TIMEOUT_MINUTES } minutes, l'autre peut taper { $claim }
pig-declines-challenge-from = refuse le défi de { $player_name }.
pig-takes-back-challenge = retire son défi à { $rival }.
pig-wins-made-no-move = gagne, car { $absent } n'a pas joué pendant { $TIMEOUT_MINUTES } minutes.
pig-calls-game-off-never = annule la partie, car { $absent } n'a jamais lancé. Elle ne compte pas.
pig-again-rematch = Revanche : { $rematch }
pig-target-number-from-1 = Un seuil est un nombre de 1 à { $GOAL }, par exemple { $example }
pig-no-hints-in-duel = Il n'y a pas de conseils dans une partie entre deux personnes.
pig-play-calculator = Pour jouer contre la calculatrice : { $new }
pig-challenge-in-channel = Lance ton défi dans un salon que vous avez en commun.
pig-cannot-challenge-yourself-mk = Tu ne peux pas te défier toi-même. MK est toujours prête : { $roll }
pig-you-must-finish = Tu dois d'abord finir la partie en cours, ou l'abandonner avec { $quit }
pig-they-must-finish = { $name } doit d'abord finir sa partie en cours, ou l'abandonner avec { $quit }
pig-that-challenge-is-for = Ce défi est pour { $rival }.
pig-challenge-closed = Ce défi ne tient plus.
pig-have-no-such-challenge = Tu n'as pas de tel défi ici ; un défi expire après { $TIMEOUT_MINUTES } minutes. Pour en lancer un : { $challenge }
pig-have-several-challenges-say = Tu as plusieurs défis. Précise de qui, par exemple { $example }
pig-own-turn-nothing-claim = C'est ton tour, il n'y a donc rien à réclamer : { $roll }
pig-rematch-follows-own-last = Une revanche suit ton dernier duel ici, dans les 24 heures. Pour défier quelqu'un : { $challenge }
pig-not-turn-die-if = Ce n'est pas ton tour : c'est { $player } qui a le dé. Si rien n'est joué d'ici { $minutes } { $minutes ->
    [one] minute
   *[other] minutes
}, tu pourras taper { $claim }
pig-not-turn-die-their = Ce n'est pas ton tour : c'est { $player } qui a le dé. Son temps est écoulé, tu peux donc taper { $claim }
pig-nothing-hold-yet-roll = Il n'y a encore rien à encaisser. Lance d'abord : { $roll }
pig-turn-has-already-name = Ce tour est déjà à { $sum } points. Indique un seuil plus haut, ou tape { $hold }
pig-move-impossible = Ce coup n'est pas possible maintenant.
pig-play-me-instead = Pour jouer plutôt contre moi : { $roll }
pig-option-repeated = Ne donne l'adversaire et chaque option qu'une fois.
pig-race-takes-whole-number = race= prend un nombre entier de 0 à { $GOAL }.
pig-hold-takes-whole-number = hold= prend un nombre entier de 0 à { $GOAL }.
pig-option-only-for-mk = Seul l'adversaire mk accepte race= et hold=.
pig-seed-takes-number = Une graine est un nombre de 0 à 0.99999999 avec au plus 8 décimales, par exemple 0.5.
pig-new-game-against-first = Nouvelle partie contre { $opponent }. Le premier à { $GOAL } gagne.
pig-new-practice-game-against = Nouvel entraînement contre { $opponent } ({ $settings }). Le premier à { $GOAL } gagne.
pig-at-stake = { $sum } en jeu
pig-pig-burns = { $burnt ->
    [0] Le cochon ! Le tour est fini.
   *[other] Le cochon dévore { $burnt } points !
}
pig-own-rolled = fait { $faces }, soit { $stake }.
pig-own-held = encaisse { $sum }.
pig-own-rolled-and-held = fait { $faces } et encaisse { $sum }.
pig-own-rolled-pig = fait { $faces }. { $pig }
pig-own-rolled-and-won = fait { $faces } et atteint { $total } !
pig-named-rolled = { $name } a fait { $faces }, soit { $stake }.
pig-named-rolled-and-held = { $name } fait { $faces } et encaisse { $sum }.
pig-named-rolled-pig = { $name } fait { $faces }. { $pig }
pig-named-rolled-and-won = { $name } fait { $faces } et atteint { $total } !
pig-you-have = Tu es à { $total }.
pig-have-rolled = Tu as fait { $faces }, soit { $stake }.
pig-display = Écran de la calculatrice : { $readings }
pig-display-explained = Il montre le dé, la somme du tour, le total et le numéro du jet. Les derniers zéros du total restent vides, et le tour de la calculatrice commence par un moins.
pig-game-pig-expires-days = Cette partie de Pig expire { $GAME_DAYS } jours après son dernier coup.
pig-practice-game-pig-expires = Cet entraînement de Pig expire { $GAME_DAYS } jours après son dernier coup.
pig-final-score = Score final : { $scores }.
pig-score = Score : { $scores }.
pig-over-to-player = À { $player } de jouer.
pig-moves-at-start = { $roll }, ou { $to } pour encaisser à { $USUAL_TARGET }.
pig-moves-in-turn = { $roll }, ou { $hold } pour un score de { $total }.
pig-over-to-player-moves = À { $player } de jouer : { $moves }
pig-your-turn-moves = À toi : { $moves }
pig-winner = Victoire pour { $winner } !
pig-best-play = Meilleur coup joué par { $name } : { $best } fois sur { $decisions }.
pig-costliest-rolling-stake-which = Pire choix : lancer avec { $sum } en jeu à { $own }–{ $other }, ce qui a coûté { $is_tiny ->
    [true] moins de 0.1%
   *[false] { $cost }
} de chances de gagner.
pig-costliest-holding-stake-which = Pire choix : encaisser avec { $sum } en jeu à { $own }–{ $other }, ce qui a coûté { $is_tiny ->
    [true] moins de 0.1%
   *[false] { $cost }
} de chances de gagner.
pig-hint = Meilleur coup : { $best }. { $chances }
pig-best-is-roll = lancer
pig-best-is-hold = encaisser
pig-chances-of-both = Tu as { $roll } de chances de gagner si tu lances, { $hold } si tu encaisses, avec un jeu parfait des deux côtés.
pig-chance-of-rolling = Tu as { $roll } de chances de gagner si tu lances, avec un jeu parfait des deux côtés.
pig-hint-makes-practice = Avec un conseil, cette partie devient un entraînement et ne compte pas.
pig-hint-is-late = Avec un conseil si tardif, une victoire ne comptera pas, mais une défaite si.
pig-gave-up-game = Tu as abandonné ta partie ({ $scores }). { $result }
pig-counts-lost-win = Elle compte comme une défaite, et comme une victoire pour { $rival }.
pig-counts-as-lost = Elle compte comme une défaite.
pig-does-not-count = Elle ne compte pas.
