//! A command that a later release adds never takes over a name that people have stored.

use std::sync::LazyLock;

use dicebot_app::Dice;
use dicebot_chat::reply::{Reply, plain};
use dicebot_chat::request::Input;
use dicebot_features::COMMANDS;
use dicebot_framework::{Call, Command, Commands, Form, Outcome, Param, Rights, Text, form};
use dicebot_locales::lazy_text;
use diceparser::Scripted;
use tempfile::TempDir;

use super::{ask, message, open};

const WORDS: Param<Option<Text>> = Param::new("words", lazy_text!("commands-roll"));
const GUARDED: &[Form] = &[form!(Shows, answer(WORDS)).needs(Rights::Manager)];

static ADDED: [Command; 1] = [Command::new("dossier", lazy_text!("commands-roll"), GUARDED)];

static LATER_RELEASE: LazyLock<Commands> = LazyLock::new(|| {
    let added = ADDED.iter().filter(|added| COMMANDS.find(added.name).is_none());
    Commands {
        all: COMMANDS.all.iter().copied().chain(added).collect::<Vec<_>>().leak(),
        ..COMMANDS
    }
});

async fn answer(call: &Call<'_>, _: Option<Text>) -> Outcome {
    Ok(Reply::new(format!("command {}", call.typed(call.command.name))))
}

/// In the first release's `names.db`, `init` is a macro of `#table`, `push` one of ann's own, and
/// `table` and `dicebot` are aliases. Each exchange is who asks, what, and how the reply starts.
async fn check(exchanges: Vec<(&str, Input, &str)>) {
    let folder = TempDir::new().unwrap();
    std::fs::copy("tests/data/released/0.1.0/names.db", folder.path().join("dicebot.db")).unwrap();
    let router = open(&folder, Dice::fixed(Scripted::new([3; 100])), &LATER_RELEASE).await;
    for (name, input, start) in exchanges {
        let replies = ask(&router, name, "terminal:#table", input).await;
        let reply = plain::text(&replies.last().unwrap().whole());
        let reply = reply.split_once(": ").unwrap().1;
        assert!(reply.starts_with(start), "{reply:?} does not start with {start:?}");
    }
}

const ANN: &str = "terminal:user:ann";

fn in_channel(text: &str) -> Input {
    Input::Message { text: text.to_owned(), addressed: false }
}

#[tokio::test]
async fn what_made_a_roll_still_does() {
    check(vec![
        (ANN, in_channel("!init"), "5 = 1d20 (3) + 2"),
        (ANN, in_channel("!init+1 goblin"), "6 = "),
        (ANN, in_channel("!init goblin"), "5 = 1d20 (3) + 2 # goblin"),
        (ANN, message("init"), "5 = "),
        (ANN, in_channel("!push"), "6 = 2d6 (3, 3) (own macro)"),
        (ANN, in_channel("!Table"), "3 = 1d8 (3)\n5 = 1d20 (3) + 2"),
        (ANN, Input::Button("roll table".into()), "3 = 1d8 (3)\n5 = 1d20 (3) + 2"),
        (ANN, in_channel("!dicebot"), "3 = 1d4 (3)"),
        (ANN, in_channel("!peek"), "3 = 1d20 (3)\nI sent the private part to you alone."),
        (ANN, in_channel("!alias add push 1d6"), "Saved"),
    ])
    .await;
}

#[tokio::test]
async fn the_command_can_always_be_reached() {
    let slash = Input::Form { command: "init".into(), verb: "list".into(), arguments: Vec::new() };
    check(vec![
        (ANN, in_channel("!dicebot init"), "⚠ There is no fight here. Open one with !dicebot init"),
        (ANN, slash, "⚠ There is no fight here. Open one with /init"),
        (ANN, Input::Button("init".into()), "⚠ There is no fight"),
        (ANN, message("table road"), "⚠ There is no table"),
        ("bob", message("push"), "⚠ I have no roll of yours"),
        (ANN, in_channel("!dicebot roll 7"), "7"),
        (ANN, in_channel("!help dicebot"), "Where a macro or an alias has a command's name"),
    ])
    .await;
}

#[tokio::test]
async fn an_alias_and_a_button_keep_to_the_declaration() {
    check(vec![
        (ANN, in_channel("!alias add look dossier"), "Saved"),
        (ANN, in_channel("!look"), "command !dossier"),
        ("member", in_channel("!look"), "⚠ Only a manager"),
        (ANN, Input::Button("var set x 1".into()), "⚠ A button cannot do that"),
    ])
    .await;
}

#[test]
fn only_the_first_releases_words_are_reserved() {
    let reserved = COMMANDS.all.iter().filter(|command| command.is_reserved);
    let words: Vec<_> = reserved.flat_map(|it| [&it.name].into_iter().chain(it.also)).collect();
    let first = "roll r odds last history secret reveal macro mymacro var alias system pig keys \
                 prefix conf forgetme help";
    assert_eq!(words, first.split(' ').collect::<Vec<_>>().iter().collect::<Vec<_>>());
}
