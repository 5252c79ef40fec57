//! Keys in the terminal, on Discord and on IRC.

use std::collections::{HashSet, VecDeque};

use dicebot_games::keys::{Difficulty, Game, Outcome, Seed, Size};
use serde_json::json;

use crate::harness::assert_has;
use crate::harness::discord::events::{ANN, BOB, message, press, slash, with};
use crate::harness::discord::{Discord, refusal};
use crate::harness::irc::{Ngircd, config};
use crate::harness::program::{Chat, Home, NO_RATE_LIMITS};

fn maze(seed: u64, size: Size) -> Game {
    Game::new(Seed::Chosen(seed), size, Difficulty::Normal)
}

/// The fewest steps that reach `goal`, for someone who knows where the ghost will go.
fn way_to(game: &Game, goal: impl Fn(&Game) -> bool) -> (Game, Vec<&'static str>) {
    let mut queue = VecDeque::from([(game.clone(), Vec::new())]);
    let mut seen = HashSet::new();
    loop {
        let (game, way) = queue.pop_front().expect("there is no way");
        if goal(&game) {
            return (game, way);
        }
        for step in ["u", "d", "l", "r", "wait"] {
            let mut next = game.clone();
            if next.run(&step.parse().unwrap()).is_ok() && seen.insert(next.grid().to_string()) {
                queue.push_back((next, [&way[..], &[step]].concat()));
            }
        }
    }
}

fn way_out(mut game: Game) -> Vec<&'static str> {
    let mut steps = Vec::new();
    while game.outcome().is_none() {
        let held = game.keys_held();
        let (next, way) = way_to(&game, |game| match game.outcome() {
            None => game.keys_held() > held,
            Some(outcome) => outcome == Outcome::Escaped,
        });
        game = next;
        steps.extend(way);
    }
    steps
}

fn tells_the_end(reply: &str) -> bool {
    ["escaped", "caught"].iter().any(|word| reply.to_lowercase().contains(word))
}

/// Takes the steps one by one, and gives the last reply.
async fn walk(chat: &mut Chat, steps: &[&str]) -> String {
    let mut reply = String::new();
    for step in steps {
        assert!(!tells_the_end(&reply), "{reply}");
        reply = chat.say(&format!("!keys {step}")).await;
    }
    reply
}

fn grid(reply: &str) -> &str {
    &reply[reply.find('#').unwrap()..]
}

#[tokio::test]
async fn a_whole_game_is_the_plain_grid_and_one_status_line_and_survives_a_kill() {
    let (home, mut game) = (Home::new(), maze(1, Size::Large));
    let mut chat = home.chat("");
    let first = chat.say("!keys new seed=1").await;
    assert_has(&first, "Legend: @ you, k key, D door, ^>v< ghost, . its sight");
    assert!(grid(&first) == game.grid().to_string() && !tells_the_end(&first));

    let steps = way_out(game.clone());
    let (early, late) = steps.split_at(10);
    let reply = walk(&mut chat, early).await;
    for step in early {
        game.run(&step.parse().unwrap()).unwrap();
    }
    assert_eq!(reply.split_once('\n').unwrap().1, game.grid().to_string());
    chat.child.kill().await.unwrap();

    let mut chat = home.chat("");
    assert_eq!(grid(&chat.say("!keys").await), grid(&reply));
    let last = walk(&mut chat, late).await;
    assert_has(&last, &format!("you: Keys 5/5, steps {}. You escaped!", steps.len()));
    assert_has(&last, "Again: !keys new normal");
    assert_has(&chat.say("!keys u").await, "You have no game here. To play: !keys");
    assert_has(&chat.say("!keys top").await, "Nobody has won");
}

#[tokio::test]
async fn each_stop_says_why_and_a_mistake_moves_nothing() {
    let home = Home::new();
    let mut chat = home.chat("");
    chat.say("!keys new seed=1").await;
    for (typed, told) in [
        ("east", "steps 0. A wall is to your right; that cost no turn."),
        ("llx", "\"llx\" is not a step"),
        ("l999", "at most 100 steps"),
        ("run ll", "A direction is"),
        ("new seed=x", "A seed is"),
        ("new easy hard", "once each"),
        ("new big", "did not expect"),
        ("l4 u2", "Keys 1/5, steps 1. You found a key!"),
        ("wait", "steps 2. Waited 1 turn."),
        ("left 9", "steps 5. Stopped after 3 steps: a wall is to your left."),
        ("new seed=1", "You gave up your maze; it does not count."),
        ("run u", "Ran 2 steps to a junction."),
        ("quit", "You gave up"),
    ] {
        assert_has(&chat.say(&format!("!keys {typed}")).await, told);
    }

    let on_door =
        |game: &Game| game.outcome().is_none() && game.grid().to_string().contains("\n#@");
    let at_top = |game: &Game| game.grid().to_string().find('@') < Some(2 * 21);
    let (game, steps) = way_to(&maze(1, Size::Large), |game| on_door(game) && at_top(game));
    chat.say("!keys new seed=1").await;
    let missing = format!("The door is locked: {} keys missing.", 5 - game.keys_held());
    assert_has(&walk(&mut chat, &steps).await, &missing);
}

