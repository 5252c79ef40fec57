//! `!setup`: a community's first choices, in one place.

mod games;
mod step;
mod view;

use dicebot_chat::reply::{Audience, Reply};
use dicebot_framework::settings::{INLINE, LANGUAGE, NOTATION};
use dicebot_framework::{
    Call, Command, OptionalText, Outcome, Param, Refusal, Rights, Task, Word, form,
};
use dicebot_locales::{lazy_text, text};
use dicebot_services::game_masters::{self, Nominees};
use step::SetupStep;

use super::conf;

const CHOICES: [&str; 5] = [
    SetupStep::Games.word(),
    SetupStep::Notation.word(),
    SetupStep::Inline.word(),
    SetupStep::GameMaster.word(),
    SetupStep::Language.word(),
];
const WHAT: Param<Option<Word>> =
    Param::new("what", lazy_text!("commands-settings-hint-what")).choices(&CHOICES);
const VALUE: Param<OptionalText> = Param::new("value", lazy_text!("commands-setup-hint-value"));

/// A button may run `setup`, though not `conf` or `system`, because each menu says what it does.
pub static SETUP: Command = Command::new(
    "setup",
    lazy_text!("commands-setup"),
    &[form!(Decides, setup(WHAT, VALUE)).needs(Rights::Manager).shown_to(Audience::Quiet)],
)
.about(Task::Settings);

async fn setup(call: &Call<'_>, what: Option<Word>, OptionalText(value): OptionalText) -> Outcome {
    let Some(what) = what.map(|what| what.to_lowercase()) else {
        return view::all(call, 0).await;
    };
    let mut page = 0;
    match (SetupStep::parse(&what).ok_or_else(|| unknown(call, &what, &value))?, value.as_str()) {
        (SetupStep::GameMaster, "") if call.can_show().buttons => {
            return view::game_master(call).await.map(update);
        }
        (SetupStep::Language, "") if call.can_show().buttons => {
            return Ok(update(view::language(call)));
        }
        (_, "") => {}
        (SetupStep::Page, number) => page = number.parse::<usize>().unwrap_or(1).saturating_sub(1),
        (SetupStep::Games, names) => page = games::choose(call, names).await?,
        (SetupStep::Notation, name) => drop(conf::change(call, &NOTATION, name).await?),
        (SetupStep::Language, name) => drop(conf::change(call, &LANGUAGE, name).await?),
        (SetupStep::Inline, state) => drop(conf::change(call, &INLINE, state).await?),
        (SetupStep::GameMaster, names) => {
            drop(game_masters::appoint(call, &Nominees::parse(names)).await?)
        }
    }
    let changed = Call::new(call.app, call.commands, call.request).await;
    let mut call = call.clone();
    (call.community, call.settings) = (changed.community, changed.settings);
    view::all(&call, page).await.map(update)
}

fn unknown(call: &Call<'_>, what: &str, value: &str) -> Refusal {
    let typed = format!("{what} {value}");
    let offered = if NOTATION.values.contains(&what) {
        call.offer(SETUP.name, &[format!("notation {what}")]).without_buttons()
    } else if [typed.as_str(), what].iter().any(|name| call.app.systems.find(name).is_some()) {
        call.offer(SETUP.name, &[format!("games {}", typed.trim_end())]).without_buttons()
    } else {
        call.offer_nearest(what, CHOICES, |meant| Some(format!("setup {meant} {value}")))
    };
    call.misuse(text!("settings-what-is-choices", choices = WHAT.spec.hint)).offering(offered)
}

fn update(reply: Reply) -> Reply {
    Reply { is_update: true, ..reply }
}
