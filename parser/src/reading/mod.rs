//! The reading stage: from what someone typed to the command that they meant.
//!
//! The text is first taken [literally](literal): macros, variables, grammar. Then each of the
//! [`RULES`] may improve on that. A rule only writes other text for the grammar to parse, so a
//! command's text always parses again by itself, as a [`Record`](crate::Record) needs.
//!
//! Last, what was read gets its [`warnings`], and what could not be read its [`hints`].

mod advantage;
mod chart;
mod comment_warnings;
mod comments;
mod critical;
mod fragment;
mod hints;
mod labels;
mod literal;
mod misspelling;
mod mixing;
mod offers;
mod question;
mod remarks;
mod repeats;
mod saved_rolls;
mod spelling;
mod split;
mod stats;
mod systems;
mod warnings;
mod written_dice;

pub use chart::Cumulative;
pub use question::Question;
pub use split::split_commands;
pub(crate) use stats::stats_in;

use crate::command::{Command, Context};
use crate::error::{Error, Result};
use crate::expand::Expander;
use crate::notation::Notation;

/// Gets what was typed, and how it reads so far, if it does. `None` leaves that as it is.
type Rule = fn(&mut Reader<'_>, &str, Option<&Draft>) -> Option<Result<Draft>>;

/// In the order in which they apply. Those that must not change a valid command say so by
/// [`is_refused`]; the others are corrections, or change no result.
const RULES: [Rule; 16] = [
    spelling::other_alphabets,    // 2к6, ２ｄ６＋３
    spelling::glued_verb,         // r1d20, &1d6
    spelling::spaced_dice,        // d 20, 2 d 6
    advantage::before_roll,       // adv 1d20+5
    systems::kept_from_macros,    // coc 60 hard, with a macro `ar`
    comments::kept_from_macros,   // d20+5 I draw my longsword, with a macro `sword`
    comments::after_maidens_mark, // atk ! longsword
    comments::in_maidens_label,   // (longsword) 1d20 + 5
    saved_rolls::by_name,         // axe adv
    labels::instructions,         // d20+5 hit; 1d8+3 damage
    repeats::after_count,         // 6 4d6k3, rr 6 4d6k3
    repeats::after_hash,          // 3#1d12+2
    comments::after_roll,         // 1d20+5 *stabs the orc*
    advantage::in_words,          // 1d20+5 stealth with advantage
    stats::bare_names,            // d20+dex
    critical::doubled_dice,       // 1d8+3 crit
];

/// Texts that are parsed for one message, offers included.
const MOST_TRIES: usize = 100;

/// One reading of a text.
#[derive(Clone)]
struct Draft {
    command: Command,
    /// Each comment that no `#` marks, and which may therefore have been meant as more.
    words: Vec<String>,
}

/// Reads one message. All that it tries is paid from one budget.
pub(crate) struct Reader<'c> {
    context: &'c Context<'c>,
    expander: Expander,
    tries: usize,
    /// Which of the [`RULES`] are reading a part of the text. None is applied within itself.
    is_running: [bool; RULES.len()],
    /// The text is an error unless the bare names in its macros are stats.
    reads_stats_in_macros: bool,
    /// Running out of work fails the whole message, or its meaning would depend on the budget.
    exhausted: Option<Error>,
}

impl<'c> Reader<'c> {
    #[inline(never)]
    pub fn new(context: &'c Context<'c>) -> Self {
        Self {
            context,
            expander: Expander::new(&context.limits),
            tries: 0,
            is_running: Default::default(),
            reads_stats_in_macros: false,
            exhausted: None,
        }
    }

    #[inline(never)]
    pub fn command(&mut self, typed: &str) -> Result<Command> {
        let typed = self.context.within_limit(typed)?;
        let reading = self.read(typed);
        self.finish(typed, reading)
    }

    /// The same, without the cost of working out why it cannot be read.
    pub fn command_if_valid(&mut self, typed: &str) -> Option<Command> {
        let draft = self.read(typed).ok()?;
        self.finish(typed, Ok(draft)).ok()
    }

