//! Queues changes for the one task that writes them.
//!
//! Changes that come while the database is busy share the next transaction, so that the disk's speed
//! bounds the commits a second and not the changes.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use dicebot_chat::identity::Id;
use tokio::sync::{Notify, oneshot};
use tokio::time::timeout;

use crate::cache::DocumentCache;
use crate::change::Key;
use crate::database::{Database, Purpose, Transaction};
use crate::profile::Profiles;
use crate::stale_mark::StaleMark;
use crate::{Cause, Change, Store, StoreError, Stored, Write, batch};

/// A change that has waited this long for its turn is refused.
const LONGEST_WAIT: Duration = Duration::from_secs(5);
const MOST_CHANGES_AT_ONCE: usize = 1_000;
const MOST_BYTES_AT_ONCE: usize = 4 << 20;
/// A larger change gets a transaction of its own, and takes turns with the small ones.
const LARGE_BYTES: usize = 256 << 10;
const MOST_POSTPONED_AT_ONCE: usize = 200;
/// Postponed writes are tried this often while there is nothing else to write.
const POSTPONED_PAUSE: Duration = Duration::from_millis(500);

type Outcome = Result<(), StoreError>;

pub struct Writer {
    database: Arc<dyn Database>,
    profiles: Arc<Profiles>,
    documents: Arc<DocumentCache>,
    queue: Mutex<Queue>,
    wake: Notify,
    stale_mark: StaleMark,
}

#[derive(Default)]
struct Queue {
    /// The changes stand under their tickets, which are given out in order.
    waiting: BTreeMap<u64, Job>,
    next_ticket: u64,
    postponed: BTreeMap<Key, Arc<Change>>,
    was_large: bool,
}

struct Job {
    change: Arc<Change>,
    /// A postponed write has nobody who waits for it.
    waiter: Option<oneshot::Sender<Outcome>>,
}

impl Store {
    /// Saves a change, whole or not at all. Once this returns `Ok`, the change outlives a crash.
    pub async fn commit(&self, change: Change) -> Outcome {
        self.check_room(&change.documents).await?;
        let (ticket, mut outcome) = self.writer.enqueue(change);
        match timeout(LONGEST_WAIT, &mut outcome).await {
            Ok(outcome) => outcome,
            Err(_) if self.writer.withdraw(ticket) => return Err(sqlx::Error::PoolTimedOut.into()),
            Err(_) => outcome.await,
        }
        .unwrap_or(Err(StoreError::InDoubt))
    }

    /// Commits a change for which nobody may wait longer than `limit`. If the database was already
    /// writing it by then, it is [in doubt](StoreError::InDoubt).
    pub async fn commit_within(&self, limit: Duration, change: Change) -> Outcome {
        let (ticket, outcome) = self.writer.enqueue(change);
        match timeout(limit, outcome).await {
            Ok(Ok(outcome)) => outcome,
            _ if self.writer.withdraw(ticket) => Err(sqlx::Error::PoolTimedOut.into()),
            _ => Err(StoreError::InDoubt),
        }
    }

    /// Saves the [replacement](Write::replacing) of a last roll as soon as the database works, and before any
    /// later write of the same document. If the process ends first, the next one deletes all last rolls.
    pub fn postpone(&self, write: Write) {
        let mut queue = self.writer.queue();
        // Another process may have taken the mark over since the last write was postponed.
        self.writer.stale_mark.set();
        queue.postponed.insert(write.key.clone(), Arc::new(vec![write].into()));
        self.writer.wake.notify_one();
    }

    /// Whether a document is out of date, as a [postponed](Self::postpone) write has yet to replace it.
    pub fn has_postponed<T: Stored>(&self, owner: &Id, name: &str) -> bool {
        self.writer.queue().postponed.contains_key(&Key::of::<T>(owner, name))
    }
}

