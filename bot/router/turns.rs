//! A queue for each person, so that their requests run in order and take one thread at most.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::oneshot;

use crate::identity::Id;

const LONGEST_QUEUE: usize = 1_000;

#[derive(Clone, Default)]
pub struct Turns(Arc<Mutex<HashMap<Id, Queue>>>);

#[derive(Default)]
struct Queue {
    length: usize,
    last_done: Option<oneshot::Receiver<()>>,
}

/// A place in a queue. Dropping it lets the next one go.
pub struct Turn {
    turns: Turns,
    person: Id,
    previous_done: Option<oneshot::Receiver<()>>,
    _done: oneshot::Sender<()>,
}

impl Turns {
    /// `None` if the person's queue is full.
    pub fn join(&self, person: &Id) -> Option<Turn> {
        let mut queues = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let queue = queues.entry(person.clone()).or_default();
        if queue.length == LONGEST_QUEUE {
            return None;
        }
        queue.length += 1;
        let (done, receiver) = oneshot::channel();
        Some(Turn {
            turns: self.clone(),
            person: person.clone(),
            previous_done: queue.last_done.replace(receiver),
            _done: done,
        })
    }
}

impl Turn {
    pub async fn wait(&mut self) {
        if let Some(previous_done) = self.previous_done.take() {
            // Nothing is ever sent: the sender's drop is the signal.
            let _ = previous_done.await;
        }
    }
}

impl Drop for Turn {
    fn drop(&mut self) {
        let mut queues = self.turns.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Entry::Occupied(mut queue) = queues.entry(self.person.clone()) {
            queue.get_mut().length -= 1;
            if queue.get().length == 0 {
                queue.remove();
            }
        }
    }
}
