language-name = Español
language-digit-groups = {"\u00A0"}
language-typed-names = español, espanol, castellano, spanish
language-discord-locales = es-ES, es-419
language-help-words = ayuda
language-roll-words = tirar, tira, lanzar, lanza
language-language-words = idioma
language-hp-words = pv, pg
