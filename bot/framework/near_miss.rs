//! Answers what is nearly a command of ours. Nothing is run: a secret must not be rolled in public.

use dicebot_chat::reply::{Button, Line, clip};
use dicebot_chat::words::{MINUS_SIGNS, first_word};
use diceparser::Context;

use super::{Arguments, Call, Command, Effect, Refusal, Shape, Spent, has_dice};

/// Shorter words are one slip from too many ordinary ones.
const LONG_WORD: usize = 5;
/// People name their macros with any word, and `stats` is one wrong letter from `status`.
const LONG_NAME: usize = 7;

/// For a text that the fallback refused.
pub async fn refusal(call: &Call<'_>, text: &str, is_chatter: bool) -> Option<Refusal> {
    if is_chatter && let Some(name) = call.alias_with_more(text) {
        return Some(call.alias_takes_nothing(name));
    }
    let (word, rest) = first_word(text);
    if let Some(stored) = of_stored_name(call, text).await
        && (stored.slip == Slip::Telling || !is_chatter || call.is_addressed())
    {
        let cause = Line::from("There is no macro or alias ").code(stored.typed).text(".");
        return Some(Refusal::new(cause).offering(call.offer("", &[stored.corrected])));
    }
    let word = Some(word.to_lowercase()).filter(|word| word.len() <= 32)?;
    for command in call.commands.all {
        if let Some(slip) = slip(&word, command.name, LONG_WORD)
            && is_ours(call, command, slip, rest).await
            && fits(call, command, slip, rest).await
        {
            return Some(suggestion(call, &word, command, rest));
        }
    }
    if is_chatter && !rest.is_empty() { of_system(call, word).await } else { None }
}

/// A word that other bots have too is ours while it is in use here, or before a verb that starts
/// something: `lgo start`, but not `blog start`.
async fn is_ours(call: &Call<'_>, command: &Command, slip: Slip, rest: &str) -> bool {
    let Some(shared) = command.shares(command.name) else { return true };
    slip == Slip::Telling
        && (command.always_answers(first_word(rest).0) || shared.is_in_use(call).await)
}

struct StoredName<'t> {
    typed: &'t str,
    slip: Slip,
    /// The whole text, with the name in its place.
    corrected: String,
}

/// If the text starts with nearly the name of a macro or an alias, and would work with that name.
async fn of_stored_name<'t>(call: &Call<'_>, text: &'t str) -> Option<StoredName<'t>> {
    let is_name = |c: char| c.is_alphabetic() || c == '_';
    let (typed, rest) = text.split_at(text.find(|c| !is_name(c)).unwrap_or(text.len()));
    let word = Some(typed).filter(|it| (3..=64).contains(&it.len()))?.to_lowercase();
    let macros = call.person.macros.iter().chain(&call.community.macros);
    let macros = macros.filter(|it| !it.is_regex()).map(|it| (it.pattern(), false));
    let names = macros.chain(call.community.aliases.keys().map(|name| (name.as_str(), true)));
    // A macro such as `k` stands inside a roll, and is nobody's word.
    let near = names.filter(|(name, _)| name.len() >= 3 && name.len().abs_diff(word.len()) <= 4);
    if near.clone().any(|(name, is_alias)| name == if is_alias { &word } else { typed }) {
        return None;
    }
    let slipped = near.filter_map(|(name, is_alias)| match name.to_lowercase() {
        // A phone has made a capital.
        lower if lower == word => Some((Slip::Telling, name, is_alias)),
        lower => {
            let lacks_letter = word.len() < lower.len();
            let long = if lacks_letter { LONG_WORD } else { LONG_NAME };
            Some((slip(&word, &lower, long)?, name, is_alias))
        }
    });
    let (slip, name, is_alias) = slipped.min()?;
    let corrected = format!("{name}{rest}");
    let works = if is_alias { rest.is_empty() } else { is_roll(call, &corrected).await };
    works.then_some(StoredName { typed, slip, corrected })
}

