language-name = Français
language-digit-groups = {"\u00A0"}
language-typed-names = français, francais, french
language-discord-locales = fr
language-help-words = aide
language-roll-words = jeter, jette, lancez
language-language-words = langue
language-hp-words = pv
