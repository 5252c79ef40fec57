//! Game systems, pushes and rerolls, as players and a pack's author meet them.

use serde_json::{Value, json};

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{ANN, BOB, message, pick, press, slash};
use crate::harness::irc::Ngircd;
use crate::harness::program::Home;

async fn json(home: &Home, arguments: &[&str]) -> Value {
    serde_json::from_str(&home.run(arguments, "").await.out).unwrap()
}

#[tokio::test]
async fn rule_words_count_and_a_refusal_is_no_roll() {
    let exchanges = [
        ("!coc 53 hard", "Failure: 40 vs 26"),
        ("!3wod6 willpower", "1 success"),
        ("!coc 60 b p", "Regular success: 41"),
        ("!pf+7 fortune dc18", "Success: 18"),
        ("!6yz push", "⚠ A push continues a roll"),
        ("!var set p -2", "${p} is now -2."),
        ("!sr ${p}", "must be from 1"),
        ("!last", "Failure: 10 vs DC 18"),
        ("dicebot: move+1", "!system use pbta"),
        ("!system use 5e", "Dungeons & Dragons 5e is on"),
        ("!1d8+3 crit", "12 details[4,5]"),
        ("!help coc", "!coc 60 hard"),
        ("!system help call of cthulhu", "Call of Cthulhu 7e"),
    ];
    Home::new().chat("--faces 4,0,1,1,2,4,1,11,2,3,3,4,5").expect(&exchanges).await;
}

#[tokio::test]
async fn a_stat_after_a_dash_or_a_sign_in_words_is_asked_about() {
    let exchanges = [
        ("!char new Vex dex=3 con=2", "Vex is ready"),
        ("!dnd+5 - dex save", "!dnd+5 # dex save or !dnd+5 - dex # save"),
        ("!dnd+5 - dex # save", "Vex: 12 = d20 (10) + 5 - 3"),
        ("!dnd+5 plus dex", "!dnd+5 +dex or !dnd+5 # plus dex"),
        ("!dnd+5 minus dex", "!dnd+5 -dex or"),
        ("!dnd+5 +dex", "Vex: 18 = d20 (10) + 5 + 3"),
    ];
    Home::new().chat("--faces 10,10").expect(&exchanges).await;
}

#[tokio::test]
async fn json_has_the_outcome_and_odds_the_chance_of_success() {
    let home = Home::new();
    let roll = json(&home, &["roll", "--json", "--faces", "20", "pf+7 dc18"]).await;
    let outcome = &roll["outcome"];
    assert_eq!(outcome["id"], "critical-success");
    assert_eq!(
        [&outcome["success"], &outcome["critical"], &outcome["fumble"]],
        [true, true, false]
    );
    assert_eq!([&roll["values"]["total"], &roll["values"]["dc"]], [27, 18]);

    let odds = json(&home, &["odds", "--json", "yz 3 2 1"]).await;
    let failure = (5.0_f64 / 6.0).powi(6);
    assert!((odds["success"].as_f64().unwrap() + failure - 1.0).abs() < 1e-12);
    assert_eq!(odds["system_outcomes"].as_array().unwrap().len(), 2);
    assert_eq!(json(&home, &["roll", "--json", "--system", "l5r", "1k1"]).await["system"], "l5r");
}

#[tokio::test]
async fn a_push_outlives_a_restart_and_the_history_has_old_and_new() {
    let home = Home::new();
    let mut chat = home.chat("--faces 2,6,3");
    chat.expect(&[("!alias add sneak 3yz", "Saved !sneak → 3yz"), ("!sneak", "1 success")]).await;
    chat.leave().await;
    let exchanges = [
        ("!push", "2 successes (6*, 6*, 1)\n↻ pushed 2, 3; it was 1 success"),
        ("!push", "as often as the rules allow"),
        ("!reroll 1", "↻ rerolled 1 (reroll 2)"),
        ("!history", "3yz: 2 successes (6, 6, 1) ↻ pushed 2, 3; it was 1 success (2, 6, 3)"),
        ("!201d1", "you: 201 details[1,1,"),
        ("!reroll 1", "the limit is 200 faces"),
        ("!forgetme confirm", "All that I had stored about you is deleted."),
        ("dicebot: push", "no roll of yours"),
    ];
    let faces = format!("--faces 6,1,4{}", ",1".repeat(201));
    home.chat(&faces).expect(&exchanges).await;
}

