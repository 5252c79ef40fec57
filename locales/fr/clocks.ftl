clocks-name-rank-face-progress = { $name } ({ $rank }) { $face }{ $progress }
clocks-name-face-progress-it-is = { $name } { $face }{ $progress } : elle est pleine
clocks-name-face-progress = { $name } { $face }{ $progress }
clocks-mark-progress-end = Marque la progression avec { $advance }, et conclus avec { $roll }
clocks-move-it-with-advance = Fais-la avancer avec { $advance }
clocks-removed-make-again = J'ai supprimé { $name }, à { $progress }. Pour la recréer : { $again }
clocks-then-give-progress = Puis rends-lui sa progression : { $marks }
clocks-channel-has-no-clocks = Ce salon n'a aucune horloge. Crées-en une, par exemple { $new }
clocks-name-comes-first = Le nom vient en premier, par exemple { $new }
clocks-already-what-does-do = { $name } est déjà à { $progress }. Que doit modifier { $number } ?
clocks-new-one = C'est pour { $name }, ou pour une nouvelle horloge ?
clocks-clock-only-track-rank = { $name } est une horloge, et seule une piste de progression avec un rang permet un jet.
clocks-no-clock-did-mean = Il n'y a pas d'horloge { $name }. Tu voulais dire { $nearest } ?
clocks-no-clock-new-one = Il n'y a pas d'horloge { $name }. Pour la créer, donne une taille, par exemple { $clock }, ou un rang pour une piste, par exemple { $track }
clocks-name-could-be-all = { $name } peut désigner { $all }.
clocks-clocks-name-starts-letter = Le nom d'une horloge commence par une lettre et a au plus { $LONGEST_NAME } caractères, sans guillemets.
clocks-clock-has-1-segments = Une horloge a de 1 à { $MOST_SEGMENTS } segments, et on ne peut pas en remplir plus qu'elle n'en a.
clocks-channel-has-clocks-which = Ce salon a { $MOST_CLOCKS } horloges, c'est la limite. Supprimes-en une avec { $remove }
clocks-progress-with-ticks = { $filled }/{ $size } et { $ticks } { $ticks ->
    [one] coche
   *[other] coches
}
clocks-button-roll = Lancer
clocks-it-was = { $clock } (avant : { $before })
clocks-title = Horloges
