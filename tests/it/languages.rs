//! Who chooses the language of replies, and what stays the same in every language.

use dicebot_locales::Language;
use serde_json::json;

use crate::arriving::joined;
use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{ANN, BOB, pick, press, slash, with};
use crate::harness::irc::Ngircd;
use crate::harness::program::Home;
use crate::{log, snapshots};

// These are parts of the answer to `!deck show` where there is no deck.
const ENGLISH: &str = "There is no deck";
const GERMAN: &str = "kein Deck";
const FRENCH: &str = "paquet";
const RUSSIAN: &str = "колод";

#[tokio::test]
async fn a_person_comes_before_the_community_and_that_before_the_host() {
    let home = Home::new();
    home.write("dicebot.toml", "language = \"fr\"");
    let mut ann = home.chat("--user ann --config dicebot.toml");
    ann.expect(&[
        ("!deck show", FRENCH),
        ("!conf set language German", "language"),
        ("!deck show", GERMAN),
        ("!language русский", "!language auto"),
        ("!deck show", RUSSIAN),
        ("!language klingon", "klingon"),
        ("!deck show", RUSSIAN),
    ])
    .await;
    ann.leave().await;
    let mut bob = home.chat("--user bob --config dicebot.toml");
    bob.expect(&[
        ("!deck show", GERMAN),
        ("!conf set language auto", "auto"),
        ("!deck show", FRENCH),
    ])
    .await;
    bob.leave().await;
    let mut ann = home.chat("--user ann --channel elsewhere");
    ann.expect(&[("!deck show", RUSSIAN), ("!language auto", "français"), ("!deck show", FRENCH)])
        .await;
}

#[tokio::test]
async fn the_hosts_unknown_language_is_refused_with_the_known_ones() {
    let home = Home::new();
    home.write("dicebot.toml", "language = \"tlh\"");
    assert_has(
        &home.run(&["chat", "--config", "dicebot.toml"], "").await.err,
        "en, de, es, fr, pt-BR, ru",
    );
}

#[tokio::test]
async fn discords_locale_decides_until_someone_chooses() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let show = |locales| with(slash(BOB, "deck show", json!({})), locales);
    assert_has(&discord.ask(show(json!({"locale": "de"}))).await.content(), GERMAN);
    assert_has(&discord.ask(show(json!({"locale": "ja"}))).await.content(), ENGLISH);
    assert_has(
        &discord.ask(show(json!({"locale": "ja", "guild_locale": "ru"}))).await.content(),
        RUSSIAN,
    );

    let setup = discord.ask(slash(ANN, "setup", json!({}))).await;
    let languages = discord.ask(press(ANN, &setup.button("🌐 Language"))).await;
    let menu = languages.menus()[0]["custom_id"].as_str().unwrap();
    assert_has(&discord.ask(pick(ANN, menu, &["fr"])).await.content(), "**Français**");
    assert_has(&discord.ask(show(json!({"locale": "de"}))).await.content(), FRENCH);
    assert_has(&discord.say(BOB, "!deck show").await, FRENCH);

    let commands = discord.script().slash_commands.clone();
    let locales = commands[0]["description_localizations"].as_object().unwrap().keys();
    let mut locales = Vec::from_iter(locales);
    locales.sort();
    assert_eq!(locales, ["de", "es-419", "es-ES", "fr", "pt-BR", "ru"]);
}

#[tokio::test]
async fn the_greeting_has_the_servers_locale_and_offers_the_others() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let welcome = discord.ask(with(joined(100, 1), json!({"preferred_locale": "de"}))).await;
    assert_has(&welcome.content(), "Hallo");
    let languages = discord.ask(press(BOB, &welcome.button("🌐 Sprache"))).await;
    let menu = languages.menus()[0]["custom_id"].as_str().unwrap();
    discord.ask(pick(BOB, menu, &["ru"])).await;
    assert_has(&discord.say(BOB, "!deck show").await, RUSSIAN);
    assert_has(&discord.say(ANN, "!deck show").await, ENGLISH);
}

