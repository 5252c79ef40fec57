//! One call of a command: who called it, where, and with which macros, settings and character.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

use dicebot_app::App;
use dicebot_app::characters::Active;
use dicebot_chat::identity::{Author, Id};
use dicebot_chat::reply::{Line, Reply, code};
use dicebot_chat::request::{Capabilities, Input, Request};
use dicebot_chat::sentence;
use dicebot_chat::words::first_word;
use dicebot_locales::{Language, text};
use dicebot_store::{Entries, Profile, Stamp, StoreError};
use diceparser::Notation;

use super::budget::Budget;
use super::rolling::Logged;
use super::settings::{Settings, chosen_language, chosen_notation};
use super::{Arguments, Command, Commands, Dialect, Form, Refusal, SPELLED_OUT};

#[derive(Clone)]
pub struct Call<'a> {
    pub app: &'a Arc<App>,
    pub commands: &'static Commands,
    pub request: &'a Request,
    pub settings: Settings,
    /// The notation that rolls are read in. A stored roll that runs again brings its own.
    pub notation: Notation,
    pub community: Arc<Profile>,
    pub person: Arc<Profile>,
    /// The character that the caller plays in this channel.
    pub character: Option<Arc<Active>>,
    /// The owner of the list that `!mymacro` edits. It is a former id while all the caller's macros are stored there.
    pub macro_owner: &'a Id,
    /// The running command, which is the fallback until another is found.
    pub command: &'static Command,
    pub form: &'static Form,
    /// The version of the game that the pressed button was shown with.
    pub stamp: Option<Stamp>,
    /// The authors of the panel and the alias that the running command comes from, if it does.
    pub authors: Vec<Author>,
    /// One of the message's rolls could not be saved, so its other rolls do not wait for the database.
    pub has_unsaved_roll: Arc<AtomicBool>,
    pub(super) budget: Budget,
    pub(super) logged: Arc<Mutex<Logged>>,
    /// The command was typed after [`SPELLED_OUT`], so the hints should be too.
    pub(super) is_spelled_out: bool,
    /// The pressed button answers a question that this person was asked.
    pub(super) is_answer: bool,
    /// A profile could not be read, and an empty one stands in, so that plain rolls still work.
    pub(super) lacks_profile: bool,
    /// The person's character could not be read.
    pub(super) lacks_character: bool,
}

impl<'a> Call<'a> {
    /// Loads the community's profile but not the person's, as most messages are not for the bot.
    pub async fn new(app: &'a Arc<App>, commands: &'static Commands, request: &'a Request) -> Self {
        let mut lacks_profile = false;
        let community = load(app, &request.community, &mut lacks_profile).await;
        let settings = Settings::of(&community, app);
        Self {
            app,
            commands,
            request,
            notation: settings.notation,
            settings,
            community,
            person: Arc::default(),
            character: None,
            macro_owner: &request.person.id,
            command: commands.fallback,
            form: &commands.fallback.forms[0],
            stamp: None,
            authors: Vec::new(),
            has_unsaved_roll: Arc::default(),
            budget: Budget::new(app.limits.work),
            logged: Arc::default(),
            is_spelled_out: false,
            is_answer: false,
            lacks_profile,
            lacks_character: false,
        }
    }

    /// Adds the person's profile, and what is still stored under [former ids](Request::former).
    pub async fn load_person(&mut self) {
        let (app, former) = (self.app, &self.request.former);
        self.person = load(app, &self.request.person.id, &mut self.lacks_profile).await;
        if let Some(id) = &former.person {
            let former = load(app, id, &mut self.lacks_profile).await;
            if self.person.macros.is_empty() && !former.macros.is_empty() {
                self.macro_owner = id;
            }
            self.person = Arc::new(self.person.over(&former));
        }
        if let Some(id) = &former.community {
            let mut former = Profile::clone(&*load(app, id, &mut self.lacks_profile).await);
            // Nobody else here can list these macros, so they count as the person's own.
            let own = Profile { macros: std::mem::take(&mut former.macros), ..Profile::default() };
            self.person = Arc::new(self.person.over(&own));
            self.community = Arc::new(self.community.over(&former));
            self.settings = Settings::of(&self.community, app);
        }
        self.notation = chosen_notation(&self.person).unwrap_or(self.settings.notation);
        match Active::load(&app.store, &app.systems, self.request, &self.person).await {
            Ok(active) => self.character = active.map(Arc::new),
            Err(error) => {
                tracing::warn!(%error, "cannot load a character");
                self.lacks_character = true;
            }
        }
    }

