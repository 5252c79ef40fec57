//! `!system`: game systems, switched on for a community.

use dicebot_app::systems::System;
use dicebot_chat::reply::{Line, Reply, bold, code, joined};
use dicebot_chat::sentence;
use dicebot_framework::{
    Call, Command, Offered, Outcome, Param, Refusal, Rights, Suggestion, Task, Text, form,
};
use dicebot_locales::{lazy_text, text};
use dicebot_services::systems::{how_to_make_a_sheet, page, rolls};

const NAME: Param<Text> = Param::new("name", lazy_text!("commands-systems-hint-name"))
    .completed_by(|call, _| Box::pin(suggestions(call, call.app.systems.keys())));
const IN_USE: Param<Text> =
    NAME.completed_by(|call, _| Box::pin(suggestions(call, call.community.systems.iter())));

pub static SYSTEM: Command = Command::new(
    "system",
    lazy_text!("commands-system"),
    &[
        form!(Shows, "list", lazy_text!("commands-system-list"), list()),
        form!(Edits, "use", lazy_text!("commands-system-use"), switch_on(NAME))
            .needs(Rights::Editor),
        form!(Edits, "drop", lazy_text!("commands-system-drop"), switch_off(IN_USE))
            .needs(Rights::Editor),
        form!(Shows, "help", lazy_text!("commands-system-help"), help(NAME)),
    ],
)
.reserved()
.about(Task::Settings);

/// Suggests each name with its game's title, as people know a game by its title.
async fn suggestions(call: &Call<'_>, names: impl Iterator<Item = &String>) -> Vec<Suggestion> {
    let offer = |name: &String| match call.app.systems.get(name) {
        Some(system) => {
            Suggestion { label: format!("{name}: {}", system.title), value: name.clone() }
        }
        None => name.into(),
    };
    names.map(offer).collect()
}

fn name_list<'a>(names: impl IntoIterator<Item = &'a String>) -> Line {
    joined(names.into_iter().map(code), ", ")
}

fn find<'b>(call: &Call<'b>, name: &str) -> Result<(String, &'b System), Refusal> {
    let found = call.app.systems.find(name).map(|(name, system)| (name.clone(), system));
    found.ok_or_else(|| match call.app.systems.nearest(name) {
        // The list of all systems is left out here, as it would hide the offer.
        Some(meant) => {
            Refusal::new(text!("systems-have-no-such-game")).offering(corrected(call, meant))
        }
        None => Refusal::new(sentence!(
            "systems-no-such-game-with-list",
            all = name_list(call.app.systems.keys())
        )),
    })
}

/// Offers the running command again, for the system that was probably `meant`.
fn corrected(call: &Call<'_>, meant: &str) -> Offered {
    Offered::plainly([call.typed(&format!("{} {} {meant}", call.command.name, call.form.verb))])
}

async fn list(call: &Call<'_>) -> Outcome {
    let all = name_list(call.app.systems.keys());
    let all = sentence!("systems-game-systems-whose-own", all);
    let in_use = match &call.community.systems[..] {
        [] => text!("systems-none-in-use").into(),
        names => sentence!("systems-in-use-here-names", names = name_list(names)),
    };
    let [help, on] = ["system help NAME", "system use NAME"].map(|text| call.to_type(text));
    Ok(Reply::new(all).line(in_use).line(sentence!("systems-type-help-or-on", help, on)))
}

async fn switch_on(call: &Call<'_>, Text(name): Text) -> Outcome {
    let (name, system) = find(call, &name)?;
    let community = &call.request.community;
    call.app.store.edit_entries(community, |entries| entries.systems.insert(name.clone())).await?;
    Ok(Reply::new(sentence!("systems-game-is-on", game = bold(&system.title)))
        .lines(rolls(call, system))
        .lines(how_to_make_a_sheet(call, system)))
}

/// Takes a name that no pack has too, so that a system can be dropped after the host removed it.
async fn switch_off(call: &Call<'_>, Text(name): Text) -> Outcome {
    let name = match call.app.systems.find(&name) {
        Some((found, _)) if !call.community.systems.contains(&name.to_lowercase()) => found.clone(),
        _ => name.to_lowercase(),
    };
    if !call.remove_from_community(|entries| entries.systems.remove(&name)).await? {
        let meant = call.app.systems.nearest(&name);
        let meant = meant.filter(|meant| call.community.systems.contains(meant));
        let list = call.to_type("system list");
        let cause = sentence!("systems-game-system-not-use", list);
        let offered = meant.map(|meant| corrected(call, meant)).unwrap_or_default();
        return Err(Refusal::new(cause).offering(offered));
    }
    let title = call.app.systems.get(&name).map_or(&name, |system| &system.title);
    Ok(Reply::new(sentence!("systems-game-is-off", game = bold(title))))
}

async fn help(call: &Call<'_>, Text(name): Text) -> Outcome {
    let (name, system) = find(call, &name)?;
    Ok(page(call, &name, system))
}
