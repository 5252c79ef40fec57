panels-panel-has-1-buttons = Um painel tem de 1 a { $most } botões
panels-example = Ataque: 1d20+5
panels-roll-missing-after-colon = Falta uma rolagem depois dos dois-pontos, como em { $example }
panels-colon-follows-label = Ponha dois-pontos depois do rótulo: { $meant }
panels-must-be-typed = Um painel só pode rolar, fazer jogadas e mostrar coisas.
panels-too-long-make-macro = A rolagem deste botão é longa demais. Transforme-a em uma macro: { $label }
panels-storage-full = Não criei o painel: seus botões salvos ocupam { $megabytes } MB, e esse é o limite. Apague-os com { $clear }
panels-buttons-author-has-had = Esse botão foi apagado por quem o criou
panels-mend-button = Não criei o painel. Corrija o botão { $label }
panels-these-roll-only-someone = ⚠ Estes só rolam para quem tem essa macro ou esse atributo: { $list }
panels-press-one-roll = Aperte um para rolar.
panels-no-buttons-type-these = Aqui não há botões, então digite:
panels-deleted-make-one-work = Apaguei { $count } { $count ->
    [0] botões seus
    [one] botão seu
   *[other] botões seus
}. Para um botão voltar a funcionar, poste o painel dele de novo.
