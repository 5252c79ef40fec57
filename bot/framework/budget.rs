//! One budget for all the dice work of a message, however many commands an alias makes of it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use dicebot_app::Workers;
use dicebot_locales::text;
use dicebot_store::bulk;
use diceparser::Error;

use super::{Call, Dialect, Refusal};

/// The steps of light work that one message may take. They are counted apart from heavy work, so
/// that a heavy command does not starve the light ones after it.
const LIGHT_BUDGET: usize = 12 * Workers::LIGHT_WORK;

/// A roll of a few hundred dice takes fewer steps than this.
const FEW_STEPS: usize = 50_000;

/// The steps that a message has left.
#[derive(Clone)]
pub struct Budget {
    light: Arc<AtomicUsize>,
    heavy: Arc<AtomicUsize>,
}

/// What some work gave, and the steps that it took.
pub struct Spent<T>(pub T, pub usize);

impl Budget {
    pub fn new(steps: usize) -> Self {
        Self { light: Arc::new(LIGHT_BUDGET.into()), heavy: Arc::new(steps.into()) }
    }
}

impl Call<'_> {
    /// Tries `work` on a small budget. If that runs out, it starts again in the heavy lane, on what
    /// the message has left. `work` must keep to the dialect's limits.
    pub async fn compute<T: Send + 'static>(
        &self,
        mut work: impl FnMut(&Dialect) -> Result<Spent<T>, Error> + Send + 'static,
    ) -> Result<Result<T, Error>, Refusal> {
        let (whole, workers) = (self.app.limits.work, &self.app.workers);
        let used_up = || Refusal::new(text!("general-takes-too-many-steps", whole));
        let left = self.budget.light.load(Ordering::Relaxed);
        if left == 0 {
            return Err(used_up());
        }
        let light = self.dialect(Workers::LIGHT_WORK);
        let (outcome, mut work) = workers.light(move || (work(&light), work)).await;
        let steps = match &outcome {
            Ok(Spent(_, steps)) => *steps,
            Err(error) if error.is_out_of_work() => Workers::LIGHT_WORK,
            // An error does not say how many steps it took, so it is charged such that a message may have fifty.
            Err(_) => LIGHT_BUDGET / 50,
        };
        // What a handler then does with a large result, such as logging its faces, takes long too.
        if steps > FEW_STEPS {
            bulk::leave_async_threads().await;
        }
        self.budget.light.store(left.saturating_sub(steps), Ordering::Relaxed);
        if whole <= Workers::LIGHT_WORK || !outcome.as_ref().is_err_and(Error::is_out_of_work) {
            return Ok(outcome.map(|Spent(value, _)| value));
        }

        // An error does not say how many steps it took, so all are charged until the work succeeds.
        let left = self.budget.heavy.swap(0, Ordering::Relaxed);
        if left <= Workers::LIGHT_WORK {
            return Err(used_up());
        }
        let heavy = self.dialect(left);
        match workers
            .heavy(self.person.bytes() + self.community.bytes(), move || work(&heavy))
            .await?
        {
            Ok(Spent(value, steps)) => {
                self.budget.heavy.store(left.saturating_sub(steps), Ordering::Relaxed);
                Ok(Ok(value))
            }
            Err(error) if error.is_out_of_work() && left < whole => Err(used_up()),
            Err(error) => Ok(Err(error)),
        }
    }
}
