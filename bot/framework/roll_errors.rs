//! Words the parser's errors as refusals: the cause, its place, and what to type.

use dicebot_chat::reply::{Audience, Line, clip, code, joined};
use dicebot_chat::sentence;
use dicebot_locales::{Language, text};

use super::{Call, Offered, Refusal};

impl From<diceparser::Error> for Refusal {
    fn from(error: diceparser::Error) -> Self {
        Self::of_roll(&error, |pattern| clip(pattern, 30))
            .offering(Offered::plainly(error.offers().to_vec()))
    }
}

impl Call<'_> {
    /// Says why a roll failed, and how to give a missing stat or variable a value.
    pub fn explain(&self, error: &diceparser::Error) -> Refusal {
        let dialect = self.dialect(0);
        // A game system's macros go by the system's name, as their patterns help no player.
        let name_of = |pattern: &str| {
            let system = dialect.system_with(pattern);
            system.map_or_else(|| clip(pattern, 30), |name| text!("general-macros-of-system", name))
        };
        // The refusal quotes the command as macros left it, and a person's own macros are private.
        let is_own =
            |pattern: &String| self.person.macros.iter().any(|own| own.pattern() == pattern);
        let audience =
            if error.macros().iter().any(is_own) { Audience::Private } else { Audience::Quiet };
        let refusal = Refusal::of_roll(error, name_of).shown_to(audience);
        if let Some((stat, active)) = error.missing_stat().zip(self.character.as_ref())
            && error.offers().is_empty()
        {
            let advice = sentence!(
                "general-to-give-it-to-name",
                name = active.character.name,
                command = self.to_type(&format!("char set {}=NUMBER", clip(stat, 40)))
            );
            // From someone with a character, `coc listen` is for us even where that game is not on.
            return refusal.line(advice).always_sent();
        }
        match error.missing_variable() {
            Some(name) => {
                let command = self.to_type(&format!("var set {} NUMBER", clip(name, 32)));
                refusal.line(sentence!("general-to-give-it-a-value", command))
            }
            None if refusal.is_chatter() && !error.is_question() => {
                refusal.line(self.pointer_to_help())
            }
            None => refusal,
        }
    }

    /// Says why the roll that was `typed` failed, and quotes it if macros changed it.
    pub fn explain_typed(&self, typed: &str, error: &diceparser::Error) -> Refusal {
        let typed = code(clip(typed, 100));
        match error.macros() {
            [] if self.is_button() && error.is_chatter() => {
                Refusal::new(sentence!("general-button-rolls-whoever-presses", typed))
            }
            macros if macros.is_empty() || error.is_question() => self.explain(error),
            _ => self.explain(error).line(sentence!("general-you-typed", typed)),
        }
    }

    pub(super) fn pointer_to_help(&self) -> Line {
        sentence!("general-for-more-type", help = self.to_type("help"))
    }
}

impl Refusal {
    /// Refuses a roll of a game system that is off. `how` is what switches the system on.
    pub fn system_is_off(typed: &str, title: &str, how: &str) -> Self {
        let title = clip(title, 60);
        Self::new(sentence!("general-roll-which-off", roll = code(typed), title))
            .line(sentence!("general-switch-on", how = code(how)))
    }

    /// Gives the cause, its place, the hint, and the macros that changed the command, each as
    /// `name_of` calls it.
    pub fn of_roll(error: &diceparser::Error, name_of: impl Fn(&str) -> String) -> Self {
        let refusal = match error.is_question() {
            true => Self::new(Self::sentence_of(error)),
            false => Self::of_fault(error, name_of),
        };
        if error.is_chatter() { refusal.into_chatter() } else { refusal }
    }

    fn of_fault(error: &diceparser::Error, name_of: impl Fn(&str) -> String) -> Self {
        let cause = capitalised(&clip(error.message(), 200));
        let mut refusal = Self::new(match error.column() {
            Some(column) => sentence!(
                "general-cause-at-column",
                cause,
                column,
                place = code(pointing_at(column, error.command()))
            ),
            None => format!("{cause}.").into(),
        });
        if let Some(hint) = error.hint() {
            refusal = refusal.line(text!("general-hint", hint = clip(hint, 200)));
        }
        if !error.macros().is_empty() {
            let mut names = Vec::from_iter(error.macros().iter().map(|pattern| name_of(pattern)));
            names.dedup();
            let names = joined(names.iter().take(5).map(code), ", ");
            refusal = refusal.line(sentence!("general-these-macros-changed-command", names));
        }
        refusal
    }

    /// Gives the sentence in which the parser's question says what is unclear.
    pub fn sentence_of(question: &diceparser::Error) -> String {
        let sentence = capitalised(&clip(question.message(), 200));
        if sentence.ends_with(['?', '.']) { sentence } else { sentence + "." }
    }
}

/// Starts a message with a capital, unless it starts with an option's name, as `t needs two dice` does.
fn capitalised(message: &str) -> String {
    let mut chars = message.trim_start_matches(['¿', '¡']).chars();
    let Some(first) = chars.next() else { return message.to_owned() };
    let rest = chars.as_str();
    let is_as_typed = match first.is_ascii() {
        true => {
            rest.starts_with(|c: char| c.is_ascii_digit() || c == '[')
                || (first != 'a' && rest.starts_with(' '))
        }
        // No English word starts with such a letter, so it is quoted.
        false => Language::current() == Language::ENGLISH,
    };
    match is_as_typed {
        true => message.to_owned(),
        false => message.replacen(first, &first.to_uppercase().to_string(), 1),
    }
}

/// Marks a place inside the line, which survives any font and wrapping as a caret under it would not.
fn pointing_at(column: usize, command: &str) -> String {
    const AROUND: usize = 40;
    let skipped = (column - 1).saturating_sub(AROUND);
    let before: String = command.chars().take(column - 1).skip(skipped).collect();
    let after: String = command.chars().skip(column - 1).take(AROUND + 1).collect();
    format!("{}{before}▸{}", if skipped > 0 { "…" } else { "" }, clip(&after, AROUND))
}
