//! Tracks which connections work. An adapter must keep reporting that a connection is alive, so an
//! adapter that hangs is noticed too.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::Instant;

/// What all adapters have reported, by their names.
#[derive(Default)]
pub struct Health(Mutex<Vec<(String, watch::Receiver<Connections>)>>);

/// Where one adapter reports. Its connections count as failed once it is dropped.
pub struct HealthReporter(watch::Sender<Connections>);

/// The status of an adapter's connections, by shard if it has shards.
type Connections = BTreeMap<Option<u32>, Status>;

/// What an adapter says of a connection.
#[derive(Clone, Copy)]
pub enum Status {
    Down,
    /// The connection counts as alive until this time.
    AliveUntil(Instant),
    Failed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    Connected,
    Connecting,
    Stuck,
    Failed,
}

/// The name and state of each connection.
pub struct Report(pub Vec<(String, State)>);

impl Health {
    /// Adds an adapter, with one connection that is not up yet.
    pub fn watch(&self, name: String) -> HealthReporter {
        let (sender, receiver) = watch::channel(Connections::from([(None, Status::Down)]));
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push((name, receiver));
        HealthReporter(sender)
    }

    pub fn report(&self) -> Report {
        let mut states = Vec::new();
        for (adapter, connections) in self.0.lock().unwrap_or_else(PoisonError::into_inner).iter() {
            let has_ended = connections.has_changed().is_err();
            states.extend(connections.borrow().iter().map(|(shard, status)| {
                let shard = shard.map(|shard| format!(":{shard}")).unwrap_or_default();
                let state = match *status {
                    _ if has_ended => State::Failed,
                    Status::Failed => State::Failed,
                    Status::Down => State::Connecting,
                    Status::AliveUntil(end) if end < Instant::now() => State::Stuck,
                    Status::AliveUntil(_) => State::Connected,
                };
                (format!("{adapter}{shard}"), state)
            }));
        }
        Report(states)
    }
}

impl HealthReporter {
    /// Reports that the adapter works, and will report again within `period`.
    pub fn alive_for(&self, period: Duration) {
        self.set(None, Status::AliveUntil(Instant::now() + period));
    }

    pub fn lost(&self) {
        self.set(None, Status::Down);
    }

    /// Replaces the adapter's one connection with one for each shard, none of them up yet.
    pub fn expect_shards(&self, shards: impl Iterator<Item = u32>) {
        self.0.send_replace(shards.map(|shard| (Some(shard), Status::Down)).collect());
    }

    pub fn set_shard(&self, shard: u32, status: Status) {
        self.set(Some(shard), status);
    }

    fn set(&self, shard: Option<u32>, status: Status) {
        self.0.send_modify(|all| all.extend([(shard, status)]));
    }
}

impl State {
    pub const ALL: [Self; 4] = [Self::Connected, Self::Connecting, Self::Stuck, Self::Failed];

    pub fn name(self) -> &'static str {
        match self {
            Self::Connected => "connected",
            Self::Connecting => "connecting",
            Self::Stuck => "stuck",
            Self::Failed => "failed",
        }
    }
}

impl Report {
    pub fn is_healthy(&self) -> bool {
        !self.0.is_empty() && self.0.iter().all(|(_, state)| *state == State::Connected)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(name, state)| writeln!(f, "{name} {}", state.name()))
    }
}
