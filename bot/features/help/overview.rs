//! What a newcomer reads: the welcome, the first page of `!help`, and a page for each task.

use dicebot_app::config::Prefix;
use dicebot_chat::reply::{Button, Choice, Line, Menu, Reply, bold, code, joined};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Command, Task};
use dicebot_locales::{Language, text};
use diceparser::Notation;

/// Greets a server that the bot has joined. The buttons work even if the bot may not read messages.
pub fn welcome(prefix: &Prefix) -> Reply {
    let (typed, slash) = (code(prefix.before("d20+5")), code("/roll 2d6+3"));
    let first = sentence!("help-welcome", typed, slash);
    let buttons = vec![
        Button::new(text!("help-button-roll"), "roll d20+5"),
        Button::new(text!("help-button-set-up"), "setup").primary(),
        Button::new(text!("help-button-help"), "help"),
        Button::new(text!("help-language"), "language"),
    ];
    let second = text!("help-welcome-managers");
    Reply { buttons: vec![buttons], ..Reply::new(first).line(second) }
}

/// Four rolls in a notation, with their meanings: a sum, advantage, keeping dice, and one more.
fn examples(call: &Call<'_>) -> [Line; 4] {
    let typed = |roll: &str| call.to_type(roll);
    let advantage = |roll| sentence!("help-try-advantage", roll = typed(roll));
    let keeping = |roll| sentence!("help-try-keeping", roll = typed(roll));
    let counting = |roll| sentence!("help-try-counting", roll = typed(roll));
    let [second, third, fourth] = match call.notation {
        Notation::Avrae => [
            advantage("d20+5 adv"),
            keeping("4d6kh3"),
            sentence!("help-try-rerolling", roll = typed("2d6ro<3")),
        ],
        Notation::Roll20 => [advantage("2d20kh1+5"), keeping("4d6kh3"), counting("8d10>7")],
        Notation::Maiden => [advantage("2d20k1+5"), keeping("4d6k3"), counting("8d10t7")],
        _ => [
            sentence!("help-try-advantage-or-not", roll = typed("d20+5 adv")),
            keeping("4d6k3"),
            counting("8d10>=7"),
        ],
    };
    [sentence!("help-try-sum", roll = typed("2d6+3")), second, third, fourth]
}

fn commands_for(call: &Call<'_>, task: Task) -> impl Iterator<Item = &'static Command> {
    let is_help = |command: &Command| command.name == call.commands.greeting.name;
    let is_of_use =
        |command: &Command| !command.is_for_guests || call.request.venue.guest().is_some();
    call.commands
        .all
        .iter()
        .copied()
        .filter(move |command| command.task == task && !is_help(command) && is_of_use(command))
}

pub fn first_page(call: &Call<'_>) -> Reply {
    let tasks = Task::ALL.into_iter().filter(|&task| commands_for(call, task).next().is_some());
    let tasks = Vec::from_iter(tasks);
    let groups = tasks.iter().map(|&task| {
        let names = Vec::from_iter(commands_for(call, task).map(|command| command.name));
        sentence!("help-task-commands", title = bold(task.title()), names = names.join(", "))
    });
    // A platform with buttons is often read on a phone. The others have wide lines, but few of them.
    let per_line = if call.can_show().buttons { 1 } else { 2 };
    let more = ["help dice", "help COMMAND", "help shortcuts"].map(|text| call.to_type(text));
    let more = joined(more.into_iter().take(if call.can_show().buttons { 2 } else { 3 }), ", ");
    // Someone who asked with another language's word for help may want all answers in it.
    let spoken = Language::current();
    let keep = (spoken != call.language()).then(|| {
        sentence!(
            "help-answered-english-from-now",
            choose = call.to_type(&format!("language {}", spoken.code()))
        )
    });
    let more = joined([sentence!("help-more", more)].into_iter().chain(keep), " · ");
    let reply = Reply::new(text!("help-roll-dice-try"))
        .lines(in_lines(&examples(call), "• ", per_line))
        .lines(in_lines(&Vec::from_iter(groups), "", per_line))
        .line(more);
    let choice = |task: Task| Choice {
        label: task.title().to_string(),
        value: task.word(),
        detail: task.purpose().to_string(),
        is_picked: false,
    };
    let menu = Menu {
        prompt: text!("help-menu-prompt"),
        command: "help".to_owned(),
        choices: tasks.into_iter().map(choice).collect(),
        picks: 1..=1,
        picks_people: false,
    };
    Reply { menus: vec![menu], ..reply }
}

/// Puts `per_line` items on each line, for platforms that allow few lines.
pub fn in_lines(items: &[Line], bullet: &str, per_line: usize) -> Vec<Line> {
    let line = |items: &[Line]| Line::from(bullet).append(joined(items.to_vec(), " · "));
    items.chunks(per_line).map(line).collect()
}

pub fn task_page(call: &Call<'_>, task: Task) -> Reply {
    let commands =
        Vec::from_iter(commands_for(call, task).map(|Command { name, summary, .. }| {
            sentence!("help-command-summary", name = call.to_type(name), summary)
        }));
    let per_line = commands.len().div_ceil(call.page_size()).max(1);
    let (title, purpose) = (bold(task.title()), task.purpose());
    Reply::new(sentence!("help-task-purpose", title, purpose))
        .lines(in_lines(&commands, "• ", per_line))
        .line(sentence!("help-more", more = call.to_type("help COMMAND")))
}
