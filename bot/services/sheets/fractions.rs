//! Values with a stat after their `/`, which may be a counter or a division: `12/maxhp`.

use dicebot_app::characters::{Character, Counter, Value};
use dicebot_chat::reply::clip;
use dicebot_chat::typed::Typed;
use dicebot_framework::{Call, Refusal};
use diceparser::{Stats, TokenKind};

use super::edit::Change;

/// What stands before and after the `/`, if that is a number or a name, and then a name.
pub fn parts(value: &str) -> Option<(String, String)> {
    let typed = Typed::new(value);
    let slash = (0..typed.end()).find(|&at| typed.is_sign(at, "/"))?;
    let is_plain =
        |at| at == slash || matches!(typed.kind(at), Some(TokenKind::Word | TokenKind::Number));
    let is_fraction =
        typed.kind(slash + 1) == Some(TokenKind::Word) && (0..typed.end()).all(is_plain);
    is_fraction.then(|| (typed.plain(0..slash), typed.rest(slash + 1).to_owned()))
}

/// Makes a counter of each such value that starts with a number, once the stats that it names are
/// worked out. It gives whether there was one.
pub fn make_counters(
    call: &Call<'_>,
    character: &mut Character,
    changes: &[Change],
) -> Result<bool, Refusal> {
    let mut has_made_one = false;
    for change in changes.iter().filter(|it| it.operation.sets()) {
        let number_of = |name: &str| character.stat(name)?.value.number()?.to_i64();
        let Some((now, top)) = parts(&change.value) else { continue };
        let (Some(at), Some(most)) = (character.position(&change.name), number_of(&top)) else {
            continue;
        };
        let counter = |now: i64| Counter::read(&format!("{now}/{most}"))?.ok();
        if let Some(counter) = now.parse().ok().and_then(counter) {
            character.stats[at].value = Value::Counter(counter);
            has_made_one = true;
        } else if change.typed.is_some() {
            let counter = number_of(&now).and_then(counter).map(|it| it.to_string());
            let is_same = Stats::key(&now) == Stats::key(&top);
            let division = Some(format!("({now})/{top}")).filter(|_| !is_same);
            let unclear = format!("Is {} a counter, or a division?", clip(&change.value, 40));
            return Err(change.ask(call, unclear, counter.into_iter().chain(division)));
        }
    }
    Ok(has_made_one)
}
