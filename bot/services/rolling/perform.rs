//! Rolls one command for a person: reads it, rolls it, and pays for it from the sheet.

use dicebot_app::RequestDice;
use dicebot_chat::reply::{Line, clip};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Dialect, Offered, Refusal, Spent};
use dicebot_tabletop::game::GameRoll;
use diceparser::{Error, spaced};

use super::{definitions, reroll};
use crate::play::checks::CheckRoll;
use crate::play::{self, Asked, History, Played};
use crate::rolls::last_roll::LastRoll;
use crate::rolls::{self, Origin, Readers, Rolled};
use crate::sheets::spending::Costs;
use crate::{systems, tables};

/// If a game system's macros add more bytes than this to a roll, they have written a formula that no
/// player could read, and the reply shows what was typed instead.
const LONGEST_READABLE: usize = 40;

/// What is left to do once the dice have fallen.
struct FollowUp {
    /// What the roll's game takes off the character's sheet.
    costs: Costs,
    game_rolls: Vec<GameRoll>,
    offers: Vec<String>,
    push_name: Option<String>,
}

/// Rolls what was `typed`, be it dice, a table, or something of a sheet. `lead` is the words that were typed
/// before the roll, such as `secret`, which stand before each offer too. The caller must save the [`LastRoll`].
/// There is none if nothing was rolled, as for `ki -1`.
pub async fn perform(
    call: &Call<'_>,
    lead: &str,
    typed: &str,
    readers: Readers,
) -> Result<(Rolled, Option<LastRoll>), Refusal> {
    perform_as_named_or_active(call, lead, typed, readers, None).await
}

/// Rolls a command that gets an entry of its own in the history. An action saves that entry together with its
/// effects, and then gives no [`LastRoll`].
pub(super) async fn perform_for_history(
    call: &Call<'_>,
    typed: &str,
    readers: Readers,
) -> Result<(Rolled, Option<LastRoll>), Refusal> {
    perform_as_named_or_active(call, "", typed, readers, Some(typed)).await
}

async fn perform_as_named_or_active(
    call: &Call<'_>,
    lead: &str,
    typed: &str,
    readers: Readers,
    in_history_as: Option<&str>,
) -> Result<(Rolled, Option<LastRoll>), Refusal> {
    match Box::pin(play::acting::named(call, typed)).await? {
        Some((call, roll)) => {
            let lead = spaced(&[lead, typed[..typed.len() - roll.len()].trim()]);
            Box::pin(perform_as_active(&call, &lead, roll, readers, in_history_as))
                .await
                .map_err(Refusal::always_sent)
        }
        None => perform_as_active(call, lead, typed, readers, in_history_as).await,
    }
}

async fn perform_as_active(
    call: &Call<'_>,
    lead: &str,
    typed: &str,
    readers: Readers,
    in_history_as: Option<&str>,
) -> Result<(Rolled, Option<LastRoll>), Refusal> {
    if let Some(asked) = tables::asked(call, typed).await {
        let rolled = Box::pin(tables::perform(call, lead, &asked, readers)).await;
        return Ok((rolled?, Some(LastRoll::Table)));
    }
    if let Some(played) = Box::pin(play::party::perform(call, typed, readers)).await? {
        return Ok(as_rolled(played));
    }
    let asked = play::read(call, lead, typed).await?;
    let asked =
        asked.map(|asked| Asked { in_history_as: in_history_as.map(str::to_owned), ..asked });
    let check = asked.as_ref().map(|asked| CheckRoll::of(call, asked)).transpose()?.flatten();
    if let (Some(asked), None) = (&asked, &check) {
        let continued = Box::pin(continued_by(call, asked)).await?;
        return Ok(as_rolled(Box::pin(play::perform(call, asked, continued, readers)).await?));
    }
    let is_hidden =
        !readers.is_secret() && call.character.as_ref().is_some_and(|active| active.is_hidden);
    if let Some(check) = check.as_ref().filter(|_| is_hidden) {
        return Ok(as_rolled(Box::pin(check.without_working(call)).await?));
    }
    let work = work(call, typed, check.clone(), readers);
    let rolled = match readers.is_secret() {
        true => call.roll_hidden(work).await?,
        false => call.roll_public(typed, work).await?,
    };
    // A button would roll elsewhere, or for someone else, what was to be secret.
    let offer = |offers: &[String]| {
        let as_typed = |offer: &String| {
            check.as_ref().map_or_else(|| offer.clone(), |check| check.as_typed(offer))
        };
        let offered = call.offer(lead, &Vec::from_iter(offers.iter().map(as_typed)));
        if readers.is_secret() { offered.without_buttons() } else { offered }
    };
    let (mut rolled, FollowUp { costs, game_rolls, offers, push_name }) = match rolled {
        Ok(rolled) => rolled,
        Err(error) if check.is_some() => {
            return Err(call.explain(&error).offering(offer(error.offers())).always_sent());
        }
        Err(error) => {
            if let Some(advice) = play::advice(call, typed)
                .filter(|_| !error.is_question() && error.macros().is_empty())
            {
                return Err(advice);
            } else if error.is_question()
                && let Some(refusal) = Box::pin(definitions::to_mend(call, typed, &error)).await
            {
                return Err(refusal);
            }
            let offered = offer(&call.meant_instead(typed, &error).await);
            let refusal = call.explain_typed(typed, &error).offering(offered);
            let may_be_games =
                !error.is_question() && (call.is_addressed() || !refusal.is_chatter());
            let of_system =
                if may_be_games { systems::to_switch_on(call, typed).await } else { None };
            let refusal = of_system.unwrap_or(refusal);
            return Err(call.profile_warning().into_iter().fold(refusal, Refusal::line));
        }
    };
    if !game_rolls.is_empty() {
        let following = play::after_rolls(
            call,
            &game_rolls,
            rolled.origin.stat.as_deref(),
            readers,
            rolled.reply,
        );
        (rolled.reply, rolled.origin.has_changed_sheet) = Box::pin(following).await;
    }
    let (spent, last) = match readers {
        Readers::Blind => (costs.left_unpaid(call), LastRoll::Blind),
        _ if readers.is_secret() => (costs.pay(call).await, LastRoll::Secret),
        _ => {
            (costs.pay(call).await, LastRoll::public(typed, rolled.record.clone(), &rolled.origin))
        }
    };
    let drew_no_dice = rolled.record.as_ref().is_some_and(|record| record.draws().is_empty());
    let is_sum_of_stats = drew_no_dice && rolled.origin.character.is_some();
    let hint = is_sum_of_stats.then(|| sheet_unchanged(call, typed)).flatten();
    let rolled = Rolled {
        push: last.push_button(call, push_name.as_deref()),
        reply: rolled.reply.lines(spent).lines(call.profile_warning()).lines(hint),
        offered: offer(&offers),
        ..rolled
    };
    Ok((rolled, Some(last)))
}

