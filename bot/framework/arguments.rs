//! Matches what was typed, or sent as a form, to a command's parameters.

use dicebot_chat::reply::{clip, code, joined};
use dicebot_chat::sentence;
use dicebot_chat::words::{first_word, quoted_word};
use dicebot_locales::text;

use super::{Call, Command, Effect, Form, ParamSpec, Refusal, Shape};

pub struct Arguments<'a> {
    pub command: &'static Command,
    pub form: &'static Form,
    values: Vec<(&'a str, &'a str)>,
}

impl<'a> Arguments<'a> {
    /// Reads the arguments from the `text` that follows the command's name.
    pub(super) fn from_text(
        call: &Call<'_>,
        command: &'static Command,
        text: &'a str,
    ) -> Result<Self, Refusal> {
        let (form, mut rest) = form_of(call, command, text)?;
        let mut values = Vec::new();
        for param in form.params {
            let (value, after) = match param.shape {
                Shape::Word => quoted_word(rest),
                // With more to follow, only the @ tells a name from the rest.
                Shape::Person if form.params.len() == 1 || is_mention(rest) => first_word(rest),
                Shape::Rest => (rest, ""),
                Shape::Person | Shape::Role | Shape::Flag | Shape::File => continue,
            };
            values.push((param.name, value));
            rest = after;
        }
        let arguments = Self { command, form, values };
        if !rest.is_empty() {
            let problem = text!("general-did-not-expect", rest = clip(rest, 30));
            if form.effect != Effect::Decides {
                return Err(call.running(&arguments).misuse(&problem));
            }
            // The further words may ask for something else, so the reply says what the form would do.
            return Err(Refusal::new(format!("{problem}.")).line(sentence!(
                "general-summary-usage",
                summary = form.summary.unwrap_or(command.summary),
                usage = call.to_type(&command.usage(form))
            )));
        }
        arguments.ensure_complete(call)?;
        Ok(arguments)
    }

    /// Reads the arguments of a slash command. Gives `None` if there is no such form, as
    /// when a platform still offers an older release's.
    pub(super) fn from_form(
        call: &Call<'_>,
        command: &str,
        verb: &str,
        values: &'a [(String, String)],
    ) -> Option<Self> {
        let command = call.commands.find(command)?;
        let form = command.forms.iter().find(|form| form.verb == verb)?;
        let given = |param: &ParamSpec| {
            let (name, value) = values.iter().find(|(name, _)| name == param.name)?;
            Some((name.as_str(), value.trim()))
        };
        Some(Self { command, form, values: form.params.iter().filter_map(given).collect() })
    }

    pub(super) fn ensure_complete(&self, call: &Call<'_>) -> Result<(), Refusal> {
        let is_missing = |param: &&ParamSpec| param.is_required && self.typed(param).is_empty();
        self.form.params.iter().find(is_missing).map_or(Ok(()), |missing| {
            let problem = text!(
                "general-is-missing",
                name = missing.name.to_uppercase(),
                hint = missing.hint
            );
            Err(call.running(self).misuse(&problem))
        })
    }

    /// Gives what was typed for `param`, which is empty if it was left out.
    pub(super) fn typed(&self, param: &ParamSpec) -> &'a str {
        self.values.iter().find(|(name, _)| *name == param.name).map_or("", |&(_, value)| value)
    }

    pub(super) fn all_typed(&self) -> String {
        self.values.iter().map(|&(_, value)| value).collect::<Vec<_>>().join(" ")
    }
}

/// The form that the verb names, and what follows the verb.
fn form_of<'t>(
    call: &Call<'_>,
    command: &'static Command,
    text: &'t str,
) -> Result<(&'static Form, &'t str), Refusal> {
    let (word, after_verb) = first_word(text);
    let foreign = |typed: &str| {
        let verb = typed.to_lowercase();
        let (_, example) =
            command.foreign_verbs.iter().find(|(verbs, _)| verbs.contains(&&*verb))?;
        Some(Refusal::new(sentence!(
            "general-have-no-type-something",
            verb = code(verb),
            example = call.to_type(example)
        )))
    };
    // A foreign verb may start with one of ours, as `end turn` does.
    if let Some(refusal) = foreign(text).filter(|_| !after_verb.is_empty()) {
        return Err(refusal);
    }
    if let Some(form) = command.forms.iter().find(|form| form.is_typed_as(word)) {
        return Ok((form, after_verb));
    }
    let first = &command.forms[0];
    let takes_any_text =
        first.verb.is_empty() || first.params.iter().any(|param| param.shape == Shape::Rest);
    if word.is_empty() || takes_any_text {
        return Ok((first, text));
    }
    if let Some(refusal) = foreign(word) {
        return Err(refusal);
    }
    let lower = word.to_lowercase();
    let verbs = command.forms.iter().map(|form| form.verb);
    let cause = sentence!(
        "general-after-type-one",
        command = call.to_type(command.name),
        verbs = joined(verbs.clone().map(code), ", ")
    );
    let corrected = |verb| {
        let text = format!("{verb} {after_verb}");
        let is_whole = Arguments::from_text(call, command, &text).is_ok();
        is_whole.then(|| format!("{} {text}", command.name)).filter(|_| !text.contains('\n'))
    };
    // Another first letter makes another word: `stop` is no `top`.
    let alike = verbs.filter(|verb| verb.chars().next() == lower.chars().next());
    Err(Refusal::new(cause).offering(call.offer_nearest(word, alike, corrected)).line(sentence!(
        "general-more-help",
        help = call.to_type(&format!("help {}", command.name))
    )))
}

/// Whether `text` starts with a mention. A bare `@` is none, as it belongs to the dice language.
fn is_mention(text: &str) -> bool {
    first_word(text).0.strip_prefix('@').is_some_and(|name| !name.is_empty())
}
