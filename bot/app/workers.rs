//! Work that may take long, off the async threads.

use tokio::sync::Semaphore;

pub struct Workers {
    /// Bounds the memory of heavy rolls. There are more than cores, so light rolls get past them.
    rolls: Semaphore,
    /// Odds wait for each other and take at most half of the cores, so rolls never wait for them.
    odds: Semaphore,
}

impl Workers {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { rolls: Semaphore::new(cores + 2), odds: Semaphore::new((cores / 2).max(1)) }
    }

    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        in_lane(&self.rolls, work).await
    }

    pub async fn odds<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        in_lane(&self.odds, work).await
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
