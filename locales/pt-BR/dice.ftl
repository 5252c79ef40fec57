dice-unknown-variable = não há variável chamada { $name }
dice-negative-dice = não dá para rolar { $number } dados
dice-negative-picks = não dá para fazer { $number } sorteios
dice-negative-repeats = não dá para repetir { $number } vezes
dice-negative-explosions = não dá para explodir { $number } vezes
dice-negative-set-size = um conjunto não pode ter { $number } dados
dice-no-faces = { $die } não tem faces
dice-too-few-faces = { $dice } dados não podem ser todos diferentes em um { $die }
dice-weightless-list = todos os itens da lista têm peso 0
dice-too-few-items = { $picks } sorteios diferentes exigem mais de { $items } { $items ->
    [0] itens
    [one] item
   *[other] itens
}
dice-draw-past-list = houve um sorteio além do fim da lista
dice-system-die = um sistema não pode rolar um { $die }
dice-text-for-number = aqui é preciso um número, e isto é um texto
dice-text-in-transform = aqui é preciso um número, e isto é um texto
dice-text-in-pool = uma parada só contém números
dice-arithmetic-on-text = contas exigem números, e isto é um texto
dice-sum-of-texts = repeat só soma números
dice-option-on-text = as opções valem para dados e números, e isto é um texto
dice-option-on-number = esta opção exige dados, e veio depois de um número
dice-not-a-pool-option = esta opção faz mais do que alterar seus dados
dice-result-not-run = ${ $instruction } não rodou
dice-no-dice-to-the-left = @ precisa de dados à esquerda
dice-no-such-result-tag = ${ $instruction } não indica nenhuma instrução
dice-no-such-dice-tag = @{ $instruction } não indica nenhuma instrução
dice-no-such-pick = ${ $instruction } não tem o sorteio { $pick }
dice-no-number-to-show = ${ $instruction } não tem número para mostrar aqui
dice-modulus-of-zero = divisão por zero em um teste
dice-no-case = nenhum caso serve para { $number }
dice-group-sum-too-low = cada grupo deve somar mais que 0
dice-too-many-to-group = g procura entre no máximo { $most } dados
dice-tie-of-one-die = t exige pelo menos dois dados
dice-reroll-of-pick = um sorteio de lista não pode ser rerrolado
dice-reroll-without-faces = não dá para rerrolar { $value }, pois um { $die } não tem faces
dice-every-face-explodes = isto nunca terminaria: todas as faces do { $die } explodem
dice-endless-die-always-fits = isto nunca terminaria: toda rolagem do dado passa no teste
dice-endless-pool-always-fits = isto nunca terminaria: toda rolagem da parada passa no teste
dice-endless-one-face-explodes = isto nunca terminaria: um dado de uma face sempre explode
dice-endless-one-face-ties = isto nunca terminaria: dados de uma face são sempre iguais
dice-hint-at-least-one-side = um dado precisa de pelo menos um lado
dice-hint-lowest-face-first = escreva primeiro a face mais baixa
dice-hint-switch-for-texts = T dá números; para textos, escreva S
dice-hint-list-for-texts = para sortear um texto, escreva 1L[a,b]
dice-hint-result-in-text = ponha um resultado em um texto com $1, como em 1d6+2;"$1 de dano"
dice-hint-repeat-without-sum = tire o +
dice-hint-option-after-dice = ponha logo depois dos dados (4d6k3+2), ou monte uma parada: [1d6,1d8]k1
dice-hint-first-instruction = $1 é o resultado antes do primeiro ; como em 1d20;$1+5
dice-hint-nearest-example = escreva 8d10c[>=7]+@c10
dice-hint-literal-sign = para o símbolo em si, escreva { $sign } { $instruction }
dice-hint-first-pick = os sorteios começam em [0]
dice-hint-default-case = inclua um último {"{"}…{"}"} para todo o resto
dice-hint-group-example = escreva 5d10g10
dice-hint-tie-example = escreva 2d6t
dice-hint-narrow-test = use um teste em que menos faces passem
dice-hint-narrow-or-limit-test = use um teste em que menos faces passem, ou ponha um limite, como em e(3)
dice-hint-fewer-dice = use menos dados
dice-hint-simpler-command = use menos dados ou um comando mais simples
dice-hint-choose-from = escolha entre { $faces }
dice-hint-look-at-macro = confira a macro { $pattern }
dice-hint-smaller-pattern = divida em várias macros, ou escreva + no lugar de um {"{"}n{"}"} grande
dice-warning-only-last-dice-tested = só os últimos dados são testados; para testar a soma, use parênteses: (1d20+1d4)i:…
dice-warning-result-left-out = ${ $instruction } não rodou e ficou de fora
dice-warning-keeps-too-many = você pediu para manter { $count } { $count ->
    [0] dados
    [one] dado
   *[other] dados
} de { $available }
dice-warning-drops-too-many = você pediu para descartar { $count } { $count ->
    [0] dados
    [one] dado
   *[other] dados
} de { $available }
dice-warning-pick-has-no-face = um sorteio de lista não tem face; teste o valor com ?, como em c[?>6]
dice-empty-pattern = uma macro precisa de um padrão
dice-pattern-malformed = isto não é uma expressão regular: { $cause }
dice-pattern-no-such-group = isto não é uma expressão regular: não há grupo { $number }
dice-pattern-not-a-character-set = isto não é uma expressão regular: { $pattern } não é um conjunto de caracteres
dice-pattern-unsupported = padrões de macro não podem usar recursão, condições, verbos, \G, \R nem bytes
dice-pattern-too-large = esta expressão regular é grande demais: o máximo é { $bytes } bytes ou { $parts } partes
dice-limit-typed-chars = este comando é longo demais: o limite typed_chars é { $most }
dice-limit-expanded-bytes = este comando fica longo demais: o limite expanded_bytes é { $most }
dice-limit-nesting = há níveis aninhados demais: o limite nesting é { $most }
dice-limit-faces = isto rola dados demais: o limite faces é { $most }
dice-limit-repeats = isto se repete demais: o limite repeats é { $most }
dice-limit-text-bytes = este texto fica longo demais: o limite text_bytes é { $most }
dice-limit-work = isto exige passos demais: o limite work é { $most }
dice-overflow = esse número não cabe em 64 bits
dice-division-by-zero = divisão por zero
dice-not-a-number = isto não é um número
dice-root-of-negative = um número negativo não tem potência fracionária
dice-missing-system = esta rolagem exige o sistema { $system }
dice-draws-differ = os sorteios registrados não batem com o comando
dice-no-such-dice = essa rolagem não tem esses dados para rerrolar
dice-not-shown = nenhum dado mostra { $number }
dice-not-shown-again = nenhum outro dado mostra { $number }
dice-not-allowed = nenhum dado permitido pela regra mostra { $number }
dice-not-allowed-again = nenhum outro dado permitido pela regra mostra { $number }
dice-push-of-plain-dice = só dá para forçar a rolagem de um sistema; para outros dados, digite reroll
dice-push-of-several-rolls = não dá para forçar várias rolagens de uma vez
dice-no-push-rule = essa rolagem não pode ser forçada; para rerrolar os dados mesmo assim, digite reroll
dice-no-push-left = essa rolagem já foi forçada tantas vezes quanto as regras permitem
dice-no-push-after-result = as regras não permitem forçar depois desse resultado
dice-no-dice-to-push = pela regra, não sobra nenhum dado dessa rolagem para forçar
dice-rule-picks-dice = ao forçar, quem escolhe os dados é a regra, então não indique nenhum
dice-too-many-dice = essa regra permite no máximo { $most } { $most ->
    [one] dado
   *[other] dados
}
dice-the-die-has-no-faces = esse dado não tem faces
dice-face-not-on-die = um dado de { $low } a { $high } não tem a face predefinida { $face }
dice-out-of-faces = as faces predefinidas acabaram
dice-too-many-rolls = há rolagens demais para testar
dice-too-many-to-log = isto rola dados demais: o limite em um log é { $most }
dice-note-success = sucesso
dice-note-failure = falha
dice-note-count = { $successes } de { $dice } { $dice ->
    [0] dados
    [one] dado
   *[other] dados
}
dice-note-doubled = { $count } em dobro
dice-note-less-failures = menos { $count } { $count ->
    [0] falhas
    [one] falha
   *[other] falhas
}
dice-note-botches = { $count } { $count ->
    [0] falhas críticas
    [one] falha crítica
   *[other] falhas críticas
}
dice-note-criticals = { $count } { $count ->
    [0] críticos
    [one] crítico
   *[other] críticos
}
dice-note-fumbles = { $count } { $count ->
    [0] falhas críticas
    [one] falha crítica
   *[other] falhas críticas
}
dice-natural = { $face } natural
dice-natural-in-roll = { $face } natural na rolagem { $number }
dice-natural-in-listed-rolls = { $face } natural nas rolagens { $numbers }
dice-natural-in-many-rolls = { $face } natural em { $count } rolagens
dice-working-rolls-of = { $count ->
    [0] rolagens de
    [one] rolagem de
   *[other] rolagens de
}
dice-working-sum = soma { $sum }
dice-working-unlabelled = { $sum } sem rótulo
dice-working-omitted = (partes demais para mostrar)
dice-working-more-dice = … mais { $count }
dice-error-column = (coluna { $column })
dice-error-offers = tente { $offers }
dice-error-either-offer = { $first } ou { $second }
dice-error-macros = as macros ({ $macros }) geraram isto: { $command }