#[tokio::test]
async fn a_button_pushes_once_and_a_menu_picks_dice() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    // No twenty-five dice are all sixes.
    let push = discord.ask(message(ANN, "!25yz")).await.button("Push");
    assert_has(&discord.ask(press(BOB, &push)).await.content(), "not your last roll");
    assert_has(&discord.ask(press(ANN, &push)).await.content(), "↻ pushed");
    let twice = discord.ask(press(ANN, &push)).await;
    assert!(twice.is_ephemeral() && !twice.content().contains('↻'), "{twice:?}");

    discord.say(ANN, "!1d1+1d[7..7]").await;
    let listed = discord.ask(slash(ANN, "reroll", json!({}))).await;
    let menu = listed.menus()[0];
    let (id, seven) = (menu["custom_id"].as_str().unwrap(), &menu["options"][1]);
    assert_eq!(seven["label"], "7");
    let picked = || pick(ANN, id, &[seven["value"].as_str().unwrap()]);
    assert_has(&discord.ask(picked()).await.content(), "↻ rerolled 7;");
    assert_has(&discord.ask(picked()).await.content(), "it has been rolled again");
}

#[tokio::test]
async fn a_secret_roll_stays_secret_and_a_blind_one_stands() {
    let home = Home::new();
    let typed = "!secret 1d100\n!reroll 98\n!reroll all\n!history\n!reveal\n!gm set @gm\n!blind 1d6\n!reroll all\n";
    let out = home.run(&["chat", "--faces", "37,64,5"], typed).await.out;
    let (before, after) = out.split_once("reveals").unwrap();
    let public = before.split("\n\n").filter(|reply| !reply.starts_with("(to you only)"));
    assert!(public.clone().all(|reply| !reply.contains("37") && !reply.contains("64")), "{out}");
    assert!(public.clone().any(|reply| reply.contains("rerolled a secret roll")), "{out}");
    assert_has(after, "↻ rerolled 37; it was 37");
    assert_has(after, "was blind, so it cannot be rolled again");
}

#[tokio::test]
async fn a_push_fits_irc() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let mut ann = server.user("ann").await;
    let _bot = server.serve(&home).await;
    ann.send("PRIVMSG #dice :!25yz").await;
    let lines = ann.say("!push").await;
    assert!(lines.len() == 3 && lines[2].contains("↻ pushed"), "{lines:?}");
}

#[tokio::test]
async fn the_check_names_the_line_and_the_key() {
    let home = Home::new();
    let page = std::fs::read_to_string("docs/packs.md").unwrap();
    let pack = page.split("```toml\n").nth(1).unwrap().split("```").next().unwrap();
    let cases = [
        ("", "", "Coin Toss: all 2 examples hold"),
        ("\"Coin Toss\"", "\" \"", "line 1, key title: write the game's name"),
        (
            "hits(thrown",
            "hits(thrwn",
            "line 13, key rolls.toss.steps[1]: no earlier step named thrwn",
        ),
        (
            "kind = \"number\", words",
            "kind = \"nuber\", words",
            "line 9, key rolls.toss.arguments.need.kind",
        ),
        ("outcome = \"won\"", "outcome = \"lost\"", "line 25, key examples[0].outcome"),
        (
            "push = [1, 1]\noutcome = \"lost\"",
            "push = [1, 2]\noutcome = \"won\"",
            "no example ends in lost",
        ),
    ];
    for (right, wrong, said) in cases {
        home.write("toss.toml", pack.replacen(right, wrong, 1));
        let checked = home.run(&["system", "check", "toss.toml"], "").await;
        assert_has(&(checked.out + &checked.err), said);
        assert_eq!(checked.code, Some(i32::from(!wrong.is_empty())));
    }
}

#[tokio::test]
async fn a_hosts_packs_load_in_both_formats() {
    let home = Home::new();
    home.write("dicebot.toml", "systems_dir = 'systems'");
    home.write("systems/coins.toml", std::fs::read("tests/data/released/0.1.0/pack.toml").unwrap());
    home.write("systems/house.toml", std::fs::read("config/systems/gurps.toml").unwrap());
    home.write("systems/untitled.toml", "title = ''");
    let exchanges = [
        ("!system use coins", "Coin Toss"),
        ("!toss 3", "2 heads (2*,1,2*)"),
        ("!system help house", "GURPS"),
    ];
    home.chat("--faces 2,1,2").expect(&exchanges).await;
}

#[tokio::test]
async fn the_list_in_the_manual_is_the_packs_own() {
    let list = Home::new().run(&["system", "list"], "").await.out;
    let page = std::fs::read_to_string("docs/system-list.md").unwrap();
    assert!(
        page.ends_with(&list),
        "end docs/system-list.md with the output of dicebot system list"
    );
}

