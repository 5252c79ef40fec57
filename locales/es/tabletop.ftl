tabletop-odds-too-many-results = hay demasiados resultados para calcular estas probabilidades
tabletop-modifier-of-ac = { $modifier } a la CA
