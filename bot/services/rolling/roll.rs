//! Rolls what someone typed, for every command that rolls.

use dicebot_app::RequestDice;
use dicebot_chat::reply::{Button, Line, Reply, clip};
use dicebot_chat::words::first_word;
use dicebot_framework::{Call, Dialect, Offered, Outcome, Param, Refusal, RollText, Spent};
use diceparser::{Error, Record};

use super::last_roll::LastRoll;
use super::{alias, definitions, history, reroll};
use crate::rolls::{self, Origin};
use crate::sheets::spending::Costs;
use crate::{systems, tables};

pub const COMMAND: Param<RollText> = Param::new("command", "a roll such as 2d6+3, or a macro")
    .completed_by(|call, typing| Box::pin(history::suggestions(call, typing)));

/// In bytes. A game system that adds more to a roll has written a formula, and no notation to read.
const LONGEST_READABLE: usize = 40;

/// Who will see a roll, which decides how much its reply must tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readers {
    /// The channel, which saw the command typed.
    SawCommand,
    /// The channel, which did not.
    Channel,
    /// The roller, and the channel once it is revealed.
    Secret,
    /// The same, and someone who may not be in the channel at all.
    SecretAndWitness,
    /// The game masters, and never the roller. Nothing of it may be kept where they could get at it.
    Blind,
}

impl Readers {
    pub fn of(call: &Call<'_>) -> Self {
        if call.is_typed() { Self::SawCommand } else { Self::Channel }
    }

    fn is_secret(self) -> bool {
        !matches!(self, Self::SawCommand | Self::Channel)
    }
}

pub struct Rolled {
    pub reply: Reply,
    /// The result in one short line, for the history.
    pub summary: String,
    pub origin: Origin,
    /// For a roll that is small enough.
    pub record: Option<Record>,
    /// If its game lets it be pushed, and it is public.
    pub push: Option<Button>,
    /// What may have been meant instead.
    pub offered: Offered,
}

impl Rolled {
    fn is_sum_of_stats(&self) -> bool {
        self.origin.character.is_some()
            && self.record.as_ref().is_some_and(|record| record.draws().is_empty())
    }
}

/// What is left to do once the dice have fallen.
struct Sequel {
    /// What its game takes off the character's sheet.
    costs: Costs,
    offers: Vec<String>,
    push_name: Option<String>,
}

/// Runs the alias that `text` names, or else rolls it for all to see and for the history.
pub async fn or_alias(call: &Call<'_>, text: &str, readers: Readers) -> Outcome {
    let (word, rest) = first_word(text);
    if let Some(alias) = call.community.aliases.get(&word.to_lowercase()) {
        return alias::run(call, text, alias).await;
    }
    // It would be the number, with a comment.
    if word.trim_end_matches(['x', '#']).parse::<u32>().is_ok()
        && call.community.aliases.contains_key(&rest.to_lowercase())
    {
        let cause = Line::from("An alias takes no count. Type ").code(call.typed(rest));
        return Err(Refusal::new(cause.text(" on a line of its own for each time.")));
    }
    let Rolled { reply, summary, push, offered, .. } = perform(call, "", text, readers).await?;
    history::record(call, text, summary);
    let row = Vec::from_iter(push.into_iter().chain(history::again_button(call, text)));
    let buttons = Vec::from_iter(Some(row).filter(|row| !row.is_empty()));
    Ok(offered.after(Reply { buttons, ..reply }))
}

/// `lead` is what was typed before the roll, and stands before each offer too.
pub async fn perform(
    call: &Call<'_>,
    lead: &str,
    typed: &str,
    readers: Readers,
) -> Result<Rolled, Refusal> {
    if let Some(asked) = tables::asked(call, typed).await {
        let rolled = Box::pin(tables::perform(call, lead, &asked, readers)).await;
        return rolled.inspect(|_| LastRoll::Table.remember(call));
    }
    let work = work(call, typed, readers);
    let rolled = match readers.is_secret() {
        true => call.roll_hidden(work).await?,
        false => call.roll_public(typed, work).await?,
    };
    // A button would roll elsewhere, or for someone else, what was to be secret.
    let offer = |offers: &[String]| match readers.is_secret() {
        true => call.offer(lead, offers).without_buttons(),
        false => call.offer(lead, offers),
    };
    let (rolled, Sequel { costs, offers, push_name }) = match rolled {
        Ok(rolled) => rolled,
        Err(error) => {
            if error.is_question()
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
            return Err(of_system.unwrap_or(refusal));
        }
    };
    let (spent, last) = match readers {
        Readers::Blind => (costs.left_unpaid(call), LastRoll::Blind),
        _ if readers.is_secret() => (costs.pay(call).await, LastRoll::Secret),
        _ => {
            (costs.pay(call).await, LastRoll::public(typed, rolled.record.clone(), &rolled.origin))
        }
    };
    last.remember(call);
    let hint = rolled.is_sum_of_stats().then(|| sheet_unchanged(call, typed)).flatten();
    Ok(Rolled {
        push: last.push_button(call, push_name.as_deref()),
        reply: rolled.reply.lines(spent).lines(call.profile_warning()).lines(hint),
        offered: offer(&offers),
        ..rolled
    })
}

/// The part of a roll that runs on a worker thread.
fn work(
    call: &Call<'_>,
    typed: &str,
    readers: Readers,
) -> impl FnMut(&Dialect, &mut RequestDice) -> Result<Spent<(Rolled, Sequel)>, Error> + use<> {
    let (command, layout) = (typed.to_owned(), rolls::Layout::of(&call.settings));
    // The macros of one's direct messages are as private as one's own.
    let with_community = readers == Readers::SecretAndWitness && call.is_in_direct_messages();
    let usual = call.settings.notation;
    move |dialect, dice| {
        let parsed = dialect.context().parse(&command)?;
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
            is_rewritten: parsed.text() != command || roll.system_rolls().next().is_some(),
            own_macro,
            before: None,
            character: dialect.character_in(&command, &parsed),
            other_notation: Some(parsed.notation()).filter(|&notation| {
                notation != usual && parsed.macros().is_empty() && !is_one_system_roll
            }),
            system_roll: is_formula.then(|| command.clone()),
        };
        let rolled = Rolled {
            reply: rolls::present(&roll, layout, &origin),
            summary: rolls::summary(&roll, &origin),
            origin,
            record: roll.record(),
            push: None,
            offered: Offered::default(),
        };
        let sequel = Sequel {
            costs: Costs::of(&roll),
            offers: parsed.offers().to_vec(),
            push_name: reroll::push_name(&roll),
        };
        Ok(Spent((rolled, sequel), parsed.work() + roll.work()))
    }
}

/// `ammo -1` is a sum, and looks like a change.
fn sheet_unchanged(call: &Call<'_>, typed: &str) -> Option<Line> {
    let (name, change) = typed.split_at(typed.find(['+', '-'])?);
    let (sign, amount) = change.split_at(1);
    let amount: u32 =
        amount.trim().parse().ok().filter(|_| name.starts_with(char::is_alphabetic))?;
    let command = format!("char set {}{sign}={amount}", clip(name.trim(), 50));
    Some(Line::from("The sheet is as it was. To change it: ").code(call.typed(&command)))
}
