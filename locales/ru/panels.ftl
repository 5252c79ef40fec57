panels-panel-has-1-buttons = На панели от 1 до { $most } { $most ->
    [one] кнопки
    [few] кнопок
   *[many] кнопок
}
panels-example = Атака: 1d20+5
panels-roll-missing-after-colon = После двоеточия нужен бросок, например { $example }
panels-colon-follows-label = После подписи ставится двоеточие: { $meant }
panels-must-be-typed = Панель может только бросать, делать ходы в играх и что-то показывать.
panels-too-long-make-macro = Бросок этой кнопки слишком длинный. Сделай из него макрос: { $label }
panels-storage-full = Панель не создана: твои сохранённые кнопки занимают { $megabytes } МБ, это предел. Удали их: { $clear }
panels-buttons-author-has-had = Эта кнопка удалена её автором
panels-mend-button = Панель не создана. Исправь кнопку { $label }
panels-these-roll-only-someone = ⚠ Эти кнопки сработают только у тех, у кого есть такой макрос или характеристика: { $list }
panels-press-one-roll = Нажми, чтобы бросить.
panels-no-buttons-type-these = Здесь нет кнопок, так что вводи вручную:
panels-deleted-make-one-work = Удалено твоих сохранённых кнопок: { $count }. Чтобы кнопка снова заработала, создай её панель заново.