#[tokio::test]
async fn help_and_roll_answer_to_their_words_unless_those_are_stored() {
    let home = Home::new();
    home.chat("")
        .expect(&[
            ("!ayuda", "!language es"),
            ("!ПОМОЩЬ", "!language ru"),
            ("!deck show", ENGLISH),
            ("!würfle 3d1", "you: 3"),
            ("!macro add ayuda 7", "ayuda"),
            ("!ayuda", "you: 7"),
            ("!alias add hilfe 8", "hilfe"),
            ("!hilfe", "you: 8"),
            ("!char new Vex tirar=9d1", "Vex"),
            ("!tirar", "9d1"),
            ("!alias add lanza 1d1", "lanza"),
            ("!lanza +2", "An alias takes nothing"),
            ("!macro add rola 1d8+str", "rola"),
            ("!rola +2", "no stat named str"),
            ("!char new Ilya game=dnd5e \"Бросить нож\"=\"d20+5 to hit; 1d4 piercing\"", "Ilya"),
            ("!БРОСИТЬ нож", "piercing"),
            ("!jette un oeil\n!aide moi stp\n!jette 5", "you: 5"),
            ("!jette 2d6+", "⚠"),
        ])
        .await;
}

#[tokio::test]
async fn counts_take_their_languages_plural() {
    let home = Home::new();
    let mut chat = home.chat("--language ru");
    chat.say("!deck new").await;
    chat.expect(&[
        ("!deck draw", "51 карта"),
        ("!deck draw", "50 карт"),
        ("!deck draw 7", "43 карты"),
    ])
    .await;
    let mut chat = home.chat("--language ru --faces 10,2,6,7,2,6,6,6,6,6");
    chat.expect(&[("!wod 2", "1 успех"), ("!wod 3", "2 успеха"), ("!wod 5", "5 успехов")]).await;
}

#[tokio::test]
async fn a_log_and_a_secret_roll_verify_whatever_language_they_were_rolled_in() {
    let home = Home::new();
    let mut chat = home.chat("--language ru");
    for line in [
        "!system use dnd5e",
        "!char new Vex dex=19 hp=9 axe=\"d20+9 to hit; 1d4 slashing\"",
        "!log start",
    ] {
        chat.say(line).await;
    }
    for line in [
        "!coc 60",
        "!reroll all",
        "!d20+5 dc 12",
        "!init add Ogre hp 90 ac 1",
        "!axe ogre",
        "!stealth dc 5",
    ] {
        chat.say(line).await;
    }
    let file = log::end(&home, &mut chat).await;
    log::verified(&file).await;
    assert!(!file.contains(|letter| ('а'..='я').contains(&letter)), "{file}");
}

#[tokio::test]
async fn an_evening_leaves_no_sentence_in_english() {
    let english = snapshots::evening("").await;
    for language in Language::all().filter(|&language| language != Language::ENGLISH) {
        let evening = snapshots::evening(&format!("--language {}", language.code())).await;
        let is_english = |line: &&str| {
            let has_english_words =
                [" the ", " is ", " and ", " you "].iter().any(|word| line.contains(word));
            !line.starts_with("> ") && has_english_words && english.contains(line)
        };
        assert_eq!(Vec::from_iter(evening.lines().filter(is_english)), [""; 0], "{language:?}");
    }
}

#[tokio::test]
async fn the_longest_help_pages_reach_irc_whole_in_two_bytes_a_letter() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let mut ann = server.user("ann").await;
    let _bot = server.serve(&home).await;
    ann.say("!language ru").await;
    for (page, last) in [("!help", "!help dice"), ("!help init", "!init end"), ("!conf", "damage")]
    {
        let lines = ann.say(page).await;
        assert!(lines.len() <= 8, "{lines:?}");
        assert_has(&lines.concat(), last);
    }
}

#[tokio::test]
async fn a_dealt_hand_is_in_the_language_of_its_holder() {
    let home = Home::new();
    home.chat("--user bob").say("!language de").await;
    let dealt = home.run(&["chat", "--language", "ru"], "!deck new\n!deck deal 2 @bob").await.out;
    assert_has(&dealt, "Deine Hand");
}
