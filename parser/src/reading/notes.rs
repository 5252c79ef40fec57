//! Notes on a command that is wholly DiceParser, and was probably not meant. It keeps DiceParser's result.

use super::Reader;
use super::offers::{Table, compiled};
use crate::ast::{Action, Expr};
use crate::command::Command;
use crate::notation::Notation;

/// The note, and what to type instead.
type Note = (String, Vec<String>);

/// Slips in the roll itself.
static IN_ROLL: Table = Table::new(|| {
    compiled(&[
        (
            r"^(\d+)\s*x\s*(?=\d*[dD][\d%F])",
            "x multiplies one roll; for separate rolls, put the count first",
            &[r"\1 ", r"\1*"],
        ),
        (
            r"(?<=\d)k([<>]\d+)",
            "k keeps one die here, and the test is of that; f keeps dice by value",
            &[r"f\1", r"k1\1"],
        ),
        (r"D(\d+)K(?=\d)", "a capital K explodes the dice before it keeps", &[r"d\1k", r"d\1K"]),
    ])
});

/// Other rollers' options that are our `m` and one more.
static MERGES: Table = Table::new(|| {
    compiled(&[
        (r"\s*mr(?=\d)", "", &["min"]),
        (r"\s*ma(?=\d)", "", &["max"]),
        (r"\s*mt", "", &["o"]),
    ])
});

pub fn add(reader: &mut Reader<'_>, typed: &str, mut command: Command) -> Command {
    let may_have_slip = command.text()[..command.code_length()].contains(['x', 'K', 'k', 'm', ' ']);
    if may_have_slip
        && reader.is_diceparser()
        && !command.has_system_roll()
        && let Some((note, offers)) = in_roll(reader, typed, &command)
    {
        command.warn(note);
        command.source.remarks_mut().offers = reader.valid_offers(typed, offers);
    }
    command
}

fn in_roll(reader: &mut Reader<'_>, typed: &str, command: &Command) -> Option<Note> {
    // What a macro wrote, or made of these letters, is its author's affair.
    let code = command.code();
    let Some((roll, after)) = typed.split_at_checked(code.len()).filter(|(roll, _)| *roll == code)
    else {
        // A slip that was typed, and came through the rules and macros: `3 2D20K1`.
        (command.notation() == Notation::DiceParser && typed.contains(['K', 'k'])).then_some(())?;
        let (advice, offers) = IN_ROLL.iter().find_map(|row| {
            reader.apply_row(row, typed).filter(|_| reader.apply_row(row, &code).is_some())
        })?;
        return Some((advice.to_owned(), offers));
    };
    let mut first_of = |table: &Table| {
        let (advice, rolls) = table.iter().find_map(|row| reader.apply_row(row, roll))?;
        Some((advice.to_owned(), rolls.into_iter().map(|roll| roll + after).collect()))
    };
    if merges_nothing(&command.program.instructions[0]) {
        let offers = first_of(&MERGES).unwrap_or_default().1;
        return Some(("m has no earlier roll to merge with".to_owned(), offers));
    }
    if let Some(warning) = roll.contains(['x', 'K', 'k']).then(|| first_of(&IN_ROLL)).flatten() {
        return Some(warning);
    }
    // `1d20 user1` is u, s, e and r1.
    let (dice, word) = roll.rsplit_once(' ')?;
    let name = word.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_name = name.len() > 2
        && name.len() < word.len()
        && name.chars().all(|c| c.is_ascii_lowercase())
        && name.contains(['a', 'o', 'u', 'e'])
        && !["min", "max", "khmin", "klmin"].contains(&name);
    is_name.then(|| {
        let offers = vec![format!("{dice} # {word}{after}"), format!("{dice}{word}{after}")];
        (format!("{word} was read as options, and not as a word"), offers)
    })
}

fn merges_nothing(first: &Expr) -> bool {
    let Expr::Chain(chain) = first else { return false };
    let is_merge = |action: &Action| matches!(action, Action::Merge { keep_earlier: false });
    matches!(chain.first, Expr::Dice(_)) && is_merge(&chain.steps[0].action)
}
