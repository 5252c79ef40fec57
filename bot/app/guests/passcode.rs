//! The secret with which a guest gets their things back from a new address.

use std::borrow::Cow;

use dicebot_chat::identity::{Id, Sighting};
use dicebot_store::{Document, Redact, Store, StoreError, Stored, Write};
use serde::{Deserialize, Serialize};

use super::{Address, Guest, address_of};

/// Every passcode starts with this mark, so that it can be found in any text.
const MARK: &str = "dice-";
/// A passcode is made of these characters, no two of which look alike.
const SIGNS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
/// Four groups of four signs have 79 bits, which nobody can guess at the pace of a chat.
const GROUPS: usize = 4;

/// A passcode as it is typed. It has no `Debug` or `Display`, so it cannot slip into a log.
pub struct Passcode(String);

/// The document that names a passcode's guest. Its owner is the passcode's keyed hash.
#[derive(Serialize, Deserialize)]
struct PasscodeHolder {
    guest: Id,
}

impl Stored for PasscodeHolder {
    const KIND: &'static str = "irc passcode";
    const KEPT_DAYS: Option<u32> = None;

    fn mentions(&self) -> Vec<Id> {
        vec![self.guest.clone()]
    }
}

/// A notice that a guest has not asked for, and must get once.
pub enum GuestNotice {
    /// The guest has stored something for the first time, and so gets a passcode.
    FirstPasscode(Passcode),
    /// The guest's nick was used from another address before.
    NickIsAnothers,
}

impl Passcode {
    fn random() -> Self {
        let sign = |_| char::from(SIGNS[rand::random_range(0..SIGNS.len())]);
        let groups = [(); GROUPS].map(|()| String::from_iter((0..4).map(sign)));
        Self(format!("{MARK}{}", groups.join("-")))
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }
}

/// The owner of a passcode's document. Capitals, spaces and signs make no difference, as phones add
/// them.
fn holder_id(store: &Store, seen: &Sighting, typed: &str) -> Id {
    let plain = typed.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
    Id::new(format!("{}:passcode:{}", seen.network, store.keyed_hash(&plain)))
}

/// Cuts `text` off where a passcode may start, even after a mistyped command, so that it can go
/// into the host's log.
pub fn redacted(text: &str) -> Cow<'_, str> {
    let lower = text.to_ascii_lowercase();
    match [MARK, "passcode"].iter().filter_map(|word| Some(lower.find(word)? + word.len())).min() {
        Some(end) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// Returns the write that deletes the passcode of `guest`.
async fn revoking(store: &Store, guest: &Guest) -> Result<Option<Write>, StoreError> {
    let Some(id) = &guest.passcode else { return Ok(None) };
    let mut document = store.load::<PasscodeHolder>(id, "").await?;
    document.value = None;
    document.to_write().map(Some)
}

/// Gives a guest a new passcode in the place of any other, in one commit with `writes`. That is a
/// version conflict if their `own` document has changed since it was loaded.
async fn issue(
    store: &Store,
    seen: &Sighting,
    mut own: Document<Guest>,
    mut writes: Vec<Write>,
) -> Result<Passcode, StoreError> {
    let passcode = Passcode::random();
    let mut holder = store.load(&holder_id(store, seen, &passcode.0), "").await?;
    holder.value = Some(PasscodeHolder { guest: own.owner().clone() });
    let guest = own.value.get_or_insert_default();
    writes.extend(revoking(store, guest).await?);
    guest.passcode = Some(holder.owner().clone());
    writes.extend([holder.to_write()?, own.to_write()?]);
    store.save_all(writes).await.map(|()| passcode)
}

/// Replaces a guest's passcode. All their other addresses are forgotten, as someone who has learnt
/// the old passcode may be at one.
pub async fn renew(store: &Store, seen: &Sighting, guest: &Id) -> Result<Passcode, StoreError> {
    let here = address_of(store, seen).await?;
    let mut writes = Vec::new();
    for mut address in store.mentioning::<Address>(guest).await? {
        if address.owner() != here.owner() {
            address.value = address.value.take().and_then(|address| address.without(guest));
            writes.push(address.to_write()?);
        }
    }
    issue(store, seen, store.load(guest, "").await?, writes).await
}

/// Recognises the sender, who was taken for `caller`, as the guest whose passcode was `typed`. A
/// passcode works once, so this returns that guest and their next passcode, or `None` if the
/// passcode is nobody's.
pub async fn redeem(
    store: &Store,
    seen: &Sighting,
    caller: &Id,
    typed: &str,
) -> Result<Option<(Id, Passcode)>, StoreError> {
    let used = store.load::<PasscodeHolder>(&holder_id(store, seen, typed), "").await?;
    let Some(PasscodeHolder { guest }) = &used.value else { return Ok(None) };
    let own = store.load::<Guest>(guest, "").await?;
    if own.value.as_ref().and_then(|guest| guest.passcode.as_ref()) != Some(used.owner()) {
        return Ok(None);
    }
    let mut document = address_of(store, seen).await?;
    let address = document.value.get_or_insert_default();
    for (_, id) in address.nicks.iter_mut().filter(|(_, id)| id == caller) {
        id.clone_from(guest);
    }
    address.note(seen.nick(), guest);
    // The guest whom the caller was taken for needs no hint any more.
    let mut left = store.load::<Guest>(caller, "").await?;
    let had_hint = left.value.as_mut().is_some_and(|guest| std::mem::take(&mut guest.needs_hint));
    let mut writes = vec![document.to_write()?];
    writes.extend((had_hint && caller != guest).then(|| left.to_write()).transpose()?);
    let next = issue(store, seen, own, writes).await?;
    Ok(Some((guest.clone(), next)))
}

/// Returns the notices that `guest` must get after a command, and marks them as given.
pub async fn take_notices(
    store: &Store,
    seen: &Sighting,
    guest: &Id,
) -> Result<Vec<GuestNotice>, StoreError> {
    let mut own = store.load::<Guest>(guest, "").await?;
    let Some(Guest { passcode, needs_hint }) = &mut own.value else { return Ok(Vec::new()) };
    let mut notices =
        Vec::from_iter(std::mem::take(needs_hint).then_some(GuestNotice::NickIsAnothers));
    if passcode.is_none() && store.has_belongings(guest).await? {
        notices.push(GuestNotice::FirstPasscode(issue(store, seen, own, Vec::new()).await?));
    } else if !notices.is_empty() {
        store.save(own).await?;
    }
    Ok(notices)
}
