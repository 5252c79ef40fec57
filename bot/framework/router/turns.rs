//! A queue for each person, so that their requests run in order and take one thread at most.
//!
//! A request also waits for that person's previous reply in its channel, so replies keep their
//! order and do not pile up. If the platform keeps it waiting, it lets their other channels go first.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::pin::pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use dicebot_chat::identity::Id;
use tokio::sync::oneshot;
use tokio::sync::oneshot::error::TryRecvError;
use tokio::time::{Instant, timeout_at};

const LONGEST_QUEUE: usize = 1_000;
/// From its arrival, how long a request that waits for the platform keeps its place.
const YIELD_AFTER: Duration = Duration::from_millis(500);

#[derive(Clone, Default)]
pub struct Turns(Arc<Mutex<HashMap<Id, Queue>>>);

#[derive(Default)]
struct Queue {
    length: usize,
    running: Fifo,
    channels: HashMap<Id, Channel>,
}

#[derive(Default)]
struct Channel {
    replying: Fifo,
    /// The platform has kept a request in this channel waiting. Until the channel's queue is empty, its
    /// new requests stand aside for the person's other channels from the start.
    is_slow: bool,
}

/// Tickets that wait for one another. It holds the signal of the last that was handed out.
#[derive(Default)]
struct Fifo(Option<oneshot::Receiver<()>>);

/// A place in a queue. Dropping it lets the next one go.
struct Ticket {
    previous_done: Option<oneshot::Receiver<()>>,
    _done: oneshot::Sender<()>,
}

/// A request's places, to run and to reply.
pub struct Turn {
    turns: Turns,
    person: Id,
    channel: Id,
    yield_at: Instant,
    running: tokio::sync::Mutex<Option<Ticket>>,
    replying: Ticket,
}

impl Turns {
    /// Takes a place in the person's queue, unless that is full.
    pub fn join(&self, person: &Id, channel: &Id) -> Option<Turn> {
        let mut queues = self.lock();
        let queue = queues.entry(person.clone()).or_default();
        if queue.length == LONGEST_QUEUE {
            return None;
        }
        queue.length += 1;
        queue.channels.retain(|_, channel| !channel.replying.is_empty());
        let here = queue.channels.entry(channel.clone()).or_default();
        Some(Turn {
            turns: self.clone(),
            person: person.clone(),
            channel: channel.clone(),
            yield_at: Instant::now() + YIELD_AFTER,
            running: (!here.is_slow).then(|| queue.running.join()).into(),
            replying: here.replying.join(),
        })
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Id, Queue>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Fifo {
    fn join(&mut self) -> Ticket {
        let (done, receiver) = oneshot::channel();
        Ticket { previous_done: self.0.replace(receiver), _done: done }
    }

    fn is_empty(&mut self) -> bool {
        self.0.as_mut().is_none_or(|last| last.try_recv() != Err(TryRecvError::Empty))
    }
}

impl Ticket {
    fn wait(&mut self) -> impl Future<Output = ()> + use<> {
        let previous_done = self.previous_done.take();
        async {
            if let Some(previous_done) = previous_done {
                // Nothing is ever sent: the sender's drop is the signal.
                let _ = previous_done.await;
            }
        }
    }
}

impl Turn {
    /// Waits until the request may run.
    pub async fn wait(&mut self) {
        let previous_reply = self.replying.wait();
        self.yielding_during(previous_reply).await;
    }

    /// Waits for the platform, and then until the request may run on.
    pub async fn yielding_during<T>(&self, waiting: impl Future<Output = T>) -> T {
        let (mut running, mut waiting) = (self.running.lock().await, pin!(waiting));
        if let Some(ticket) = running.as_mut() {
            ticket.wait().await;
            if let Ok(outcome) = timeout_at(self.yield_at, &mut waiting).await {
                return outcome;
            }
            self.with_queue(|queue| {
                queue.channels.entry(self.channel.clone()).or_default().is_slow = true;
            });
            *running = None;
        }
        let outcome = waiting.await;
        running.insert(self.with_queue(|queue| queue.running.join())).wait().await;
        outcome
    }

    /// Lets the person's next request run, unless it has to wait for this one's reply.
    pub async fn finish_running(&self) {
        *self.running.lock().await = None;
    }

    fn with_queue<T>(&self, change: impl FnOnce(&mut Queue) -> T) -> T {
        change(self.turns.lock().entry(self.person.clone()).or_default())
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        if let Entry::Occupied(mut queue) = self.turns.lock().entry(self.person.clone()) {
            queue.get_mut().length -= 1;
            if queue.get().length == 0 {
                queue.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use tokio::time::sleep;

    use super::*;

    /// When each request starts to run, which takes 10 ms. Each has the millisecond of its arrival,
    /// its channel, and how long its reply takes.
    async fn starts(requests: &[(u64, &str, u64)]) -> Vec<u128> {
        let (turns, start) = (Turns::default(), Instant::now());
        let serve = async |&(arrival, channel, reply): &(u64, &str, u64)| {
            sleep(Duration::from_millis(arrival)).await;
            let mut turn = turns.join(&Id::new("ann"), &Id::new(channel)).unwrap();
            turn.wait().await;
            let started = start.elapsed().as_millis();
            sleep(Duration::from_millis(10)).await;
            turn.finish_running().await;
            sleep(Duration::from_millis(reply)).await;
            started
        };
        let starts = join_all(requests.iter().map(serve)).await;
        assert!(turns.lock().is_empty());
        starts
    }

    #[tokio::test(start_paused = true)]
    async fn requests_run_in_order_across_channels() {
        let requests = [(0, "a", 100), (1, "a", 100), (2, "b", 0), (3, "a", 0)];
        assert_eq!(starts(&requests).await, [0, 110, 120, 220]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_hanging_channel_keeps_its_order_and_holds_up_no_other() {
        let hanging = [(0, "a", 9_000), (1, "a", 0), (2, "a", 0), (1_000, "a", 0)];
        let elsewhere = [(3, "b", 0), (1_001, "b", 0)];
        let requests = [&hanging[..], &elsewhere].concat();
        assert_eq!(starts(&requests).await, [0, 9_010, 9_020, 9_030, 502, 1_001]);
    }
}
