//! Asks about a macro whose name or whose roll has several readings, before it is stored.

use dicebot_chat::reply::clip;
use dicebot_chat::typed::{Question, Typed, spaced};
use dicebot_framework::{Call, Refusal};
use dicebot_store::MacroEntry;
use diceparser::TokenKind;

use super::as_word;

/// Takes the sign out of `dmg = 2d6`. A name that `is_quoted` is taken as it is.
pub async fn clarify(
    call: &Call<'_>,
    entry: &mut MacroEntry,
    is_quoted: bool,
) -> Result<(), Refusal> {
    let pattern = Typed::new(&entry.pattern);
    let equals = (1..pattern.end()).find(|&at| pattern.is_sign(at, "=:"));
    let is_cut =
        |&at: &usize| at + 1 == pattern.end() || pattern.kind(at + 1) == Some(TokenKind::Dice);
    if let Some(at) = equals.filter(is_cut).filter(|_| !is_quoted && !entry.regex) {
        let (bare, whole) = (pattern.text(0..at), &entry.pattern);
        let unclear = format!("Is the macro named {}, or {}?", clip(bare, 40), clip(whole, 40));
        let starts = [spaced(&[bare, pattern.rest(at + 1)]), format!("\"{whole}\"")];
        return Err(
            call.ask(Question::new(unclear, starts.map(|it| spaced(&[&it, &entry.command]))))
        );
    }
    let typed = Typed::new(&entry.command);
    // Any other macro may be a piece of a roll, which cannot be read alone.
    let dice = (0..typed.end()).find(|&at| typed.kind(at) == Some(TokenKind::Dice));
    let Some(dice) = dice.filter(|_| !entry.regex) else { return Ok(()) };
    let from = |at: usize| entry.command[typed.span(at..at + 1).start..].to_owned();
    let (name, shown) = (as_word(&entry.pattern), clip(&entry.pattern, 40));
    let words = (0..dice).take_while(|&at| typed.kind(at) == Some(TokenKind::Word)).count();
    let start = words + usize::from(typed.is_sign(words, "=:"));
    let (roll, more) = (from(start), typed.text(0..words).to_owned());
    if words == 0 && start > 0 {
        entry.command = roll.clone();
    }
    let parsed = call.parse(&entry.command).await?;
    let has_more = words > 0 && parsed.is_err() && call.parse(&roll).await?.is_ok();
    if has_more && !is_quoted {
        let longer = spaced(&[&as_word(&format!("{} {more}", entry.pattern)), &roll]);
        let noted = spaced(&[&name, &roll, if roll.contains('#') { "" } else { "#" }, &more]);
        let unclear = format!("Is the macro named {shown} {}, or {shown}?", clip(&more, 40));
        return Err(call.ask(Question::new(unclear, [longer, noted])));
    }
    match parsed.err().filter(|error| error.is_question()) {
        Some(error) => Err(call.ask_about_roll(&error, |roll| spaced(&[&name, roll]))),
        None => Ok(()),
    }
}
