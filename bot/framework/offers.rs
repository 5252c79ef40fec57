//! What someone may have meant to type: shown in a line, and as buttons.

use dicebot_chat::reply::{Button, Line, Reply, clip};
use diceparser::Stats;

use super::dispatch::split_stamp;
use super::{Call, Refusal};

/// A longer one is no help in a chat line, and cannot be cut, as it must work when typed.
const LONGEST: usize = 200;

/// The line and the buttons for some commands. Both may be missing.
#[derive(Default)]
pub struct Offered {
    pub(super) line: Option<Line>,
    pub(super) buttons: Vec<Button>,
}

impl Offered {
    /// For where no prefix is typed, and no button pressed.
    pub fn plainly(commands: impl IntoIterator<Item = String>) -> Self {
        let fitting = commands.into_iter().filter(|command| command.chars().count() <= LONGEST);
        let line = fitting.fold(None, |line: Option<Line>, command| {
            Some(
                line.map_or_else(|| "You may have meant ".into(), |line| line.text(" or "))
                    .code(command),
            )
        });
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
    /// Each of `rests` as typed after `lead`, which is a command's words, or empty for a roll.
    pub fn offer(&self, lead: &str, rests: &[String]) -> Offered {
        let after = |lead: &str, rest: &str| format!("{lead} {rest}").trim().to_owned();
        let fallback = self.commands.fallback.name;
        let button = |rest: &String| {
            let command = after(if lead.is_empty() { fallback } else { lead }, rest);
            // A stamp is trusted as the bot's own word, so nothing that was typed may become one.
            self.button(&clip(&after(lead, rest), Button::MAX_LABEL), &command)
                .filter(|_| split_stamp(self, &command).is_none())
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

    /// Why the roll that was `typed` failed, without the offers.
    pub fn explain_typed(&self, typed: &str, error: &diceparser::Error) -> Refusal {
        match error.macros() {
            [] if self.is_button() && error.is_chatter() => Refusal::new(
                Line::from("A button rolls for whoever presses it, and you have no macro or stat ")
                    .code(clip(typed, 100)),
            ),
            macros if macros.is_empty() || error.is_question() => self.explain(error),
            _ => self.explain(error).line(Line::from("You typed ").code(clip(typed, 100))),
        }
    }
}
