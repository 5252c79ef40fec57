//! `!help`.

pub mod overview;
mod topics;

use dicebot_chat::reply::{Audience, Line, Reply};
use dicebot_chat::words::first_word;
use dicebot_framework::{
    Call, Command, Form, Outcome, Param, Refusal, SPELLED_OUT, Suggestion, Task, Text, form,
};
use dicebot_services::rolls::{self, Layout, Origin};
use dicebot_services::systems;
use diceparser::{Notation, Scripted};
use topics::{GROUPS, TOPICS, Topic};

const TOPIC: Param<Option<Text>> =
    Param::new("topic", "a command, a task such as games, or a dice option such as k")
        .completed_by(|call, _| {
            let commands = call.commands.all.iter().map(|command| command.name);
            let topics = commands.chain(["dice"]).chain(TOPICS.iter().map(|topic| topic.names[0]));
            let tasks = Task::ALL.map(|task| Suggestion::from(task.word()));
            Box::pin(std::future::ready(topics.map(Suggestion::from).chain(tasks).collect()))
        });

/// What newcomers ask about, and the topic that has the answer.
const EVERYDAY_WORDS: &[(&[&str], &str)] = &[
    (&["characters", "sheet", "stats"], "char"),
    (&["fight", "fights", "combat", "tracker"], "init"),
    (&["damage", "heal", "health"], "hp"),
    (&["card", "cards"], "deck"),
    (&["dm", "game master"], "gm"),
    (&["chance", "chances", "probability"], "odds"),
    (&["maze"], "keys"),
];

pub static HELP: Command = Command::new(
    "help",
    "Explain the bot, a command or a dice option",
    &[form!(Shows, help(TOPIC)).shown_to(Audience::Quiet)],
)
.reserved();

async fn help(call: &Call<'_>, topic: Option<Text>) -> Outcome {
    let Some(Text(asked)) = &topic else {
        return Ok(overview::first_page(call));
    };
    // Options keep their case, as `k` and `K` differ. Words need not.
    let word = call.settings.prefix.dropped_from(asked).to_lowercase();
    if ["me", "all", "commands"].contains(&word.as_str()) {
        return Ok(overview::first_page(call));
    }
    let meant = EVERYDAY_WORDS.iter().find(|(words, _)| words.contains(&word.as_str()));
    let word = meant.map_or(word, |(_, topic)| (*topic).to_owned());
    let topic = |name: &str| TOPICS.iter().find(|topic| topic.names.contains(&name));
    let command = call.commands.find(first_word(&word).0);
    if let Some(task) = Task::ALL.into_iter().find(|task| task.word() == word) {
        return Ok(overview::task_page(call, task));
    }
    Ok(match (topic(asked).or_else(|| topic(&word)), command) {
        _ if word == SPELLED_OUT => Reply::new(spelled_out(call, "COMMAND")),
        _ if ["dice", "options", "topics"].contains(&word.as_str()) => index(call),
        // `reroll` is a command, and also what `r` does.
        (Some(topic), Some(command)) if word.len() > 2 => {
            let option = Line::from("For the dice option: ")
                .code(call.typed(&format!("help {}", topic.names[0])));
            usage(call, command, Some(option))
        }
        (Some(topic), Some(command)) if command.name != call.commands.fallback.name => {
            let other =
                Line::from("For the command: ").code(call.typed(&format!("help {}", command.name)));
            explain(call, topic)?.line(other)
        }
        (Some(topic), _) => explain(call, topic)?,
        (None, Some(command)) => usage(call, command, None),
        (None, None) => {
            if let Some((name, found)) = call.app.systems.find(&word) {
                return Ok(systems::page(call, name, found));
            }
            return Err(unknown(call, &word));
        }
    })
}

fn unknown(call: &Call<'_>, word: &str) -> Refusal {
    let tasks = Task::ALL.map(Task::word);
    let commands = call.commands.all.iter().flat_map(|it| [&it.name].into_iter().chain(it.also));
    let topics = TOPICS.iter().flat_map(|topic| topic.names);
    let everyday = EVERYDAY_WORDS.iter().flat_map(|(words, _)| *words);
    let known = commands.chain(topics).chain(everyday).copied().filter(|name| name.len() > 2);
    let known = known.chain(tasks.iter().map(String::as_str));
    let offered = call.offer_nearest(word, known, |meant| Some(format!("help {meant}")));
    let cause = Line::from("I have no help on that. Try ")
        .code(call.typed("help"))
        .text(" or ")
        .code(call.typed("help dice"));
    Refusal::new(cause).offering(offered)
}

/// Whether a macro or an alias may answer in the command's place.
fn is_shadowed(call: &Call<'_>, command: &Command) -> bool {
    let mut macros = call.person.macros.iter().chain(&call.community.macros);
    !command.is_reserved
        && (call.community.aliases.contains_key(command.name)
            || macros.any(|it| it.pattern().to_lowercase().contains(command.name)))
}

fn spelled_out(call: &Call<'_>, command: &str) -> Line {
    Line::from("Where a macro or an alias has a command's name, reach the command with ")
        .code(call.settings.prefix.before(&format!("{SPELLED_OUT} {command}")))
        .text(", or as a slash command.")
}

fn index(call: &Call<'_>) -> Reply {
    let line = |group: &&str| {
        let names = TOPICS.iter().filter(|topic| topic.group == *group).map(|topic| topic.names[0]);
        Line::from(format!("• {group}: ")).codes(names)
    };
    Reply::new(Line::from("Ask about any of these, as in ").code(call.typed("help k")))
        .lines(GROUPS.iter().map(line))
}

/// The example is really rolled, with the topic's faces, so it cannot go out of date.
fn explain(call: &Call<'_>, topic: &Topic) -> Outcome {
    let roll = diceparser::Command::parse(topic.example)?
        .roll(&mut Scripted::new(topic.faces.iter().copied()))?;
    let layout = Layout::chat(rolls::Layout::of(&call.settings).style);
    let mut reply = Reply::new(topic.text)
        .line(Line::from("For example, ").code(call.typed(topic.example)).text(" may give:"));
    reply.blocks.extend(rolls::present(&roll, layout, &Origin::default()).blocks);
    let other = (call.notation != Notation::DiceParser).then(|| {
        let note = format!("That is in the diceparser notation, and yours is {}: ", call.notation);
        Line::from(note).code(call.typed("notation"))
    });
    Ok(reply.lines(other))
}

fn usage(call: &Call<'_>, command: &Command, last: Option<Line>) -> Reply {
    let line = |form: &Form| {
        let line = Line::default().code(call.typed(&command.usage(form)));
        let hints = form
            .params
            .iter()
            .map(|param| format!("{}: {}", param.name.to_uppercase(), param.hint));
        let meaning = if form.summary.is_empty() {
            hints.collect::<Vec<_>>().join("; ")
        } else {
            form.summary.to_owned()
        };
        if meaning.is_empty() { line } else { line.text(format!(" — {meaning}")) }
    };
    let way_round = is_shadowed(call, command).then(|| spelled_out(call, command.name));
    let ending = Vec::from_iter(way_round.into_iter().chain(last));
    let forms = Vec::from_iter(command.forms.iter().map(line));
    let per_line = forms.len().div_ceil(call.can_show().lines - 1 - ending.len());
    let summary = format!("{}.", command.summary);
    Reply::new(summary).lines(overview::in_lines(&forms, "• ", per_line)).lines(ending)
}
