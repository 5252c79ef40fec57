masters-game-master = Мастер здесь — { $name }.
masters-game-masters = Мастера здесь — { $names }.
masters-game-master-now = Теперь мастер здесь — { $name }.
masters-game-masters-now = Теперь мастера здесь — { $names }.
masters-say-whom-to-remove = Укажи, какого мастера снять: человека или роль
masters-not-named-game-master = { $name } не числится здесь мастером. Смотри { $list }
masters-no-game-master-named = В этом канале мастер не назначен. Его назначает админ: { $set }
masters-only-game-master-can = Это может только мастер: { $masters }.
masters-say-whom-to-name = Укажи, кого назначить мастером: человека, роль или себя (словом me)
masters-channel-has-most-game = В канале может быть до { $MOST_HERE } { $MOST_HERE ->
    [one] мастера
    [few] мастеров
   *[many] мастеров
}, а на сервере — до { $MOST_IN_COMMUNITY }. Сними одного: { $remove }
masters-nothing-was-done-button = Ничего не сделано: кнопка или алиас может только то, что разрешено автору. Введи команду вручную или создай свою панель или алиас.
masters-role = роль { $role }
masters-role-with-people = роль { $role } ({ $people })
masters-lookup-failed = Не удалось проверить, кто здесь мастера. Попробуй ещё раз.
masters-cannot-reach-role = Броска не было: мне недоступна { $role }. Я узнаю, у кого она есть, когда эти люди введут любую команду.
masters-cannot-reach-person = Броска не было: { $name } вне доступа. Этот человек должен быть здесь, а после смены ника — ввести любую команду.
masters-in-all-channels = Это действует во всех каналах.
masters-role-gets-hidden-rolls = Обладатели роли начнут получать скрытые броски после своей следующей команды.
masters-done = Готово.
