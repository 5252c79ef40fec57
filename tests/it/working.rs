//! The two styles, and what keeps a loaded roll from passing for a plain one in either.

use serde_json::json;

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{ANN, BOB, direct_message, message, press, slash, with};
use crate::harness::irc::Ngircd;
use crate::harness::program::{Home, Serving};

const STYLES: [&str; 2] = ["--style classic", "--style working"];

#[tokio::test]
async fn the_working_is_the_default_and_a_community_chooses_for_itself() {
    let home = Home::new();
    let roll = async |options: &[&str]| home.run(&[&["roll", "1d1+5"], options].concat(), "").await;
    assert_eq!(roll(&[]).await.out, "6 = 1d1 (1) + 5\n");
    assert_eq!(roll(&["--style", "classic"]).await.out, "6 details[1]\n");
    for arguments in [&[][..], &["chat"]] {
        assert_eq!(home.run_exactly(arguments, "!1d1\n").await.out, "you: 1 = 1d1 (1)\n\n");
    }
    home.write("dicebot.toml", "style = 'classic'");
    assert_eq!(home.run_exactly(&["chat"], "!1d1\n").await.out, "you: 1 details[1]\n\n");
    home.chat("--member").expect(&[("!conf set style working", "Only a manager")]).await;
    let exchanges = [
        ("!1d1", "you: 1 = 1d1 (1)"),
        ("!conf set style fancy", "either classic or working"),
        ("!conf set style classic", "style is now classic"),
        ("!1d1", "you: 1 details[1]"),
        ("!conf set style working", "style is now working"),
    ];
    home.chat("--style working").expect(&exchanges).await;
    home.chat("--style classic").expect(&[("!1d1", "you: 1 = 1d1 (1)")]).await;
}

#[tokio::test]
async fn the_host_chooses_the_default_style() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let config = format!("style = 'classic'\n{}", discord.config());
    let mut bot = Serving::start(home.command(&["serve"]).env("DICEBOT_SETTINGS", config));
    bot.logs("connected to Discord").await;
    assert_eq!(discord.say(ANN, "!1d1").await, "ann: **1** details[1]");
    discord.say(ANN, "!conf set style working").await;
    assert_eq!(discord.say(ANN, "!1d[2..2]r2").await, "ann: **2** = 1d[2..2]r2 (~~2~~ 2)");
}

#[tokio::test]
async fn no_padding_pushes_what_counted_out_of_an_echo_unsaid() {
    let spaced = format!("1d20{}T[>0]{{20}}", " \u{2003}".repeat(200));
    let padded = format!("1d20{}T[>0]{{20}}", "s".repeat(400));
    for style in STYLES {
        let home = Home::new();
        let mut chat = home.chat(style);
        for line in [format!("!{spaced}"), format!("!mymacro add 1d4 {spaced}")] {
            chat.say(&line).await;
        }
        for line in ["!last", "!1d4", "!history", "!mymacro list", &format!("!odds {spaced}")] {
            assert_has(&chat.say(line).await, " T[>0]{20}");
        }

        chat.say(&format!("!{padded}")).await;
        chat.say(&format!("!mymacro add 1d8 {padded}")).await;
        for line in ["!last", "!1d8"] {
            let reply = chat.say(line).await;
            let is_said = reply.contains("⚠ the 114 characters cut from the command also count");
            assert!(is_said != reply.contains("T[>0]{20}"), "{reply}");
        }
        for line in ["!history", &format!("!odds {padded}")] {
            assert_has(&chat.say(line).await, "sss… (not all shown)");
        }
    }
}

#[tokio::test]
async fn a_reply_that_is_cut_keeps_its_answers_and_its_marks() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let mut ann = server.user("ann").await;
    let _bot = server.serve(&home).await;
    ann.say("!mymacro add hit repeat(\"hit with 20\",900)").await;
    ann.say(&format!("!macro add many {}0", "1d1+".repeat(100))).await;

    let lines = ann.say("!hit").await;
    assert!(
        lines.len() <= 4 && lines.concat().ends_with("A personal macro changed it."),
        "{lines:?}"
    );
    assert_eq!(
        ann.say("!many;many+1;many+2").await,
        ["ann: 100", "101", "102", "⚠ Not all that decided this roll is shown."]
    );
    let lines = ann.say("!1d1;2d1;3d1;4d1;5d1;6d1").await;
    assert!(lines.len() <= 4 && lines.concat().contains("6 = 6d1 (1, 1, 1, 1, 1, 1)"), "{lines:?}");
}

