//! People on IRC without an account: a nick alone opens nothing.

use crate::harness::assert_has;
use crate::harness::irc::{Ngircd, Wire};
use crate::harness::program::Home;

fn passcode_in(line: &str) -> String {
    line[line.find("dice-").unwrap_or_else(|| panic!("no passcode in {line}"))..][..24].to_owned()
}

/// Makes a character, and gives the passcode that comes with it.
async fn settle(guest: &mut Wire) -> String {
    guest.send("PRIVMSG #dice :!char new Zelda hp=28/28").await;
    passcode_in(&guest.until("dice-").await)
}

/// The answer to `text` in the channel, without what the guest has overheard until then.
async fn say(guest: &mut Wire, text: &str) -> String {
    guest.send("PING :now").await;
    guest.until("PONG").await;
    guest.say(text).await.join("\n")
}

async fn tell(guest: &mut Wire, text: &str) -> String {
    guest.send(format!("PRIVMSG dicebot :{text}")).await;
    guest.hear().await.1
}

async fn has_zelda(guest: &mut Wire) -> bool {
    say(guest, "!char list").await.contains("Zelda")
}

#[tokio::test]
async fn whoever_takes_a_departed_nick_gets_nothing_and_deletes_nothing() {
    let (server, home) = (Ngircd::start().await, Home::new());
    let mut op = server.user_at("op", "op").await;
    let _bot = server.serve(&home).await;
    let mut bob = server.user_at("bob", "bob").await;
    settle(&mut bob).await;
    say(&mut bob, "!secret 777").await;
    assert_has(&say(&mut op, "!gm set bob").await, "is now bob");
    bob.quit().await;

    let mut eve = server.user_at("bob", "eve").await;
    eve.send("PRIVMSG #dice :!1").await;
    eve.until("Your nick was used from another address").await;
    assert!(!has_zelda(&mut eve).await);
    assert_has(&say(&mut eve, "!reveal").await, "no secret roll");
    assert_has(&say(&mut eve, "!blind 7").await, "cannot reach bob");
    assert_has(
        &say(&mut eve, "!forgetme confirm").await,
        "All that I had stored about you is deleted.",
    );
    eve.quit().await;

    let mut bob = server.user_at("bob", "bob").await;
    assert!(has_zelda(&mut bob).await);
    assert_has(&say(&mut bob, "!reveal").await, "777");
}

#[tokio::test]
async fn a_guest_is_followed_across_nicks_reconnects_and_restarts() {
    let (server, home) = (Ngircd::start().await, Home::new());
    let mut op = server.user_at("op", "op").await;
    let bot = server.serve(&home).await;
    let mut bob = server.user_at("bob", "bobsuser").await;
    assert_has(&say(&mut op, "!gm set bob").await, "is now bob");
    settle(&mut bob).await;
    bob.rename("bob_away").await;
    let mut eve = server.user_at("bob", "eve").await;
    eve.send("PRIVMSG #dice :!blind 777").await;
    assert_has(&bob.until("PRIVMSG bob_away").await, "777");
    assert_has(&eve.hear().await.1, "went to bob_away alone");
    assert!(has_zelda(&mut bob).await);
    bob.quit().await;
    bot.stop().await;

    let bot = server.serve(&home).await;
    assert!(has_zelda(&mut server.user_at("robert", "bobsuser").await).await);
    bot.stop().await;
    let stored = std::fs::read(home.path("dicebot.db")).unwrap();
    let stored = String::from_utf8_lossy(&stored);
    assert!(!stored.contains("bobsuser") && !stored.contains("dice-"));
}

#[tokio::test]
async fn two_people_at_one_address_stay_two() {
    let (server, home) = (Ngircd::start().await, Home::new());
    let _bot = server.serve(&home).await;
    let mut bob = server.user_at("bob", "gateway").await;
    settle(&mut bob).await;
    bob.rename("lunch").await;
    assert!(!has_zelda(&mut server.user_at("ann", "gateway").await).await);
    assert!(has_zelda(&mut bob).await);
}

#[tokio::test]
async fn a_passcode_works_once_from_a_new_address_and_is_never_logged() {
    let (server, home) = (Ngircd::start().await, Home::new());
    let bot = server.serve(&home).await;
    let mut at_home = server.user_at("bob", "home").await;
    let first = settle(&mut at_home).await;
    at_home.quit().await;

    let mut on_phone = server.user_at("bob", "phone").await;
    assert_has(&tell(&mut on_phone, "passcode dice-aaaa").await, "passcode is not valid");
    let typed = format!("Passcode {}.", first.to_uppercase());
    assert_has(&tell(&mut on_phone, &typed).await, "Welcome back");
    let second = passcode_in(&on_phone.hear().await.1);
    assert!(has_zelda(&mut on_phone).await);
    let mut eve = server.user_at("eve", "eve").await;
    assert_has(&tell(&mut eve, &format!("passcode {first}")).await, "passcode is not valid");

    assert_has(&tell(&mut on_phone, "passcode new").await, "no longer give access");
    assert_has(&tell(&mut eve, &format!("passcode {second}")).await, "passcode is not valid");
    on_phone.quit().await;
    assert!(!has_zelda(&mut server.user_at("bob", "home").await).await);
    let log = bot.stop().await.to_lowercase();
    assert!(!log.contains(&first) && !log.contains(&second));
}

#[tokio::test]
async fn a_rerolled_secret_goes_to_its_witness_and_not_to_their_nick() {
    let (server, home) = (Ngircd::start().await, Home::new());
    let _bot = server.serve(&home).await;
    let mut ann = server.user_at("ann", "ann").await;
    let bob = server.user_at("bob", "bob").await;
    ann.send("PRIVMSG #dice :!secret @bob 2d6").await;
    ann.until("which bob has seen too").await;
    bob.quit().await;
    let _eve = server.user_at("bob", "eve").await;
    assert_has(&say(&mut ann, "!reroll all").await, "cannot reach bob");
}

#[tokio::test]
async fn whoever_takes_a_forgotten_guests_nick_does_not_take_their_place() {
    let (server, home) = (Ngircd::start().await, Home::new());
    let _bot = server.serve(&home).await;
    let mut ann = server.user_at("ann", "ann").await;
    let mut bob = server.user_at("bob", "bob").await;
    assert_has(&say(&mut bob, "!log start").await, "The log is open.");
    ann.send("PRIVMSG #dice :!secret @bob 2d6").await;
    ann.until("which bob has seen too").await;
    bob.send("PRIVMSG #dice :!forgetme confirm").await;
    bob.until("is deleted").await;
    bob.quit().await;

    let mut eve = server.user_at("bob", "eve").await;
    assert_has(&say(&mut eve, "!log end").await, "Only whoever started this log");
    assert_has(&say(&mut ann, "!reroll all").await, "I no longer know who saw that roll");
}
