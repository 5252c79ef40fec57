language-name = Português (Brasil)
language-digit-groups = {"\u00A0"}
language-typed-names = português, portugues, portuguese
language-discord-locales = pt-BR
language-help-words = ajuda
language-roll-words = rolar, rola
language-language-words = idioma, língua
language-hp-words = pv
