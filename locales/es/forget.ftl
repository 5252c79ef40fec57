forget-deletes-own-macros-variables = Esto borra tus macros, variables, personajes, tiradas y partidas en todas partes, y no se puede deshacer.
forget-go-ahead-type = Para continuar, escribe { $command }
forget-what-share-other-names = Lo que compartes con otros nombres de este webhook se conserva. Para borrarlo: { $commands }
forget-all-had-stored-about = Borré todo lo que tenía guardado sobre ti.
forget-logs-stay = Tus líneas en el registro de tiradas de un canal se quedan hasta que caduque, porque los demás las necesitan para verificar sus dados.
