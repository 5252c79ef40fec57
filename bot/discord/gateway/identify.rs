//! Where and when a shard may start a new session. Discord allows so many a day, resets the token
//! of a bot that takes the last, and takes only `max_concurrency` of them in five seconds.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::Url;
use serde::Deserialize;
use tokio::time::{Instant, sleep_until};
use tracing::warn;

/// Shards of one queue identify five seconds apart, plus some slack for the network.
const SPACING: Duration = Duration::from_millis(5_250);
const DAY: Duration = Duration::from_secs(86_400);

/// The answer to `GET /gateway/bot`.
#[derive(Deserialize)]
pub struct Lookup {
    url: Address,
    pub shards: u16,
    session_start_limit: SessionStartLimit,
}

#[derive(Deserialize)]
struct SessionStartLimit {
    total: u32,
    remaining: u32,
    /// The milliseconds until the day's allowance is reset.
    reset_after: u64,
    max_concurrency: u16,
}

/// A gateway's URL, with the protocol that we speak.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Address(Url);

impl TryFrom<String> for Address {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let url = Url::parse(&text).ok().filter(|url| matches!(url.scheme(), "ws" | "wss"));
        let mut url = url.ok_or("not a WebSocket address")?;
        url.query_pairs_mut().append_pair("v", "10").append_pair("encoding", "json");
        Ok(Self(url))
    }
}

impl Address {
    pub fn as_str(&self) -> &str {
        self.0.as_str()
    }

    /// Where to resume a session that began here. A proxy may pass on Discord's own resume URL, so
    /// that is followed only on the same host, or from one of Discord's hosts to another.
    pub fn for_resuming(&self, offered: &str) -> Self {
        let is_discords =
            |url: &Url| url.domain().is_some_and(|host| host.ends_with(".discord.gg"));
        let is_near = |Self(url): &Self| {
            url.scheme() == self.0.scheme()
                && (url.host() == self.0.host() || (is_discords(url) && is_discords(&self.0)))
        };
        Self::try_from(offered.to_owned()).ok().filter(is_near).unwrap_or_else(|| self.clone())
    }
}

pub struct Identifies {
    allowance: Mutex<Allowance>,
    /// Shards whose ids leave the same remainder share a queue.
    buckets: Vec<IdentifyQueue>,
    /// How many of the day's sessions are never started.
    reserve: u32,
}

/// What the latest lookup said, less the sessions that have been started since.
struct Allowance {
    address: Address,
    total: u32,
    remaining: u32,
    reset_at: Instant,
}

/// Shards queue before they connect, so that none waits long on an open socket. They queue again
/// before they identify, as some connections take longer than others.
struct IdentifyQueue {
    next_connection: tokio::sync::Mutex<Instant>,
    next_identify: tokio::sync::Mutex<Instant>,
}

impl Identifies {
    /// Each of the `shards_elsewhere`, in other processes, may start a session between our lookup
    /// and our own start, so one is held back for each, up to a tenth of the day's.
    pub fn new(lookup: Lookup, shards_elsewhere: u32) -> Self {
        let reserve = 1 + shards_elsewhere.min(lookup.session_start_limit.total / 10);
        let now = Instant::now();
        let bucket = |_| IdentifyQueue { next_connection: now.into(), next_identify: now.into() };
        let buckets = (0..lookup.session_start_limit.max_concurrency.max(1)).map(bucket).collect();
        Self { allowance: Mutex::new(lookup.into()), buckets, reserve }
    }

    /// Takes in a new lookup, which also counts other processes' sessions, but may lag behind ours.
    pub fn update(&self, lookup: Lookup) {
        let (mut allowance, mut latest) = (self.allowance(), Allowance::from(lookup));
        if Instant::now() < allowance.reset_at {
            latest.remaining = latest.remaining.min(allowance.remaining);
        }
        *allowance = latest;
    }

    /// The wait that starts a process's shards in order, for the one at `index` among them.
    pub fn start_delay(&self, index: u32) -> Duration {
        SPACING * (index / self.buckets.len() as u32)
    }

    pub async fn wait_to_connect(&self, shard: u32) -> Address {
        self.wait_for_allowance(0).await;
        space_out(&self.bucket(shard).next_connection).await;
        self.address()
    }

    /// The gateway's main URL, as the latest lookup gave it.
    pub fn address(&self) -> Address {
        self.allowance().address.clone()
    }

    pub async fn wait_to_identify(&self, shard: u32) {
        self.wait_for_allowance(1).await;
        space_out(&self.bucket(shard).next_identify).await;
    }

    async fn wait_for_allowance(&self, used: u32) {
        while let Some(reset_at) = self.exhausted_until(used) {
            let seconds = reset_at.saturating_duration_since(Instant::now()).as_secs();
            warn!(seconds, "Discord allows no more log-ins today; waiting");
            sleep_until(reset_at).await;
        }
    }

