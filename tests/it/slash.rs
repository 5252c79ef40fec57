//! Slash commands, buttons and autocomplete, against the Discord stand-in.

use serde_json::{Value, json};

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{
    ANN, BOB, attachment, autocomplete, message, press, slash, with,
};
use crate::harness::program::Home;

async fn registered(discord: &Discord, is_wanted: impl Fn(&Value) -> bool) -> Vec<Value> {
    crate::harness::in_time("the slash commands", async {
        loop {
            if let Some(commands) = discord
                .script()
                .slash_commands
                .as_array()
                .filter(|commands| is_wanted(&commands[0]))
            {
                return commands.clone();
            }
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
    })
    .await
}

#[tokio::test]
async fn every_command_is_a_slash_command_for_servers_and_users() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let mut commands = registered(&discord, |_| true).await;
    assert_eq!(commands.pop().unwrap()["name"], "Roll this");
    assert!(commands.iter().all(|command| command["integration_types"] == json!([0, 1])
        && command["contexts"] == json!([0, 1, 2])));

    let help = discord.ask(slash(ANN, "help", json!({}))).await.content();
    let listed = Vec::from_iter(help.split(|c: char| !c.is_alphanumeric()));
    for command in commands.iter().filter(|command| command["type"] != 3) {
        assert!(listed.contains(&command["name"].as_str().unwrap()), "{command} is not in {help}");
    }
    assert_has(&help, "`/roll 2d6+3`");
}

/// Programs and people's habits rely on the names and types of the options.
#[tokio::test]
async fn the_slash_commands_as_registered() {
    fn outline(entry: &Value, depth: usize) -> String {
        let mut own = entry.as_object().unwrap().clone();
        let options = own.remove("options").unwrap_or_default();
        own.retain(|key, value| {
            !["contexts", "integration_types", "description_localizations"].contains(&key.as_str())
                && ![json!(null), json!(false), json!([]), json!({})].contains(value)
        });
        let inner = options.as_array().into_iter().flatten().map(|it| outline(it, depth + 1));
        format!("{}{}\n{}", "  ".repeat(depth), Value::from(own), inner.collect::<String>())
    }
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let commands = registered(&discord, |_| true).await;
    insta::assert_snapshot!(commands.iter().map(|it| outline(it, 0)).collect::<String>());
}

#[tokio::test]
async fn an_application_without_user_install_still_gets_its_commands() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    discord.script().statuses = vec![("/commands", 400)];
    let mut bot = discord.serve(&home).await;
    bot.logs("switch on User Install").await;
    assert_eq!(
        registered(&discord, |command| command["integration_types"].is_null()).await[0]["name"],
        "roll"
    );
}

#[tokio::test]
async fn an_activitys_entry_point_is_kept_and_user_install_is_not_blamed() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let launch = json!({"id": "7", "type": 4, "name": "launch", "description": "Go", "handler": 2});
    discord.script().entry_point = Some(launch.clone());
    let mut bot = discord.serve(&home).await;
    bot.logs("slash commands").await;
    assert!(!bot.stop().await.contains("User Install"));
    let commands = registered(&discord, |_| true).await;
    assert_eq!(commands[0]["integration_types"], json!([0, 1]));
    assert!(commands.contains(&launch) && commands.iter().all(|it| it["name"] != "retired"));
}

#[tokio::test]
async fn commands_that_are_refused_either_way_do_not_blame_user_install() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    discord.script().statuses = vec![("/commands", 400); 2];
    let mut bot = discord.serve(&home).await;
    bot.logs("cannot register the slash commands").await;
    assert!(!bot.stop().await.contains("User Install"));
}

#[tokio::test]
async fn forms_do_what_text_does_and_refusals_are_private() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let bot = discord.serve(&home).await;
    let add = |user| {
        slash(
            user,
            "macro add",
            json!({"pattern": "hit (\\d)", "command": "\\1d1 1", "regex": true}),
        )
    };
    let refused = discord.ask(add(BOB)).await;
    assert!(refused.is_ephemeral() && refused.content().contains("/mymacro add"));
    assert_has(&discord.ask(add(ANN)).await.content(), "`hit (\\d)` → `\\1d1 1` (regex)");

    let mut import = slash(ANN, "macro import", json!({"file": "7"}));
    import["data"]["options"][0]["options"][0]["type"] = json!(11);
    import["data"]["resolved"]["attachments"] = json!({"7": attachment(&discord.api_url)});
    discord.script().attachment =
        br#"[{"pattern": "atk", "cmd": "1d1+5", "regexp": false, "comment": ""}]"#.into();
    assert_has(&discord.ask(import).await.content(), "1 new");
    assert_has(
        &String::from_utf8(discord.ask(slash(BOB, "macro export", json!({}))).await.file).unwrap(),
        "1d1+5",
    );

    let rolled = discord.ask(slash(BOB, "roll", json!({"command": "atk # axe"}))).await;
    assert_eq!(
        (rolled.content(), rolled.is_ephemeral()),
        ("bob: **6** = 1d1 (1) + 5 # axe ← `atk`".into(), false)
    );
    assert_eq!(rolled.message()["allowed_mentions"]["parse"], json!([]));
    assert!(discord.ask(slash(BOB, "roll", json!({"command": "play"}))).await.is_ephemeral());

    let elsewhere = json!({"guild_id": null, "member": null, "user": BOB.json()});
    assert_eq!(
        discord.ask(with(slash(BOB, "roll", json!({"command": "2"})), elsewhere)).await.content(),
        "bob: **2**"
    );
    discord.script().statuses = vec![("/callback", 404)];
    discord.ask(slash(BOB, "last", json!({}))).await;
    assert!(!bot.stop().await.contains("interaction-secret"));
}

