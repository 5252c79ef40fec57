dice-unknown-variable = переменной { $name } нет
dice-negative-dice = число костей не может быть { $number }
dice-negative-picks = число выборов из списка не может быть { $number }
dice-negative-repeats = число повторов не может быть { $number }
dice-negative-explosions = число взрывов не может быть { $number }
dice-negative-set-size = число костей в наборе не может быть { $number }
dice-no-faces = у кости { $die } нет граней
dice-too-few-faces = на { $die } не выпадет { $dice } { $dice ->
    [one] разное значение
    [few] разных значения
   *[many] разных значений
}
dice-weightless-list = вес всех элементов списка равен 0
dice-too-few-items = нельзя выбрать { $picks } без повторов, когда элементов всего { $items }
dice-draw-past-list = выбор вышел за конец списка
dice-system-die = игровая система не может бросить { $die }
dice-text-for-number = здесь нужно число, а это текст
dice-text-in-transform = здесь нужно число, а это текст
dice-text-in-pool = пул состоит из чисел
dice-arithmetic-on-text = для арифметики нужны числа, а это текст
dice-sum-of-texts = repeat складывает только числа
dice-option-on-text = опции работают с костями и числами, а это текст
dice-option-on-number = этой опции нужны кости, а она стоит после числа
dice-not-a-pool-option = эта опция не только меняет свои кости
dice-result-not-run = инструкция ${ $instruction } не выполнялась
dice-no-dice-to-the-left = слева от @ нужны кости
dice-no-such-result-tag = инструкции ${ $instruction } нет
dice-no-such-dice-tag = инструкции @{ $instruction } нет
dice-no-such-pick = ${ $instruction } не содержит элемента { $pick }
dice-no-number-to-show = ${ $instruction } не содержит числа, которое можно здесь показать
dice-modulus-of-zero = деление на ноль в условии
dice-no-case = ни один вариант не подходит для { $number }
dice-group-sum-too-low = сумма группы должна быть больше 0
dice-too-many-to-group = g ищет максимум среди { $most } { $most ->
    [one] кости
    [few] костей
   *[many] костей
}
dice-tie-of-one-die = для t нужны хотя бы две кости
dice-reroll-of-pick = выбор из списка нельзя перебросить
dice-reroll-without-faces = { $value } нельзя перебросить: у { $die } нет граней
dice-every-face-explodes = это никогда не кончится: взрывается каждая грань { $die }
dice-endless-die-always-fits = это никогда не кончится: под условие подходит любой бросок кости
dice-endless-pool-always-fits = это никогда не кончится: под условие подходит любой бросок пула
dice-endless-one-face-explodes = это никогда не кончится: кость с одной гранью взрывается всегда
dice-endless-one-face-ties = это никогда не кончится: кости с одной гранью всегда равны
dice-hint-at-least-one-side = у кости должна быть хотя бы одна грань
dice-hint-lowest-face-first = сначала укажи наименьшую грань
dice-hint-switch-for-texts = T даёт числа; для текстов пиши S
dice-hint-list-for-texts = чтобы выбрать текст, пиши 1L[a,b]
dice-hint-result-in-text = вставь результат в текст через $1, например 1d6+2;"$1 урона"
dice-hint-repeat-without-sum = убери +
dice-hint-option-after-dice = поставь её сразу после костей (4d6k3+2) или собери пул: [1d6,1d8]k1
dice-hint-first-instruction = $1 — это результат до первого знака ; например 1d20;$1+5
dice-hint-nearest-example = пиши 8d10c[>=7]+@c10
dice-hint-literal-sign = если нужен сам знак, пиши { $sign } { $instruction }
dice-hint-first-pick = первый элемент — это [0]
dice-hint-default-case = добавь в конце {"{"}…{"}"} для всего остального
dice-hint-group-example = пиши 5d10g10
dice-hint-tie-example = пиши 2d6t
dice-hint-narrow-test = возьми условие, под которое подходит меньше граней
dice-hint-narrow-or-limit-test = возьми условие, под которое подходит меньше граней, или задай предел, например e(3)
dice-hint-fewer-dice = возьми меньше костей
dice-hint-simpler-command = возьми меньше костей или упрости команду
dice-hint-choose-from = выбери из { $faces }
dice-hint-look-at-macro = проверь макрос { $pattern }
dice-hint-smaller-pattern = раздели его на несколько макросов или напиши + вместо большого {"{"}n{"}"}
dice-warning-only-last-dice-tested = условие проверяет только последние кости; чтобы проверить сумму, возьми её в скобки: (1d20+1d4)i:…
dice-warning-result-left-out = инструкция ${ $instruction } не выполнялась и пропущена
dice-warning-keeps-too-many = нужно оставить { $count } { $count ->
    [one] кость
    [few] кости
   *[many] костей
}, а их всего { $available }
dice-warning-drops-too-many = нужно отбросить { $count } { $count ->
    [one] кость
    [few] кости
   *[many] костей
}, а их всего { $available }
dice-warning-pick-has-no-face = элемент списка не имеет грани; проверяй его значение через ?, например c[?>6]
dice-empty-pattern = макросу нужен шаблон
dice-pattern-malformed = это не регулярное выражение: { $cause }
dice-pattern-no-such-group = это не регулярное выражение: нет группы { $number }
dice-pattern-not-a-character-set = это не регулярное выражение: { $pattern } — не набор символов
dice-pattern-unsupported = шаблон макроса не может содержать рекурсию, условия, управляющие глаголы, \G, \R и байты
dice-pattern-too-large = это регулярное выражение слишком большое: предел — { $bytes } { $bytes ->
    [one] байт
    [few] байта
   *[many] байт
} или { $parts } { $parts ->
    [one] часть
    [few] части
   *[many] частей
}
dice-limit-typed-chars = команда слишком длинная: лимит typed_chars — { $most }
dice-limit-expanded-bytes = команда слишком разрастается: лимит expanded_bytes — { $most }
dice-limit-nesting = слишком глубокая вложенность: лимит nesting — { $most }
dice-limit-faces = слишком много костей: лимит faces — { $most }
dice-limit-repeats = слишком много повторов: лимит repeats — { $most }
dice-limit-text-bytes = текст слишком разрастается: лимит text_bytes — { $most }
dice-limit-work = слишком много шагов: лимит work — { $most }
dice-overflow = число не помещается в 64 бита
dice-division-by-zero = деление на ноль
dice-not-a-number = это не число
dice-root-of-negative = отрицательное число нельзя возвести в дробную степень
dice-missing-system = этому броску нужна игровая система { $system }
dice-draws-differ = записанные значения не подходят к команде
dice-no-such-dice = таких костей для переброса в том броске нет
dice-not-shown = ни на одной кости не выпало { $number }
dice-not-shown-again = больше ни на одной кости не выпало { $number }
dice-not-allowed = ни на одной из разрешённых правилом костей не выпало { $number }
dice-not-allowed-again = больше ни на одной из разрешённых правилом костей не выпало { $number }
dice-push-of-plain-dice = команда push — только для бросков игровых систем; для других костей введи reroll
dice-push-of-several-rolls = нельзя перебросить несколько бросков сразу
dice-no-push-rule = правила не дают перебросить этот бросок; чтобы всё же перебросить кости, введи reroll
dice-no-push-left = этот бросок уже переброшен столько раз, сколько разрешают правила
dice-no-push-after-result = после такого результата правила не разрешают переброс
dice-no-dice-to-push = по правилу в этом броске нечего перебрасывать
dice-rule-picks-dice = кости для этого переброса выбирает правило, так что не указывай их
dice-too-many-dice = правило разрешает не больше { $most } { $most ->
    [one] кости
    [few] костей
   *[many] костей
}
dice-the-die-has-no-faces = у кости нет граней
dice-face-not-on-die = заданной грани { $face } нет на кости от { $low } до { $high }
dice-out-of-faces = заданные грани закончились
dice-too-many-rolls = слишком много бросков для перебора
dice-too-many-to-log = слишком много костей: предел для журнала — { $most }
dice-note-success = успех
dice-note-failure = провал
dice-note-count = { $successes } из { $dice } { $dice ->
    [one] кости
    [few] костей
   *[many] костей
}
dice-note-doubled = { $count } вдвойне
dice-note-less-failures = минус { $count } { $count ->
    [one] провал
    [few] провала
   *[many] провалов
}
dice-note-botches = { $count } { $count ->
    [one] полный провал
    [few] полных провала
   *[many] полных провалов
}
dice-note-criticals = { $count } { $count ->
    [one] крит
    [few] крита
   *[many] критов
}
dice-note-fumbles = { $count } фиаско
dice-natural = натуральная { $face }
dice-natural-in-roll = натуральная { $face } в броске { $number }
dice-natural-in-listed-rolls = натуральная { $face } в бросках { $numbers }
dice-natural-in-many-rolls = натуральная { $face } в { $count } { $count ->
    [one] броске
    [few] бросках
   *[many] бросках
}
dice-working-rolls-of = { $count ->
    [one] бросок
    [few] броска
   *[many] бросков
}
dice-working-sum = сумма { $sum }
dice-working-unlabelled = { $sum } без подписи
dice-working-omitted = (слишком много частей для показа)
dice-working-more-dice = … ещё { $count }
dice-error-column = (позиция { $column })
dice-error-offers = попробуй { $offers }
dice-error-either-offer = { $first } или { $second }
dice-error-macros = после макросов ({ $macros }) вышло: { $command }
