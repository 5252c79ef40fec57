actions-needs-character-games-sheet = Нужен персонаж с листом игровой системы. Создай его, например { $new }
actions-say-who-rolls-what = Укажи, кто бросает, а затем сам бросок, например Goblin2 d20+4
actions-one-acts-time = За раз действует только один участник боя
actions-no-longer-has = У персонажа { $whose } больше нет действия { $action }.
actions-not-fight-yet-first = { $name } ещё не в этом бою. Сначала введи { $join }
actions-does-not-fit-action = «{ $words }» не подходит к этому действию. Это просто заметка?
actions-does-count-only-note = Учесть «{ $words }» или это просто заметка?
actions-damage-roll-hit = «{ $words }» — это к урону или к броску атаки?
actions-no-fight-nobody-plays = Ты здесь не в бою, а за персонажа { $name } в этом канале никто не играет.
actions-nobody-fight-named = В этом бою нет никого по имени { $name }.
actions-nothing-was-done-hits = Ничего не сделано: по цели { $name } уже { $MOST_UNCONFIRMED } { $MOST_UNCONFIRMED ->
    [one] попадание ждёт
    [few] попадания ждут
   *[many] попаданий ждут
} мастера, это предел.
actions-who-target = На кого { $whose } применяет { $action }?
actions-which-do-mean = Под { $typed } подходит несколько вариантов. Какой нужен?
actions-has-no-roll = У персонажа { $whose } нет броска { $typed }.
actions-has-no-actions-yet = У персонажа { $whose } пока нет действий. Запиши одно, например { $example }
actions-say-which = Укажи, какое действие применить: { $list }
actions-has-no-roll-but = У персонажа { $whose } нет броска { $typed }, зато есть { $list }
actions-condition-take = { $word } — это состояние. Наложить его на себя: { $take }
actions-has-no-yet-set = У персонажа { $name } пока нет значения { $word }. Задай его, например { $set }
actions-needs-games-sheet-has = Нужен лист игровой системы, а у персонажа { $name } его нет. Добавить: { $set }
actions-needs-character-make-one = Нужен персонаж. Создай его, например { $new }
actions-failure-fails-no-roll = Провал: { $whose } в состоянии { $condition } и проваливает { $name } без броска.
actions-whose-results-purpose = { $whose }: { $results } · { $purpose }
actions-takes-no-number-before = Перед { $name } число не ставится.
actions-add-take-from-set = Прибавить к { $name }, отнять или задать значение?
actions-type-one-sign-number = Введи один знак и число, например { $change }
actions-counts-only-directly-after = { $kind } учитывается только сразу после потери { $hit_points_name }. Это просто заметка?
actions-numbers-hidden-odds-would = Числа цели { $name } скрыты, а шансы бы их выдали. Подставь КД наугад: { $odds }
actions-has-no-attack-save = В { $name } нет атаки, спасброска или урона. Чтобы узнать шансы костей, введи сами кости.
actions-odds-on-target = { $whose }, { $action } по цели { $target }: { $chances }
actions-odds = { $whose }, { $action }: { $chances }
actions-if-lands-full = { $whose }, { $action }, если сработает в полную силу: { $chances }
actions-hit-critical = попадание { $hit } (крит { $critical })
actions-save-fails = провал спасброска { $failed }
actions-damage-on-average = средний урон { $mean }
actions-drop-them = шанс свалить цель { $drop }
actions-nobody-plays-character-channel = В этом канале ещё никто не играет за персонажа. Каждый выбирает своего командой { $play }
actions-over-characters-played-channel = В этом канале больше { $MOST_MEMBERS } { $MOST_MEMBERS ->
    [one] персонажа
    [few] персонажей
   *[many] персонажей
} — для отряда это слишком много.
actions-rolled-party = Бросок за отряд сделан.
actions-name-all = { $name }: { $all }
actions-party-can-roll-skill = Отряд может бросить навык, спасбросок или кости, но не действие и не ход.
actions-name-result = { $name }: { $result }
actions-party-rolls = Отряд бросает { $roll }:
actions-name-done-now-health = { $who }: { $done }, { $state ->
    [down] выбывает из строя
    [hurt] теперь есть раны
   *[numbers] теперь { $health }
}
actions-name-done = { $who }: { $done }
actions-result-done = { $result }: { $done }
actions-result-save-and-health = { $result }. { $saved }, { $state ->
    [down] выбывает из строя
    [hurt] теперь есть раны
   *[numbers] теперь { $health }
}
actions-result-name-is-health = { $result }. { $state ->
    [down] { $name } выбывает из строя
    [hurt] { $name }: есть раны
   *[numbers] { $name }: теперь { $health }
}
actions-result-name = { $result } ({ $who })
actions-would-give = это дало бы { $all }
actions-counters-left = Осталось: { $left }
actions-no-target-nothing-has = Цели нет, так что ничего не изменилось. Укажи её, например { $own }
actions-no-target-nothing-spent = Цели нет, так что ничего не потрачено. Потратить: { $spend }
actions-confirm = Подтвердить
actions-reject = Отклонить
actions-waits-game-masters = Ждём от мастера { $confirm } или { $reject }
actions-count-after-name = Число бросков ставится после названия.
actions-blind-changes-nothing = Ничего не изменилось: это выдало бы скрытый результат.
actions-not-trusted = Ничего не сделано: чужая кнопка или алиас не может менять лист или бой. Введи команду вручную.
actions-menu-no-target = Без цели
actions-menu-targets = Цели
actions-party-title = Отряд:
actions-member-fails = провал из-за состояния { $condition }
actions-member-lacks-stat = нет { $stat }
actions-no-dice = { $result } (без костей)
actions-party-not-saved = ⚠ Листы не изменились: сохранить не удалось.
actions-with-modifiers = { $roll }, с учётом { $modifiers }
actions-damage = { $amount } урона
actions-damage-after-defences = { $taken } урона (из { $rolled }, с учётом защиты)
actions-damage-with-weakness = { $taken } урона (из { $rolled }, с учётом уязвимости)
actions-damage-in-total = { $total } урона ({ $rolled })
actions-healed = лечение на { $healing }
actions-temporary-hit-points = { $number } { $number ->
    [one] временный хит
    [few] временных хита
   *[many] временных хитов
}
actions-attack-critical-hit = Критическое попадание
actions-attack-hit = Попадание
actions-attack-miss = Промах
actions-target-saves-critically = { $name } спасается с критическим успехом
actions-target-saves = { $name } проходит спасбросок
actions-target-fails = { $name } проваливает спасбросок
actions-target-fails-critically = { $name } критически проваливает спасбросок
actions-no-effect = без эффекта
actions-done = готово
actions-total-to-hit = { $total } на попадание
actions-save-dc = { $stat }, Сл { $dc }
actions-total-against-ac = { $total } против КД { $ac }
actions-no-roll = без броска
actions-no-target = Цели нет, так что ничего не изменилось.
actions-lacks-levels = ⚠ В действии не сказано, что даёт уровень выше. Допиши это, например 1d6 per level.
actions-working-is-cut = Расчёт показан не полностью.
actions-whose-action = { $whose }: { $action }
actions-waits-for-game-master = Ждём решения мастера.
actions-move-changed-nothing = { $purpose }: ничего не изменилось.
actions-amount-of-kind = { $amount } { $kind ->
    [acid] кислотой
    [bludgeoning] дробящего
    [cold] холодом
    [fire] огнём
    [force] силовым полем
    [lightning] электричеством
    [necrotic] некротического
    [piercing] колющего
    [poison] ядом
    [psychic] психического
    [radiant] излучением
    [slashing] рубящего
    [thunder] звуком
    [bleed] кровотечением
    [electricity] электричеством
    [sonic] звуком
    [mental] ментального
    [spirit] духовного
    [vitality] жизненностью
    [void] пустотой
    [precision] точного
    [superficial] лёгкого
    [aggravated] тяжёлого
   *[other] { $kind }
}
