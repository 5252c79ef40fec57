language-name = Deutsch
language-digit-groups = {"\u00A0"}
language-typed-names = deutsch, german
language-discord-locales = de
language-help-words = hilfe
language-roll-words = würfeln, würfle, wuerfeln, wuerfle, wurfeln, wurfle, würfel, wuerfel, wurfel, wirf
language-language-words = sprache
language-hp-words = tp
