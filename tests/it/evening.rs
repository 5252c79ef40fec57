//! A whole evening on Discord. Ann manages the server, Olga runs the game, and Ann and Bob play.
//!
//! A server's dice cannot be scripted, so all that is checked holds for any faces. To read it as
//! they would: `cargo test --test it evening::on_sqlite -- --nocapture 2>/dev/null`.

use serde_json::json;

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::channel::Channel;
use crate::harness::discord::events::{ANN, BOB, OWNER as OLGA};
use crate::harness::program::{Home, NO_RATE_LIMITS};
use crate::log::{hash_after, verified};

crate::on_both_stores!(from_the_invitation_to_the_games_afterwards);

async fn from_the_invitation_to_the_games_afterwards(home: &Home) {
    let mut discord = Discord::start().await;
    let bot = discord.serve_with(home, NO_RATE_LIMITS).await;
    let table = &mut Channel::new(discord).await;

    set_up(table).await;
    make_characters(table).await;
    let started = table.slash(OLGA, "log start", json!({})).await;
    assert_has(&table.slash(BOB, "log mix", json!({"words": "blue heron"})).await, "from roll #1");
    fight(table).await;
    push(table).await;
    roll_in_secret(table).await;
    draw_from_a_table(table).await;
    deal_cards(table).await;
    fight_by_cards(table).await;
    mistype(table).await;
    end_the_log(table, &started).await;
    play_pig(table).await;
    duel(table).await;
    play_keys(table).await;

    let log = bot.stop().await;
    assert!(!log.contains(" WARN dicebot") && !log.contains(" ERROR "), "{log}");
}

async fn set_up(table: &mut Channel) {
    assert_has(&table.invite_the_bot().await, "Hello! I roll dice.");
    assert_has(&table.taps(BOB, "Roll d20+5").await, " = d20 (");
    assert_has(&table.taps(BOB, "Help").await, "(to bob) bob: I roll dice.");
    assert_has(&table.taps(BOB, "Set up").await, "(to bob) bob: ⚠ Only a manager");

    assert_has(&table.taps(ANN, "Set up").await, "Games: none yet");
    assert_has(&table.picks(ANN, "dnd5e").await, "Games: Dungeons & Dragons 5e");
    assert_has(&table.picks(ANN, "avrae").await, "Notation: avrae");
    assert_has(&table.picks(ANN, "diceparser").await, "Notation: diceparser");
    assert_has(&table.taps(ANN, "Turn inline rolls on").await, "Inline rolls: on");
    table.taps(ANN, "Game master…").await;
    assert_has(&table.picks_person(ANN, OLGA).await, "game master: olga");
}

async fn make_characters(table: &mut Channel) {
    let ragna = "!Char new Ragna str=3 dex=1 init=40 hp=28/28";
    assert_has(&table.types(ANN, ragna).await, "Ragna is ready");
    // With a phone's quotes.
    let brynn = "Brynn str=3 dex=2 hp=22/22 axe=“d20+str+2 hit; 1d12+str damage” trick=d20+dex";
    assert_has(&table.slash(BOB, "char new", json!({"sheet": brynn})).await, "Brynn is ready");
    assert_has(&table.suggestions(BOB, "roll", "command", "d20+d").await, "d20+dex");
    assert_has(&table.taps(BOB, "axe").await, "axe: ");
    table.slash(BOB, "roll", json!({"command": "trick"})).await;
    assert_has(&table.taps(ANN, "Roll again").await, "you have no macro or stat trick");
}

