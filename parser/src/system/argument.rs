//! An argument as a pack declares it, and as it was typed.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::ArgumentError;
use super::formula::Formula;
use crate::ast::{Operator, Relation};
use crate::error::Result;
use crate::lexer::tokens;
use crate::pool::Pool;
use crate::vocabulary::{Meaning, phrase_at};

/// No argument is larger, so that no sum of them overflows.
pub const LARGEST: i64 = 1_000_000_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Modifier,
    Number,
    Count,
    Either,
    Choice,
    Flag,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Argument {
    #[serde(skip)]
    pub name: String,
    pub kind: Kind,
    pub position: Option<u32>,
    #[serde(default)]
    pub words: Vec<String>,
    #[serde(default)]
    pub after: Vec<String>,
    #[serde(default)]
    pub up: Vec<String>,
    #[serde(default)]
    pub down: Vec<String>,
    #[serde(default)]
    pub choices: BTreeMap<String, i64>,
    #[serde(default)]
    pub leading: bool,
    pub default: Option<i64>,
    pub alone: Option<i64>,
    pub min: Option<i64>,
    pub max: Option<i64>,
    #[serde(default)]
    pub one_of: Vec<i64>,
    pub dice: Option<bool>,
    #[serde(default)]
    pub stat: Vec<String>,
    pub spend: Option<String>,
    /// What each point of the argument's value adds to the modifier.
    pub adds: Option<i64>,
    /// Whether the argument's word also counts where it is read as a stat's name.
    #[serde(default)]
    pub with_stat: bool,
    /// How the roll's form shows the argument, in place of what its words would give.
    pub form: Option<String>,
}

/// An argument's value: the sum of its terms.
#[derive(Debug, Clone, Default)]
pub struct Bound {
    pub terms: Vec<Term>,
    pub is_given: bool,
}

#[derive(Debug, Clone)]
pub struct Term {
    /// The number, or the count of the dice. It may be negative.
    pub number: i64,
    pub dice: Option<TypedDice>,
    /// The name of the variable or stat that gave the number.
    pub name: Option<String>,
    pub is_subtracted: bool,
}

#[derive(Debug, Clone, Copy)]
pub struct TypedDice {
    pub sides: i64,
    pub explodes: bool,
}

impl Argument {
    /// The argument's words, each with the value that it adds or sets. A word that a number follows has 0.
    pub fn all_words(&self) -> impl Iterator<Item = (&str, i64)> {
        fn each(words: &[String], value: i64) -> impl Iterator<Item = (&str, i64)> {
            words.iter().map(move |word| (word.as_str(), value))
        }
        let choices = self.choices.iter().map(|(word, value)| (word.as_str(), *value));
        let plain = each(&self.words, (self.kind == Kind::Flag).into());
        plain.chain(each(&self.up, 1)).chain(each(&self.down, -1)).chain(choices)
    }

    pub fn is_required(&self) -> bool {
        self.kind == Kind::Number && self.default.is_none()
    }

    pub fn takes_dice(&self) -> bool {
        self.dice.unwrap_or(self.kind == Kind::Modifier)
    }

    /// The argument's name as people read it. Two letters are initials, as in DC.
    pub fn title(&self) -> String {
        if self.name.len() == 2 { self.name.to_uppercase() } else { self.name.replace('_', " ") }
    }

    /// Whether the argument is the number that the roll must reach.
    pub fn is_target(&self) -> bool {
        self.kind == Kind::Number && self.words.iter().any(|word| is_target_word(word).is_some())
    }

