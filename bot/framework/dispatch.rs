//! Finds and runs the command for what was typed, pressed or filled in.

use dicebot_locales::{Language, text};
use dicebot_store::retrying;
use dicebot_tabletop::brackets::mentions_dice;
use dicebot_tabletop::game::Intent;
use std::collections::HashSet;
use std::sync::Arc;

use dicebot_chat::reply::{clip, code};
use dicebot_chat::request::Input;
use dicebot_chat::sentence;
use dicebot_chat::words::{first_word, unfenced};
use dicebot_tabletop::sheet::{Stat, Value};
use diceparser::{Stats, TokenKind};

use super::{
    Arguments, Call, Command, Offers, Outcome, Refusal, Rights, Suggestion, Typing, lines,
    near_miss,
};

/// The word that, typed before a command, reaches it even where a macro or an alias has its name.
pub const SPELLED_OUT: &str = "dicebot";

pub struct Answer {
    pub command: &'static Command,
    pub outcome: Outcome,
}

/// The command that a text names.
pub struct Target<'t> {
    pub command: &'static Command,
    /// The word that was typed for the command, which may have several.
    word: &'t str,
    rest: &'t str,
    is_spelled_out: bool,
    /// The language of the word, if that is not English.
    language: Option<Language>,
}

/// Answers `text`, which is a message without its prefix or a button's command. A slash command ignores it.
pub async fn answer(call: &Call<'_>, text: &str) -> Answer {
    match &lines::commands(call, text)[..] {
        [_] => answer_one(call, text).await,
        several => Box::pin(lines::answer_all(call, several)).await,
    }
}

pub(super) async fn answer_one(call: &Call<'_>, text: &str) -> Answer {
    let commands = call.commands;
    if let Input::Form { command, verb, arguments } = &call.request.input {
        let found = Arguments::from_form(call, command, verb, arguments);
        let command = found.as_ref().map_or(commands.fallback, |found| found.command);
        return Answer { command, outcome: run_form(call, found).await };
    }
    let (text, stamp) = match call.split_stamp(text).filter(|_| call.is_button()) {
        Some((text, stamp)) => (text, Some(stamp)),
        // Backticks keep Discord from reading `*` as italics.
        None => (unfenced(text).unwrap_or(text), None),
    };
    let call = &Call { stamp, ..call.clone() };
    let target = match text {
        "" if call.is_addressed() => Some(Target::of(commands.greeting, "")),
        _ => resolve(call, text).await,
    };
    match target {
        Some(target) => Answer { command: target.command, outcome: target.run(call).await },
        None => {
            let outcome = match (commands.run_fallback)(call, text).await {
                Err(refusal) => {
                    let near_miss = Box::pin(near_miss::refusal(call, text, refusal.is_chatter()));
                    Err(near_miss.await.unwrap_or(refusal))
                }
                rolled => rolled,
            };
            Answer { command: commands.fallback, outcome: call.numbered(outcome) }
        }
    }
}

async fn run_form(call: &Call<'_>, arguments: Option<Arguments<'_>>) -> Outcome {
    let arguments = arguments.ok_or_else(|| {
        Refusal::new(sentence!("general-command-gone-try", help = call.to_type("help")))
    })?;
    arguments.ensure_complete(call)?;
    run(call, &arguments).await
}

