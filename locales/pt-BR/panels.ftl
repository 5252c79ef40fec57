panels-panel-has-1-buttons = Um painel tem de 1 a { $most } botões
panels-example = Ataque: 1d20+5
panels-roll-missing-after-colon = Falta uma rolagem depois dos dois-pontos, como em { $example }
panels-colon-follows-label = Depois do rótulo vêm dois-pontos: { $meant }
panels-must-be-typed = Um painel só pode rolar, fazer jogadas e mostrar coisas.
panels-too-long-make-macro = Isto é longo demais. Transforme a rolagem em uma macro: { $label }
panels-storage-full = Não criei o painel: seus botões salvos ocupam { $megabytes } MB, e esse é o limite. Apague-os com { $clear }
panels-buttons-author-has-had = Quem criou esse botão mandou apagá-lo
panels-mend-button = Não criei o painel. Corrija o botão { $label }
panels-these-roll-only-someone = ⚠ Estes só rolam para quem tem essa macro ou esse atributo: { $list }
panels-press-one-roll = Aperte um para rolar.
panels-no-buttons-type-these = Aqui não há botões, então digite:
panels-deleted-make-one-work = Apaguei { $count } { $count ->
    [0] botões seus
    [one] botão seu
   *[other] botões seus
}. Para um botão voltar a funcionar, poste o painel dele de novo.
