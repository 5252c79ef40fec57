//! Stats as parts of a reply, and why a change to them was refused.

use dicebot_chat::reply::{Line, bold, clip, code, joined, with_digit_groups};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Refusal};
use dicebot_locales::{term, text};
use dicebot_tabletop::game::{Game, GroupKind, Note, Values, score_of};
use dicebot_tabletop::sheet::formulas::FormulaError;
use dicebot_tabletop::sheet::{
    Character, Condition, CounterError, EditError, LARGEST_COUNTER, LONGEST_ROLL, MOST_STATS,
    OwnEffect, Stat, Stop, Until, Value, ValueError,
};
use diceparser::{Error, Number, Stats, WordList, spaced};

use super::assignment::Assignment;

/// The most characters in one reply. Discord has room for 2,000 with its markup.
pub const PAGE_CHARS: usize = 1_200;

pub fn stat(Stat { name, value, .. }: &Stat) -> Line {
    match value {
        Value::Words(words) => format!("{name}: {words}").into(),
        Value::Text { text, number: None, .. } | Value::Action(text) => {
            sentence!("characters-name-roll", name, roll = code(text))
        }
        Value::Text { text, number: Some(number), .. } => {
            sentence!(
                "characters-name-number-formula",
                name,
                number = bold(number),
                formula = code(text)
            )
        }
        _ => sentence!("characters-name-value", name, value = bold(value)),
    }
}

/// Shows one of a game's numbers as its total: `stealth +10`, or `dex +4 (19)` with a score.
pub fn of_game(game: &Game, sheet: &Character, values: &Values, name: &str) -> Option<Line> {
    let name = name.strip_suffix(" score").unwrap_or(name);
    let is_roll = sheet.stat(name).is_some_and(Stat::is_roll);
    let (group, total) = (game.group_of(name).filter(|_| !is_roll)?, values.of(name)?);
    let (score, choice) =
        (values.of(&score_of(name)), group.choice(total).filter(|_| sheet.stat(name).is_none()));
    let name = term(name);
    if let Some(choice) = choice {
        return Some(sentence!("characters-name-value", name, value = bold(choice)));
    }
    let signed = bold(format!("{total:+}"));
    Some(match (group.kind, score) {
        (GroupKind::Counters, _) => return None,
        (GroupKind::Numbers, _) => sentence!("characters-name-value", name, value = bold(total)),
        (GroupKind::Abilities, Some(score)) => {
            sentence!("characters-name-signed-score", name, signed, score)
        }
        _ => sentence!("characters-name-value", name, value = signed),
    })
}

/// Shows a condition with its value, its own effects and how long it lasts: `frightened 2`, `prone (2 rounds)`.
pub fn condition(condition: &Condition) -> String {
    let Condition { name, value, rounds, until, effects, damage, .. } = condition;
    let amount =
        value.map(|value| value.to_string()).or_else(|| Some(damage.as_ref()?.dice.clone()));
    let lasting = match until {
        Some(Until { whose, is_start: true }) => {
            Some(text!("characters-until-next-turn-starts", whose))
        }
        Some(Until { whose, is_start: false }) => {
            Some(text!("characters-until-next-turn-ends", whose))
        }
        None => rounds.map(|rounds| text!("characters-rounds", rounds)),
    };
    let effects = effects.iter().map(|OwnEffect { add, on }| match WordList::DEFENCE.has(on) {
        true => format!("{on} {add}"),
        false => format!("{add} {on}"),
    });
    let details = Vec::from_iter(effects.chain(lasting)).join(", ");
    let details = if details.is_empty() { details } else { format!("({details})") };
    spaced(&[name, &amount.unwrap_or_default(), &details])
}

/// Lists conditions, if there are any.
pub fn conditions(all: &[Condition]) -> Option<String> {
    all.iter().map(condition).reduce(|list, next| format!("{list}, {next}"))
}

/// Says what a game's rule has to say of someone.
pub fn note(Note { whose, text, .. }: &Note) -> Line {
    format!("{whose} {text}.").into()
}

