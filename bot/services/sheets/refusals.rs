//! Why a game's rules took no stat, action or move, and what to type.

use dicebot_chat::reply::{Line, clip, code, joined};
use dicebot_chat::sentence;
use dicebot_chat::words::quoted_if_needed;
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;
use dicebot_tabletop::game::{ActionError, EntryError, MOST_STRIKES, PlayError};
use dicebot_tabletop::sheet::MOST_CONDITIONS;

use super::assignment::Assignment;
use super::view::value_problem;

const ACTIONS: [&str; 3] = [
    "d20+dex+prof to hit; 1d8+dex piercing",
    "8d6 fire; dex save dc 15 half; uses slot3",
    "heal 1d8+wis",
];

pub(super) fn entry(assignment: &Assignment, error: EntryError) -> Refusal {
    let (name, value) = (clip(&assignment.name, 40), clip(&assignment.value, 40));
    let is_action = matches!(error, EntryError::Action(_));
    let problem = match error {
        EntryError::Value(error) => value_problem(error),
        EntryError::Action(error) => action_problem(&error),
        EntryError::NotRanked { nearest: Some(nearest) } => {
            format!("only a skill or a save can be {value}, such as {nearest}")
        }
        EntryError::NotRanked { nearest: None } => {
            format!("only one of the game's skills or saves can be {value}")
        }
        EntryError::NotANumber { ranks } if ranks.is_empty() => {
            format!("it is a number, and {value} is none")
        }
        EntryError::NotANumber { ranks } => {
            format!("it is a total such as +5, or one of {}", ranks.join(", "))
        }
        EntryError::UnknownRest(rests) if rests.is_empty() => {
            "only a floor can follow a counter, as in 2/10 floor -6".to_owned()
        }
        EntryError::UnknownRest(rests) => {
            format!("the rest that refills a counter is {}", rests.join(" or "))
        }
        EntryError::UnknownDamageType(word) => {
            format!("{} is no kind of damage in this game", clip(&word, 40))
        }
        EntryError::DefenceWithoutNumber(kind) => {
            format!("this game needs a number, as in {kind} 5")
        }
    };
    let refusal = Refusal::new(match assignment.line {
        Some(line) => sentence!("characters-nothing-was-changed-line", line, name, problem),
        None => sentence!("characters-nothing-was-changed", name, problem),
    });
    if is_action { refusal.line(how_actions_look()) } else { refusal }
}

fn how_actions_look() -> Line {
    sentence!("characters-action-looks-like", examples = joined(ACTIONS.map(code), " or "))
}

fn action_problem(error: &ActionError) -> String {
    match error {
        ActionError::Unknown(words) => {
            format!("\"{}\" is no part of an action, and a note goes after #", clip(words, 40))
        }
        ActionError::NotAD20(dice) => {
            format!("an attack is the game's own roll, so leave out {}", clip(dice, 40))
        }
        ActionError::Twice(words) => format!(
            "an action has one attack, one save and one healing, and \"{}\" is a second",
            clip(words, 40)
        ),
        ActionError::HurtsAndHeals => "an action has one target for all its parts, so make the healing an action of its own, with the word self".to_owned(),
        ActionError::BadCondition(words) => format!(
            "\"{}\" is no condition such as prone, frightened 2 or blessed 1 minute",
            clip(words, 40)
        ),
    }
}

/// Refuses a stored action that no longer reads, as after a stat that it names was removed.
pub fn action(name: &str, error: &ActionError) -> Refusal {
    Refusal::new(text!("characters-needs-mending", name, error = action_problem(error)))
        .line(how_actions_look())
}

/// Gives the function that puts the errors of a game's rules into words.
pub fn explain<'a>(call: &'a Call<'_>) -> impl Fn(PlayError) -> Refusal + 'a {
    move |error| play(call, error)
}

fn play(call: &Call<'_>, error: PlayError) -> Refusal {
    Refusal::new(match error {
        PlayError::Roll(error) => return call.explain(&error).always_sent(),
        PlayError::NotATerm(text) => {
            sentence!("characters-nothing-was-done-not", text = code(clip(&text, 60)))
        }
        PlayError::Missing { whose, stat } => return missing(call, &whose, &stat),
        PlayError::TooLittle { stat, left, cost } => {
            sentence!("characters-nothing-was-done-takes", cost, stat, left, free = code("free"))
        }
        PlayError::NeedsTrait { condition, traits } => sentence!(
            "characters-nothing-was-done-makes",
            condition,
            traits = joined(traits.iter().map(code), " or ")
        ),
        PlayError::NoLastRoll(name) => sentence!("characters-nothing-was-done-goes", name),
        PlayError::CannotAct { whose, condition } => {
            sentence!("characters-nothing-was-done-cannot", whose, condition, free = code("free"))
        }
        PlayError::AbilityOrNote { stat, ability, rest } => {
            return call.ask_among(
                sentence!("characters-ability-roll-only-note", ability = code(&ability)),
                [format!("{stat} {ability} # {rest}"), format!("{stat} # {ability} {rest}")],
            );
        }
        PlayError::Refused(text) => text.into(),
        PlayError::UnknownWords(words) => {
            sentence!("characters-nothing-was-done-did", words = clip(&words, 40))
        }
        PlayError::NoSuchLevel => sentence!("characters-nothing-was-done-level"),
        PlayError::NoCombat => sentence!("characters-have-no-rules-attacks"),
        PlayError::TooManyStrikes => sentence!("characters-one-command-uses-action", MOST_STRIKES),
        PlayError::TooManyConditions(name) => sentence!(
            "characters-has-conditions-which-limit",
            name,
            MOST_CONDITIONS,
            end = call.to_type(&format!("cond {name} NAME off"))
        ),
        PlayError::TooManyResults => {
            sentence!("characters-those-odds-have-too")
        }
        PlayError::Value(error) => {
            sentence!("characters-nothing-was-changed-2", problem = value_problem(error))
        }
    })
}

fn missing(call: &Call<'_>, whose: &str, stat: &str) -> Refusal {
    let is_own = call
        .character
        .as_ref()
        .is_some_and(|active| active.character.name == whose && active.combatant.is_none());
    let stat = clip(stat, 40);
    let assignment = format!("{}=NUMBER", quoted_if_needed(&stat));
    let set = call.to_type(&format!("char set {assignment}"));
    Refusal::new(match is_own {
        true => sentence!("characters-nothing-was-done-has", whose, stat, set),
        false => sentence!(
            "characters-nothing-was-done-has-2",
            whose,
            stat,
            in_fight = call.to_type(&format!("init set {} {assignment}", quoted_if_needed(whose))),
            set
        ),
    })
}
