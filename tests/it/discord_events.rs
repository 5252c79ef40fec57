//! Events and answers that Discord may send, whose odd parts the bot has no use for.

use serde_json::{Value, json};

use crate::harness::assert_has;
use crate::harness::discord::Discord;
use crate::harness::discord::events::{
    ANN, BOB, BOT, channel, invitation, message, message_menu, press, slash, with,
};
use crate::harness::program::Home;

fn odd_users() -> [Value; 3] {
    let nameplate = json!({"sku_id": null, "asset": "x", "label": "x", "palette": "sky"});
    [
        json!({"avatar_decoration_data": {"asset": "a".repeat(32), "sku_id": null}}),
        json!({"collectibles": {"nameplate": nameplate}}),
        json!({"avatar": 7, "discriminator": [], "global_name": null}),
    ]
    .map(|fields| with(BOB.json(), fields))
}

fn odd_messages() -> [Value; 3] {
    let metadata = json!({"id": "5", "type": 2, "authorizing_integration_owners": {}});
    [
        json!({"embeds": [{"type": "video", "video": {"width": 1, "height": 1}}]}),
        json!({"interaction_metadata": metadata}),
        json!({"components": [{"type": 99}], "timestamp": null}),
    ]
    .map(|fields| with(message(BOT, "[[7d1]]"), fields))
}

#[tokio::test]
async fn no_profile_silences_its_owner() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    for user in odd_users() {
        let typed = with(message(BOB, "!7"), json!({"author": user}));
        let mentioning = with(message(BOB, "!7"), json!({"mentions": [user]}));
        let (mut form, mut click) = (slash(BOB, "roll", json!({"command": "7"})), press(BOB, "7"));
        form["data"]["resolved"]["users"]["4"] = user.clone();
        (form["member"]["user"], click["member"]["user"]) = (user.clone(), user);
        for event in [typed, mentioning, form, click] {
            assert_eq!(discord.ask(event).await.content(), "bob: **7**");
        }
    }
}

#[tokio::test]
async fn any_message_can_be_replied_to_rolled_and_clicked() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    for odd in odd_messages() {
        let reply = with(message(BOB, "!7"), json!({"type": 19, "referenced_message": odd}));
        let click = with(press(BOB, "7"), json!({"message": odd}));
        for event in [reply, click, message_menu(BOB, odd)] {
            assert_has(&discord.ask(event).await.content(), "**7**");
        }
    }
}

#[tokio::test]
async fn an_interaction_may_lack_its_options_and_its_channel_id() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    discord.say(ANN, "!gm set <@4>").await;
    let mut bare = slash(ANN, "gm list", json!({}));
    bare["data"]["options"][0].as_object_mut().unwrap().remove("options");
    let mut placed = with(slash(ANN, "gm list", json!({})), json!({"channel": channel(200, None)}));
    placed.as_object_mut().unwrap().remove("channel_id");
    for event in [bare, placed] {
        assert_eq!(discord.ask(event).await.content(), "ann: The game master here is **bob**.");
    }
}

/// The stand-in's server has a sticker with no format, and its direct messages a recipient whose
/// decoration has no `sku_id`.
#[tokio::test]
async fn answers_are_read_as_leniently_as_events() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    assert_has(&discord.say(ANN, "!macro add x 1").await, "Added");
    assert_eq!(discord.ask(message(BOB, "!secret 7")).await.path, BOB.private_path());
}

#[tokio::test]
async fn a_new_kind_of_overwrite_does_not_stop_a_greeting() {
    let (home, mut discord) = (Home::new(), Discord::start().await);
    let _bot = discord.serve(&home).await;
    let mut server = invitation();
    server["channels"][0]["permission_overwrites"] =
        json!([{"id": "9", "type": 7, "allow": "0", "deny": "2048"}]);
    assert_has(&discord.ask(server).await.content(), "Try `!d20+5`");
}
