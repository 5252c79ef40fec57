irc-know-address-have-no = Reconheço você pelo endereço, pois você não tem conta. Guarde esta linha e não mostre a ninguém. Em um novo endereço, ela recupera suas coisas: { $how } { $passcode }
irc-nick-was-used-from = Seu nick já foi usado de outro endereço, então você começa do zero. Se era você, recupere suas coisas com o código de acesso que enviei: { $how } CÓDIGO
irc-too-many-replies = ⚠ Há respostas demais na fila, então algumas ficaram de fora. Mais devagar, por favor.
irc-private-messages = mensagens privadas
