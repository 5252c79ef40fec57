//! Four players fight, on Discord and on IRC. A server's dice cannot be scripted, so the
//! order is read from the bot's own list.

use axum::http::Method;
use serde_json::json;

use crate::harness::assert_has;
use crate::harness::discord::events::{ANN, BOB, User, message, press, slash, with};
use crate::harness::discord::{Call, Discord};
use crate::harness::irc::{Ngircd, Wire, config};
use crate::harness::program::{Home, NO_RATE_LIMITS};

const GAME_MASTER: User = BOB;
const PLAYERS: [(User, &str); 4] = [
    (User { id: 11, name: "pia" }, "Ragna"),
    (User { id: 12, name: "quin" }, "Brynn"),
    (User { id: 13, name: "rosa" }, "Corin"),
    (User { id: 14, name: "sam" }, "Dov"),
];

trait Platform {
    /// The whole reply, without markup.
    async fn say(&mut self, user: User, text: &str) -> String;

    /// Ends the turn as people there would, and checks that the next player is pinged.
    async fn next(&mut self, user: User, pinged: Option<User>) -> String;
}

async fn three_rounds(table: &mut impl Platform) {
    let mut set_up = vec![(GAME_MASTER, "!init add 6 Goblin +2 hp 11".to_owned())];
    for (user, name) in PLAYERS {
        let sheet = format!(
            r#"!char new {name} str=3 init=2 hp=28/28 axe="1d20+str+2 hit; 1d12+str damage""#
        );
        set_up.extend([(user, sheet), (user, "!init join".to_owned())]);
    }
    assert!(set_up.len() <= 12);
    for (user, text) in set_up {
        assert!(!table.say(user, &text).await.contains('⚠'), "{text}");
    }
    let list = table.say(GAME_MASTER, "!init").await;
    let rows = list.split("• ").skip(1).map(|row| row.split(' ').collect::<Vec<_>>());
    let order: Vec<(i64, String)> =
        rows.map(|row| (row[0].parse().unwrap(), row[1].to_owned())).collect();
    assert!(order.len() == 10 && order.is_sorted_by(|a, b| a.0 >= b.0), "{list}");

    table.say(GAME_MASTER, "!cond Goblin3 prone 2").await;
    let mut ending = GAME_MASTER;
    for round in 1..=3 {
        for (at, (_, name)) in order.iter().enumerate() {
            let player = PLAYERS.iter().find(|(_, character)| character == name).map(|it| it.0);
            let turn = table.next(ending, player).await;
            let turn = turn.lines().next().unwrap();
            assert_has(turn, &format!("Round {round}: {name}"));
            assert_has(turn, &format!("Then {}.", order[(at + 1) % 10].1));
            assert_eq!(turn.contains("prone"), name == "Goblin3" && round < 3, "{turn}");
            ending = player.unwrap_or(GAME_MASTER);
            if player.is_some() {
                assert_has(&table.say(ending, "!axe").await, &format!("{name}: "));
                table.say(GAME_MASTER, "!hp Goblin1 -1").await;
            } else {
                table.say(GAME_MASTER, "!hp Ragna -1").await;
            }
        }
    }
    assert_has(&table.say(GAME_MASTER, "!init").await, "Goblin1 · -1/11 down");
    assert_has(&table.say(GAME_MASTER, "!init end").await, "after 3 rounds");
    assert_has(&table.say(PLAYERS[0].0, "!hp").await, "Ragna: hp 10/28");
}

