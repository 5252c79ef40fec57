games-the-boards-are = Есть рейтинги: { $words }
games-your-record = Твоя статистика здесь в игре «{ $game }»:
games-their-record = { $name }, статистика здесь в игре «{ $game }»:
games-your-record-empty = У тебя здесь пока нет статистики в игре «{ $game }». Тренировки не считаются.
games-their-record-empty = У игрока { $name } здесь пока нет статистики в игре «{ $game }». Тренировки не считаются.
games-leaders = Лидеры игры «{ $game }»:
games-board-leaders = Лидеры игры «{ $game }», { $title }:
games-board-empty = Лидеры игры «{ $game }», { $title }: здесь ещё никто не побеждал.
games-nobody-has-won-ranked = Здесь ещё никто не выиграл зачётную партию в игре «{ $game }».
games-podium = • { $title }: { $places }
games-more-places = Весь рейтинг: { $top }
games-was-practice = Это была тренировка, она не в счёт.
games-play-again = Сыграть ещё
games-type-to-play-again = { $last } Ещё раз: { $again }
games-already-playing = У тебя уже идёт игра.
games-moved-on = Игра ушла вперёд, и эта кнопка уже не действует.
games-belongs-to = Эту партию играет { $player }.
games-is-over = Та игра окончена.
games-see-yours = { $cause } Посмотреть свою: { $show }
games-cause-to-play-show = { $cause } Сыграть: { $show }
games-have-no-game-play = У тебя здесь нет игры. Сыграть: { $show }
games-stored-game-was-damaged = Сохранённая игра повреждена, пришлось её закончить. Она не в счёт.
games-have-games-going-which = У тебя уже { $most } { $most ->
    [one] игра
    [few] игры
   *[many] игр
}, это предел. Сначала доиграй или брось одну из них.
games-did-not-expect = Не понимаю, к чему здесь «{ $name }».
games-type-usage = Пиши так: { $usage }
