//! Steps, and runs of them as people type them.

use std::iter::repeat_n;
use std::str::FromStr;

use super::Direction::{self, Down, Left, Right, Up};
use super::Error;

/// The most steps in one run.
pub const MAX_RUN: usize = 100;

/// How many characters of a bad word an error quotes.
const MAX_QUOTED: usize = 24;

/// What the player does with one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Move one tile.
    Go(Direction),
    /// Stand still while the ghost moves.
    Wait,
}

/// From 1 to [`MAX_RUN`] steps, made from one [`Step`] or parsed from text.
///
/// The text is words between spaces or commas, in any case:
///
/// - `u`, `d`, `l` and `r`, alone or joined, as in `rrdd`;
/// - `up`, `down`, `left`, `right`, `north`, `south`, `west`, `east` and `wait`;
/// - any of those with a count after it, as in `r4u2`, `wait3` or `left 2`.
///
/// Compass points have no letters, because `w` could mean west, wait or (as in WASD) up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run(Vec<Step>);

impl Run {
    /// The steps, with counts written out.
    pub fn steps(&self) -> &[Step] {
        &self.0
    }
}

impl From<Step> for Run {
    fn from(step: Step) -> Self {
        Self(vec![step])
    }
}

impl FromStr for Run {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut words = text
            .split(|c: char| c.is_whitespace() || c == ',')
            .filter(|word| !word.is_empty())
            .peekable();
        let mut steps = Vec::new();
        while let Some(word) = words.next() {
            let name = word.to_ascii_lowercase();
            let repeats = match named(&name).zip(words.peek().and_then(|next| count(next))) {
                Some(repeat) => words.next().map(|_| vec![repeat]),
                None => repeats(&name),
            };
            for (step, times) in repeats.ok_or_else(|| bad_word(word))? {
                if times > MAX_RUN - steps.len() {
                    return Err(Error::RunTooLong);
                }
                steps.extend(repeat_n(step, times));
            }
        }
        if steps.is_empty() {
            return Err(Error::EmptyRun);
        }
        Ok(Self(steps))
    }
}

fn named(name: &str) -> Option<Step> {
    match name {
        "u" | "up" | "north" => Some(Step::Go(Up)),
        "d" | "down" | "south" => Some(Step::Go(Down)),
        "l" | "left" | "west" => Some(Step::Go(Left)),
        "r" | "right" | "east" => Some(Step::Go(Right)),
        "wait" => Some(Step::Wait),
        _ => None,
    }
}

/// Reads a count of 1 or more. A count that overflows is still a count, and makes the run too long.
fn count(text: &str) -> Option<usize> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(usize::MAX)).filter(|&count| count > 0)
}

/// The steps in a word, each with its count.
fn repeats(mut word: &str) -> Option<Vec<(Step, usize)>> {
    let mut repeats = Vec::new();
    while !word.is_empty() {
        let (letters, rest) = split_where(word, |c| c.is_ascii_digit());
        let (digits, rest) = split_where(rest, |c| !c.is_ascii_digit());
        let mut steps: Vec<Step> = match named(letters) {
            Some(step) => vec![step],
            None => letters.split_inclusive(|_| true).map(named).collect::<Option<_>>()?,
        };
        let last = steps.pop()?;
        repeats.extend(steps.into_iter().map(|step| (step, 1)));
        repeats.push((last, if digits.is_empty() { 1 } else { count(digits)? }));
        word = rest;
    }
    Some(repeats)
}

fn split_where(text: &str, starts_rest: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(starts_rest).unwrap_or(text.len()))
}

fn bad_word(word: &str) -> Error {
    Error::BadWord(match word.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => format!("{}…", &word[..end]),
        None => word.to_owned(),
    })
}
