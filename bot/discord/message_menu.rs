//! "Roll this" in a message's menu. Discord sends that message's text even without the content intent.

use dicebot_chat::request::Input;
use dicebot_framework::Commands;
use dicebot_locales::lazy_text;
use serenity::all::{CommandType, CreateCommand};

use super::model::InteractionData;
use super::slash::translations;

pub fn declared() -> CreateCommand {
    let name = lazy_text!("discord-roll-this");
    let declared = CreateCommand::new(name).kind(CommandType::Message);
    translations(name)
        .fold(declared, |declared, (locale, name)| declared.name_localized(locale, name))
}

/// Reads a use of "Roll this". Returns `None` for a slash command.
pub fn input(data: &InteractionData, commands: &Commands) -> Option<Input> {
    let message = data.resolved.messages.get(&data.target_id?)?;
    let text = (commands.prose.forms[0].params[0].name.to_owned(), message.content.clone());
    let command = commands.prose.name.to_owned();
    Some(Input::Form { command, verb: String::new(), arguments: vec![text] })
}
