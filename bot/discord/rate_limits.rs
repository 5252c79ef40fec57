//! Discord's rate limits: so many requests a second in all, and what its answers say of each route.

use std::convert::Infallible;
use std::num::NonZeroU32;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use quick_cache::sync::Cache;
use serenity::all::RatelimitingBucket;
use tokio::sync::{Mutex, Semaphore, watch};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tracing::warn;

/// A reply that is later than this is of no use, and the queue must not grow for ever.
pub const LONGEST_WAIT: Duration = Duration::from_secs(60);
/// By then a request has reached Discord, even if no answer shows it.
const TRANSIT: Duration = Duration::from_millis(250);
const MOST_ROUTES: usize = 20_000;

/// A limit that has been reached, and how long it lasts.
pub enum Limit {
    Route(Duration),
    Global(Duration),
}

pub struct RateLimits {
    /// A request holds a permit until a second after it has reached Discord. Counting from when it
    /// left would let a slow request and a quick one land in the same second.
    permits: Arc<Semaphore>,
    paused_until: watch::Sender<Instant>,
    /// When each may next be used. One request at a time holds it, so each answer informs the next.
    routes: Cache<RatelimitingBucket, Arc<Mutex<Instant>>>,
}

impl RateLimits {
    pub fn new(per_second: NonZeroU32) -> Self {
        let permits = Semaphore::MAX_PERMITS.min(per_second.get() as usize);
        Self {
            permits: Arc::new(Semaphore::new(permits)),
            paused_until: watch::Sender::new(Instant::now()),
            routes: Cache::new(MOST_ROUTES),
        }
    }

    /// Runs `request` when the limits allow, or gives `None` after [`LONGEST_WAIT`].
    pub async fn keep<T>(
        &self,
        route: RatelimitingBucket,
        request: impl Future<Output = (T, Option<Limit>)>,
    ) -> Option<T> {
        let unused = || Ok::<_, Infallible>(Arc::new(Mutex::new(Instant::now())));
        let Ok(route) = self.routes.get_or_insert_with(&route, unused);
        let admission = async {
            let free_at = route.lock().await;
            wait_until(|| *free_at).await;
            let permit = Arc::clone(&self.permits).acquire_owned().await;
            wait_until(|| *self.paused_until.borrow()).await;
            (free_at, permit)
        };
        let (mut free_at, permit) = timeout(LONGEST_WAIT, admission).await.ok()?;

        let mut request = pin!(request);
        let early = timeout(TRANSIT, &mut request).await;
        let second = sleep(Duration::from_secs(1));
        tokio::spawn(async move {
            second.await;
            drop(permit);
        });
        let (answer, limit) = match early {
            Ok(answered) => answered,
            Err(_) => request.await,
        };
        match limit {
            Some(Limit::Route(wait)) => *free_at = Instant::now() + wait,
            Some(Limit::Global(wait)) => {
                warn!(seconds = wait.as_secs_f64(), "Discord asks for a pause in all requests");
                self.paused_until.send_modify(|end| *end = (Instant::now() + wait).max(*end));
            }
            None => {}
        }
        Some(answer)
    }
}

/// The end may move meanwhile.
async fn wait_until(end: impl Fn() -> Instant) {
    while end() > Instant::now() {
        sleep_until(end()).await;
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use serenity::all::Route;

    use super::*;

    /// A channel, how many milliseconds its answer takes, and what that says.
    type Scripted = (u64, u64, Option<Limit>);

    /// The millisecond at which each request leaves, if all are made at once.
    async fn departures<const N: usize>(
        per_second: u32,
        requests: [Scripted; N],
    ) -> Vec<Option<u128>> {
        let (limits, start) = (RateLimits::new(per_second.try_into().unwrap()), Instant::now());
        let send = |(channel, takes, limit): Scripted| {
            let route = Route::ChannelMessages { channel_id: channel.into() };
            limits.keep(route.ratelimiting_bucket(), async move {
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
    async fn a_global_limit_pauses_all_and_a_long_one_drops_them() {
        for (seconds, next) in [(5, Some(5_010)), (600, None)] {
            let global = Some(Limit::Global(Duration::from_secs(seconds)));
            let requests = [(1, 10, global), (2, 20, None), (2, 0, None), (3, 0, None)];
            let left = departures(3, requests).await;
            assert_eq!(left, [Some(0), Some(0), next, Some(0)]);
        }
    }
}
