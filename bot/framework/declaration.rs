//! How a command is declared. Its text form, its slash command, its help, who may run it and what
//! may run it for them all follow from that.

use dicebot_app::config::Prefix;
use dicebot_chat::reply::{Audience, Reply};
use dicebot_chat::words::first_word;
use dicebot_locales::{Language, LazyText};
use futures_util::future::BoxFuture;

use super::{Arguments, Call, Outcome, ParamSpec, Refusal, Shape, Task};

/// All that the bot answers to.
pub struct Commands {
    pub all: &'static [&'static Command],
    /// Answers someone who addresses the bot and says nothing.
    pub greeting: &'static Command,
    /// What a community is told when the bot joins it.
    pub welcome: fn(&Prefix) -> Reply,
    /// Takes a message with rolls in double brackets as its one parameter, and refuses only one that
    /// has none.
    pub prose: &'static Command,
    /// Runs before every command, so that features can note who is here.
    pub notice_caller: for<'a> fn(&'a Call<'a>) -> BoxFuture<'a, ()>,
    /// Runs after a command has saved a change to the caller's sheet, and may add to its reply.
    pub notice_sheet_change: for<'a> fn(&'a Call<'a>, Reply) -> BoxFuture<'a, Reply>,
    /// Stands for any text that starts with no command's word.
    pub fallback: &'static Command,
    pub run_fallback: for<'a> fn(&'a Call<'a>, &'a str) -> BoxFuture<'a, Outcome>,
}

pub struct Command {
    pub name: &'static str,
    /// Other words for this command.
    pub also: &'static [&'static str],
    /// The command's words in each language, with commas between them. They yield to all that people have stored.
    pub(super) translated_words: Option<LazyText>,
    /// What the command is for. A summary or a hint has at most 100 characters, which is Discord's limit.
    pub summary: LazyText,
    /// The group under which help lists the command.
    pub task: Task,
    /// One form with no verb, or several with verbs. The first also runs when no verb is typed.
    pub forms: &'static [Form],
    /// The command's words win over any macro or alias. Only the first release's commands may say so, as
    /// people have stored macros and aliases under all other names.
    pub is_reserved: bool,
    /// The command counts even inside a code fence, where people paste it to keep `*` and `\` intact.
    pub is_pasted: bool,
    /// The command's buttons end in the version of the state that they were shown with: `pig roll #123.4`.
    pub has_stamped_buttons: bool,
    /// Only people on IRC without an account have a use for the command, so it is offered to nobody else.
    pub is_for_guests: bool,
    /// The command exists to post buttons, so an alias that runs it keeps them.
    pub posts_buttons: bool,
    /// A typed roll may start with the command's word, so the word is read as a part of the roll. The command
    /// itself serves as a slash command and in help.
    pub is_part_of_rolls: bool,
    /// A stat of the command's name comes first. Every command that is newer than sheets must say so.
    pub yields_to_stats: bool,
    /// A sign may follow the command's word with no space: `hp-3`.
    pub(super) takes_sign: bool,
    /// Other programs write the command for SealDice, so it counts after `.` or `。` too, and needs no space before
    /// a word in another script: `.st力量60`.
    pub(super) has_sealdice_spelling: bool,
    pub(super) shared: Option<Shared>,
    pub(super) foreign_verbs: ForeignVerbs,
}

/// Verbs that other bots have, each group with an example of how that is typed here.
type ForeignVerbs = &'static [(&'static [&'static str], &'static str)];

/// Words that other bots answer to as well.
#[derive(Clone, Copy)]
pub(super) struct Shared {
    pub words: &'static [&'static str],
    is_in_use: IsInUse,
}

impl Shared {
    /// Whether there is something here for the words to act on. If the check fails the answer is yes,
    /// as silence would hide the fault.
    pub async fn is_in_use(&self, call: &Call<'_>) -> bool {
        (self.is_in_use)(call).await.unwrap_or(true)
    }
}

type IsInUse = for<'a> fn(&'a Call<'a>) -> BoxFuture<'a, Result<bool, Refusal>>;

pub struct Form {
    pub verb: &'static str,
    /// Other words for this verb.
    pub also: &'static [&'static str],
    /// What the verb does. The one form of a command without verbs has no summary of its own.
    pub summary: Option<LazyText>,
    pub params: &'static [ParamSpec],
    pub effect: Effect,
    pub(super) rights: Rights,
    pub(super) audience: Audience,
    pub(super) is_always_answered: bool,
    pub(super) run: Run,
}

