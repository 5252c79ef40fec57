//! Macros and saved rolls that were stored before their words were asked about.

use dicebot_chat::reply::{Audience, clip};
use dicebot_chat::words::{as_word, quoted_if_needed};
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;
use dicebot_tabletop::sheet::Value;
use diceparser::Error;

/// The most macros, and the most saved rolls, that are tried as the cause. Each has to be parsed.
const MOST_TRIED: usize = 4;

/// If the `question` about what was `typed` comes from a macro or a saved roll, asks it again with
/// offers that store the mended definition.
pub async fn to_mend(call: &Call<'_>, typed: &str, question: &Error) -> Option<Refusal> {
    let own = call.person.macros.iter().map(|entry| (true, entry));
    let all = own.chain(call.community.macros.iter().map(|entry| (false, entry)));
    let used = all.filter(|(_, entry)| {
        let is_used = question.macros().iter().any(|name| name == entry.pattern());
        !entry.is_regex()
            && (is_used || typed.split_whitespace().any(|word| word == entry.pattern()))
    });
    for (is_own, used) in Vec::from_iter(used.take(MOST_TRIED)) {
        // Whoever may not edit the community's macro can put one of their own before it.
        let may_edit = call.settings.everyone_edits || call.is_manager().await.unwrap_or(false);
        let command = if may_edit && !is_own { "macro" } else { "mymacro" };
        let whole = |roll: &str| format!("{command} add {} {roll}", as_word(used.pattern()));
        if let Some(refusal) = ask(call, used.pattern(), used.command(), whole).await {
            return Some(refusal.shown_to(if is_own {
                Audience::Private
            } else {
                Audience::Quiet
            }));
        }
    }
    let active = call.character.as_ref()?;
    for name in active.stats().named_in(typed).into_iter().take(MOST_TRIED) {
        let Value::Text { text, .. } = &active.character.stat(name)?.value else { continue };
        let whole =
            |roll: &str| format!("char set {}={}", quoted_if_needed(name), quoted_if_needed(roll));
        if let Some(refusal) = ask(call, name, text, whole).await {
            return Some(refusal);
        }
    }
    None
}

async fn ask(
    call: &Call<'_>,
    name: &str,
    definition: &str,
    whole: impl Fn(&str) -> String,
) -> Option<Refusal> {
    let error = call.parse(definition).await.ok()?.err().filter(Error::is_question)?;
    let unclear = text!(
        "rolls-needs-mending",
        name = clip(name, 40),
        question = Refusal::sentence_of(&error)
    );
    Some(call.ask_among(unclear, error.offers().iter().map(|roll| whole(roll))))
}
