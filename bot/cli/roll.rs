//! `dicebot roll`: one roll, or many as lines of JSON.

use std::io::{self, BufRead};
use std::process::ExitCode;

use clap::Args;
use dicebot_app::config::RollStyle;
use dicebot_framework::Offered;
use dicebot_services::rolls::{Layout, Origin, present};
use diceparser::{Context, Error, Macro, Notation, Roll, Roller, Scripted};
use serde::Deserialize;

use super::json;
use super::options::{DiceOptions, LazySystems, SystemOptions};
use crate::terminal;

#[derive(Args)]
pub struct Options {
    /// A dice command, such as 3d10e10
    #[arg(required_unless_present = "batch", allow_hyphen_values = true)]
    command: Option<String>,
    /// The rest of a command that has spaces
    #[arg(hide = true, allow_negative_numbers = true)]
    rest: Vec<String>,
    /// Answer in JSON
    #[arg(long)]
    json: bool,
    /// Answer each line of JSON on standard input with one line of JSON
    #[arg(long, conflicts_with = "command")]
    batch: bool,
    /// Whose spellings: diceparser, avrae, roll20 or maiden
    #[arg(long, default_value_t)]
    notation: Notation,
    /// How the roll is shown
    #[arg(long, default_value = "working")]
    style: RollStyle,
    #[command(flatten)]
    systems: SystemOptions,
    #[command(flatten)]
    dice: DiceOptions,
}

#[derive(Deserialize)]
struct BatchLine {
    command: String,
    notation: Option<String>,
    faces: Option<Vec<i64>>,
    macros: Option<Vec<MacroEntry>>,
}

#[derive(Deserialize)]
struct MacroEntry {
    pattern: String,
    command: String,
    #[serde(default)]
    regex: bool,
    notation: Option<String>,
}

pub fn run(options: Options) -> anyhow::Result<ExitCode> {
    let (dice, systems) = (options.dice.dice(), options.systems.load()?);
    let Some(first) = options.command else {
        dice.with(|roller| batch(options.notation, &systems, roller))?;
        return Ok(ExitCode::SUCCESS);
    };
    let text = [vec![first], options.rest].concat().join(" ");
    let text = text.strip_prefix('!').unwrap_or(&text);
    let context = Context::new().notation(options.notation);
    let command = systems.parse(context, text);
    let rolled = command.and_then(|command| dice.with(|roller| command.roll(roller)));
    let code = if rolled.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    match rolled {
        _ if options.json => json::print(&rolled)?,
        // A text result is printed without chat's mark, as a script wants just the text and nobody
        // here could be fooled by it.
        Ok(roll) => {
            let layout =
                Layout { text_mark: "", most_pieces: usize::MAX, ..Layout::chat(options.style) };
            let reply = present(&roll, layout, &Origin::default());
            terminal::print(
                &mut io::stdout(),
                &Offered::plainly(roll.offers().to_vec()).after(reply),
            )?;
        }
        Err(error) => {
            let refusal = systems.explain(text, options.notation, error);
            terminal::print(&mut io::stderr(), &refusal.into_reply())?;
        }
    }
    Ok(code)
}

fn batch(notation: Notation, systems: &LazySystems, roller: &mut dyn Roller) -> io::Result<()> {
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
        if !line.trim_ascii().is_empty() {
            json::print(&answer(line, notation, systems, roller))?;
        }
    }
    Ok(())
}

fn answer(
    line: &[u8],
    notation: Notation,
    systems: &LazySystems,
    roller: &mut dyn Roller,
) -> Result<Roll, Error> {
    let question: BatchLine = serde_json::from_slice(line).map_err(|error| {
        let cause = if line.contains(&0) {
            "it is UTF-16; save it as UTF-8".to_owned()
        } else {
            error.to_string()
        };
        Error::new(format!("this line is not a JSON object of the right shape: {cause}"))
    })?;
    let named = |name: &Option<String>| name.as_deref().map(str::parse).transpose();
    let notation = named(&question.notation)?.unwrap_or(notation);
    let compile = |entry: &MacroEntry| {
        let written_in = named(&entry.notation)?.unwrap_or_default();
        Macro::new(&entry.pattern, &entry.command, entry.regex)
            .map(|made| made.written_in(written_in))
    };
    let macros = question.macros.iter().flatten().map(compile).collect::<Result<Vec<_>, _>>()?;
    let command =
        systems.parse(Context::new().notation(notation).macros(&macros), &question.command)?;
    match question.faces {
        Some(faces) => command.roll(&mut Scripted::new(faces)),
        None => command.roll(roller),
    }
}
