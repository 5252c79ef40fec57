//! The help pages of a command, of a dice option, and of the list of dice options.

use dicebot_chat::reply::{Line, Reply, code, joined};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Command, Form, Outcome, SPELLED_OUT};
use dicebot_services::rolls::{self, Layout, Origin};
use diceparser::{Notation, Scripted};

use super::overview::in_lines;
use super::topics::{GROUPS, Topic};

pub fn index(call: &Call<'_>) -> Reply {
    let lines = GROUPS.map(|(heading, topics)| {
        let names = joined(topics.iter().map(|topic| code(topic.names[0])), ", ");
        sentence!("help-index-line", heading, names)
    });
    let example = call.to_type("help k");
    Reply::new(sentence!("help-ask-about-any-these", example)).lines(lines)
}

/// Explains a dice option, and points to the command of the same name if there is one. The example
/// is really rolled, so it cannot go out of date.
pub fn topic(call: &Call<'_>, topic: &Topic, namesake: Option<&Command>) -> Outcome {
    let roll = diceparser::Command::parse(topic.example)?
        .roll(&mut Scripted::new(topic.faces.iter().copied()))?;
    let layout = Layout::chat(Layout::of(&call.settings).style);
    let example = sentence!("help-example-may-give", roll = call.to_type(topic.example));
    let mut reply = Reply::new(topic.text).line(example);
    reply.blocks.extend(rolls::present(&roll, layout, &Origin::default()).blocks);
    let notation = (call.notation != Notation::DiceParser).then(|| {
        let (notation, show) = (call.notation, call.to_type("notation"));
        sentence!("help-diceparser-notation-yours", notation, show)
    });
    Ok(reply.lines(notation).lines(namesake.map(|command| {
        sentence!(
            "help-for-the-command-help",
            help = call.to_type(&format!("help {}", command.name))
        )
    })))
}

/// Shows each form of a command, and points to the dice option of the same name if there is one.
pub fn command(call: &Call<'_>, command: &Command, namesake: Option<&Topic>) -> Reply {
    let line = |form: &Form| {
        let usage = call.to_type(&command.usage(form));
        let hints = form
            .params
            .iter()
            .map(|param| format!("{}: {}", param.name.to_uppercase(), param.hint));
        let hints = Vec::from_iter(hints).join("; ");
        match form.summary.map_or(hints, String::from) {
            meaning if meaning.is_empty() => usage,
            meaning => sentence!("help-usage-meaning", usage, meaning),
        }
    };
    let way_round = is_shadowed(call, command).then(|| spelled_out(call, command.name));
    let option = namesake.map(|topic| {
        let help = call.to_type(&format!("help {}", topic.names[0]));
        sentence!("help-dice-option", help)
    });
    let ending = Vec::from_iter(way_round.into_iter().chain(option));
    let forms = Vec::from_iter(command.forms.iter().map(line));
    let per_line = forms.len().div_ceil(call.can_show().lines - 1 - ending.len());
    let summary = format!("{}.", command.summary);
    Reply::new(summary).lines(in_lines(&forms, "• ", per_line)).lines(ending)
}

/// Whether a macro or an alias may answer in the command's place.
fn is_shadowed(call: &Call<'_>, command: &Command) -> bool {
    let mut macros = call.person.macros.iter().chain(&call.community.macros);
    !command.is_reserved
        && (call.community.aliases.contains_key(command.name)
            || macros.any(|stored| stored.pattern().to_lowercase().contains(command.name)))
}

/// Says how to reach a command whose name a macro or an alias has taken.
pub fn spelled_out(call: &Call<'_>, command: &str) -> Line {
    sentence!(
        "help-where-macro-alias-has",
        typed = code(call.settings.prefix.before(&format!("{SPELLED_OUT} {command}")))
    )
}
