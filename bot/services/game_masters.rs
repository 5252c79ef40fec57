//! `!gm`: who runs the game in a channel.

use dicebot_chat::identity::{Id, Person, Role};
use dicebot_chat::reply::{Line, Reply, clip};
use dicebot_framework::{Call, Mention, Outcome, Refusal, RoleMention, Text, until_saved};
use dicebot_store::{Document, Kind, Store, StoreError, Stored, Write};
use serde::{Deserialize, Serialize};

/// In one channel, and of one role.
const MOST_HERE: usize = 10;
const MOST_IN_COMMUNITY: usize = 1_000;

/// A setting in the profile of a community that has named a game master. The commands of all other
/// communities then need no query.
const HAS_NAMED: &str = "game masters";

/// A community's.
#[derive(Default, Serialize, Deserialize)]
struct GameMasters {
    named: Vec<Named>,
}

/// A person or a role that is named as game master.
#[derive(Serialize, Deserialize)]
pub struct Named {
    /// `None` for all.
    channel: Option<Id>,
    role: Option<Role>,
    /// The one person, or those who were seen with the role. A platform may not list its holders.
    people: Vec<Person>,
}

impl Stored for GameMasters {
    const KIND: &'static str = "game masters";
    const KEPT_DAYS: Option<u32> = None;
}

impl Named {
    /// `channels` are those whose game masters count for a request.
    fn is_in(&self, channels: &[Id]) -> bool {
        self.channel.as_ref().is_none_or(|channel| channels.contains(channel))
    }

    /// Brings what is known of `person` up to date, and says whether anything changed.
    fn notice(&mut self, person: &Person, roles: &[String]) -> bool {
        let is_one = self.role.as_ref().map_or(self.has(&person.id), |it| roles.contains(&it.id));
        let is_current = if is_one { self.people.contains(person) } else { !self.has(&person.id) };
        if !is_current {
            self.people.retain(|known| known.id != person.id);
            self.people.splice(..0, is_one.then(|| person.clone()));
            self.people.truncate(MOST_HERE);
        }
        !is_current
    }

    pub fn has(&self, person: &Id) -> bool {
        self.people.iter().any(|known| known.id == *person)
    }

    fn is_same(&self, other: &Self) -> bool {
        match (&self.role, &other.role) {
            (None, None) => other.people.iter().any(|person| {
                // On IRC, an operator names a game master anew who has come from another address.
                let has_nick = |it: &Person| it.address.eq_ignore_ascii_case(&person.address);
                self.has(&person.id)
                    || (!person.address.is_empty() && self.people.iter().any(has_nick))
            }),
            (own, others) => own.as_ref().map(|it| &it.id) == others.as_ref().map(|it| &it.id),
        }
    }

    fn name(&self) -> String {
        let people = self.people.iter().map(|it| &*it.name).collect::<Vec<_>>().join(", ");
        match &self.role {
            Some(role) if people.is_empty() => format!("the role {}", role.name),
            Some(role) => format!("the role {} ({people})", role.name),
            None => people,
        }
    }
}

async fn load(call: &Call<'_>) -> Result<Document<GameMasters>, Refusal> {
    Ok(call.app.store.load(&call.request.community, "").await?)
}

/// The request's channel and, for a thread, the channel that it belongs to. The platform is asked
/// only if one of `all` is named for another channel.
async fn channels(call: &Call<'_>, all: &[Named]) -> Result<Vec<Id>, Refusal> {
    let mut channels = vec![call.request.channel.clone()];
    if all.iter().any(|named| !named.is_in(&channels)) {
        channels.extend(call.request.venue.parent_channel().await.map_err(|error| {
            tracing::warn!(%error, "cannot look up a thread's channel");
            Refusal::new("I could not check who the game masters are here. Please try again.")
        })?);
    }
    Ok(channels)
}

