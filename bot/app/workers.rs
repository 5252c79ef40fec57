//! Work off the async threads, in two lanes, so that light work never queues behind heavy work.

use tokio::sync::Semaphore;

/// Beyond this many waiting, heavy work is refused: the last would wait for half a minute.
const MOST_WAITING: usize = 200;
/// Work that keeps more in memory while it waits takes several places.
const BYTES_A_PLACE: usize = 400_000;

pub struct Workers {
    light: Semaphore,
    /// Half of the cores. Each piece may need 200 MB, so this bounds the memory too.
    heavy: Semaphore,
    heavy_queue: Semaphore,
}

/// Too much heavy work is waiting.
pub struct Busy;

impl Workers {
    /// The steps of the dice library's budget that count as light: a few milliseconds' worth.
    pub const LIGHT_WORK: usize = 400_000;

    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            light: Semaphore::new(cores + 2),
            heavy: Semaphore::new((cores / 2).max(1)),
            heavy_queue: Semaphore::new(MOST_WAITING),
        }
    }

    pub async fn light<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        in_lane(&self.light, work).await
    }

    /// `bytes` is what stays in memory for its sake.
    pub async fn heavy<T: Send + 'static>(
        &self,
        bytes: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Busy> {
        let places = bytes.div_ceil(BYTES_A_PLACE).clamp(1, MOST_WAITING) as u32;
        let _places = self.heavy_queue.try_acquire_many(places).map_err(|_| Busy)?;
        Ok(in_lane(&self.heavy, work).await)
    }

    /// For work whose weight is known beforehand.
    pub async fn run<T: Send + 'static>(
        &self,
        is_heavy: bool,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Busy> {
        if is_heavy { self.heavy(0, work).await } else { Ok(self.light(work).await) }
    }
}

async fn in_lane<T: Send + 'static>(
    lane: &Semaphore,
    work: impl FnOnce() -> T + Send + 'static,
) -> T {
    let _permit = lane.acquire().await;
    tokio::task::spawn_blocking(work)
        .await
        .unwrap_or_else(|failure| std::panic::resume_unwind(failure.into_panic()))
}
