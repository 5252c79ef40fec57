clocks-name-rank-face-progress = { $name } ({ $rank }) { $face }{ $progress }
# $face draws the clock, and $progress is as in 6/6.
clocks-name-face-progress-it-is = { $name } { $face }{ $progress }: it is full
clocks-name-face-progress = { $name } { $face }{ $progress }
# $advance and $roll are commands.
clocks-mark-progress-end = Mark progress with { $advance }, and end it with { $roll }
clocks-move-it-with-advance = Move it with { $advance }
clocks-removed-make-again = Removed { $name }, at { $progress }. To make it again: { $again }
clocks-then-give-progress = Then give it its progress: { $marks }
clocks-channel-has-no-clocks = This channel has no clocks. Make one, as in { $new }
clocks-name-comes-first = The name comes first, as in { $new }
clocks-already-what-does-do = { $name } is at { $progress } already. What should { $number } change?
clocks-new-one = Do you mean { $name }, or a new clock?
clocks-clock-only-track-rank = { $name } is a clock, and only a progress track with a rank can be rolled.
clocks-no-clock-did-mean = There is no clock { $name }. Did you mean { $nearest }?
clocks-no-clock-new-one = There is no clock { $name }. A new one needs a size, as in { $clock }, or for a track a rank, as in { $track }
clocks-name-could-be-all = { $name } could be { $all }.
clocks-clocks-name-starts-letter = A clock's name starts with a letter, and has up to { $LONGEST_NAME } characters and no quotes.
clocks-clock-has-1-segments = A clock has 1 to { $MOST_SEGMENTS } segments, and no more than that can be filled.
clocks-channel-has-clocks-which = This channel has { $MOST_CLOCKS } clocks, which is the limit. Delete one with { $remove }
# A tick is a part of a box on a progress track, as in Ironsworn.
clocks-progress-with-ticks = { $filled }/{ $size } and { $ticks } { $ticks ->
    [one] tick
   *[other] ticks
}
# This button makes a progress roll.
clocks-button-roll = Roll
# $clock shows a clock as it is now, and $before is as in 2/6.
clocks-it-was = { $clock } (it was { $before })
# This heads the list. A clock is a circle of segments that counts progress, as in Blades in the Dark.
clocks-title = Clocks