    fn finish(&mut self, typed: &str, reading: Result<Draft>) -> Result<Command> {
        let calls = reading.iter().flat_map(|draft| draft.command.calls());
        let question = calls.into_iter().find_map(|call| call.question.clone());
        let reading = question.map_or(reading, Err);
        let outcome = match reading {
            Ok(draft) => warnings::add(self, typed, draft),
            Err(error) if error.is_of_system() && !error.is_chatter() => {
                let offers = self.valid_offers(typed, error.offers().to_vec());
                Err(error.offering(offers))
            }
            Err(error) => match stats::unknown_name(self, typed, &error) {
                Some(unknown) => Err(unknown),
                None => Err(hints::add(self, typed, error)),
            },
        };
        match &self.exhausted {
            Some(error) => Err(error.clone()),
            None => outcome.map(|command| Command { work: self.expander.spent(), ..command }),
        }
    }

    fn read(&mut self, typed: &str) -> Result<Draft> {
        let mut reading = self.literally(typed);
        for (index, rule) in RULES.iter().enumerate() {
            if self.tries > MOST_TRIES || std::mem::replace(&mut self.is_running[index], true) {
                continue;
            }
            match rule(self, typed, reading.as_ref().ok()) {
                Some(Ok(better)) => reading = Ok(better),
                Some(Err(error))
                    if (reading.is_err() || error.is_of_system()) && !error.is_chatter() =>
                {
                    reading = Err(error)
                }
                _ => {}
            }
            self.is_running[index] = false;
        }
        reading
    }

    /// Reads in another context, with all rules, from the same budget and tries.
    fn within<T>(&mut self, context: &Context<'_>, read: impl FnOnce(&mut Reader<'_>) -> T) -> T {
        let mut inner = Reader::new(context);
        inner.tries = self.tries;
        std::mem::swap(&mut inner.expander, &mut self.expander);
        let outcome = read(&mut inner);
        (self.tries, self.expander) = (inner.tries, inner.expander);
        self.exhausted = self.exhausted.take().or(inner.exhausted);
        outcome
    }

    /// `None` if it is no roll of dice.
    fn read_dice(&mut self, typed: &str) -> Option<Draft> {
        self.read(typed).ok().filter(Draft::has_dice)
    }

    /// Whether what is typed is in our own notation. The others have their own habits.
    fn is_diceparser(&self) -> bool {
        self.context.notation == Notation::DiceParser
    }

    /// Notes an outcome that is for want of work.
    fn note_if_exhausted<T>(&mut self, outcome: Result<T>) -> Result<T> {
        if let Err(error) = &outcome
            && error.is_out_of_work()
        {
            self.exhausted.get_or_insert_with(|| error.clone());
        }
        outcome
    }
}

/// `Some` only if the text has no reading so far.
fn is_refused(so_far: Option<&Draft>) -> Option<()> {
    so_far.is_none().then_some(())
}

impl Draft {
    fn is_diceparser(&self) -> bool {
        self.command.notation() == Notation::DiceParser
    }

    fn has_dice(&self) -> bool {
        mentions_dice(&self.command.code()) || self.command.has_system_roll()
    }
}

/// Whether dice or a list stand anywhere in `text`.
fn mentions_dice(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| {
        matches!(
            pair,
            [b'd' | b'D', b'0'..=b'9' | b'%' | b'F' | b'f' | b'[' | b'(' | b'$']
                | [b'L' | b'l' | b'u' | b'n', b'[']
                | [b'u', b'0'..=b'9']
        )
    })
}

/// Whether `text` has none of the signs that any rule or warning looks for, and no variable.
#[inline]
pub(crate) fn is_plain(text: &str) -> bool {
    const IS_PLAIN: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0_u8);
        while byte < 128 {
            let is_sign = matches!(byte, b'$' | b'#' | b'x' | b'K' | b'm' | b'<' | b'>');
            table[byte as usize] = byte.is_ascii_graphic() && !is_sign;
            byte += 1;
        }
        table
    };
    let is_plain = |word: &str| word.bytes().all(|byte| IS_PLAIN[usize::from(byte)]);
    // One that starts with three letters may be a name that was taken for options.
    let is_code = |word: &str| {
        is_plain(word)
            && !word.is_empty()
            && word.bytes().take_while(u8::is_ascii_alphabetic).count() < 3
    };
    is_plain(text) || text.split(' ').all(is_code)
}
