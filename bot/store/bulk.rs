//! Keeps a message that handles much data from holding up anyone else.
//!
//! A handler's work grows with the data that it is given: the documents that it loads, a file, a
//! long text. The code that supplies such data calls [`charge`], so handlers need not. After a
//! small amount of data, the rest of the message runs off the async threads. After a larger amount,
//! the message first waits for one of a few places, which bounds the memory and the cores that all
//! large messages take together.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::pin;
use std::sync::LazyLock;

use tokio::runtime::{Handle, RuntimeFlavor};
use tokio::sync::{Semaphore, SemaphorePermit};

/// A message may handle this much on an async thread, which takes well under a millisecond.
const INLINE_BYTES: usize = 32 << 10;
/// A message may handle this much without a place.
pub const SMALL_BYTES: usize = 128 << 10;
/// No message may handle more, however many commands its lines and aliases make of it.
pub const MOST_BYTES: usize = 128 << 20;
/// A longer command may name so many things that matching them to what is stored takes a while.
const SHORT_COMMAND_BYTES: usize = 300;

static PLACES: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(std::thread::available_parallelism().map_or(2, usize::from)));
/// A file is held from its download on, which may be slow, so files have places of their own.
static FILE_PLACES: Semaphore = Semaphore::const_new(4);

tokio::task_local! {
    static METER: Meter;
}

#[derive(Default)]
struct Meter {
    bytes: Cell<usize>,
    has_left_async_threads: Cell<bool>,
    place: RefCell<Option<SemaphorePermit<'static>>>,
    file_place: RefCell<Option<SemaphorePermit<'static>>>,
}

/// The message has handled over [`MOST_BYTES`].
#[derive(Debug)]
pub struct OverBudget;

/// Runs the work of one message under a meter. Where there is no meter, as on the command line, the
/// other functions of this module do nothing.
pub async fn metered<T>(work: impl Future<Output = T>) -> T {
    let can_block = || Handle::current().runtime_flavor() == RuntimeFlavor::MultiThread;
    let mut work = pin!(work);
    let polling = poll_fn(|context| {
        match METER.with(|meter| meter.has_left_async_threads.get()) && can_block() {
            true => tokio::task::block_in_place(|| work.as_mut().poll(context)),
            false => work.as_mut().poll(context),
        }
    });
    METER.scope(Meter::default(), polling).await
}

/// Counts `bytes` that the message is about to handle. It may wait for a place, so call it with no
/// lock held that other messages need.
pub async fn charge(bytes: usize) -> Result<(), OverBudget> {
    let counted = METER.try_with(|meter| {
        meter.bytes.set(meter.bytes.get() + bytes);
        (meter.bytes.get(), meter.place.borrow().is_some())
    });
    let Ok((total, has_place)) = counted else { return Ok(()) };
    if total > MOST_BYTES {
        return Err(OverBudget);
    }
    if total > SMALL_BYTES && !has_place {
        take_place().await;
    }
    if total > INLINE_BYTES {
        leave_async_threads().await;
    }
    Ok(())
}

/// Runs the rest of the message on a thread that no other message needs. It never waits for long.
pub async fn leave_async_threads() {
    if METER.try_with(|meter| meter.has_left_async_threads.replace(true)) == Ok(false) {
        tokio::task::yield_now().await;
    }
}

/// Leaves the async threads before a command of so many `bytes` is read, if that is a long one.
pub async fn before_reading(bytes: usize) {
    if bytes > SHORT_COMMAND_BYTES {
        leave_async_threads().await;
    }
}

/// Waits until the message may hold a file, which it may then do until it ends.
pub async fn take_file_place() {
    if METER.try_with(|meter| meter.file_place.borrow().is_none()) == Ok(true) {
        let place = FILE_PLACES.acquire().await.ok();
        METER.with(|meter| meter.file_place.replace(place));
    }
}

/// Gives up the place for a file, as none came. The message would otherwise hold it while it waits for the disk.
pub fn leave_file_place() {
    let _ = METER.try_with(|meter| meter.file_place.take());
}

/// Lends the message's place to others while it is `waiting` for something slow, such as a platform.
pub async fn lending_place<T>(waiting: impl Future<Output = T>) -> T {
    let had_place = METER.try_with(|meter| meter.place.take().is_some()) == Ok(true);
    let outcome = waiting.await;
    if had_place {
        take_place().await;
    }
    outcome
}

async fn take_place() {
    let place = PLACES.acquire().await.ok();
    METER.with(|meter| meter.place.replace(place));
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The handler blocks its thread until a task of the same, single async thread has run.
    #[tokio::test(flavor = "multi_thread", worker_threads = 1)]
    async fn a_handler_with_much_data_cannot_hold_up_the_async_thread() {
        let handler = metered(async {
            charge(INLINE_BYTES + 1).await.unwrap();
            let (sender, receiver) = std::sync::mpsc::channel();
            tokio::spawn(async move { sender.send("a bystander's answer") });
            receiver.recv_timeout(std::time::Duration::from_secs(30))
        });
        assert_eq!(tokio::spawn(handler).await.unwrap(), Ok("a bystander's answer"));
    }

    #[tokio::test]
    async fn a_message_without_a_file_keeps_no_place_for_one() {
        let asking = async {
            take_file_place().await;
            let while_held = FILE_PLACES.available_permits();
            leave_file_place();
            (while_held, FILE_PLACES.available_permits())
        };
        assert_eq!(metered(asking).await, (3, 4));
    }

    #[tokio::test]
    async fn each_message_has_a_budget_of_its_own() {
        for _ in 0..2 {
            let charging = async { (charge(MOST_BYTES).await.is_ok(), charge(1).await.is_ok()) };
            assert_eq!(metered(charging).await, (true, false));
        }
    }
}
