//! Recognises guests: people on IRC who have no services account.
//!
//! Anyone can take a nick, so a guest is known by their address, `user@host`. Several people may share
//! one, as behind a web gateway, and there their nicks tell them apart. From a new address, a
//! [`passcode`] says who they are.

pub mod passcode;

use dicebot_chat::identity::{Id, Sighting};
use dicebot_store::{
    Document, Redact, Store, StoreError, Stored, Write, redact_on_forget, retrying,
};
use serde::{Deserialize, Serialize};

/// An address keeps this many nicks of one guest: the first and the latest ones.
const MOST_NICKS_A_GUEST: usize = 10;
const MOST_NICKS_AN_ADDRESS: usize = 5_000;
/// This text stands between the network and the nick in the id that a nick's first user gets.
const OF_NICK: &str = ":nick:";

/// A guest's own document. While it exists, nobody else is given their id.
#[derive(Default, Serialize, Deserialize)]
struct Guest {
    /// The owner of their passcode's document.
    passcode: Option<Id>,
    /// The guest came under another guest's nick, and has yet to be told how to get that guest's
    /// things back.
    needs_hint: bool,
}

impl Stored for Guest {
    const KIND: &'static str = "irc guest";
    const KEPT_DAYS: Option<u32> = None;
}

/// Marks the id of a nick whose guest has been forgotten. A log or someone's secret roll may still name
/// that id, so it is never given out again. The mark's owner is the id's keyed hash.
#[derive(Serialize, Deserialize)]
struct Retired {}

impl Stored for Retired {
    const KIND: &'static str = "irc retired id";
    const KEPT_DAYS: Option<u32> = None;
}

/// The guests of one address. Its owner is the address's keyed hash.
#[derive(Default, Serialize, Deserialize)]
struct Address {
    /// Each nick with its guest, the latest last.
    nicks: Vec<(String, Id)>,
}

impl Stored for Address {
    const KIND: &'static str = "irc address";
    const KEPT_DAYS: Option<u32> = None;

    fn mentions(&self) -> Vec<Id> {
        self.nicks.iter().map(|(_, guest)| guest.clone()).collect()
    }
}

impl Redact for Address {
    fn without(mut self, guest: &Id) -> Option<Self> {
        self.nicks.retain(|(_, id)| id != guest);
        (!self.nicks.is_empty()).then_some(self)
    }
}
redact_on_forget!(Address);

impl Address {
    /// Finds the guest who has used this nick here, or whose usual nick a client would change to
    /// this one when it is taken.
    fn guest_called(&self, nick: &str) -> Option<&Id> {
        let exact = self.nicks.iter().find(|(known, _)| known == nick);
        let found =
            exact.or_else(|| self.nicks.iter().find(|(known, _)| is_alternate(nick, known)));
        found.map(|(_, guest)| guest)
    }

    /// The latest nick and the id of the only guest, if no other has been seen here.
    fn only_guest(&self) -> Option<&(String, Id)> {
        self.nicks.last().filter(|(_, last)| self.nicks.iter().all(|(_, guest)| guest == last))
    }

    /// Notes that `guest` goes by `nick`, unless that is another guest's nick. Says whether
    /// anything changed.
    fn note(&mut self, nick: &str, guest: &Id) -> bool {
        let latest = self.nicks.iter().rfind(|(_, other)| other == guest);
        let is_anothers = self.nicks.iter().any(|(known, other)| known == nick && other != guest);
        if is_anothers || latest.is_some_and(|(known, _)| known == nick) {
            return false;
        }
        self.nicks.push((nick.to_owned(), guest.clone()));
        let own = Vec::from_iter((0..self.nicks.len()).filter(|&at| self.nicks[at].1 == *guest));
        let mut later = own.iter().copied().skip(1).take(own.len().saturating_sub(2));
        let surplus = later.find(|&at| self.nicks[at].0 == nick);
        if let Some(at) = surplus.or((own.len() > MOST_NICKS_A_GUEST).then(|| own[1])) {
            self.nicks.remove(at);
        }
        self.nicks.drain(..self.nicks.len().saturating_sub(MOST_NICKS_AN_ADDRESS));
        true
    }
}

/// Says whether `nick` is a variant of `usual`. Clients reconnect as `bob_` or `bob1` while the
/// server still holds their last connection.
fn is_alternate(nick: &str, usual: &str) -> bool {
    let suffix = nick.strip_prefix(usual).filter(|_| !usual.ends_with(char::is_numeric));
    suffix.is_some_and(|suffix| suffix.len() <= 2 && !suffix.contains(char::is_alphabetic))
}

async fn address_of(store: &Store, seen: &Sighting) -> Result<Document<Address>, StoreError> {
    let hash = store.keyed_hash(&seen.user_at_host);
    store.load(&Id::new(format!("{}:address:{hash}", seen.network)), "").await
}

/// The id of the first guest to use a nick. A database may have data under it that no guest has
/// claimed yet.
fn id_of_nick(seen: &Sighting, nick: &str) -> Id {
    Id::new(format!("{}{OF_NICK}{nick}", seen.network))
}

