//! Warns of a macro that will not do what its author expects, and gives the fix.

use std::slice;
use std::sync::Arc;

use dicebot_app::Workers;
use dicebot_chat::reply::{Line, clip};
use dicebot_chat::words::first_word;
use dicebot_framework::Commands;
use diceparser::{Context, Limits, Macro};
use regex_syntax::hir::{Class, Hir, HirKind};

use super::{FEW_MACROS, MacroList, as_word};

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

/// Earlier macros that are tried against a new one.
const MOST_SUSPECTS: usize = 8;

enum Trap {
    /// An earlier macro, at this position, rewrites the text first.
    SwallowedBy(usize),
    /// It rewrites the roll that an earlier macro, at this position, has written.
    Breaks(usize),
    ChangesRoll {
        from: &'static str,
        to: String,
        /// The same macro for the start of a command alone, if that leaves plain rolls be.
        narrower: Option<Macro>,
    },
    IsCommand,
    IsAlias,
    NeedsRegex,
}

/// The first few for the stored macros that have these patterns.
pub async fn warnings(list: &MacroList<'_>, patterns: Vec<String>) -> Vec<Line> {
    let (app, commands) = (list.call.app, list.call.commands);
    let profile = app.store.profile(list.owner).await.unwrap_or_default();
    let (checked, community) = (Arc::clone(&profile), Arc::clone(&list.call.community));
    // Advice is a courtesy, so all of it together gets less work than one roll.
    let mut limits = app.limits;
    let is_heavy = patterns.len() > FEW_MACROS;
    let work = if is_heavy { limits.work } else { limits.work.min(4 * Workers::LIGHT_WORK) };
    limits.work = work / ((36 + 3 * MOST_SUSPECTS) * patterns.len().max(1));
    let finding = app.workers.run(is_heavy, move || {
        let chosen = checked
            .macros
            .iter()
            .enumerate()
            .filter(|(_, entry)| patterns.iter().any(|pattern| pattern == entry.pattern()));
        let found = chosen.flat_map(|(position, new)| {
            let shadowed = community
                .aliases
                .contains_key(&new.pattern().to_lowercase())
                .then_some(Trap::IsAlias);
            traps(&checked.macros[..position], new, limits, commands)
                .into_iter()
                .chain(shadowed)
                .map(move |trap| (position, trap))
        });
        found.take(3).collect::<Vec<_>>()
    });
    finding
        .await
        .unwrap_or_default()
        .into_iter()
        .map(|(position, trap)| explain(list, &profile.macros, position, trap))
        .collect()
}

fn explain(list: &MacroList<'_>, macros: &[Macro], position: usize, trap: Trap) -> Line {
    let new = &macros[position];
    let line = Line::from("⚠ ").code(clip(new.pattern(), 40));
    match trap {
        Trap::SwallowedBy(earlier) => line
            .text(format!(" is swallowed by macro {earlier} ("))
            .code(clip(macros[earlier].pattern(), 40))
            .text("), which applies first. To fix that: ")
            .code(list.typed(&format!("move {position} {earlier}"))),
        Trap::Breaks(earlier) => line
            .text(format!(" also changes what macro {earlier} ("))
            .code(clip(macros[earlier].pattern(), 40))
            .text(") writes. To fix that: ")
            .code(list.typed(&format!("move {position} {earlier}"))),
        Trap::ChangesRoll { from, to, narrower } => {
            // A move may come first, and change the numbers.
            let line = line
                .text(" also changes plain rolls: ")
                .code(from)
                .text(" becomes ")
                .code(clip(&to, 60))
                .text(". To fix that: ")
                .code(list.typed(&format!("rm {}", as_word(new.pattern()))))
                .text(", then a longer pattern");
            match narrower.filter(|it| it.pattern().len() + it.command().len() < 300) {
                Some(it) => line.text(", or ").code(list.typed(&format!(
                    "add {} {} True",
                    as_word(it.pattern()),
                    it.command()
                ))),
                None => line,
            }
        }
        Trap::IsCommand => {
            line.text(" is one of my commands, which always wins. Choose another pattern.")
        }
        Trap::IsAlias => line.text(" is also an alias here, which wins. Choose another pattern."),
        Trap::NeedsRegex => line
            .text(" has ")
            .code("\\1")
            .text(", which needs a regular expression. Add it again with ")
            .code("True")
            .text(" at the end."),
    }
}

fn traps(earlier: &[Macro], new: &Macro, limits: Limits, commands: &Commands) -> Vec<Trap> {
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
        .filter(|(_, it)| new.is_regex() || it.command().contains(new.pattern()));
    let broken = suspects.take(MOST_SUSPECTS).find(|(_, other)| is_broken(other));
    traps.extend(broken.filter(|_| traps.is_empty()).map(|(position, _)| Trap::Breaks(position)));
    traps.extend(PLAIN_ROLLS.into_iter().find_map(|from| {
        let to = by_new(from).filter(|to| to != from)?;
        let is_harmless = |it: &Macro| {
            PLAIN_ROLLS.iter().all(|roll| applied(slice::from_ref(it), roll).is_empty())
        };
        Some(Trap::ChangesRoll { from, to, narrower: narrower(new).find(is_harmless) })
    }));
    traps.extend((!new.is_regex() && new.command().contains("\\1")).then_some(Trap::NeedsRegex));
    traps
}

/// The same macro for the start of a command, after a count as in `5k3`; then for all of one.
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
