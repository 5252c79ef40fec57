# A full stop is added to this.
panels-panel-has-1-buttons = A panel has 1 to { $most } buttons
# This is a button's label and its roll, as they are typed.
panels-example = Attack: 1d20+5
panels-roll-missing-after-colon = A roll is missing after the colon, as in { $example }
# $meant is what the person should have typed.
panels-colon-follows-label = Put a colon after the label: { $meant }
panels-must-be-typed = A panel can only roll, move in a game and show things.
panels-too-long-make-macro = This button's roll is too long. Make a macro of it: { $label }
panels-storage-full = No panel was made: your stored buttons take { $megabytes } MB, which is the limit. Delete them with { $clear }
# A full stop is added to this.
panels-buttons-author-has-had = That button was deleted by its author
panels-mend-button = No panel was made. Fix its button { $label }
panels-these-roll-only-someone = ⚠ These roll only for someone who has such a macro or stat: { $list }
# This stands above a panel's buttons.
panels-press-one-roll = Press one to roll it.
panels-no-buttons-type-these = There are no buttons here, so type these:
panels-deleted-make-one-work = Deleted your { $count } { $count ->
    [one] stored button
   *[other] stored buttons
}. To make one work again, post its panel again.