fn as_rolled(Played { reply, history }: Played) -> (Rolled, Option<LastRoll>) {
    let (summary, last) = match history {
        History::ToSave(summary) => (summary, Some(LastRoll::Applied)),
        History::NothingRolled | History::Saved => (String::new(), None),
    };
    let (origin, offered) = (Origin::default(), Offered::default());
    (Rolled { reply, summary, origin, record: None, push: None, offered }, last)
}

/// The last roll of the caller's character, if what is `asked` is a move that goes on from one.
async fn continued_by(call: &Call<'_>, asked: &Asked) -> Result<Option<GameRoll>, Refusal> {
    let Some(active) =
        call.character.as_ref().filter(|active| active.game.continues(asked.intent.name()))
    else {
        return Ok(None);
    };
    let Some(LastRoll::Public(kept)) = LastRoll::load(call).await?.value else { return Ok(None) };
    if kept.origin.character.as_ref().is_some_and(|name| *name != active.character.name) {
        return Ok(None);
    }
    let replaying = call.compute(move |dialect| {
        let roll = kept.record.replay(dialect.app.systems.rules(), dialect.limits)?;
        let mut all = GameRoll::all_in(&roll, roll.rerolls() > 0);
        Ok(Spent(all.pop().filter(|_| all.is_empty()), roll.work()))
    });
    Ok(replaying.await?.ok().flatten())
}

/// Gives the part of a roll that runs on a worker thread.
fn work(
    call: &Call<'_>,
    typed: &str,
    check: Option<CheckRoll>,
    readers: Readers,
) -> impl FnMut(&Dialect, &mut RequestDice) -> Result<Spent<(Rolled, FollowUp)>, Error> + use<> {
    let (command, layout) = (typed.to_owned(), rolls::Layout::of(&call.settings));
    // The macros of one's direct messages are as private as one's own.
    let with_community = readers == Readers::SecretAndWitness && call.is_in_direct_messages();
    let usual = call.settings.notation;
    move |dialect, dice| {
        let parsed = match &check {
            Some(check) => dialect.context_of_rules().parse(&check.command)?,
            None => dialect.context().parse(&command)?,
        };
        let roll = dice.roll(&parsed)?;
        let own_macro = dialect.after_own_macros(&command, &parsed, with_community);
        let is_formula = parsed.text().len() > command.len() + LONGEST_READABLE
            && command.len() <= 200
            && !parsed.macros().is_empty()
            && own_macro.is_none()
            && parsed.macros().iter().all(|pattern| dialect.system_with(pattern).is_some());
        let is_one_system_roll = roll.terms().len() == 1 && roll.system_rolls().next().is_some();
        let origin = Origin {
            echo: (readers != Readers::SawCommand).then(|| command.clone()),
            is_rewritten: check.is_none()
                && (parsed.text() != command || roll.system_rolls().next().is_some()),
            own_macro,
            before: None,
            character: check
                .as_ref()
                .map(|check| check.whose.clone())
                .or_else(|| dialect.character_in(&command, &parsed)),
            stat: check.as_ref().map(|check| check.stat.clone()),
            has_changed_sheet: false,
            purpose: check.as_ref().map(|check| check.purpose.clone()),
            other_notation: Some(parsed.notation()).filter(|&notation| {
                notation != usual
                    && parsed.macros().is_empty()
                    && !is_one_system_roll
                    && check.is_none()
            }),
            system_roll: is_formula.then(|| command.clone()),
        };
        let rolled = Rolled {
            reply: rolls::present(&roll, layout, &origin),
            summary: rolls::summary(&roll, &origin, dialect),
            origin,
            record: roll.record(),
            push: None,
            offered: Offered::default(),
        };
        let follow_up = FollowUp {
            costs: Costs::of(&roll),
            game_rolls: GameRoll::all_in(&roll, false),
            offers: parsed.offers().to_vec(),
            push_name: reroll::push_name(&roll),
        };
        Ok(Spent((rolled, follow_up), parsed.work() + roll.work()))
    }
}

/// Says how to change a stat after a roll such as `ammo -1`, which is only a sum but looks like a change.
fn sheet_unchanged(call: &Call<'_>, typed: &str) -> Option<Line> {
    let (name, change) = typed.split_at(typed.find(['+', '-'])?);
    let (sign, amount) = change.split_at(1);
    let amount: u32 =
        amount.trim().parse().ok().filter(|_| name.starts_with(char::is_alphabetic))?;
    let command = format!("char set {}{sign}={amount}", clip(name.trim(), 50));
    Some(sentence!("rolls-sheet-was-change", command = call.to_type(&command)))
}