async fn fight(table: &mut Channel) {
    let goblins = table.slash(OLGA, "init add", json!({"who": "2 Goblin =-1 hp 7"})).await;
    assert_has(&goblins, "The fight opens");
    let ogre = table.slash(OLGA, "init add", json!({"who": "Ogre =-2 hp 59 hidden"})).await;
    assert_has(&ogre, "(to olga) Hidden in <#200>: Ogre 59/59");
    assert_eq!(ogre.matches("59/59").count(), 1);
    assert_has(&table.taps(BOB, "Join").await, "Brynn joins on");
    assert_has(&table.taps(ANN, "Join").await, "Ragna joins on");
    assert_has(&table.taps(BOB, "Next").await, "(to bob) bob: ⚠ Starting the fight is for");

    assert_has(&table.taps(OLGA, "Next").await, "Round 1: Ragna (<@3>) is up");
    assert_has(&table.types(ANN, "I swing [[d20+str]]").await, "“I swing” Ragna: ");
    assert_has(&table.suggestions(OLGA, "hp", "change", "gob").await, "Goblin1");
    assert_has(&table.slash(OLGA, "hp", json!({"change": "Goblin1 -7"})).await, "0/7 down");
    assert_has(&table.taps(ANN, "Next").await, "Brynn (<@4>) is up");
    assert_has(&table.types(BOB, "!axe").await, " · log #4");
    assert_has(&table.types(OLGA, "!hp ogre -5").await, "olga: Ogre: hurt");
    assert_has(&table.types(OLGA, "!init rm down").await, "Removed Goblin1");
    assert_has(&table.taps(BOB, "Next").await, "Goblin2 is up");
    assert_has(&table.types(OLGA, "!hp brynn -6").await, "16/22");
    assert_has(&table.slash(OLGA, "cond", json!({"condition": "Brynn prone 1"})).await, "prone");
    assert_has(&table.slash(OLGA, "init end", json!({})).await, "The fight is over");
    assert_has(&table.slash(BOB, "char show", json!({})).await, "hp 16/22");
}

async fn push(table: &mut Channel) {
    // Sixes stay, so with a few dice there might be none to push.
    assert_has(&table.types(ANN, "!yz 30").await, "log #5");
    assert_has(&table.taps(BOB, "Push").await, "(to bob) bob: ⚠ That is not your last roll");
    assert_has(&table.taps(ANN, "Push").await, "↻ pushed");
    assert_has(&table.slash(ANN, "push", json!({})).await, "as often as the rules allow");
}

async fn roll_in_secret(table: &mut Channel) {
    let public = |answers: &str| {
        Vec::from_iter(answers.lines().filter(|line| !line.starts_with("(to "))).join("\n")
    };
    let stealth = table.slash(BOB, "gmroll", json!({"command": "d20+dex stealth"})).await;
    assert_has(&stealth, "(to bob) bob, in secret");
    assert_has(&stealth, "(to olga) bob, in secret");
    assert_eq!(public(&stealth), "bob: made a secret roll, which olga has seen too.");
    assert_has(&table.slash(BOB, "reveal", json!({})).await, "bob: reveals Brynn: ");

    let blind = table.types(ANN, "!blind d20+perception").await;
    assert!(blind.starts_with("(to olga) ann, blind") && !blind.contains("(to ann)"), "{blind}");
    assert_eq!(public(&blind), "ann: made a blind roll, which went to olga alone.");
}

async fn draw_from_a_table(table: &mut Channel) {
    let road = json!({"name": "road", "rows": "1-3: three bandits | 4-6: a pedlar"});
    let refused = table.slash(BOB, "table add", road.clone()).await;
    assert_has(&refused, "A manager can allow it: /conf set macros everyone");
    table.slash(ANN, "conf set", json!({"key": "macros", "value": "everyone"})).await;
    assert_has(&table.slash(BOB, "table add", road).await, "Roll it with /table roll road");
    assert_eq!(table.suggestions(OLGA, "table roll", "name", "").await, "road");
    assert_has(&table.slash(OLGA, "table roll", json!({"name": "road"})).await, "← road 1d6 (");
    assert_has(&table.taps(BOB, "Roll again").await, "log #8");
}

async fn deal_cards(table: &mut Channel) {
    assert_has(&table.slash(OLGA, "deck new", json!({})).await, "A new deck of 52 cards");
    assert_has(&table.taps(ANN, "Draw").await, "51 cards left");
    let dealt = table.types(OLGA, "!deck deal 2 <@3> <@4>").await;
    assert_has(&dealt, "(to ann) Your hand");
    assert_has(&dealt, "(to bob) Your hand");
    assert_has(&table.taps(BOB, "My hand").await, "(to bob) bob: Your hand");
    assert_has(&table.picks_first(BOB, "Play face up").await, "1 in hand");
}