    /// How the argument is typed, such as `[dc N]`. The form is empty if only a keyword sets the argument.
    pub fn form(&self) -> String {
        if let Some(form) = &self.form {
            return form.clone();
        }
        let firsts = self.up.first().into_iter().chain(self.down.first()).map(String::as_str);
        let sides = firsts.collect::<Vec<_>>().join("|");
        let form = match (self.kind, self.words.first(), self.after.first()) {
            (Kind::Modifier, ..) => "+N".to_owned(),
            (Kind::Flag, Some(word), _) => word.clone(),
            (Kind::Number, ..) if self.position.is_some() => self.name.to_uppercase(),
            (Kind::Number, Some(word), _) => format!("{word} N"),
            (Kind::Number, _, Some(word)) => format!("N{word}"),
            (Kind::Count, ..) if self.leading => format!("N{sides}"),
            (Kind::Choice, ..) => {
                // The longest word for each value, as it says the most.
                let mut words: Vec<_> = self.choices.iter().collect();
                words.sort_by_key(|&(word, value)| (value, std::cmp::Reverse(word.len())));
                words.dedup_by_key(|(_, value)| *value);
                words.iter().map(|(word, _)| word.as_str()).collect::<Vec<_>>().join("|")
            }
            _ => sides,
        };
        if self.is_required() || form.is_empty() { form } else { format!("[{form}]") }
    }

    /// Refuses a value that is outside the argument's bounds. Dice do not count towards the value.
    pub fn check(&self, bound: &Bound) -> Result<()> {
        let (value, argument) = (bound.constant(), self.title());
        let (min, max) = (self.min.unwrap_or(-LARGEST), self.max.unwrap_or(LARGEST));
        let fault = if bound.has_dice() && !self.takes_dice() {
            ArgumentError::DiceForNumber { argument }
        } else if !self.one_of.is_empty() && !self.one_of.contains(&value) {
            ArgumentError::NotAllowed { argument, allowed: self.one_of.clone(), value }
        } else if value > max || (value < min && !bound.has_dice()) {
            match (self.min, self.max) {
                (Some(min), None) if value < min => {
                    ArgumentError::TooSmall { argument, min, value }
                }
                (None, Some(max)) if value > max => {
                    ArgumentError::TooLarge { argument, max, value }
                }
                _ => ArgumentError::OutOfRange { argument, min, max, value },
            }
        } else {
            return Ok(());
        };
        Err(fault.into())
    }
}

/// If the vocabulary knows `word` before a target number: whether it is a code there.
pub fn is_target_word(word: &str) -> Option<bool> {
    let text = format!("{word} 1");
    let phrase = phrase_at(&Vec::from_iter(tokens(&text)), 0)?;
    (phrase.meaning == Meaning::Target).then_some(phrase.is_code)
}

impl Term {
    pub fn plain(number: i64) -> Self {
        Self { number, dice: None, name: None, is_subtracted: false }
    }

    pub fn signed(&self) -> i64 {
        if self.is_subtracted { -self.number } else { self.number }
    }

    fn formula(&self) -> Formula {
        let Some(TypedDice { sides, explodes }) = self.dice else {
            return Formula::whole(self.number);
        };
        let [count, low, high] = [self.number, 1, sides].map(Formula::whole);
        let explode = explodes.then(|| (Relation::Equal, high.clone()));
        Formula::Dice(Box::new(Pool { explode, ..Pool::new(count, low, high) }))
    }
}

impl Bound {
    pub fn has_dice(&self) -> bool {
        self.terms.iter().any(|term| term.dice.is_some())
    }

    pub fn constant(&self) -> i64 {
        self.terms
            .iter()
            .filter(|term| term.dice.is_none())
            .map(Term::signed)
            .fold(0, i64::saturating_add)
    }

    /// The most that the terms can come to, not counting explosions.
    pub fn largest(&self) -> i64 {
        let largest = |term: &Term| match term.dice.filter(|_| !term.is_subtracted) {
            Some(dice) => term.number * dice.sides,
            None => term.signed(),
        };
        self.terms.iter().map(largest).fold(0, i64::saturating_add)
    }

    pub fn formula(&self) -> Formula {
        let dice = self.terms.iter().filter(|term| term.dice.is_some());
        dice.fold(Formula::whole(self.constant()), |sum, term| {
            let operator = if term.is_subtracted { Operator::Subtract } else { Operator::Add };
            sum.with(operator, term.formula())
        })
    }
}
