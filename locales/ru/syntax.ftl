syntax-not-a-command = это не команда
syntax-unexpected-letter = неожиданный символ { $sign }
syntax-unexpected-sign = неожиданный символ «{ $sign }»
syntax-expected-roll = нужны кости или число
syntax-expected-sides = нужно число граней
syntax-expected-sign = не хватает { $sign }
syntax-expected-number = нужно число
syntax-expected-number-after = после { $sign } нужно число
syntax-expected-test = нужно условие
syntax-expected-test-after = после { $sign } нужно условие
syntax-expected-bound = нужно число для сравнения
syntax-expected-range = нужны обе границы диапазона
syntax-expected-keep = нужно указать, какие кости оставить
syntax-expected-repeat-count = нужно указать, сколько раз бросать
syntax-expected-dc = нужна Сл
syntax-expected-branch = нужен результат в {"{"} {"}"}
syntax-expected-colour = нужно название цвета или #rrggbb
syntax-expected-item = нужен элемент
syntax-expected-several-items = нужно несколько элементов в {"{"} {"}"}
syntax-expected-weight = нужен вес — целое число от 0
syntax-expected-closing-quote = этому тексту не хватает закрывающей кавычки
syntax-weights-too-large = эти веса слишком велики
syntax-too-many-arguments = эта функция принимает одно число
syntax-summed-verdicts = успехи и провалы нельзя складывать
syntax-unclear-comparison = это сравнение можно понять по-разному
syntax-unclear-bound = боты расходятся в том, входит ли сюда само число
syntax-unclear-explosion = боты по-разному понимают это условие после !
syntax-nothing-to-count = t считает успехи, так что нужны несколько костей и число, до которого они могут не добрать
syntax-counted-twice = кости можно подсчитать только один раз
syntax-failures-without-count = f вычитает провалы, так что ставится один раз и вместе с подсчётом успехов
syntax-count-without-one-group = для подсчёта нужна одна группа костей, и она идёт первой
syntax-product-before-count = перед подсчётом могут стоять только + и -
syntax-percentile-rerolled = d% нельзя перебросить
syntax-percentile-modified = +d% и -d% не принимают модификаторов
syntax-option-after-brackets = после скобок могут идти только k и p
syntax-group-rerolled = группу нельзя перебросить
syntax-group-without-sum = здесь нужна простая сумма костей
syntax-endless-reroll = это никогда не кончится: какая-то кость выбирается всегда
syntax-mixed-rerolls = это не сочетается с предыдущим модификатором
syntax-matching-dice = поиск совпавших костей не поддерживается
syntax-sheet-reference = здесь нет запросов и листов
syntax-too-many-rolls = ; соединяет до { $most } { $most ->
    [one] броска
    [few] бросков
   *[many] бросков
}
syntax-repeats-out-of-range = бросок повторяется от { $least } до { $most } { $most ->
    [one] раза
    [few] раз
   *[many] раз
}
syntax-private-flag = p здесь не скрывает бросок
syntax-fraction = числа в этой нотации только целые
syntax-signed-dice = перед костями не может стоять знак
syntax-hint-example = пиши так: { $example }
syntax-hint-roll = бросок выглядит так: 2d6+3
syntax-hint-sides = две шестигранные кости — это 2d6
syntax-hint-close-bracket = каждой { $open } нужна своя { $close }
syntax-hint-open-bracket = у этой скобки нет открывающей пары
syntax-hint-join-pools = знак ; не может стоять в скобках; чтобы объединить пулы, пиши [1d8+2,1d6+2]
syntax-hint-keep-or-sum = пиши (1d6,1d8)kh1, а для суммы — [1d6,1d8]
syntax-hint-mixed-dice = чтобы выбрать среди разных костей, пиши 4d6;3d8mk4
syntax-hint-join-dice = соединяй кости через + или ; (чтобы отбросить младшую, пиши dl1)
syntax-hint-join-number = поставь перед ним + или ; либо начни комментарий с #
syntax-hint-multiply = для умножения пиши *, а комментарий начинай с #
syntax-hint-comma = разделяй броски знаком ; а дроби пиши как 1.5
syntax-hint-count-or-total = чтобы посчитать кости, пиши 5d10c>7, а чтобы проверить итог — (5d10)>7
syntax-hint-include-bound = пиши ro<=2, чтобы включить его, или r<2, чтобы исключить
syntax-hint-explosion-test = пиши !5 для взрыва на 5, !>=5 — на 5 и выше, а c[:!=5] — для проверки итога
syntax-hint-count-successes = чтобы посчитать успехи, пиши repeat(1d20c[>=15],3+)
syntax-hint-after-dice = поставь это сразу после костей
syntax-hint-sort-to-match = отсортируй их через s, чтобы увидеть наборы
syntax-hint-send-apart = остальные отправь отдельно
syntax-hint-use-secret = используй команду secret
syntax-hint-start-comment = начни комментарий с { $sign }
syntax-hint-no-such-option = такой опции костей нет (опции пишутся латиницей); комментарий начинай с #
syntax-hint-may-be-comment = если это комментарий, начни его с #
syntax-doubt-advantage-without-d20 = для adv и dis нужен бросок, который начинается с 1d20
syntax-doubt-roll-as-label = скобки в этой нотации содержат подпись, а здесь в них что-то похожее на бросок
syntax-doubt-hidden-by-comment = макрос заканчивается комментарием, который скрывает всё после него