#[tokio::test]
async fn autocomplete_offers_recent_rolls_and_macros() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let bot = discord.serve(&home).await;
    for line in ["!macro add attack 1d20", "!mymacro add sneak 1d6", "!1d8 # Axe", "!2d6"] {
        discord.say(ANN, line).await;
    }
    bot.stop().await;
    let _bot = discord.serve(&home).await;
    for (user, offered) in
        [(ANN, json!(["a", "1d8 # Axe", "sneak", "attack"])), (BOB, json!(["a", "attack"]))]
    {
        let choices = discord.ask(autocomplete(user, "a")).await.body["data"]["choices"].clone();
        assert_eq!(
            choices
                .as_array()
                .unwrap()
                .iter()
                .map(|choice| choice["value"].clone())
                .collect::<Value>(),
            offered
        );
    }
}

#[tokio::test]
async fn other_parameters_are_completed_from_their_declarations() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    for line in ["!system use coc7", "!mymacro add sneak 1d6", "!macro add shared 2"] {
        discord.say(ANN, line).await;
    }
    let cases = [
        ("system use", json!({"name": "dragons"}), "name", json!(["dnd4e", "dnd5e"])),
        ("system drop", json!({"name": ""}), "name", json!(["coc7"])),
        ("conf set", json!({"key": "style", "value": ""}), "value", json!(["classic", "working"])),
        ("mymacro rm", json!({"id": "s"}), "id", json!(["0"])),
        ("alias rm", json!({"name": ""}), "name", json!([])),
    ];
    for (command, arguments, focused, offered) in cases {
        let mut event = with(slash(ANN, command, arguments), json!({"type": 4}));
        for option in event["data"]["options"][0]["options"].as_array_mut().unwrap() {
            if option["name"] == focused {
                option["focused"] = true.into();
            }
        }
        let choices = discord.ask(event).await.body["data"]["choices"].clone();
        let values: Value =
            choices.as_array().unwrap().iter().map(|it| it["value"].clone()).collect();
        assert_eq!(values, offered, "{command}");
    }
}

#[tokio::test]
async fn roll_again_works_after_a_restart_however_long_the_command() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let bot = discord.serve(&home).await;
    let short = discord.ask(message(ANN, "!2d1")).await.button("Roll again");
    let long =
        discord.ask(message(ANN, &format!("!{}0", "1+".repeat(200)))).await.button("Roll again");
    assert!(long.len() <= 100);
    bot.stop().await;

    let _bot = discord.serve(&home).await;
    assert_eq!(discord.ask(press(BOB, &short)).await.content(), "bob: **2** = 2d1 (1, 1)");
    let click = press(BOB, &long);
    assert_has(&discord.ask(click.clone()).await.content(), "bob: **200**");
    discord.send(&click);
    assert_eq!(discord.say(BOB, "!1").await, "bob: **1**");
}

#[tokio::test]
async fn a_secret_roll_is_ephemeral_until_revealed() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let own = discord.ask(slash(BOB, "secret", json!({"command": "70+7", "name": ANN.id}))).await;
    assert!(own.is_ephemeral() && own.content().contains("**77**"));
    assert_eq!(discord.call().await.path, ANN.private_path());
    let notice = discord.call().await;
    assert_eq!(
        (notice.content(), notice.is_ephemeral()),
        ("bob: made a secret roll, which ann has seen too.".into(), false)
    );
    assert_has(&discord.say(ANN, "!history").await, "Nobody has rolled");
    assert_has(
        &discord.ask(slash(BOB, "reveal", json!({}))).await.content(),
        "reveals **77** = 70 + 7",
    );
    assert_has(&discord.say(ANN, "!history").await, "**77**");
}

/// The first follow-up after a deferral would be public, whatever its flags say.
#[tokio::test]
async fn a_slow_answer_is_deferred_and_a_secret_stays_secret() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let lock = home.lock_database().await;
    assert_eq!(discord.ask(slash(BOB, "secret", json!({"command": "70+7"}))).await.body["type"], 5);
    drop(lock);
    let placeholder = discord.call().await;
    assert_eq!(
        (placeholder.method.as_str(), placeholder.content()),
        ("PATCH", "Answered in private.".into())
    );
    assert!(discord.call().await.is_ephemeral());
}

#[tokio::test]
async fn every_mistyped_slash_command_is_answered() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    for _ in 0..15 {
        assert!(discord.ask(slash(BOB, "roll", json!({"command": "play"}))).await.is_ephemeral());
    }
}

#[tokio::test]
async fn a_cut_reply_does_without_its_file_if_that_is_refused() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.script().statuses = vec![("/callback", 403)];
    let long = format!("\"{}\";\"$1$1$1$1$1$1\"", "x".repeat(500));
    let refused = discord.ask(slash(BOB, "roll", json!({"command": long}))).await;
    let sent = discord.call().await;
    assert!(!refused.file.is_empty() && sent.file.is_empty());
    assert_eq!((sent.status, sent.content()), (200, refused.content()));
}

#[tokio::test]
async fn a_mention_and_a_slash_command_both_give_someones_nickname() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let member = json!({"nick": "Bobbin", "roles": []});
    let (mut typed, mut form) =
        (message(ANN, "!gm set <@4>"), slash(ANN, "gm set", json!({"name": BOB.id})));
    typed["mentions"][0]["member"] = member.clone();
    form["data"]["resolved"]["members"] = json!({"4": member});
    for event in [typed, form] {
        assert_has(&discord.ask(event).await.content(), "Bobbin");
    }
}
