//! Rolls some dice of a secret roll again.

use dicebot_chat::reply::{Audience, Reply};
use dicebot_framework::{Call, Offered, Outcome, Refusal};
use dicebot_locales::text;

use super::delivery::{SecretEvent, deliver};
use super::waiting::{Waiting, Witnesses, stored};
use crate::rolling::reroll::{self, RerollOutcome, RerollRequest, Rerolled};
use crate::rolls::Readers;
use crate::rolls::last_roll::KeptRoll;

/// Pushes or rerolls the latest secret roll, which stays as secret as it was.
pub async fn continue_latest(call: &Call<'_>, asked: RerollRequest) -> Outcome {
    let mut document = stored(call).await?;
    let Some(Waiting { latest, .. }) = &mut document.value else {
        return Err(Refusal::new(text!("rolls-last-roll-was-secret")));
    };
    let record = latest.record.clone().ok_or_else(reroll::too_large)?;
    let kept = KeptRoll { command: latest.command.clone(), record, origin: latest.origin.clone() };
    let people = Witnesses::find(latest.witnesses.as_ref(), call).await?;
    // Even a refusal can give the dice away, so it is private too.
    let in_private = async |outcome: Outcome| {
        let reply = outcome.unwrap_or_else(Refusal::into_reply).shown_to(Audience::Private);
        Ok(if call.is_typed() {
            Reply::new(text!("rolls-nothing-was-rolled")).line(call.whisper(reply).await)
        } else {
            reply
        })
    };
    let Rerolled { reply, summary, record, origin, pushed, .. } = match call
        .roll_hidden(reroll::work(call, &kept, asked))
        .await?
    {
        Ok(RerollOutcome::Rolled(rerolled)) => *rerolled,
        Ok(RerollOutcome::Dice(dice)) => return in_private(reroll::list(call, &dice, None)).await,
        Ok(RerollOutcome::Unclear(error, dice)) => {
            return in_private(Err(reroll::unclear(&error, &dice))).await;
        }
        Err(error) => return in_private(Err(call.explain(&error))).await,
    };
    (latest.result, latest.record, latest.origin) = (summary, record, origin.clone());
    call.app.store.save(document).await?;
    let reply = reroll::after_push(call, &pushed, &origin, Readers::Secret, reply).await;
    deliver(call, reply, Offered::default(), &people, SecretEvent::Rerolled).await
}
