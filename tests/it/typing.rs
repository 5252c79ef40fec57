//! What people type, and what they are offered instead.
//!
//! The cases in the `.jsonl` files of `tests/data/` are model-labelled. A case is a step, and may
//! have `setup` (lines typed first) and `then` (further steps). A step has `say`, and may have `faces` and `attach`.
//! Its `expect` may have `total`, `refuses`, `warns`, `silent`, and `has` and `lacks` (regular
//! expressions). With `may_refuse`, a question passes too, and ends the case.

use diceparser::{Context, Macro};
use serde_json::{Value, json};

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{ANN, BOB, OWNER, message, press, slash};
use crate::harness::program::Home;

const OFFER: &str = "You may have meant ";

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}

/// A macro is the one engine for regular expressions at hand. It would pass over quotes and `#`.
fn matches(pattern: &str, reply: &str) -> bool {
    let macros = [Macro::regex(&format!(r"(?i)\A[\s\S]*?(?:{pattern})"), "").unwrap()];
    !Context::new().macros(&macros).rewrites(reply).unwrap().is_empty()
}

fn holds(expect: &Value, reply: &str) -> bool {
    let total = format!(r"\Ayou: (?:[^\d:⚠]+: )?{}(?![\d.,])", expect["total"]);
    reply.is_empty() == (expect["silent"] == true)
        && (expect["total"].is_null() || matches(&total, reply))
        && expect["refuses"].as_bool().is_none_or(|refuses| refuses == is_refusal(reply))
        && expect["warns"].as_bool().is_none_or(|warns| warns == reply.contains('⚠'))
        && strings(&expect["has"]).all(|pattern| matches(pattern, reply))
        && !strings(&expect["lacks"]).any(|pattern| matches(pattern, reply))
}

fn is_refusal(reply: &str) -> bool {
    reply.starts_with("you: ⚠")
}

/// Splits off the `ann> ` before a line that a member types. Any other line is a manager's.
fn speaker(line: &str) -> (Option<&str>, &str) {
    let found = line.split_once("> ").filter(|(name, _)| name.chars().all(char::is_alphabetic));
    found.map_or((None, line), |(name, text)| (Some(name), text))
}

/// `options` has one on each line.
async fn chat(home: &Home, options: &str, lines: &str) -> String {
    let (member, lines) = speaker(lines);
    let who = member.into_iter().flat_map(|name| ["--member", "--user", name]);
    let arguments = Vec::from_iter(
        ["chat", "--style=working"].into_iter().chain(options.split('\n')).chain(who),
    );
    let reply = home.run(&arguments, lines).await.out;
    member.map_or(reply.clone(), |name| reply.replacen(name, "you", 1)).trim().to_owned()
}

/// A folder in which the case's first lines have been typed.
async fn set_up(case: &Value) -> Home {
    let home = Home::new();
    let lines = Vec::from_iter(strings(&case["setup"]));
    for run in lines.chunk_by(|first, second| speaker(first).0.or(speaker(second).0).is_none()) {
        chat(&home, "--seed=1", &run.join("\n")).await;
    }
    home
}

/// Checks each case, types each offer that it gets, and gives how many those were.
pub async fn check(cases: &str) -> usize {
    let mut offered = 0;
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let home = set_up(&case).await;
        for step in [&case].into_iter().chain(case["then"].as_array().into_iter().flatten()) {
            let faces = step["faces"].to_string().replace(['[', ']'], "");
            let dice = if step["faces"].is_array() {
                format!("--faces={faces}")
            } else {
                "--seed=1".into()
            };
            let file = step["attach"]
                .as_str()
                .map(|path| crate::files::attaching(path.trim_start_matches("files/")));
            let options = file.into_iter().fold(dice, |dice, file| format!("{dice}\n{file}"));
            let reply = chat(&home, &options, step["say"].as_str().unwrap()).await;
            let offers = reply.lines().filter_map(|line| line.strip_prefix(OFFER));
            for offer in offers.flat_map(|offers| offers.split(" or ")) {
                let reply = chat(&set_up(&case).await, "--seed=1", offer).await;
                assert!(!reply.is_empty() && !is_refusal(&reply), "{offer} gave {reply}");
                offered += 1;
            }
            if step["expect"]["may_refuse"] == true
                && is_refusal(&reply)
                && !reply.contains("scripted")
            {
                break;
            }
            assert!(holds(&step["expect"], &reply), "{step} gave {reply}");
        }
    }
    offered
}