#[tokio::test]
async fn the_macros_of_direct_messages_are_marked_wherever_others_read_the_roll() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    for style in ["working", "classic"] {
        for line in ["macro add 1d20 1d[20..20]", &format!("conf set style {style}")] {
            discord.ask(direct_message(BOB, line)).await;
        }
        assert!(!discord.ask(direct_message(BOB, "1d20")).await.content().contains("own macro"));

        let group = json!({"guild_id": null, "member": null, "user": BOB.json(), "context": 2});
        // In a group chat, a deferral comes before the answer.
        discord.ask(with(slash(BOB, "roll", json!({"command": "1d20"})), group)).await;
        assert_has(&discord.call().await.content(), "(own macro");

        discord.ask(direct_message(BOB, "secret <@3> 1d20")).await;
        let witnessed = discord.call().await;
        assert_eq!(witnessed.path, ANN.private_path());
        for words in ["1d[20..20]", "(own macro", "in secret in private messages: "] {
            assert_has(&witnessed.content(), words);
        }
        discord.call().await;
    }
}

#[tokio::test]
async fn a_secret_roll_is_replayed_as_it_was_whatever_has_changed_since() {
    let home = Home::new();
    let made = "!var set str 3\n!mymacro add axe 2d6r1+${str}\n!secret axe # chop\n\
                !var set str 9\n!mymacro rm axe\n";
    home.run(&["chat", "--faces", "1,6,4"], made).await;
    let revealed = "reveals 13 = 2d6r1 (~1~ 4, 6) + str (3) (own macro) # chop ← axe";
    let exchanges = [("!reveal", revealed), ("!reveal", "no secret"), ("!history", ": 13 (own")];
    home.chat("--style working").expect(&exchanges).await;

    home.run(&["chat"], "!secret 20000d1\n").await;
    home.chat("").expect(&[("!reveal", "reveals 20000 details[1,1,")]).await;

    home.run(&["chat"], "!secret 9d1\n").await;
    home.write("dicebot.toml", "limits.faces = 5");
    home.chat("").expect(&[("!reveal", "reveals that they rolled 9d1: 9")]).await;
}

#[tokio::test]
async fn an_alias_shows_what_is_private_to_its_caller_alone() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.say(ANN, "!alias add atk 1d1 && mymacro list && var && mymacro show 7").await;
    discord.say(BOB, "!mymacro add poison 6d6").await;
    for (event, is_ephemeral) in [(message(BOB, "!atk"), false), (press(BOB, "roll atk"), true)] {
        let (private, public) = (discord.ask(event).await, discord.call().await);
        assert!(if is_ephemeral {
            private.is_ephemeral()
        } else {
            private.path == BOB.private_path()
        });
        for words in ["poison", "no variables", "no macro `7`"] {
            assert_has(&private.content(), words);
        }
        assert_eq!(
            (&*public.content(), public.is_ephemeral()),
            ("bob: **1** = 1d1 (1)\nI sent the private part to you alone.", false)
        );
    }

    discord.script().statuses = vec![("/4/messages", 403)];
    discord.ask(message(BOB, "!atk")).await;
    let public = discord.call().await.content();
    assert!(public.contains("could not send") && !public.contains("poison"), "{public}");
}

#[tokio::test]
async fn what_others_did_not_see_typed_cannot_mislead_them() {
    let exchanges = [
        ("!var set dб 6", "${dб} is now 6."),
        ("!${dб}+2", "8 = dб (6) + 2"),
        ("!last", "8 = dб (6) + 2 ← ${dб}+2"),
        ("!macro add fireball 8d1 # fireball", "Added"),
        ("!fireball", "# fireball"),
        ("!last", "# fireball ← fireball"),
        ("!conf set details short", "now short"),
        ("!repeat(4d1,6)", "6 rolls of 4d1 (1, 1, 1, 1 … 20 more)"),
        ("!dicebot 2d1", "2 = 2d1 (1, 1)"),
    ];
    Home::new().chat("--style working").expect(&exchanges).await;
}

#[tokio::test]
async fn a_game_systems_long_formula_gives_way_to_what_was_typed() {
    let home = Home::new();
    let formula = format!("2d10{}", "+0".repeat(30));
    home.write("dicebot.toml", "systems_dir = 'packs'");
    home.write(
        "packs/old.toml",
        format!("title = 'Old'\nmacros = [{{ pattern = 'step', command = '{formula}' }}]"),
    );
    let exchanges = [("!system use old", "is on"), ("!step # bow", "you: 13 = step (4, 9) # bow")];
    home.chat("--style working --faces 4,9").expect(&exchanges).await;
}

#[tokio::test]
async fn an_own_macro_that_fails_in_secret_or_in_an_alias_stays_private() {
    let home = Home::new();
    home.run(&["chat"], "!mymacro add oops 1d20+ # the duke lies\n!alias add go oops\n").await;
    let mut chat = home.chat("");
    for line in ["!secret oops", "!go"] {
        let private = chat.say(line).await;
        assert!(private.starts_with("(to you only)") && private.contains("duke"), "{private}");
        assert!(!chat.reply().await.unwrap().contains("duke"));
    }
}
