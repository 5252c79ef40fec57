//! The choices as they stand, each with a menu or a button, or else a line to type.

use dicebot_chat::reply::{Button, Choice, Line, Menu, Reply, clip};
use dicebot_framework::settings::{INLINE, NOTATION};
use dicebot_framework::{Call, Outcome};
use dicebot_services::game_masters;

use super::games;

/// Beyond these, a list of names would fill a phone.
const LONGEST_LIST: usize = 200;

fn listed(names: &[String], if_none: &str) -> String {
    if names.is_empty() { if_none.to_owned() } else { clip(&names.join(", "), LONGEST_LIST) }
}

/// `page` is that of the games' menus.
pub async fn all(call: &Call<'_>, page: usize) -> Outcome {
    let in_use = &call.community.systems;
    let title = |name: &String| call.app.systems.get(name).map_or(name, |it| &it.title).clone();
    let state = |what: &str, value: &str| Line::from(format!("• {what}: ")).bold(value);
    let games = state("Games", &listed(&Vec::from_iter(in_use.iter().map(title)), "none yet"));
    let notation = state("Notation", NOTATION.value(&call.settings));
    let inline = state("Inline rolls", INLINE.value(&call.settings))
        .text(", as in ")
        .code("I hit for [[2d6]]");
    let masters = game_masters::names(call).await?;
    let master = state("This channel's game master", &listed(&masters, "nobody yet"));
    let rolls = in_use.last().map(|name| {
        Line::from("To see a game's rolls: ").code(call.typed(&format!("system help {name}")))
    });
    let other_state = if call.settings.rolls_inline { "off" } else { "on" };

    if !call.can_show().buttons {
        let typed =
            |line: Line, lead: &str, command: &str| line.text(lead).code(call.typed(command));
        // An example must change something.
        let game = ["dnd5e", "coc7"].into_iter().find(|name| !games::is_on(call, name));
        let add = format!("system use {}", game.unwrap_or("NAME"));
        let now = NOTATION.value(&call.settings);
        let others = Vec::from_iter(NOTATION.values.iter().copied().filter(|&name| name != now));
        let lines = [
            typed(typed(games, ". Add one: ", &add), " from ", "system list"),
            typed(notation, ". Change: ", &format!("conf set notation {}", others[0]))
                .text(format!(" (or {})", others[1..].join(", "))),
            typed(inline, ". Change: ", &format!("conf set inline {other_state}")),
            typed(master, ". Name one: ", &format!("gm set @{}", call.request.person.name)),
        ];
        return Ok(Reply::new("Set me up for your group:").lines(lines).lines(rolls));
    }
    let (mut menus, next_page) = games::menus(call, page);
    menus.push(notation_menu(call));
    let mut buttons = vec![
        Button::new(
            format!("Turn inline rolls {other_state}"),
            format!("setup inline {other_state}"),
        ),
        Button::new("Game master…", "setup gm"),
    ];
    buttons.extend(next_page.map(|it| Button::new("More games", format!("setup page {}", it + 1))));
    let reply = Reply::new("Set me up for your group. Each choice is saved at once.");
    Ok(Reply {
        menus,
        buttons: vec![buttons],
        ..reply.lines([games, notation, inline, master]).lines(rolls)
    })
}

fn notation_menu(call: &Call<'_>) -> Menu {
    let choice = |&name: &&str| Choice {
        label: format!("Notation: {name}"),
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
        command: "setup notation".to_owned(),
        choices: NOTATION.values.iter().map(choice).collect(),
        picks: 1..=1,
        picks_people: false,
    }
}

pub async fn game_master(call: &Call<'_>) -> Outcome {
    let now = listed(&game_masters::names(call).await?, "nobody yet");
    let reply = Reply::new(Line::from("This channel's game master: ").bold(now))
        .line("A game master runs the fights here, and sees the rolls that are made for them.")
        .line(
            Line::from("For roles, other channels and taking one off: ")
                .code(call.typed("help gm")),
        );
    let menu = Menu {
        prompt: "Who runs the game?".to_owned(),
        command: "setup gm".to_owned(),
        choices: Vec::new(),
        picks: 1..=1,
        picks_people: true,
    };
    Ok(Reply {
        menus: vec![menu],
        buttons: vec![vec![Button::new("Back", "setup page 1")]],
        ..reply
    })
}
