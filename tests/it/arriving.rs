//! The first five minutes: the welcome, the help and `!setup`.

use serde_json::{Value, json};

use crate::harness::assert_has;
use crate::harness::discord::events::{
    ANN, BOB, BOT, message, pick, pick_person, press, server, slash, with,
};
use crate::harness::discord::{Call, Discord};
use crate::harness::irc::Ngircd;
use crate::harness::program::Home;

const VIEW: u64 = 1 << 10;
const SEND: u64 = 1 << 11;

/// A server that the bot joined so many seconds ago. It may write in channels 205 and 206 alone.
pub fn joined(id: u64, seconds_ago: i64) -> Value {
    let now = serenity::all::Timestamp::now().unix_timestamp();
    let joined_at = serenity::all::Timestamp::from_unix_timestamp(now - seconds_ago).unwrap();
    let overwrite = |id: u64, kind: u8, allow: u64, deny: u64| json!({"id": id.to_string(), "type": kind, "allow": allow.to_string(), "deny": deny.to_string()});
    let channel = |id: u64, kind: u8, overwrites: &[Value]| json!({"id": id.to_string(), "type": kind, "position": id, "permission_overwrites": overwrites});
    let read_only = overwrite(id, 0, 0, SEND);
    let channels = [
        channel(206, 0, &[]),
        channel(201, 0, std::slice::from_ref(&read_only)),
        channel(202, 2, &[]),
        channel(203, 0, &[overwrite(301, 0, VIEW, 0), overwrite(BOT.id, 1, 0, VIEW)]),
        channel(204, 0, &[]),
        channel(205, 0, &[overwrite(301, 0, SEND, 0), read_only]),
    ];
    let fields = json!({
        "id": id.to_string(), "joined_at": joined_at, "channels": channels, "system_channel_id": "201",
        "rules_channel_id": "204", "members": [{"user": BOT.json(), "roles": ["301"]}],
        "roles": [{"id": "301", "permissions": (VIEW | SEND).to_string()}],
    });
    with(server(), fields)
}

#[tokio::test]
async fn a_new_server_is_greeted_once_where_the_bot_may_write() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let bot = discord.serve(&home).await;
    discord.send(&joined(101, 86_400));
    discord.send(&json!({"id": "102", "unavailable": true, "joined_at": null}));
    discord.send(&joined(100, 1));
    let welcome = discord.ask(joined(100, 1)).await;
    assert_eq!(welcome.path, "/channels/205/messages");
    assert_has(&welcome.content(), "Try `!d20+5` or `/roll 2d6+3`");
    for (button, answer) in
        [("Roll d20+5", "bob: **"), ("Help", "advantage"), ("Set up", "Only a manager")]
    {
        assert_has(&discord.ask(press(BOB, &welcome.button(button))).await.content(), answer);
    }
    bot.stop().await;

    let _bot = discord.serve(&home).await;
    discord.send(&joined(100, 60));
    assert_has(&discord.say(ANN, "!7").await, "ann: **7**");
    let in_system_channel = with(joined(103, 1), json!({"system_channel_id": "206"}));
    discord.script().statuses = vec![("/206/messages", 403)];
    assert_eq!(discord.ask(in_system_channel).await.path, "/channels/206/messages");
    assert_eq!(discord.call().await.path, "/channels/205/messages");
}

#[tokio::test]
async fn help_fits_a_phone_and_each_task_has_a_page() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let help = discord.ask(slash(ANN, "help", json!({}))).await;
    let text = help.content().replace(['`', '*'], "");
    let on_a_phone: usize = text.lines().map(|line| line.chars().count().div_ceil(40)).sum();
    assert!(on_a_phone <= 20, "{text}");
    assert_has(text.lines().nth(2).unwrap(), "/roll d20+5 adv with advantage");

    let tasks = help.menus()[0]["options"].as_array().unwrap();
    for task in tasks {
        let page = discord.ask(pick(BOB, "help", &[task["value"].as_str().unwrap()])).await;
        assert_has(&page.content(), &format!("bob: **{}**: ", task["label"].as_str().unwrap()));
        assert!(page.is_ephemeral());
    }
}

#[tokio::test]
async fn irc_gets_all_of_the_help_in_eight_lines() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let mut ann = server.user("ann").await;
    let _bot = server.serve(&home).await;
    for asked in ["!help", "!help rolling", "!help settings"] {
        let lines = ann.say(asked).await;
        assert!(lines.len() <= 8 && lines.last().unwrap().starts_with("More: "), "{lines:?}");
    }
    let lines = ann.say("!help init").await;
    assert!(lines.len() <= 8, "{lines:?}");
    for explained in ["!init end — End the fight", "!init redraw [WHO] — Draw another"] {
        assert_has(&lines.join("\n"), explained);
    }
}

#[tokio::test]
async fn help_knows_a_newcomers_words_and_slips() {
    let home = Home::new();
    let mut chat = home.chat("");
    let exchanges = [
        ("!help commands", "I roll dice"),
        ("!help Combat", "!init add"),
        ("!help characters", "!char new"),
        ("!help health", "• !hp [CHANGE]"),
        ("!help cards", "!deck new"),
        ("!help game master", "• !gm set [@NAME]"),
        ("!help chances", "• !odds COMMAND"),
        ("!help maze", "!keys new"),
        ("!help chracter", "You may have meant !help character"),
        ("!help macros", "You may have meant !help macro"),
    ];
    chat.expect(&exchanges).await;
    assert!(!chat.say("!help init").await.contains("!dicebot init"));
    chat.say("!macro add init 1d20+2").await;
    assert_has(&chat.say("!help init").await, "!dicebot init");
}

