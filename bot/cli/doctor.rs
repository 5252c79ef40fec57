//! `dicebot doctor`: tries each connection that `serve` would make, and says what to mend.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;
use dicebot_app::systems;

use super::options::Setup;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    setup: Setup,
}

pub async fn run(options: Options) -> anyhow::Result<ExitCode> {
    let config = options.setup.load()?;
    config.check_services()?;
    systems::load(config.systems_dir.as_deref())?;

    let mut is_sound = report("configuration", Ok("valid".to_owned()));
    if let Some(settings) = &config.discord {
        for (name, finding) in dicebot_discord::check(settings).await? {
            is_sound &= report(&format!("discord {name}"), finding);
        }
    }
    for network in config.irc {
        let name = format!("irc:{}", network.name());
        is_sound &= report(&name, dicebot_irc::check(network).await);
    }
    Ok(if is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Prints the line of one check, and says whether it passed.
fn report(name: &str, finding: anyhow::Result<String>) -> bool {
    // The exit code is the answer, whether or not anyone reads on.
    let _ = match &finding {
        Ok(found) => writeln!(io::stdout(), "ok      {name}: {found}"),
        Err(fault) => writeln!(io::stdout(), "FAILED  {name}: {fault:#}"),
    };
    finding.is_ok()
}
