//! Rolls in prose, on each platform.

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{ANN, BOB, message, message_menu};
use crate::harness::irc::Ngircd;
use crate::harness::program::Home;

/// All that is answered to `lines`, where every die shows 3.
async fn answers(home: &Home, lines: &str) -> String {
    let out = home.run(&["chat", "--faces", &["3"; 60].join(",")], lines).await.out;
    out.trim_end().replace("\n\n", "\n")
}

async fn switched_on() -> Home {
    let home = Home::new();
    answers(&home, "!conf set inline on").await;
    home
}

#[tokio::test]
async fn it_is_off_until_it_is_switched_on_but_for_a_mention() {
    let (home, post) = (Home::new(), "I swing [[1d20+5]] for [[1d8+3]]");
    let rolled = "you: “I swing” 8 details[3]\n“for” 6 details[3]";
    assert_eq!(answers(&home, post).await, "");
    for asked in ["dicebot: ?", "@dicebot ?", "? @dicebot", "!inline ?"] {
        assert_eq!(answers(&home, &asked.replace('?', post)).await, rolled, "{asked}");
    }
    assert_eq!(answers(&switched_on().await, post).await, rolled);
}

#[tokio::test]
async fn brackets_without_a_roll_get_no_answer() {
    let home = switched_on().await;
    let names = "Black Lotus|Lightning Bolt|Dark Ritual|7th Sea|3 Wishes|+2 Mace|1|2024-05-01||d|\
                 Page#Part|dark ritual|Fate|Marvel Comics|Giant Growth|C-3PO|l|Urza, Lord|A+ Student|File:map.png|Delver of Secrets|2nd edition|Lord of the Pit";
    let lines = names.split('|').map(|name| format!("see [[{name}]]\n")).collect::<String>();
    assert_eq!(answers(&home, &lines).await, "");
    let others = "type `[[1d20]]` to roll\n!play the song [[1d6]] now\ndicebot: I cast [[Black Lotus]]\n[[ ]] ]] [[";
    assert_eq!(answers(&home, others).await, "");
    assert_eq!(answers(&home, "[[Black Lotus]] gives [[1d4]]").await, "you: “gives” 3 details[3]");
}

#[tokio::test]
async fn macros_stats_systems_and_aliases_work_inside() {
    let home = switched_on().await;
    let set_up =
        "!macro add atk 1d20+4\n!var set edge 2\n!system use pbta\n!alias add both 1d6 && 1d8\n";
    answers(&home, set_up).await;
    for (post, wanted) in [
        ("[[atk]]", "you: 7 details[3]"),
        ("[[1d6+${edge}]]", "you: 5 details[3]"),
        ("Moving [[pbta+1]]", "Weak hit: 7 (3, 3 + 1)"),
        ("[[both]]", "you: 3 details[3] ← 1d6\n3 details[3] ← 1d8"),
        (
            "[[4d10c[>=3]]] [[/r 1d6]] [[!1d4]] [[2+2]]",
            "4 details[3*,3*,3*,3*]\n3 details[3]\n3 details[3]\n4",
        ),
        ("It is late. We *all* run, [[d6]]", "you: “We all run” 3"),
        ("!!! Ouch [[d6]]", "you: “Ouch” 3"),
    ] {
        assert_has(&answers(&home, post).await, wanted);
    }
}

#[tokio::test]
async fn a_sentence_may_start_like_a_command_or_a_number() {
    let home = Home::new();
    for start in ["I add", "I", "Last of all", "Help me", "Roll for it", "2 goblins hit", "Keys"] {
        let reply = answers(&home, &format!("dicebot: {start} [[1d6]]")).await;
        assert_eq!(reply, format!("you: “{start}” 3 details[3]"));
    }
    let commands = "dicebot: 1d20 at [[Goblin]]\ndicebot: macro add x \"[[1d4]]\"";
    assert_has(&answers(&home, commands).await, "you: 3 details[3] # at [[Goblin]]\nyou: Added");
    assert!(!answers(&home, "dicebot: secret [[1d20]]").await.contains("you: 3"));
}

#[tokio::test]
async fn a_roll_that_fails_says_so_in_its_place() {
    let home = switched_on().await;
    let reply = answers(&home, "hit [[1d20+]] for [[1d8]] and [[1d6] fire").await;
    assert!(reply.starts_with("you: “hit” ⚠"), "{reply}");
    assert_has(&reply, "\n“for” 3 details[3]\n⚠ Not rolled: [[1d6] needs its closing ]]");
    let many = answers(&home, &"[[d6]] ".repeat(21)).await;
    assert_eq!(many.matches("details").count(), 20);
    assert_has(&many, "⚠ I make at most 20 rolls per message");
}

#[tokio::test]
async fn on_discord_a_mention_or_the_menu_needs_no_setting() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let post = "@everyone I swing [[1d1+5]]";
    discord.send(&message(BOB, post));
    let rolled = "bob: “@\u{200b}everyone I swing” **6** = 1d1 (1) + 5";
    assert_eq!(discord.say(BOB, "Then [[2d1]] <@1>").await, "bob: “Then” **2** = 2d1 (1, 1)");

    let picked = discord.ask(message_menu(BOB, message(BOB, post))).await;
    assert_eq!((picked.content().as_str(), picked.is_ephemeral()), (rolled, false));
    let empty = discord.ask(message_menu(BOB, message(ANN, "[[Black Lotus]]"))).await;
    assert!(empty.is_ephemeral() && empty.content().contains("no roll in that"));

    discord.say(ANN, "!conf set inline on").await;
    assert_eq!(discord.say(BOB, post).await, rolled);
}

#[tokio::test]
async fn on_irc_an_action_is_prose_too() {
    let (home, server) = (Home::new(), Ngircd::start().await);
    let mut ann = server.user("ann").await;
    let _bot = server.serve(&home).await;
    assert_eq!(ann.say("dicebot: I duck [[1d1]]").await, ["ann: “I duck” 1 = 1d1 (1)"]);
    assert_eq!(ann.say("!conf set inline on").await.len(), 1);
    assert_eq!(ann.say("\x01ACTION swings [[1d1]]\x01").await, ["ann: “swings” 1 = 1d1 (1)"]);
    let many = ann.say(&"and [[1d1]] ".repeat(12)).await;
    assert!(many.len() <= 4 && many.concat().matches("1d1").count() == 12, "{many:?}");
}

#[tokio::test]
async fn what_follows_an_alias_is_never_dropped() {
    let home = switched_on().await;
    answers(&home, "!alias add atk 1d20 && 1d8").await;
    for typed in ["!atk dc18", "!atk+2", "!Atk-1", "[[atk adv]] [[1d4]]", "!panel A: atk dc18"] {
        assert_has(&answers(&home, typed).await, "An alias takes nothing after its name");
    }
    assert_eq!(answers(&home, "!atk-list\n[[Atk of the Clones]]").await, "");
}

#[tokio::test]
async fn a_name_with_a_hyphen_is_no_roll() {
    let home = switched_on().await;
    let names = "[[R2-D2]]\n[[r5-d4]]\n[[Room-D4 map]]";
    assert_eq!(answers(&home, names).await, "");
    answers(&home, "!char new Ragna str=5\n!table add droids 1-3: [[R2-D2]] beeps").await;
    assert_eq!(answers(&home, names).await, "");
    assert_has(&answers(&home, "!table droids").await, "[[R2-D2]] beeps");
    assert_has(&answers(&home, "[[str-d4]]").await, "Ragna: 2");
    assert_has(&answers(&home, "[[d20-d4+]]").await, "⚠ Expected dice or a number, at column 8");
}
