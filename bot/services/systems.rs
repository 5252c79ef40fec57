//! What several commands say about a game system.

use dicebot_app::systems::System;
use dicebot_chat::reply::{Line, Reply, bold, joined};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Refusal, Spent};
use dicebot_locales::text;

/// Lists a game system's example rolls.
pub fn rolls<'a>(call: &'a Call<'_>, system: &'a System) -> impl Iterator<Item = Line> {
    system.help.iter().map(|line| match line.split_once(": ") {
        Some((example, meaning)) => {
            let meaning = system.rules.translated(meaning);
            sentence!("systems-roll-meaning", roll = call.to_type(example), meaning)
        }
        None => Line::from(format!("• {line}")),
    })
}

pub fn how_to_make_a_sheet(call: &Call<'_>, system: &System) -> Option<Line> {
    let new = call.to_type(&format!("char new {}", system.game.as_ref()?.sheet.example));
    Some(sentence!("systems-sheet-knows-rules-make", new))
}

/// A game system's help page. Its syntax and what it leaves out are added where there is room.
pub fn page(call: &Call<'_>, name: &str, system: &System) -> Reply {
    let is_off = !call.community.systems.iter().any(|on| on == name);
    let how = (is_off && system.has_short_forms()).then(|| {
        let switch_on = call.to_type(&format!("system use {name}"));
        sentence!("systems-everyday-words-short-forms", switch_on)
    });
    let forms = Vec::from_iter(system.rules.forms().map(|(_, form)| call.to_type(&form)));
    let more = [
        how_to_make_a_sheet(call, system).filter(|_| !is_off),
        (!forms.is_empty())
            .then(|| sentence!("systems-any-order", forms = joined(forms.clone(), ", "))),
        (!system.leaves_out.is_empty()).then(|| {
            text!(
                "systems-left-out",
                rules = system.rules.translated(&system.leaves_out).trim_end_matches('.')
            )
            .into()
        }),
    ];
    let room =
        call.can_show().lines.saturating_sub(1 + system.help.len() + usize::from(how.is_some()));
    Reply::new(sentence!("systems-title", title = bold(&system.title)))
        .lines(rolls(call, system))
        .lines(more.into_iter().flatten().take(room))
        .lines(how)
}

/// Says which game system to switch on, if what was `typed` is a roll of one that is off.
pub async fn to_switch_on(call: &Call<'_>, typed: &str) -> Option<Refusal> {
    let (text, on) = (typed.to_owned(), call.community.systems.clone());
    let finding = call.compute(move |dialect| {
        let found = dialect.app.systems.needed_for(&text, &dialect.context(), dialect.limits, &on);
        Ok(Spent(found.map(|(name, system)| (name.clone(), system.title.clone())), 0))
    });
    let (name, title) = finding.await.ok()?.ok()??;
    Some(Refusal::system_is_off(typed, &title, &call.typed(&format!("system use {name}"))))
}
