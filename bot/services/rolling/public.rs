//! Rolls for the whole channel to see.

use dicebot_chat::sentence;
use dicebot_chat::words::first_word;
use dicebot_framework::{Call, Outcome, Refusal};
use dicebot_locales::text;

use super::perform::perform_for_history;
use super::secrecy::{self, Secrecy};
use super::{alias, history};
use crate::rolls::last_roll::LastRoll;
use crate::rolls::{Readers, Rolled, past_roll};
use crate::{play, tables};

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
            "rolls-alias-takes-no-count",
            alias = call.to_type(rest)
        )));
    }
    roll(call, text, readers).await
}

/// Rolls `text` for all to see and for the history.
pub async fn roll(call: &Call<'_>, text: &str, readers: Readers) -> Outcome {
    Box::pin(ensure_meant_for_all(call, text)).await?;
    let (Rolled { mut reply, summary, push, offered, .. }, last) =
        perform_for_history(call, text, readers).await?;
    let Some(last) = last else { return Ok(reply) };
    // A second click must not apply an action again.
    let again = history::again_button(call, text).filter(|_| !matches!(last, LastRoll::Applied));
    let row = Vec::from_iter(push.into_iter().chain(again));
    reply.buttons.extend(Some(row).filter(|row| !row.is_empty()));
    let past = past_roll(call, text, summary);
    Ok(offered.after(history::keep(call, reply, Some(last), Some(past)).await))
}

/// Asks about a roll with a word such as `secretly`. The party takes that word by itself.
async fn ensure_meant_for_all(call: &Call<'_>, text: &str) -> Result<(), Refusal> {
    let found = secrecy::find(call, text);
    let Some(Secrecy { roll, as_note }) =
        found.filter(|_| !first_word(text).0.eq_ignore_ascii_case(play::party::KEYWORD))
    else {
        return Ok(());
    };
    let is_roll = || async {
        matches!(call.parse(&roll).await, Ok(Ok(_)))
            || play::is_of_sheet(call, &roll).await
            || tables::asked(call, &roll).await.is_some()
    };
    match is_roll().await {
        true => {
            Err(call.ask_among(text!("rolls-is-this-secret"), [format!("secret {roll}"), as_note]))
        }
        false => Ok(()),
    }
}
