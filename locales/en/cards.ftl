# The word all is typed, and stays as it is. A full stop is added to this and the next four.
cards-only-all-may-follow = Only the word "all" may follow, which shuffles in everyone's hands too
cards-number-cards-from-1 = The number of cards is from 1 to { $MOST_AT_ONCE }
cards-one-deal-goes-most = One deal goes to at most { $MOST_PEOPLE } people
cards-everyone-gets-same-number = Everyone gets the same number of cards
cards-name-card = Name a card
# This and the next are buttons.
cards-button-draw = Draw
cards-button-hand = My hand
# This and the next are the prompts of menus of one's cards.
cards-menu-play = Play face up
cards-menu-discard = Discard face down
# This stands as $left in the next two messages, in bold.
cards-some-of-all = { $left } of { $size } { $size ->
    [one] card
   *[other] cards
}
# Here and below, $name is the deck's kind, such as tarot, and $discards is a number of cards.
cards-status-empty = The deck is empty: { $left } left ({ $name }), and { $discards } drawn or discarded.
cards-status = { $left } left ({ $name }), and { $discards } drawn or discarded.
# $hands is as in "Ann 5, Bob 3".
cards-in-hands = In hands: { $hands }
cards-last-face-up = Last face up: { $face_up }
cards-new-deck-shuffled-place = A new deck of { $size } { $size ->
    [one] card
   *[other] cards
} ({ $name }) is shuffled, in the place of the old one.
cards-new-deck-shuffled = A new deck of { $size } { $size ->
    [one] card
   *[other] cards
} ({ $name }) is shuffled.
# $started is one of the two sentences above.
cards-started-try-draw-or-deal = { $started } Try { $draw } or { $deal }
# This stands as $left in the next four messages.
cards-left = { $count ->
    [0] The deck is now empty.
    [one] { $count } card left.
   *[other] { $count } cards left.
}
# This and the next seven follow the person's name. $cards lists cards, and $held is a number of cards.
cards-draws-named = draws { $cards }. { $left }
cards-draws-counted = draws { $count } { $count ->
    [one] card
   *[other] cards
}. { $left }
cards-dealt-to-one = dealt { $count } { $count ->
    [one] card
   *[other] cards
} to { $name }. { $left }
cards-dealt-to-several = dealt { $count } { $count ->
    [one] card
   *[other] cards
} each to { $names }. { $left }
cards-plays-named = plays { $cards }. { $held } in hand.
cards-plays-counted = plays { $count } { $count ->
    [one] card
   *[other] cards
}. { $held } in hand.
cards-discards-face-down-hand = discards { $count } { $count ->
    [one] card
   *[other] cards
} face down. { $held } in hand.
cards-gives-hand = gives { $name } { $count } { $count ->
    [one] card
   *[other] cards
}. { $held } in hand.
# This follows cards whose text has dice in brackets.
cards-brackets-not-rolled = ⚠ I could not roll the dice in brackets on these cards.
cards-you-hold = You hold { $count } { $count ->
    [one] card
   *[other] cards
}.
cards-your-hand-heading = Your hand in { $channel }:{" "}
cards-your-hand = Your hand in { $channel }: { $cards }
cards-could-not-send-private = ⚠ I could not send { $names } a private message. To see the cards: { $hand }
cards-shuffled-deck-has = Shuffled: the deck has { $left } { $left ->
    [one] card
   *[other] cards
}.
# $held is a number of cards, and $all is a command.
cards-shuffled-deck-has-hands = Shuffled: the deck has { $left } { $left ->
    [one] card
   *[other] cards
}. Hands keep their { $held }; to take those back: { $all }
cards-deck-put-away = The deck is put away.
cards-no-deck-start-one = There is no deck here. Start one with { $new }
# $kinds lists the standard decks, and $list is the command that lists the random tables.
cards-no-table-deck-one = There is no table { $name }. A deck is { $kinds }, or one of { $list }
cards-others-hold-cards-whoever = Others hold cards, so only whoever started this deck, a game master or a manager can do that.
cards-deck-has-most-cards = A deck has at most { $cards } cards, and { $size } kB of text.
cards-deck-empty = The deck is empty.
cards-takes-cards-deck-has = That takes { $wanted } cards, and the deck has only { $left } left.
cards-take-fewer = Take fewer.
cards-take-hands-back = To take the hands back: { $all }
cards-put-discards-back = To put the discards back: { $shuffle }
cards-hold-no-cards-take = You hold no cards. To take some: { $deal }
# $cause is one of the next four sentences, and $hand is the command that shows one's hand.
cards-cause-see-hand = { $cause } See { $hand }
# Here and below, $name is what the person typed for a card.
cards-hold-no = You hold no { $name }.
cards-no-longer-held = You no longer hold that card.
cards-could-several-cards-type = { $name } could be several cards; type more of the card's name.
# The s after the number is typed for spades, and stays as it is.
cards-add-suit-type-card = Add the suit, as in { $number }s, or type #{ $number } for your card of that number.
