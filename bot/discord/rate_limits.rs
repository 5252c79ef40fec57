//! Discord's rate limits: so many requests a second in all, and what its answers say of each route.

use std::convert::Infallible;
use std::num::NonZeroU32;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use quick_cache::sync::Cache;
use reqwest::header::HeaderMap;
use tokio::sync::{Mutex, Semaphore, watch};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tracing::warn;

use super::route::{RateLimitKey, Route};

/// A reply that is later than this is of no use, and the queue must not grow for ever.
pub const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// After this long a request has reached Discord, even if no answer shows it.
const TRANSIT: Duration = Duration::from_millis(250);
const MOST_ROUTES: usize = 20_000;

/// A limit that has been reached, and how long it lasts.
pub enum Limit {
    Route(Duration),
    Global(Duration),
    /// Discord's edge blocks our address, and exempts nothing.
    Edge(Duration),
}

/// A time before which nothing may be sent.
struct Pause(watch::Sender<Instant>);

struct Lane {
    /// One request at a time holds the turn, so that each answer's limits apply to the next
    /// request.
    turn: Mutex<()>,
    pause: Pause,
}

pub struct RateLimits {
    /// A request holds a permit until a second after it has reached Discord. Counting from when it
    /// left would let a slow request and a quick one land in the same second.
    permits: Arc<Semaphore>,
    global: Pause,
    edge: Pause,
    routes: Cache<RateLimitKey, Arc<Lane>>,
}

impl RateLimits {
    pub fn new(per_second: NonZeroU32) -> Self {
        let permits = Semaphore::MAX_PERMITS.min(per_second.get() as usize);
        Self {
            permits: Arc::new(Semaphore::new(permits)),
            global: Pause::new(),
            edge: Pause::new(),
            routes: Cache::new(MOST_ROUTES),
        }
    }

    /// Runs `request` when the limits allow, or gives `None` after [`LONGEST_WAIT`].
    pub async fn run<T>(
        &self,
        route: RateLimitKey,
        request: impl Future<Output = (T, Option<Limit>)>,
    ) -> Option<T> {
        // Everybody's direct messages are opened by this one route.
        let is_shared = Some(route) == Route::OpenDirectMessages.rate_limit_key();
        let unused = || Arc::new(Lane { turn: Mutex::new(()), pause: Pause::new() });
        let Ok(lane) = self.routes.get_or_insert_with(&route, || Ok::<_, Infallible>(unused()));
        let admission = async {
            let turn = lane.turn.lock().await;
            wait_out(&[&lane.pause]).await;
            let permit = Arc::clone(&self.permits).acquire_owned().await;
            wait_out(&[&lane.pause, &self.global, &self.edge]).await;
            (turn, permit)
        };
        let (turn, permit) = timeout(LONGEST_WAIT, admission).await.ok()?;

        let mut request = pin!(request);
        let early = timeout(TRANSIT, &mut request).await;
        let second = sleep(Duration::from_secs(1));
        tokio::spawn(async move {
            second.await;
            drop(permit);
        });
        let (answer, limit) = match early {
            Ok(answered) => answered,
            Err(_) if is_shared => {
                drop(turn);
                request.await
            }
            Err(_) => request.await,
        };
        match limit {
            Some(Limit::Route(wait)) => lane.pause.extend(wait),
            Some(Limit::Global(wait)) => pause_all(&self.global, wait),
            Some(Limit::Edge(wait)) => pause_all(&self.edge, wait),
            None => {}
        }
        Some(answer)
    }

    /// Runs a request that only Discord's edge limits, or gives `None` after [`LONGEST_WAIT`].
    pub async fn run_exempt<T>(
        &self,
        request: impl Future<Output = (T, Option<Limit>)>,
    ) -> Option<T> {
        timeout(LONGEST_WAIT, wait_out(&[&self.edge])).await.ok()?;
        let (answer, limit) = request.await;
        if let Some(Limit::Edge(wait)) = limit {
            pause_all(&self.edge, wait);
        }
        Some(answer)
    }
}

impl Pause {
    fn new() -> Self {
        Self(watch::Sender::new(Instant::now()))
    }

    fn extend(&self, wait: Duration) {
        self.0.send_modify(|end| *end = (Instant::now() + wait).max(*end));
    }

    fn pending_end(&self) -> Option<Instant> {
        Some(*self.0.borrow()).filter(|end| *end > Instant::now())
    }
}

fn pause_all(pause: &Pause, wait: Duration) {
    pause.extend(wait);
    warn!(seconds = wait.as_secs_f64(), "Discord asks for a pause in all requests");
}

/// Waits until all pauses are over, even if they are extended meanwhile.
async fn wait_out(pauses: &[&Pause]) {
    while let Some(end) = pauses.iter().find_map(|pause| pause.pending_end()) {
        sleep_until(end).await;
    }
}

pub fn header_number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// A wait that Discord asks for. It is an hour at most, so that no absurd number stops the bot.
pub fn seconds(number: f64) -> Duration {
    Duration::try_from_secs_f64(number.min(3_600.0)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;

    /// A channel (or 0 to open direct messages), how many milliseconds its answer takes, and what that says.
    type Scripted = (u64, u64, Option<Limit>);

    /// The millisecond at which each request leaves, if all are made at once.
    async fn departures<const N: usize>(
        per_second: u32,
        requests: [Scripted; N],
    ) -> Vec<Option<u128>> {
        let (limits, start) = (RateLimits::new(per_second.try_into().unwrap()), Instant::now());
        let send = |(channel, takes, limit): Scripted| {
            let route = match channel {
                0 => Route::OpenDirectMessages,
                _ => Route::Messages(channel.into()),
            };
            limits.run(route.rate_limit_key().unwrap(), async move {
                let left = start.elapsed().as_millis();
                sleep(Duration::from_millis(takes)).await;
                (left, limit)
            })
        };
        join_all(requests.map(send)).await
    }

    #[tokio::test(start_paused = true)]
    async fn a_second_counts_from_the_answer_but_a_hanging_request_frees_its_place() {
        let requests =
            [(1, 100, None), (2, 15_000, None), (3, 0, None), (4, 0, None), (5, 0, None)];
        assert_eq!(departures(2, requests).await, [0, 0, 1_100, 1_250, 2_100].map(Some));
    }

    #[tokio::test(start_paused = true)]
    async fn a_route_that_is_used_up_waits_alone() {
        let used_up = Some(Limit::Route(Duration::from_secs(5)));
        let requests = [(1, 10, used_up), (1, 10, None), (2, 10, None), (2, 10, None)];
        assert_eq!(departures(50, requests).await, [0, 5_010, 0, 10].map(Some));
    }

    #[tokio::test(start_paused = true)]
    async fn openings_pass_one_that_hangs_but_keep_their_routes_limit() {
        let used_up = Some(Limit::Route(Duration::from_secs(5)));
        let requests = [(0, 15_000, None), (0, 10, used_up), (0, 10, None)];
        assert_eq!(departures(50, requests).await, [0, 250, 5_260].map(Some));
    }

    #[tokio::test(start_paused = true)]
    async fn a_global_limit_pauses_all_and_a_long_one_drops_them() {
        for (seconds, next) in [(5, Some(5_010)), (600, None)] {
            let global = Some(Limit::Global(Duration::from_secs(seconds)));
            let requests = [(1, 10, global), (2, 20, None), (2, 0, None), (3, 0, None)];
            let left = departures(3, requests).await;
            assert_eq!(left, [Some(0), Some(0), next, Some(0)]);
        }
    }
}
