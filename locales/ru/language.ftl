language-name = Русский
language-digit-groups = {"\u00A0"}
language-typed-names = русский, russian
language-discord-locales = ru
language-help-words = помощь, справка
language-roll-words = бросить, брось, кинуть, кинь, ролл
language-language-words = язык
language-hp-words = хп, хиты