/// Finds the command that `text` names. Gives `None` if the text starts with no command's word, or
/// with one that was free when someone gave it to a macro or an alias.
pub async fn resolve<'t>(call: &Call<'_>, text: &'t str) -> Option<Target<'t>> {
    let (word, rest) = first_word(text);
    let is_spelled_out = word.eq_ignore_ascii_case(SPELLED_OUT);
    let all = if is_spelled_out { rest } else { text };
    let (word, rest) = (diceparser::tokens(all).nth(1))
        .filter(|next| matches!(next.kind, TokenKind::Sign('+' | '-' | '=')))
        .map(|sign| all.split_at(sign.start))
        .filter(|(word, _)| call.commands.find(word).is_some_and(|command| command.takes_sign))
        .or_else(|| call.commands.split_as_sealdice(all))
        .unwrap_or_else(|| first_word(all));
    let is_stat = || {
        !is_spelled_out
            && call.character.as_ref().is_some_and(|active| {
                active
                    .stats()
                    .named_in(text)
                    .iter()
                    .any(|name| first_word(name).0.eq_ignore_ascii_case(word))
            })
    };
    let is_taken =
        |command: &&Command| command.is_part_of_rolls || (command.yields_to_stats && is_stat());
    // On the sheet of a game, `willpower -1` changes that counter, and `willpower diff 3` rolls it.
    let is_counter = |command: &&Command| {
        let active = call
            .character
            .as_ref()
            .filter(|active| !active.game.is_none() && !command.takes_sign && !command.is_reserved);
        active.is_some_and(|active| match active.game.intent(&active.character, all) {
            Some(Ok((Intent::Counter(_), words))) => {
                words.starts_with(|first: char| !first.is_ascii_digit())
            }
            Some(Ok((Intent::Check(stat), words))) => {
                active.character.stat(&stat).is_some()
                    && words.starts_with(char::is_alphabetic)
                    && command.name != word
            }
            _ => false,
        })
    };
    let translated =
        || call.commands.find_translated(word).filter(|_| !starts_stored_name(call, all));
    let (named, language) = match call.commands.find(word) {
        Some(command) => (Some(command), None),
        None => translated().unzip(),
    };
    let (command, rest) =
        match named.filter(|command| !is_counter(command)).filter(|command| !is_taken(command)) {
            Some(command) => (command, rest),
            None if !is_spelled_out => return None,
            None if all.is_empty() => (call.commands.greeting, all),
            None => (call.commands.fallback, all),
        };
    // The bot wrote a button's command itself, so no macro takes it over. The commands of an alias
    // that the button runs are not the button's own.
    let is_ours = matches!(&call.request.input, Input::Button(own) if own.rsplit_once(text).is_some_and(|(before, _)| !before.contains(' ')));
    let may_be_stored = (is_spelled_out || !command.is_reserved || language.is_some()) && !is_ours;
    if may_be_stored && is_stored_roll(call, text).await {
        return None;
    }
    Some(Target { command, word, rest, is_spelled_out, language })
}

/// Whether `text` may start with the name of a stat, a macro or an alias. An action goes by the start of any of its words.
fn starts_stored_name(call: &Call<'_>, text: &str) -> bool {
    let text = Stats::key(text);
    let word = first_word(&text).0;
    let is_meant = |stat: &Stat| match (&stat.value, Stats::key(&stat.name)) {
        (Value::Action(_), name) => name.split(' ').any(|part| part.starts_with(word)),
        (_, name) => {
            text.strip_prefix(&name).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
        }
    };
    let macros = call.person.macros.iter().chain(&call.community.macros).map(|each| each.pattern());
    let mut names = macros.chain(call.community.aliases.keys().map(String::as_str));
    call.character.iter().flat_map(|active| &active.character.stats).any(is_meant)
        || names.any(|name| Stats::key(first_word(name).0) == word)
}

async fn is_stored_roll(call: &Call<'_>, text: &str) -> bool {
    if call.community.aliases.contains_key(&text.to_lowercase()) {
        return true;
    }
    if !call.has_macros() {
        return false;
    }
    match call.parse(text).await {
        Ok(Ok(command)) => !command.macros().is_empty(),
        // A macro that lacks a variable, or whose further words are asked about, is still what was meant.
        Ok(Err(error)) => {
            let mut macros = call.person.macros.iter().chain(&call.community.macros);
            let starts_with_macro = macros.any(|each| each.pattern() == first_word(text).0);
            (error.missing_variable().is_some() && !error.is_chatter())
                || (starts_with_macro && error.is_question())
        }
        // The text could not be read just now, and the fallback will say why.
        Err(_) => true,
    }
}

impl<'t> Target<'t> {
    /// Targets a `command` that runs although none of its words was typed.
    pub(super) fn of(command: &'static Command, rest: &'t str) -> Self {
        Self { command, word: "", rest, is_spelled_out: false, language: None }
    }