#[tokio::test]
async fn what_would_mislead_is_refused_or_asked_about() {
    let exchanges = [
        ("!3 sr1", "1 hit (6*)\n"),
        ("!odds coc 60 vs coc 50", "put a comma between"),
        ("!odds sr6 vs sr4", "win 54.1% · tie 24.2% · loss 21.7%"),
        ("!odds sr6", "mean 2"),
        ("!system use dnd5e", "is on"),
        ("!attack -t goblin", "-t is not part of this roll"),
        ("!d1 - adv", "needs a single d20"),
        ("!attack 5", "You may have meant !attack+5"),
        ("!1d8 fire + 1d6 cold crit", "6 details[1,1,2,2]"),
        ("!1d8 fire crit damage", "4 details[2,2]"),
        ("!1d6 crit table", "meant !1d6 crit # crit table or !1d6 # crit table"),
    ];
    Home::new().chat("--faces 6,6,6,1,1,2,2,2,2").expect(&exchanges).await;
}

#[tokio::test]
async fn dice_are_listed_and_chosen_by_pool_and_symbol() {
    let exchanges = [
        ("!genesys 2g1p", "green SA, A"),
        ("!reroll", "shows ability SA, A; difficulty T."),
        ("!reroll sa", "↻ rerolled SA;"),
        (
            "!reroll difficulty A",
            "No difficulty die shows A; choose from ability S, A; difficulty T",
        ),
        ("!reroll ability 5", "↻ rerolled A (reroll 2);"),
        ("!vtm3h1", "1 success (3, 8*; Hunger 🔴3)"),
        ("!reroll", "shows regular 3, 8; hunger 3."),
        ("!reroll hunger 3", "(3, 8*; Hunger 🔴4)"),
        ("!reroll regular", "(2, 9*; Hunger 🔴4)"),
        ("!willpower", "↻ Willpower: rerolled 2"),
        ("!2dF", "you: 1 = 2dF (+, 0)"),
        ("!reroll", "shows +, 0."),
        ("!reroll one", "No die shows one; choose from +, 0"),
        ("!reroll all", "↻ rerolled +, 0;"),
    ];
    let faces = "--style working --faces 7,5,4,2,1,3,8,3,4,2,9,7,1,0,0,0";
    Home::new().chat(faces).expect(&exchanges).await;
}

#[tokio::test]
async fn all_means_every_die_of_the_face_or_pool_after_it() {
    let home = Home::new();
    for (roll, reroll, expected) in [
        ("5d6", "all 1", "↻ rerolled 1, 1, 1;"),
        ("5d6", "the 1s and 5", "↻ rerolled 1, 5, 1, 1;"),
        ("5d6", "all dice", "↻ rerolled 1, 5, 1, 5, 1;"),
        ("5d6", "5 1s", "Name each die by its face"),
        ("5d6", "1 5s", "or type 1 and 5s"),
        ("5d6", "5 all", "choose from"),
        ("5d6", "5 dice", "choose from"),
        ("vtm5h2", "all hunger", "↻ rerolled 5, 1;"),
        ("vtm5h2", "hunger dice", "↻ rerolled 5, 1;"),
        ("vtm5h2", "regular all 1", "↻ rerolled 1, 1;"),
    ] {
        let mut chat = home.chat("--faces 1,5,1,5,1,2,2,2,2,2");
        chat.say(&format!("!{roll}")).await;
        chat.expect(&[("!rerol 1", "!reroll 1"), (&format!("!reroll {reroll}"), expected)]).await;
    }
}

#[tokio::test]
async fn a_system_that_is_off_or_misspelt_is_named() {
    let home = Home::new();
    for command in ["roll", "odds"] {
        assert_has(&home.run(&[command, "7k3"], "").await.err, "Switch it on with --system l5r");
    }
    assert_has(&home.run(&["roll", "--system", "cthulu", "1d6"], "").await.err, "--system coc7");
    let exchanges = [
        ("!system use cthulu", "no such game system.\nYou may have meant !system use coc7"),
        ("!system use call of cthulu", "!system use coc7"),
        ("!system use coc7", "is on"),
        ("!system drop cthulu", "!system drop coc7"),
    ];
    home.chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn one_game_roll_too_many_names_the_limit() {
    let rolls = |count| format!("!{}", vec!["pbta+1"; count].join(";"));
    let home = Home::new();
    let mut chat = home.chat("");
    chat.expect(&[("!system use pbta", " is on"), (&rolls(101), "at most 100 rolls")]).await;
    assert!(!chat.say(&rolls(100)).await.contains('⚠'));
}
