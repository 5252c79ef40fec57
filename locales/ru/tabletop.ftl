tabletop-odds-too-many-results = слишком много исходов, чтобы посчитать шансы
tabletop-modifier-of-ac = { $modifier } к КД
