//! What keeps one person's work and data from costing everyone else. `benches/load.rs` has the times.

use std::os::unix::fs::PermissionsExt;

use crate::harness::discord::Discord;
use crate::harness::discord::events::{ANN, User, message};
use crate::harness::program::Home;
use crate::harness::{assert_has, in_time};

async fn count(home: &Home, query: &'static str) -> i64 {
    sqlx::query_scalar(query).fetch_one(&mut home.database().await).await.unwrap()
}

#[tokio::test]
async fn an_alias_has_one_budget_and_its_light_rolls_always_run() {
    let home = Home::new();
    home.write("dicebot.toml", "limits.work = 2000000");
    let mut chat = home.chat("");
    chat.say("!alias add all 90000d1 && 90000d1 && 90000d1 && odds 9d6u && 2d1").await;
    let reply = chat.say("!all").await;
    let starts: Vec<&str> =
        reply.lines().map(|line| &line[..line.floor_char_boundary(14)]).collect();
    assert_eq!(
        starts,
        ["you: 90000 det", "90000 details[", "⚠ This takes", "⚠ This takes", "2 details[1,1]"]
    );
    assert_has(&reply, "share the work limit of 2000000");
}

#[tokio::test]
async fn an_alias_has_room_for_several_odds_that_are_not_quite_light() {
    let home = Home::new();
    let mut chat = home.chat("");
    chat.say("!alias add all 100000d6 && odds 20d10e10k10 && odds 21d10e10k10 && odds 3d6e6u")
        .await;
    assert_eq!(chat.say("!all").await.matches("mean ").count(), 3);
}

#[tokio::test]
async fn a_text_of_countless_lines_is_cut_and_says_so() {
    let home = Home::new();
    let command = format!("repeat(\"{}\",100)", "x\\n".repeat(500));
    let reply = home.chat("").say(&format!("!{command}")).await;
    assert_eq!(reply.lines().count(), 10_000);
    assert!(reply.ends_with(" more characters"));
    assert_eq!(home.run(&["roll", &command], "").await.out.lines().count(), 50_000);
}

/// If the heavy attempt rolled afresh, a macro could turn heavy on every bad first die.
#[tokio::test]
async fn a_roll_that_turns_out_heavy_keeps_the_faces_that_it_had() {
    let home = Home::new();
    let command = "1d1000000;50000d1;\"$1\"";
    let direct = home.run(&["roll", command, "--seed", "5", "--style", "classic"], "").await.out;
    assert_eq!(
        home.chat("--seed 5").say(&format!("!{command}")).await,
        format!("you: » {}", direct.trim())
    );
}

#[tokio::test]
async fn light_work_passes_heavy_work() {
    const CROWD: usize = 60;
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    for (id, line) in (100..).zip(["!odds 100d100u", "!990000d6;1d6b"].repeat(CROWD / 2)) {
        discord.send(&message(User { id, name: "crowd" }, line));
    }
    discord.send(&message(ANN, "!odds 2d6"));
    discord.send(&message(ANN, "!1d20"));
    let (mut heavy, mut light) = (0, 0);
    while light < 2 {
        let is_light = discord.call().await.content().starts_with("ann");
        *if is_light { &mut light } else { &mut heavy } += 1;
    }
    assert!(heavy < CROWD / 2, "{heavy} heavy answers came first");
}

#[tokio::test]
async fn history_answers_while_its_writer_waits_for_a_lock() {
    let home = Home::new();
    home.run(&["chat"], "!1\n").await;
    let _lock = home.lock_database().await;
    let mut chat = home.chat("");
    chat.say("!2").await;
    // Behind the writer, which gives up after two seconds, these would take minutes.
    in_time("200 answers", async {
        for _ in 0..200 {
            assert_has(&chat.say("!history").await, "rolled 1: 1");
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
    })
    .await;
}

#[tokio::test]
async fn changes_get_in_between_while_much_expires() {
    let home = Home::new();
    home.run(&["chat"], "").await;
    home.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 60000)
         INSERT INTO history (channel, person, name, command, result, rolled_at)
         SELECT i, i, 'old', '1d6', '1', 0 FROM n",
    )
    .await;
    let mut chat = home.chat("");
    let mut seen_midway = false;
    in_time("the old rolls to go", async {
        while let left @ 1.. = count(&home, "SELECT count(*) FROM history").await {
            assert_has(&chat.say("!var set x 1").await, "${x} is now 1.");
            seen_midway |= left < 60_000;
        }
    })
    .await;
    assert!(seen_midway);
}

#[tokio::test]
async fn one_persons_history_and_games_are_bounded_over_all_channels() {
    let home = Home::new();
    home.run(&["chat"], "!pig roll to 1\n!keys\n").await;
    home.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 1500)
         INSERT INTO history (channel, person, name, command, result)
         SELECT i, 'terminal:user:you', 'you', '1d6', '1' FROM n;
         WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 98)
         INSERT INTO documents SELECT owner, kind, i, version, expires_at, body FROM n, documents
             WHERE name GLOB 'keys *'",
    )
    .await;
    home.run(&["chat"], "!1\n").await;
    assert_eq!(count(&home, "SELECT count(*) FROM history").await, 1_000);
    home.chat("--channel new").expect(&[("!keys", "100 games going, which is the limit")]).await;
    home.chat("").expect(&[("!keys new", "A maze")]).await;
}

