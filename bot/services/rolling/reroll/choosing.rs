//! Reads which dice someone wants to roll again, named by what they show.

use dicebot_chat::words::MINUS_SIGNS;
use diceparser::in_english;
use diceparser::{Choice, Number};

use super::dice::ListedDie;
use crate::rolls::last_roll::MOST_DRAWS;

/// Words that add nothing to the dice that are named.
const FILLERS: [&str; 5] = ["reroll", "again", "and", "the", "my"];

/// Why what someone typed names no dice of their last roll.
pub enum ChoiceError {
    NoDice,
    /// In `2 1s`, the number may be a count or a face.
    CountOrFace {
        count: String,
        faces: String,
    },
    NoSuchFace {
        face: String,
        pool: Option<String>,
        has_chosen: bool,
    },
}

fn words(typed: &str) -> impl Iterator<Item = &str> {
    let typed = typed.split('#').next().unwrap_or_default();
    typed.split(|c: char| c.is_whitespace() || ",;".contains(c)).filter(|word| !word.is_empty())
}

fn is_filler(word: &str) -> bool {
    FILLERS.iter().any(|filler| word.eq_ignore_ascii_case(filler))
}

/// Reads faces that are numbers, or gives the first word that is none.
pub fn numbers(typed: &str) -> Result<Vec<Number>, &str> {
    let number = |word| match word {
        // Fate dice show signs.
        "+" => Ok(1.into()),
        _ if word.strip_prefix(MINUS_SIGNS) == Some("") => Ok((-1).into()),
        _ => word.parse().map_err(|_| word),
    };
    words(typed).filter(|word| !is_filler(word)).take(MOST_DRAWS + 1).map(number).collect()
}

/// Reads a choice among `dice`. Faces name one die each, or after `all` every die that shows them. A pool's name narrows those
/// that follow it, or alone means all its dice.
pub fn choose(typed: &str, dice: &[ListedDie]) -> Result<Choice, ChoiceError> {
    if dice.is_empty() {
        return Err(ChoiceError::NoDice);
    }
    // The library also finds the last face of a die that has exploded.
    if let Ok(numbers) = numbers(typed)
        && !dice.iter().any(|die| die.has_symbol)
    {
        return Ok(Choice::Showing(numbers));
    }
    let all = Vec::from_iter(words(typed));
    let mut free = Vec::from_iter(dice);
    free.sort_by_key(|die| die.is_dropped);
    let (mut rest, mut ids) = (&all[..], Vec::new());
    // The pool that was named last, and whether any face or `all` has been since.
    let (mut pool, mut has_face, mut is_every) = (None::<&str>, false, false);
    loop {
        let named =
            dice.iter().filter_map(|die| Some((length_of(&die.pool, rest)?, &*die.pool))).max();
        let is_in_pool = |die: &ListedDie| pool.is_none_or(|pool| pool == die.pool);
        let is_whole = !has_face && (pool.is_some() || (is_every && rest.is_empty()));
        if is_whole && (named.is_some() || rest.is_empty()) {
            ids.extend(free.extract_if(.., |die| is_in_pool(die)).map(|die| die.id));
        }
        let Some(word) = rest.first() else { return Ok(Choice::Ids(ids)) };
        let plural = word.strip_suffix('s').map(|stem| stem.trim_end_matches(['\'', '’']));
        let number = plural.unwrap_or(word).parse::<Number>().ok();
        let by_face = |die: &ListedDie| length_of(&die.face, rest).filter(|_| is_in_pool(die));
        // A symbol's face can also be named by its number.
        let by_number = |die: &ListedDie| is_in_pool(die) && number == Some(die.value);
        let face_length = free.iter().find_map(|die| by_face(die));
        let is_shown =
            |die: &mut &ListedDie| face_length.map_or(by_number(die), |_| by_face(die).is_some());
        let length = if let Some((length, name)) = named {
            (pool, has_face) = (Some(name), false);
            length
        } else if face_length.is_some() || free.iter().any(|die| by_number(die)) {
            let is_plural = plural.is_some() && face_length.is_none();
            let before = all[..all.len() - rest.len()].last();
            if let Some(count) = before.filter(|word| is_plural && word.parse::<Number>().is_ok()) {
                let (count, faces) = (count.to_string(), word.to_string());
                return Err(ChoiceError::CountOrFace { count, faces });
            }
            let most = if is_every || is_plural { usize::MAX } else { 1 };
            ids.extend(free.extract_if(.., is_shown).take(most).map(|die| die.id));
            has_face = true;
            face_length.unwrap_or(1)
        } else if (word.eq_ignore_ascii_case("all")
            || in_english(&word.to_lowercase()) == Some("all"))
            && (!has_face || rest.len() > 1)
        {
            is_every = true;
            1
        } else if is_filler(word) || (!has_face && ["dice", "die"].contains(&&*word.to_lowercase()))
        {
            1
        } else {
            let (face, pool) = (word.to_string(), pool.map(str::to_owned));
            return Err(ChoiceError::NoSuchFace { face, pool, has_chosen: !ids.is_empty() });
        };
        rest = &rest[length..];
    }
}

/// How many of the `typed` words spell `name`, if they start with it.
fn length_of(name: &str, typed: &[&str]) -> Option<usize> {
    let own = Vec::from_iter(name.split_whitespace().map(str::to_lowercase));
    let start = typed.get(..own.len()).filter(|start| !start.is_empty())?;
    let folded = start.iter().map(|word| word.to_lowercase().replace(MINUS_SIGNS, "-"));
    folded.eq(own).then_some(start.len())
}
