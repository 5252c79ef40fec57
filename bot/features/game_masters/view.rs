//! What `!gm` says.

use dicebot_chat::reply::{Reply, bold, clip, joined};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Refusal};
use dicebot_locales::text;
use dicebot_services::game_masters::view::{names, nobody_named};
use dicebot_services::game_masters::{Appointment, GameMaster};

pub fn list(call: &Call<'_>, masters: &[GameMaster]) -> Reply {
    Reply::new(match masters {
        [] => nobody_named(call),
        [_] => sentence!("masters-game-master", name = bold(names(masters))),
        _ => sentence!("masters-game-masters", names = bold(names(masters))),
    })
}

pub fn appointed(Appointment { here, has_role }: &Appointment, is_everywhere: bool) -> Reply {
    let who = match here.len() {
        1 => sentence!("masters-game-master-now", name = bold(names(here))),
        _ => sentence!("masters-game-masters-now", names = bold(names(here))),
    };
    let place = is_everywhere.then(|| text!("masters-in-all-channels").into());
    let role = text!("masters-role-gets-hidden-rolls");
    Reply::new(joined([who].into_iter().chain(place), " ")).lines(has_role.then(|| role.into()))
}

pub fn removed(call: &Call<'_>, left: &[GameMaster]) -> Reply {
    list(call, left).led_by(text!("masters-done") + " ")
}

pub fn nobody_given(call: &Call<'_>) -> Refusal {
    call.misuse(text!("masters-say-whom-to-remove"))
}

pub fn not_named(call: &Call<'_>, name: &str) -> Refusal {
    let (name, list) = (clip(name, 40), call.to_type("gm list"));
    Refusal::new(sentence!("masters-not-named-game-master", name, list))
}
