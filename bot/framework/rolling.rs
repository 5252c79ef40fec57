//! The two ways in which a command rolls dice: for all to see, and so in the channel's log if it has
//! one, or hidden.

use std::collections::VecDeque;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use dicebot_app::RequestDice;
use dicebot_chat::reply::Reply;
use dicebot_chat::sentence;
use dicebot_locales::text;
use dicebot_store::{StoreError, retrying};
use dicebot_tabletop::dice_log::{self, Drawing};
use diceparser::Error;

use super::{Call, Dialect, Outcome, Refusal, Spent};

/// The result of [`Call::compute`]: the bot may refuse the work, and the roll may fail.
type Computed<T> = Result<Result<T, Error>, Refusal>;

trait Work<T>: FnMut(&Dialect, &mut RequestDice) -> Result<Spent<T>, Error> + Send + 'static {}
impl<T, W: FnMut(&Dialect, &mut RequestDice) -> Result<Spent<T>, Error> + Send + 'static> Work<T>
    for W
{
}

/// What a running command has rolled while a log was open.
#[derive(Default)]
pub struct Logged {
    /// The numbers in the log of the rolls that the reply has yet to mention.
    numbers: Vec<u64>,
    /// Why a roll that the reply has yet to mention is not in the log.
    outside: Option<Outside>,
    written: Vec<Drawing>,
    /// The rolls that were logged before a version conflict. The next try repeats their faces, so that
    /// a conflict gives nobody a second chance.
    to_repeat: VecDeque<Drawing>,
}

