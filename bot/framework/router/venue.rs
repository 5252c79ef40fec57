//! The venue that commands see: while its platform keeps them waiting, they hold up no other channel.

use std::sync::Arc;

use async_trait::async_trait;
use dicebot_chat::identity::{Id, Person, Role, Sighting};
use dicebot_chat::reply::Reply;
use dicebot_chat::request::{Attached, Capabilities, Venue};
use dicebot_store::bulk;

use super::turns::Turn;

pub struct YieldingVenue {
    pub venue: Arc<dyn Venue>,
    pub turn: Arc<Turn>,
}

impl YieldingVenue {
    async fn waiting_for<T>(&self, platform: impl Future<Output = T>) -> T {
        bulk::lending_place(self.turn.yielding_during(platform)).await
    }
}

#[async_trait]
#[deny(clippy::missing_trait_methods, reason = "a default would hide the platform's own")]
impl Venue for YieldingVenue {
    async fn send(&self, reply: Reply) {
        self.venue.send(reply).await;
    }

    async fn whisper(&self, to: &Person, reply: Reply) -> bool {
        self.waiting_for(self.venue.whisper(to, reply)).await
    }

    async fn is_manager(&self) -> anyhow::Result<bool> {
        self.waiting_for(self.venue.is_manager()).await
    }

    async fn find_person(&self, name: &str) -> Option<Person> {
        self.waiting_for(self.venue.find_person(name)).await
    }

    async fn find_role(&self, word: &str) -> Option<Role> {
        self.waiting_for(self.venue.find_role(word)).await
    }

    fn guest(&self) -> Option<&Sighting> {
        self.venue.guest()
    }

    fn roles(&self) -> Vec<String> {
        self.venue.roles()
    }

    async fn locate(&self, person: &Person, role: Option<&Role>) -> Option<Person> {
        self.waiting_for(self.venue.locate(person, role)).await
    }

    async fn parent_channel(&self) -> anyhow::Result<Option<Id>> {
        self.waiting_for(self.venue.parent_channel()).await
    }

    async fn attachment(&self) -> anyhow::Result<Option<Attached>> {
        let downloading = async {
            bulk::take_file_place().await;
            let file = self.venue.attachment().await;
            if !matches!(file, Ok(Some(_))) {
                bulk::leave_file_place();
            }
            file
        };
        self.waiting_for(downloading).await
    }

    fn capabilities(&self) -> Capabilities {
        self.venue.capabilities()
    }

    fn is_stranger(&self, person: &Person) -> bool {
        self.venue.is_stranger(person)
    }

    fn find_channel(&self, word: &str) -> Option<Id> {
        self.venue.find_channel(word)
    }

    fn channel_name(&self) -> String {
        self.venue.channel_name()
    }
}
