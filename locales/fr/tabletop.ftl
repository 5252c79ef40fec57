tabletop-odds-too-many-results = il y a trop de résultats pour calculer ces probabilités
tabletop-modifier-of-ac = { $modifier } CA
