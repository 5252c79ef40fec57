//! The form that opens when a command which takes a file gets neither a file nor a text. A slash command's own
//! options cannot hold several lines.

use dicebot_framework::{Commands, ParamSpec, Shape};
use dicebot_locales::text;
use serde_json::Value;
use serenity::all::{
    CommandOptionType, CreateActionRow, CreateInputText, CreateModal, InputTextStyle,
};

use super::components::fitted;
use super::model::{CommandOption, InteractionData};
use super::slash::verb_and_options;

const LONGEST_TEXT: u16 = 4_000;
const LONGEST_LABEL: usize = 45;
const LONGEST_PLACEHOLDER: usize = 100;

/// Gives the form for a slash command that needs one, with the words that were typed already.
pub fn for_command(data: &InteractionData, commands: &Commands) -> Option<CreateModal> {
    let (verb, options) = verb_and_options(data);
    let form = commands.find(&data.name)?.forms.iter().find(|form| form.verb == verb)?;
    let given = |param: &ParamSpec| options.iter().find(|option| option.name == param.name);
    let lacks =
        |shape| form.params.iter().any(|param| param.shape == shape && given(param).is_none());
    (lacks(Shape::File) && lacks(Shape::Rest)).then_some(())?;
    let input = |param: &ParamSpec| {
        let input = match param.shape {
            Shape::Word => CreateInputText::new(
                InputTextStyle::Short,
                fitted(&text!("discord-form-name"), LONGEST_LABEL),
                param.name,
            )
            .placeholder(fitted(&param.hint.to_string(), LONGEST_PLACEHOLDER))
            .required(param.is_required),
            Shape::Rest => CreateInputText::new(
                InputTextStyle::Paragraph,
                fitted(&text!("discord-form-paste"), LONGEST_LABEL),
                param.name,
            )
            .placeholder(fitted(&text!("discord-form-too-long"), LONGEST_PLACEHOLDER)),
            _ => return None,
        };
        let typed = given(param)
            .and_then(|option| option.value.as_str())
            .map(|typed| fitted(typed, LONGEST_TEXT.into()));
        Some(CreateActionRow::InputText(
            typed.into_iter().fold(input.max_length(LONGEST_TEXT), CreateInputText::value),
        ))
    };
    let command = format!("{} {verb}", data.name);
    Some(
        CreateModal::new(&command, format!("/{command}"))
            .components(form.params.iter().filter_map(input).collect()),
    )
}

/// Makes the slash command that a filled-in form stands for.
pub fn submitted(data: InteractionData) -> InteractionData {
    let (name, verb) = data.custom_id.split_once(' ').unwrap_or_default();
    let option = |kind, name: &str, value: Value, options| CommandOption {
        name: name.to_owned(),
        kind,
        value,
        focused: false,
        options,
    };
    let inputs = data.components.iter().flat_map(|row| &row.components);
    let inputs = inputs.map(|input| {
        option(CommandOptionType::String, &input.custom_id, input.value.clone().into(), Vec::new())
    });
    let options = vec![option(CommandOptionType::SubCommand, verb, Value::Null, inputs.collect())];
    InteractionData { name: name.to_owned(), options, ..InteractionData::default() }
}