#[tokio::test]
async fn other_habits_are_read_and_each_offer_is_answered() {
    assert!(check(include_str!("../data/typing.jsonl")).await > 20);
}

#[tokio::test]
async fn words_get_what_was_meant_or_a_question_whose_offers_are_answered() {
    assert!(check(include_str!("../data/words.jsonl")).await > 30);
}

#[tokio::test]
async fn sheets_of_dnd_and_pathfinder_play_as_people_type() {
    check(include_str!("../data/play.jsonl")).await;
}

#[tokio::test]
async fn sheets_of_other_games_and_the_table_play_as_people_type() {
    check(include_str!("../data/games.jsonl")).await;
}

#[tokio::test]
async fn other_bots_words_get_no_answer() {
    let home = Home::new();
    let others = "!role admin\n!poll what to eat\n!hell yeah\n!key\n!list\n!war\n!troll bob\n\
        !ping 5\n!sneak attack 3d6\n!play d20 song\n!weather 5\n!3 (yes)\n!roll20\n!coc Spot Hidden\n\
        !role @bob\n!w2g\n!w 20\n!к 5 часам";
    assert_eq!(home.run(&["chat"], others).await.out, "");
    let near = [
        ("!histroy", "meant !history"),
        ("!alais list", "meant !alias list"),
        ("!hlep macro", "meant !help macro"),
        ("!secert @gm 1d20", "meant !secret @gm 1d20"),
        ("!odsd", "Type it in this form: !odds COMMAND"),
        ("!system use savage", "is on"),
        ("!savage attack", "write it as sw TRAIT"),
        ("!3 sw8+1", "vs 4"),
    ];
    home.chat("--seed 1").expect(&near).await;
}

#[tokio::test]
async fn a_games_roll_offers_what_its_stray_words_may_mean() {
    let exchanges = [
        ("!v5 6 2", "meant !v5 6 diff 2 or !v5 6 hunger 2 or !v5 6 # 2"),
        ("!coc 60/30/12 hard", "meant !coc 60 hard # /30/12"),
        ("!coc 60: hard", "vs 30 (half of 60"),
        ("!coc 60 - hard", "vs 30 (half of 60"),
        ("!wod 5 3 times", "meant !3x wod 5 or !wod 5 # 3 times"),
        ("!iron 2", "Ironsworn"),
        ("!system use pbta", "is on"),
        ("!move+1 x2", "meant !2x move+1 or !move+1 # x2"),
    ];
    let home = Home::new();
    home.chat("--seed 1").expect(&exchanges).await;
    let twice = chat(&home, "--faces=1,2,5,6", "!2x move+1").await;
    assert_eq!(twice, "you: Miss: 4 (1, 2 + 1)\nStrong hit: 12 (5, 6 + 1)");
}