#[tokio::test]
async fn a_capture_shows_how_the_ghost_saw_you() {
    let home = Home::new();
    let mut chat = home.chat("");
    let (game, steps) = way_to(
        &maze(1, Size::Large),
        |game| matches!(game.outcome(), Some(Outcome::Caught(capture)) if capture.distance == 4),
    );
    chat.say("!keys new seed=1").await;
    let last = walk(&mut chat, &steps).await;
    for part in ["You are caught! The ghost", "looking", "4 tiles away", "Again: !keys new"] {
        assert_has(&last, part);
    }
    assert_eq!(grid(&last), game.grid().to_string());
}

#[tokio::test]
async fn escapes_are_ranked_by_fewest_steps() {
    let home = Home::new();
    let mut seeds = [1, 2].map(|seed| (way_out(maze(seed, Size::Large)), seed));
    seeds.sort_by_key(|(steps, _)| steps.len());
    let [short, long] = &seeds;
    for (name, (steps, seed)) in [("ann", long), ("bob", short), ("bob", long)] {
        let mut chat = home.chat(&format!("--user {name}"));
        assert_has(&chat.say("!keys").await, "A maze on normal");
        let known = match seed {
            1 => "UPDATE documents SET body = json_replace(body, '$.state.seed.random', 1)",
            _ => "UPDATE documents SET body = json_replace(body, '$.state.seed.random', 2)",
        };
        home.sql(known).await;
        walk(&mut chat, steps).await;
    }
    let mut ann = home.chat("--user ann");
    walk(&mut ann, &["new", "wait", "new hard", "wait", "quit"]).await;
    let [short, long] = [short.0.len(), long.0.len()];
    assert_eq!(
        ann.say("!keys top normal").await,
        format!(
            "ann: Keys leaders, normal:\n1. bob ({short} steps, 2 escapes in 2 games)\n2. ann ({long} steps, 1 escape in 2 games)"
        )
    );
    assert_has(&ann.say("!keys stats").await, "• hard: 0 escapes in 1 game");
}

#[tokio::test]
async fn the_daily_maze_is_the_same_for_all_and_scores_once() {
    let home = Home::new();
    let (mut ann, mut bob) = (home.chat("--user ann"), home.chat("--user bob"));
    let first = ann.say("!keys daily").await;
    assert_has(&first, "your one scored try");
    assert_eq!(grid(&bob.say("!keys daily").await), grid(&first));
    ann.say("!keys wait").await;
    assert_has(&ann.say("!keys daily").await, "steps 1. Daily maze, your one scored try");
    assert_has(&home.chat("--user ann --channel other").say("!keys daily").await, "as practice");
    assert_has(&bob.say("!keys quit").await, "your try of the day");
    assert_has(&bob.say("!keys daily").await, "as practice");

    // The test must not depend on the day on which it runs.
    home.sql("UPDATE documents SET body = json_replace(body, '$.state.seed.daily', 20000, '$.state.steps', '')")
        .await;
    let steps = way_out(Game::daily(20_000));
    let (scored, practice) = (walk(&mut ann, &steps).await, walk(&mut bob, &steps).await);
    let share = format!("To share: Keys 2024-10-04 🔑🔑🔑🔑🔑🚪 out in {} steps", steps.len());
    assert_has(&scored, &format!("You escaped! Again: !keys new normal\n{share}\n"));
    assert_has(&practice, "You escaped! It was practice");
    assert_has(&practice, &format!("{share} (practice)\n"));
    assert_eq!(
        bob.say("!keys top daily").await,
        format!(
            "bob: Keys leaders, today's maze:\n1. ann ({} steps, 1 escape in 1 game)",
            steps.len()
        )
    );
    home.sql("UPDATE documents SET body = json_replace(body, '$.day', body ->> 'day' - 1)").await;
    assert_has(&bob.say("!keys daily").await, "your one scored try");
}

