//! Answers what is nearly a command of ours. It suggests and never runs, as a mistyped `!secret` must
//! not be rolled in public.

use dicebot_chat::reply::{Button, clip, code, joined};
use dicebot_chat::sentence;
use dicebot_chat::words::{MINUS_SIGNS, first_word};
use dicebot_locales::text;
use diceparser::{Context, is_one_edit};

use super::{Arguments, Call, Command, Effect, Refusal, Shape, Spent, has_dice};

/// From this length on, a word near a command is a typo. Shorter words are near too many ordinary ones.
const LONG_WORD: usize = 5;
/// From this length on, a word near a stored name is a typo. Names can be any word, and `stats` is near `status`.
const LONG_NAME: usize = 7;

/// Gives a better refusal for a text that is no roll, if it is nearly a command or a stored name.
pub async fn refusal(call: &Call<'_>, text: &str, is_chatter: bool) -> Option<Refusal> {
    if is_chatter && let Some(name) = call.alias_with_more(text) {
        return Some(call.alias_takes_nothing(name));
    }
    let (word, rest) = first_word(text);
    if let Some(stored) = of_stored_name(call, text).await
        && (stored.typo == Typo::Certain || !is_chatter || call.is_addressed())
    {
        let cause = sentence!("general-no-macro-alias", name = code(stored.typed));
        return Some(Refusal::new(cause).offering(call.offer("", &[stored.corrected])));
    }
    let word = Some(word.to_lowercase()).filter(|word| word.len() <= 32)?;
    // Too many short words are one letter from `as`.
    for command in call
        .commands
        .all
        .iter()
        .filter(|command| !command.is_part_of_rolls || command.name.len() > 2)
    {
        if let Some(typo) = typo(&word, command.name, LONG_WORD)
            && is_ours(call, command, typo, rest).await
            && fits(call, command, typo, rest).await
        {
            return Some(suggestion(call, &word, command, rest));
        }
    }
    if is_chatter && !rest.is_empty() { of_system(call, word).await } else { None }
}

/// Whether a near miss of `command` is meant for us. A word that other bots have too must be a certain
/// typo, and either in use here or before a verb that starts something: `lgo start`, but not `blog start`.
async fn is_ours(call: &Call<'_>, command: &Command, typo: Typo, rest: &str) -> bool {
    let Some(shared) = command.shares(command.name) else { return true };
    typo == Typo::Certain
        && (command.always_answers(first_word(rest).0) || shared.is_in_use(call).await)
}

struct StoredName<'t> {
    typed: &'t str,
    typo: Typo,
    /// The whole text, with the name in its place.
    corrected: String,
}

/// Finds the macro or alias whose name the text nearly starts with, if it would work with that name.
async fn of_stored_name<'t>(call: &Call<'_>, text: &'t str) -> Option<StoredName<'t>> {
    let is_name = |c: char| c.is_alphabetic() || c == '_';
    let (typed, rest) = text.split_at(text.find(|c| !is_name(c)).unwrap_or(text.len()));
    let macros = call.person.macros.iter().chain(&call.community.macros);
    let macros = macros.filter(|entry| !entry.is_regex()).map(|entry| (entry.pattern(), false));
    // A name of any length, and of several words, is known in another letter case.
    let alike = macros.clone().filter_map(|(name, _)| {
        let (typed, rest) = text.split_at_checked(name.len())?;
        let is_whole = name.len() > 1 && !rest.starts_with(is_name);
        (is_whole && typed.to_lowercase() == name.to_lowercase()).then_some((name, typed, rest))
    });
    if let Some((name, typed, rest)) =
        alike.max_by_key(|(name, typed, _)| (name.len(), name == typed))
        && name != typed
    {
        let corrected = as_roll(call, format!("{name}{rest}")).await?;
        return Some(StoredName { typed, typo: Typo::Certain, corrected });
    }
    let word = Some(typed).filter(|word| (3..=64).contains(&word.len()))?.to_lowercase();
    let names = macros.chain(call.community.aliases.keys().map(|name| (name.as_str(), true)));
    // A macro such as `k` stands inside a roll, and is nobody's word.
    let near = names.filter(|(name, _)| name.len() >= 3 && name.len().abs_diff(word.len()) <= 4);
    if near.clone().any(|(name, is_alias)| name == if is_alias { &word } else { typed }) {
        return None;
    }
    let mistyped = near.filter_map(|(name, is_alias)| match name.to_lowercase() {
        // Only the letter case differs, as phones start a message with a capital.
        lower if lower == word => Some((Typo::Certain, name, is_alias)),
        lower => {
            let lacks_letter = word.len() < lower.len();
            let long = if lacks_letter { LONG_WORD } else { LONG_NAME };
            Some((typo(&word, &lower, long)?, name, is_alias))
        }
    });
    let (typo, name, is_alias) = mistyped.min()?;
    let corrected = format!("{name}{rest}");
    let corrected = match is_alias {
        true => rest.is_empty().then_some(corrected)?,
        false => as_roll(call, corrected).await?,
    };
    Some(StoredName { typed, typo, corrected })
}

