//! `dicebot copy`, and a backup of a server's database.

use std::process::Stdio;
use std::time::Duration;

use crate::harness::assert_has;
use crate::harness::postgres::{PASSWORD, Postgres};
use crate::harness::program::Home;

/// Gives all that a file holds, but for the ids of rolls, of which only the order counts.
async fn contents(home: &Home) -> Vec<String> {
    let query = "
        SELECT json_array(owner, kind, name, version, expires_at, body) FROM documents
        UNION ALL SELECT json_array(owner, kind, name, mentioned) FROM mentions
        UNION ALL SELECT json_array(owner, kind, name, position, line) FROM lines
        UNION ALL SELECT json_array(row_number() OVER (ORDER BY id), channel, person, name, command,
            notation, result, rolled_at) FROM history
        UNION ALL SELECT json_array(community, board, person, name, wins, losses, fewest_steps, played_at,
            expires_at) FROM game_records
        UNION ALL SELECT hex FROM hash_key
        ORDER BY 1";
    sqlx::query_scalar(query).fetch_all(&mut home.database().await).await.unwrap()
}

/// Makes a file with more rows than one page of a copy has.
async fn full_home() -> Home {
    let home = Home::new();
    std::fs::copy("tests/data/released/0.2.0/dicebot.db", home.path("dicebot.db")).unwrap();
    home.run(&["chat"], "").await;
    home.sql(
        "CREATE TEMPORARY TABLE n AS
             WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 2500) SELECT i FROM n;
         INSERT INTO documents SELECT i % 7, 'note', i, i, NULL, json_quote(printf('%.*c', i, 'é')) FROM n;
         INSERT INTO mentions SELECT i % 7, 'note', i, 'x' FROM n;
         INSERT INTO lines SELECT 1, 'note', 1, i, i FROM n;
         INSERT INTO history (channel, person, name, command, result) SELECT i, i, 'x', '1d6', i FROM n;
         INSERT INTO game_records SELECT i % 3, i % 5, i, 'x', i, 0, NULL, 1, NULL FROM n",
    )
    .await;
    home
}

#[tokio::test]
async fn everything_goes_to_a_server_and_comes_back() {
    let (home, server) = (full_home().await, Postgres::start().await);
    let (url, back, backup) = (server.url(), Home::new(), Home::new());
    let copied = home.run(&["copy", "dicebot.db", &url], "").await;
    assert_has(&copied.out, "\nlines of logs: 25");
    assert!(!copied.out.contains(PASSWORD));
    assert_eq!(back.run(&["copy", &url, "dicebot.db"], "").await.code, Some(0));
    assert_eq!(backup.run(&["backup", "dicebot.db", "--db", &url], "").await.code, Some(0));
    assert_eq!(std::fs::read_dir(backup.path("")).unwrap().count(), 1);
    let original = contents(&home).await;
    assert!(contents(&back).await == original && contents(&backup).await == original);

    for (from, to, cause) in [
        ("dicebot.db", &*url, "holds data, and was left as it is"),
        (&url, "dicebot.db", "holds data, and was left as it is"),
        ("dicebot.db", "dicebot.db", "holds data, and was left as it is"),
        ("missing.db", "new.db", "there is no database at missing.db"),
    ] {
        assert_has(&home.run(&["copy", from, to], "").await.err, cause);
    }
    assert!(contents(&home).await == original);
}

/// Where a kill lands cannot be scripted, but the target must be empty or whole wherever it does.
#[tokio::test]
async fn a_copy_that_is_killed_can_be_made_again() {
    let (home, target) = (full_home().await, Home::new());
    let arguments = ["copy", "dicebot.db", &target.location];
    for milliseconds in (0..).step_by(100) {
        let mut copying = home.command(&arguments).stdout(Stdio::null()).spawn().unwrap();
        if tokio::time::timeout(Duration::from_millis(milliseconds), copying.wait()).await.is_ok() {
            break;
        }
        copying.kill().await.unwrap();
    }
    assert!(contents(&target).await == contents(&home).await);
}