#[tokio::test]
async fn a_stat_or_a_macro_among_words_is_asked_about() {
    let exchanges = [
        ("!char new Ana, level 3 rogue, dex +4", "meant !char new Ana, level=3 dex=+4"),
        ("!char new Mira dex=2 prof=3 stealth=7 listen=60 bow=d20+dex", "ready"),
        ("!stealth with advantage", "meant !d20+stealth with advantage"),
        ("!listen check", "meant !d100<=listen check"),
        ("!d20 add my dex", "meant !d20+dex or"),
        ("!d20+dex with prof", "meant !d20+dex+prof"),
        ("!d20+dex dex save", "dex (2) # dex save"),
        ("!bow - 30 ft away", "or !bow # - 30 ft away"),
        ("!macro add fb 8d6 fire", "Added"),
        (r#"!macro add "Big Hit" 2d12+4"#, "Added"),
        ("!Fb", "meant !fb"),
        ("!big hit", "meant !Big Hit"),
        ("!Big Hit doubled", "meant !(2d12+4)*2 or"),
        ("!Big Hit fb", "meant !Big Hit; fb or"),
    ];
    Home::new().chat("--faces 9").expect(&exchanges).await;
}

#[tokio::test]
async fn the_advice_on_a_macro_works_when_obeyed() {
    let home = Home::new();
    let exchanges = [
        ("!macro add K d10e10k", "Added"),
        ("!macro add k d10k", "To fix that: !macro move 1 0"),
        (
            "!macro move 1 0",
            r"!macro rm k, then add it with a longer pattern, or !macro add ^(\d*)k \1d10k True",
        ),
        ("!2K1", "you: 7"),
        ("!macro rm k", "Removed"),
        (r"!macro add ^(\d*)k \1d10k True", "Added"),
        ("!2k1", "you: 10"),
        ("!2d6k1", "you: 4"),
    ];
    home.chat("--faces 1,7,10,2,3,4").expect(&exchanges).await;
}

#[tokio::test]
async fn an_own_macro_is_named_wherever_it_applies() {
    let exchanges = [("!mymacro add ^luck$ 1d1 True", "Added"), ("!rr 2 luck", "own macro")];
    Home::new().chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn odds_tell_texts_apart_by_their_words() {
    let exchanges = [
        (r#"!odds 1d2S^[=1]{"Hit (fire $1)"}{"Hit (cold $1)"}"#, "Hit (cold …) 50.0%"),
        (r#"!odds 1d2S^[=1]{"Hit: orc vs $1"}{"Hit: elf vs $1"}"#, "Hit: elf vs … 50.0%"),
        ("!odds d20+5 DC15", "55.0% ← d20+5 >= 15"),
        ("!odds 3#d6 >= 4", "50.0%"),
        ("!odds 1d20 adv >= 11", "75.0%"),
        ("!odds 1d20+5>=15 adv", "79.8%"),
    ];
    Home::new().chat("").expect(&exchanges).await;
}

#[tokio::test]
async fn an_offer_is_a_button_unless_it_is_secret() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let warned = discord.ask(message(ANN, "!3d1 u there")).await;
    assert_eq!(warned.button("3d1u there"), "roll 3d1u there");
    let pressed = discord.ask(press(ANN, &warned.button("3d1 # u there"))).await;
    assert_has(&pressed.content(), "ann: **3**");
    let refused = discord.ask(slash(ANN, "roll", json!({"command": "5d10>8"}))).await;
    assert_eq!(refused.button("5d10c>8"), "roll 5d10c>8");
    let odds = discord.ask(message(BOB, "!odds d20 no adv >= 15")).await;
    assert_eq!(odds.button("odds d20 adv \"no adv\" >= 15"), "odds d20 adv \"no adv\" >= 15");
    let near = discord.ask(message(BOB, "!secert 1d20")).await;
    assert_eq!(near.button("secret 1d20"), "secret 1d20");

    let long = format!("!5d10>8 # {}", "é".repeat(50));
    for (typed, offer) in [("!secret 5d10>8", "`!secret 5d10>=8`"), (&long, "`!5d10>=8 # é")] {
        let reply = discord.ask(message(OWNER, typed)).await;
        assert_has(&reply.content(), offer);
        assert!(!reply.message().to_string().contains("custom_id"), "{typed}");
    }
}

#[tokio::test]
async fn each_line_with_the_prefix_is_a_command() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let reply = discord.say(ANN, "!var set x 70\n!play x\n ！7+${x}\n!2d1\n+3").await;
    assert!(reply.contains("**77**") && reply.contains("**5**") && !reply.contains('⚠'), "{reply}");
    let reply = discord.say(BOB, &"!1d1\n".repeat(11)).await;
    assert_eq!((reply.matches("**1**").count(), reply.matches('⚠').count()), (10, 1), "{reply}");
    assert_has(&discord.say(BOB, "!\"a\n!b\"").await, "» a\n» !b");

    let pasted = discord.say(OWNER, "!70+1\n!alias add both\n!70+2\n!70+3").await;
    assert!(pasted.contains("**71**") && pasted.contains("`70+2 && 70+3`"), "{pasted}");
    assert_has(&discord.say(OWNER, "!macro add aa 1d4\n!macro add bb 1d6").await, "2 macros");
}
