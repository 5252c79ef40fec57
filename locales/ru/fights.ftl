fights-has-no-games-sheet = У участника { $name } нет ни листа игровой системы, ни такого сохранённого броска. Укажи кости, например { $roll }
fights-no-hit-waits-confirmed = Нет попаданий, ждущих подтверждения.
fights-hits-on-do-not = Не засчитаны попадания по целям: { $who }. Потраченное на них не возвращается.
fights-name-another-channel-type = Укажи другой канал, со знаком #, или введи off
fights-channel-shares-anothers-fight = Этот канал уже подключён к бою другого. Отключиться: { $off }
fights-fight-shared-most-other = К бою можно подключить не больше { $MOST_SHARING } { $MOST_SHARING ->
    [one] другого канала
    [few] других каналов
   *[many] других каналов
}.
fights-may-share-fight-game = Канал { $name } может подключиться к этому бою, и тогда его мастера тоже будут его вести. Для этого введи там: { $accept }
fights-first-whoever-runs-fight = Сначала тот, кто ведёт бой в { $name }, должен ввести там: { $offer }
fights-channel-now-shares-fight = Этот канал подключён к бою в { $name } до его окончания. Смотри { $list }
fights-cards-chosen = Порядок в этом бою задают карты, раздача — каждый раунд. Добавь врагов, например { $add }
fights-from-next-deal = Со следующей раздачи — { $who }: { $edges }.
fights-from-next-deal-one = Со следующей раздачи — { $who }: одна карта.
fights-name-on-card-state = { $name } с картой { $card }{ $state }
fights-list-ways = { $list } ({ $ways })
fights-who-card = { $who } { $card }
fights-cards-dealt = Карты: { $cards }
fights-reshuffled-after-joker-cards = После джокера колода перетасована. Карты: { $cards }
fights-deck-ran-out-was = Колода кончилась и перетасована. Карты: { $cards }
fights-joker-act-any-time = Джокер — { $jokers }: ход в любой момент и +2 к проверкам параметров и урону.
fights-draws-keeps-better-card = { $who } тянет { $card } и оставляет лучшую карту.
fights-if-game-heals-from = Если в твоей игре лечат с 0: { $set }
fights-name-stat-value-temporary = { $name }: { $stat } { $value }{ $temporary }
fights-name-health = { $name }: { $health }
fights-unchanged-without-top = { $name }: хиты не изменены, у них нет максимума.
fights-unchanged-bad-value = { $name }: хиты не изменены — { $error }.
fights-has-no-hit-points = { $name } пока без хитов. Задай их, например { $set }
fights-no-fight-have-no = Здесь нет боя, а у тебя нет персонажа { $name }. Для персонажа { $own }: { $examples }
fights-have-no-combatant-fight = У тебя никого нет в этом бою, так что укажи, о ком речь, например { $hurt }
fights-name-roll = { $name } { $roll }
fights-name-number-own = { $name } { $number }{ $own }
fights-one-roll-for-all = { $list } (один бросок { $roll } на всех{ $shared })
fights-list-each-roll-shared = { $list } (у каждого { $roll }{ $shared })
fights-fight-opens = Бой открыт: { $list }
fights-added-list = Добавлено: { $list }
fights-joining-list = В бой вступают: { $list }
fights-joins-on = { $name } вступает в бой с инициативой { $roll }
fights-first-turn-round = { $line }. Первый ход в раунде { $round }: { $names }.
fights-cards-set-fights-order = ⚠ Порядок в этом бою задают карты, так что { $typed } не учитывается.
fights-those-hit-points-fight = Эти хиты — только на этот бой. На листе остаётся { $kept }.
fights-actions-names = Действия: { $names }
fights-more-play-hand = Ещё { $count } я не умею, их придётся отыгрывать вручную: { $show }
fights-name-is-on-roll = { $name }: инициатива { $roll }
fights-no-turn-round = ⚠ Без хода в этом раунде: { $lost }.
fights-up-later-round-even = ⚠ Ход позже в этом раунде, даже если он уже был: { $gained }.
fights-no-turn-round-up = ⚠ Без хода в этом раунде: { $lost }. Ход позже в этом раунде, даже если он уже был: { $gained }.
fights-removed-nobody-left-fight = Убрано из боя: { $who }. Никого не осталось, бой окончен.
fights-removed-who = Убрано из боя: { $who }.
fights-name-all = { $name }: { $all }
fights-doubt-no-sign = { $text } — это урон, лечение или новое значение хитов?
fights-doubt-sign-against-word = Это урон или лечение? Знак говорит одно, а «{ $text }» — другое.
fights-doubt-stat-after-dash = «{ $text }» начинает заметку или уменьшает число?
fights-doubt-words-before-sign = «{ $text }» — это просто заметка?
fights-doubt-second-loss = { $text } тоже снять или на столько уменьшить урон?
fights-doubt-dice-word = Учесть «{ $text }» или это просто заметка?
fights-doubt-target = { $text } — это цель или просто заметка?
fights-doubt-own-or-other = Цель — { $text }? Любая другая цель должна быть в бою, а её имя — стоять перед числом.
fights-doubt-further-target = { $text } — это тоже цель или просто заметка?
fights-doubt-scale-word = «{ $text }» меняет число или это просто заметка?
fights-doubt-unknown-rule = У меня нет правила для «{ $text }». Это просто заметка?
fights-doubt-two-changes = Это два изменения, и каждому нужна своя команда.
fights-doubt-top-moves = Изменить максимум на { $text }?
fights-doubt-unknown-name = Здесь нет никого по имени { $text }. Это просто заметка?
fights-doubt-new-top = { $text } — это новый максимум или просто заметка?
fights-doubt-further-number = { $text } тоже учесть или это просто заметка?
fights-doubt-kind-of-damage = Здесь важен вид урона. Это { $kinds }?
fights-doubt-names-last = Цель — { $text }? Имена идут первыми.
fights-doubt-name-in-condition = { $text } — это тоже цель или часть состояния?
fights-doubt-number-in-condition = { $text } — это число раундов или часть состояния?
fights-doubt-held-condition = Снять { $text } или добавить другое состояние?
fights-doubt-known-condition = Это состояние { $text } или твоё собственное?
fights-doubt-nothing-after-hp = После hp нужно число или кости, например hp 11 или hp 2d6+2.
fights-doubt-nothing-after-ac = После ac нужно число, например ac 15.
fights-doubt-nothing-after-place = После -p нужно число — инициатива.
fights-doubt-unknown-flag = Я не знаю опции { $text }.
fights-doubt-prose = Не понимаю, к чему здесь { $text }.
fights-doubt-two-kinds = Если это два разных вида монстров, каждому нужна своя команда.
fights-doubt-modifier-or-count = { $count } — это модификатор инициативы или сколько добавить?
fights-doubt-modifier-after-hit-dice = { $text } — это к хитам или к инициативе?
fights-doubt-initiative-name-or-count = { $text } — это модификатор, готовая инициатива, часть имени или сколько добавить?
fights-doubt-initiative-or-name = { $text } — это модификатор, готовая инициатива или часть имени?
fights-doubt-initiative-or-hit-points = { $text } — это модификатор, готовая инициатива или хиты?
fights-doubt-modifier-or-result = { $text } — это модификатор или готовая инициатива?
fights-doubt-name-or-count = { $text } — это часть имени или сколько добавить?
fights-doubt-spare-number = К чему относится { $text }?
fights-misuse-unknown-order = Выбери, кто ходит первым (lowest или highest) и как часто бросать инициативу (once или each round). Ещё бой можно начать с cards
fights-misuse-several-join = В бой вступают по одному
fights-misuse-several-draw = Карты тянут по одному
fights-misuse-count-in-set = Чтобы изменить нескольких участников, укажи их не количеством, а так: g1,g2 или Goblin*
fights-misuse-nothing-to-set = Укажи, что изменить: +2 или =15 для инициативы, hp 20, ac 15, resist fire, hidden или shown
fights-misuse-no-edges = Укажи черты: quick, level headed, improved level headed, hesitant или none
fights-misuse-no-amount = После знака нужно число или кости
fights-misuse-two-signs = Введи один знак: - ранит, + лечит, = задаёт значение
fights-misuse-not-one-change = Введи имена, затем одно изменение, например -7, и, если нужно, заметку после #
fights-misuse-rounds-out-of-range = Состояние длится от 1 до { $MOST_ROUNDS } { $MOST_ROUNDS ->
    [one] раунда
    [few] раундов
   *[many] раундов
}
fights-misuse-no-lasting-damage = Укажи, сколько урона оно наносит, например persistent 1d6 fire
fights-misuse-temporary-top = Временные хиты — это одно число, без максимума
fights-misuse-value = Это значение не подходит: { $cause }
fights-fight-open-add-monsters = Бой открыт. Добавь монстров, например { $add }
fights-run-fight-now-add = Теперь этот бой ведёшь ты. Добавь монстров, например { $add }
fights-players-type-starts-round = Игроки вводят { $join }, а { $next } начинает раунд 1.
fights-round-up = Раунд { $round }: ходит { $name }.
fights-nobody-fight-yet = В бою пока никого нет.
fights-fight-no-turn-taken = В бою { $count } { $count ->
    [one] участник
    [few] участника
   *[many] участников
}, ходов ещё не было.
fights-name-number = { $name } { $number }
fights-rolled-anew = Новая инициатива: { $list }
fights-now-acts-after = Теперь сначала ходит { $other }, а потом { $who }.
fights-fight-over-if-was = Бой окончен. Если это по ошибке: { $undo }
fights-fight-over-after-if = Бой окончен, он длился { $rounds } { $rounds ->
    [one] раунд
    [few] раунда
   *[many] раундов
}. Если это по ошибке: { $undo }
fights-took-back-adding = Отменено добавление: { $who }.
fights-took-back-joining = Отменено вступление в бой: { $who }.
fights-took-back-bringing-sheet = Отменено подключение листа: { $who }.
fights-took-back-changing = Отменено изменение: { $who }.
fights-took-back-removing = Отменено удаление: { $who }.
fights-took-back-change-hit = Отменено изменение хитов: { $who }.
fights-took-back-change-conditions = Отменено изменение состояний: { $who }.
fights-took-back-new-card = Отменена новая карта: { $who }.
fights-took-back-what-did = Отменено действие: { $who }.
fights-took-back-delay = Отменён перенос хода: { $who }.
fights-hits-on-wait-again = Снова ждут решения мастера попадания по целям: { $who }.
fights-back-without-sheet-only = Снова в бою, но без листа: { $names }. Подключить лист может только его игрок, командой { $join }
fights-sheet-has-changed-since = ⚠ Лист персонажа { $name } с тех пор изменился, так что значение { $stat } не восстановлено.
fights-sheet-has-left-fight = ⚠ Листа персонажа { $name } уже нет в бою, так что значение { $stat } не восстановлено.
fights-recharged-on = { $counter }: { $result }, выпало { $face }
fights-not-recharged-on = { $counter }: не перезаряжено, выпало { $face }
fights-ended-for-names = { $whose } — закончилось: { $conditions }.
fights-line-type-typed = { $line } Введи { $typed }
fights-page-next = Страница { $number } из { $pages }. Дальше: { $next }
fights-nobodys-turn-yet = Пока ничей ход не начался.
fights-name-player = { $name } ({ $player })
fights-round-up-alone = Раунд { $round }: ходит { $who }{ $state }.
fights-round-up-then-new = Раунд { $round }: ходит { $who }{ $state }. Затем новая раздача.
fights-round-up-then = Раунд { $round }: ходит { $who }{ $state }. Затем { $next }.
fights-name-numbers = { $name } { $numbers }
fights-hidden-in-channel-list = Скрыто в { $channel }: { $list }
fights-more-in-list = Ещё { $more }: { $list }
fights-nobody-fight-yet-type = В бою пока никого нет. Введи { $join } или { $add }
fights-no-turn-has-been = Ходов ещё не было. Начать: { $next }
fights-rounds-cards-dealt-take = Карты на этот раунд розданы. Отменить раздачу: { $undo }
fights-fight-has-no-change = В этом бою больше нечего отменять. Я храню до { $MOST_UNDONE } { $MOST_UNDONE ->
    [one] изменения
    [few] изменений
   *[many] изменений
}, и меньше, если вместе они затронули больше { $most } { $most ->
    [one] участника
    [few] участников
   *[many] участников
}.
fights-add-least-one = Добавь хотя бы одного монстра
fights-fight-holds-most-room = В бою может быть до { $MOST_COMBATANTS } { $MOST_COMBATANTS ->
    [one] участника
    [few] участников
   *[many] участников
}, свободных мест: { $room }.
fights-monsters-one-fight-have = На характеристики и действия всех монстров боя отведено не больше { $most } { $most ->
    [one] символа
    [few] символов
   *[many] символов
}.
fights-delay-until-after-someone = Отложив ход, можно встать только после того, кто ходит в этом раунде позже.
fights-needs-cards = Это работает только в бою, где порядок задают карты: { $cards }
fights-has-cards-already = Порядок в этом бою и так задают карты. На каждый раунд их раздаёт { $next }
fights-cards-chosen-before-first = Перейти на карты можно только до первого хода. Начать заново: { $end }, { $cards }
fights-deck-has-only-cards = В колоде всего { $count } { $count ->
    [one] карта
    [few] карты
   *[many] карт
}. Дай статистам одну на всех: { $add }
fights-every-card-someones-hand = Все карты на руках.
fights-new-card-drawn-after = Новую карту можно тянуть только после раздачи, пока не закончился первый ход.
fights-say-who = Назови участника боя
fights-no-own-combatant = У тебя никого нет в этом бою, так что укажи, о ком речь
fights-say-which = Уточни, о ком речь: { $names }
fights-no-fight-nobody-plays = Здесь нет боя, а за персонажа { $name } в этом канале никто не играет.
fights-nobody-fight-named = В этом бою нет никого по имени { $name }.
fights-nobody-fight-named-see = В этом бою нет никого по имени { $name }. Смотри { $list }
fights-could-type-more-name = { $name } — это может быть { $names }. Уточни имя или выбери всех: { $all }
fights-running-fight = Вести этот бой может только { $who ->
    [master] мастер
    [opener] тот, кто открыл бой, мастер или админ
   *[manager] мастер или админ
}.
fights-starting-fight = Начать бой может только { $who ->
    [master] мастер
    [opener] тот, кто открыл бой, мастер или админ
   *[manager] мастер или админ
}.
fights-ending-turn = Закончить ход участника { $name } может только { $who ->
    [master] мастер
    [opener] тот, кто открыл бой, мастер или админ
   *[manager] мастер или админ
}.
fights-going-back-turn = Вернуться на ход назад может только { $who ->
    [master] мастер
    [opener] тот, кто открыл бой, мастер или админ
   *[manager] мастер или админ
}.
fights-adding-others = Добавлять других может только { $who ->
    [master] мастер
    [opener] тот, кто открыл бой, мастер или админ
   *[manager] мастер или админ
}.
fights-changing-name-is-for-who = Изменять участника { $name } может только { $who ->
    [master] мастер
    [opener] тот, кто открыл бой, мастер или админ
   *[manager] мастер или админ
}.
fights-acting-for-name-is-for = Действовать за участника { $name } может только { $who ->
    [master] мастер
    [opener] тот, кто открыл бой, мастер или админ
   *[manager] мастер или админ
}.
fights-choosing-order = Выбирать порядок может только { $who ->
    [master] мастер
    [opener] тот, кто открыл бой, мастер или админ
   *[manager] мастер или админ
}.
fights-confirming-rejecting-hit = Подтвердить или отклонить попадание может только { $who ->
    [master] мастер
    [opener] тот, кто открыл бой, мастер или админ
   *[manager] мастер или админ
}.
fights-sharing-fight = Подключать к бою каналы может только { $who ->
    [master] мастер
    [opener] тот, кто открыл бой, мастер или админ
   *[manager] мастер или админ
}.
fights-taking-change-back = Отменить изменение может только { $who ->
    [master] мастер
    [opener] тот, кто открыл бой, мастер или админ
   *[manager] мастер или админ
}.
fights-ending-fight = Закончить бой может только { $who ->
    [master] мастер
    [opener] тот, кто открыл бой, мастер или админ
   *[manager] мастер или админ
}.
fights-manager-names-one-whoever = Мастера назначает админ: { $set }. Или тот, кто ведёт игру и не вступил в бой, берёт его на себя: { $begin }
fights-manager-names-one = Мастера назначает админ: { $set }
fights-take-part-yourself = Вступить в бой: { $join }
fights-no-fight-open-one = Здесь нет боя. Открой его: { $add } или { $join }
fights-fight-on-already-goes = Здесь уже идёт бой. { $next } продолжит его, а { $end } закончит.
fights-order-is-from-cards = Порядок в этом бою задают карты. Взять другую: { $redraw }
fights-fight-already = { $name } уже в бою.
fights-fight-already-on-change = { $name } уже в бою, с инициативой { $initiative }. Изменить: { $set }
fights-will-not-do-name = { $name } не годится: имя начинается с буквы и содержит до { $LONGEST_NAME } букв, цифр и пробелов.
fights-write-like = Пиши так: { $add }
fights-no-condition-name-starts = Такое состояние не годится: название начинается с буквы и содержит до { $LONGEST_NAME } букв, цифр и пробелов
fights-no-end-only = { $whose }: состояния { $name } нет, есть только { $held }.
fights-no-condition-end = { $whose }: состояний нет, снимать нечего.
fights-those-hit-points-will = Такие хиты не годятся: { $problem }.
fights-not-changed-would-show = Не изменено: открытые хиты ({ $shown }) выдали бы скрытые ({ $hidden }). Задай их по очереди.
fights-took-charge = Теперь этот бой ведёшь ты.
fights-sheet-brought = { $name } остаётся на своём месте, теперь с листом{ $state }
fights-no-conditions = состояний нет
fights-edge-level-headed = Хладнокровие
fights-edge-improved-level-headed = Хладнокровие+
fights-edge-quick = Стремительность
fights-edge-hesitant = Медлительность
fights-group-shares-card = одна карта
fights-amount-halved = { $working }, пополам
fights-amount-doubled = { $working }, вдвое больше
fights-new-top = новый максимум
fights-temporary = { $number } { $number ->
    [one] временный
    [few] временных
   *[many] временных
}
fights-health-unhurt = без ран
fights-health-unknown = хиты не заданы
fights-after-defences = { $taken } с учётом защиты
fights-temporary-do-not-add-up = временные хиты не складываются
fights-order-highest-once = Ходы идут от высшей инициативы к низшей, она бросается один раз.
fights-order-lowest-once = Ходы идут от низшей инициативы к высшей, она бросается один раз.
fights-order-highest-each-round = Ходы идут от высшей инициативы к низшей, она бросается каждый раунд.
fights-order-lowest-each-round = Ходы идут от низшей инициативы к высшей, она бросается каждый раунд.
fights-took-back-next-turn = Отменена последняя смена хода.
fights-took-back-previous-turn = Отменён возврат на ход назад.
fights-took-back-cards = Отменён переход на карты.
fights-took-back-end = Отменено окончание боя.
fights-took-back-order = Отменена смена порядка.
fights-recharged = перезаряжено
fights-shared-with-none = Теперь к этому бою не подключён ни один другой канал.
fights-no-longer-shared = Этот канал отключён от того боя.
fights-names-and-more = { $names } и ещё { $more }
fights-health-down = не в строю
fights-health-hurt = есть раны
fights-health-number-down = { $hit_points }, не в строю
fights-health-number = { $hit_points } { $hit_points ->
    [one] хит
    [few] хита
   *[many] хитов
}
fights-armor-class = КД { $ac }
fights-hits-to-confirm = { $count } на подтверждении
fights-button-next = Дальше
fights-button-join = Вступить
fights-not-whispered = ⚠ Не удалось отправить тебе скрытые числа в личные сообщения.
fights-earlier-fight = Тот бой окончен.
fights-no-monster-is-down = Павших монстров нет.
fights-name-is-missing = Не указано имя.
