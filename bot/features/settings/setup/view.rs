//! The choices as they stand, each with a menu or a button, or else a line to type.

use dicebot_chat::reply::{Button, Choice, Line, Menu, Reply, bold, clip, code, joined};
use dicebot_chat::sentence;
use dicebot_framework::settings::{INLINE, NOTATION};
use dicebot_framework::{Call, Outcome, Refusal};
use dicebot_locales::{Language, text};
use dicebot_services::game_masters;

use super::super::language;
use super::games;
use super::step::SetupStep;

/// A list of names with more characters would fill a phone's screen.
const LONGEST_LIST: usize = 200;

fn listed(names: &str, if_none: String) -> Line {
    bold(if names.is_empty() { if_none } else { clip(names, LONGEST_LIST) })
}

async fn game_master_line(call: &Call<'_>) -> Result<Line, Refusal> {
    let names = game_masters::view::names(&game_masters::here(call).await?);
    Ok(sentence!(
        "settings-channels-game-master",
        names = listed(&names, text!("settings-nobody-yet"))
    ))
}

fn language_line(call: &Call<'_>) -> Line {
    sentence!("settings-language-name", name = bold(call.usual_language().name()))
}

/// Shows all choices, with the given `page` of the games' menus.
pub async fn all(call: &Call<'_>, page: usize) -> Outcome {
    let (in_use, master) = (&call.community.systems, game_master_line(call).await?);
    let title = |name: &String| call.app.systems.get(name).map_or(name, |game| &game.title).clone();
    let titles =
        listed(&Vec::from_iter(in_use.iter().map(title)).join(", "), text!("settings-none-yet"));
    let states = [
        sentence!("settings-games-titles", titles),
        sentence!("settings-notation-name", name = bold(NOTATION.value(&call.settings))),
        sentence!(
            "settings-inline-rolls",
            state = bold(INLINE.value(&call.settings)),
            example = code(text!("settings-inline-example"))
        ),
        sentence!("settings-master", master),
        language_line(call),
    ];
    let rolls = in_use.last().map(|name| {
        let help = call.to_type(&format!("system help {name}"));
        sentence!("settings-see-games-rolls", help)
    });
    let (switch_label, other_state) = match call.settings.rolls_inline {
        true => (text!("settings-turn-inline-rolls-off"), "off"),
        false => (text!("settings-turn-inline-rolls-on"), "on"),
    };
    if !call.can_show().buttons {
        let lines = states.into_iter().zip(changes_to_type(call, other_state));
        let lines = lines.map(|(state, change)| joined([state, change], ". "));
        return Ok(Reply::new(text!("settings-set-me-up-group")).lines(lines).lines(rolls));
    }
    let (mut menus, next_page) = games::menus(call, page);
    menus.push(notation_menu(call));
    let mut buttons = vec![
        Button::new(switch_label, SetupStep::Inline.command(other_state)),
        Button::new(text!("settings-game-master"), SetupStep::GameMaster.command("")),
        Button::new(text!("settings-language"), SetupStep::Language.command("")),
    ];
    buttons.extend(next_page.map(|page| page_button(text!("settings-more-games"), page)));
    let reply = Reply::new(text!("settings-set-me-up-group-2"));
    Ok(Reply { menus, buttons: vec![buttons], ..reply.lines(states).lines(rolls) })
}

/// Says what to type to change each of the five choices. Every example changes something.
fn changes_to_type(call: &Call<'_>, other_inline_state: &str) -> [Line; 5] {
    let game = ["dnd5e", "coc7"].into_iter().find(|name| !games::is_on(call, name));
    let now = NOTATION.value(&call.settings);
    let others = Vec::from_iter(NOTATION.values.iter().copied().filter(|&name| name != now));
    let add = call.to_type(&format!("system use {}", game.unwrap_or("NAME")));
    let notation = call.to_type(&format!("conf set notation {}", others[0]));
    let inline = call.to_type(&format!("conf set inline {other_inline_state}"));
    let master = call.to_type(&format!("gm set @{}", call.request.person.name));
    let codes = Vec::from_iter(
        Language::all().filter(|&other| other != call.usual_language()).map(Language::code),
    );
    let (code, other_codes) = codes.split_first().unwrap_or((&"auto", &[]));
    let language = call.to_type(&format!("conf set language {code}"));
    [
        sentence!("settings-add-one-from", add, list = call.to_type("system list")),
        sentence!("settings-change-set-or-others", set = notation, others = others[1..].join(", ")),
        sentence!("settings-change-set", set = inline),
        sentence!("settings-name-one", set = master),
        sentence!("settings-change-set-or-others", set = language, others = other_codes.join(", ")),
    ]
}

/// `page` counts from 0, and the command's number from 1.
fn page_button(label: String, page: usize) -> Button {
    Button::new(label, SetupStep::Page.command(&(page + 1).to_string()))
}

fn notation_menu(call: &Call<'_>) -> Menu {
    let choice = |&name: &&str| Choice {
        label: text!("settings-notation-name-2", name),
        value: name.to_owned(),
        detail: match name {
            "avrae" => text!("settings-avrae-4d6kh3-2d6ro-3"),
            "roll20" => text!("settings-roll20-4d6kh3-8d10-7"),
            "maiden" => text!("settings-dice-maiden-4d6-k3"),
            _ => text!("settings-keep-if-unsure-reads"),
        },
        is_picked: name == NOTATION.value(&call.settings),
    };
    Menu {
        prompt: text!("settings-notation"),
        command: SetupStep::Notation.command(""),
        choices: NOTATION.values.iter().map(choice).collect(),
        picks: 1..=1,
        picks_people: false,
    }
}

pub async fn game_master(call: &Call<'_>) -> Outcome {
    let help = call.to_type("help gm");
    let reply = Reply::new(game_master_line(call).await?)
        .line(text!("settings-game-master-runs-fights"))
        .line(sentence!("settings-roles-other-channels-taking", help));
    let menu = Menu {
        prompt: text!("settings-who-runs-game"),
        command: SetupStep::GameMaster.command(""),
        choices: Vec::new(),
        picks: 1..=1,
        picks_people: true,
    };
    Ok(Reply {
        menus: vec![menu],
        buttons: vec![vec![page_button(text!("settings-back"), 0)]],
        ..reply
    })
}

pub fn language(call: &Call<'_>) -> Reply {
    let own = sentence!("settings-anyone-can-choose-another", own = call.to_type("language"));
    let menu = language::menu(&SetupStep::Language.command(""), call.settings.language);
    let buttons = vec![vec![page_button(text!("settings-back"), 0)]];
    Reply { menus: vec![menu], buttons, ..Reply::new(language_line(call)).line(own) }
}
