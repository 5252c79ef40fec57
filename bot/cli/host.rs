//! `dicebot init`, `completions`, `health`, `backup` and `copy`, with which a host looks after the bot.

use std::io::{self, ErrorKind, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, anyhow, ensure};
use clap::{Args, CommandFactory};
use clap_complete::Shell;
use dicebot_app::config::{Config, DEFAULT_FILE};
use dicebot_app::monitor;
use dicebot_config::EXAMPLE;
use dicebot_store::{Location, private_file};

use super::Cli;
use super::options::Setup;

#[derive(Args)]
pub struct Init {
    /// Where it goes. It must not exist yet
    #[arg(default_value = DEFAULT_FILE)]
    path: PathBuf,
}

impl Init {
    pub fn run(self) -> anyhow::Result<()> {
        let name = self.path.display();
        // The file is private, as it will hold passwords.
        let created = private_file(&self.path);
        created.and_then(|mut file| file.write_all(EXAMPLE.as_bytes())).map_err(
            |error| match error.kind() {
                ErrorKind::AlreadyExists => anyhow!("{name} exists, and was left as it is"),
                _ => anyhow!("cannot write {name}: {error}"),
            },
        )?;
        let option =
            if self.path == *DEFAULT_FILE { String::new() } else { format!(" --config {name}") };
        Ok(writeln!(
            io::stdout(),
            "Wrote {name}. Switch on [discord] or [[irc]] in it, then run: dicebot serve{option}"
        )?)
    }
}

#[derive(Args)]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> io::Result<()> {
        // Written to standard output directly, a closed pipe would be a panic.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "dicebot", &mut script);
        io::stdout().write_all(&script)
    }
}

#[derive(Args)]
pub struct Health {
    /// The running bot's configuration file [default: dicebot.toml, if there is one]
    #[arg(long, value_name = "PATH", env = "DICEBOT_CONFIG")]
    config: Option<PathBuf>,
}

impl Health {
    pub async fn run(self) -> anyhow::Result<ExitCode> {
        let endpoint = Config::load(self.config.as_deref())?.monitor.context(
            "the health endpoint is off: add a [monitor] table to the configuration, or set DICEBOT_MONITOR",
        )?;
        let (is_healthy, report) = monitor::ask(endpoint.listen).await?;
        // The exit code is the answer, whether or not anyone reads on.
        let _ = io::stdout().write_all(report.as_bytes());
        Ok(if is_healthy { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}

#[derive(Args)]
pub struct Backup {
    /// The file that the copy goes into. It must not exist yet
    path: String,
    #[command(flatten)]
    setup: Setup,
}

impl Backup {
    pub async fn run(self) -> anyhow::Result<()> {
        let is_file = matches!(self.path.clone().into(), Location::File(_));
        ensure!(
            is_file,
            "a backup goes into a file; to fill a server's database, see dicebot copy"
        );
        ensure!(!std::fs::exists(&self.path)?, "{} exists; choose another name", self.path);
        dicebot_store::back_up(&self.setup.existing_database()?, &self.path).await?;
        Ok(writeln!(io::stdout(), "Saved {}", self.path)?)
    }
}

#[derive(Args)]
pub struct Copy {
    /// A file, or a postgres:// URL. Stop the bot first, as later changes are not copied
    from: Location,
    /// A file or a URL too. It must hold no data
    to: Location,
}

impl Copy {
    pub async fn run(self) -> anyhow::Result<()> {
        let copied = dicebot_store::copy(&self.from.existing()?, &self.to).await?;
        let mut out = io::stdout();
        writeln!(out, "Copied to {}, which now has the same counts:", self.to)?;
        Ok(copied.iter().try_for_each(|table| writeln!(out, "{}: {}", table.rows, table.count))?)
    }
}
