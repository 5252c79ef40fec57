//! Which list of macros a command works on.

use dicebot_chat::identity::Id;
use dicebot_chat::reply::Line;
use dicebot_framework::{Call, Word};
use dicebot_store::MacroEntry;

/// The name of the command for a person's own macros.
pub const PERSONAL: &str = "mymacro";

pub fn is_personal(call: &Call<'_>) -> bool {
    call.command.name == PERSONAL
}

pub fn owner<'a>(call: &Call<'a>) -> &'a Id {
    if is_personal(call) { call.macro_owner } else { &call.request.community }
}

/// The owner of new macros. They never go under a person's former id, which others may share.
pub fn owner_of_new<'a>(call: &Call<'a>) -> &'a Id {
    if is_personal(call) { &call.request.person.id } else { &call.request.community }
}

/// Shows how to type another verb of the running command, so that it works on the same list.
pub fn to_type(call: &Call<'_>, rest: &str) -> Line {
    call.to_type(&format!("{} {rest}", call.command.name))
}

/// Finds a macro by its number or its pattern. A number that is quoted or too high is a pattern.
pub fn position(macros: &[MacroEntry], id: &Word) -> Option<usize> {
    let by_number = id.parse().ok().filter(|&number| !id.is_quoted && number < macros.len());
    by_number.or_else(|| macros.iter().position(|entry| entry.pattern == **id))
}
