//! The handlers of `!gm`.

use dicebot_framework::{Call, Mention, Outcome, RoleMention, Text};
use dicebot_services::game_masters::{self, GameMaster, Nominees};

use super::view;

/// Joins the parameters, as a typed command may have names and the place in any order.
fn nominees(person: Option<Mention>, role: Option<RoleMention>, rest: Option<Text>) -> Nominees {
    let parts = [person.map(|name| name.0), role.map(|name| name.0), rest.map(|text| text.0)];
    Nominees::parse(&parts.map(Option::unwrap_or_default).join(" "))
}

pub async fn list(call: &Call<'_>) -> Outcome {
    Ok(view::list(call, &game_masters::here(call).await?))
}

pub async fn set(
    call: &Call<'_>,
    person: Option<Mention>,
    role: Option<RoleMention>,
    rest: Option<Text>,
) -> Outcome {
    let nominees = nominees(person, role, rest);
    Ok(view::appointed(&game_masters::appoint(call, &nominees).await?, nominees.is_everywhere))
}

pub async fn remove(
    call: &Call<'_>,
    person: Option<Mention>,
    role: Option<RoleMention>,
    rest: Option<Text>,
) -> Outcome {
    let names = nominees(person, role, rest).names;
    if names.is_empty() {
        return Err(view::nobody_given(call));
    }
    let mut document = game_masters::load(call).await?;
    let all = &mut document.value.get_or_insert_default().named;
    let channels = game_masters::channels(call, all).await?;
    for name in &names {
        let found = game_masters::find(call, name, None).await.ok();
        // Someone who has left can no longer be mentioned, so their stored name counts too.
        let bare = name.trim_start_matches('@').to_lowercase();
        let is_meant = |master: &GameMaster| {
            master.is_in(&channels)
                && (found.as_ref().is_some_and(|found| found.is_same(master))
                    || master.own_name().to_lowercase().split(' ').next() == Some(&bare))
        };
        let at = all.iter().position(is_meant).ok_or_else(|| view::not_named(call, name))?;
        let removed = all.remove(at);
        all.retain(|master| !(master.is_in(&channels) && master.is_same(&removed)));
    }
    call.app.store.save(document).await?;
    Ok(view::removed(call, &game_masters::here(call).await?))
}