async fn retirement(store: &Store, id: &Id) -> Result<Document<Retired>, StoreError> {
    store.load(&Id::new(format!("retired:{}", store.keyed_hash(id.as_str()))), "").await
}

/// Makes an id that only this address and nick have, without a query.
pub fn own_id(store: &Store, seen: &Sighting) -> Id {
    let hash = store.keyed_hash(&format!("{} {}", seen.user_at_host, seen.nick()));
    Id::new(format!("{}:guest:{hash}", seen.network))
}

/// Works out which guest was `seen`, and stores that for next time. `is_connected` says whether the
/// guest who last had a given nick at the same address is on the network now.
pub async fn identify<Asking: Future<Output = bool>>(
    store: &Store,
    seen: &Sighting,
    is_connected: impl Fn(String) -> Asking,
) -> Result<Id, StoreError> {
    retrying(|| async {
        let mut document = address_of(store, seen).await?;
        let address = document.value.get_or_insert_default();
        let known = seen.nicks.iter().find_map(|nick| address.guest_called(nick)).cloned();
        let (guest, mut writes) = match known {
            Some(guest) => (guest, Vec::new()),
            None => newcomer(store, seen, address, &is_connected).await?,
        };
        if !address.note(seen.nick(), &guest) && writes.is_empty() {
            return Ok(guest);
        }
        writes.push(document.to_write()?);
        match store.save_all(writes).await {
            Err(StoreError::VersionConflict) => return Err(StoreError::VersionConflict),
            // Rolls go on while nothing can be saved, and the next command comes to the same id.
            Err(error) => tracing::warn!(%error, "cannot store who someone is"),
            Ok(()) => {}
        }
        Ok(guest)
    })
    .await
}

/// Chooses the id for a nick that is new at its address, and returns the writes that claim that id.
async fn newcomer<Asking: Future<Output = bool>>(
    store: &Store,
    seen: &Sighting,
    address: &Address,
    is_connected: &impl Fn(String) -> Asking,
) -> Result<(Id, Vec<Write>), StoreError> {
    let claim = async |id: &Id, needs_hint| {
        let mut document = store.load::<Guest>(id, "").await?;
        let is_free = document.value.replace(Guest { passcode: None, needs_hint }).is_none();
        Ok::<_, StoreError>(is_free.then_some(vec![document.to_write()?]))
    };
    for id in seen.nicks.iter().map(|nick| id_of_nick(seen, nick)) {
        if let Some(writes) = claim(&id, false).await?
            && store.has_belongings(&id).await?
        {
            return Ok((id, writes));
        }
    }
    if let Some((nick, guest)) = address.only_guest()
        && !is_connected(nick.clone()).await
    {
        return Ok((guest.clone(), Vec::new()));
    }
    let (first, own) = (id_of_nick(seen, seen.nick()), own_id(store, seen));
    let is_retired = retirement(store, &first).await?.value.is_some();
    if !is_retired && let Some(writes) = claim(&first, false).await? {
        return Ok((first, writes));
    }
    for tries in 0.. {
        let id = if tries == 0 { own.clone() } else { Id::new(format!("{own}-{tries}")) };
        if let Some(writes) = claim(&id, !is_retired).await? {
            return Ok((id, writes));
        }
    }
    Err(StoreError::VersionConflict)
}

/// Returns the write that retires a forgotten guest's id, if it is that of a nick.
pub async fn retiring(store: &Store, person: &Id) -> Result<Option<Write>, StoreError> {
    if !person.as_str().contains(OF_NICK) || store.load::<Guest>(person, "").await?.value.is_none()
    {
        return Ok(None);
    }
    let mut mark = retirement(store, person).await?;
    mark.value = Some(Retired {});
    mark.to_write().map(Some)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_keeps_a_guests_first_nick_and_latest_ones() {
        let (mut address, bob, ann) = (Address::default(), Id::new("bob"), Id::new("ann"));
        assert!(address.note("ann", &ann) && !address.note("ann", &bob));
        for nick in ["bob", "away", "bob", "away", "bob"] {
            assert!(address.note(nick, &bob) && !address.note(nick, &bob));
        }
        let nicks =
            |address: &Address| Vec::from_iter(address.nicks.iter().map(|known| known.0.clone()));
        assert_eq!(nicks(&address), ["ann", "bob", "away", "bob"]);
        ('a'..='z').for_each(|letter| assert!(address.note(&letter.to_string(), &bob)));
        assert_eq!(nicks(&address).join(" "), "ann bob r s t u v w x y z");
    }

    #[test]
    fn only_what_clients_append_makes_an_alternate_nick() {
        let pairs = [
            ("bob_", "bob"),
            ("bob1", "bob"),
            ("bob__", "bob"),
            ("bobby", "bob"),
            ("guest12", "guest1"),
        ];
        assert_eq!(
            pairs.map(|(nick, usual)| is_alternate(nick, usual)),
            [true, true, true, false, false]
        );
    }
}
