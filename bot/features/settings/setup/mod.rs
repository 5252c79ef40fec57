//! `!setup`: a community's first choices, in one place.

mod games;
mod view;

use dicebot_chat::reply::{Audience, Reply};
use dicebot_framework::settings::{INLINE, NOTATION};
use dicebot_framework::{
    Call, Command, OptionalText, Outcome, Param, Refusal, Rights, Task, Text, Word, form,
};
use dicebot_services::game_masters;

use super::conf as settings;

const CHOICES: [&str; 4] = ["games", "notation", "inline", "gm"];
const WHAT: Param<Option<Word>> =
    Param::new("what", "games, notation, inline or gm").choices(&CHOICES);
const VALUE: Param<OptionalText> = Param::new("value", "such as dnd5e, avrae, on or @NAME");

/// Unlike the commands that it stands for, it suits a button: each of its menus says what it does.
pub static SETUP: Command = Command::new(
    "setup",
    "Choose your games, the notation, inline rolls and the game master",
    &[form!(Decides, setup(WHAT, VALUE)).needs(Rights::Manager).shown_to(Audience::Quiet)],
)
.about(Task::Settings);

async fn setup(call: &Call<'_>, what: Option<Word>, OptionalText(value): OptionalText) -> Outcome {
    let Some(what) = what.map(|what| what.to_lowercase()) else {
        return view::all(call, 0).await;
    };
    let mut page = 0;
    match (what.as_str(), value.as_str()) {
        ("gm", "") if call.can_show().buttons => return view::game_master(call).await.map(update),
        ("games" | "notation" | "inline" | "gm", "") => {}
        ("page", number) => page = number.parse::<usize>().unwrap_or(1).saturating_sub(1),
        ("games", names) => page = games::choose(call, names).await?,
        ("notation", name) => drop(settings::change(call, &NOTATION, name).await?),
        ("inline", state) => drop(settings::change(call, &INLINE, state).await?),
        ("gm", names) => drop(game_masters::set(call, None, None, Some(Text(names.into()))).await?),
        _ => return Err(unknown(call, &what, &value)),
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
    call.misuse(&format!("WHAT is {}", WHAT.spec.hint)).offering(offered)
}

fn update(reply: Reply) -> Reply {
    Reply { is_update: true, ..reply }
}
