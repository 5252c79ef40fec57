//! Finds the ways in which a new macro will not do what its author expects.

use std::slice;

use dicebot_chat::reply::clip;
use dicebot_chat::words::first_word;
use dicebot_framework::Commands;
use diceparser::{Context, Limits, Macro};
use regex_syntax::hir::{Class, Hir, HirKind};

const PLAIN_ROLLS: [&str; 10] = [
    "1d20",
    "d20",
    "2d6+3",
    "1d8-1",
    "1d100",
    "4d6k3",
    "2d20kl1",
    "3d10e10",
    "5d10c[>=7]",
    "1d4+1d12",
];

/// How many earlier macros are tried against a new one.
const MOST_SUSPECTS: usize = 8;
/// How many expansions and parses one call of [`find`] can make.
pub const MOST_EXPANSIONS: usize = 36 + 3 * MOST_SUSPECTS;

pub enum Trap {
    /// The earlier macro at this position rewrites the new macro's pattern first.
    SwallowedBy(usize),
    /// The new macro rewrites the roll that the earlier macro at this position has written.
    Breaks(usize),
    ChangesRoll {
        from: &'static str,
        to: String,
        /// A version of the macro that leaves plain rolls alone, if there is one.
        narrower: Option<Macro>,
    },
    IsCommand,
    IsAlias,
    NeedsRegex,
}

pub fn find(earlier: &[Macro], new: &Macro, limits: Limits, commands: &Commands) -> Vec<Trap> {
    let applied = |macros: &[Macro], text: &str| {
        Context::new().limits(limits).macros(macros).rewrites(text).unwrap_or_default()
    };
    let by_new = |text: &str| applied(slice::from_ref(new), text).pop().map(|rewrite| rewrite.text);
    let mut traps = Vec::new();

    let sample = if new.is_regex() {
        regex_syntax::parse(new.pattern()).ok().map(|pattern| example(&pattern))
    } else {
        Some(new.pattern().to_owned())
    };
    if let Some(sample) = sample.filter(|sample| by_new(sample).is_some()) {
        let swallower = applied(earlier, &sample).into_iter().next();
        let position = swallower.and_then(|rewrite| {
            earlier.iter().position(|entry| entry.pattern() == rewrite.pattern)
        });
        traps.extend(position.map(Trap::SwallowedBy));
        let command = commands.find(first_word(&sample).0).filter(|_| sample.len() > 1);
        traps.extend(command.filter(|command| command.is_reserved).map(|_| Trap::IsCommand));
    }
    // `K` writes `d10e10k`, which a later `k` spoils. Swapping them helps unless it goes both ways.
    let is_roll = |text: &str| {
        Context::new().limits(limits).parse(text).is_ok_and(|roll| roll.comment().is_empty())
    };
    let is_broken = |other: &Macro| {
        by_new(other.command()).is_some_and(|changed| changed != other.command())
            && is_roll(other.command())
            && applied(slice::from_ref(other), new.command()).is_empty()
    };
    let suspects = earlier
        .iter()
        .enumerate()
        .filter(|(_, other)| new.is_regex() || other.command().contains(new.pattern()));
    let broken = suspects.take(MOST_SUSPECTS).find(|(_, other)| is_broken(other));
    traps.extend(broken.filter(|_| traps.is_empty()).map(|(position, _)| Trap::Breaks(position)));
    traps.extend(PLAIN_ROLLS.into_iter().find_map(|from| {
        let to = by_new(from).filter(|to| to != from)?;
        let is_harmless = |narrower: &Macro| {
            PLAIN_ROLLS.iter().all(|roll| applied(slice::from_ref(narrower), roll).is_empty())
        };
        Some(Trap::ChangesRoll { from, to, narrower: narrower(new).find(is_harmless) })
    }));
    traps.extend((!new.is_regex() && new.command().contains("\\1")).then_some(Trap::NeedsRegex));
    traps
}

/// Versions of a macro that match less: only at a command's start, as in `5k3`, or only a whole command.
fn narrower(new: &Macro) -> impl Iterator<Item = Macro> {
    let (command, literal) = (new.command(), regex_syntax::escape(new.pattern()));
    let forms = match new.is_regex() {
        true => vec![(format!("^(?:{})$", new.pattern()), command.to_owned())],
        false => vec![
            (format!(r"^(\d*){literal}"), format!(r"\1{command}")),
            (format!("^{literal}$"), command.to_owned()),
        ],
    };
    forms.into_iter().filter_map(|(pattern, command)| Macro::regex(&pattern, &command).ok())
}

/// A short text that the pattern is likely to match.
fn example(pattern: &Hir) -> String {
    match pattern.kind() {
        HirKind::Empty | HirKind::Look(_) | HirKind::Class(Class::Bytes(_)) => String::new(),
        HirKind::Literal(literal) => String::from_utf8_lossy(&literal.0).into_owned(),
        HirKind::Class(Class::Unicode(class)) => {
            let holds =
                |c: &char| class.iter().any(|range| (range.start()..=range.end()).contains(c));
            "3 ".chars()
                .chain('a'..='z')
                .find(holds)
                .or(class.iter().next().map(|range| range.start()))
                .into_iter()
                .collect()
        }
        HirKind::Repetition(repetition) => {
            clip(&example(&repetition.sub).repeat(repetition.min.min(20) as usize), 200)
        }
        HirKind::Capture(capture) => example(&capture.sub),
        HirKind::Concat(parts) => parts.iter().map(example).collect(),
        HirKind::Alternation(choices) => choices.first().map(example).unwrap_or_default(),
    }
}
