//! The secret with which a guest gets their things back from a new address.

use std::borrow::Cow;

use dicebot_chat::identity::{Id, Sighting};
use dicebot_store::{Document, Store, StoreError, Stored, Write};
use serde::{Deserialize, Serialize};

use super::{Guest, address_of, addresses_without};

/// Every passcode starts so, which lets one be found in any text.
const MARK: &str = "dice-";
/// No two of these look alike.
const SIGNS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";
/// Four groups of four signs have 79 bits, which nobody can guess at the pace of a chat.
const GROUPS: usize = 4;

/// A passcode as it is typed. It has no `Debug` or `Display`, so it cannot slip into a log.
pub struct Passcode(String);

/// Whose a passcode is. Its owner is the passcode's keyed hash.
#[derive(Serialize, Deserialize)]
struct Holder {
    guest: Id,
}

impl Stored for Holder {
    const KIND: &'static str = "irc passcode";
    const KEPT_DAYS: Option<u32> = None;
}

/// What a guest has not asked for, and must be told once.
pub enum News {
    /// They now have something to lose.
    FirstPasscode(Passcode),
    /// Their nick was used from another address before.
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

/// Capitals, spaces and signs make no difference, as phones add them.
fn holder_id(store: &Store, seen: &Sighting, typed: &str) -> Id {
    let plain = typed.to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
    Id::new(format!("{}:passcode:{}", seen.network, store.keyed_hash(&plain)))
}

/// `text` for the host's log: it ends where a passcode may start, also after a mistyped command.
pub fn redacted(text: &str) -> Cow<'_, str> {
    let lower = text.to_ascii_lowercase();
    match [MARK, "passcode"].iter().filter_map(|word| Some(lower.find(word)? + word.len())).min() {
        Some(end) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// What deletes the passcode that `guest` has.
pub(super) async fn revoking(store: &Store, guest: &Guest) -> Result<Option<Write>, StoreError> {
    let Some(id) = &guest.passcode else { return Ok(None) };
    let mut document = store.load::<Holder>(id, "").await?;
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
    holder.value = Some(Holder { guest: own.owner().clone() });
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
    let addresses = addresses_without(store, guest).await?;
    let others = addresses.iter().filter(|address| address.owner() != here.owner());
    let writes = others.map(Document::to_write).collect::<Result<_, _>>()?;
    issue(store, seen, store.load(guest, "").await?, writes).await
}

/// Makes whoever was `seen`, and taken for `caller`, the guest whose passcode was `typed`. Each works
/// once, so this gives that guest with their next one. `None` if it is nobody's.
pub async fn redeem(
    store: &Store,
    seen: &Sighting,
    caller: &Id,
    typed: &str,
) -> Result<Option<(Id, Passcode)>, StoreError> {
    let used = store.load::<Holder>(&holder_id(store, seen, typed), "").await?;
    let Some(Holder { guest }) = &used.value else { return Ok(None) };
    let own = store.load::<Guest>(guest, "").await?;
    if own.value.as_ref().and_then(|it| it.passcode.as_ref()) != Some(used.owner()) {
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
    let had_hint = left.value.as_mut().is_some_and(|it| std::mem::take(&mut it.needs_hint));
    let mut writes = vec![document.to_write()?];
    writes.extend((had_hint && caller != guest).then(|| left.to_write()).transpose()?);
    let next = issue(store, seen, own, writes).await?;
    Ok(Some((guest.clone(), next)))
}

/// What `guest` must be told after a command. It counts as told from then on.
pub async fn news(store: &Store, seen: &Sighting, guest: &Id) -> Result<Vec<News>, StoreError> {
    let mut own = store.load::<Guest>(guest, "").await?;
    let Some(Guest { passcode, needs_hint }) = &mut own.value else { return Ok(Vec::new()) };
    let mut news = Vec::from_iter(std::mem::take(needs_hint).then_some(News::NickIsAnothers));
    if passcode.is_none() && store.has_belongings(guest).await? {
        news.push(News::FirstPasscode(issue(store, seen, own, Vec::new()).await?));
    } else if !news.is_empty() {
        store.save(own).await?;
    }
    Ok(news)
}
