//! How a fight is ordered: `order` and `delay`.

use dicebot_chat::reply::Reply;
use dicebot_chat::typed::Typed;
use dicebot_framework::{Call, OptionalText, Outcome, Refusal, Text};
use dicebot_services::fights::order::TrackerPlace;
use dicebot_services::fights::refusals::{self, Restricted, explain};
use dicebot_services::fights::rights;
use dicebot_services::fights::steps::{find, open, save};
use dicebot_tabletop::fight::{Error, NameList, Order, Step};
use diceparser::WordList;

use super::course;
use crate::fights::view::questions::Misuse;
use crate::fights::view::turns as view;

/// Reads words such as `lowest first, each round` as changes to an `order`.
pub fn read(call: &Call<'_>, mut order: Order, text: &str) -> Result<Order, Refusal> {
    let (typed, mut at) = (Typed::new(text), 0);
    while at < typed.end() {
        let word = typed.listed(at, WordList::ORDER);
        match word.map(|word| word.detail()) {
            Some(first @ ("lowest" | "highest")) => order.is_lowest_first = first == "lowest",
            Some(rolled) => order.is_rolled_each_round = rolled == "each",
            None if typed.is_sign(at, ",") || typed.is_listed(at, WordList::AND) => {}
            None => return Err(Misuse::UnknownOrder.refusal(call)),
        }
        at += word.map_or(1, |word| word.length);
    }
    Ok(order)
}

pub async fn choose(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let mut loaded = open(call).await?;
    rights::ensure_runs(call, &loaded.fight, Restricted::ChooseOrder).await?;
    if loaded.fight.has_cards() {
        return Err(refusals::order_is_from_cards(call));
    }
    loaded.fight.set_order(read(call, loaded.fight.order(), &typed)?);
    let reply = Reply::new(view::ordered(loaded.fight.order()));
    loaded.remember(call, Step::Order, NameList::default());
    save(call, loaded, reply, TrackerPlace::UnderReply).await
}

pub async fn delay(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    let mut loaded = open(call).await?;
    let fight = &mut loaded.fight;
    let at = fight.current().ok_or_else(|| explain(call)(Error::NotStarted))?;
    rights::ensure_may_change(call, fight, &[at]).await?;
    let words = Typed::new(&typed);
    let name = words.rest(words.after(0, WordList::AFTER).unwrap_or(0));
    let after = if name.is_empty() {
        at + 1
    } else {
        find(call, fight, name, &typed)?.into_iter().max().unwrap_or(at)
    };
    let (who, other) =
        (fight.names(&[at]), fight.combatants().get(after).map(|other| other.name.clone()));
    fight.delay(after).map_err(explain(call))?;
    let reply = view::delayed(&loaded, &who, &other.unwrap_or_default());
    let reply = course::start_turn(call, &mut loaded, reply).await?;
    loaded.remember(call, Step::Delay, who);
    save(call, loaded, reply, TrackerPlace::UnderReply).await
}
