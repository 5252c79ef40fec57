//! Secret rolls as they are stored, until they are revealed.

use dicebot_chat::identity::{Id, Person};
use dicebot_framework::{Call, Mention, Refusal};
use dicebot_locales::text;
use dicebot_store::{Document, KEPT_DAYS, Redact, Stored, redact_on_forget};
use diceparser::{Notation, Record};
use serde::{Deserialize, Serialize};

use crate::game_masters;
use crate::rolls::Origin;
use crate::rolls::last_roll::LastRoll;

/// The most secret rolls that one person has waiting in one channel. The oldest gives way.
const MOST_WAITING: usize = 20;
const MOST_KEPT_DRAWS: usize = 200;

/// A person's secret rolls in a channel.
#[derive(Serialize, Deserialize)]
pub struct Waiting {
    #[serde(flatten)]
    pub latest: SecretRoll,
    /// The other rolls, the latest first.
    #[serde(default)]
    pub earlier: Vec<SecretRoll>,
}

impl Waiting {
    /// Gives all the rolls, the latest first.
    pub fn all(waiting: Option<Self>) -> Vec<SecretRoll> {
        waiting
            .into_iter()
            .flat_map(|rolls| [rolls.latest].into_iter().chain(rolls.earlier))
            .collect()
    }

    pub fn of(mut all: Vec<SecretRoll>) -> Option<Self> {
        (!all.is_empty()).then(|| Self { latest: all.remove(0), earlier: all })
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SecretRoll {
    /// The command as it was typed.
    pub command: String,
    /// The result as the history will show it.
    pub result: String,
    /// The notation that `command` was typed in.
    #[serde(default)]
    pub notation: Notation,
    pub record: Option<Record>,
    #[serde(default)]
    pub origin: Origin,
    /// The reply as plain text, for a roll that has no record: a huge roll, or one of release 0.1.
    pub text: Option<String>,
    /// Who else saw the roll, and so sees it rolled again.
    #[serde(default)]
    pub witnesses: Option<Witnesses>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Witnesses {
    GameMasters,
    Person(Person),
    /// The one witness has had their data deleted.
    Forgotten,
    /// A name as it was typed, which release 0.2.0 stored. Only the platform can tell whose it is, so
    /// no migration can replace it.
    Mention(String),
}

impl Witnesses {
    /// Finds where the witnesses get a private message now, leaving out the roller.
    pub async fn find(witnesses: Option<&Self>, call: &Call<'_>) -> Result<Vec<Person>, Refusal> {
        let mut people = match witnesses {
            None => Vec::new(),
            Some(Self::GameMasters) => game_masters::recipients(call).await?,
            Some(Self::Person(person)) => {
                let gone =
                    || Refusal::new(text!("rolls-not-rolled-cannot-reach", name = person.name));
                vec![call.request.venue.locate(person, None).await.ok_or_else(gone)?]
            }
            Some(Self::Forgotten) => {
                return Err(Refusal::new(text!("rolls-not-rolled-no-longer")));
            }
            Some(Self::Mention(name)) => vec![Mention(name.clone()).find(call).await?],
        };
        people.retain(|person| person.id != call.request.person.id);
        Ok(people)
    }
}

impl Stored for Waiting {
    const KIND: &'static str = "secret roll";
    const KEPT_DAYS: Option<u32> = Some(KEPT_DAYS);

    fn mentions(&self) -> Vec<Id> {
        [&self.latest]
            .into_iter()
            .chain(&self.earlier)
            .filter_map(SecretRoll::witness)
            .cloned()
            .collect()
    }
}

impl Redact for Waiting {
    fn without(mut self, person: &Id) -> Option<Self> {
        for roll in [&mut self.latest].into_iter().chain(&mut self.earlier) {
            if roll.witness() == Some(person) {
                roll.witnesses = Some(Witnesses::Forgotten);
            }
        }
        Some(self)
    }
}
redact_on_forget!(Waiting);

impl SecretRoll {
    fn witness(&self) -> Option<&Id> {
        match &self.witnesses {
            Some(Witnesses::Person(person)) => Some(&person.id),
            _ => None,
        }
    }
}

pub async fn stored(call: &Call<'_>) -> Result<Document<Waiting>, Refusal> {
    Ok(call.app.store.load(&call.request.person.id, call.request.channel.as_str()).await?)
}

/// Saves a secret roll, together with what makes it the caller's `last` roll.
pub async fn add(call: &Call<'_>, latest: SecretRoll, last: &LastRoll) -> Result<(), Refusal> {
    let mut document = stored(call).await?;
    let mut earlier = Waiting::all(document.value.take());
    earlier.truncate(MOST_WAITING - 1);
    // A roll of thousands of dice is large, and only the latest is kept in full.
    for roll in &mut earlier {
        roll.record.take_if(|record| record.draws().len() > MOST_KEPT_DRAWS);
    }
    document.value = Some(Waiting { latest, earlier });
    Ok(call.app.store.save_all(vec![document.to_write()?, last.to_write(call)?]).await?)
}
