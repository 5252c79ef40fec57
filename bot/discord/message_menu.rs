//! "Roll this" in a message's menu. Discord sends that message's text even without the content intent.

use dicebot_chat::request::Input;
use dicebot_framework::Commands;
use dicebot_locales::text;
use serenity::all::{CommandType, CreateCommand};

use super::model::InteractionData;

pub fn declared() -> CreateCommand {
    CreateCommand::new(text!("discord-roll-this")).kind(CommandType::Message)
}

/// Reads a use of "Roll this". Returns `None` for a slash command.
pub fn input(data: &InteractionData, commands: &Commands) -> Option<Input> {
    let message = data.resolved.messages.get(&data.target_id?)?;
    let text = (commands.prose.forms[0].params[0].name.to_owned(), message.content.clone());
    let command = commands.prose.name.to_owned();
    Some(Input::Form { command, verb: String::new(), arguments: vec![text] })
}