#[tokio::test]
async fn forgetme_empties_the_log_and_only_ones_own_cache_and_gives_no_second_daily_try() {
    let home = Home::new();
    home.run(&["chat", "--user", "bob"], "!mymacro add own 1\n").await;
    let (mut ann, mut bob) = (home.chat("--user annabel"), home.chat("--user bob"));
    let mut elsewhere = home.chat("--user annabel --channel other");
    ann.expect(&[
        ("!mymacro add zebra 5", "Added macro 0: zebra → 5"),
        ("!keys daily", "one scored try"),
    ])
    .await;
    elsewhere.expect(&[("!mymacro test zebra", "would roll 5")]).await;
    bob.expect(&[("!own", "bob: 1")]).await;
    // Changed behind the bot's back, so that the answer shows whether it came from the cache.
    home.sql("UPDATE documents SET body = json_set(body, '$[0].command', '2') WHERE body ->> '$[0].pattern' = 'own'").await;

    ann.expect(&[("!forgetme confirm", "All that I had stored about you is deleted.")]).await;
    in_time("the log to be emptied", async {
        let read = |name| std::fs::read(home.path(name)).unwrap_or_default();
        let has_trace = || {
            let files = ["dicebot.db", "dicebot.db-wal"].map(read).concat();
            ["annabel", "zebra"].iter().any(|word| String::from_utf8_lossy(&files).contains(word))
        };
        while has_trace() || !elsewhere.say("!mymacro test zebra").await.contains("no macro") {
            tokio::time::sleep(std::time::Duration::from_millis(100)).await;
        }
    })
    .await;
    ann.expect(&[
        ("!keys daily", "as practice"),
        ("!macro add later 3", "Added macro 0: later → 3"),
    ])
    .await;
    in_time("bob's process to catch up", async {
        while !bob.say("!macro test later").await.contains("would roll 3") {}
    })
    .await;
    bob.expect(&[("!own", "bob: 1")]).await;
}

#[tokio::test]
async fn no_other_user_can_read_the_database_or_a_backup() {
    let home = Home::new();
    let mode = |name| std::fs::metadata(home.path(name)).unwrap().permissions().mode() & 0o777;
    let mut chat = home.chat("");
    chat.say("!var set x 1").await;
    home.run(&["backup", "copy.db"], "").await;
    assert_eq!(["dicebot.db", "dicebot.db-wal", "copy.db"].map(mode), [0o600; 3]);
    chat.leave().await;

    std::fs::set_permissions(home.path("dicebot.db"), PermissionsExt::from_mode(0o664)).unwrap();
    home.run(&["chat"], "").await;
    assert_eq!(mode("dicebot.db"), 0o660);
}

#[tokio::test]
async fn a_failed_backup_leaves_no_file() {
    let home = Home::new();
    home.run(&["chat"], "!1\n").await;
    std::fs::create_dir(home.path("copies")).unwrap();
    let mut limited = home.program("/bin/sh");
    let script = "trap '' XFSZ; ulimit -f 70; exec \"$0\" backup copies/copy.db";
    let failed =
        limited.args(["-c", script, env!("CARGO_BIN_EXE_dicebot")]).output().await.unwrap();
    assert_has(&String::from_utf8_lossy(&failed.stderr), "cannot write copies/copy.db");
    assert_eq!(std::fs::read_dir(home.path("copies")).unwrap().count(), 0);
}

/// A table that cannot be read fails whatever loads it, and so shows what a command has loaded.
#[tokio::test]
async fn a_table_is_loaded_only_when_a_roll_comes_to_it() {
    let home = Home::new();
    let tables = "!table add big a | b\n!table add road 1: a fox | 2: [[table big]]\n";
    home.run(&["chat"], tables).await;
    home.sql("UPDATE documents SET body = '\"torn\"' WHERE name = 'big'").await;
    let exchanges = [("!table road", "a fox"), ("!table road", "cannot read my database")];
    home.chat("--faces 1,2").expect(&exchanges).await;
}

#[tokio::test]
async fn a_file_with_countless_rows_or_cells_is_refused_by_its_limit() {
    let home = Home::new();
    for (content, cause) in [
        ("a\n".repeat(1_000_000), "at most 10,000 rows"),
        (format!("1,{}\n", "a,".repeat(900)).repeat(1_000), "over 300,000 cells"),
    ] {
        home.write("big.csv", content);
        let arguments = ["table", "import", "big", "big.csv", "--owner", "terminal:#table"];
        assert_has(&home.run(&arguments, "").await.err, cause);
    }
}
