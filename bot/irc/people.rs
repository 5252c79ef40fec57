//! Who is behind a nick: the sender of a message, and those whom a command names.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use dicebot_app::guests;
use dicebot_app::guests::passcode::{self, GuestNotice};
use dicebot_chat::identity::{Id, Person, Sighting};
use dicebot_chat::request::{FormerIds, Input, Request};
use dicebot_framework::router::Router;
use dicebot_locales::{speaking, text};
use dicebot_store::{Store, StoreError};
use irc::proto::Command;
use tracing::warn;

use super::departures::{Departures, Moment};
use super::names::is_channel;
use super::venue::IrcVenue;

const WHOIS_USER: u16 = 311;
const WHOIS_ACCOUNT: u16 = 330;

/// What one request has found out about people.
pub struct People {
    store: Arc<Store>,
    departures: Departures,
    /// When the request's message arrived.
    pub asked_at: Moment,
    /// The sender, if they have no account and the message may be for us.
    pub guest: OnceLock<Sighting>,
    /// Each person's nick, and when they were seen to have it. Secrets go to nobody else.
    seen: Mutex<HashMap<Id, (String, Moment)>>,
}

/// What the server says of a nick.
struct Whois {
    nick: String,
    user_at_host: String,
    account: Option<Id>,
}

pub fn user_at_host(user: &str, host: &str) -> String {
    format!("{user}@{}", host.to_ascii_lowercase())
}

impl People {
    pub fn new(store: Arc<Store>, departures: Departures) -> Self {
        let asked_at = departures.now();
        Self { store, departures, asked_at, guest: OnceLock::new(), seen: Mutex::default() }
    }

    pub fn seen(&self, person: &Id) -> Option<(String, Moment)> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner).get(person).cloned()
    }

    fn note(&self, id: Id, nick: &str, at: Moment) -> Person {
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        seen.insert(id.clone(), (nick.to_owned(), at));
        Person { id, name: nick.to_owned(), address: nick.to_owned() }
    }
}

/// Hands a message to the router. A guest is looked up only once it may be for us, so nothing is
/// read or stored for those who only talk.
pub fn accept(
    router: &Arc<Router>,
    venue: IrcVenue,
    account: Option<Id>,
    input: Input,
    from_bot: bool,
) {
    let venue = Arc::new(venue);
    let is_guest = account.is_none();
    let id = account.unwrap_or_else(|| {
        let seen =
            venue.sighting(vec![venue.names.fold(&venue.asker.nick)], &venue.asker.user_at_host);
        guests::own_id(&venue.people.store, &seen)
    });
    let request = venue.request(id, input, from_bot);
    let (person, channel) = (request.person.id.clone(), request.channel.clone());
    let (identified, guest) = tokio::sync::oneshot::channel();
    let identifying = {
        let (router, venue) = (Arc::clone(router), Arc::clone(&venue));
        async move {
            if !is_guest || !router.may_be_for_us(&request).await {
                return request;
            }
            let seen = venue.sighting_of(
                &venue.asker.nick,
                &venue.asker.user_at_host,
                venue.people.asked_at,
            );
            let id = venue.identify(venue.people.guest.get_or_init(|| seen)).await;
            let request = venue.request(id.clone(), request.input, from_bot);
            drop(identified.send((id, router.language(&request).await)));
            request
        }
    };
    let answered = router.accept_pending(&person, &channel, identifying);
    tokio::spawn(async move {
        answered.await;
        if let Ok((guest, language)) = guest.await {
            speaking(language, venue.send_notices(&guest)).await;
        }
    });
}

impl IrcVenue {
    fn request(self: &Arc<Self>, sender: Id, input: Input, from_bot: bool) -> Request {
        let place = match is_channel(&self.target) {
            true => self.names.channel(&self.target),
            false => sender.direct_messages(),
        };
        Request {
            person: self.people.note(sender, &self.asker.nick, self.people.asked_at),
            channel: place.clone(),
            community: place,
            former: FormerIds::default(),
            input,
            from_bot,
            locale: None,
            venue: Arc::clone(self) as _,
        }
    }

