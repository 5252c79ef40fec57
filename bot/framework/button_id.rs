//! What the bot writes into a button, and reads back when it is pressed. Old messages keep their
//! buttons for ever, so this format can grow but never change.

use std::fmt;

use dicebot_chat::reply::Button;
use dicebot_chat::words::first_word;
use dicebot_store::Stamp;
use diceparser::Notation;

use super::Call;

/// A button's id, written as `[#FINGERPRINT:][NOTATION:]COMMAND`.
struct ButtonId<'t> {
    /// The fingerprint of the person who was asked, if the button answers a question.
    asked: Option<&'t str>,
    notation: Notation,
    command: &'t str,
}

impl<'t> ButtonId<'t> {
    fn parse(id: &'t str) -> Self {
        let (asked, rest) = match id.split_once(':') {
            Some((fingerprint, rest)) if id.starts_with('#') => (Some(fingerprint), rest),
            _ => (None, id),
        };
        let named = rest.split_once(':').and_then(|(name, rest)| Some((name.parse().ok()?, rest)));
        let (notation, command) = named.unwrap_or((Notation::DiceParser, rest));
        Self { asked, notation, command }
    }

    /// Gives `None` if the id is too long for a button.
    fn labelled(&self, label: &str) -> Option<Button> {
        let id = self.to_string();
        (id.len() <= Button::MAX_COMMAND).then(|| Button::new(label, id))
    }
}

impl fmt::Display for ButtonId<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(fingerprint) = self.asked {
            write!(f, "{fingerprint}:")?;
        }
        if self.notation != Notation::DiceParser {
            write!(f, "{}:", self.notation)?;
        }
        f.write_str(self.command)
    }
}

impl Call<'_> {
    /// Makes a button whose `command` is read in this call's notation, whoever presses it. Gives
    /// `None` if the command is too long for a button.
    pub fn button(&self, label: &str, command: &str) -> Option<Button> {
        ButtonId { asked: None, notation: self.notation, command }.labelled(label)
    }

    /// Makes a button that answers a question to the caller. Such a button may change things for
    /// that person, so its label must show the whole command.
    pub(super) fn answer_button(&self, command: &str) -> Option<Button> {
        let asked = self.request.person.id.fingerprint();
        let id = ButtonId { asked: Some(&asked), notation: self.notation, command };
        id.labelled(command).filter(|_| command.chars().count() <= Button::MAX_LABEL)
    }

    /// Takes on the notation of the button that was pressed, and gives its command.
    pub(super) fn press<'t>(&mut self, id: &'t str) -> &'t str {
        let ButtonId { asked, notation, command } = ButtonId::parse(id);
        self.is_answer = asked.is_some_and(|asked| asked == self.request.person.id.fingerprint());
        self.notation = notation;
        command
    }

    /// Splits a game's button, such as `pig roll #123.4`, into its command and the version of the game
    /// that it was shown with.
    pub(super) fn split_stamp<'t>(&self, text: &'t str) -> Option<(&'t str, Stamp)> {
        let command = self.commands.find(first_word(text).0)?;
        let (text, stamp) = text.rsplit_once(" #").filter(|_| command.has_stamped_buttons)?;
        let (id, version) = stamp.split_once('.')?;
        Some((text, Stamp { id: id.parse().ok()?, version: version.parse().ok()? }))
    }
}
