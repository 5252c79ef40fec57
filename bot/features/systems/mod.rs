//! `!system`: game systems, switched on for a community.

use dicebot_app::systems::System;
use dicebot_chat::reply::{Line, Reply};
use dicebot_framework::{
    Call, Command, Offered, Outcome, Param, Refusal, Rights, Suggestion, Task, Text, form,
};
use dicebot_services::systems::{page, rolls};
use dicebot_store::Kind;

const NAME: Param<Text> = Param::new("name", "a game system such as dnd5e")
    .completed_by(|call, _| Box::pin(offered(call, call.app.systems.keys())));
const IN_USE: Param<Text> =
    NAME.completed_by(|call, _| Box::pin(offered(call, call.community.systems.iter())));

pub static SYSTEM: Command = Command::new(
    "system",
    "Ready-made rolls for your game",
    &[
        form!(Shows, "list", "Show the game systems", list()),
        form!(Edits, "use", "Switch a game system on", switch_on(NAME)).needs(Rights::Editor),
        form!(Edits, "drop", "Switch a game system off", switch_off(IN_USE)).needs(Rights::Editor),
        form!(Shows, "help", "Show a game system's rolls", help(NAME)),
    ],
)
.reserved()
.about(Task::Settings);

/// With their titles, as people know a game by that.
async fn offered(call: &Call<'_>, names: impl Iterator<Item = &String>) -> Vec<Suggestion> {
    let offer = |name: &String| match call.app.systems.get(name) {
        Some(system) => {
            Suggestion { label: format!("{name}: {}", system.title), value: name.clone() }
        }
        None => name.into(),
    };
    names.map(offer).collect()
}

fn all(call: &Call<'_>, lead: &str) -> Line {
    Line::from(lead).codes(call.app.systems.keys())
}

fn named<'b>(call: &Call<'b>, name: &str) -> Result<(String, &'b System), Refusal> {
    let found = call.app.systems.find(name).map(|(name, system)| (name.clone(), system));
    found.ok_or_else(|| match call.app.systems.nearest(name) {
        // After the whole list, nobody would see it.
        Some(meant) => Refusal::new("I have no such game system.").offering(corrected(call, meant)),
        None => Refusal::new(all(call, "I have no such game system. I have: ")),
    })
}

/// This command, for the system that was probably `meant`.
fn corrected(call: &Call<'_>, meant: &str) -> Offered {
    Offered::plainly([call.typed(&format!("{} {} {meant}", SYSTEM.name, call.form.verb))])
}

async fn list(call: &Call<'_>) -> Outcome {
    let in_use = &call.community.systems;
    Ok(Reply::new(all(call, "Game systems, whose own keywords roll with no set-up: "))
        .line(if in_use.is_empty() {
            Line::from("None is in use here.")
        } else {
            Line::from("In use here: ").codes(in_use)
        })
        .line(
            Line::from("Type ")
                .code(call.typed("system help NAME"))
                .text(" or ")
                .code(call.typed("system use NAME")),
        ))
}

async fn switch_on(call: &Call<'_>, Text(name): Text) -> Outcome {
    let (name, system) = named(call, &name)?;
    call.app.store.set_entry(&call.request.community, Kind::System, &name, "").await?;
    Ok(Reply::new(Line::default().bold(&system.title).text(" is on:")).lines(rolls(call, system)))
}

/// Also by a name that finds nothing, so that a system whose pack the host has removed can still be dropped.
async fn switch_off(call: &Call<'_>, Text(name): Text) -> Outcome {
    let name = match call.app.systems.find(&name) {
        Some((found, _)) if !call.community.systems.contains(&name.to_lowercase()) => found.clone(),
        _ => name.to_lowercase(),
    };
    if !call.remove_entry(Kind::System, &name).await? {
        let meant =
            call.app.systems.nearest(&name).filter(|it| call.community.systems.contains(it));
        let cause =
            Line::from("That game system is not in use here. See ").code(call.typed("system list"));
        return Err(
            Refusal::new(cause).offering(meant.map(|it| corrected(call, it)).unwrap_or_default())
        );
    }
    Ok(Reply::new(
        Line::default()
            .bold(call.app.systems.get(&name).map_or(&name, |system| &system.title))
            .text(" is off."),
    ))
}

async fn help(call: &Call<'_>, Text(name): Text) -> Outcome {
    let (name, system) = named(call, &name)?;
    Ok(page(call, &name, system))
}
