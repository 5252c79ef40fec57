//! `!check`, `!save`, `!attack`, `!cast`, `!rest`, `!as` and `!party`. Each is the first word of a roll, so these commands
//! only give slash commands and help their place.

use dicebot_chat::sentence;
use dicebot_chat::words::first_word;
use dicebot_framework::{
    Call, Command, OptionalText, Outcome, Param, Refusal, Suggestion, Task, Text, Typing, form,
};
use dicebot_locales::{LazyText, lazy_text};
use dicebot_services::play::acting::{combatants, completions};
use dicebot_services::rolls::Readers;
use dicebot_services::{rolling, sheets};

const fn completed(name: &'static str, hint: LazyText) -> Param<Text> {
    Param::new(name, hint).completed_by(|call, typing| Box::pin(suggestions(call, typing)))
}

const SKILL: Param<Text> = completed("skill", lazy_text!("commands-actions-hint-skill"));
const ABILITY: Param<Text> = completed("save", lazy_text!("commands-actions-hint-ability"));
const WEAPON: Param<Text> = completed("action", lazy_text!("commands-actions-hint-weapon"));
const SPELL: Param<Text> = completed("spell", lazy_text!("commands-actions-hint-spell"));
const KIND: Param<Text> = completed("rest", lazy_text!("commands-actions-hint-kind"));
const WHO: Param<Text> = Param::new("roll", lazy_text!("commands-actions-hint-who"))
    .completed_by(|call, typing| Box::pin(actors(call, typing)));

macro_rules! word_of_rolls {
    ($name:literal, $summary:expr, $param:ident) => {
        Command::new($name, $summary, &[form!(Plays, roll($param))])
            .about(Task::Characters)
            .part_of_rolls()
            .sharing(&[$name], |call| Box::pin(has_game(call)))
    };
}

pub static CHECK: Command = word_of_rolls!("check", lazy_text!("commands-check"), SKILL);
pub static SAVE: Command = word_of_rolls!("save", lazy_text!("commands-save"), ABILITY);
pub static ATTACK: Command = word_of_rolls!("attack", lazy_text!("commands-attack"), WEAPON);
pub static CAST: Command = word_of_rolls!("cast", lazy_text!("commands-cast"), SPELL);
pub static REST: Command = word_of_rolls!("rest", lazy_text!("commands-rest"), KIND);
pub static AS: Command = word_of_rolls!("as", lazy_text!("commands-as"), WHO);

const FOR_ALL: Param<OptionalText> =
    Param::new("roll", lazy_text!("commands-actions-hint-for-all"));
pub static PARTY: Command =
    Command::new("party", lazy_text!("commands-party"), &[form!(Plays, party(FOR_ALL))])
        .about(Task::Characters)
        .part_of_rolls()
        .sharing(&["party"], |call| Box::pin(has_game(call)));

async fn party(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    roll(call, Text(typed)).await
}

async fn has_game(call: &Call<'_>) -> Result<bool, Refusal> {
    Ok(call.character.as_ref().is_some_and(|active| !active.game.is_none()))
}

async fn roll(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let outcome =
        rolling::roll(call, &format!("{} {typed}", call.command.name), Readers::of(call)).await;
    match outcome {
        Err(refusal) if refusal.is_chatter() && !has_game(call).await? => {
            Err(Refusal::new(sentence!(
                "actions-needs-character-games-sheet",
                new = call.to_type("char new Vex game=dnd5e level=5 dex=18")
            )))
        }
        outcome => outcome,
    }
}

async fn suggestions(call: &Call<'_>, typing: &Typing<'_>) -> Vec<Suggestion> {
    let all = completions(call, call.command.name, typing.text).await;
    all.into_iter().chain([typing.text.to_owned()]).map(Suggestion::from).collect()
}

async fn actors(call: &Call<'_>, typing: &Typing<'_>) -> Vec<Suggestion> {
    let own = sheets::keys(call).await.unwrap_or_default();
    let names = combatants(call)
        .await
        .into_iter()
        .chain(own)
        .filter(|_| first_word(typing.text).1.is_empty());
    names.chain([typing.text.to_owned()]).map(Suggestion::from).collect()
}
