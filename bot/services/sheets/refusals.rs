//! Why a game's rules took no stat, action or move, and what to type.

use dicebot_chat::reply::{Line, clip, code, joined};
use dicebot_chat::sentence;
use dicebot_chat::words::quoted_if_needed;
use dicebot_framework::{Call, Refusal};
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
        Some(line) => sentence!("Nothing was changed: line {line}, {name}: {problem}."),
        None => sentence!("Nothing was changed: {name}: {problem}."),
    });
    if is_action { refusal.line(how_actions_look()) } else { refusal }
}

fn how_actions_look() -> Line {
    sentence!("An action looks like {examples}", examples = joined(ACTIONS.map(code), " or "))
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
    Refusal::new(format!("{name} needs mending: {}.", action_problem(error)))
        .line(how_actions_look())
}

/// Gives the function that puts the errors of a game's rules into words.
pub fn explain<'a>(call: &'a Call<'_>) -> impl Fn(PlayError) -> Refusal + 'a {
    move |error| play(call, error)
}

fn play(call: &Call<'_>, error: PlayError) -> Refusal {
    Refusal::new(match error {
        PlayError::Roll(error) => return call.explain(&error).always_sent(),
        PlayError::NotATerm(text) => sentence!(
            "Nothing was done: {text} is not one number or one roll.",
            text = code(clip(&text, 60))
        ),
        PlayError::Missing { whose, stat } => return missing(call, &whose, &stat),
        PlayError::TooLittle { stat, left, cost } => sentence!(
            "Nothing was done: that takes {cost} from {stat}, which is at {left}. To spend nothing, add the word {free}",
            free = code("free"),
        ),
        PlayError::NeedsTrait { condition, traits } => sentence!(
            "Nothing was done: {condition} makes it matter whether this is {traits}. Add that word, here or to the action.",
            traits = joined(traits.iter().map(code), " or "),
        ),
        PlayError::NoLastRoll(name) => sentence!(
            "Nothing was done: {name} goes on from your last open roll here, and that was not one for it."
        ),
        PlayError::CannotAct { whose, condition } => sentence!(
            "Nothing was done: {whose} is {condition}, and cannot act. If this happens all the same, add the word {free}",
            free = code("free"),
        ),
        PlayError::AbilityOrNote { stat, ability, rest } => {
            return call.ask_among(
                sentence!(
                    "Is {ability} the ability to roll with, or only a note?",
                    ability = code(&ability)
                ),
                [format!("{stat} {ability} # {rest}"), format!("{stat} # {ability} {rest}")],
            );
        }
        PlayError::Refused(text) => text.into(),
        PlayError::UnknownWords(words) => sentence!(
            "Nothing was done: I did not expect {words}. A note goes after #",
            words = clip(&words, 40)
        ),
        PlayError::NoSuchLevel => sentence!(
            "Nothing was done: a level is for an action that uses a slot, and is at least that slot's."
        ),
        PlayError::NoCombat => sentence!("I have no rules for attacks and saves in this game."),
        PlayError::TooManyStrikes => sentence!(
            "One command uses an action at most {MOST_STRIKES} times, counting each target."
        ),
        PlayError::TooManyConditions(name) => sentence!(
            "{name} has {MOST_CONDITIONS} conditions, which is the limit. End one with {end}",
            end = call.to_type(&format!("cond {name} NAME off")),
        ),
        PlayError::TooManyResults => {
            sentence!("Those odds have too many results to be worked out exactly.")
        }
        PlayError::Value(error) => {
            sentence!("Nothing was changed: {problem}.", problem = value_problem(error))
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
        true => sentence!("Nothing was done: {whose} has no {stat}. Give it with {set}", set),
        false => sentence!(
            "Nothing was done: {whose} has no {stat}. A monster gets it with {in_fight}, and a character with {set}",
            in_fight = call.to_type(&format!("init set {} {assignment}", quoted_if_needed(whose))),
            set,
        ),
    })
}