pub fn stat_or_removed(name: &str, found: Option<&Stat>) -> Line {
    found.map_or_else(|| sentence!("characters-name-removed", name), stat)
}

/// Shows a stat with how far it has moved: `hp 21/28 (-7)`.
pub fn moved(new: &Stat, by: Number) -> Line {
    stat(new).text(format!(" ({})", signed(by)))
}

pub fn signed(number: Number) -> String {
    if number < Number::from(0) { number.to_string() } else { format!("+{number}") }
}

/// The room that an item of a list takes, with its markup and its comma.
pub fn width(line: &Line) -> usize {
    line.spans.iter().map(|span| span.text().chars().count()).sum::<usize>() + 6
}

/// Lists as many items as fit in a reply, and counts the rest.
pub fn listed(items: impl IntoIterator<Item = Line>) -> Line {
    let (mut items, mut used) = (items.into_iter(), 0);
    let fitting = std::iter::from_fn(|| {
        let item = if used <= PAGE_CHARS { items.next() } else { None };
        item.inspect(|item| used += width(item))
    });
    match (joined(fitting, ", "), items.count()) {
        (list, 0) => list,
        (list, more) => sentence!("characters-list-and-more", list, more),
    }
}

/// Lists some stats of the character called `whose`.
pub fn stats_of(whose: &str, stats: impl IntoIterator<Item = Line>) -> Line {
    sentence!("characters-whose-stats", whose, stats = listed(stats))
}

pub fn stopped(call: &Call<'_>, stat: &Stat, stop: Stop) -> Line {
    let name = &stat.name;
    let (Stop::AtFloor(asked) | Stop::AtTop(asked)) = stop;
    let quote = if name.contains(' ') { "\"" } else { "" };
    let set = call.to_type(&format!("char set {quote}{name}{quote}={asked}"));
    match stop {
        Stop::AtFloor(_) => {
            sentence!("characters-stops-at-floor", name, floor = stat.floor.unwrap_or(0), set)
        }
        Stop::AtTop(_) => sentence!("characters-stops-at-top", name, set),
    }
}

/// Warns if a command, a macro or an alias comes before the saved roll of this name.
pub(super) fn overshadowed(call: &Call<'_>, name: &str) -> Option<Line> {
    let mut macros = call.person.macros.iter().chain(&call.community.macros);
    if macros.any(|other| other.pattern() == name)
        || call.community.aliases.contains_key(&name.to_lowercase())
    {
        return Some(sentence!("characters-macro-alias-too-comes", name));
    }
    // A saved roll called `init` is what a fight rolls.
    call.commands
        .find(name)
        .filter(|command| command.name != "init" && !command.yields_to_stats)?;
    let roll = call.to_type(&format!("roll {name}"));
    Some(sentence!("characters-command-too-roll", name, roll))
}

/// Says what is wrong with a value, in a clause that follows a colon.
pub fn value_problem(error: ValueError) -> String {
    match error {
        ValueError::Counter(CounterError::OutOfRange) => {
            text!(
                "characters-counter-top-range",
                most = with_digit_groups(LARGEST_COUNTER as usize)
            )
        }
        ValueError::Counter(CounterError::OverTop { now, top }) => {
            text!("characters-counter-now-top-over", now, top)
        }
        ValueError::SeveralNumbers => text!("characters-stat-one-number-counter"),
        ValueError::TooLong => text!("characters-formula-roll-has-most", LONGEST_ROLL),
        ValueError::TooLarge => text!("characters-number-too-large"),
        ValueError::NotANumber => text!("characters-only-number-counter-can"),
        ValueError::TextForCounter(counter) => {
            text!("characters-counter-takes-number-max", counter)
        }
    }
}

pub(super) fn too_many_stats(call: &Call<'_>) -> Refusal {
    Refusal::new(sentence!(
        "characters-too-many-stats",
        MOST_STATS,
        unset = call.to_type("char unset NAME")
    ))
}

