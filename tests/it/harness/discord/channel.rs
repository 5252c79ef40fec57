//! The server's channel as its people use it: they type, fill in the slash commands that the bot has
//! registered, and tap what the bot has shown them. Run a test with `--nocapture` to read along.

use axum::http::Method;
use serde_json::Value;

use super::events::{self, User};
use super::{Call, Discord};

pub struct Channel {
    discord: Discord,
    /// The bot's messages, oldest first, each with the id of the one person who sees it, if any.
    shown: Vec<(Option<u64>, Call)>,
}

/// The methods that give a `String` give all that the bot answered, without bold and code marks.
/// A message for one person starts with `(to NAME)`.
impl Channel {
    /// The bot must be connected, and have no rate limit.
    pub async fn new(discord: Discord) -> Self {
        discord.until("the slash commands", |script| script.slash_commands.is_array()).await;
        Self { discord, shown: Vec::new() }
    }

    pub async fn invite_the_bot(&mut self) -> String {
        let greeting = self.discord.ask(events::invitation()).await;
        self.show(None, greeting)
    }

    pub async fn types(&mut self, user: User, text: &str) -> String {
        self.exchange(user, text, events::message(user, text)).await
    }

    /// Sends a slash command, after checking that Discord would let the user send it.
    pub async fn slash(&mut self, user: User, command: &str, arguments: Value) -> String {
        let registered = self.discord.script().slash_commands.clone();
        let options =
            command.split(' ').fold(&registered, |list, name| &named(list, name)["options"]);
        for name in arguments.as_object().unwrap().keys() {
            named(options, name);
        }
        for option in
            list(options).filter(|option| option["required"] == true || option["type"] == 1)
        {
            assert!(
                arguments.get(option["name"].as_str().unwrap()).is_some(),
                "{option} is missing"
            );
        }
        let done = format!("/{command} {arguments}");
        self.exchange(user, &done, events::slash(user, command, arguments)).await
    }

    /// Returns what is offered once the user has typed this much of a slash command's option.
    pub async fn suggestions(
        &mut self,
        user: User,
        command: &str,
        option: &str,
        typed: &str,
    ) -> String {
        let event = events::autocomplete_option(user, command, option, typed);
        self.exchange(user, &format!("/{command} {option}: {typed}…"), event).await
    }

    pub async fn taps(&mut self, user: User, label: &str) -> String {
        let button = self.latest(user, label, |button| button["label"] == label);
        self.exchange(user, &format!("[{label}]"), events::press(user, id(button))).await
    }

    pub async fn picks(&mut self, user: User, value: &str) -> String {
        let menu = self
            .latest(user, value, |menu| list(&menu["options"]).any(|menu| menu["value"] == value));
        self.exchange(user, &format!("<{value}>"), events::pick(user, id(menu), &[value])).await
    }

    /// Picks the first choice of the menu with this prompt.
    pub async fn picks_first(&mut self, user: User, prompt: &str) -> String {
        let menu = self.latest(user, prompt, |menu| menu["placeholder"] == prompt);
        let value = menu["options"][0]["value"].as_str().unwrap().to_owned();
        self.picks(user, &value).await
    }

    pub async fn picks_person(&mut self, user: User, picked: User) -> String {
        let menu = self.latest(user, "a menu of people", |menu| menu["type"] == 5);
        let event = events::pick_person(user, id(menu), picked);
        self.exchange(user, &format!("<{}>", picked.name), event).await
    }

    /// The latest file that the bot has attached.
    pub fn file(&self) -> &[u8] {
        self.shown.iter().rev().map(|(_, call)| &call.file).find(|file| !file.is_empty()).unwrap()
    }

    /// The latest matching button or menu that the user can see.
    fn latest(&self, user: User, wanted: &str, is_wanted: impl Fn(&Value) -> bool) -> &Value {
        let seen = self.shown.iter().rev().filter(|(only, _)| only.is_none_or(|id| id == user.id));
        let found = seen.flat_map(|(_, call)| call.components()).find(|control| is_wanted(control));
        found.unwrap_or_else(|| panic!("{} has not been shown {wanted}", user.name))
    }

    async fn exchange(&mut self, user: User, done: &str, event: Value) -> String {
        println!("\n{}> {done}", user.name);
        self.discord.send(&event);
        if event["type"] == 4 {
            let answer = self.next_call().await;
            let names =
                list(&answer.message()["choices"]).map(|choice| choice["name"].as_str().unwrap());
            let names = Vec::from_iter(names).join("\n");
            println!("{names}");
            return names;
        }
        // A person's replies keep their order, so the answer to this comes after all the others.
        let marker = events::message(user, "!prefix");
        self.discord.send(&marker);
        let mut answers = Vec::new();
        loop {
            let call = self.next_call().await;
            if call.body["nonce"] == marker["id"] {
                return answers.join("\n");
            }
            let in_private =
                events::PEOPLE.into_iter().find(|user| user.private_path() == call.path);
            answers.push(self.show(in_private.or(call.is_ephemeral().then_some(user)), call));
        }
    }

    /// Returns the next call, skipping deferrals and the edits of a fight's tracker, which come at
    /// any time.
    async fn next_call(&mut self) -> Call {
        loop {
            let call = self.discord.call().await;
            let is_tracker_edit =
                call.method == Method::PATCH && call.path.starts_with("/channels");
            let is_deferral = call.body["type"] == 5 || call.body["type"] == 6;
            let shows_nothing = matches!(call.method, Method::GET | Method::DELETE);
            if !shows_nothing && !is_tracker_edit && !is_deferral {
                return call;
            }
        }
    }

    fn show(&mut self, only: Option<User>, call: Call) -> String {
        let to = only.map(|user| format!("(to {}) ", user.name)).unwrap_or_default();
        let text = to + &call.content().replace("**", "").replace(['`', '\u{200b}'], "");
        println!("{}{text}", if call.body["type"] == 7 { "(edited) " } else { "" });
        let files = list(&call.message()["attachments"]).map(|file| &file["filename"]);
        let labels = call
            .components()
            .map(|control| control.get("label").unwrap_or(&control["placeholder"]));
        let below = Vec::from_iter(files.chain(labels).map(Value::to_string));
        if !below.is_empty() {
            println!("    {}", below.join(" "));
        }
        self.shown.push((only.map(|user| user.id), call));
        text
    }
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn named<'v>(entries: &'v Value, name: &str) -> &'v Value {
    list(entries)
        .find(|entry| entry["name"] == name)
        .unwrap_or_else(|| panic!("no {name} in {entries}"))
}

fn id(component: &Value) -> &str {
    component["custom_id"].as_str().unwrap()
}
