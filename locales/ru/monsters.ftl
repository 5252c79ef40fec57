monsters-file-only-name-may = Если есть файл, после команды можно указать только имя
monsters-no-change-undo = Отменять нечего.
monsters-by-hand-names = Это придётся отыгрывать вручную: { $names }
monsters-saved-their-traits-actions = Сохранено: { $monsters } { $monsters ->
    [one] монстр
    [few] монстра
   *[many] монстров
} и { $actions } { $actions ->
    [one] действие
    [few] действия
   *[many] действий
}. Особенностей, действий и защит, которые придётся отыгрывать вручную: { $by_hand }.
monsters-took-place-one-same = Заменено монстров с тем же именем: { $replaced }.
monsters-fight-check-go-back = В бой: { $add } · Проверить: { $show } · Отменить: { $undo }
monsters-replaced-name-parts = Заменён монстр { $name }: { $parts }
monsters-saved-name-parts = Сохранён монстр { $name }: { $parts }
monsters-name-numbers = { $name }: { $numbers }
monsters-no-monsters-yet-paste = Монстров пока нет. Вставь статблок после { $add }
monsters-no-monsters-name-has = Нет монстров, в имени которых есть { $words }.
monsters-removed-get-back = Монстр { $name } удалён. Вернуть: { $undo }
monsters-undone-gone-undo-again = Отменено: монстра { $name } больше нет. Повторная отмена вернёт изменение.
monsters-undone-was-undo-again = Отменено: монстр { $name } снова как был. Повторная отмена вернёт изменение.
monsters-undone-monsters-they-were = Отменено: { $count } { $count ->
    [one] монстр
    [few] монстра
   *[many] монстров
} снова в прежнем виде. Повторная отмена вернёт изменение.
monsters-only-game-master-manager = Смотреть и менять здешних монстров может только мастер или админ.
monsters-attach-paste-stat-block = Прикрепи или вставь статблок либо назови одного из своих персонажей
monsters-where-no-file-can = Если файл отправить нельзя, мой владелец может запустить { $by_host }
monsters-no-monster-see = Монстра { $name } нет. Смотри { $list }
monsters-no-monster-did-mean = Монстра { $name } нет. Может, { $alike }?
monsters-my-hosts-every-community = { $name } — монстр моего владельца, общий для всех сообществ. Если добавишь своего с тем же именем, использоваться будет твой.
monsters-hit-points = хиты { $number }
monsters-armor-class = КД { $number }
monsters-recharge = { $counter } (перезарядка { $lowest })
monsters-title = Монстры