    fn sighting(&self, nicks: Vec<String>, user_at_host: &str) -> Sighting {
        Sighting { network: self.names.id_start(), user_at_host: user_at_host.to_owned(), nicks }
    }

    /// A guest who had `nick` at `then`, with the nicks that they had before.
    fn sighting_of(&self, nick: &str, user_at_host: &str, then: Moment) -> Sighting {
        let nicks = self.people.departures.nicks_until(&self.names.fold(nick), user_at_host, then);
        self.sighting(nicks, user_at_host)
    }

    async fn identify(&self, seen: &Sighting) -> Id {
        let is_connected = |last_nick: String| async move {
            for nick in self.people.departures.places_to_look(&last_nick) {
                match self.whois(&nick).await {
                    Ok(found)
                        if found
                            .as_ref()
                            .is_none_or(|whois| whois.user_at_host != seen.user_at_host) => {}
                    // Without an answer, taking two people for one would be the worse mistake.
                    _ => return true,
                }
            }
            false
        };
        let store = &self.people.store;
        guests::identify(store, seen, is_connected).await.unwrap_or_else(|error| {
            warn!(%error, "cannot look up who someone is");
            guests::own_id(store, seen)
        })
    }

    /// Asks the server about a nick. Returns `None` if nobody has it.
    async fn whois(&self, nick: &str) -> anyhow::Result<Option<Whois>> {
        let numerics = self.query(nick, Command::WHOIS(None, nick.to_owned())).await?;
        let arguments = |wanted: u16| {
            let mut all =
                numerics.iter().filter(|(code, _)| *code == wanted).map(|numeric| &numeric.1[..]);
            all.find(|arguments| self.names.same(&arguments[0], nick))
        };
        let Some([nick, user, host, ..]) = arguments(WHOIS_USER) else { return Ok(None) };
        let account = arguments(WHOIS_ACCOUNT).and_then(|arguments| arguments.get(1));
        Ok(Some(Whois {
            nick: nick.clone(),
            user_at_host: user_at_host(user, host),
            account: self.names.account(account.map(String::as_str)),
        }))
    }

    /// Finds whoever has `nick` now. From a channel, only people in that channel are found.
    pub(super) async fn holder_of(&self, nick: &str) -> Option<Person> {
        if is_channel(&self.target) {
            self.status(nick).await.ok()??;
        }
        let Whois { nick, user_at_host, account } = self.whois(nick).await.ok()??;
        let now = self.people.departures.now();
        let id = match account {
            Some(account) => account,
            None => self.identify(&self.sighting_of(&nick, &user_at_host, now)).await,
        };
        Some(self.people.note(id, &nick, now))
    }

    /// Finds someone who was stored earlier, under the nick that they have now.
    pub(super) async fn find_again(&self, person: &Person) -> Option<Person> {
        for nick in self.people.departures.places_to_look(&self.names.fold(&person.address)) {
            if let Some(found) = self.holder_of(&nick).await.filter(|holder| holder.id == person.id)
            {
                return Some(found);
            }
        }
        None
    }

    async fn send_notices(&self, guest: &Id) {
        let Some(seen) = self.people.guest.get() else { return };
        let notices =
            passcode::take_notices(&self.people.store, seen, guest).await.unwrap_or_else(|error| {
                if !matches!(error, StoreError::VersionConflict) {
                    warn!(%error, "cannot give someone a passcode yet");
                }
                Vec::new()
            });
        let how = format!("/msg {} passcode", self.own_nick);
        for item in notices {
            self.notify(match item {
                GuestNotice::FirstPasscode(passcode) => {
                    text!("irc-know-address-have-no", how, passcode = passcode.reveal())
                }
                GuestNotice::NickIsAnothers => text!("irc-nick-was-used-from", how),
            })
            .await;
        }
    }
}
