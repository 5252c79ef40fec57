//! What someone may have meant to type: shown in a line, and as buttons.

use dicebot_chat::reply::{Button, Line, Reply, any_of, clip, code};
use dicebot_chat::sentence;
use diceparser::Stats;

use super::Call;

/// The longest offer, in characters. An offer must work when typed, so a longer one is left out and never cut.
const LONGEST: usize = 200;

/// The line and the buttons that offer some commands. Either may be missing.
#[derive(Default)]
pub struct Offered {
    pub(super) line: Option<Line>,
    pub(super) buttons: Vec<Button>,
}

impl Offered {
    /// Offers the commands exactly as they are given, with no buttons.
    pub fn plainly(commands: impl IntoIterator<Item = String>) -> Self {
        let fitting = commands.into_iter().filter(|command| command.chars().count() <= LONGEST);
        let commands = Vec::from_iter(fitting.map(code));
        let line = (!commands.is_empty())
            .then(|| sentence!("general-may-have-meant", commands = any_of(commands)));
        Self { line, buttons: Vec::new() }
    }

    pub fn without_buttons(self) -> Self {
        Self { buttons: Vec::new(), ..self }
    }

    pub fn after(self, mut reply: Reply) -> Reply {
        reply.buttons.extend(Some(self.buttons).filter(|row| !row.is_empty()));
        reply.lines(self.line)
    }
}

impl Call<'_> {
    /// Offers each of `rests` after `lead`, which is a command's words, or empty for a roll.
    pub fn offer(&self, lead: &str, rests: &[String]) -> Offered {
        let after = |lead: &str, rest: &str| format!("{lead} {rest}").trim().to_owned();
        let fallback = self.commands.fallback.name;
        let button = |rest: &String| {
            let command = after(if lead.is_empty() { fallback } else { lead }, rest);
            // A stamp is trusted as the bot's own word, so nothing that was typed may become one.
            self.button(&clip(&after(lead, rest), Button::MAX_LABEL), &command)
                .filter(|_| self.split_stamp(&command).is_none())
        };
        let buttons = rests.iter().filter(|_| self.can_show().buttons).filter_map(button);
        Offered {
            buttons: buttons.collect(),
            ..Offered::plainly(rests.iter().map(|rest| self.typed(&after(lead, rest))))
        }
    }

    /// Offers the `command` with whichever of `words` is nearest to the one that was `typed`. It has
    /// no button, as the command may be one that has to be typed.
    pub fn offer_nearest<'w>(
        &self,
        typed: &str,
        words: impl IntoIterator<Item = &'w str>,
        command: impl FnOnce(&'w str) -> Option<String>,
    ) -> Offered {
        let corrected = Stats::nearest(typed, words).and_then(command);
        Offered::plainly(corrected.map(|command| self.typed(command.trim_end())))
    }
}
