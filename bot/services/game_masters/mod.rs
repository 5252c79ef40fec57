//! Who the game masters of a channel are, and how one is named.

mod stored;
pub mod view;

use dicebot_chat::identity::{Id, Person};
use dicebot_framework::{Call, Mention, Refusal, until_saved};
use dicebot_store::Document;
use diceparser::WordList;
pub use stored::GameMaster;
use stored::{GameMasters, MOST_HERE, MOST_IN_COMMUNITY};
use view::GameMasterRefusal;

/// A setting in the profile of a community that has named a game master. The commands of all other
/// communities then need no query.
const HAS_NAMED: &str = "game masters";

/// The people and roles that a command names, as they were typed.
pub struct Nominees {
    pub names: Vec<String>,
    /// The command asks for all channels of the community.
    pub is_everywhere: bool,
}

/// The result of naming game masters.
pub struct Appointment {
    /// All game masters that the channel now has.
    pub here: Vec<GameMaster>,
    /// One of the nominees was a role.
    pub has_role: bool,
}

impl Nominees {
    pub fn parse(text: &str) -> Self {
        let words = text.split([' ', ',']).filter(|word| !word.is_empty());
        let (places, names): (Vec<_>, Vec<_>) = words
            .partition(|word| ["server", "everywhere", "here"].contains(&&*word.to_lowercase()));
        Self {
            names: names.into_iter().take(MOST_HERE + 1).map(str::to_owned).collect(),
            is_everywhere: places.iter().any(|word| !word.eq_ignore_ascii_case("here")),
        }
    }
}

pub async fn load(call: &Call<'_>) -> Result<Document<GameMasters>, Refusal> {
    Ok(call.app.store.load(&call.request.community, "").await?)
}

/// The request's channel and, for a thread, the channel that it belongs to, unless the thread has
/// game masters of its own. The platform is asked only if one of `all` is named for another channel.
pub async fn channels(call: &Call<'_>, all: &[GameMaster]) -> Result<Vec<Id>, Refusal> {
    let mut channels = vec![call.request.channel.clone()];
    let has_own = all.iter().any(|master| master.channel.as_ref() == channels.first());
    if !has_own && all.iter().any(|master| !master.is_in(&channels)) {
        channels.extend(call.request.venue.parent_channel().await.map_err(|error| {
            tracing::warn!(%error, "cannot look up a thread's channel");
            GameMasterRefusal::ThreadLookupFailed.refusal(call)
        })?);
    }
    Ok(channels)
}

/// The game masters of the request's channel, with the caller among them if they have a role.
pub async fn here(call: &Call<'_>) -> Result<Vec<GameMaster>, Refusal> {
    let mut all = load(call).await?.value.unwrap_or_default().named;
    let (channels, roles) = (channels(call, &all).await?, call.request.venue.roles());
    all.retain(|master| master.is_in(&channels));
    for master in &mut all {
        master.update(&call.request.person, &roles);
    }
    Ok(all)
}

/// Stores the caller's roles, name and address as they are now, so that hidden rolls reach them.
/// This runs before every command, because a platform does not list the holders of a role.
pub async fn notice_caller(call: &Call<'_>) {
    if !call.community.settings.contains_key(HAS_NAMED) {
        return;
    }
    let roles = call.request.venue.roles();
    let updating = || async {
        let (mut document, mut has_changed) = (load(call).await?, false);
        for master in document.value.iter_mut().flat_map(|all| &mut all.named) {
            has_changed |= master.update(&call.request.person, &roles);
        }
        if has_changed { Ok(call.app.store.save(document).await?) } else { Ok(()) }
    };
    // A failure is logged, and the caller's next command tries again.
    drop(until_saved(updating).await);
}

/// Refuses a command that only game masters may run, and says who they are.
pub async fn only_for_them(call: &Call<'_>) -> Refusal {
    match here(call).await {
        Ok(masters) if masters.is_empty() => GameMasterRefusal::NobodyNamed.refusal(call),
        Ok(masters) => GameMasterRefusal::OnlyFor(&masters).refusal(call),
        Err(refusal) => refusal,
    }
}

/// The game masters to whom a hidden roll can be sent now. Refuses if there is none.
pub async fn recipients(call: &Call<'_>) -> Result<Vec<Person>, Refusal> {
    let (masters, mut people) = (here(call).await?, Vec::<Person>::new());
    for master in &masters {
        for person in &master.people {
            let is_new = people.iter().all(|other| other.id != person.id);
            if person.id == call.request.person.id && is_new {
                people.push(call.request.person.clone());
            } else if is_new {
                people.extend(call.request.venue.locate(person, master.role.as_ref()).await);
            }
        }
    }
    if people.is_empty() {
        return Err(masters
            .first()
            .map_or(GameMasterRefusal::NobodyNamed, GameMasterRefusal::Unreachable)
            .refusal(call));
    }
    Ok(people)
}

/// Looks up the role or the person that was `typed`, as a game master of `channel`.
pub async fn find(
    call: &Call<'_>,
    typed: &str,
    channel: Option<Id>,
) -> Result<GameMaster, Refusal> {
    let (caller, venue) = (&call.request.person, &call.request.venue);
    let role = venue.find_role(typed).await;
    let people = match &role {
        Some(role) => Vec::from_iter(venue.roles().contains(&role.id).then(|| caller.clone())),
        None if WordList::SPEAKER.has(typed) => vec![caller.clone()],
        None => vec![Mention(typed.to_owned()).find(call).await?],
    };
    Ok(GameMaster { channel, role, people })
}

/// Names all of the `nominees` as game masters, or none of them.
pub async fn appoint(call: &Call<'_>, nominees: &Nominees) -> Result<Appointment, Refusal> {
    if nominees.names.is_empty() {
        return Err(GameMasterRefusal::NobodyGiven.refusal(call));
    }
    let channel = (!nominees.is_everywhere).then(|| call.request.channel.clone());
    let mut document = load(call).await?;
    let all = &mut document.value.get_or_insert_default().named;
    let mut has_role = false;
    for name in &nominees.names {
        let new = find(call, name, channel.clone()).await?;
        has_role |= new.role.is_some();
        match all.iter_mut().find(|old| old.is_same(&new) && old.channel == channel) {
            Some(old) if old.role.is_none() => *old = new,
            Some(_) => {}
            None => all.push(new),
        }
    }
    let channels = channels(call, all).await?;
    let here = Vec::from_iter(all.iter().filter(|master| master.is_in(&channels)).cloned());
    if here.len() > MOST_HERE || all.len() > MOST_IN_COMMUNITY {
        return Err(GameMasterRefusal::TooMany.refusal(call));
    }
    let mut writes = vec![document.to_write()?];
    writes.extend(call.app.store.switching_on(&call.request.community, HAS_NAMED).await?);
    call.app.store.save_all(writes).await?;
    Ok(Appointment { here, has_role })
}
