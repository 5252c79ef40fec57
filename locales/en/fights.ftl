fights-has-no-games-sheet = { $name } has no sheet for a game system, and no such saved roll. Type the dice, as in { $roll }
fights-no-hit-waits-confirmed = No hit is waiting to be confirmed.
fights-hits-on-do-not = The hits on { $who } do not count. Anything spent on them stays spent.
# A full stop is added to this. Keep "off" in English, for typing.
fights-name-another-channel-type = Name another channel, with its #, or type off
fights-channel-shares-anothers-fight = This channel shares another channel's fight already. To leave it: { $off }
fights-fight-shared-most-other = A fight is shared with at most { $MOST_SHARING } other channels.
# $name is a channel.
fights-may-share-fight-game = { $name } may share this fight, and its game masters then run it too. To finish, type this there: { $accept }
# $name is a channel.
fights-first-whoever-runs-fight = First whoever runs a fight in { $name } must type this there: { $offer }
# $name is a channel.
fights-channel-now-shares-fight = This channel now shares the fight in { $name }, until that ends. See { $list }
fights-cards-chosen = This fight takes its order from cards, dealt each round. Add foes, as in { $add }
fights-from-next-deal = From the next deal, { $who }: { $edges }.
fights-from-next-deal-one = From the next deal, { $who }: one card.
# $state is empty, or details that each start with " · ".
fights-name-on-card-state = { $name } on { $card }{ $state }
fights-list-ways = { $list } ({ $ways })
fights-who-card = { $who } { $card }
fights-cards-dealt = Cards: { $cards }
fights-reshuffled-after-joker-cards = Reshuffled after the Joker. Cards: { $cards }
fights-deck-ran-out-was = The deck ran out, and was reshuffled. Cards: { $cards }
# $jokers is a list of names. Trait rolls and Extras are terms of Savage Worlds.
fights-joker-act-any-time = Joker for { $jokers }: act at any time, with +2 to Trait and damage rolls.
fights-draws-keeps-better-card = { $who } draws { $card }, and keeps the better card.
fights-if-game-heals-from = If your game heals from 0: { $set }
fights-name-stat-value-temporary = { $name }: { $stat } { $value }{ $temporary }
fights-name-health = { $name }: { $health }
fights-unchanged-without-top = { $name }'s hit points were not changed: they have no maximum.
# $error is a clause in lower case, which says what is wrong with a value.
fights-unchanged-bad-value = { $name }'s hit points were not changed: { $error }.
fights-has-no-hit-points = { $name } has no hit points yet. Give some, as in { $set }
# $own is the name of the caller's character, and $examples are commands.
fights-no-fight-have-no = There is no fight here, and you have no character { $name }. For { $own }: { $examples }
fights-have-no-combatant-fight = You have no combatant in this fight, so say whom you mean, as in { $hurt }
fights-name-roll = { $name } { $roll }
fights-name-number-own = { $name } { $number }{ $own }
# $list names newcomers, $roll is their dice for initiative, and $shared is empty or details that each start with " · ".
fights-one-roll-for-all = { $list } (one { $roll } for all{ $shared })
# $list names newcomers, $roll is their dice for initiative, and $shared is empty or details that each start with " · ".
fights-list-each-roll-shared = { $list } (each { $roll }{ $shared })
fights-fight-opens = The fight opens with { $list }
fights-added-list = Added { $list }
fights-joining-list = Joining: { $list }
# $roll is the initiative that was rolled, with its dice.
fights-joins-on = { $name } joins on { $roll }
# $line says who has entered, and $names are those who must wait.
fights-first-turn-round = { $line }. First turn in round { $round }: { $names }.
fights-cards-set-fights-order = ⚠ Cards set this fight's order, so I did not use { $typed }.
fights-those-hit-points-fight = Those hit points are for this fight only. The sheet keeps { $kept }.
fights-actions-names = Actions: { $names }
# $count is a number of traits and actions that the bot cannot run, and $show is a command.
fights-more-play-hand = { $count } more that I cannot run for you: { $show }
# $roll is the initiative that was rolled, with its dice.
fights-name-is-on-roll = { $name } has initiative { $roll }
fights-no-turn-round = ⚠ No turn this round: { $lost }.
fights-up-later-round-even = ⚠ Up later this round, even after a turn: { $gained }.
# $lost and $gained are lists of names.
fights-no-turn-round-up = ⚠ No turn this round: { $lost }. Up later this round, even after a turn: { $gained }.
fights-removed-nobody-left-fight = Removed { $who }. Nobody is left, so the fight is over.
fights-removed-who = Removed { $who }.
fights-name-all = { $name }: { $all }
# In all of these questions, $text is a part of what was typed, and a note is a comment that has no effect.
fights-doubt-no-sign = Is { $text } damage, healing or the new hit points?
fights-doubt-sign-against-word = Does this hurt or heal? The sign says one, and "{ $text }" the other.
fights-doubt-stat-after-dash = Does "{ $text }" start a note, or make the amount less?
fights-doubt-words-before-sign = Is "{ $text }" only a note?
fights-doubt-second-loss = Is { $text } more damage, or does it make the damage less?
fights-doubt-dice-word = Does "{ $text }" count, or is it only a note?
fights-doubt-target = Is this change for { $text }, or is that only a note?
fights-doubt-own-or-other = Is this change for { $text }? Anyone else must be in the fight, and be named before the amount.
fights-doubt-further-target = Is this change for { $text } too, or is that only a note?
fights-doubt-scale-word = Does "{ $text }" change the amount, or is it only a note?
fights-doubt-unknown-rule = I have no rule for "{ $text }", so is it only a note?
fights-doubt-two-changes = Those are two changes, and each needs its own command.
fights-doubt-top-moves = Should the maximum change by { $text }?
fights-doubt-unknown-name = Nobody here is named { $text }, so is it only a note?
fights-doubt-new-top = Is { $text } the new maximum, or only a note?
fights-doubt-further-number = Does the { $text } count as well, or is it only a note?
fights-doubt-kind-of-damage = The kind of damage matters here. Is it { $kinds }?
fights-doubt-names-last = Is that for { $text }? Names go first.
fights-doubt-name-in-condition = Is it for { $text } too, or is that part of the condition?
fights-doubt-number-in-condition = Is { $text } the number of rounds, or part of the condition?
fights-doubt-held-condition = Do you want to end { $text }, or add another condition?
fights-doubt-known-condition = Do you mean the condition { $text }, or one of your own?
# Keep "hp" in English, for typing.
fights-doubt-nothing-after-hp = A number or dice must follow hp, as in hp 11 or hp 2d6+2.
# Keep "ac" in English, for typing.
fights-doubt-nothing-after-ac = A number must follow ac, as in ac 15.
fights-doubt-nothing-after-place = A number must follow -p, to give the initiative.
# $text is a flag that was typed, such as -x.
fights-doubt-unknown-flag = I do not know the option { $text }.
fights-doubt-prose = I did not expect { $text }.
fights-doubt-two-kinds = If those are two kinds of monster, each needs its own command.
fights-doubt-modifier-or-count = Is { $count } the initiative modifier, or how many to add?
fights-doubt-modifier-after-hit-dice = Is { $text } for hit points, or for initiative?
fights-doubt-initiative-name-or-count = Is { $text } a modifier, the initiative result, part of the name or how many to add?
fights-doubt-initiative-or-name = Is { $text } a modifier, the initiative result or part of the name?
fights-doubt-initiative-or-hit-points = Is { $text } a modifier, the initiative result or hit points?
fights-doubt-modifier-or-result = Is { $text } a modifier or the initiative result?
fights-doubt-name-or-count = Is { $text } part of the name or how many to add?
fights-doubt-spare-number = What is the { $text } for?
# A full stop is added to this. Keep "lowest", "highest", "once", "each round" and "cards" in English, for typing.
fights-misuse-unknown-order = Choose lowest or highest to go first, and once or each round for rolling initiative. A fight can also begin with cards
# A full stop is added to this.
fights-misuse-several-join = Only one character can join at a time
# A full stop is added to this.
fights-misuse-several-draw = Only one combatant can draw at a time
# A full stop is added to this.
fights-misuse-count-in-set = To change several combatants, name them as in g1,g2 or Goblin*, not with a count
# A full stop is added to this. Keep "hp 20", "ac 15", "resist fire", "hidden" and "shown" in English, for typing.
fights-misuse-nothing-to-set = Say what changes: +2 or =15 for initiative, hp 20, ac 15, resist fire, hidden or shown
# A full stop is added to this. Keep the five choices in English, for typing.
fights-misuse-no-edges = Name the Edges: quick, level headed, improved level headed, hesitant or none
# A full stop is added to this.
fights-misuse-no-amount = A number or dice must follow the sign
# A full stop is added to this.
fights-misuse-two-signs = Type one sign: - hurts, + heals, and = sets
# A full stop is added to this.
fights-misuse-not-one-change = Type the names, then one change such as -7, then any note after #
# A full stop is added to this.
fights-misuse-rounds-out-of-range = A condition lasts 1 to { $MOST_ROUNDS } rounds
# A full stop is added to this. Keep "persistent 1d6 fire" in English, for typing.
fights-misuse-no-lasting-damage = Say how much damage it deals, as in persistent 1d6 fire
# A full stop is added to this.
fights-misuse-temporary-top = Temporary hit points take one number, and have no maximum
# A full stop is added to this.
fights-misuse-value = I cannot use that value: { $cause }
fights-fight-open-add-monsters = The fight is open. Add monsters, as in { $add }
fights-run-fight-now-add = You run this fight now. Add monsters, as in { $add }
fights-players-type-starts-round = Players type { $join }, and { $next } starts round 1.
fights-round-up = Round { $round }: { $name } is up.
fights-nobody-fight-yet = Nobody is in the fight yet.
# $count is a number of combatants.
fights-fight-no-turn-taken = { $count } in the fight, and no turn taken yet.
fights-name-number = { $name } { $number }
fights-rolled-anew = Rolled anew: { $list }
fights-now-acts-after = { $who } now acts after { $other }.
fights-fight-over-if-was = The fight is over. If that was a slip: { $undo }
fights-fight-over-after-if = The fight is over, after { $rounds } { $rounds ->
    [one] round
   *[other] rounds
}. If that was a slip: { $undo }
fights-took-back-adding = Took back adding { $who }.
fights-took-back-joining = Took back { $who } joining.
fights-took-back-bringing-sheet = Took back bringing { $who }'s sheet.
fights-took-back-changing = Took back changing { $who }.
fights-took-back-removing = Took back removing { $who }.
fights-took-back-change-hit = Took back the change to the hit points of { $who }.
fights-took-back-change-conditions = Took back the change to the conditions of { $who }.
fights-took-back-new-card = Took back a new card for { $who }.
fights-took-back-what-did = Took back what { $who } did.
fights-took-back-delay = Took back the delay of { $who }.
fights-hits-on-wait-again = The hits on { $who } wait for a game master again.
fights-back-without-sheet-only = Back without a sheet: { $names }. Only the character's player can bring the sheet back, with { $join }
fights-sheet-has-changed-since = ⚠ { $name }'s sheet has changed since, so I did not restore its { $stat }.
fights-sheet-has-left-fight = ⚠ { $name }'s sheet has left the fight, so I did not restore its { $stat }.
# $counter names an ability, and $face is the number that a die showed.
fights-recharged-on = { $counter }: { $result } on a { $face }
# $counter names an ability, and $face is the number that a die showed.
fights-not-recharged-on = { $counter }: not recharged on a { $face }
fights-ended-for-names = Ended for { $whose }: { $conditions }.
# $line is a whole sentence, and $typed is a command.
fights-line-type-typed = { $line } Type { $typed }
fights-page-next = Page { $number } of { $pages }. Next: { $next }
fights-nobodys-turn-yet = It is nobody's turn yet.
fights-name-player = { $name } ({ $player })
# $state is empty, or details that each start with " · ".
fights-round-up-alone = Round { $round }: { $who } is up{ $state }.
# $state is empty, or details that each start with " · ".
fights-round-up-then-new = Round { $round }: { $who } is up{ $state }. Then a new deal.
# $state is empty, or details that each start with " · ". $next is the name of whoever follows.
fights-round-up-then = Round { $round }: { $who } is up{ $state }. Then { $next }.
fights-name-numbers = { $name } { $numbers }
fights-hidden-in-channel-list = Hidden in { $channel }: { $list }
# $more counts the combatants who are not shown, and $list is a command.
fights-more-in-list = { $more } more: { $list }
fights-nobody-fight-yet-type = Nobody is in the fight yet. Type { $join } or { $add }
fights-no-turn-has-been = No turn has been taken yet. To start: { $next }
fights-rounds-cards-dealt-take = This round's cards are dealt. To take the deal back: { $undo }
fights-fight-has-no-change = This fight has no change left to take back. I keep up to { $MOST_UNDONE }, and fewer if they changed over { $most } combatants together.
# A full stop is added to this.
fights-add-least-one = Add at least one monster
fights-fight-holds-most-room = A fight holds at most { $MOST_COMBATANTS } combatants, so there is room for { $room } more.
# Characters are letters here.
fights-monsters-one-fight-have = The monsters of one fight have room for { $most } characters of text in all their stats and actions.
fights-delay-until-after-someone = You can delay only until after someone who is later in this round.
fights-needs-cards = That works only in a fight that takes its order from cards: { $cards }
fights-has-cards-already = This fight takes its order from cards already. Each round is dealt by { $next }
fights-cards-chosen-before-first = You can switch to cards only before the first turn. To start afresh: { $end }, { $cards }
fights-deck-has-only-cards = The deck has only { $count } cards. Let Extras share one: { $add }
fights-every-card-someones-hand = Every card is in someone's hand.
fights-new-card-drawn-after = A new card can be drawn only after the deal, before the first turn ends.
# A full stop is added to this.
fights-say-who = Name someone in the fight
# A full stop is added to this.
fights-no-own-combatant = You have no combatant in this fight, so say whom you mean
# A full stop is added to this.
fights-say-which = Say which one you mean: { $names }
fights-no-fight-nobody-plays = There is no fight here, and nobody plays a character named { $name } in this channel.
fights-nobody-fight-named = Nobody in this fight is named { $name }.
fights-nobody-fight-named-see = Nobody in this fight is named { $name }. See { $list }
fights-could-type-more-name = { $name } could be { $names }. Type more of the name, or for all of them { $all }
fights-running-fight = Running this fight is for { $who ->
    [master] a game master
    [opener] whoever opened this fight, a game master or a manager
   *[manager] a game master or a manager
}.
fights-starting-fight = Starting the fight is for { $who ->
    [master] a game master
    [opener] whoever opened this fight, a game master or a manager
   *[manager] a game master or a manager
}.
fights-ending-turn = Ending { $name }'s turn is for { $who ->
    [master] a game master
    [opener] whoever opened this fight, a game master or a manager
   *[manager] a game master or a manager
}.
fights-going-back-turn = Going back a turn is for { $who ->
    [master] a game master
    [opener] whoever opened this fight, a game master or a manager
   *[manager] a game master or a manager
}.
fights-adding-others = Adding others is for { $who ->
    [master] a game master
    [opener] whoever opened this fight, a game master or a manager
   *[manager] a game master or a manager
}.
fights-changing-name-is-for-who = Changing { $name } is for { $who ->
    [master] a game master
    [opener] whoever opened this fight, a game master or a manager
   *[manager] a game master or a manager
}.
fights-acting-for-name-is-for = Acting for { $name } is for { $who ->
    [master] a game master
    [opener] whoever opened this fight, a game master or a manager
   *[manager] a game master or a manager
}.
fights-choosing-order = Choosing the order is for { $who ->
    [master] a game master
    [opener] whoever opened this fight, a game master or a manager
   *[manager] a game master or a manager
}.
fights-confirming-rejecting-hit = Confirming or rejecting a hit is for { $who ->
    [master] a game master
    [opener] whoever opened this fight, a game master or a manager
   *[manager] a game master or a manager
}.
fights-sharing-fight = Sharing a fight is for { $who ->
    [master] a game master
    [opener] whoever opened this fight, a game master or a manager
   *[manager] a game master or a manager
}.
fights-taking-change-back = Taking a change back is for { $who ->
    [master] a game master
    [opener] whoever opened this fight, a game master or a manager
   *[manager] a game master or a manager
}.
fights-ending-fight = Ending the fight is for { $who ->
    [master] a game master
    [opener] whoever opened this fight, a game master or a manager
   *[manager] a game master or a manager
}.
# $set is a command.
fights-manager-names-one-whoever = A manager names a game master with { $set }. Or whoever runs the game, and has not joined, takes charge with { $begin }
# $set is a command.
fights-manager-names-one = A manager names a game master with { $set }
fights-take-part-yourself = To take part yourself: { $join }
fights-no-fight-open-one = There is no fight here. Open one with { $add } or { $join }
fights-fight-on-already-goes = A fight is on here already. { $next } goes on with it, and { $end } ends it.
fights-order-is-from-cards = This fight takes its order from cards. For another card: { $redraw }
fights-fight-already = { $name } is in the fight already.
fights-fight-already-on-change = { $name } is in the fight already, with initiative { $initiative }. To change that: { $set }
fights-will-not-do-name = { $name } is not a valid name: a name starts with a letter, and has up to { $LONGEST_NAME } letters, digits and spaces.
fights-write-like = Write it like { $add }
# A full stop is added to this.
fights-no-condition-name-starts = That is not a valid condition: a name starts with a letter, and has up to { $LONGEST_NAME } letters, digits and spaces
# $held lists the conditions that the combatant has.
fights-no-end-only = { $whose }: there is no { $name } to end, only { $held }.
fights-no-condition-end = { $whose }: there is no condition to end.
fights-those-hit-points-will = I cannot use those hit points: { $problem }.
# $shown and $hidden are lists of names.
fights-not-changed-would-show = Not changed: { $shown } would show the hidden hit points of { $hidden }. Set them one after the other.
fights-took-charge = You run this fight now.
# $state is empty, or details that each start with " · ".
fights-sheet-brought = { $name } keeps their place, now with the sheet{ $state }
# This follows a combatant's name and a colon.
fights-no-conditions = no conditions
# This is the name of an Edge in Savage Worlds.
fights-edge-level-headed = Level Headed
# This is the name of an Edge in Savage Worlds.
fights-edge-improved-level-headed = Improved Level Headed
# This is the name of an Edge in Savage Worlds.
fights-edge-quick = Quick
# This is the name of a Hindrance in Savage Worlds.
fights-edge-hesitant = Hesitant
# This stands in brackets after a group that shares one card.
fights-group-shares-card = one card
# $working is a roll with its dice, or a number.
fights-amount-halved = { $working }, halved
# $working is a roll with its dice, or a number.
fights-amount-doubled = { $working }, doubled
# This is a remark after a change.
fights-new-top = a new maximum
# This is short for temporary hit points. $number has a sign, as in +5.
fights-temporary = { $number } temp
# This is the state of a combatant of any gender, and stands apart from the name.
fights-health-unhurt = unhurt
# This is said of a combatant whose hit points were never given.
fights-health-unknown = no hit points
# $taken is the damage that is left after resistances and the like.
fights-after-defences = { $taken } after defences
# This stands in brackets, and means that only the higher number is kept.
fights-temporary-do-not-add-up = temporary hit points do not add up
fights-order-highest-once = The highest initiative goes first, and is rolled once.
fights-order-lowest-once = The lowest initiative goes first, and is rolled once.
fights-order-highest-each-round = The highest initiative goes first, and is rolled anew in each round.
fights-order-lowest-each-round = The lowest initiative goes first, and is rolled anew in each round.
fights-took-back-next-turn = Took back the last change of turn.
fights-took-back-previous-turn = Took back going back a turn.
fights-took-back-cards = Took back choosing cards.
fights-took-back-end = Took back ending the fight.
fights-took-back-order = Took back changing the order.
# This is the $result of fights-recharged-on.
fights-recharged = recharged
fights-shared-with-none = No other channel shares this fight now.
fights-no-longer-shared = This channel no longer shares that fight.
# This is a list of combatants, which stands in other messages as $who or $names.
fights-names-and-more = { $names } and { $more } more
# This is the state of a combatant of any gender who has no hit points left.
fights-health-down = down
# This is the state of a combatant of any gender, and stands apart from the name.
fights-health-hurt = hurt
# This shows the hit points of a combatant who has none left, as in "0/28 down".
fights-health-number-down = { $hit_points } down
fights-health-number = { $hit_points } hp
# AC is short for armour class.
fights-armor-class = AC { $ac }
# This counts the hits on a combatant that wait for a game master.
fights-hits-to-confirm = { $count } to confirm
# This button ends the turn.
fights-button-next = Next
# This button joins the fight.
fights-button-join = Join
fights-not-whispered = ⚠ I could not send you the hidden numbers in private.
fights-earlier-fight = That fight is over.
fights-no-monster-is-down = No monster is down.
fights-name-is-missing = The name is missing.
