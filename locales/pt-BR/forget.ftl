forget-deletes-own-macros-variables = Isto apaga suas macros, variáveis, personagens, rolagens e partidas, em todo lugar, e não pode ser desfeito.
forget-go-ahead-type = Para prosseguir, digite { $command }
forget-what-share-other-names = O que você compartilha com outros nomes deste webhook permanece. Para apagar: { $commands }
forget-all-had-stored-about = Apaguei tudo o que eu tinha guardado sobre você.
forget-logs-stay = Suas linhas no log de rolagens de um canal ficam até ele expirar, pois os outros precisam delas para conferir os próprios dados.
