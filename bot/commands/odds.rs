//! `!odds`.

use super::history;
use crate::framework::{Call, Command, Outcome, Param, RollText, Spent, form};
use crate::odds::{Answer, Effort, Room, present};

const QUESTION: Param<RollText> =
    Param::new("command", "such as 4d6k3, 3d10e10 >= 25, or 2d6 vs 1d12")
        .completed_by(|call, typing| Box::pin(history::suggestions(call, typing)));

pub static ODDS: Command =
    Command::new("odds", "Work out the chances of a roll", &[form!(Shows, odds(QUESTION))])
        .reserved();

async fn odds(call: &Call<'_>, RollText(text): RollText) -> Outcome {
    let warning = call.profile_warning();
    let room = Room {
        lines: call.can_show().lines - 1 - usize::from(warning.is_some()),
        has_image: call.can_show().images,
    };
    let typed = text.clone();
    let answering = call.compute(move |dialect| {
        // An estimate takes a whole budget, and is not worth having from less.
        let work = dialect.limits.work;
        let effort = if work < dialect.app.limits.work { Effort::Quick } else { Effort::Full };
        let answer = Answer::to(&text, &dialect.context(), effort)?;
        let room = Room { lines: room.lines - usize::from(!answer.offers.is_empty()), ..room };
        Ok(Spent((present(&answer, room), answer.offers), work))
    });
    let (reply, offers) = answering.await?.map_err(|error| {
        call.explain_typed(&typed, &error).offering(call.offer(ODDS.name, error.offers()))
    })?;
    Ok(call.offer(ODDS.name, &offers).after(reply.lines(warning)))
}
