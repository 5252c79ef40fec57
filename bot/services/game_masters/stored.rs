//! The stored list of a community's game masters.

use dicebot_chat::identity::{Id, Person, Role};
use dicebot_store::{Redact, Stored, redact_on_forget};
use serde::{Deserialize, Serialize};

/// How many game masters a channel may have, and how many holders of a role are remembered.
pub const MOST_HERE: usize = 10;
pub const MOST_IN_COMMUNITY: usize = 1_000;

#[derive(Default, Serialize, Deserialize)]
pub struct GameMasters {
    pub named: Vec<GameMaster>,
}

impl Stored for GameMasters {
    const KIND: &'static str = "game masters";
    const KEPT_DAYS: Option<u32> = None;

    fn mentions(&self) -> Vec<Id> {
        self.named.iter().flat_map(|named| &named.people).map(|person| person.id.clone()).collect()
    }
}

impl Redact for GameMasters {
    fn without(mut self, person: &Id) -> Option<Self> {
        self.named.retain_mut(|named| {
            named.people.retain(|known| known.id != *person);
            named.role.is_some() || !named.people.is_empty()
        });
        Some(self)
    }
}
redact_on_forget!(GameMasters);

/// A person or a role that is named as game master.
#[derive(Clone, Serialize, Deserialize)]
pub struct GameMaster {
    /// `None` stands for all channels of the community.
    pub(super) channel: Option<Id>,
    pub(super) role: Option<Role>,
    /// The one person, or those who were seen with the role. A platform may not list its holders.
    pub(super) people: Vec<Person>,
}

impl GameMaster {
    pub fn is_in(&self, channels: &[Id]) -> bool {
        self.channel.as_ref().is_none_or(|channel| channels.contains(channel))
    }

    pub fn has(&self, person: &Id) -> bool {
        self.people.iter().any(|known| known.id == *person)
    }

    /// The name of the role, or else of the one person.
    pub fn own_name(&self) -> &str {
        let person = self.people.first().map(|person| &person.name);
        self.role.as_ref().map(|role| &role.name).or(person).map_or("", String::as_str)
    }

    /// Whether both are one role or one person. A nick is enough, so that an IRC operator can name
    /// a game master again who has come from another address.
    pub fn is_same(&self, other: &Self) -> bool {
        match (&self.role, &other.role) {
            (None, None) => other.people.iter().any(|person| {
                let has_nick = |known: &Person| known.address.eq_ignore_ascii_case(&person.address);
                self.has(&person.id)
                    || (!person.address.is_empty() && self.people.iter().any(has_nick))
            }),
            (Some(own), Some(other)) => own.id == other.id,
            _ => false,
        }
    }

    /// Brings what is known of `person` up to date, and says whether anything changed.
    pub(super) fn update(&mut self, person: &Person, roles: &[String]) -> bool {
        let is_known = self.has(&person.id);
        let belongs = self.role.as_ref().map_or(is_known, |role| roles.contains(&role.id));
        let is_current = if belongs { self.people.contains(person) } else { !is_known };
        if !is_current {
            self.people.retain(|known| known.id != person.id);
            self.people.splice(..0, belongs.then(|| person.clone()));
            self.people.truncate(MOST_HERE);
        }
        !is_current
    }
}
