//! `!roll`, which also answers any text that starts with no command's word.

use dicebot_framework::{Call, Command, Outcome, RollText, form};
use dicebot_locales::lazy_text;
use dicebot_services::rolling::{COMMAND, roll_or_run_alias};
use dicebot_services::rolls::Readers;

pub static ROLL: Command =
    Command::new("roll", lazy_text!("commands-roll"), &[form!(Plays, roll(COMMAND))])
        .also(&["r"])
        .translated_as(lazy_text!("language-roll-words"))
        .reserved();

async fn roll(call: &Call<'_>, RollText(text): RollText) -> Outcome {
    roll_or_run_alias(call, &text, Readers::of(call)).await
}