/// The game masters of the request's channel, with the caller among them if they have a role.
pub async fn here(call: &Call<'_>) -> Result<Vec<Named>, Refusal> {
    let mut all = load(call).await?.value.unwrap_or_default().named;
    let (channels, roles) = (channels(call, &all).await?, call.request.venue.roles());
    all.retain(|named| named.is_in(&channels));
    for named in &mut all {
        named.notice(&call.request.person, &roles);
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
    let noticing = || async {
        let (mut document, mut is_news) = (load(call).await?, false);
        for named in document.value.iter_mut().flat_map(|all| &mut all.named) {
            is_news |= named.notice(&call.request.person, &roles);
        }
        if is_news { Ok(call.app.store.save(document).await?) } else { Ok(()) }
    };
    // A failure is logged, and the caller's next command tries again.
    drop(until_saved(noticing).await);
}

pub async fn names(call: &Call<'_>) -> Result<Vec<String>, Refusal> {
    Ok(here(call).await?.iter().map(Named::name).collect())
}

fn how_to_name(call: &Call<'_>) -> Line {
    Line::from("No game master is named in this channel. A manager names one with ")
        .code(call.typed("gm set @NAME"))
}

pub async fn only_for_them(call: &Call<'_>) -> Refusal {
    match names(call).await {
        Ok(names) if names.is_empty() => Refusal::new(how_to_name(call)),
        Ok(names) => Refusal::new(format!("Only a game master can do that: {}.", names.join(", "))),
        Err(refusal) => refusal,
    }
}

/// Those to whom a secret can go now. There is at least one.
pub async fn recipients(call: &Call<'_>) -> Result<Vec<Person>, Refusal> {
    let (named, mut people) = (here(call).await?, Vec::<Person>::new());
    for Named { role, people: known, .. } in &named {
        for person in known {
            let is_new = people.iter().all(|other| other.id != person.id);
            if person.id == call.request.person.id && is_new {
                people.push(call.request.person.clone());
            } else if is_new {
                people.extend(call.request.venue.locate(person, role.as_ref()).await);
            }
        }
    }
    let Some(first) = named.first() else { return Err(Refusal::new(how_to_name(call))) };
    if people.is_empty() {
        let cause = Line::from(format!("Not rolled: I cannot reach {}. ", first.name()));
        return Err(Refusal::new(cause.text(match first.role {
            Some(_) => "I know who has that role once they have typed any command.",
            None => "They must be here, and type any command if their nick has changed.",
        })));
    }
    Ok(people)
}

pub async fn list(call: &Call<'_>) -> Outcome {
    let names = names(call).await?;
    Ok(Reply::new(match &names[..] {
        [] => how_to_name(call),
        [only] => Line::from("The game master here is ").bold(only).text("."),
        _ => Line::from("The game masters here are ").bold(names.join(", ")).text("."),
    }))
}

/// All whom the arguments name, for this channel or for all.
fn meant(
    call: &Call<'_>,
    person: Option<Mention>,
    role: Option<RoleMention>,
    rest: Option<Text>,
) -> (Vec<String>, Option<Id>) {
    let typed = [person.map(|it| it.0), role.map(|it| it.0), rest.map(|it| it.0)];
    let words = typed.iter().flatten().flat_map(|text| text.split([' ', ',']));
    let is_place = |word: &&str| ["server", "everywhere", "here"].contains(&&*word.to_lowercase());
    let (places, names): (Vec<_>, Vec<_>) = words.filter(|it| !it.is_empty()).partition(is_place);
    let is_everywhere = places.iter().any(|word| !word.eq_ignore_ascii_case("here"));
    let names = names.into_iter().take(MOST_HERE + 1).map(str::to_owned).collect();
    (names, (!is_everywhere).then(|| call.request.channel.clone()))
}

async fn find(call: &Call<'_>, typed: &str, channel: Option<Id>) -> Result<Named, Refusal> {
    let (caller, venue) = (&call.request.person, &call.request.venue);
    let role = venue.find_role(typed).await;
    let people = match &role {
        Some(role) => Vec::from_iter(venue.roles().contains(&role.id).then(|| caller.clone())),
        None if typed.eq_ignore_ascii_case("me") => vec![caller.clone()],
        None => vec![Mention(typed.to_owned()).find(call).await?],
    };
    Ok(Named { channel, role, people })
}

pub async fn set(
    call: &Call<'_>,
    person: Option<Mention>,
    role: Option<RoleMention>,
    rest: Option<Text>,
) -> Outcome {
    let (names, channel) = meant(call, person, role, rest);
    if names.is_empty() {
        return Err(call.misuse("Say who: a person, a role, or me"));
    }
    let mut document = load(call).await?;
    let all = &mut document.value.get_or_insert_default().named;
    let mut has_role = false;
    for name in &names {
        let named = find(call, name, channel.clone()).await?;
        has_role |= named.role.is_some();
        match all.iter_mut().find(|old| old.is_same(&named) && old.channel == channel) {
            Some(old) if old.role.is_none() => *old = named,
            Some(_) => {}
            None => all.push(named),
        }
    }
    let channels = channels(call, all).await?;
    let here: Vec<_> = all.iter().filter(|named| named.is_in(&channels)).map(Named::name).collect();
    if here.len() > MOST_HERE || all.len() > MOST_IN_COMMUNITY {
        let cause = format!(
            "A channel has at most {MOST_HERE} game masters, and a server {MOST_IN_COMMUNITY}. Free one with "
        );
        return Err(Refusal::new(Line::from(cause).code(call.typed("gm rm @NAME"))));
    }
    if !call.community.settings.contains_key(HAS_NAMED) {
        call.app.store.set_entry(&call.request.community, Kind::Setting, HAS_NAMED, "on").await?;
    }
    call.app.store.save(document).await?;
    let lead = if here.len() == 1 {
        "The game master here is now "
    } else {
        "The game masters here are now "
    };
    let place = if channel.is_none() { ". That holds in all channels." } else { "." };
    let of_role = Line::from("Whoever has the role gets hidden rolls from their next command on.");
    Ok(Reply::new(Line::from(lead).bold(here.join(", ")).text(place))
        .lines(has_role.then_some(of_role)))
}

pub async fn remove(
    call: &Call<'_>,
    person: Option<Mention>,
    role: Option<RoleMention>,
    rest: Option<Text>,
) -> Outcome {
    let (names, _) = meant(call, person, role, rest);
    if names.is_empty() {
        return Err(call.misuse("Say who: a person or a role"));
    }
    let mut document = load(call).await?;
    let all = &mut document.value.get_or_insert_default().named;
    let channels = channels(call, all).await?;
    for name in &names {
        // Someone who has left can no longer be mentioned.
        let (found, bare) =
            (find(call, name, None).await.ok(), name.trim_start_matches('@').to_lowercase());
        let is_meant = |named: &Named| {
            let known = named.role.as_ref().map_or_else(|| named.name(), |role| role.name.clone());
            named.is_in(&channels)
                && (found.as_ref().is_some_and(|it| it.is_same(named))
                    || known.to_lowercase().split(' ').next() == Some(&bare))
        };
        let at = all.iter().position(is_meant).ok_or_else(|| {
            let cause = format!("{} is not named as a game master here. See ", clip(name, 40));
            Refusal::new(Line::from(cause).code(call.typed("gm list")))
        })?;
        let gone = all.remove(at);
        all.retain(|named| !(named.is_in(&channels) && named.is_same(&gone)));
    }
    call.app.store.save(document).await?;
    Ok(list(call).await?.led_by("Done. ".to_owned()))
}

/// What takes a person out of every community's list.
pub async fn forgetting(store: &Store, person: &Id) -> Result<Vec<Write>, StoreError> {
    let without = |mut document: Document<GameMasters>| {
        document.value.get_or_insert_default().named.retain_mut(|named| {
            named.people.retain(|known| known.id != *person);
            named.role.is_some() || !named.people.is_empty()
        });
        document.to_write()
    };
    store.mentioning(person).await?.into_iter().map(without).collect()
}
