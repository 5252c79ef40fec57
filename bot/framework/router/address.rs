//! Whether a message is meant for the bot.

use dicebot_app::config::Prefix;
use dicebot_chat::request::Input;
use dicebot_chat::words::{first_word, unfenced};

use crate::Call;

const BARS: &str = "||";

/// A request's command, without its prefix, or `None` if it is a message that is not for us.
pub fn command<'a>(call: &Call<'a>) -> Option<&'a str> {
    match &call.request.input {
        Input::Message { text, .. } => {
            command_in(call, without_bars(text.trim())).map(without_bars)
        }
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
    let after_dot = || {
        text.strip_prefix(['.', '。'])
            .filter(|rest| call.commands.split_as_sealdice(rest).is_some())
    };
    pasted.or_else(|| call.after_prefix(text)).or_else(after_dot).or_else(unprefixed)
}

/// The text between spoiler bars, if they wrap all of it.
fn without_bars(text: &str) -> &str {
    let inside = text.strip_prefix(BARS).and_then(|rest| rest.strip_suffix(BARS));
    inside.filter(|inside| !inside.contains(BARS)).map_or(text, str::trim)
}

/// Splits a post whose last lines are commands into its prose and those commands, without their first prefix.
pub fn after_prose<'a>(call: &Call<'a>) -> Option<(&'a str, &'a str)> {
    let Input::Message { text, .. } = &call.request.input else { return None };
    let (text, is_command) = (text.trim(), |line: &str| {
        call.after_prefix(without_bars(line.trim()))
            .is_some_and(|rest| rest.starts_with(char::is_alphanumeric))
    });
    let ends = text.rmatch_indices('\n').map(|(at, _)| at);
    let end = ends.take_while(|at| text[at + 1..].lines().next().is_some_and(is_command)).last()?;
    // A message that starts as a command does goes on with it.
    let first = first_word(text).0;
    let is_prose = call.after_prefix(text).is_none()
        && !(call.is_addressed()
            && (call.commands.find(first).is_some_and(|found| found.is_pasted)
                || first.contains(|c: char| c.is_ascii_digit())));
    is_prose
        .then_some((text[..end].trim_end(), call.after_prefix(without_bars(text[end..].trim()))?))
}

/// Whether a message has a command or a roll in brackets between spoiler bars.
pub fn has_spoiler(call: &Call<'_>) -> bool {
    let Input::Message { text, .. } = &call.request.input else { return false };
    let parts = Vec::from_iter(text.split(BARS));
    let is_asked = |(index, inside): (usize, &&str)| {
        let follows_prefix = call.after_prefix(parts[index - 1].trim()) == Some("")
            || (index == 1 && parts[0].trim().is_empty() && call.is_addressed());
        inside.contains("[[") || call.after_prefix(inside.trim()).is_some() || follows_prefix
    };
    parts.iter().enumerate().take(parts.len() - 1).skip(1).step_by(2).any(is_asked)
}
