rules-missing = этому броску нужно значение «{ $argument }»
rules-given-twice = значение «{ $argument }» указано дважды
rules-dice-for-number = значение «{ $argument }» должно быть числом, а не костями
rules-not-allowed = значение «{ $argument }» должно быть одним из { $allowed }, а здесь { $value }
rules-too-small = значение «{ $argument }» должно быть не меньше { $min }, а здесь { $value }
rules-too-large = значение «{ $argument }» должно быть не больше { $max }, а здесь { $value }
rules-out-of-range = значение «{ $argument }» должно быть от { $min } до { $max }, а здесь { $value }
rules-number-too-large = числа здесь не могут быть больше { $most }
rules-not-whole = { $written } равно { $value }, а нужно целое число не больше { $most }
rules-fraction = этому броску нужны целые числа
rules-leading-number = перед этим броском число не ставится
rules-needs-sign = для «{ $keyword }» нужен модификатор со знаком, например { $keyword }+2
rules-needs-number = после «{ $word }» нужно число
rules-unnamed-number = не понимаю, к чему относится { $number }
rules-stray = { $word } не относится к этому броску
rules-unknown-name = «{ $name }» — не число, не переменная и не характеристика
rules-unknown-rule = правила «{ $word }» у этого броска нет
rules-rule-between-signs = «{ $word }» учитывается, только если вокруг нет знаков
rules-own-dice = кости у этого броска свои, так что неясно, к чему { $dice }
rules-no-modifier = модификатора у этого броска нет, так что { $term } можно понять по-разному
rules-only-plain-terms = бросок с «{ $word }» позволяет прибавлять только числа и простые кости, например +2 или +1d4, но не { $term }
rules-push-with-roll = переброс продолжает бросок: сначала брось, а потом отдельно введи push
rules-too-many-words = здесь больше { $most } { $most ->
    [one] слова
    [few] слов
   *[many] слов
}; начни комментарий с #
rules-unsupported = «{ $word }» к этому броску не применить: { $reason }
