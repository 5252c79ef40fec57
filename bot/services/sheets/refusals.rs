//! Why a game's rules took no stat, action or move, and what to type.

use dicebot_chat::reply::{Line, any_of, clip, code};
use dicebot_chat::sentence;
use dicebot_chat::words::quoted_if_needed;
use dicebot_framework::{Call, Refusal};
use dicebot_locales::{Argument, text};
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
            text!("characters-only-skill-save-can", value, nearest)
        }
        EntryError::NotRanked { nearest: None } => {
            text!("characters-only-one-games-skills", value)
        }
        EntryError::NotANumber { ranks } if ranks.is_empty() => {
            text!("characters-not-a-number", value)
        }
        EntryError::NotANumber { ranks } => {
            text!("characters-not-a-total-or-rank", ranks = ranks.join(", "))
        }
        EntryError::UnknownRest(rests) if rests.is_empty() => {
            text!("characters-only-floor-can-follow")
        }
        EntryError::UnknownRest(rests) => {
            let rests = any_of(rests).plain();
            text!("characters-rest-refills-counter", rests)
        }
        EntryError::UnknownDamageType(word) => {
            text!("characters-no-kind-damage-game", word = clip(&word, 40))
        }
        EntryError::DefenceWithoutNumber(kind) => {
            text!("characters-defence-needs-number", kind)
        }
    };
    let refusal = Refusal::new(match assignment.line {
        Some(line) => sentence!("characters-stat-refused-in-line", line, name, problem),
        None => sentence!("characters-stat-refused", name, problem),
    });
    if is_action { refusal.line(how_actions_look()) } else { refusal }
}

fn how_actions_look() -> Line {
    sentence!("characters-action-looks-like", examples = any_of(ACTIONS.map(code)))
}

fn action_problem(error: &ActionError) -> String {
    match error {
        ActionError::Unknown(words) => {
            text!("characters-no-part-action-note", words = clip(words, 40))
        }
        ActionError::NotAD20(dice) => {
            text!("characters-attack-games-own-roll", dice = clip(dice, 40))
        }
        ActionError::Twice(words) => {
            text!("characters-action-has-one-attack", words = clip(words, 40))
        }
        ActionError::HurtsAndHeals => text!("characters-action-has-one-target"),
        ActionError::BadCondition(words) => {
            text!("characters-no-condition-such-prone", words = clip(words, 40))
        }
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
            sentence!("characters-not-one-number-or-roll", text = code(clip(&text, 60)))
        }
        PlayError::Missing { whose, stat } => return missing(call, &whose, &stat),
        PlayError::TooLittle { stat, left, cost } => {
            sentence!("characters-cost-too-high", cost, stat, left, free = code("free"))
        }
        PlayError::NeedsTrait { condition, traits } => sentence!(
            "characters-condition-needs-trait",
            condition,
            traits = any_of(traits.iter().map(code))
        ),
        PlayError::NoLastRoll(name) => sentence!("characters-move-needs-last-roll", name),
        PlayError::CannotAct { whose, condition } => {
            sentence!("characters-cannot-act", whose, condition, free = code("free"))
        }
        PlayError::AbilityOrNote { stat, ability, rest } => {
            return call.ask_among(
                sentence!("characters-ability-roll-only-note", ability = code(&ability)),
                [format!("{stat} {ability} # {rest}"), format!("{stat} # {ability} {rest}")],
            );
        }
        PlayError::Refused(text) => text.into(),
        PlayError::UnknownWords(words) => {
            sentence!("characters-unexpected-words", words = clip(&words, 40))
        }
        PlayError::NoSuchLevel => sentence!("characters-level-needs-slot"),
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
            sentence!("characters-value-refused", problem = value_problem(error))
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
        true => sentence!("characters-own-lacks-stat", whose, stat, set),
        false => sentence!(
            "characters-other-lacks-stat",
            whose,
            stat,
            in_fight = call.to_type(&format!("init set {} {assignment}", quoted_if_needed(whose))),
            set
        ),
    })
}