/// The id of the menu that offers this value.
fn menu_with(shown: &Call, value: &str) -> String {
    let offers = |menu: &&Value| {
        menu["options"].as_array().unwrap().iter().any(|option| option["value"] == value)
    };
    shown.menus().into_iter().find(offers).unwrap()["custom_id"].as_str().unwrap().to_owned()
}

#[tokio::test]
async fn a_manager_sets_everything_up_in_one_message() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let mut shown = discord.ask(slash(ANN, "setup", json!({}))).await;
    assert!(shown.is_ephemeral() && !shown.content().contains("conf"), "{shown:?}");
    for (menu, picked, told) in [
        ("pbta", &["pbta"][..], "Games: **Powered by the Apocalypse**"),
        ("pbta", &[], "Games: **none yet**"),
        ("pbta", &["pbta"], "`/system help pbta`"),
        ("avrae", &["avrae"], "Notation: **avrae**"),
        ("avrae", &["diceparser"], "Notation: **diceparser**"),
    ] {
        let menu = menu_with(&shown, menu);
        assert_has(&discord.ask(pick(BOB, &menu, picked)).await.content(), "Only a manager");
        shown = discord.ask(pick(ANN, &menu, picked)).await;
        assert_eq!(shown.body["type"], 7);
        assert_has(&shown.content(), told);
    }
    shown = discord.ask(press(ANN, &shown.button("Turn inline rolls on"))).await;
    shown = discord.ask(press(ANN, &shown.button("Game master…"))).await;
    let people = shown.menus()[0]["custom_id"].as_str().unwrap();
    shown = discord.ask(pick_person(ANN, people, BOB)).await;
    assert_has(&shown.content(), "game master: **bob**");

    for (typed, answer) in [
        ("!pbta+9", "Strong hit"),
        ("I hit for [[7d1]]", "“I hit for” **7** = 7d1"),
        ("!gm", "The game master here is **bob**."),
    ] {
        assert_has(&discord.say(ANN, typed).await, answer);
    }
}

#[tokio::test]
async fn every_game_is_in_some_menu_and_a_menu_leaves_the_others_alone() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    for number in 0..90 {
        let pack = format!(
            "title = 'Game {number:02}'\nmacros = [{{ pattern = 'own{number}', command = '1' }}]"
        );
        home.write(&format!("systems/own{number}.toml"), pack);
    }
    let _bot = discord.serve_with(&home, "systems_dir = 'systems'").await;
    let mut shown = discord.ask(message(ANN, "!setup games own0, OWN89")).await;
    let (mut offered, mut picked) = (Vec::new(), Vec::new());
    while !offered.contains(&shown.menus()[0]["options"][0]["value"]) {
        let menus = shown.menus();
        for option in
            menus[..menus.len() - 1].iter().flat_map(|it| it["options"].as_array().unwrap())
        {
            offered.push(option["value"].clone());
            picked.extend((option["default"] == true).then(|| option["value"].clone()));
        }
        shown = discord.ask(press(ANN, &shown.button("More games"))).await;
    }
    assert_eq!(offered.len(), 90 + std::fs::read_dir("config/systems").unwrap().count());
    assert_eq!(picked, ["own0", "own89"]);
    let changed = discord.ask(pick(ANN, &menu_with(&shown, "own0"), &[])).await;
    assert_has(&changed.content(), "Games: **Game 89**");
}

#[tokio::test]
async fn without_menus_setup_gives_lines_that_work_as_typed() {
    let home = Home::new();
    assert_has(&home.chat("--member").say("!setup").await, "Only a manager");
    let mut chat = home.chat("--user ann");
    let shown = chat.say("!setup").await;
    assert!(shown.lines().count() <= 8);
    for typed in
        ["!system use dnd5e", "!conf set notation avrae", "!conf set inline on", "!gm set @ann"]
    {
        assert_has(&shown, typed);
        assert!(!chat.say(typed).await.contains('⚠'), "{typed}");
    }
    let exchanges = [
        ("!setup", "Notation: avrae"),
        ("!setup", "game master: ann"),
        ("!Setup Inline OFF", "Inline rolls: off"),
        ("!setup games pbta monopoly", "no game system named monopoly, so nothing changed"),
        ("!setup games pbta dnd5r", "You may have meant !setup games dnd5e pbta"),
        ("!setup games Powered by the Apocalypse", "Powered by the Apocalypse"),
        ("!setup notation klingon", "diceparser, avrae"),
        ("!setup colours", "Choose what to set up: games, notation, inline, gm or language"),
        ("!setup", "Add one: !system use coc7"),
        ("!setup", "!conf set notation diceparser (or roll20, maiden)"),
        ("!setup games d&d 5e, call of cthulhu", "Games: Call of Cthulhu 7e, Dungeons"),
        ("!setup call of cthulhu", "You may have meant !setup games call of cthulhu"),
        ("!setup roll20", "You may have meant !setup notation roll20"),
        ("!setup inlnie on", "You may have meant !setup inline on"),
        ("!alias add go setup inline on", "⚠ An alias can only roll"),
    ];
    chat.expect(&exchanges).await;
}
