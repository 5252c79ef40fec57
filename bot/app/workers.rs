//! Runs work off the async threads, in two lanes, so that light work never queues behind heavy
//! work.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, Mutex, PoisonError, mpsc};

use dicebot_locales::Language;
use tokio::sync::{Semaphore, oneshot};

/// Heavy work is refused once this many jobs wait, as the last would wait for half a minute.
const MOST_WAITING: usize = 200;
/// Work that keeps more in memory while it waits takes several places.
const BYTES_A_PLACE: usize = 400_000;

/// The deepest nesting that a host may allow needs more stack than a thread has by default.
const STACK_BYTES: usize = 16 << 20;

type Job = Box<dyn FnOnce() + Send>;

pub struct Workers {
    light: Semaphore,
    /// Heavy work has half of the cores, on threads of its own, as each job may need 200 MB.
    heavy: mpsc::Sender<Job>,
    heavy_queue: Semaphore,
}

/// Too much heavy work is waiting.
pub struct Busy;

/// Runs a job and returns its memory to the system. The allocator would hold that memory for a
/// while, and the next job does not always reuse it.
fn run_and_release(job: Job) {
    job();
    mimalloc::collect(true);
}

impl Workers {
    /// Work of up to this many steps of the dice library's budget counts as light, and takes a few
    /// milliseconds.
    pub const LIGHT_WORK: usize = 400_000;

    pub fn new() -> std::io::Result<Self> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let (heavy, jobs) = mpsc::channel::<Job>();
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..(cores / 2).max(1) {
            let jobs = Arc::clone(&jobs);
            let next = move || jobs.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
            let thread = std::thread::Builder::new().stack_size(STACK_BYTES);
            thread.spawn(|| std::iter::from_fn(next).for_each(run_and_release))?;
        }
        Ok(Self {
            light: Semaphore::new(cores + 2),
            heavy,
            heavy_queue: Semaphore::new(MOST_WAITING),
        })
    }

    pub async fn light<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        let _permit = self.light.acquire().await;
        let language = Language::current();
        let outcome = tokio::task::spawn_blocking(move || language.scope(work)).await;
        outcome.unwrap_or_else(|failure| resume_unwind(failure.into_panic()))
    }

    /// Runs `work` in the heavy lane. `bytes` is the memory that the work holds while it waits.
    pub async fn heavy<T: Send + 'static>(
        &self,
        bytes: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Busy> {
        let places = bytes.div_ceil(BYTES_A_PLACE).clamp(1, MOST_WAITING) as u32;
        let _places = self.heavy_queue.try_acquire_many(places).map_err(|_| Busy)?;
        let (sender, outcome) = oneshot::channel();
        let language = Language::current();
        let job =
            move || drop(sender.send(catch_unwind(AssertUnwindSafe(|| language.scope(work)))));
        self.heavy.send(Box::new(job)).map_err(|_| Busy)?;
        Ok(outcome.await.map_err(|_| Busy)?.unwrap_or_else(|panic| resume_unwind(panic)))
    }

    /// Runs `work` in the lane that suits it, where that is known beforehand.
    pub async fn run<T: Send + 'static>(
        &self,
        is_heavy: bool,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Busy> {
        if is_heavy { self.heavy(0, work).await } else { Ok(self.light(work).await) }
    }
}
