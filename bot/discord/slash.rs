//! Slash commands, made from the commands' own declarations.

use dicebot_chat::request::Input;
use dicebot_framework::{Command, Commands, Form, Offers, ParamSpec, Shape};
use dicebot_locales::{Language, LazyText, text};
use serde_json::Value;
use serenity::all::{
    CommandOptionType as Type, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext,
};

use super::message_menu;
use super::model::{CommandOption, InteractionData};

/// Declares all commands to Discord. `for_users` lets a person install them and take them anywhere.
pub fn declared(commands: &Commands, for_users: bool) -> Vec<CreateCommand> {
    let declare = |command: &&Command| {
        let described = translations(command.summary).fold(
            CreateCommand::new(command.name).description(command.summary),
            |described, (locale, text)| described.description_localized(locale, text),
        );
        described.set_options(match command.forms {
            [only] if only.verb.is_empty() => options(only),
            forms => forms
                .iter()
                .map(|form| {
                    described_option(
                        Type::SubCommand,
                        form.verb,
                        form.summary.unwrap_or(command.summary),
                    )
                    .set_sub_options(options(form))
                })
                .collect(),
        })
    };
    let for_anywhere = |declared: CreateCommand| {
        if !for_users {
            return declared;
        }
        declared
            .integration_types(vec![InstallationContext::Guild, InstallationContext::User])
            .contexts(vec![
                InteractionContext::Guild,
                InteractionContext::BotDm,
                InteractionContext::PrivateChannel,
            ])
    };
    let offered = commands.all.iter().filter(|command| !command.is_for_guests);
    offered.map(declare).chain([message_menu::declared()]).map(for_anywhere).collect()
}

/// Gives `text` for each of Discord's locales that is not English.
pub fn translations(text: LazyText) -> impl Iterator<Item = (String, String)> {
    Language::all().filter(|&language| language != Language::ENGLISH).flat_map(move |language| {
        language.scope(|| {
            let locales = text!("language-discord-locales");
            Vec::from_iter(locales.split(", ").map(|locale| (locale.to_owned(), text.into())))
        })
    })
}

fn described_option(kind: Type, name: &str, description: LazyText) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, description);
    translations(description)
        .fold(option, |option, (locale, text)| option.description_localized(locale, text))
}

fn options(form: &Form) -> Vec<CreateCommandOption> {
    // Discord wants the required ones first.
    let mut params: Vec<&ParamSpec> = form.params.iter().collect();
    params.sort_by_key(|param| !param.is_required);
    let declare = |param: &ParamSpec| {
        let kind = match param.shape {
            Shape::Word | Shape::Rest => Type::String,
            Shape::Person => Type::User,
            Shape::Role => Type::Role,
            Shape::Flag => Type::Boolean,
            Shape::File => Type::Attachment,
        };
        let option = described_option(kind, param.name, param.hint).required(param.is_required);
        match param.offers {
            Offers::Nothing => option,
            Offers::Choices(choices) => choices
                .iter()
                .fold(option, |option, &choice| option.add_string_choice(choice, choice)),
            Offers::Completion(_) => option.set_autocomplete(true),
        }
    };
    params.into_iter().map(declare).collect()
}

/// Reads a slash command's arguments. A person is given by id, which the venue finds among the
/// resolved users.
pub fn input(data: &InteractionData) -> Input {
    let (verb, options) = verb_and_options(data);
    let argument = |option: &CommandOption| {
        let value = match (option.kind, &option.value) {
            (Type::User, Value::String(user)) => format!("@{user}"),
            (Type::Role, Value::String(role)) => format!("<@&{role}>"),
            (Type::String, Value::String(text)) => text.clone(),
            (_, plain @ (Value::Bool(_) | Value::Number(_))) => plain.to_string(),
            _ => return None,
        };
        Some((option.name.clone(), value))
    };
    Input::Form {
        command: data.name.clone(),
        verb: verb.to_owned(),
        arguments: options.iter().filter_map(argument).collect(),
    }
}

/// Whether the command is declared to answer its sender alone.
pub fn is_private(data: &InteractionData, commands: &Commands) -> bool {
    let forms = commands.find(&data.name).map_or(&[][..], |command| command.forms);
    forms.iter().any(|form| form.verb == verb_and_options(data).0 && form.is_for_asker())
}

/// The name of the option that is being typed, if suggestions are asked for.
pub fn focused(data: &InteractionData) -> Option<String> {
    verb_and_options(data).1.iter().find(|option| option.focused).map(|option| option.name.clone())
}

pub fn verb_and_options(data: &InteractionData) -> (&str, &[CommandOption]) {
    match &data.options[..] {
        [CommandOption { name, kind: Type::SubCommand, options, .. }] => (name, options),
        options => ("", options),
    }
}
