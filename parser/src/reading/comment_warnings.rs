//! Words after a roll that became its comment, and were probably meant as part of it.

use super::advantage::{closing, opening, single_d20};
use super::critical::{doubled, has_damage, has_other_use, is_check, is_doubling_word};
use super::offers::{Row, Table, compiled, with_option};
use super::warnings::{NOT_ROLLED, Warning};
use super::{Draft, Reader, repeats};
use crate::notation::Notation;
use crate::rule_words::{AdvantageMode, is_critical};
use crate::syntax::{reads_like_roll, starts_like_dice, starts_like_roll};

/// Words and signs of dice at the start of a comment, with their spelling.
static IN_WORDS: Table = Table::new(|| compiled(SPELLED));

#[rustfmt::skip]
const SPELLED: &[Row] = &[
    (r"(?i)^(?:kl|(?:keep|take)\s+(?:the\s+)?(?:low|lowest|lower|worst)|(?:lowest|worst)(?=\s*\d|$))(?:\s*(\d+))?\b", "", &[r"kl\1"]),
    (r"(?i)^(?:kh|(?:keep|take)\s+(?:the\s+)?(?:high|highest|higher|best|top)|(?:k|keep)(?=\s*\d)|(?:highest|best)(?=\s*\d|$))(?:\s*(\d+))?\b", "", &[r"k\1"]),
    (r"(?i)^(?:dh|ph|drop\s+(?:the\s+)?(?:high|highest|best))(?:\s*(\d+))?\b", "", &[r"dh\1"]),
    (r"(?i)^(?:dl|pl|drop\s+(?:the\s+)?(?:low|lowest|worst)|(?:d|drop)(?=\s*\d))(?:\s*(\d+))?\b", "", &[r"dl\1"]),
    (r"(?i)^(?:ie|explod(?:e|es|ing))(?:\s+on)?\s*(\d+)s?\b", "", &[r"e>=\1"]),
    (r"(?i)^(?:ie\b|(?:e|exp|explod(?:e|es|ing)(?:\s+dice)?|open.ended)$)", "", &["e"]),
    (r"(?i)^(?:r|ro|rr|re-?roll(?:ing)?)\s*(\d+)'?s?\b", "", &[r"r\1", r"R\1"]),
    (r"(?i)^re-?roll(?:ing)?\s+ones\b", "", &["r1", "R1"]),
    (r"(?i)^(?:mi|min|minimum)\s*(\d+)\b", "", &[r"min\1"]),
    (r"(?i)^(?:ma|max|maximum)\s*(\d+)\b", "", &[r"max\1"]),
    (r"(?i)^(?:t|tn|target)\s+(\d+)\b", "", &[r"c>=\1"]),
    (r"^([acfrR])\s*([<>=]+)\s*(\d+)\b", "", &[r"\1\2\3"]),
    (r"^([<>]=?|=)\s*((?:\d*d\d+|\d+|\$\{[^}]+\})(?:\s*[-+*/]\s*(?:\d*d\d+|\d+|\$\{[^}]+\}))+)", "", &[r"\1(\2)"]),
    (r"^([<>]=|=)\s*(\d+)\b", "", &[r"\1\2"]),
    (r"^([<>])\s*(\d+)\b", "", &[r"c\1\2"]),
    (r"(?i)^vs\.?\s*(\d+)$", "", &[r"<=\1", r">=\1"]),
    (r"^even$", "", &["c[%2=0]"]),
    (r"^odd$", "", &["c[%2=1]"]),
    (r"^s(?:d|ort|orted)$", "", &["s"]),
    (r"^sa$", "", &["sl"]),
    (r"^(?:xo|ro|rr|ir|km|uo|cs|cf|!p)\b", "", &[]),
    (r"(?i)^(?:plus|add)\s*(?=d?\d)", "", &["+"]),
    (r"(?i)^(?:minus|less|—)\s*(?=d?\d)", "", &["-"]),
    (r"(?i)^(?:times|X|multiplied\s+by)\s*(?=d?\d)", "", &["*"]),
    (r"(?i)^divided\s+by\s*(?=d?\d)", "", &["/"]),
    (r"(?i)^(?:%|mod|modulo)\s*(?=\d)", "", &["%"]),
    (r"^\^\s*(?=\d)", "", &["**"]),
];

/// What was typed, around one plain comment.
pub struct Sentence<'t> {
    pub roll: &'t str,
    pub words: &'t str,
    pub after: &'t str,
}

