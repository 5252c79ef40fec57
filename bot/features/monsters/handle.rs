//! Adds, shows and removes a community's monsters.

use dicebot_chat::reply::Reply;
use dicebot_chat::request::Attached;
use dicebot_framework::{Attachment, Call, OptionalText, Outcome, Page, Refusal, Text};
use dicebot_import::sheets::DND;
use dicebot_locales::text;
use dicebot_services::monsters::{self, Keeper};
use dicebot_services::rights::{self, Right};
use dicebot_services::sheets::{self, plain_name};
use dicebot_store::Replacement;
use dicebot_tabletop::monster::Monster;
use dicebot_tabletop::sheet::is_valid_name;
use diceparser::Stats;

use super::{saving, view};

/// Reading a larger text is heavy work.
const FEW_BYTES: usize = 8_000;

/// Refuses a player, as a monster's numbers are its game master's secret.
pub async fn ensure_allowed(call: &Call<'_>) -> Result<(), Refusal> {
    rights::ensure(call, Right::Monsters, async { view::only_for_game_masters() }).await
}

pub async fn add(call: &Call<'_>, file: Attachment, OptionalText(typed): OptionalText) -> Outcome {
    ensure_allowed(call).await?;
    let name = Some(plain_name(&typed)).filter(|name| is_valid_name(name));
    let all =
        match (file.fetch(call).await.map_err(|error| Refusal::not_imported("", error))?, name) {
            (Some(_), None) if !typed.is_empty() => {
                return Err(call.misuse(text!("monsters-file-only-name-may")));
            }
            (Some(file), name) => read(call, file, name).await?,
            (None, Some(name)) => {
                let own =
                    sheets::find(call, &name).await?.ok_or_else(|| view::nothing_to_add(call))?;
                vec![Monster::of(&own.character)]
            }
            (None, None) if typed.is_empty() => return Err(view::nothing_to_add(call)),
            (None, None) => {
                read(call, Attached { name: String::new(), content: typed.into() }, None).await?
            }
        };
    let changes = saving::replacements(&call.app.store, &call.request.community, all).await?;
    let reply = view::added(call, &changes);
    commit(call, changes, reply).await
}

async fn read(
    call: &Call<'_>,
    Attached { name: file, content }: Attached,
    name: Option<String>,
) -> Result<Vec<Monster>, Refusal> {
    let (game, is_heavy) = (call.app.systems.game(Some(DND)), content.len() > FEW_BYTES);
    let reading = call
        .app
        .workers
        .run(is_heavy, move || dicebot_import::monsters::read(&content, &game, name.as_deref()));
    reading.await?.map_err(|error| Refusal::not_imported(&file, error))
}

async fn commit(call: &Call<'_>, changes: Vec<Replacement<Monster>>, reply: Reply) -> Outcome {
    saving::replace(&call.app.store, &call.request.community, changes).await?;
    Ok(reply)
}

pub async fn show(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    if typed.is_empty() {
        return list(call, OptionalText(typed)).await;
    }
    ensure_allowed(call).await?;
    let (_, monster) = find(call, &typed).await?;
    let shown = view::stat_block(&call.app.systems.game(monster.sheet.game()), &monster);
    Ok(if call.is_typed() && !call.is_in_direct_messages() {
        Reply::new(call.whisper(shown).await)
    } else {
        shown
    })
}

async fn find(call: &Call<'_>, typed: &str) -> Result<(Keeper, Monster), Refusal> {
    let found = monsters::named(call, &[plain_name(typed)])
        .await?
        .into_iter()
        .find(|(keeper, _)| *keeper != Keeper::Caller);
    match found {
        Some(found) => Ok(found),
        None => Err(view::no_such_monster(call, typed, &monsters::keys(call).await?.concat())),
    }
}

pub async fn list(call: &Call<'_>, OptionalText(typed): OptionalText) -> Outcome {
    ensure_allowed(call).await?;
    let (words, last) = typed.rsplit_once(' ').unwrap_or(("", &typed));
    let (words, page) =
        last.parse().map_or((&*typed, Page::FIRST), |number| (words, Page::number(number)));
    let (part, [own, mut hosts]) = (Stats::key(words), monsters::keys(call).await?);
    hosts.retain(|key| !own.contains(key));
    view::list(
        call,
        page,
        words,
        [own, hosts].concat().into_iter().filter(|key| key.contains(&part)).collect(),
    )
}

pub async fn remove(call: &Call<'_>, Text(name): Text) -> Outcome {
    ensure_allowed(call).await?;
    let (keeper, monster) = find(call, &name).await?;
    if keeper == Keeper::Host {
        return Err(view::belongs_to_host(&monster));
    }
    let changes = call
        .app
        .store
        .load_replacements(&call.request.community, vec![(monster.sheet.key(), None)])
        .await?;
    commit(call, changes, view::removed(call, &monster)).await
}

pub async fn undo(call: &Call<'_>) -> Outcome {
    ensure_allowed(call).await?;
    let changes = call.app.store.load_undoing(&call.request.community).await?;
    let reply = Reply::new(
        view::undone(&changes).ok_or_else(|| Refusal::new(text!("monsters-no-change-undo")))?,
    );
    commit(call, changes, reply).await
}
