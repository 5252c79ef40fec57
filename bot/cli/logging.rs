//! Logs, on standard error.

use std::io::IsTerminal;

use dicebot_app::config::LogFormat;
use dicebot_app::monitor::metrics::ErrorCounter;
use tracing::{Level, debug, error};
use tracing_subscriber::filter::{LevelFilter, Targets, filter_fn};
use tracing_subscriber::prelude::*;

/// Starts logging at `level`, unless `RUST_LOG` asks for another.
pub fn start(level: Level, format: LogFormat) {
    let asked = std::env::var("RUST_LOG")
        .ok()
        .filter(|targets| !targets.is_empty())
        .and_then(|targets| targets.parse().ok());
    let asked: Targets = asked.unwrap_or_else(|| Targets::new().with_default(level));
    // Libraries put passwords, tokens and whole messages into their spans and their chattier events.
    let safe = filter_fn(|entry| {
        let is_warning = entry.is_event() && *entry.level() <= Level::WARN;
        // In their warnings, sqlx quotes a bad line of a password file, and the readers of files quote those.
        let quoting = ["sqlx_postgres::options", "lopdf", "calamine"];
        entry.target().starts_with("dicebot")
            || (is_warning && !quoting.iter().any(|name| entry.target().starts_with(name)))
    });
    let layer = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
    let layer = match format {
        LogFormat::Text => layer.with_ansi(std::io::stderr().is_terminal()).boxed(),
        LogFormat::Json => layer.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry()
        .with(layer.with_filter(safe.clone()).with_filter(asked))
        .with(ErrorCounter.with_filter(safe).with_filter(LevelFilter::WARN))
        .init();
    // The usual report is not JSON, and may quote what someone typed.
    std::panic::set_hook(Box::new(|panic| {
        error!(place = panic.location().map(ToString::to_string), "panicked");
        debug!(cause = panic.payload_as_str(), "panicked");
    }));
}