    /// The language to answer in: the person's choice, or else the usual one here.
    pub fn language(&self) -> Language {
        chosen_language(&self.person).unwrap_or_else(|| self.usual_language())
    }

    /// The language for a private message to someone, who need not be the caller.
    pub async fn language_of(&self, person: &Id) -> Language {
        let profile = self.app.store.profile(person).await.ok();
        profile
            .and_then(|profile| chosen_language(&profile))
            .unwrap_or_else(|| self.usual_language())
    }

    /// The language for someone who has not chosen one here.
    pub fn usual_language(&self) -> Language {
        self.settings.usual_language(self.app, self.request.locale)
    }

    /// Deletes one of the person's entries, from under their former id too. `remove` says whether there
    /// was one, and so does the result.
    pub async fn remove_from_person(
        &self,
        remove: impl Fn(&mut Entries) -> bool,
    ) -> Result<bool, StoreError> {
        self.remove_entry(&self.request.person.id, &self.request.former.person, remove).await
    }

    /// Deletes one of the community's entries, as [`remove_from_person`](Self::remove_from_person) does.
    pub async fn remove_from_community(
        &self,
        remove: impl Fn(&mut Entries) -> bool,
    ) -> Result<bool, StoreError> {
        self.remove_entry(&self.request.community, &self.request.former.community, remove).await
    }

    async fn remove_entry(
        &self,
        present: &Id,
        former: &Option<Id>,
        remove: impl Fn(&mut Entries) -> bool,
    ) -> Result<bool, StoreError> {
        let mut was_there = self.app.store.edit_entries(present, &remove).await?;
        if let Some(former) = former {
            was_there |= self.app.store.edit_entries(former, &remove).await?;
        }
        Ok(was_there)
    }

    pub(super) fn running(&self, arguments: &Arguments<'_>) -> Self {
        Self { command: arguments.command, form: arguments.form, ..self.clone() }
    }

    /// Gives a call that reads rolls in `notation`, to run what was written earlier or by someone else.
    pub fn in_notation(&self, notation: Notation) -> Self {
        Self { notation, ..self.clone() }
    }

    /// The call with which a command that `author` has stored is run.
    pub fn written_by(&self, author: Author) -> Self {
        let mut call = self.clone();
        call.authors.push(author);
        call
    }

    /// The author of a command that this call stores. One stored command can store another, as an
    /// alias posts a panel, and must not pass the caller's rights on to it.
    pub async fn author(&self) -> Result<Author, Refusal> {
        Ok(match self.is_trusted() {
            false => Author::Unknown,
            true if self.is_manager().await? => Author::Manager,
            true => Author::Member(self.request.person.id.clone()),
        })
    }

    /// Gives a call that rolls as another of the person's characters.
    pub fn playing(&self, character: Active) -> Self {
        Self { character: Some(Arc::new(character)), ..self.clone() }
    }

    /// Whether any macro can apply to this call: the person's, the community's or a game system's.
    pub fn has_macros(&self) -> bool {
        let systems = self.community.systems.iter().filter_map(|name| self.app.systems.get(name));
        let mut lists = systems
            .map(|system| &system.macros)
            .chain([&self.person.macros, &self.community.macros]);
        lists.any(|macros| !macros.is_empty())
    }

    /// Whether the command came as a chat message, which everyone in the channel can see.
    pub fn is_typed(&self) -> bool {
        matches!(self.request.input, Input::Message { .. })
    }

    /// Whether the person's active character has a stat of this name, be it one that its game derives.
    pub fn has_stat(&self, name: &str) -> bool {
        let has = |active: &Arc<Active>| {
            active.stats().has(name) || active.character.stat(name).is_some()
        };
        self.character.as_ref().is_some_and(has)
    }

    /// Whether a macro or a stat has this `word` as its name, and so keeps it from a newer meaning.
    pub fn has_stored(&self, word: &str) -> bool {
        self.has_stat(word)
            || self
                .person
                .macros
                .iter()
                .chain(&self.community.macros)
                .any(|each| each.pattern() == word)
    }

    /// Whether the running command is the caller's own, or was stored by them or by a manager.
    pub fn is_trusted(&self) -> bool {
        let caller = Author::Member(self.request.person.id.clone());
        self.authors.iter().all(|author| [&Author::Manager, &caller].contains(&author))
    }

    /// Gives a call that goes on as the command of this `name`, so that its questions offer that command.
    pub fn as_command(&self, name: &str) -> Self {
        let command = self.commands.find(name).unwrap_or(self.command);
        Self { command, form: &command.forms[0], ..self.clone() }
    }