async fn fight_by_cards(table: &mut Channel) {
    assert_has(&table.slash(OLGA, "init begin", json!({"order": "cards"})).await, "from cards");
    table.slash(OLGA, "init add", json!({"who": "2 Bandit group"})).await;
    assert_has(&table.slash(BOB, "init join", json!({"initiative": "quick"})).await, "(Quick)");
    assert_has(&table.taps(OLGA, "Next").await, "Cards: ");
    assert_has(&table.slash(BOB, "init redraw", json!({})).await, "Brynn draws");
    for round in [1, 1, 2] {
        assert_has(&table.taps(OLGA, "Next").await, &format!("Round {round}: "));
    }
    assert_has(&table.types(OLGA, "!i end").await, "after 2 rounds");
}

async fn mistype(table: &mut Channel) {
    for (typed, told) in [
        ("!rol 2d6", "You may have meant !roll 2d6"),
        ("!secert d20", "You may have meant !secret d20"),
        ("!1d20+", "1d20+▸"),
        ("!table raod", "The closest is road"),
        ("!hp 5", "!hp -5 or !hp +5"),
        ("!d20+dez", "You may have meant !d20+dex"),
    ] {
        assert_has(&table.types(BOB, typed).await, told);
    }
    assert_has(&table.taps(BOB, "d20+dex").await, "+ dex (2)");
    assert_has(&table.slash(BOB, "roll", json!({"command": "5d10>8"})).await, "/roll 5d10>=8");
    assert_eq!(table.types(BOB, "!play some music").await, "");
}

async fn end_the_log(table: &mut Channel, started: &str) {
    assert_has(&table.slash(BOB, "log end", json!({})).await, "(to bob) bob: ⚠ Only");
    let ended = table.slash(OLGA, "log end", json!({})).await;
    assert_has(&ended, "The log has ended, with 9 rolls.");
    let report = verified(std::str::from_utf8(table.file()).unwrap()).await;
    println!("\n{report}");
    assert_has(&report, "Verified: 9 rolls");
    assert_has(&report, "[a reroll of #5");
    assert!(!report.contains('⚠') && !report.contains("stealth"), "{report}");
    assert_eq!(hash_after("Commitment", &report), hash_after("Commitment", started));
    assert_eq!(hash_after("whole log", &report), hash_after("whole log", &ended));
}

async fn play_pig(table: &mut Channel) {
    table.slash(BOB, "pig new", json!({"options": "seed=0.5"})).await;
    assert_has(&table.taps(BOB, "Roll").await, "rolled 4, so 4 at stake");
    assert_has(&table.taps(BOB, "Hold").await, "Score: bob 4, MK 23");
    while !table.taps(BOB, "Roll to 20, hold").await.contains("Winner") {}
}

async fn duel(table: &mut Channel) {
    assert_has(&table.slash(BOB, "pig vs", json!({"name": ANN.id})).await, "challenges <@3>");
    assert_has(&table.taps(ANN, "Accept").await, "Over to <@4>");
    assert_has(&table.taps(ANN, "Roll").await, "(to ann) ann: ⚠ It is not your turn");
    assert_has(&table.taps(BOB, "Roll to 20, hold").await, "Over to <@3>");
    assert_has(&table.slash(ANN, "pig quit", json!({})).await, "a win for bob");
    assert_has(&table.taps(ANN, "Rematch").await, "challenges <@4>");
    assert_has(&table.taps(BOB, "Decline").await, "declines");
}

async fn play_keys(table: &mut Channel) {
    assert_has(
        &table.slash(ANN, "keys new", json!({"options": "seed=1"})).await,
        "Take the 5 keys",
    );
    assert!(table.file().starts_with(b"\x89PNG"));
    assert_has(&table.taps(ANN, "⬅️").await, "You found a key!");
    assert_has(&table.taps(BOB, "⬅️").await, "(to bob) bob: ⚠ That is ann's game");
    assert_has(&table.taps(ANN, "⏪").await, "Keys 2/5, steps 5");
    assert_has(&table.types(ANN, "!keys quit").await, "You gave up");
}
