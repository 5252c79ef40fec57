//! Finds a word such as `secretly` beside a roll. A roll that was meant to be secret cannot be taken back once it
//! is shown, so public rolls, brackets, tables and the party all ask this one rule.

use dicebot_chat::typed::{Typed, spaced};
use dicebot_framework::Call;
use diceparser::{TokenKind, WordList};

/// A roll's text, taken apart at its word for secrecy.
pub struct Secrecy {
    /// The text without that word.
    pub roll: String,
    /// The text with that word as a note.
    pub as_note: String,
}

/// Finds the word before any `#`. One such as `secret` or `hidden` counts only where it describes no word after it,
/// unlike in `secret door`. Nor does it count in the name of a stat, a macro or a skill such as `spot hidden`.
pub fn find(call: &Call<'_>, text: &str) -> Option<Secrecy> {
    let games = || call.app.systems.iter().filter_map(|(_, system)| system.game.as_ref());
    let is_name = |name: &str| call.has_stored(name) || games().any(|game| game.knows(name));
    let typed = Typed::new(text);
    let end_at = |at: usize| {
        let word = typed.listed(at, WordList::SECRET)?;
        let end = at + word.length;
        let describes = word.detail() == "adjective"
            && typed.kind(end) == Some(TokenKind::Word)
            && diceparser::phrase_at(&typed.tokens, end).is_none_or(|next| !next.is_code);
        let is_in_name = is_name(typed.text(at..end))
            || (at > 0 && is_name(typed.text(at - 1..end)))
            || (at.saturating_sub(2)..at)
                .any(|start| typed.terms(start).any(|(_, after)| after >= end));
        (!describes && !is_in_name).then_some(end)
    };
    let (start, end) = (0..typed.end()).find_map(|at| Some((at, end_at(at)?)))?;
    let is_in_brackets = start > 0 && typed.is_sign(start - 1, "(") && typed.is_sign(end, ")");
    let (before, after) = if is_in_brackets { (start - 1, end + 1) } else { (start, end) };
    let (before, after) = (typed.text(0..before).trim_end_matches(','), typed.rest(after));
    let rest =
        if after.starts_with(':') { format!("{before}{after}") } else { spaced(&[before, after]) };
    let with_note = |note: &str| {
        spaced(&[rest.trim_start_matches([':', ' ']), if note.is_empty() { "" } else { "#" }, note])
    };
    Some(Secrecy {
        roll: with_note(typed.comment),
        as_note: with_note(&spaced(&[typed.text(start..end), typed.comment])),
    })
}
