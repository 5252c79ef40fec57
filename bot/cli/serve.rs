//! `dicebot serve`: runs the adapters until a signal, or until none can go on.

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use clap::Args;
use dicebot_app::config::{Config, LogFormat};
use dicebot_app::monitor::{self, Health};
use dicebot_app::{App, Dice, systems};
use dicebot_features::COMMANDS;
use dicebot_framework::router::Router;
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tracing::{Level, error, info, warn};

use super::options::Setup;
use crate::cli::logging;

/// Each of the two stages of a stop may take this long, so that a stop ends before a container
/// runtime's ten seconds do.
const GRACE: Duration = Duration::from_secs(4);

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    setup: Setup,
    /// Check the configuration, and exit
    #[arg(long)]
    check: bool,
}

pub async fn run(options: Options) -> anyhow::Result<ExitCode> {
    let config = options.setup.load()?;
    config.check_services()?;
    if options.check {
        systems::load(config.systems_dir.as_deref())?;
        println!("The configuration is valid.");
        return Ok(ExitCode::SUCCESS);
    }
    let format = config.log_format;
    logging::start(Level::INFO, format);
    match (serve(config).await, format) {
        // Whatever reads the log must be able to parse its last and most important line.
        (Err(fault), LogFormat::Json) => {
            error!("{fault:#}");
            Ok(ExitCode::FAILURE)
        }
        (outcome, _) => outcome.map(|()| ExitCode::SUCCESS),
    }
}

async fn serve(config: Config) -> anyhow::Result<()> {
    let signal = stop_signal().context("cannot listen for signals")?;
    let router = Router::new(App::open(&config, Dice::Fair).await?, &COMMANDS, config.rate_limit);
    info!(version = env!("CARGO_PKG_VERSION"), database = %config.database()?, "dicebot is starting");

    let health = Arc::<Health>::default();
    if let Some(endpoint) = config.monitor {
        monitor::start(endpoint.listen, Arc::clone(&health)).await?;
    }
    let stop = CancellationToken::new();
    let mut adapters = JoinSet::new();
    if let Some(settings) = config.discord {
        let reporter = health.watch("discord".to_owned());
        adapters.spawn(dicebot_discord::run(Arc::clone(&router), settings, reporter, stop.clone()));
    }
    for network in config.irc {
        let reporter = health.watch(format!("irc:{}", network.name()));
        adapters.spawn(dicebot_irc::run(Arc::clone(&router), network, reporter, stop.clone()));
    }
    let outcome = tokio::select! {
        () = signal => Ok(()),
        outcome = last_to_end(&mut adapters) => outcome,
    };

    info!("dicebot is stopping");
    if timeout(GRACE, router.finish()).await.is_err() {
        warn!("some requests were still unanswered");
    }
    stop.cancel();
    if timeout(GRACE, last_to_end(&mut adapters)).await.is_err() {
        warn!("a connection did not close in time");
    }
    router.app.store.close().await;
    outcome
}

/// Waits for all adapters to end. An adapter ends early only on a fault that the host must mend,
/// and the others then go on.
async fn last_to_end(adapters: &mut JoinSet<anyhow::Result<()>>) -> anyhow::Result<()> {
    while let Some(ended) = adapters.join_next().await {
        match ended.map_err(anyhow::Error::from).flatten() {
            Err(fault) if adapters.is_empty() => return Err(fault),
            Err(fault) => error!("{fault:#}"),
            Ok(()) => {}
        }
    }
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