pub(super) fn edit_refusal(
    call: &Call<'_>,
    whose: &str,
    assignment: &Assignment,
    error: EditError,
) -> Refusal {
    let name = clip(&assignment.name, 40);
    let with_problem = |problem: String| match assignment.line {
        Some(line) => sentence!("characters-stat-refused-in-line", line, name, problem),
        None => sentence!("characters-stat-refused", name, problem),
    };
    Refusal::new(match error {
        EditError::TooManyStats => return too_many_stats(call),
        EditError::Name(error) => with_problem(error.to_string()),
        EditError::Value(error) => with_problem(value_problem(error)),
        EditError::NoSuchStat { nearest: Some(nearest) } => {
            sentence!("characters-no-such-stat-but-near", whose, name, nearest = code(nearest))
        }
        EditError::NoSuchStat { nearest: None } => sentence!(
            "characters-no-such-stat",
            whose,
            name,
            set = call.to_type(&format!("char set {name}=20/20"))
        ),
    })
}

pub(super) fn formula_refusal(
    call: &Call<'_>,
    error: FormulaError,
    assignments: &[Assignment],
) -> Refusal {
    Refusal::new(match error {
        FormulaError::Cycle(names) if names.len() == 2 => sentence!(
            "characters-formula-uses-itself",
            name = names[0],
            set = call.to_type(&format!("char set {}+=1", names[0]))
        ),
        FormulaError::Cycle(names) => {
            sentence!("characters-formula-cycle", cycle = clip(&names.join(" → "), 200))
        }
        FormulaError::InUse { removed, user } => {
            sentence!("characters-stat-in-use", user, removed)
        }
        FormulaError::Invalid { name, error } => {
            let is_cause = |other: &&Assignment| Stats::key(&other.name) == Stats::key(&name);
            return invalid_roll(call, &name, assignments.iter().rfind(is_cause), error);
        }
    })
}

fn invalid_roll(call: &Call<'_>, name: &str, cause: Option<&Assignment>, error: Error) -> Refusal {
    let unclear = format!("{}: {}", clip(name, 40), Refusal::sentence_of(&error));
    let question = cause.and_then(|cause| cause.question(unclear, error.offers().to_vec()));
    if let Some(question) = question.filter(|_| error.is_question()) {
        return call.ask(question);
    }
    let refusal = match error.is_chatter() {
        true => Refusal::new(sentence!(
            "characters-no-number-counter-formula",
            text = code(clip(error.command(), 40))
        )),
        false => Refusal::from(error),
    };
    let name = clip(cause.map_or(name, |cause| &cause.name), 40);
    match cause.and_then(|cause| cause.line) {
        Some(line) => refusal
            .after(text!("characters-formula-refused-in-line", line, name))
            .line(text!("characters-correct-delete-row-import")),
        None => refusal.after(text!("characters-formula-refused", name)),
    }
}

pub(super) fn counter_or_division(value: &str) -> String {
    text!("characters-counter-division", value = clip(value, 40))
}

pub fn left_unpaid(name: &str) -> Line {
    sentence!("characters-sheet-unchanged-would-tell", name)
}

pub fn not_paid(call: &Call<'_>, name: &str) -> Line {
    sentence!("characters-sheet-may-not-have", name, set = call.to_type("char set"))
}

pub(super) fn none_is_active(call: &Call<'_>, keys: &[String]) -> Refusal {
    Refusal::new(match keys.first() {
        Some(key) => sentence!(
            "characters-none-characters-active-choose",
            play = call.to_type(&format!("char use {key}"))
        ),
        None => sentence!(
            "characters-have-no-character-yet",
            new = call.to_type("char new Ragna str=3 hp=28/28")
        ),
    })
}

pub(super) fn no_such_character(call: &Call<'_>, typed: &str, keys: &[String]) -> Refusal {
    let name = clip(typed, 40);
    Refusal::new(match Stats::nearest(typed, keys.iter().map(String::as_str)) {
        Some(key) => {
            sentence!("characters-no-such-character-but-near", name, key = code(key))
        }
        None => sentence!("characters-no-such-character", name, list = call.to_type("char list")),
    })
}