/// The evening of `docs/dnd.md`, with results that are typed and dice of one side, so that it needs no scripted dice.
async fn evening_of_dnd(table: &mut impl Platform) {
    let [vex, brakka, tam, mira] = PLAYERS.map(|(user, _)| user);
    let set_up = [
        (
            vex,
            r#"!char new Ragna game=dnd5e level=5 dex=19 hp=38 ac=16 rapier="d20+dex+prof to hit; 8d1+dex piercing" sneak="9d1 damage""#,
        ),
        (
            brakka,
            r#"!char new Brynn game=dnd5e level=5 str=18 hp=49 ac=18 axe="d20+str+prof to hit; 7d1+str slashing""#,
        ),
        (
            tam,
            r#"!char new Corin game=dnd5e level=5 wis=18 "con save"=+9 hp=38 ac=18 slot1=4 bless="gives blessed 1 minute; concentration; uses slot1" cure="heal 9d1+wis; uses slot1""#,
        ),
        (
            mira,
            r#"!char new Dov game=dnd5e level=5 int=18 casting=int hp=22 ac=12 slot3=2 fireball="28d1 fire; dex save half; uses slot3" ward="7 temp hp; self""#,
        ),
        (vex, "!init join =19"),
        (brakka, "!init join =12"),
        (tam, "!init join =20"),
        (mira, "!init join =16"),
        (GAME_MASTER, "!init add 4 Goblin =1 hp 7 ac 15"),
        (GAME_MASTER, r#"!init add Ogre =4 hp 70 ac 11 club="d20+6 to hit; 13d1+4 bludgeoning""#),
        (GAME_MASTER, r#"!init add Mage =5 hp 40 ac 12 resist fire ray="d20+6 to hit; 7d1 cold""#),
    ];
    for (user, text) in set_up {
        assert!(!table.say(user, text).await.contains('⚠'), "{text}");
    }
    let turns = [
        (tam, "!bless Ragna,Brynn,Corin", "Left: slot1 3/4"),
        (vex, "!rapier ogre +sneak crit", "Critical hit: 38 piercing. Ogre is at 32/70"),
        (mira, "!fireball gob*,mage failed", "now 26/40"),
        (brakka, "!axe ogre hit", "Ogre is at 21/70"),
        (GAME_MASTER, "!init rm down\n!init attack ray Corin hit", "DC 10 concentration save"),
        (GAME_MASTER, "!init attack club Dov hit", "Dov is at 5/22"),
        (tam, "!concentration save", "keeps concentrating"),
        (vex, "!rapier mage hit", "Mage is at 14/40"),
        (mira, "!ward", "5/22 +7 temp"),
        (brakka, "!axe ogre hit", "Ogre is at 10/70"),
        (GAME_MASTER, "!init attack ray Ragna miss", "Miss"),
        (GAME_MASTER, "!init attack club Dov hit", "Dov is unconscious and dying"),
        (tam, "!cure Corin", "38/38"),
        (vex, "!rapier mage +sneak hit", "Mage is down"),
        (mira, "!death save", "vs DC 10"),
        (brakka, "!axe ogre hit", "Ogre is down"),
    ];
    let mut ending = GAME_MASTER;
    for (user, lines, outcome) in turns {
        table.next(ending, Some(user).filter(|user| user.id != GAME_MASTER.id)).await;
        let mut reply = String::new();
        for text in lines.lines() {
            reply = table.say(user, text).await;
        }
        assert_has(&reply, outcome);
        ending = user;
    }
    assert_has(&table.say(GAME_MASTER, "!init end").await, "after 3 rounds");
    table.say(tam, "!cure Dov").await;
    assert_has(&table.say(mira, "!rest long").await, "slot3 2/2 (+1)");
}

struct Server {
    discord: Discord,
    /// The latest message with the buttons.
    tracker: Option<Call>,
}

impl Server {
    /// The next call that is no edit of a tracker.
    async fn reply(&mut self) -> Call {
        loop {
            let call = self.discord.call().await;
            if call.method != Method::PATCH {
                return call;
            }
        }
    }

    fn noted(&mut self, call: Call) -> String {
        let content = call.content().replace("**", "");
        if call.message()["components"].to_string().contains("init next") {
            self.tracker = Some(call);
        }
        content
    }
}

impl Platform for Server {
    async fn say(&mut self, user: User, text: &str) -> String {
        self.discord.send(&message(user, text));
        let call = self.reply().await;
        self.noted(call)
    }

    async fn next(&mut self, user: User, pinged: Option<User>) -> String {
        let button = self.tracker.as_ref().unwrap().button("Next");
        self.discord.send(&press(user, &button));
        let update = self.reply().await;
        assert_eq!(update.body["type"], 7);
        if let Some(pinged) = pinged {
            let ping = self.reply().await;
            assert_eq!((&ping.method, ping.path.starts_with("/webhooks")), (&Method::POST, true));
            assert_eq!(ping.message()["allowed_mentions"]["users"], json!([pinged.id.to_string()]));
        }
        // The second click of a double one.
        self.discord.send(&press(user, &button));
        assert_eq!(self.reply().await.button("Next"), update.button("Next"));
        self.noted(update)
    }
}

#[tokio::test]
async fn a_fight_on_discord() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve_with(&home, NO_RATE_LIMITS).await;
    three_rounds(&mut Server { discord, tracker: None }).await;
}

/// Ann speaks the community's German, and Bob has chosen Russian.
#[tokio::test]
async fn a_fight_in_two_languages_on_discord() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve_with(&home, NO_RATE_LIMITS).await;
    let mut table = Server { discord, tracker: None };
    let sheet = "!char new Борис game=dnd5e сила=16 хиты=20 кд=10 меч=\"1d1+сила рубящий\"";
    let exchanges = [
        (ANN, "!conf set language de", "Sprache"),
        (BOB, "!язык ru", "по-русски"),
        (BOB, sheet, "СИЛ +3 (16)"),
        (BOB, "!init join =9", "Борис вступает в бой"),
        (ANN, "!init add Ork =5 TP 15 RK 13 axt=\"2d1 Hieb\"", "15/15 · RK 13"),
        (ANN, "!init next", "ist am Zug"),
        (BOB, "!меч Ork", "4 рубящего, теперь 11/15"),
        (BOB, "!init next", "ходит Ork"),
        (ANN, "!as Ork axt Борис", "2 Hieb, jetzt 18/20"),
        (ANN, "!cond Борис vergiftet 2 Runden", "poisoned (2 Runden)"),
        (ANN, "!init end", "nach 1 Runde vorbei"),
        (BOB, "!долгий отдых", "20/20 (+2)"),
    ];
    for (user, typed, words) in exchanges {
        assert_has(&table.say(user, typed).await, words);
    }
}

