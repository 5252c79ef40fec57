//! Prometheus metrics. Like the log, they belong to the process. No label holds what someone typed.

use std::sync::LazyLock;
use std::time::Instant;

use prometheus::{
    Histogram, IntCounterVec, IntGaugeVec, Registry, TextEncoder, histogram_opts, opts,
};
use tracing::{Event, Level, Subscriber};
use tracing_subscriber::layer::{Context, Layer};

use super::health::{Report, State};

const WELL_NAMED: &str = "the metric's names are valid";
const OK: &str = "ok";
const REFUSED: &str = "refused";
const OVERLOAD: &str = "overload";
const RATE_LIMIT: &str = "rate_limit";
const UNREADABLE: &str = "unreadable";

static COMMANDS: LazyLock<IntCounterVec> = LazyLock::new(|| {
    let options = opts!("dicebot_commands_total", "Commands run, by name and outcome.");
    IntCounterVec::new(options, &["command", "outcome"]).expect(WELL_NAMED)
});

static DROPPED: LazyLock<IntCounterVec> = LazyLock::new(|| {
    let reasons = [OVERLOAD, RATE_LIMIT, UNREADABLE];
    counter("dicebot_dropped_total", "Requests not run.", "reason", &reasons)
});

static ERRORS: LazyLock<IntCounterVec> = LazyLock::new(|| {
    counter("dicebot_errors_total", "Faults of the bot, by log level.", "level", &["error", "warn"])
});

static REPLIES: LazyLock<Histogram> = LazyLock::new(|| {
    Histogram::with_opts(histogram_opts!(
        "dicebot_reply_seconds",
        "Time from a request's arrival until Discord has its reply, or IRC's queue has.",
        vec![0.001, 0.005, 0.025, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0]
    ))
    .expect(WELL_NAMED)
});

/// Makes a counter that starts at 0 for each value of its label, as Prometheus would not see a
/// series' first increase otherwise.
fn counter(name: &str, help: &str, label: &str, values: &[&str]) -> IntCounterVec {
    let counter = IntCounterVec::new(opts!(name, help), &[label]).expect(WELL_NAMED);
    for value in values {
        counter.with_label_values(&[value]);
    }
    counter
}

/// Starts each command's counters at 0.
pub fn expect_commands(names: impl Iterator<Item = &'static str>) {
    for name in names {
        for outcome in [OK, REFUSED] {
            COMMANDS.with_label_values(&[name, outcome]);
        }
    }
}

pub fn ran(command: &'static str, is_ok: bool) {
    COMMANDS.with_label_values(&[command, if is_ok { OK } else { REFUSED }]).inc();
}

pub fn replied(arrived: Instant) {
    REPLIES.observe(arrived.elapsed().as_secs_f64());
}

pub fn overloaded() {
    DROPPED.with_label_values(&[OVERLOAD]).inc();
}

pub fn rate_limited() {
    DROPPED.with_label_values(&[RATE_LIMIT]).inc();
}

pub fn unreadable() {
    DROPPED.with_label_values(&[UNREADABLE]).inc();
}

/// Counts warnings and errors as they are logged, so that no fault needs a counter of its own.
pub struct ErrorCounter;

impl<S: Subscriber> Layer<S> for ErrorCounter {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        match *event.metadata().level() {
            Level::ERROR => ERRORS.with_label_values(&["error"]).inc(),
            Level::WARN => ERRORS.with_label_values(&["warn"]).inc(),
            _ => {}
        }
    }
}

pub fn render(report: &Report) -> prometheus::Result<String> {
    let options = opts!("dicebot_connection_state", "1 for the state that a connection is in.");
    let connections = IntGaugeVec::new(options, &["connection", "state"])?;
    for (name, current) in &report.0 {
        for state in State::ALL {
            connections.with_label_values(&[name, state.name()]).set((state == *current).into());
        }
    }
    let registry = Registry::new();
    registry.register(Box::new(connections))?;
    registry.register(Box::new(REPLIES.clone()))?;
    for counter in [&*COMMANDS, &*DROPPED, &*ERRORS] {
        registry.register(Box::new(counter.clone()))?;
    }
    TextEncoder::new().encode_to_string(&registry.gather())
}
