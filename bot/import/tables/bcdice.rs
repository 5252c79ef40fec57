//! Reads a table as BCDice's users write it: a title and a die, and then `1:text` on each line.

use dicebot_tabletop::table::{Draft, Range, Row, Rows};
use dicebot_tabletop::text::collapsed;
use diceparser::narrowed;

/// Gives the title and the rows, or `None` for a text in another layout.
pub fn read(text: &str) -> Option<(String, Draft)> {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let first = lines.next()?;
    // The older layout has the die and the title on one line.
    let (title, die) =
        match first.split_once([':', '：']).filter(|(die, _)| plain_die(die).is_some()) {
            Some((die, title)) => (title, plain_die(die)?),
            None => (first, plain_die(lines.next()?)?),
        };
    let row = |line: &str| {
        let (total, text) = line.split_once([':', '：'])?;
        let total = narrowed(total.trim()).parse::<i32>().ok()?.into();
        Some(Row { range: Range::new(total, total), text: collapsed(&text.replace("\\n", " ")) })
    };
    let mut rows = lines.map(row).collect::<Option<Vec<_>>>().filter(|rows| !rows.is_empty())?;
    // The die before a first row, as in `2d6: 2: rain`, is another layout.
    (!regex!(r"^\s*[0-9]+\s*:").is_match(title)).then_some(())?;
    if die == "d66" && rows.len() == 21 {
        add_swapped(&mut rows);
    }
    Some((title.trim().to_owned(), Draft::new(Some(die), Rows::Ranged(rows))))
}

/// Gives `2d6` for `２Ｄ６`, and `d66` for each way to sort it, which the rows show.
fn plain_die(typed: &str) -> Option<String> {
    let die = narrowed(typed.trim()).to_lowercase();
    let found = regex!(r"^(?:(d66)[ansd]?|([0-9]*d[0-9]+))$").captures(&die)?;
    found.get(1).or(found.get(2)).map(|die| die.as_str().to_owned())
}

/// A sorted D66 has one row for 2 and 5 in either order, so that row is given both 25 and 52.
fn add_swapped(rows: &mut Vec<Row>) {
    let swapped = |row: &Row| {
        let (tens, units) = (row.range.low() / 10, row.range.low() % 10);
        (tens != units).then(|| Row {
            range: Range::new(units * 10 + tens, units * 10 + tens),
            text: row.text.clone(),
        })
    };
    rows.extend(Vec::from_iter(rows.iter().filter_map(swapped)));
}
