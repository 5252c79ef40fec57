//! `dicebot chat`: the whole bot in the terminal.

use std::io::{self, BufRead, IsTerminal};
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use dicebot_app::App;
use dicebot_app::config::{Config, RateLimit, RollStyle};
use dicebot_features::COMMANDS;
use dicebot_framework::router::Router;
use dicebot_locales::Language;
use diceparser::Notation;
use rustyline::error::ReadlineError;
use tracing::Level;

use super::options::{DiceOptions, Setup};
use crate::cli::logging;
use crate::terminal::{self, Terminal};

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    setup: Setup,
    /// Who you are
    #[arg(long, value_name = "NAME", default_value = "you")]
    user: String,
    /// Where you are; each channel has its own macros and settings
    #[arg(long, value_name = "NAME", default_value = terminal::DEFAULT_CHANNEL)]
    channel: String,
    /// Go without a manager's rights
    #[arg(long)]
    member: bool,
    /// A file for the commands that read one, such as `!char import`
    #[arg(long, value_name = "FILE")]
    attach: Option<PathBuf>,
    /// How rolls are shown, where `!conf set style` has not chosen [default: as configured]
    #[arg(long)]
    style: Option<RollStyle>,
    /// Whose spellings, where `!conf set notation` has not chosen: diceparser, avrae, roll20 or maiden
    #[arg(long)]
    notation: Option<Notation>,
    /// The language of replies, where `!language` has not chosen: a code such as de [default: as configured]
    #[arg(long)]
    language: Option<Language>,
    #[command(flatten)]
    dice: DiceOptions,
}

pub fn run(options: Options) -> anyhow::Result<()> {
    let is_interactive = io::stdin().is_terminal() && io::stdout().is_terminal();
    let mut config = options.setup.load()?;
    config.style = options.style.unwrap_or(config.style);
    config.notation = options.notation.unwrap_or(config.notation);
    config.language = options.language.or(config.language);
    logging::start(Level::WARN, config.log_format);
    let runtime = super::runtime()?;
    let app = runtime.block_on(App::open(&config, options.dice.dice()))?;
    let router = Router::new(app, &COMMANDS, RateLimit::NONE);
    let terminal = Terminal::new(&options.user, &options.channel, !options.member, is_interactive);
    let terminal = Arc::new(terminal.attaching(options.attach));
    let say = |line: &str| {
        runtime.block_on(async { router.accept(terminal.request(line)).await });
        terminal.take_failure()
    };
    let outcome = if is_interactive { converse(&config, say) } else { read_lines(say) };
    runtime.block_on(router.app.store.close());
    outcome
}

fn converse(config: &Config, say: impl Fn(&str) -> io::Result<()>) -> anyhow::Result<()> {
    let [roll, help] = ["3d10e10", "help"].map(|command| config.prefix.before(command));
    println!("Type {roll} or {help}. Ctrl-D leaves.\nYour data is in {}\n", config.database()?);
    let mut editor = rustyline::DefaultEditor::new()?;
    loop {
        match editor.readline("> ") {
            Ok(line) if ["exit", "quit"].contains(&line.trim()) => return Ok(()),
            Ok(line) if line.trim().is_empty() => {}
            Ok(line) => {
                editor.add_history_entry(&line)?;
                say(&line)?;
            }
            Err(ReadlineError::Eof | ReadlineError::Interrupted) => return Ok(()),
            Err(error) => return Err(error.into()),
        }
    }
}

fn read_lines(say: impl Fn(&str) -> io::Result<()>) -> anyhow::Result<()> {
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        anyhow::ensure!(
            !line.starts_with(&[0xff, 0xfe]) && !line.starts_with(&[0xfe, 0xff]),
            "the input is UTF-16; save it as UTF-8"
        );
        let text = String::from_utf8_lossy(&line);
        text.trim_start_matches('\u{feff}').split('\r').try_for_each(&say)?;
    }
    Ok(())
}