impl Sentence<'_> {
    /// An `adv` beside the words is left out of each rewrite, and then put where it counts.
    pub fn warning_with_advantage(
        &self,
        reader: &mut Reader<'_>,
        draft: &Draft,
    ) -> Option<Warning> {
        let ((mut asked, roll), (last, rest)) =
            (closing(self.roll), opening(self.after.trim_start()));
        asked.extend(last);
        if asked.is_empty() {
            return self.warning(reader, draft);
        }
        let mode: String = asked.iter().flat_map(|mode| [" ", mode.word()]).collect();
        let (words, after) = (self.words, format!(" {rest}"));
        let (warning, offers) = Sentence { roll, words, after: &after }.warning(reader, draft)?;
        let with_mode = |offer: String| {
            let mut ends = offer.match_indices(['#', ';']).skip(roll.matches(['#', ';']).count());
            let (code, rest) = offer.split_at(ends.next().map_or(offer.len(), |(at, _)| at));
            format!("{}{mode} {rest}", code.trim_end())
        };
        Some((warning, offers.into_iter().map(with_mode).collect()))
    }

    /// The other notations have their own warnings, but do not see a macro in the words.
    pub fn other_notation_warning(
        &self,
        reader: &mut Reader<'_>,
        draft: &Draft,
    ) -> Option<Warning> {
        let is_warned = draft.command.program.comment_warning.is_some();
        let is_maiden = draft.command.notation() == Notation::Maiden;
        let mut others = self.words.split(';').skip(1);
        (!is_warned && !is_maiden && others.any(|next| reader.read_dice(next.trim()).is_some()))
            .then(|| (NOT_ROLLED.to_owned(), Vec::new()))
    }

    pub fn warning(&self, reader: &mut Reader<'_>, draft: &Draft) -> Option<Warning> {
        let code = draft.command.code();
        if let Some(warning) = self.lone_option(&code) {
            return Some(warning);
        }
        let (warning, mut offers) = (self.advantage(&code))
            .or_else(|| self.critical(reader, draft))
            .or_else(|| self.respelled(reader).map(|offers| (NOT_ROLLED.to_owned(), offers)))
            .or_else(|| self.hidden_roll(reader))?;
        offers.push(self.as_comment());
        Some((warning, offers))
    }

    pub fn as_comment(&self) -> String {
        format!("{} # {}{}", self.roll, self.words, self.after)
    }

    /// `3d8 ! lamp oil`, `2d6 e depois`.
    pub fn lone_option(&self, code: &str) -> Option<Warning> {
        let is_lone = |word: &str| {
            word == "!!" || (word.len() == 1 && word.starts_with(|c| "!bekmostuy".contains(c)))
        };
        let mut dice = self.roll;
        while let Some((before, _)) = dice.rsplit_once(' ').filter(|(_, last)| is_lone(last)) {
            dice = before.trim_end();
        }
        let options = &self.roll[dice.len()..];
        if options.is_empty() || !code.contains(options) {
            return None;
        }
        let (Self { words, after, .. }, options) = (self, options.trim_start());
        let comment = format!("{} {words}", options.trim_start_matches('!'));
        let offers = vec![
            format!("{dice} # {}{after}", comment.trim_start()),
            format!("{} {words}{after}", with_option(dice, &options.replace(' ', ""))),
        ];
        Some((format!("the lone {options} was read as an option of the dice"), offers))
    }

    fn advantage(&self, code: &str) -> Option<Warning> {
        let (word, mode) = AdvantageMode::mentioned(self.words)?;
        let Self { roll, words, after } = self;
        Some(match single_d20(code) {
            Some(_) => (
                format!("{word} was read as a comment; it counts as the first or the last word"),
                vec![format!("{roll} {} # {words}{after}", mode.word())],
            ),
            None => (format!("{word} was read as a comment, as it needs a single d20"), Vec::new()),
        })
    }

    /// `1d8+3 crit`. After a lone d20 or d100, the word names a check or a table.
    fn critical(&self, reader: &mut Reader<'_>, draft: &Draft) -> Option<Warning> {
        let (Self { roll, words, after }, code) = (self, &draft.command.code());
        let is_on = is_doubling_word(reader, "crit");
        let mut all = words.split_whitespace();
        let is_at_end = all.next().into_iter().chain(all.next_back()).any(is_critical);
        (is_at_end || (is_on && all.any(is_critical))).then_some(())?;
        let (before, own) = roll.split_at(roll.rfind(';').map_or(0, |at| at + 1));
        let is_asked = is_on && !has_other_use(reader, words);
        // In `1d20 crit; 1d8 crit`, the other one has done it.
        let is_done = is_asked
            && [roll, after].iter().flat_map(|it| it.split([' ', ';'])).any(is_critical)
            && doubled(code).is_some();
        // The damage may stand within a `repeat`.
        if is_done || !code.split(';').any(|part| has_damage(reader, part)) {
            return None;
        }
        // A saved roll's other parts have each had their own.
        let is_one_of_several = draft.command.source.remarks().is_labelled;
        let warning = match is_asked && is_one_of_several && !is_check(own) {
            true => "crit was read as a comment in one instruction, where no dice were doubled",
            false => "crit was read as a comment, and no dice were doubled",
        };
        if is_check(own) {
            let advice = if is_on { "; put it after the damage" } else { "" };
            return Some((format!("{warning}{advice}"), Vec::new()));
        }
        let offer = |own| match self.precedes_instruction() {
            true => format!("{before}{own}{after}"),
            false => Sentence { roll: &format!("{before}{own}"), ..*self }.as_comment(),
        };
        let offers = doubled(own).filter(|doubled| doubled != own).map(offer);
        Some((warning.to_owned(), Vec::from_iter(offers)))
    }

    /// Then a `#` before the words would make a comment of that instruction too.
    pub fn precedes_instruction(&self) -> bool {
        self.after.split('#').next().is_some_and(|code| code.contains(';'))
    }

    /// The roll with what the words start with in our spelling, if they start with a word of dice.
    pub fn respelled(&self, reader: &mut Reader<'_>) -> Option<Vec<String>> {
        let Self { roll, words, after } = self;
        let (_, spellings) = IN_WORDS.iter().find_map(|row| reader.apply_row(row, words))?;
        let offer = |spelled: String| {
            if !spelled.starts_with(char::is_alphabetic) {
                return format!("{roll}{spelled}{after}");
            }
            let (option, rest) =
                spelled.split_at(spelled.find([' ', '+']).unwrap_or(spelled.len()));
            format!("{}{rest}{after}", with_option(roll, option))
        };
        let bracketed = spellings
            .first()
            .filter(|test| test.trim_start_matches(['<', '>', '=']).starts_with('('));
        let test = bracketed.map_or(*words, String::as_str);
        let of_total = words.starts_with(['<', '>', '=']).then(|| format!("({roll}){test}{after}"));
        Some(spellings.into_iter().map(offer).chain(of_total).collect())
    }

    /// `d20+5 bless +d4`, `3 dF`, `1d20 hit; fireball`.
    fn hidden_roll(&self, reader: &mut Reader<'_>) -> Option<Warning> {
        let Self { roll, words, after } = self;
        let is_count = repeats::counted(roll).is_some_and(|(_, rest)| rest.is_empty());
        let offers = match words.split_once(';') {
            _ if is_count && reader.read_dice(words).is_some() => {
                vec![format!("rr {roll} {words}{after}")]
            }
            _ if reads_like_roll(words) => Vec::from_iter(self.with_terms_first()),
            Some((_, next)) if reader.read_dice(next.trim()).is_some() => Vec::new(),
            _ => return None,
        };
        Some((NOT_ROLLED.to_owned(), offers))
    }

    /// With the signed numbers and dice of the words moved to the roll.
    pub fn with_terms_first(&self) -> Option<String> {
        let (mut roll, mut comment) = (self.roll.to_owned(), String::new());
        let mut words = self.words.split_whitespace().peekable();
        let is_term = |word: &&str| {
            word.parse::<u64>().is_ok() || starts_like_dice(word) || word.starts_with("${")
        };
        while let Some(word) = words.next() {
            match word.strip_prefix(['+', '-']) {
                Some("") if words.peek().is_some_and(is_term) => roll.extend([word, words.next()?]),
                Some(term) if is_term(&term) || starts_like_roll(term) => roll.push_str(word),
                None if starts_like_dice(word) => roll.extend(["+", word]),
                _ => comment.extend([" ", word]),
            }
        }
        let mark = if comment.is_empty() { "" } else { " #" };
        (roll != self.roll).then(|| format!("{roll}{mark}{comment}{}", self.after))
    }
}
