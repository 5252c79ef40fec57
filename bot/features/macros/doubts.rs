//! Finds the macros whose name or roll has several readings, before they are stored.

use dicebot_chat::typed::{Typed, spaced};
use dicebot_chat::words::as_word;
use dicebot_store::MacroEntry;
use diceparser::{Context, Error, TokenKind};

pub enum MacroDoubt {
    /// The name has two readings, as in `axe=1d12 slashing` and `Sneak Attack 3d6`. The likelier is
    /// first, and each of the `offers` is what to type after `macro add` for its name.
    Name { names: [String; 2], offers: [String; 2] },
    /// The dice library has this question about the roll.
    Roll(Error),
}

/// Checks a typed macro, and takes the sign out of `dmg = 2d6`. A name that `is_quoted` is clear.
pub fn about_typed(
    context: &Context<'_>,
    entry: &mut MacroEntry,
    is_quoted: bool,
) -> Option<MacroDoubt> {
    if !is_quoted && let Some(doubt) = sign_in_name(entry) {
        return Some(doubt);
    }
    let first_dice = first_dice(entry)?;
    let typed = Typed::new(&entry.command);
    let words = (0..first_dice).take_while(|&at| typed.kind(at) == Some(TokenKind::Word)).count();
    let start = words + usize::from(typed.is_sign(words, "=:"));
    let roll = entry.command[typed.span(start..start + 1).start..].to_owned();
    let leading_words = typed.text(0..words).to_owned();
    if words == 0 && start > 0 {
        entry.command = roll.clone();
    }
    let error = context.parse(&entry.command).err().filter(|error| !error.is_out_of_work())?;
    if is_quoted || words == 0 || context.parse(&roll).is_err() {
        return error.is_question().then_some(MacroDoubt::Roll(error));
    }
    let (longer, hash) =
        (format!("{} {leading_words}", entry.pattern), if roll.contains('#') { "" } else { "#" });
    let offers = [
        spaced(&[&as_word(&longer), &roll]),
        spaced(&[&as_word(&entry.pattern), &roll, hash, &leading_words]),
    ];
    Some(MacroDoubt::Name { names: [longer, entry.pattern.clone()], offers })
}

/// Whether rolling this macro would ask a question.
pub fn will_ask(context: &Context<'_>, entry: &MacroEntry) -> bool {
    first_dice(entry).is_some()
        && context.parse(&entry.command).is_err_and(|error| error.is_question())
}

/// The index of the first dice token in a literal macro's command. Any other macro may be a piece
/// of a roll, which cannot be read alone.
fn first_dice(entry: &MacroEntry) -> Option<usize> {
    let typed = Typed::new(&entry.command);
    (0..typed.end()).find(|&at| !entry.regex && typed.kind(at) == Some(TokenKind::Dice))
}

fn sign_in_name(entry: &MacroEntry) -> Option<MacroDoubt> {
    let pattern = Typed::new(&entry.pattern);
    let sign = (1..pattern.end()).find(|&at| !entry.regex && pattern.is_sign(at, "=:"))?;
    if sign + 1 < pattern.end() && pattern.kind(sign + 1) != Some(TokenKind::Dice) {
        return None;
    }
    let (bare, whole) = (pattern.text(0..sign), &entry.pattern);
    let starts = [spaced(&[bare, pattern.rest(sign + 1)]), format!("\"{whole}\"")];
    let offers = starts.map(|start| spaced(&[&start, &entry.command]));
    Some(MacroDoubt::Name { names: [bare.to_owned(), whole.clone()], offers })
}
