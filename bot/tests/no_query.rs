//! What must cost no query once the profiles are cached: most messages are not for the bot.

use dicebot_app::Dice;
use dicebot_chat::request::Input;
use dicebot_features::COMMANDS;
use tempfile::TempDir;

use super::{ask, open};

#[tokio::test]
async fn other_talk_and_rolls_outside_a_log_read_nothing() {
    let folder = TempDir::new().unwrap();
    let router = open(&folder, Dice::Fair, &COMMANDS).await;
    let say = async |name: &str, channel: &str, text: &str| {
        let input = Input::Message { text: text.to_owned(), addressed: false };
        ask(&router, name, channel, input).await.len()
    };
    for text in ["!log start", "!log end", "!1d6"] {
        say("ann", "#ended", text).await;
    }
    say("ann", "#logged", "!log start").await;
    for channel in ["#logged", "#plain"] {
        say("ann", channel, "hello").await;
    }

    let reads = || router.app.store.reads();
    let start = reads();
    for channel in ["#plain", "#logged", "#ended"] {
        for text in ["hello", "1d20", "log end", "I swing [[1d20]]", "dicebot", "`!1d6`", ""] {
            assert_eq!(say("stranger", channel, text).await, 0, "{text}");
            assert_eq!(reads(), start, "{text}");
        }
    }
    for channel in ["#plain", "#ended"] {
        assert_eq!(say("ann", channel, "!1d20+5").await, 1);
        assert_eq!(reads(), start, "{channel}");
    }
    say("ann", "#logged", "!1d20").await;
    assert_ne!(reads(), start, "a query would go unnoticed");
}
