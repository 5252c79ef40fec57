//! The configuration file.

use crate::harness::assert_has;
use crate::harness::program::Home;

#[tokio::test]
async fn a_wrong_file_is_refused_with_the_key_and_the_line_but_no_secret() {
    let irc = "prefix = '!'\n[[irc]]\nserver = '127.0.0.1'\n";
    let faults = [
        ("\nprefx = '!'".to_owned(), "line 2, key prefx: unknown field `prefx`"),
        ("prefix = ''".to_owned(), "line 1, key prefix: a prefix is 1 to 16"),
        (format!("{irc}port = 'six'"), "line 4, key irc[0].port"),
        (format!("{irc}port = 70000"), "line 4, key irc[0].port"),
        (format!("{irc}nickname = 'dice bot'"), "line 4, key irc[0].nickname: a nickname starts"),
        (format!("{irc}channels = [\n'#a',\n'b']"), "key irc[0].channels[1]: a channel looks like"),
        (format!("{irc}password = 31337"), "line 4, key irc[0].password: expected text in quotes"),
        (format!("{irc}ca_file = 'missing.pem'"), "irc[0].ca_file: cannot read"),
        ("\n\n[[irc]]\ntls = true".to_owned(), "line 3, key irc[0]: missing field `server`"),
        ("[discord]\ntoken = 31337.abc".to_owned(), "line 2, key token"),
        ("[discord]\napi_url = 'localhost'".to_owned(), "line 2, key discord.api_url"),
        (
            "[discord]\nshards = { first = 0, last = 2, total = 2 }".to_owned(),
            "line 2, key discord.shards",
        ),
        ("[discord]\ntoken = 'x'\nca_file = 'no.pem'".to_owned(), "discord.ca_file: cannot read"),
        ("[discord]\ntoken = 'x'\nca_file = 'bot.toml'".to_owned(), "has no PEM certificate"),
        ("[limits]\nfaces = 0".to_owned(), "line 2, key limits.faces"),
        ("[discord]".to_owned(), "discord.token is missing"),
        (String::new(), "nothing to serve"),
    ];
    for (content, fault) in faults {
        let home = Home::new();
        home.write("bot.toml", content);
        let finished = home.run(&["serve", "--check", "--config", "bot.toml"], "").await;
        assert_has(&finished.err, fault);
        assert!(finished.code == Some(1) && !finished.err.contains("31337"), "{}", finished.err);
    }
}

#[tokio::test]
async fn a_file_saved_on_windows_works_and_its_paths_start_at_its_folder() {
    let text = "\u{feff}prefix = '¿'\r\ndatabase = 'data/my.db'\r\n[limits]\r\nfaces = 3\r\n";
    for content in
        [text.as_bytes().to_vec(), text.encode_utf16().flat_map(u16::to_le_bytes).collect()]
    {
        let home = Home::new();
        home.write("etc/bot.toml", content);
        home.chat("--config etc/bot.toml")
            .expect(&[("¿3d1", "you: 3"), ("¿4d1", "the faces limit is 3")])
            .await;
        assert!(home.path("etc/data/my.db").exists());
    }
}

#[tokio::test]
async fn the_token_alone_turns_discord_on_and_a_check_touches_nothing() {
    let home = Home::new();
    let checked =
        home.command(&["serve", "--check"]).env("DISCORD_TOKEN", "x").output().await.unwrap();
    assert!(checked.status.success() && !home.path("dicebot.db").exists());
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn the_database_defaults_to_the_platforms_data_folder() {
    let home = Home::new();
    assert!(
        home.command(&[]).env_remove("DICEBOT_DATABASE").output().await.unwrap().status.success()
    );
    assert!(home.path(".local/share/dicebot/dicebot.db").exists());
}