    pub fn is_button(&self) -> bool {
        matches!(self.request.input, Input::Button(_))
    }

    /// Whether the request can only be meant for this bot, unlike a message with a shared prefix.
    pub fn is_addressed(&self) -> bool {
        !matches!(self.request.input, Input::Message { addressed: false, .. })
    }

    pub fn is_in_direct_messages(&self) -> bool {
        self.request.community == self.request.person.id.direct_messages()
    }

    /// Whether the caller manages the community. The platform is asked each time, as rights can change.
    pub async fn is_manager(&self) -> Result<bool, Refusal> {
        self.request.venue.is_manager().await.map_err(|error| {
            tracing::warn!(%error, "cannot look up someone's rights");
            Refusal::new(text!("general-could-not-check-rights"))
        })
    }

    /// The owner of the channel's documents. In direct messages that is the community, so that `!forgetme` deletes them.
    pub fn channel_as_owner(&self) -> &Id {
        if self.is_in_direct_messages() { &self.request.community } else { &self.request.channel }
    }

    pub fn can_show(&self) -> Capabilities {
        self.request.venue.capabilities()
    }

    /// How many lines of a list one reply has room for, besides its first and last.
    pub fn page_size(&self) -> usize {
        self.can_show().lines - 2
    }

    /// How this person would type `command`, which may also be a roll.
    pub fn typed(&self, command: &str) -> String {
        match (self.commands.find(first_word(command).0), self.is_typed()) {
            (Some(found), true) if self.is_spelled_out && !found.is_reserved => {
                self.settings.prefix.before(&format!("{SPELLED_OUT} {command}"))
            }
            (_, true) => self.settings.prefix.before(command),
            (Some(found), false) => found.as_slash(first_word(command).1),
            (None, false) => format!("/{} {command}", self.commands.fallback.name),
        }
    }

    /// Shows how this person would type `command`, as a value for a sentence.
    pub fn to_type(&self, command: &str) -> Line {
        code(self.typed(command))
    }

    /// Says what is wrong, and how the running form is typed.
    pub fn misuse(&self, problem: impl std::fmt::Display) -> Refusal {
        let usage = self.to_type(&self.command.usage(self.form));
        Refusal::new(format!("{problem}.")).line(sentence!("general-type-usage", usage))
    }

    /// Refuses what cannot name a variable or an alias.
    pub fn check_name(&self, name: &str) -> Result<(), Refusal> {
        if !(1..=32).contains(&name.chars().count())
            || !name.chars().all(|c| c.is_alphanumeric() || c == '_' || c == '-')
        {
            return Err(self.misuse(text!("general-name-1-32-letters")));
        }
        Ok(())
    }

    /// Sends the asker a private reply, and gives the line that tells the channel so.
    pub async fn whisper(&self, private: Reply) -> String {
        match self.request.venue.whisper(&self.request.person, private).await {
            true => text!("general-private-part-sent"),
            false => text!("general-private-part-not-sent"),
        }
    }

    /// The warning that a roll or its odds must carry if a profile or a character could not be read.
    pub fn profile_warning(&self) -> Option<Line> {
        let warning = match (self.lacks_profile, self.lacks_character) {
            (true, _) => text!("general-profile-unreadable"),
            (_, true) => text!("general-character-unreadable"),
            _ => return None,
        };
        Some(warning.into())
    }

    /// Breaks the silence for a word that seems meant for another bot, if it may be a macro that could not be read.
    pub fn unless_unreadable(&self, refusal: Refusal) -> Refusal {
        if (self.lacks_profile || self.lacks_character) && refusal.is_chatter() {
            Refusal::unreadable()
        } else {
            refusal
        }
    }

    /// Gives all that is needed to read this person's rolls, with at most `work` steps for each.
    pub fn dialect(&self, work: usize) -> Dialect {
        let mut limits = self.app.limits;
        limits.work = limits.work.min(work);
        Dialect {
            limits,
            notation: self.notation,
            app: Arc::clone(self.app),
            community: Arc::clone(&self.community),
            person: Arc::clone(&self.person),
            character: self.character.clone(),
        }
    }
}

async fn load(app: &App, owner: &Id, has_failed: &mut bool) -> Arc<Profile> {
    app.store.profile(owner).await.unwrap_or_else(|error| {
        tracing::warn!(%error, "cannot load a profile");
        *has_failed = true;
        Arc::default()
    })
}