type Run = for<'a> fn(&'a Call<'a>, &'a Arguments<'a>) -> BoxFuture<'a, Outcome>;

/// What running a form does, from the lightest to the weightiest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    Shows,
    /// The form rolls dice, or moves in a game.
    Plays,
    /// The form starts, ends, repeats or gives away something, which people must choose for themselves.
    Decides,
    /// The form changes or hands out what someone has set up.
    Edits,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rights {
    Everyone,
    /// A manager, or anyone if the community lets everyone edit macros.
    Editor,
    /// As [`Rights::Editor`], but whoever is refused is pointed to this other command.
    EditorOr(&'static str),
    Manager,
}

/// `form!(Edits, "rm", lazy_text!("commands-var-rm"), remove(NAME))` declares a form, whose handler gets the
/// call and then each [`Param`](super::Param)'s value. A command with no verbs has just
/// `form!(Shows, history())`.
#[macro_export]
macro_rules! form {
    (@new $effect:ident, $verb:literal, $summary:expr, $($handler:ident)::+($($param:expr),*)) => {
        $crate::Form::new(
            $crate::Effect::$effect,
            $verb,
            $summary,
            const { &[$($param.spec),*] },
            |call, _arguments| {
                Box::pin(async move {
                    $($handler)::+(call $(, $param.read(call, _arguments)?)*).await
                })
            },
        )
    };
    ($effect:ident, $verb:literal, $summary:expr, $($handler:tt)+) => {
        $crate::form!(@new $effect, $verb, Some($summary), $($handler)+)
    };
    ($effect:ident, $($handler:tt)+) => {
        $crate::form!(@new $effect, "", None, $($handler)+)
    };
}

impl Commands {
    pub fn find(&self, word: &str) -> Option<&'static Command> {
        self.all.iter().copied().find(|command| {
            [command.name].iter().chain(command.also).any(|name| word.eq_ignore_ascii_case(name))
        })
    }

    /// Finds the command that `word` names in another language, and that language. Of several
    /// languages with the word, the current one comes first.
    pub fn find_translated(&self, word: &str) -> Option<(&'static Command, Language)> {
        let word = Some(word).filter(|word| word.chars().all(char::is_alphabetic))?.to_lowercase();
        self.all.iter().find_map(|&command| {
            let words = command.translated_words?;
            let has_word = |language: &Language| {
                language.scope(|| String::from(words)).split(", ").any(|known| known == word)
            };
            Some((
                command,
                [Language::current()].into_iter().chain(Language::all()).find(has_word)?,
            ))
        })
    }

    /// Splits a text that starts with a command in [SealDice's spelling](Command::in_sealdice_spelling) after its word.
    pub(super) fn split_as_sealdice<'t>(&self, text: &'t str) -> Option<(&'t str, &'t str)> {
        let (word, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        let is_ended = rest.starts_with(|next: char| next == ' ' || next >= '\u{2e80}');
        (is_ended && self.find(word)?.has_sealdice_spelling).then(|| (word, rest.trim_start()))
    }
}

impl Command {
    pub const fn new(name: &'static str, summary: LazyText, forms: &'static [Form]) -> Self {
        Self {
            name,
            also: &[],
            translated_words: None,
            summary,
            task: Task::Rolls,
            forms,
            is_reserved: false,
            is_pasted: false,
            has_stamped_buttons: false,
            is_for_guests: false,
            posts_buttons: false,
            is_part_of_rolls: false,
            yields_to_stats: false,
            takes_sign: false,
            has_sealdice_spelling: false,
            shared: None,
            foreign_verbs: &[],
        }
    }

