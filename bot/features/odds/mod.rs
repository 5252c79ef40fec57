//! The `!odds` command, which answers with the chances of a roll, in words and as a chart.

use dicebot_chat::reply::clip;
use dicebot_chat::sentence;
use dicebot_chat::words::first_word;
use dicebot_framework::{Call, Command, Dialect, Outcome, Param, Refusal, RollText, Spent, form};
use dicebot_locales::lazy_text;
use dicebot_services::odds::{Answer, Effort, Room, present};
use dicebot_services::play::{self, checks::CheckRoll};
use dicebot_services::rolling::history;
use dicebot_services::tables;
use dicebot_tabletop::game::Intent;
use diceparser::Error;

const QUESTION: Param<RollText> = Param::new("command", lazy_text!("commands-odds-hint-question"))
    .completed_by(|call, typing| Box::pin(history::suggestions(call, typing)));

pub static ODDS: Command =
    Command::new("odds", lazy_text!("commands-odds"), &[form!(Shows, odds(QUESTION))]).reserved();

async fn odds(call: &Call<'_>, RollText(mut text): RollText) -> Outcome {
    if let Some(asked) = tables::asked(call, &text).await {
        return tables::odds(call, &asked).await;
    }
    let (lead, mut acting) = (ODDS.name, None);
    if let Some((call, roll)) = play::acting::named(call, &text).await? {
        (text, acting) = (roll.to_owned(), Some(call));
    }
    let call = acting.as_ref().unwrap_or(call);
    if let Some(asked) = play::read(call, lead, &text).await? {
        if let Intent::Action(name) = &asked.intent {
            return Box::pin(play::odds(call, &asked, name)).await;
        }
        text = CheckRoll::of(call, &asked)?.map_or(text, |check| check.command);
    }
    let warning = call.profile_warning();
    let room = Room {
        lines: call.can_show().lines - 1 - usize::from(warning.is_some()),
        has_image: call.can_show().images,
    };
    let typed = text.clone();
    let answering = call.compute(move |dialect| {
        let Spent(answer, work) = answer(&text, dialect)?;
        let room = Room { lines: room.lines - usize::from(!answer.offers.is_empty()), ..room };
        Ok(Spent((present(&answer, room), answer.offers), work))
    });
    let (reply, offers) = match answering.await? {
        Ok(answered) => answered,
        Err(error) => {
            let offered = call.offer(ODDS.name, &call.meant_instead(&typed, &error).await);
            let refusal = call.explain_typed(&typed, &error).offering(offered);
            return Err(alias_refusal(call, &typed).unwrap_or(refusal));
        }
    };
    Ok(call.offer(ODDS.name, &offers).after(reply.lines(warning)))
}

/// If the question starts with an alias, refuses it with the question to ask instead.
fn alias_refusal(call: &Call<'_>, typed: &str) -> Option<Refusal> {
    let (name, rest) = first_word(typed);
    let roll = call.community.aliases.get(&name.to_lowercase())?.commands.lines().next()?;
    // The roll's comment would swallow the rest of the question.
    let roll = roll.split(" #").next()?;
    let question = format!("{} {} {}", ODDS.name, clip(roll, 100), clip(rest, 100));
    Some(Refusal::new(sentence!(
        "odds-alias-ask-about-roll",
        question = call.to_type(question.trim_end())
    )))
}

/// Answers within the caller's work budget. The odds do not report their work, so they are charged
/// the whole share that they were given.
fn answer(question: &str, dialect: &Dialect) -> Result<Spent<Answer>, Error> {
    let (left, whole) = (dialect.limits.work, dialect.app.limits.work);
    let mut share = dialect.limits;
    share.work = if dialect.is_heavy() { left.min(whole / 8) } else { left };
    match Answer::to(question, &dialect.context().limits(share), Effort::Quick) {
        // An estimate takes about a whole budget, and is not worth having from much less.
        Err(error)
            if error.is_out_of_work()
                && left >= whole / 2
                && (dialect.is_heavy() || left == whole) =>
        {
            Ok(Spent(Answer::to(question, &dialect.context(), Effort::Full)?, left))
        }
        quick => Ok(Spent(quick?, share.work)),
    }
}