    pub fn remaining_of_total(&self) -> (u32, u32) {
        let allowance = self.allowance();
        (allowance.remaining, allowance.total)
    }

    /// Takes `used` of the day's sessions, or gives the time of the reset if only the reserve is left.
    pub fn exhausted_until(&self, used: u32) -> Option<Instant> {
        let (mut allowance, now) = (self.allowance(), Instant::now());
        if allowance.reset_at <= now {
            (allowance.remaining, allowance.reset_at) =
                (allowance.total.max(self.reserve + 1), now + DAY);
        }
        if allowance.remaining <= self.reserve {
            return Some(allowance.reset_at);
        }
        allowance.remaining -= used;
        None
    }

    fn allowance(&self) -> MutexGuard<'_, Allowance> {
        self.allowance.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn bucket(&self, shard: u32) -> &IdentifyQueue {
        &self.buckets[shard as usize % self.buckets.len()]
    }
}

async fn space_out(next: &tokio::sync::Mutex<Instant>) {
    let mut next = next.lock().await;
    sleep_until(*next).await;
    *next = Instant::now() + SPACING;
}

impl From<Lookup> for Allowance {
    fn from(Lookup { url, session_start_limit: limit, .. }: Lookup) -> Self {
        let reset_at = Instant::now() + Duration::from_millis(limit.reset_after).min(DAY);
        Self { address: url, total: limit.total, remaining: limit.remaining, reset_at }
    }
}

#[cfg(test)]
pub mod tests {
    use futures_util::future::join_all;
    use serde_json::json;

    use super::*;

    /// Makes a lookup whose day ends in 1,000 seconds.
    pub fn lookup(url: &str, remaining: u32, max_concurrency: u16) -> Lookup {
        let limit = json!({"total": 1000, "remaining": remaining, "reset_after": 1_000_000, "max_concurrency": max_concurrency});
        serde_json::from_value(json!({"url": url, "shards": 1, "session_start_limit": limit}))
            .unwrap()
    }

    /// The second at which each shard identifies, if connecting takes it that many.
    async fn times<const N: usize>(identifies: &Identifies, connecting: [u64; N]) -> Vec<u64> {
        let start = Instant::now();
        let identify = async |(shard, seconds)| {
            identifies.wait_to_connect(shard).await;
            tokio::time::sleep(Duration::from_secs(seconds)).await;
            identifies.wait_to_identify(shard).await;
            start.elapsed().as_secs()
        };
        join_all((0..).zip(connecting).map(identify)).await
    }

    #[tokio::test(start_paused = true)]
    async fn identifies_keep_their_distance_within_each_bucket() {
        let new = |concurrency| Identifies::new(lookup("ws://a", 1000, concurrency), 0);
        assert_eq!(times(&new(2), [0; 5]).await, [0, 0, 5, 5, 10]);
        assert_eq!(times(&new(1), [4, 0]).await, [4, 9]);
        assert_eq!(times(&new(1), [19, 0]).await, [19, 5]);
    }

    #[tokio::test(start_paused = true)]
    async fn one_session_is_held_back_for_each_shard_of_another_process() {
        let identifies = Identifies::new(lookup("ws://a", 5, 16), 3);
        assert_eq!(times(&identifies, [0, 0]).await, [0, 1_000]);
    }

    #[tokio::test(start_paused = true)]
    async fn the_days_last_session_is_never_started() {
        let identifies = Identifies::new(lookup("ws://a", 3, 16), 0);
        assert_eq!(times(&identifies, [0, 1, 2]).await, [0, 1, 1_000]);
        // Another process has used up the next day's, and a stale answer gives none back.
        identifies.update(lookup("ws://a", 0, 16));
        identifies.update(lookup("ws://a", 7, 16));
        assert_eq!(times(&identifies, [0]).await, [1_000]);
    }

    #[test]
    fn a_resume_url_leads_only_where_the_lookup_pointed() {
        for (first, offered, is_followed) in [
            ("wss://gateway.discord.gg", "wss://gateway-us-east1-b.discord.gg", true),
            ("ws://127.0.0.1:1", "ws://127.0.0.1:2/resume", true),
            ("wss://proxy.example", "wss://gateway-us-east1-b.discord.gg", false),
            ("wss://gateway.discord.gg", "ws://gateway.discord.gg", false),
            ("wss://gateway.discord.gg", "wss://notdiscord.gg", false),
            ("ws://127.0.0.1:1", "", false),
        ] {
            let address = |text: &str| Address::try_from(text.to_owned()).unwrap();
            let expected = address(if is_followed { offered } else { first });
            assert_eq!(address(first).for_resuming(offered).as_str(), expected.as_str());
        }
    }
}