    pub const fn also(self, also: &'static [&'static str]) -> Self {
        Self { also, ..self }
    }

    pub const fn translated_as(self, words: LazyText) -> Self {
        Self { translated_words: Some(words), ..self }
    }

    /// Sets the group under which help lists the command, which is otherwise [`Task::Rolls`].
    pub const fn about(self, task: Task) -> Self {
        Self { task, ..self }
    }

    /// Lets the command win over a macro or an alias of its name. A new command must not do this.
    pub const fn reserved(self) -> Self {
        Self { is_reserved: true, ..self }
    }

    pub const fn pasted(self) -> Self {
        Self { is_pasted: true, ..self }
    }

    pub const fn stamping_buttons(self) -> Self {
        Self { has_stamped_buttons: true, ..self }
    }

    pub const fn for_guests(self) -> Self {
        Self { is_for_guests: true, ..self }
    }

    pub const fn posting_buttons(self) -> Self {
        Self { posts_buttons: true, ..self }
    }

    pub const fn part_of_rolls(self) -> Self {
        Self { is_part_of_rolls: true, yields_to_stats: true, ..self }
    }

    pub const fn yielding_to_stats(self) -> Self {
        Self { yields_to_stats: true, ..self }
    }

    pub const fn taking_sign(self) -> Self {
        Self { takes_sign: true, ..self }
    }

    pub const fn in_sealdice_spelling(self) -> Self {
        Self { has_sealdice_spelling: true, ..self }
    }

    /// Says that other bots answer to these `words` too. A refusal then is sent only if we were addressed,
    /// if it `is_in_use` here, or if the form is [always answered](Form::always_answered).
    pub const fn sharing(self, words: &'static [&'static str], is_in_use: IsInUse) -> Self {
        Self { shared: Some(Shared { words, is_in_use }), ..self }
    }

    pub const fn with_foreign_verbs(self, foreign_verbs: ForeignVerbs) -> Self {
        Self { foreign_verbs, ..self }
    }

    pub(super) fn always_answers(&self, verb: &str) -> bool {
        self.forms.iter().any(|form| form.is_always_answered && form.is_typed_as(verb))
    }

    pub(super) fn shares(&self, word: &str) -> Option<Shared> {
        self.shared.filter(|shared| shared.words.iter().any(|own| own.eq_ignore_ascii_case(word)))
    }

    /// Writes the command as a slash command, which has one name and cannot skip its verb: `/table roll road`.
    pub(super) fn as_slash(&self, text: &str) -> String {
        let (word, after_verb) = first_word(text);
        let (verb, rest) = match self.forms.iter().find(|form| form.is_typed_as(word)) {
            Some(form) => (form.verb, after_verb),
            None if text.is_empty() => ("", ""),
            None => (self.forms[0].verb, text),
        };
        let words = [self.name, verb, rest].into_iter().filter(|word| !word.is_empty());
        format!("/{}", Vec::from_iter(words).join(" "))
    }

    /// Writes how a form is typed, such as `macro move ID POSITION`.
    pub fn usage(&self, form: &Form) -> String {
        let typed = form
            .params
            .iter()
            .filter(|param| !matches!(param.shape, Shape::Role | Shape::Flag | Shape::File));
        let params = typed.map(|param| {
            let sign = if param.shape == Shape::Person { "@" } else { "" };
            let name = format!("{sign}{}", param.name.to_uppercase());
            if param.is_required { name } else { format!("[{name}]") }
        });
        let words =
            [self.name, form.verb].into_iter().filter(|word| !word.is_empty()).map(str::to_owned);
        words.chain(params).collect::<Vec<_>>().join(" ")
    }
}

impl Form {
    /// Whether the form's replies are for the asker alone, where a platform can do that.
    pub fn is_for_asker(&self) -> bool {
        self.audience != Audience::Channel
    }

    /// Declares a form. Call it through [`form!`], which keeps `params` and `run` in step.
    pub const fn new(
        effect: Effect,
        verb: &'static str,
        summary: Option<LazyText>,
        params: &'static [ParamSpec],
        run: Run,
    ) -> Self {
        let (rights, audience) = (Rights::Everyone, Audience::Channel);
        Self {
            verb,
            also: &[],
            summary,
            params,
            effect,
            rights,
            audience,
            is_always_answered: false,
            run,
        }
    }

    pub const fn also(self, also: &'static [&'static str]) -> Self {
        Self { also, ..self }
    }

    pub(super) fn is_typed_as(&self, word: &str) -> bool {
        [self.verb].iter().chain(self.also).any(|verb| word.eq_ignore_ascii_case(verb))
    }

    /// Marks a verb that starts something, and so is answered even after a [shared](Command::sharing) word.
    pub const fn always_answered(self) -> Self {
        Self { is_always_answered: true, ..self }
    }

    pub const fn needs(self, rights: Rights) -> Self {
        Self { rights, ..self }
    }

    pub const fn shown_to(self, audience: Audience) -> Self {
        Self { audience, ..self }
    }
}

impl Effect {
    /// Whether an alias may have this effect. An alias runs as its caller, yet someone else wrote it.
    pub fn suits_alias(self) -> bool {
        self <= Self::Plays
    }

    /// Whether a button may have this effect. Whoever presses a button sees only its label.
    pub fn suits_button(self) -> bool {
        self <= Self::Decides
    }
}
