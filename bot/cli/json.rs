//! A roll as JSON. Later releases may add keys, but never change one.

use std::io::{self, Write};

use diceparser::{Die, Draw, Error, Note, Number, Outcome, Roll, SystemRoll, Term, TermKind};
use serde::Serialize;
use serde_json::Value;

#[derive(Serialize)]
#[serde(untagged)]
enum Answer<'a> {
    Rolled {
        ok: bool,
        result: &'a str,
        details: String,
        comment: &'a str,
        warnings: Vec<String>,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        offers: &'a [String],
        faces_used: usize,
        working: String,
        /// Whether the last instruction succeeded, if it has a verdict.
        #[serde(skip_serializing_if = "Option::is_none")]
        success: Option<bool>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        notes: Vec<String>,
        /// The outcome of the command's last roll of a game system.
        #[serde(flatten)]
        system_roll: Option<Box<SystemEntry<'a>>>,
        terms: Vec<TermEntry<'a>>,
        draws: Option<&'a [Draw]>,
    },
    Refused {
        ok: bool,
        error: String,
        column: Option<usize>,
        #[serde(skip_serializing_if = "<[_]>::is_empty")]
        offers: &'a [String],
    },
}

#[derive(Serialize)]
struct TermEntry<'a> {
    kind: TermKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    operator: Option<&'a str>,
    notation: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    label: Option<&'a str>,
    value: Option<Value>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    notes: &'a [Note],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    sums: Vec<SumEntry<'a>>,
    #[serde(flatten)]
    system_roll: Option<SystemEntry<'a>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    dice: Vec<DieEntry>,
    /// This count is given only if `dice` does not list them all.
    #[serde(skip_serializing_if = "Option::is_none")]
    dice_count: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    terms: Vec<Self>,
}

#[derive(Serialize)]
struct SystemEntry<'a> {
    system: &'a str,
    outcome: &'a Outcome,
    values: serde_json::Map<String, Value>,
}

#[derive(Serialize)]
struct SumEntry<'a> {
    label: Option<&'a str>,
    value: Value,
}

#[derive(Serialize)]
struct DieEntry {
    die: u32,
    value: Value,
    faces: Vec<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rerolled: Vec<Value>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    dropped: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    counted: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    paint: Option<String>,
}

pub fn print(rolled: &Result<Roll, Error>) -> io::Result<()> {
    let answer = match rolled {
        Ok(roll) => Answer::Rolled {
            ok: true,
            result: roll.result(),
            details: roll.details(),
            comment: roll.comment(),
            warnings: roll.warnings().iter().map(ToString::to_string).collect(),
            offers: roll.offers(),
            faces_used: roll.faces_used(),
            working: roll.working(),
            success: roll
                .terms()
                .last()
                .and_then(|last| last.verdict().or_else(|| last.system_roll()?.outcome().success)),
            system_roll: roll.system_rolls().next_back().map(system_roll).map(Box::new),
            notes: roll.notes(),
            terms: roll.terms().map(instruction).collect(),
            draws: roll.draws(),
        },
        Err(error) => Answer::Refused {
            ok: false,
            error: error.to_string(),
            column: error.column(),
            offers: error.offers(),
        },
    };
    writeln!(io::stdout(), "{}", serde_json::to_string(&answer)?)
}

/// A whole number keeps all of its digits.
pub fn number(number: Number) -> Value {
    number.to_i64().map_or_else(|| number.to_f64().into(), Value::from)
}

fn instruction(of: Term<'_>) -> TermEntry<'_> {
    let sums = of.sums().into_iter().map(|(label, sum)| SumEntry { label, value: number(sum) });
    TermEntry { sums: sums.collect(), ..term(of) }
}

fn term(of: Term<'_>) -> TermEntry<'_> {
    TermEntry {
        kind: of.kind(),
        operator: of.operator().map(diceparser::Operator::sign),
        notation: of.notation(),
        name: of.name(),
        label: of.label(),
        value: of.value().map(number),
        notes: of.notes(),
        sums: Vec::new(),
        system_roll: of.system_roll().map(system_roll),
        dice: of.dice().iter().map(die).collect(),
        dice_count: Some(of.dice_count()).filter(|&count| count > of.dice().len()),
        terms: of.terms().map(term).collect(),
    }
}

fn system_roll(of: &SystemRoll) -> SystemEntry<'_> {
    let values = of.values().iter().map(|(name, value)| (name.clone(), number(*value)));
    SystemEntry { system: of.system(), outcome: of.outcome(), values: values.collect() }
}

fn die(of: &Die) -> DieEntry {
    let numbers = |faces: &[Number]| faces.iter().copied().map(number).collect();
    let look = of.look();
    DieEntry {
        die: of.id(),
        value: number(of.value()),
        faces: numbers(&of.faces()[..of.faces().len().min(Term::MOST_DICE)]),
        rerolled: numbers(of.rerolled()),
        dropped: look.dropped,
        counted: look.counted,
        paint: look.paint.map(|[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}")),
    }
}
