//! The choices as they stand, each with a menu or a button, or else a line to type.

use dicebot_chat::reply::{Button, Choice, Line, Menu, Reply, bold, clip, code, joined};
use dicebot_chat::sentence;
use dicebot_framework::settings::{INLINE, NOTATION};
use dicebot_framework::{Call, Outcome, Refusal};
use dicebot_locales::text;
use dicebot_services::game_masters;

use super::games;
use super::step::SetupStep;

/// A list of names with more characters would fill a phone's screen.
const LONGEST_LIST: usize = 200;

fn listed(names: &str, if_none: &str) -> Line {
    bold(if names.is_empty() { if_none.to_owned() } else { clip(names, LONGEST_LIST) })
}

async fn game_master_line(call: &Call<'_>) -> Result<Line, Refusal> {
    let names = game_masters::view::names(&game_masters::here(call).await?);
    Ok(sentence!("settings-channels-game-master", names = listed(&names, "nobody yet")))
}

/// Shows all choices, with the given `page` of the games' menus.
pub async fn all(call: &Call<'_>, page: usize) -> Outcome {
    let (in_use, master) = (&call.community.systems, game_master_line(call).await?);
    let title = |name: &String| call.app.systems.get(name).map_or(name, |game| &game.title).clone();
    let titles = listed(&Vec::from_iter(in_use.iter().map(title)).join(", "), "none yet");
    let states = [
        sentence!("settings-games-titles", titles),
        sentence!("settings-notation-name", name = bold(NOTATION.value(&call.settings))),
        sentence!(
            "settings-inline-rolls",
            state = bold(INLINE.value(&call.settings)),
            example = code("I hit for [[2d6]]")
        ),
        sentence!("settings-master", master),
    ];
    let rolls = in_use.last().map(|name| {
        let help = call.to_type(&format!("system help {name}"));
        sentence!("settings-see-games-rolls", help)
    });
    let (switch_label, other_state) = match call.settings.rolls_inline {
        true => ("Turn inline rolls off", "off"),
        false => ("Turn inline rolls on", "on"),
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
    ];
    buttons.extend(next_page.map(|page| page_button("More games", page)));
    let reply = Reply::new(text!("settings-set-me-up-group-2"));
    Ok(Reply { menus, buttons: vec![buttons], ..reply.lines(states).lines(rolls) })
}

/// Says what to type to change each of the four choices. Every example changes something.
fn changes_to_type(call: &Call<'_>, other_inline_state: &str) -> [Line; 4] {
    let game = ["dnd5e", "coc7"].into_iter().find(|name| !games::is_on(call, name));
    let now = NOTATION.value(&call.settings);
    let others = Vec::from_iter(NOTATION.values.iter().copied().filter(|&name| name != now));
    let add = call.to_type(&format!("system use {}", game.unwrap_or("NAME")));
    let notation = call.to_type(&format!("conf set notation {}", others[0]));
    let inline = call.to_type(&format!("conf set inline {other_inline_state}"));
    let master = call.to_type(&format!("gm set @{}", call.request.person.name));
    [
        sentence!("settings-add-one-from", add, list = call.to_type("system list")),
        sentence!("settings-change-set-or-others", set = notation, others = others[1..].join(", ")),
        sentence!("settings-change-set", set = inline),
        sentence!("settings-name-one", set = master),
    ]
}

/// `page` counts from 0, and the command's number from 1.
fn page_button(label: &str, page: usize) -> Button {
    Button::new(label, SetupStep::Page.command(&(page + 1).to_string()))
}

fn notation_menu(call: &Call<'_>) -> Menu {
    let choice = |&name: &&str| Choice {
        label: text!("settings-notation-name-2", name),
        value: name.to_owned(),
        detail: match name {
            "avrae" => "As in Avrae: 4d6kh3, 2d6ro<3",
            "roll20" => "As in Roll20: 4d6kh3, 8d10>7",
            "maiden" => "As in Dice Maiden: 4d6 k3, 8d10 t7",
            _ => "Keep this if unsure: it reads most spellings, such as 4d6k3 and d20+5 adv",
        }
        .to_owned(),
        is_picked: name == NOTATION.value(&call.settings),
    };
    Menu {
        prompt: "Notation".to_owned(),
        command: SetupStep::Notation.command(""),
        choices: NOTATION.values.iter().map(choice).collect(),
        picks: 1..=1,
        picks_people: false,
    }
}

pub async fn game_master(call: &Call<'_>) -> Outcome {
    let help = call.to_type("help gm");
    let reply = Reply::new(game_master_line(call).await?)
        .line("A game master runs the fights here, and sees the rolls that are made for them.")
        .line(sentence!("settings-roles-other-channels-taking", help));
    let menu = Menu {
        prompt: "Who runs the game?".to_owned(),
        command: SetupStep::GameMaster.command(""),
        choices: Vec::new(),
        picks: 1..=1,
        picks_people: true,
    };
    Ok(Reply { menus: vec![menu], buttons: vec![vec![page_button("Back", 0)]], ..reply })
}
