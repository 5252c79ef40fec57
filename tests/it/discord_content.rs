//! Who speaks on Discord, where, and what of their text is shown as it is.

use serde_json::{Value, json};

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{
    ANN, BOB, User, direct_message, message, press, slash, with,
};
use crate::harness::program::Home;

fn character(name: &str, text: &str) -> Value {
    let author = json!({"id": "8", "username": name, "bot": true});
    with(message(BOB, text), json!({"webhook_id": "8", "author": author, "member": null}))
}

fn in_group(user: User, interaction: Value) -> Value {
    let place = json!({"guild_id": null, "member": null, "user": user.json(), "channel_id": "500", "context": 2});
    with(interaction, place)
}

#[tokio::test]
async fn only_what_a_person_typed_is_a_command() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.say(BOB, "!var set x 7").await;
    // A thread's new name, a new thread, and a kind that does not exist yet.
    for kind in [4, 18, 200] {
        discord.send(&with(message(BOB, "!forgetme confirm"), json!({"type": kind})));
    }
    let reply = with(message(BOB, "!${x}"), json!({"type": 19}));
    assert_has(&discord.ask(reply).await.content(), "**7**");
}

#[tokio::test]
async fn emoji_channel_links_and_urls_are_shown_but_mentions_stay_inert() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let shown = "<:d_20:12> <a:spin:13> <#200> <t:1700000000:R> https://a.example/~b/c_d_(e)";
    assert_has(&discord.say(ANN, &format!("!7 # {shown}")).await, shown);
    assert_has(
        &discord.say(ANN, "!7 # <@9> <@&9> <#x_> [a](https://b.example/c_d) http://e/**f_").await,
        r"\<@9> \<@&9> \<#x\_> [a]\(https://b.example/c_d) http://e/\*\*f\_",
    );
}

#[tokio::test]
async fn a_webhooks_characters_have_their_own_variables_and_games() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.say(ANN, "!conf set bots on").await;
    // With the webhook's id as a user's, as the first release stored all of its characters.
    let together = User { id: 8, name: "hook" };
    discord.say(together, "!var set x 1").await;
    discord.say(together, "!mymacro add atk 40+${x}").await;

    let mut say = async |name, text| discord.ask(character(name, text)).await.content();
    say("Kim", "!var set x 2").await;
    say("Kim:dm", "!var set x 3").await;
    assert_has(&say("Kim", "!atk").await, "**42**");
    assert_has(&say("Lee", "!atk").await, "**41**");

    say("Kim", "!pig new").await;
    assert_has(&say("Lee", "!pig quit").await, "no game here");
    assert!(!say("Kim", "!pig quit").await.contains("no game here"));

    assert_has(&say("Kim", "!forgetme confirm").await, "share with other names");
    assert_has(&say("Kim:dm", "!atk").await, "**43**");
    assert_has(&say("Kim", "!secret 7").await, "could not send you a private message");

    say("Kim", "!mymacro add own 5").await;
    let listed = say("Lee", "!mymacro list").await;
    assert!(listed.contains("atk") && !listed.contains("own"), "{listed}");
    assert_has(&say("Lee", "!var rm x").await, "Removed");
    assert_has(&say("Lee", "!atk").await, "no variable named x");
    assert_has(&say("Lee", "!mymacro rm atk").await, "Removed");
}

#[tokio::test]
async fn a_game_that_a_whole_webhook_began_can_be_finished() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.say(ANN, "!conf set bots on").await;
    discord.say(User { id: 8, name: "hook" }, "!pig new").await;
    let mut say = async |text| discord.ask(character("Kim", text)).await.content();
    assert!(!say("!pig roll").await.contains("not your turn"));
    assert!(!say("!pig quit").await.contains("no game here"));
    assert_has(&say("!pig quit").await, "no game here");
    assert_has(&discord.say(User { id: 8, name: "hook" }, "!pig quit").await, "no game here");
}

#[tokio::test]
async fn a_group_chat_is_a_community_where_people_can_duel() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.ask(direct_message(ANN, "macro add atk 7")).await;
    let mut ask = async |user, interaction| {
        let deferral = discord.ask(in_group(user, interaction)).await;
        assert!(deferral.body["type"] == 5 || deferral.body["type"] == 6, "{deferral:?}");
        let mut answer = discord.call().await;
        if answer.content() == "Answered in private." {
            answer = discord.call().await;
            assert_eq!(discord.call().await.method, "DELETE");
        }
        answer
    };
    let roll = |user, command| slash(user, "roll", json!({"command": command}));

    assert_has(&ask(ANN, roll(ANN, "atk")).await.content(), "**7**");
    assert!(!ask(BOB, roll(BOB, "atk")).await.content().contains("**7**"));
    ask(ANN, slash(ANN, "macro add", json!({"pattern": "hit", "command": "8"}))).await;
    assert_has(&ask(BOB, roll(BOB, "hit")).await.content(), "**8**");

    let challenge = ask(ANN, slash(ANN, "pig vs", json!({"name": BOB.id}))).await;
    assert_has(&challenge.content(), "challenges <@4> to Pig");
    assert_has(&ask(BOB, press(BOB, &challenge.button("Accept"))).await.content(), "accepts!");
    assert_has(&ask(BOB, slash(BOB, "pig roll", json!({}))).await.content(), "not your turn");
}
