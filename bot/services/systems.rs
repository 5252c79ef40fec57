//! What several commands say about a game system.

use dicebot_app::systems::System;
use dicebot_chat::reply::{Line, Reply};
use dicebot_framework::{Call, Refusal, Spent};

pub fn rolls<'a>(call: &'a Call<'_>, system: &'a System) -> impl Iterator<Item = Line> {
    system.help.iter().map(|line| match line.split_once(": ") {
        Some((example, meaning)) => {
            Line::from("• ").code(call.typed(example)).text(format!(": {meaning}"))
        }
        None => Line::from(format!("• {line}")),
    })
}

/// How its rolls are typed, and what it lacks where there is room.
pub fn page(call: &Call<'_>, name: &str, system: &System) -> Reply {
    let is_off = !call.community.systems.iter().any(|on| on == name);
    let how = (is_off && system.has_short_forms()).then(|| {
        Line::from("Its everyday words and short forms need ")
            .code(call.typed(&format!("system use {name}")))
    });
    let forms = Vec::from_iter(system.rules.forms().map(|(_, form)| call.typed(&form)));
    let more = [
        (!forms.is_empty()).then(|| Line::from("In any order: ").codes(forms)),
        (!system.leaves_out.is_empty())
            .then(|| format!("Left out: {}.", system.leaves_out.trim_end_matches('.')).into()),
    ];
    let room =
        call.can_show().lines.saturating_sub(1 + system.help.len() + usize::from(how.is_some()));
    Reply::new(Line::default().bold(&system.title).text(":"))
        .lines(rolls(call, system))
        .lines(more.into_iter().flatten().take(room))
        .lines(how)
}

/// If what was `typed` is a roll of a game system that is off: which to switch on.
pub async fn to_switch_on(call: &Call<'_>, typed: &str) -> Option<Refusal> {
    let (text, on) = (typed.to_owned(), call.community.systems.clone());
    let finding = call.compute(move |dialect| {
        let found = dialect.app.systems.needed_for(&text, &dialect.context(), dialect.limits, &on);
        Ok(Spent(found.map(|(name, system)| (name.clone(), system.title.clone())), 0))
    });
    let (name, title) = finding.await.ok()?.ok()??;
    Some(Refusal::system_is_off(typed, &title, &call.typed(&format!("system use {name}"))))
}
