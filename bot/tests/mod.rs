//! Tests of the whole bot that need to reach inside it. The others are in `tests/it/`.

mod any_message;
mod changes;
mod layers;
mod logged_rolls;
mod no_query;
mod snapshot_coverage;
mod stored_names;

use dicebot_store::Location;
use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use dicebot_app::config::{Config, RateLimit};
use dicebot_app::{App, Dice};
use dicebot_chat::identity::{Id, Person};
use dicebot_chat::reply::Reply;
use dicebot_chat::request::{Capabilities, FormerIds, Input, Request, Venue};
use dicebot_framework::Commands;
use dicebot_framework::router::Router;
use tempfile::TempDir;

struct Recorder {
    replies: Mutex<Vec<Reply>>,
    is_manager: bool,
}

#[async_trait]
impl Venue for Recorder {
    async fn send(&self, reply: Reply) {
        self.replies.lock().unwrap().push(reply);
    }

    async fn whisper(&self, _: &Person, reply: Reply) -> bool {
        self.send(reply).await;
        true
    }

    async fn is_manager(&self) -> anyhow::Result<bool> {
        Ok(self.is_manager)
    }

    async fn find_person(&self, name: &str) -> Option<Person> {
        Some(person(name))
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities { lines: 8, images: false, buttons: true }
    }

    fn channel_name(&self) -> String {
        "#dice".to_owned()
    }
}

fn person(name: &str) -> Person {
    Person { id: Id::new(name), name: name.to_owned(), address: String::new() }
}

/// Starts a bot whose database is `dicebot.db` in `folder`.
async fn open(folder: &TempDir, dice: Dice, commands: &'static Commands) -> Arc<Router> {
    let database = Some(Location::File(folder.path().join("dicebot.db")));
    // A slow disk must not change a reply.
    let save_wait = Some(std::time::Duration::from_secs(30));
    let app = App::open(&Config { database, save_wait, ..Config::default() }, dice).await.unwrap();
    Router::new(app, commands, RateLimit::NONE)
}

async fn ask(router: &Arc<Router>, name: &str, channel: &str, input: Input) -> Vec<Reply> {
    let venue = Arc::new(Recorder { replies: Mutex::default(), is_manager: name != "member" });
    let place = Id::new(channel);
    let request = Request {
        person: person(name),
        channel: place.clone(),
        community: place,
        former: FormerIds::default(),
        input,
        from_bot: false,
        locale: None,
        venue: venue.clone(),
    };
    router.accept(request).await;
    std::mem::take(&mut venue.replies.lock().unwrap())
}

fn message(text: &str) -> Input {
    Input::Message { text: text.to_owned(), addressed: true }
}
