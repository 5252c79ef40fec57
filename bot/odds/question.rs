//! Tells `X >= 25` and `X vs Y` from one command that has such signs in it, as `5d10c>=8` has.

use std::cmp::Ordering;
use std::ops::Range;

use diceparser::{Command, Context, Error, Number, Scripted};

use crate::words::QUOTES;

/// Each try runs all macros twice.
const MOST_TRIES: usize = 6;

const SIGNS: [(&str, Relation); 12] = [
    (">=", Relation::AtLeast),
    ("=>", Relation::AtLeast),
    ("≥", Relation::AtLeast),
    ("<=", Relation::AtMost),
    ("=<", Relation::AtMost),
    ("≤", Relation::AtMost),
    ("!=", Relation::Unequal),
    ("≠", Relation::Unequal),
    ("==", Relation::Equal),
    ("=", Relation::Equal),
    (">", Relation::Above),
    ("<", Relation::Below),
];

pub struct Question<'t> {
    pub first: Part<'t>,
    pub second: Option<(Link, Part<'t>)>,
}

pub struct Part<'t> {
    pub typed: &'t str,
    pub command: Command,
}

#[derive(Clone, Copy)]
pub enum Link {
    Versus,
    Is(Relation),
}

#[derive(Clone, Copy)]
pub enum Relation {
    AtLeast,
    AtMost,
    Above,
    Below,
    Equal,
    Unequal,
}

/// A place where a question may part in two.
struct Cut {
    link: Link,
    at: Range<usize>,
    /// It follows a space or a word of a comment, where the dice language has no such sign.
    is_apart: bool,
}

impl Relation {
    pub fn holds(self, order: Ordering) -> bool {
        match self {
            Self::AtLeast => order.is_ge(),
            Self::AtMost => order.is_le(),
            Self::Above => order.is_gt(),
            Self::Below => order.is_lt(),
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
        }
    }

    pub fn sign(self) -> &'static str {
        match self {
            Self::AtLeast => ">=",
            Self::AtMost => "<=",
            Self::Above => ">",
            Self::Below => "<",
            Self::Equal => "=",
            Self::Unequal => "!=",
        }
    }
}

impl<'t> Question<'t> {
    /// What rolls as it stands is one command, so a validator or a macro keeps its sign or its `vs`.
    pub fn read(text: &'t str, context: &Context<'_>) -> Result<Self, Error> {
        let (cuts, comment) = scan(text);
        let text = &text[..comment];
        let whole = Part::read(text, context).map(|first| Self { first, second: None });
        // A game system answers a form that it does not know with a text, and no dice.
        if cuts.is_empty() || whole.as_ref().is_ok_and(|whole| whole.first.has_dice()) {
            return whole;
        }
        let mut fault = None;
        for cut in cuts.iter().rev().take(MOST_TRIES) {
            match Self::parted(text, cut, context) {
                Ok(question) => return Ok(question),
                Err(error) if cut.is_apart => fault = fault.or(Some(error)),
                Err(_) => {}
            }
        }
        fault.map_or(whole, Err)
    }

    fn parted(text: &'t str, cut: &Cut, context: &Context<'_>) -> Result<Self, Error> {
        let (left, right) = (text[..cut.at.start].trim(), text[cut.at.end..].trim());
        if left.is_empty() || right.is_empty() {
            return Err(Error::new(format!(
                "put a roll or a number on each side of {}, as in 3d6 >= 12 or 2d6 vs 1d12",
                &text[cut.at.clone()]
            )));
        }
        let first = Part::read(left, context)?;
        let second = match right.parse::<Number>() {
            // A target is no roll, so no macro may change it.
            Ok(_) => Part::read(right, &Context::new())?,
            Err(_) => Part::read(right, context)?,
        };
        Ok(Self { first, second: Some((cut.link, second)) })
    }
}

impl<'t> Part<'t> {
    /// Refuses a command whose comment would swallow a question, as that of `2d6 vs 1d12` would.
    fn read(typed: &'t str, context: &Context<'_>) -> Result<Self, Error> {
        let command = context.parse(typed)?;
        let (cuts, comment) = scan(command.text());
        let comment = command.text()[comment..].trim_start_matches('#');
        if cuts.iter().any(|cut| cut.is_apart) || !scan(comment).0.is_empty() {
            return Err(Error::new("ask one thing at a time, as in 3d6 >= 12 or 2d6 vs 1d12"));
        }
        Ok(Self { typed: typed.trim(), command })
    }

    fn has_dice(&self) -> bool {
        self.command.roll(&mut Scripted::new([])).is_err()
    }
}

/// The cuts outside of quotes and brackets, and where the `#` comment starts or else the text ends.
fn scan(text: &str) -> (Vec<Cut>, usize) {
    let mut cuts: Vec<Cut> = Vec::new();
    let (mut depth, mut is_quoted, mut previous) = (0_usize, false, ' ');
    for (at, c) in text.char_indices() {
        match c {
            _ if QUOTES.contains(&c) && previous != '\\' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth = depth.saturating_sub(1),
            _ if depth > 0 || cuts.last().is_some_and(|cut| cut.at.contains(&at)) => {}
            '#' => return (cuts, at),
            _ => {
                if let Some((link, bytes)) = link(&text[at..], previous.is_whitespace()) {
                    let is_apart = previous.is_whitespace() || ends_in_word(&text[..at]);
                    cuts.push(Cut { link, at: at..at + bytes, is_apart });
                }
            }
        }
        previous = c;
    }
    (cuts, text.len())
}

/// The link that `rest` starts with, and its length.
fn link(rest: &str, starts_word: bool) -> Option<(Link, usize)> {
    if let Some((sign, relation)) = SIGNS.iter().find(|(sign, _)| rest.starts_with(sign)) {
        return Some((Link::Is(*relation), sign.len()));
    }
    let word = starts_word.then(|| rest.split(char::is_whitespace).next())??;
    let is_versus = ["vs", "vs.", "versus"].iter().any(|it| word.eq_ignore_ascii_case(it));
    is_versus.then_some((Link::Versus, word.len()))
}

/// As `1d20 to hit` does. One or two letters are taken for options.
fn ends_in_word(text: &str) -> bool {
    let before = text.trim_end_matches(char::is_alphabetic);
    before.ends_with(char::is_whitespace) && text[before.len()..].chars().count() > 2
}
