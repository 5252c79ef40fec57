tabletop-odds-too-many-results = há resultados demais para calcular essas chances
tabletop-modifier-of-ac = { $modifier } na CA
