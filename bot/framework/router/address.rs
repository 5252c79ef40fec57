//! Whether a message is meant for the bot.

use dicebot_app::config::Prefix;
use dicebot_chat::request::Input;
use dicebot_chat::words::{first_word, unfenced};

use crate::Call;

/// A request's command, without its prefix, or `None` if it is a message that is not for us.
pub fn command<'a>(call: &Call<'a>) -> Option<&'a str> {
    match &call.request.input {
        Input::Message { text, .. } => command_in(call, text),
        Input::Button(command) | Input::Form { command, .. } => Some(command),
    }
}

fn command_in<'t>(call: &Call<'_>, text: &'t str) -> Option<&'t str> {
    let (text, prefix) = (text.trim(), &call.settings.prefix);
    // Anything else in a code fence is only quoted.
    let is_pasted =
        |text: &&str| call.commands.find(first_word(text).0).is_some_and(|found| found.is_pasted);
    let pasted = unfenced(text).and_then(|inside| prefix.strip(inside)).filter(is_pasted);
    let unprefixed = || call.is_addressed().then(|| Prefix::default().strip(text).unwrap_or(text));
    pasted.or_else(|| call.after_prefix(text)).or_else(unprefixed)
}