impl Call<'_> {
    /// The name of the alias that `text` starts with, if more follows: `atk dc18`, `atk+2`.
    pub fn alias_with_more<'t>(&self, text: &'t str) -> Option<&'t str> {
        let is_end = |&(at, sign): &(usize, char)| {
            let is_minus = MINUS_SIGNS.contains(&sign)
                && text[at + sign.len_utf8()..].starts_with(char::is_numeric);
            sign.is_whitespace() || is_minus || "+*#".contains(sign)
        };
        let is_alias = |name: &str| self.community.aliases.contains_key(&name.to_lowercase());
        let (at, _) = text.char_indices().find(is_end)?;
        Some(&text[..at]).filter(|name| is_alias(name) && !is_alias(text))
    }

    pub fn alias_takes_nothing(&self, name: &str) -> Refusal {
        let cause = Line::from("An alias takes nothing after its name. Type ");
        Refusal::new(cause.code(self.typed(name)))
    }

    /// What may have been meant by the roll that was `typed`, and failed.
    pub async fn meant_instead(&self, typed: &str, error: &diceparser::Error) -> Vec<String> {
        let stored = Box::pin(of_stored_name(self, typed)).await.map(|it| it.corrected);
        let is_alias = |text: &String| self.community.aliases.contains_key(text);
        let stored = stored.filter(|text| !is_alias(text));
        stored.into_iter().chain(error.offers().iter().cloned()).collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Slip {
    /// What it gives is hardly a word of its own: `hlep`, `macros`.
    Telling,
    /// It may give an ordinary word: `ping`, `key`.
    Other,
}

/// One letter wrong, missing or extra, or two swapped. In words of `long` letters, any is telling.
fn slip(word: &str, name: &str, long: usize) -> Option<Slip> {
    let is_word = word.chars().all(|c| c.is_alphabetic() || c == '-' || c == '_');
    if !is_word || strsim::osa_distance(word, name) != 1 {
        return None;
    }
    let [typed, meant] = [word, name].map(|text| Vec::from_iter(text.chars()));
    let is_swap = strsim::hamming(word, name) == Ok(2);
    let is_doubled = typed.len() > meant.len()
        && typed.chunk_by(char::eq).count() == meant.chunk_by(char::eq).count();
    let is_long = typed.len().min(meant.len()) >= long;
    let has_vowel = !word.is_ascii() || word.contains(['a', 'e', 'i', 'o', 'u', 'y']);
    let is_plural = word.strip_suffix('s') == Some(name);
    let is_telling = is_swap || is_doubled || is_plural || is_long || !has_vowel;
    Some(if is_telling { Slip::Telling } else { Slip::Other })
}

/// After what may be an ordinary word, `rest` must hold one of ours, or a roll.
async fn fits(call: &Call<'_>, command: &'static Command, slip: Slip, rest: &str) -> bool {
    if slip == Slip::Telling || rest.is_empty() {
        return slip == Slip::Telling;
    }
    let (first, after) = first_word(rest);
    let Ok(Arguments { form, .. }) = Arguments::from_text(call, command, rest) else {
        return is_roll(call, rest).await;
    };
    let names_person = form.params.iter().any(|param| param.shape == Shape::Person);
    let names_command = call.commands.find(first).is_some() && after.is_empty();
    first.eq_ignore_ascii_case(form.verb)
        || (command.name == call.commands.greeting.name && names_command)
        || is_roll(call, if names_person && first.starts_with('@') { after } else { rest }).await
}

/// Whether it rolls dice. A bare number is no sign that we are meant, nor is `@bob`, which can
/// be read as a jump and its options.
async fn is_roll(call: &Call<'_>, text: &str) -> bool {
    let text = text.to_owned();
    let reading = call.compute(move |dialect| {
        let command = dialect.context().parse(&text)?;
        Ok(Spent(!text.starts_with('@') && has_dice(&command), dialect.limits.work))
    });
    matches!(reading.await, Ok(Ok(true)))
}

fn suggestion(call: &Call<'_>, word: &str, command: &'static Command, rest: &str) -> Refusal {
    let offered = call.offer(command.name, &[rest.to_owned()]);
    let fits_label = command.name.len() + rest.chars().count() < Button::MAX_LABEL;
    let refusal = Refusal::new(Line::from("There is no command ").code(word).text("."));
    match Arguments::from_text(call, command, rest).map(|arguments| arguments.form) {
        // `xp +450` and `gp -5` count something else, which is no reason to change hit points.
        Ok(form)
            if form.effect == Effect::Edits
                && form.verb.is_empty()
                && !word.starts_with(&command.name[..1]) =>
        {
            refusal.line(Line::from("For more, type ").code(call.typed("help")))
        }
        // No button reveals a roll, names a witness for whoever presses it, or does more than its
        // label shows.
        Ok(form) if form.effect.suits_alias() && !rest.contains('@') && fits_label => {
            refusal.offering(offered)
        }
        Ok(_) => refusal.offering(offered.without_buttons()),
        Err(_) => {
            let usage = call.typed(&command.usage(&command.forms[0]));
            refusal.line(Line::from("Type ").code(usage))
        }
    }
}

/// If `word` is a keyword of a game system that is on, which is when its macros take it, alone or
/// with a number: how that system is typed.
async fn of_system(call: &Call<'_>, word: String) -> Option<Refusal> {
    let names = Some(call.community.systems.clone()).filter(|names| !names.is_empty())?;
    let finding = call.compute(move |dialect| {
        let mut limits = dialect.limits;
        limits.work /= 3 * names.len();
        let mut systems = names.iter().filter_map(|name| dialect.app.systems.get(name));
        let found = systems.find(|system| {
            let context = Context::new().limits(limits).macros(&system.macros);
            ["", " 6", " +1"].iter().any(|number| {
                context.rewrites(&format!("{word}{number}")).is_ok_and(|steps| !steps.is_empty())
            })
        });
        Ok(Spent(found.map(|system| (system.title.clone(), system.help.clone())), 0))
    });
    let (title, help) = finding.await.ok()?.ok()??;
    let examples = help.iter().filter_map(|line| Some(call.typed(line.split_once(": ")?.0)));
    let cause =
        format!("Not rolled. In {}, the numbers come first and words last.", clip(&title, 60));
    Some(Refusal::new(cause).line(Line::from("Write it like ").codes(examples)))
}