#[derive(Clone, Copy)]
enum Outside {
    Full,
    NotWritten,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Call<'_> {
    /// [Computes](Self::compute) `work` with dice that the channel will see. `work` may run more than
    /// once, and must fail if one of its rolls does. `what` is what was asked for, such as `table road`.
    pub async fn roll_public<T: Send + 'static>(
        &self,
        what: &str,
        work: impl FnMut(&Dialect, &mut RequestDice) -> Result<Spent<T>, Error> + Send + 'static,
    ) -> Computed<T> {
        let Some(turn) =
            self.app.store.log_turn(&self.request.community, self.channel_as_owner()).await
        else {
            return self.roll_hidden(work).await;
        };
        let work = Arc::new(Mutex::new(work));
        let outside = match Box::pin(self.roll_in_log(what, &work)).await {
            Ok(computed) => return computed,
            Err(outside) => outside,
        };
        drop(turn);
        // Faces from the secret are shown only once they are written, or the next roll would repeat them.
        let rolling = self.roll_hidden(move |dialect, dice| {
            let Spent(value, steps) = lock(&work)(dialect, dice)?;
            Ok(Spent((value, dice.has_drawn()), steps))
        });
        Ok(rolling.await?.map(|(value, has_drawn)| {
            if has_drawn && outside.is_some() {
                lock(&self.logged).outside = outside;
            }
            value
        }))
    }

    /// [Computes](Self::compute) `work` with dice that some must not see. They never come from a log's
    /// secret, which is published when the log ends.
    pub async fn roll_hidden<T: Send + 'static>(
        &self,
        mut work: impl FnMut(&Dialect, &mut RequestDice) -> Result<Spent<T>, Error> + Send + 'static,
    ) -> Computed<T> {
        let mut throw = RequestDice::new(self.app.dice.clone());
        self.compute(move |dialect| {
            throw.start_attempt(dialect.is_heavy());
            work(dialect, &mut throw)
        })
        .await
    }

    /// Rolls with faces from the log's secret, and writes the roll down. `Err(None)` means that the log has ended.
    async fn roll_in_log<T: Send + 'static>(
        &self,
        what: &str,
        work: &Arc<Mutex<impl Work<T>>>,
    ) -> Result<Computed<T>, Option<Outside>> {
        let earlier = lock(&self.logged).to_repeat.pop_front();
        if let Some(earlier) = earlier {
            let (computed, drawn) = self.draw(earlier.clone(), work).await;
            if drawn.came_out_as(&earlier) {
                lock(&self.logged).add(drawn);
                return Ok(computed);
            }
        }
        let store = &self.app.store;
        let writing = retrying(|| async {
            let log = store.log_in(self.channel_as_owner()).await?;
            let Some(mut log) = log.filter(|log| log.is_open) else { return Ok(Err(None)) };
            if log.bytes >= dice_log::MOST_BYTES {
                return Ok(Err(Some(Outside::Full)));
            }
            let (computed, drawn) = self.draw(log.chain.drawing(), work).await;
            if drawn.has_drawn() {
                let line = log.chain.roll(&self.request.person, what, &drawn, SystemTime::now());
                store.append_roll(self.app.save_wait, log, line).await?;
                lock(&self.logged).add(drawn);
            }
            Ok(Ok(computed))
        });
        writing.await.unwrap_or_else(|error: StoreError| {
            tracing::error!(%error, "a roll is outside its channel's log");
            self.has_unsaved_roll.store(true, Ordering::Relaxed);
            Err(Some(Outside::NotWritten))
        })
    }

    async fn draw<T: Send + 'static>(
        &self,
        drawing: Drawing,
        work: &Arc<Mutex<impl Work<T>>>,
    ) -> (Computed<T>, Drawing) {
        let shared = Arc::new(Mutex::new(drawing));
        let (drawing, work) = (Arc::clone(&shared), Arc::clone(work));
        let computing = self.compute(move |dialect| {
            let mut throw = RequestDice::Logged(Arc::clone(&drawing));
            throw.start_attempt(dialect.is_heavy());
            lock(&work)(dialect, &mut throw)
        });
        let computed = computing.await;
        let mut drawn = lock(&shared).clone();
        if !matches!(computed, Ok(Ok(_))) {
            drawn.fail();
        }
        (computed, drawn)
    }

    /// Prepares for a try of the command. After a version conflict, it gets the same faces again.
    pub(super) fn rewind_rolls(&self) {
        let mut logged = lock(&self.logged);
        let to_repeat = std::mem::take(&mut logged.written).into();
        *logged = Logged { to_repeat, ..Logged::default() };
    }

    /// Repeats a `change` that rolls dice after a version conflict, with the same faces from a log. The
    /// message's earlier rolls stand.
    pub async fn until_rolled_and_saved<T, Saving: Future<Output = Result<T, Refusal>>>(
        &self,
        change: impl Fn() -> Saving,
    ) -> Result<T, Refusal> {
        let (written, numbers) = {
            let logged = lock(&self.logged);
            (logged.written.len(), logged.numbers.len())
        };
        let trying = retrying(|| {
            let mut logged = lock(&self.logged);
            logged.numbers.truncate(numbers);
            let earlier = logged.written.split_off(written);
            earlier.into_iter().rev().for_each(|drawn| logged.to_repeat.push_front(drawn));
            change()
        });
        trying.await.map_err(Refusal::always_sent)
    }

    /// Says where in the log the rolls are that were made since this was last called. The framework
    /// does that for a whole reply; call it to number the pieces of one.
    pub fn numbered(&self, outcome: Outcome) -> Outcome {
        let mut logged = lock(&self.logged);
        let numbers: Vec<String> =
            logged.numbers.drain(..).map(|number| format!("#{number}")).collect();
        let numbers = Some(numbers.join(", ")).filter(|numbers| !numbers.is_empty());
        match (outcome, numbers) {
            (Ok(reply), numbers) => Ok(self.marked(reply, numbers, logged.outside.take())),
            (Err(refusal), Some(numbers)) => {
                Err(refusal.always_sent().line(text!("general-had-drawn-dice-log", numbers)))
            }
            (refused, None) => refused,
        }
    }

    fn marked(&self, mut reply: Reply, numbers: Option<String>, outside: Option<Outside>) -> Reply {
        if let Some(numbers) = numbers {
            reply.if_cut.push(text!("general-log-numbers", numbers));
            reply = reply.first_line_ending(format!(" · {}", text!("general-log-mark", numbers)));
        }
        let Some(outside) = outside else { return reply };
        reply.if_cut.push(text!("general-cut-roll-outside-log"));
        reply.line(match outside {
            Outside::Full => {
                sentence!("general-log-is-full", end = self.to_type("log end"))
            }
            Outside::NotWritten => text!("general-log-not-written").into(),
        })
    }
}

impl Logged {
    fn add(&mut self, drawn: Drawing) {
        self.numbers.push(drawn.number());
        self.written.push(drawn);
    }
}