/// Gives `text` if it rolls dice, and its likeliest reading if it would be asked about.
async fn as_roll(call: &Call<'_>, text: String) -> Option<String> {
    let reading = call.compute(move |dialect| {
        let roll = match dialect.context().parse(&text) {
            Ok(command) => has_dice(&command).then(|| text.clone()),
            Err(error) if error.is_question() => error.offers().first().cloned(),
            Err(error) => return Err(error),
        };
        Ok(Spent(roll, dialect.limits.work))
    });
    reading.await.ok()?.ok()?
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
        Refusal::new(sentence!("general-alias-takes-nothing-after", alias = self.to_type(name)))
    }

    /// What may have been meant by the roll that was `typed`, and failed.
    pub async fn meant_instead(&self, typed: &str, error: &diceparser::Error) -> Vec<String> {
        let stored = Box::pin(of_stored_name(self, typed)).await.map(|name| name.corrected);
        let is_alias = |text: &String| self.community.aliases.contains_key(text);
        let stored = stored.filter(|text| !is_alias(text));
        stored.into_iter().chain(error.offers().iter().cloned()).collect()
    }
}

/// How sure it is that a word was mistyped, from the surest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Typo {
    /// The typed word is hardly a word of its own: `hlep`, `macros`.
    Certain,
    /// The typed word may be an ordinary one, meant for another bot: `ping`, `key`.
    Possible,
}

/// Tells whether `word` is `name` with one letter wrong, missing or extra, or with two swapped. In
/// words of `long` letters, any such typo is certain.
fn typo(word: &str, name: &str, long: usize) -> Option<Typo> {
    let is_word = word.chars().all(|c| c.is_alphabetic() || c == '-' || c == '_');
    if !is_word || !is_one_edit(word, name) {
        return None;
    }
    let [typed, meant] = [word, name].map(|text| Vec::from_iter(text.chars()));
    let is_swap = strsim::hamming(word, name) == Ok(2);
    let is_doubled = typed.len() > meant.len()
        && typed.chunk_by(char::eq).count() == meant.chunk_by(char::eq).count();
    let is_long = typed.len().min(meant.len()) >= long;
    let has_vowel = !word.is_ascii() || word.contains(['a', 'e', 'i', 'o', 'u', 'y']);
    let is_plural = word.strip_suffix('s') == Some(name);
    let is_certain = is_swap || is_doubled || is_plural || is_long || !has_vowel;
    Some(if is_certain { Typo::Certain } else { Typo::Possible })
}

/// Whether `rest` suits the command. After what may be an ordinary word, it must hold one of our words or a roll.
async fn fits(call: &Call<'_>, command: &'static Command, typo: Typo, rest: &str) -> bool {
    if typo == Typo::Certain || rest.is_empty() {
        return typo == Typo::Certain;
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

/// Whether `text` rolls dice. A bare number is no sign that we are meant, nor is `@bob`, which can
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
    let refusal = Refusal::new(sentence!("general-no-command", word = code(word)));
    match Arguments::from_text(call, command, rest).map(|arguments| arguments.form) {
        // `xp +450` and `gp -5` count something else, which is no reason to change hit points.
        Ok(form)
            if form.effect == Effect::Edits
                && form.verb.is_empty()
                && !word.starts_with(&command.name[..1]) =>
        {
            refusal.line(call.pointer_to_help())
        }
        // No button reveals a roll, names a witness for whoever presses it, or does more than its
        // label shows.
        Ok(form) if form.effect.suits_alias() && !rest.contains('@') && fits_label => {
            refusal.offering(offered)
        }
        Ok(_) => refusal.offering(offered.without_buttons()),
        Err(_) => {
            let usage = call.to_type(&command.usage(&command.forms[0]));
            refusal.line(sentence!("general-type-usage", usage))
        }
    }
}

/// Says how a game system's rolls are typed, if the system is on and its macros take `word`, alone or
/// with a number. Only hosts' own packs have macros.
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
    let examples = help.iter().filter_map(|line| Some(call.to_type(line.split_once(": ")?.0)));
    let cause = text!("general-not-rolled-numbers-come", title = clip(&title, 60));
    Some(
        Refusal::new(cause)
            .line(sentence!("general-write-like", examples = joined(examples, ", "))),
    )
}
