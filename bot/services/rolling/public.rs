//! Rolls for the whole channel to see.

use dicebot_chat::reply::Reply;
use dicebot_chat::sentence;
use dicebot_chat::words::first_word;
use dicebot_framework::{Call, Outcome, Refusal};

use super::perform::perform;
use super::{alias, history};
use crate::rolls::{Readers, Rolled};

/// Runs the alias that `text` names, or else rolls it for all to see and for the history.
pub async fn roll_or_run_alias(call: &Call<'_>, text: &str, readers: Readers) -> Outcome {
    let (word, rest) = first_word(text);
    if let Some(alias) = call.community.aliases.get(&word.to_lowercase()) {
        return alias::run(call, text, alias).await;
    }
    // A count before an alias would otherwise roll as a bare number with a label.
    if word.trim_end_matches(['x', '#']).parse::<u32>().is_ok()
        && call.community.aliases.contains_key(&rest.to_lowercase())
    {
        return Err(Refusal::new(sentence!(
            "An alias takes no count. Type {alias} on a line of its own for each time.",
            alias = call.to_type(rest)
        )));
    }
    let (Rolled { reply, summary, push, offered, .. }, last) =
        perform(call, "", text, readers).await?;
    let past = history::past_roll(call, text, summary);
    let reply = history::keep(call, reply, Some(last), Some(past)).await;
    let row = Vec::from_iter(push.into_iter().chain(history::again_button(call, text)));
    let buttons = Vec::from_iter(Some(row).filter(|row| !row.is_empty()));
    Ok(offered.after(Reply { buttons, ..reply }))
}