#[tokio::test]
async fn buttons_walk_a_whole_maze_in_one_message() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve_with(&home, NO_RATE_LIMITS).await;
    let start = || slash(ANN, "keys new", json!({"options": "seed=1"}));
    let earlier = discord.ask(start()).await;
    let ran = discord.ask(press(ANN, &earlier.button("⏫"))).await;
    assert_has(&ran.content(), "to a junction");

    let mut shown = discord.ask(start()).await;
    let game = maze(1, Size::Large);
    assert!(!shown.content().contains(['█', '/']), "{}", shown.content());
    assert_eq!(
        shown.message()["attachments"][0]["description"],
        "A maze. The way is open up for 8 tiles, left for 4 tiles. \
         The ghost is 8 left and 8 up from you, and sees 4 tiles left. \
         Keys: 1 left; 4 left and 1 up; 7 left and 6 up; 14 left and 4 up; 12 left and 7 up. \
         The door: 18 left and 8 up."
    );
    let rows = shown.message()["components"].as_array().unwrap();
    let middle = |row: usize| &rows[row]["components"][1]["label"];
    assert_eq!([0, 1, 2].map(middle), ["⬆️", "⏸️", "⬇️"]);
    for (user, on, cause) in [(BOB, &shown, "ann's game"), (ANN, &earlier, "That game is over")] {
        let refusal = discord.ask(press(user, &on.button("⏸️"))).await;
        assert!(refusal.is_ephemeral() && refusal.content().contains(cause), "{refusal:?}");
    }
    for (index, step) in way_out(game).into_iter().enumerate() {
        let labels = [("u", "⬆️"), ("d", "⬇️"), ("l", "⬅️"), ("r", "➡️"), ("wait", "⏸️")];
        let button = shown.button(labels.iter().find(|(name, _)| *name == step).unwrap().1);
        shown = discord.ask(press(ANN, &button)).await;
        assert_eq!(shown.body["type"], 7, "{shown:?}");
        assert!(shown.file.starts_with(b"\x89PNG") && shown.file.len() < 20_000);
        if index == 0 {
            assert!(discord.ask(press(ANN, &button)).await.is_ephemeral());
        }
    }
    assert_has(&shown.content(), "**You escaped!**");
    let again = discord.ask(press(ANN, &shown.button("Play again"))).await;
    assert_has(&again.content(), "A maze on normal");
}

#[tokio::test]
async fn discord_gets_the_grid_wherever_it_takes_no_picture() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let grid = format!("```\n{}\n```", maze(1, Size::Large).grid().to_string().replace('#', "█"));
    let start = || slash(ANN, "keys new", json!({"options": "seed=1"}));
    let mut shown = vec![discord.ask(with(start(), json!({"app_permissions": "3072"}))).await];
    discord.rule(|call| (!call.file.is_empty()).then(|| refusal(403, 50013)));
    for event in [message(ANN, "!keys new seed=1"), start()] {
        assert_eq!(discord.ask(event).await.status, 403);
        shown.push(discord.call().await);
    }
    for call in shown {
        assert_has(&call.content(), &grid);
        assert!(call.file.is_empty() && call.content().contains("Legend"), "{call:?}");
        assert_has(&call.button("⬆️"), "keys u #");
    }
}

#[tokio::test]
async fn irc_gets_the_small_maze_in_eight_lines() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let mut ann = server.user("a_nick_that_is_thirty_letters_").await;
    let mut bot = home.serve(&format!("{NO_RATE_LIMITS}{}", config(server.port)));
    bot.logs("joined").await;
    ann.say("!keys").await;
    let first = ann.say("!keys new seed=1").await;
    let game = maze(1, Size::Small);
    assert_eq!(first[1..].join("\n"), game.grid().to_string());
    assert!(first[0].contains("@ you, k key") && first[0].ends_with("steps 0."), "{first:?}");
    let mut lines = first;
    for step in way_out(game) {
        assert!(!tells_the_end(&lines[0]));
        lines = ann.say(&format!("!keys {step}")).await;
        assert!(lines.len() == 8 && lines[1..].iter().all(|row| row.len() == 19), "{lines:?}");
    }
    assert_has(&lines[0], "You escaped!");
}

#[tokio::test]
async fn a_fast_player_on_irc_skips_grids_and_holds_up_no_roll() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let (mut ann, mut bob) = (server.user("ann").await, server.user("bob").await);
    let mut bot = home.serve(&config(server.port).replace("_ms = 1", "_ms = 200"));
    bot.logs("joined").await;
    ann.send("PRIVMSG #dice :!keys new seed=1").await;
    for step in &way_out(maze(1, Size::Small))[..20] {
        ann.send(format!("PRIVMSG #dice :!keys {step}")).await;
    }
    bob.send("PRIVMSG #dice :!77").await;
    let mut heard: Vec<String> = Vec::new();
    while !heard.last().is_some_and(|line| line.contains("steps 20.")) {
        heard.push(ann.hear().await.1);
    }
    assert!(heard.contains(&"bob: 77".to_owned()), "{heard:?}");
    assert!(heard.iter().filter(|line| line.starts_with("ann: ")).count() < 20, "{heard:?}");
}

#[tokio::test]
async fn a_run_past_the_door_to_the_last_key_does_not_call_it_locked() {
    let home = Home::new();
    let mut chat = home.chat("");
    for typed in ["new easy seed=30", "uuuu", "uuuu", "llllllllddddll", "ddddlluuuulll"] {
        chat.say(&format!("!keys {typed}")).await;
    }
    assert_has(&chat.say("!keys luuuulld").await, "last key! Now to the door.\n");
}