impl Writer {
    pub fn new(
        database: Arc<dyn Database>,
        profiles: Arc<Profiles>,
        documents: Arc<DocumentCache>,
        stale_mark: StaleMark,
    ) -> Self {
        Self {
            database,
            profiles,
            documents,
            queue: Mutex::default(),
            wake: Notify::new(),
            stale_mark,
        }
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn enqueue(&self, change: Change) -> (u64, oneshot::Receiver<Outcome>) {
        let (sender, receiver) = oneshot::channel();
        let mut queue = self.queue();
        let ticket = queue.next_ticket;
        queue.next_ticket += 1;
        queue.waiting.insert(ticket, Job { change: Arc::new(change), waiter: Some(sender) });
        self.wake.notify_one();
        (ticket, receiver)
    }

    /// Takes a change out of the queue. Returns `false` if it is already being written.
    fn withdraw(&self, ticket: u64) -> bool {
        self.queue().waiting.remove(&ticket).is_some()
    }

    pub fn drop_postponed(&self, owner: &Id) {
        let mut queue = self.queue();
        if queue.postponed.extract_if(.., |key, _| key.owner == *owner).count() > 0
            && queue.postponed.is_empty()
        {
            self.stale_mark.clear();
        }
    }

    /// Gives the postponed writes a last chance, before the database is closed.
    pub async fn finish(&self) {
        let writing = async {
            while !self.queue().postponed.is_empty()
                && matches!(self.enqueue(Change::default()).1.await, Ok(Ok(())))
            {}
        };
        let _ = timeout(Duration::from_secs(1), writing).await;
    }

    pub async fn run(self: Arc<Self>) {
        loop {
            if self.queue().waiting.is_empty() {
                let is_woken = timeout(POSTPONED_PAUSE, self.wake.notified()).await.is_ok();
                if is_woken || self.queue().postponed.is_empty() {
                    continue;
                }
            }
            // Jobs are taken only once the transaction has begun, so that they can be withdrawn while
            // it waits for a lock.
            let first_later = self.queue().next_ticket;
            match self.database.begin(Purpose::Change).await {
                Ok(transaction) => {
                    let jobs = self.queue().take_jobs();
                    self.write(transaction, jobs).await;
                }
                Err(error) => {
                    let error = Arc::new(error);
                    let mut queue = self.queue();
                    for (_, job) in queue.waiting.extract_if(..first_later, |_, _| true) {
                        job.finish(Err(StoreError::NotSaved(Arc::clone(&error))));
                    }
                }
            }
        }
    }

    async fn write(&self, transaction: Box<dyn Transaction>, jobs: Vec<Job>) {
        let mut outcome = self.attempt(Some(transaction), &jobs).await;
        if cause_of(&outcome) == Some(Cause::Deadlock) {
            outcome = self.attempt(None, &jobs).await;
        }
        if cause_of(&outcome) != Some(Cause::Unknown) || jobs.len() == 1 {
            return self.report(jobs, outcome);
        }
        // One change that the database refuses must not take the others with it.
        for job in jobs {
            let outcome = self.attempt(None, std::slice::from_ref(&job)).await;
            self.report(vec![job], outcome);
        }
    }

    /// Writes the jobs in one transaction, and says of each whether it was made or was a version conflict.
    async fn attempt(
        &self,
        mut begun: Option<Box<dyn Transaction>>,
        jobs: &[Job],
    ) -> Result<Vec<bool>, StoreError> {
        let mut changes = Vec::from_iter(jobs.iter().map(|job| Some(&*job.change)));
        while changes.iter().any(Option::is_some) {
            let mut transaction = match begun.take() {
                Some(transaction) => transaction,
                None => self.database.begin(Purpose::Change).await?,
            };
            // A command that runs again after a conflict with another process must load what that has written.
            let checked = self.documents.check(&*self.database).await;
            let Some(versions) = batch::write(&mut *transaction, &mut changes).await? else {
                continue;
            };
            let made = || changes.iter().flatten().copied();
            let notices = self.profiles.notices_of(made());
            let outcome = transaction.commit(&notices).await;
            if matches!(outcome, Ok(()) | Err(StoreError::InDoubt)) {
                notices.iter().for_each(|notice| self.profiles.discard(notice));
            }
            outcome.inspect_err(|_| self.documents.clear())?;
            self.documents.write_through(made(), &versions, checked);
            break;
        }
        Ok(changes.iter().map(Option::is_some).collect())
    }

    fn report(&self, jobs: Vec<Job>, outcome: Result<Vec<bool>, StoreError>) {
        for (index, job) in jobs.into_iter().enumerate() {
            let outcome = match &outcome {
                Ok(made) if made[index] => Ok(()),
                Ok(_) => {
                    self.documents.discard(&job.change);
                    Err(StoreError::VersionConflict)
                }
                Err(StoreError::NotSaved(error)) => Err(StoreError::NotSaved(Arc::clone(error))),
                Err(_) => Err(StoreError::InDoubt),
            };
            if job.waiter.is_none() && outcome.is_ok() {
                // Another write of the document may have been postponed meanwhile, and that one stays.
                let (key, mut queue) = (&job.change.documents[0].key, self.queue());
                if queue.postponed.get(key).is_some_and(|now| Arc::ptr_eq(now, &job.change)) {
                    queue.postponed.remove(key);
                    if queue.postponed.is_empty() {
                        self.stale_mark.clear();
                    }
                }
            }
            job.finish(outcome);
        }
    }
}

fn cause_of<T>(outcome: &Result<T, StoreError>) -> Option<Cause> {
    match outcome {
        Err(StoreError::NotSaved(error)) => Some(Cause::of(error)),
        _ => None,
    }
}

impl Queue {
    /// Takes the jobs of the next transaction, with the postponed writes first.
    fn take_jobs(&mut self) -> Vec<Job> {
        let is_large = |job: &Job| job.change.bytes() > LARGE_BYTES;
        let small_go_first = self.was_large && !self.waiting.values().all(is_large);
        self.was_large = !small_go_first && self.waiting.values().any(is_large);
        let (take_large, mut bytes) = (self.was_large, 0);
        let taken = self.waiting.extract_if(.., |_, job| {
            let fits = is_large(job) == take_large && bytes < MOST_BYTES_AT_ONCE;
            bytes += if fits { job.change.bytes() } else { 0 };
            fits
        });
        let most = if take_large { 1 } else { MOST_CHANGES_AT_ONCE };
        let jobs = Vec::from_iter(taken.take(most).map(|(_, job)| job));

        let written = jobs.iter().flat_map(|job| &job.change.documents);
        let due = written.filter_map(|write| self.postponed.get(&write.key));
        let postponed = due.chain(self.postponed.values().take(MOST_POSTPONED_AT_ONCE));
        let mut all = Vec::from_iter(
            postponed.map(|change| Job { change: Arc::clone(change), waiter: None }),
        );
        all.extend(jobs);
        all
    }
}

impl Job {
    fn finish(self, outcome: Outcome) {
        if let Some(waiter) = self.waiter {
            // Sending fails only if nobody waits for the outcome any more.
            let _ = waiter.send(outcome);
        }
    }
}
