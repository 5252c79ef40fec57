pig-name = Свинья
pig-calculator-name = { $opponent ->
    [easy] Лёгкий МК
    [perfect] Идеальный МК
   *[mk] МК
}
pig-board-title = { $opponent ->
    [easy] против Лёгкого МК
    [perfect] против Идеального МК
    [people] против людей
   *[mk] против МК
}
pig-record = { $wins } { $wins ->
    [one] победа
    [few] победы
   *[many] побед
}, { $losses } { $losses ->
    [one] поражение
    [few] поражения
   *[many] поражений
}
pig-button-roll = Бросить
pig-button-hold = Забрать
pig-button-roll-to = Бросать до { $USUAL_TARGET } и забрать
pig-button-accept = Принять
pig-button-decline = Отклонить
pig-button-rematch = Реванш
pig-rules-goal = «Свинья» — это гонка до { $GOAL }. Бросай кость, пока хватает смелости, и складывай очки.
pig-rules-hold = Забери очки за ход, чтобы сохранить их. Выпадет 1, свинья, — они сгорят, и ход закончится.
pig-rules-start-by-button = Бросай против калькулятора МК или вызови кого-нибудь командой { $vs }.
pig-rules-start-by-typing = Начни с { $roll } против калькулятора МК или с { $vs }.
pig-rules-more = { $start } Подробнее: { $help }
pig-challenges-pig-place = зовёт сыграть в «Свинью». Прежний вызов ({ $other }) снят. { $name }, тебе вызов!
pig-challenges-pig = зовёт сыграть в «Свинью». { $name }, тебе вызов!
pig-have-challenge-from = { $player_name } бросает тебе вызов.
pig-answer-within = Ответь в течение { $minutes } { $minutes ->
    [one] минуты
    [few] минут
   *[many] минут
}.
pig-answer-by-typing = Ответь в течение { $minutes } { $minutes ->
    [one] минуты
    [few] минут
   *[many] минут
}: { $accept } или { $decline }
pig-has-yet-answer-challenge = { $rival } пока не отвечает на твой вызов. Отозвать его: { $quit }
pig-accepts-first-wins-if = принимает вызов! Играем до { $GOAL }. Если один из вас не ходит { $TIMEOUT_MINUTES } { $TIMEOUT_MINUTES ->
    [one] минуту
    [few] минуты
   *[many] минут
}, другой может забрать победу: { $claim }
pig-declines-challenge-from = отклоняет вызов игрока { $player_name }.
pig-takes-back-challenge = отзывает вызов игроку { $rival }.
pig-wins-made-no-move = побеждает: { $absent } не ходит уже { $TIMEOUT_MINUTES } { $TIMEOUT_MINUTES ->
    [one] минуту
    [few] минуты
   *[many] минут
}.
pig-calls-game-off-never = отменяет игру: { $absent } так и не бросает кость. Игра не в счёт.
pig-again-rematch = Ещё раз: { $rematch }
pig-target-number-from-1 = Цель — это число от 1 до { $GOAL }, например { $example }
pig-no-hints-in-duel = В игре между людьми подсказок нет.
pig-play-calculator = Сыграть с калькулятором: { $new }
pig-challenge-in-channel = Бросай вызов в канале, где есть и ты, и соперник.
pig-cannot-challenge-yourself-mk = Себя вызвать нельзя. Зато МК всегда готов: { $roll }
pig-you-must-finish = Сначала доиграй текущую игру или сдайся: { $quit }
pig-they-must-finish = Сначала пусть { $name } доиграет текущую игру или сдастся: { $quit }
pig-that-challenge-is-for = На этот вызов отвечает { $rival }.
pig-challenge-closed = Этот вызов уже не действует.
pig-have-no-such-challenge = Такого вызова у тебя здесь нет; вызов истекает через { $TIMEOUT_MINUTES } { $TIMEOUT_MINUTES ->
    [one] минуту
    [few] минуты
   *[many] минут
}. Бросить свой: { $challenge }
pig-have-several-challenges-say = У тебя несколько вызовов. Укажи, чей, например { $example }
pig-own-turn-nothing-claim = Сейчас твой ход, так что требовать победу рано: { $roll }
pig-rematch-follows-own-last = Реванш возможен в течение суток после твоей последней дуэли здесь. Бросить вызов: { $challenge }
pig-not-turn-die-if = Сейчас не твой ход: бросает { $player }. Если хода не будет ещё { $minutes } { $minutes ->
    [one] минуту
    [few] минуты
   *[many] минут
}, можешь забрать победу: { $claim }
pig-not-turn-die-their = Сейчас не твой ход: бросает { $player }. Время вышло, так что можешь забрать победу: { $claim }
pig-nothing-hold-yet-roll = Забирать пока нечего. Сначала брось: { $roll }
pig-turn-has-already-name = За этот ход уже набрано { $sum }. Назови цель повыше или введи { $hold }
pig-move-impossible = Сейчас так сходить нельзя.
pig-play-me-instead = Можешь сыграть со мной: { $roll }
pig-option-repeated = Укажи соперника и каждую опцию по одному разу.
pig-race-takes-whole-number = Для race= нужно целое число от 0 до { $GOAL }.
pig-hold-takes-whole-number = Для hold= нужно целое число от 0 до { $GOAL }.
pig-option-only-for-mk = Опции race= и hold= есть только у mk.
pig-seed-takes-number = Для seed нужно число от 0 до 0.99999999, не больше 8 знаков после точки, например 0.5.
pig-new-game-against-first = Новая игра, соперник — { $opponent }. Играем до { $GOAL }.
pig-new-practice-game-against = Новая тренировка, соперник — { $opponent } ({ $settings }). Играем до { $GOAL }.
pig-at-stake = на кону { $sum }
pig-pig-burns = { $burnt ->
    [0] Свинья! Ход окончен.
   *[other] Свинья сжигает { $burnt }!
}
pig-own-rolled = выбрасывает { $faces }, { $stake }.
pig-own-held = забирает { $sum }.
pig-own-rolled-and-held = выбрасывает { $faces } и забирает { $sum }.
pig-own-rolled-pig = выбрасывает { $faces }. { $pig }
pig-own-rolled-and-won = выбрасывает { $faces } и набирает { $total }!
pig-named-rolled = { $name } выбрасывает { $faces }, { $stake }.
pig-named-rolled-and-held = { $name } выбрасывает { $faces } и забирает { $sum }.
pig-named-rolled-pig = { $name } выбрасывает { $faces }. { $pig }
pig-named-rolled-and-won = { $name } выбрасывает { $faces } и набирает { $total }!
pig-you-have = У тебя { $total } { $total ->
    [one] очко
    [few] очка
   *[many] очков
}.
pig-have-rolled = У тебя выпало { $faces }, { $stake }.
pig-display = Индикатор калькулятора: { $readings }
pig-display-explained = На нём кость, очки за ход, общий счёт и номер броска. Нули в конце счёта не видны, а ход самого калькулятора начинается с минуса.
pig-game-pig-expires-days = Эта партия в «Свинью» пропадёт через { $GAME_DAYS } { $GAME_DAYS ->
    [one] день
    [few] дня
   *[many] дней
} после последнего хода.
pig-practice-game-pig-expires = Эта тренировочная партия в «Свинью» пропадёт через { $GAME_DAYS } { $GAME_DAYS ->
    [one] день
    [few] дня
   *[many] дней
} после последнего хода.
pig-final-score = Итоговый счёт: { $scores }.
pig-score = Счёт: { $scores }.
pig-over-to-player = Ходит { $player }.
pig-moves-at-start = { $roll } или { $to }, чтобы забрать на { $USUAL_TARGET }.
pig-moves-in-turn = { $roll } или { $hold }, чтобы счёт стал { $total }.
pig-over-to-player-moves = Ходит { $player }: { $moves }
pig-your-turn-moves = Твой ход: { $moves }
pig-winner = Побеждает { $winner }!
pig-best-play = Лучших решений у игрока { $name }: { $best } из { $decisions }.
pig-costliest-rolling-stake-which = Главная ошибка: бросить, когда на кону { $sum } при счёте { $own }:{ $other }. Это отняло { $is_tiny ->
    [true] меньше 0.1%
   *[false] { $cost }
} от шанса на победу.
pig-costliest-holding-stake-which = Главная ошибка: забрать, когда на кону { $sum } при счёте { $own }:{ $other }. Это отняло { $is_tiny ->
    [true] меньше 0.1%
   *[false] { $cost }
} от шанса на победу.
pig-hint = Лучше { $best }. { $chances }
pig-best-is-roll = бросить
pig-best-is-hold = забрать
pig-chances-of-both = Твой шанс на победу — { $roll }, если бросишь, и { $hold }, если заберёшь, при идеальной игре обеих сторон.
pig-chance-of-rolling = Твой шанс на победу — { $roll }, если бросишь, при идеальной игре обеих сторон.
pig-hint-makes-practice = С подсказкой эта игра становится тренировкой и не идёт в зачёт.
pig-hint-is-late = С такой поздней подсказкой победа в зачёт не пойдёт, а поражение пойдёт.
pig-gave-up-game = Ты сдаёшься ({ $scores }). { $result }
pig-counts-lost-win = Тебе засчитано поражение, а { $rival } получает победу.
pig-counts-as-lost = Засчитано поражение.
pig-does-not-count = Игра не в счёт.
