//! Takes a monster's stats out of an `init add` or `set`: `resist fire "dex save"=+3 bite="d20+4 to hit; 1d6 piercing"`.

use dicebot_chat::typed::{Typed, spaced};
use dicebot_services::sheets::{Assignment, Operation, plain_name};
use dicebot_tabletop::game::Game;
use diceparser::{TokenKind, WordList};

/// These stand before a `=` too, but are fields that every combatant has.
const FIELDS: [&str; 4] = ["hp", "ac", "init", "initiative"];

#[derive(Default)]
pub struct TypedStats {
    pub assignments: Vec<Assignment>,
    /// The words that the assignments came from.
    pub text: String,
    /// All other words.
    pub rest: String,
}

impl TypedStats {
    pub fn split(game: &Game, text: &str) -> Self {
        let (typed, mut all) = (Typed::new(text), Self::default());
        // The first name is the monster's.
        let name = (0..typed.end()).find(|&at| {
            matches!(typed.kind(at), Some(TokenKind::Word | TokenKind::Quoted))
                && !typed.is_word(at, &["x"])
        });
        let (mut at, mut copied) = (name.map_or(typed.end(), |at| at + 1), 0);
        while at < typed.end() {
            let Some((assignment, end)) = stat_at(game, &typed, at).filter(|_| !typed.is_glued(at))
            else {
                at += 1;
                continue;
            };
            all.assignments.push(assignment);
            all.rest = spaced(&[&all.rest, typed.text(copied..at)]);
            all.text = spaced(&[&all.text, typed.text(at..end)]);
            (at, copied) = (end, end);
        }
        Self {
            rest: if copied == 0 {
                text.to_owned()
            } else {
                spaced(&[&all.rest, typed.rest(copied)])
            },
            ..all
        }
    }
}

/// Reads the stat that starts at this place, and gives the place after it.
fn stat_at(game: &Game, typed: &Typed<'_>, at: usize) -> Option<(Assignment, usize)> {
    let assignment = |name: &str, start: usize, end: usize| {
        Some((
            Assignment::new(plain_name(name), Operation::Set, plain_name(typed.text(start..end))),
            end,
        ))
        .filter(|_| start < end)
    };
    if let Some(word) = typed.listed(at, WordList::DEFENCE) {
        let start = at + word.length + usize::from(typed.is_sign(at + word.length, "=:"));
        let is_quoted = typed.kind(start) == Some(TokenKind::Quoted);
        let end = if is_quoted { start + 1 } else { game.defences_at(typed, start).1 };
        // A word that is no kind of damage is refused by name, and does not become a part of the monster's.
        let is_unknown = end == start
            && typed.is_lowercase_word(at)
            && typed.is_lowercase_word(start)
            && !typed.is_word(start, &FIELDS);
        return assignment(word.detail(), start, end + usize::from(is_unknown));
    }
    let is_save = |name: &str| name.to_lowercase().ends_with(" save");
    let equals = (at + 1..=at + 3).find(|&end| typed.is_sign(end, "=") && typed.is_glued(end));
    let is_named = |end: usize| {
        let name = plain_name(typed.text(at..end));
        let is_one_word = (at + 1..end).all(|place| typed.is_glued(place));
        let has_words = typed.kind(end + 1) == Some(TokenKind::Quoted)
            || (typed.kind(end + 1) == Some(TokenKind::Dice) || typed.is_sign(end + 2, "/"))
                && at > 1
                && typed.is_lowercase_word(at);
        !FIELDS.contains(&&*name.to_lowercase())
            && (game.knows(&name) || is_one_word && (has_words || is_save(&name)))
    };
    match equals.filter(|&end| is_named(end)) {
        Some(end) if typed.kind(end + 1) == Some(TokenKind::Quoted) => {
            assignment(typed.text(at..end), end + 1, end + 2)
        }
        Some(end) => assignment(typed.text(at..end), end + 1, typed.word_end(end + 1)),
        // `dex save +3` needs no `=`, as its second word shows that it is no initiative.
        None => (game.knows(typed.text(at..at + 2))
            && is_save(typed.text(at..at + 2))
            && typed.is_sign(at + 2, "+-"))
        .then(|| assignment(typed.text(at..at + 2), at + 2, typed.word_end(at + 2)))?,
    }
}