#[tokio::test]
async fn an_evening_of_dnd_on_discord() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve_with(&home, NO_RATE_LIMITS).await;
    evening_of_dnd(&mut Server { discord, tracker: None }).await;
}

#[tokio::test]
async fn one_message_is_the_tracker() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let posted = with(message(ANN, ""), json!({"id": "77"}));
    discord.rule(move |_| {
        Some(axum::response::IntoResponse::into_response(axum::Json(posted.clone())))
    });
    let is_edit =
        |call: &Call| call.method == Method::PATCH && call.path == "/channels/200/messages/77";

    let tracker = discord.ask(slash(ANN, "init add", json!({"who": "Rat =5 hp 4"}))).await;
    assert_eq!(discord.call().await.method, Method::GET);
    assert_eq!(discord.say(ANN, "!hp Rat -1").await, "ann: Rat: **3/4** (-1)");
    let edit = discord.call().await;
    assert!(is_edit(&edit) && edit.content().ends_with("• 5 Rat · 3/4"), "{edit:?}");
    assert_eq!(edit.button("Next"), tracker.button("Next"));
    // A change that the tracker does not show costs no edit.
    discord.say(ANN, "!hp Rat =3").await;
    assert_has(&discord.say(ANN, "!hp Rat -1").await, "2/4");
    assert!(discord.call().await.content().ends_with("• 5 Rat · 2/4"));

    let refused = discord.ask(press(BOB, &tracker.button("Next"))).await;
    assert!(refused.is_ephemeral() && refused.content().contains("is for whoever opened"));
    discord.say(BOB, "!char new Brynn hp=9/9 init=30").await;
    assert_has(&discord.ask(press(BOB, &tracker.button("Join"))).await.content(), "Brynn joins");
    assert_eq!(discord.call().await.method, Method::GET);
    discord.say(BOB, "!char set hp-=2").await;
    assert_has(&discord.call().await.content(), "Brynn · 7/9");

    discord.rule(|_| None);
    let moved = discord.ask(message(ANN, "!init next")).await;
    assert_has(&moved.content(), "(<@4>) is up");
    let old = discord.call().await;
    assert!(
        is_edit(&old) && old.body["components"] == json!([]) && !old.content().contains("Rat"),
        "{old:?}"
    );
    discord.say(ANN, "!init end").await;
    assert_eq!(discord.call().await.body["components"], json!([]));
    assert_has(
        &discord.ask(press(BOB, &moved.button("Join"))).await.content(),
        "That fight is over",
    );
}

struct Channel(Vec<(User, Wire)>);

impl Platform for Channel {
    async fn say(&mut self, user: User, text: &str) -> String {
        let own = self.0.iter().position(|(other, _)| other.id == user.id).unwrap();
        let lines = self.0[own].1.say(text).await;
        assert!(lines.len() <= 8);
        for (_, wire) in self.0.iter_mut().filter(|(other, _)| other.id != user.id) {
            while !wire.hear().await.1.ends_with(": 0 # over") {}
        }
        lines.join("\n").replace("\n… ", "")
    }

    async fn next(&mut self, user: User, pinged: Option<User>) -> String {
        let turn = self.say(user, "!i n").await;
        for (player, _) in PLAYERS {
            let is_pinged = pinged.is_some_and(|it| it.id == player.id);
            assert_eq!(turn.contains(&format!("({})", player.name)), is_pinged, "{turn}");
        }
        turn
    }
}

async fn on_irc(play: impl AsyncFnOnce(&mut Channel)) {
    let (server, home) = (Ngircd::start().await, Home::new());
    let mut bot = home.serve(&format!("{NO_RATE_LIMITS}{}", config(server.port)));
    bot.logs("joined").await;
    let mut people = Vec::new();
    for user in PLAYERS.map(|(user, _)| user).into_iter().chain([GAME_MASTER]) {
        people.push((user, server.user(user.name).await));
    }
    play(&mut Channel(people)).await;
}

#[tokio::test]
async fn a_fight_on_irc() {
    on_irc(async |channel| three_rounds(channel).await).await;
}

#[tokio::test]
async fn an_evening_of_dnd_on_irc() {
    on_irc(async |channel| evening_of_dnd(channel).await).await;
}
