//! `!help`: finds the page that someone asks for.

pub mod overview;
mod pages;
mod topics;

use dicebot_chat::reply::{Audience, Reply};
use dicebot_chat::sentence;
use dicebot_chat::words::first_word;
use dicebot_framework::{
    Call, Command, Outcome, Param, Refusal, SPELLED_OUT, Suggestion, Task, Text, form,
};
use dicebot_locales::lazy_text;
use dicebot_services::systems;
use diceparser::in_english;

const TOPIC: Param<Option<Text>> = Param::new("topic", lazy_text!("commands-help-hint-topic"))
    .completed_by(|call, _| {
        let commands = call.commands.all.iter().map(|command| command.name);
        let topics = commands.chain(["dice"]).chain(topics::all().map(|topic| topic.names[0]));
        let tasks = Task::ALL.map(|task| Suggestion::from(task.word()));
        Box::pin(std::future::ready(topics.map(Suggestion::from).chain(tasks).collect()))
    });

/// What newcomers ask about, and the topic that has the answer.
const EVERYDAY_WORDS: &[(&[&str], &str)] = &[
    (&["characters", "sheet", "stats"], "char"),
    (&["fight", "fights", "combat", "tracker"], "init"),
    (&["health"], "hp"),
    (&["action", "actions", "attacks", "spell", "spells"], "attack"),
    (&["card", "cards"], "deck"),
    (&["dm", "game master"], "gm"),
    (&["chance", "chances", "probability"], "odds"),
    (&["maze"], "keys"),
];

pub static HELP: Command = Command::new(
    "help",
    lazy_text!("commands-help"),
    &[form!(Shows, help(TOPIC)).shown_to(Audience::Quiet)],
)
.translated_as(lazy_text!("language-help-words"))
.reserved();

async fn help(call: &Call<'_>, topic: Option<Text>) -> Outcome {
    let Some(Text(asked)) = &topic else {
        return Ok(overview::first_page(call));
    };
    // Options keep their case, as `k` and `K` differ. Words need not.
    let word = call.settings.prefix.dropped_from(asked).to_lowercase();
    let translated_task = Task::ALL.into_iter().find(|task| task.title().to_lowercase() == word);
    let word =
        translated_task.map(Task::word).or(in_english(&word).map(str::to_owned)).unwrap_or(word);
    if ["me", "all", "commands"].contains(&word.as_str()) {
        return Ok(overview::first_page(call));
    }
    let meant = EVERYDAY_WORDS.iter().find(|(words, _)| words.contains(&word.as_str()));
    let word = meant.map_or(word, |(_, topic)| (*topic).to_owned());
    let topic = |name: &str| topics::all().find(|topic| topic.names.contains(&name));
    let first = first_word(&word).0;
    let command =
        call.commands.find(first).or_else(|| Some(call.commands.find_translated(first)?.0));
    if let Some(task) = Task::ALL.into_iter().find(|task| task.word() == word) {
        return Ok(overview::task_page(call, task));
    }
    match (topic(asked).or_else(|| topic(&word)), command) {
        _ if word == SPELLED_OUT => Ok(Reply::new(pages::spelled_out(call, "COMMAND"))),
        _ if ["dice", "options", "topics"].contains(&word.as_str()) => Ok(pages::index(call)),
        // A whole word such as `reroll` means the command, and a letter or two the dice option.
        (topic, Some(command)) if topic.is_none() || word.len() > 2 => {
            Ok(pages::command(call, command, topic))
        }
        (Some(topic), command) => {
            let is_not_roll = |command: &&Command| command.name != call.commands.fallback.name;
            pages::topic(call, topic, command.filter(is_not_roll))
        }
        (None, _) => match call.app.systems.find(&word) {
            Some((name, system)) => Ok(systems::page(call, name, system)),
            None => Err(unknown(call, &word)),
        },
    }
}

fn unknown(call: &Call<'_>, word: &str) -> Refusal {
    let tasks = Task::ALL.map(Task::word);
    let commands = call
        .commands
        .all
        .iter()
        .flat_map(|command| [&command.name].into_iter().chain(command.also));
    let topics = topics::all().flat_map(|topic| topic.names);
    let everyday = EVERYDAY_WORDS.iter().flat_map(|(words, _)| *words);
    let known = commands.chain(topics).chain(everyday).copied().filter(|name| name.len() > 2);
    let known = known.chain(tasks.iter().map(String::as_str));
    let offered = call.offer_nearest(word, known, |meant| Some(format!("help {meant}")));
    let [help, dice] = ["help", "help dice"].map(|text| call.to_type(text));
    let cause = sentence!("help-have-no-help-on", help, dice);
    Refusal::new(cause).offering(offered)
}
