//! Reads a value as people write it in a cell or on a line.

pub fn is_number(cell: &str) -> bool {
    cell.trim_start_matches(['+', '-', '−']).starts_with(|c: char| c.is_ascii_digit())
}

/// Whether a cell is empty, or has only a sign by which people leave one empty.
pub fn is_blank(cell: &str) -> bool {
    cell.trim_matches(['-', '–', '—', '?']).is_empty() || cell.eq_ignore_ascii_case("n/a")
}

/// Takes off the sign by which a spreadsheet knows a text or a formula.
pub fn unguarded(cell: &str) -> &str {
    cell.trim_start_matches(['\'', '='])
}

/// Undoes what a spreadsheet does to a value, and takes off a unit or a remark, as in `30 ft.`, `16 (+3)` and
/// `60% (30/12)`. An attack such as `+6 to hit, 1d8+3 slashing` gets its d20.
pub fn plain(cell: &str) -> String {
    let with_unit =
        regex!(r"^([-+−]?[0-9]+) ?(?:%|(?:ft|feet|lbs?|kg|gp|m)\.?)? ?(?:\([^()]*\))?$");
    if let Some(number) = with_unit.captures(cell) {
        return number[1].to_owned();
    } else if let Some(parts) = regex!(r"^([-+][0-9]+) to hit, *([0-9].*)$").captures(cell) {
        return format!("d20{} to hit; {}", &parts[1], &parts[2]);
    }
    match regex!(r"^(-?[0-9]+),([0-9]+)$").captures(cell) {
        // `1,200` has thousands, and `2,5` a decimal comma.
        Some(parts)
            if parts[2].len() == 3 && !parts[1].trim_start_matches('-').starts_with('0') =>
        {
            cell.replace(',', "")
        }
        Some(_) => cell.replace(',', "."),
        None => unguarded(cell).to_owned(),
    }
}

/// Makes an attack of the cells of a weapon.
pub fn attack(to_hit: &str, damage: &str) -> Option<String> {
    let bonus: i32 = plain(to_hit).replace('−', "-").parse().ok()?;
    let kind = if damage.ends_with(char::is_numeric) { " damage" } else { "" };
    is_number(damage).then(|| format!("d20{bonus:+} to hit; {damage}{kind}"))
}

/// The names and numbers of a text that has nothing else, such as `STR 16 (+3), DEX 12`.
pub fn pairs(text: &str) -> Option<Vec<(&str, &str)>> {
    let pair = regex!(
        r"(\p{L}[\p{L}' _]*?(?: \([\p{L}/ ]+\))?) *(?:[:=：] *| )([-+−]?[0-9]+(?: */ *[0-9]+)?)%?(?: *\([-+−]?[0-9/ ]+\))?(?:[\s,;|]+|$)"
    );
    let all = pair.captures_iter(text).take(dicebot_tabletop::sheet::MOST_STATS);
    let (wholes, pairs): (Vec<_>, Vec<_>) = all
        .map(|found| found.extract())
        .map(|(whole, [name, value])| (whole.len(), (name, value)))
        .unzip();
    (!pairs.is_empty() && wholes.iter().sum::<usize>() == text.len()).then_some(pairs)
}