    pub fn arguments(&self, call: &Call<'_>) -> Result<Arguments<'t>, Refusal> {
        Arguments::from_text(&self.addressed(call), self.command, self.rest)
    }

    pub async fn run(&self, call: &Call<'_>) -> Outcome {
        let is_foreign = self.language.is_some_and(|language| language != Language::current());
        // Whoever asks for help in a language can read it, and may not know how to choose it.
        if self.command.name == call.commands.greeting.name {
            self.language.into_iter().for_each(Language::speak);
        }
        let outcome = match self.arguments(call) {
            Ok(arguments) => run(&self.addressed(call), &arguments).await,
            Err(refusal) => Err(refusal),
        };
        match outcome {
            // An everyday verb of a language that is not spoken here may well be another bot's command.
            Err(refusal) if is_foreign && !mentions_dice(self.rest) => Err(refusal.into_chatter()),
            Err(refusal) if self.may_be_for_another_bot(call).await => Err(refusal.into_chatter()),
            outcome => outcome,
        }
    }

    async fn may_be_for_another_bot(&self, call: &Call<'_>) -> bool {
        let Some(shared) = self.command.shares(self.word) else { return false };
        let verb = first_word(self.rest).0;
        let is_ours =
            call.is_addressed() || self.is_spelled_out || self.command.always_answers(verb);
        let is_alias = call.community.aliases.contains_key(&self.word.to_lowercase());
        !is_ours && !is_alias && !shared.is_in_use(call).await
    }

    fn addressed<'a>(&self, call: &Call<'a>) -> Call<'a> {
        Call { is_spelled_out: self.is_spelled_out, ..call.clone() }
    }
}

/// Runs a handler, which nothing else does. After a version conflict it runs again, so that changes sent at once
/// apply one after the other; a handler therefore sends nothing before it has saved.
async fn run(call: &Call<'_>, arguments: &Arguments<'_>) -> Outcome {
    let (call, form) =
        (&Call { logged: Arc::default(), ..call.running(arguments) }, arguments.form);
    if call.is_button() && !call.is_answer && !form.effect.suits_button() {
        return Err(Refusal::new(text!("general-button-cannot-do-has")));
    }
    check_rights(call, arguments).await?;
    let outcome = retrying(|| {
        call.rewind_rolls();
        (form.run)(call, arguments)
    })
    .await;
    call.numbered(outcome)
        .map(|reply| reply.shown_to(form.audience))
        .map_err(|refusal| refusal.always_sent().shown_to(form.audience))
}

/// Repeats only a `change` after a version conflict, for a command whose dice must not be rolled again.
pub async fn until_saved<T, Saving: Future<Output = Result<T, Refusal>>>(
    change: impl Fn() -> Saving,
) -> Result<T, Refusal> {
    // The last conflict becomes an ordinary refusal, or the whole command would run again.
    retrying(change).await.map_err(Refusal::always_sent)
}

async fn check_rights(call: &Call<'_>, arguments: &Arguments<'_>) -> Result<(), Refusal> {
    match call.form.rights {
        Rights::Everyone => return Ok(()),
        Rights::Editor | Rights::EditorOr(_) if call.settings.everyone_edits => return Ok(()),
        _ => {}
    }
    if call.is_manager().await? {
        return Ok(());
    }
    let refusal = Refusal::new(text!("general-only-manager-manage-server"));
    Err(match call.form.rights {
        Rights::EditorOr(own) => {
            let line = call.typed(&format!("{own} {} {}", call.form.verb, arguments.all_typed()));
            refusal
                .line(sentence!("general-have-yourself", own = code(clip(line.trim_end(), 1_500))))
        }
        Rights::Editor => refusal.line(sentence!(
            "general-manager-can-allow",
            command = call.to_type("conf set macros everyone")
        )),
        _ => refusal,
    })
}

/// Gives suggestions for the parameter named `focused` of the slash command that is being filled in.
pub async fn complete(call: &Call<'_>, focused: &str) -> Option<Vec<Suggestion>> {
    let Input::Form { command, verb, arguments } = &call.request.input else {
        return None;
    };
    let arguments = Arguments::from_form(call, command, verb, arguments)?;
    let param = arguments.form.params.iter().find(|param| param.name == focused)?;
    let Offers::Completion(complete) = param.offers else {
        return None;
    };
    let call = call.running(&arguments);
    let typing = Typing { text: arguments.typed(param), arguments };
    let (wanted, mut seen) = (typing.text.to_lowercase(), HashSet::new());
    let mut candidates = complete(&call, &typing).await;
    candidates.retain(|Suggestion { label, value }| {
        !value.is_empty() && label.to_lowercase().contains(&wanted) && seen.insert(value.clone())
    });
    Some(candidates)
}
