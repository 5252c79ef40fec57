//! What to type instead of a text that cannot be read.

use super::offers::{Row, Table, compiled};
use super::{Reader, mentions_dice};
use crate::error::Error;

/// In bytes. Nobody would read an offer for more, and searching it is slow.
const LONGEST: usize = 500;

const BOUND: &str =
    "rollers differ on whether < and > include the bound; conf set notation says whose way holds";
const SPLIT: &str = "rollers differ on what this means; conf set notation says whose way holds";
const SPELLING: &str = "that is spelled another way here";
const SUM: &str = "put a bound with arithmetic in brackets";
const FUNCTIONS: &str = "the functions are floor, ceil, round, abs, min and max";
const SHEET: &str = "there are no sheets or prompts here; a stored variable is ${name}";

static TABLE: Table = Table::new(|| compiled(FORMS));

/// The first row that matches wins, if it has no rewrites or one of them rolls. With no hint of
/// its own, it keeps the grammar's.
#[rustfmt::skip]
const FORMS: &[Row] = &[
    // Slips that a later row would mistake for something else.
    (r"(?<=[\d\s)%}])([<>]=?|=)\s*((?:\d*d\d+|\d+|\$\{[^}]+\})(?:\s*[-+*/]\s*(?:\d*d\d+|\d+|\$\{[^}]+\}))+)", SUM, &[r"\1(\2)"]),
    (r"(?i)^(\d+)\s*x\s*(?=\d*d[\d%F])", "for separate rolls, put the count first", &[r"\1 ", r"\1*"]),
    // Forms on which other rollers disagree.
    (r"(\d*[dD]\d+)\s*([<>])(\d+)", BOUND, &[r"\1\2=\3", r"\1c\2\3", r"(\1)\2\3"]),
    (r"!!([<>])(\d+)", BOUND, &[r"e\1=\2", r"e\1\2"]),
    (r"!([<>])(\d+)", BOUND, &[r"!\1=\2", r"e\1\2y"]),
    (r"ro([<>])(\d+)", BOUND, &[r"r\1=\2", r"r\1\2"]),
    (r"rr([<>])(\d+)", BOUND, &[r"R\1=\2", r"R\1\2"]),
    (r"c[sf]([<>=]*\d+)", SPLIT, &[r"c\1", ""]),
    (r"\{(\d*d\d+)\}([<>]=?\d+)", SPLIT, &[r"\1c\2", r"(\1)\2"]),
    (r"(?<=\d)r(?=$|[\s+k-])", SPLIT, &["r1", "R1"]),
    // Other rollers' forms that we spell differently.
    (r"<>", SPELLING, &["!="]),
    (r"dF\.2", SPELLING, &["dF"]),
    (r"dF\.1", SPELLING, &["L[-1,0[4],1]"]),
    (r"(?<=\d)dc\b", SPELLING, &["d[0..1]"]),
    (r"(?<=[\d\s])km\d*", "to keep the middle dice, drop both ends, as in 4d6dl1dh1", &[]),
    (r"(?<=\d)p<(\d+)", SPELLING, &[r"f>=\1"]),
    (r"(?<=\d)p>(\d+)", SPELLING, &[r"f<=\1"]),
    (r"(?<=\d)p(\d+)", SPELLING, &[r"f[!=\1]"]),
    (r"(?<=[\d\s])irg(\d+)", SPELLING, &[r"R>=\1"]),
    (r"(?<=[\d\s])ir(\d+)", SPELLING, &[r"R<=\1"]),
    (r"(?<=[\d\s])rg(\d+)", SPELLING, &[r"r>=\1"]),
    (r"(?<=\d)(?:xo|ra)([<>=]*\d+)", SPELLING, &[r"a\1"]),
    (r"d(\d+)xo", SPELLING, &[r"d\1a\1"]),
    (r"(?<=\d)x([<>=]+\d+)", SPELLING, &[r"e\1y"]),
    (r"(?<=\d)x(?=$|k)", SPELLING, &["!"]),
    (r"(?<=[\d\s])tl(\d+)", SPELLING, &[r"c<=\1"]),
    (r"(?<=\d)even\b", SPELLING, &["c[%2=0]"]),
    (r"(?<=\d)odd\b", SPELLING, &["c[%2=1]"]),
    (r"(?<=\d)ms<=?(\d+)", SPELLING, &[r"*-1+\1"]),
    (r"(?<=\d)ms>?=?(\d+)", SPELLING, &[r"-\1"]),
    (r"(?<=\d)sd\b", SPELLING, &["s"]),
    (r"(?<=\d)sa\b", SPELLING, &["sl"]),
    (r"(\d+)d(\d+)\s*adv(\d+)", SPELLING, &[r"(\1+\3)d\2dl\3"]),
    (r"(\d+)d(\d+)\s*dis(\d+)", SPELLING, &[r"(\1+\3)d\2dh\3"]),
    (r"(?i)(?<=\d)\s*((?:dis)?adv(?:antage)?|dis)((?:\s*[-+]\s*(?:\d*d\d+|\d+|\$\{[^}]+\}))+)", "words go last", &[r"\2 \1"]),
    (r"(?i)(?<=\d)(?:\s+-)?((?:dis)?adv|dis)", "put a space before that word", &[r" \1"]),
    (r"(?i)^rrr\s+(\d+)\s+(.+?)\s+(\d+)$", SPELLING, &[r"\1 \2 vs \3"]),
    (r"\[\[([^\[\]]+)\]\]", SPELLING, &[r"(\1)"]),
    (r"^\(([^\d()]+)\)\s*(.+)", "words go last", &[r"\2 # \1"]),
    (r"\s*/\*\s*(.*?)\s*\*/$", "a comment starts with #", &[r" # \1"]),
    (r"\s*(?://|\\)\s*(?=[^\d\s*(])", "a comment starts with #", &[" # "]),
    (r"(?i)^pow\(([^,()]+),([^,()]+)\)", SPELLING, &[r"(\1)**(\2)"]),
    (r"pow\(([^,()]+),([^,()]+)\)", SPELLING, &[r"(\1)**(\2)"]),
    (r"\s*\^\s*", "", &["**"]),
    (r"(?i)^\.(?=\d+\s*[-+*/])", SPELLING, &["0."]),
    (r"(?<![\d.])\.(\d)", SPELLING, &[r"0.\1"]),
    (r"[?@&]\{|@[a-z]", SHEET, &[]),
    (r"(?i)^(?:sqrt|sign|exp|log|sin|cos|tan)\(", FUNCTIONS, &[]),
    (r"(?:sqrt|sign|exp|log|sin|cos|tan)\(", FUNCTIONS, &[]),
    (r"\d(?:ro|rr|ra|e)[hl]\d", "only Avrae rerolls the highest or lowest dice; see conf set notation", &[]),
    (r"d\d+.*\s(?:i|b|ds)\d+(?:\s|$)", "that is Dice Maiden's; see conf set notation", &[]),
    // Slips.
    (r"^([^\s<>=;]*[dD]\d[^\s<>=;]*)\s*([<>]=?|=)\s*((?:\d*d\d+|\d+|\$\{[^}]+\})(?:\s*[-+*/]\s*(?:\d*d\d+|\d+|\$\{[^}]+\}))+)", SUM, &[r"(\1)\2(\3)", r"\1c\2\3"]),
    (r"^([^\s<>=;]*[dD]\d[^\s<>=;]*)\s*([<>]=?|=)\s*(\d+)", "", &[r"\1c\2\3", r"(\1)\2\3"]),
    (r"\\\*", "", &["x"]),
    (r"(?<=\d)\s+(?=\d*[dD]\d)", "", &["+", ";"]),
    (r"(?<=\d)\s*,\s*(?=\d*[dD]\d)", "", &[";"]),
    (r"(?<=\d)\s*&+\s*(?=\d*[dD]\d)", "separate rolls with ;", &[";"]),
    (r"(d\d+)(d\d+)", "", &[r"\1+\2"]),
    (r"(?<=\d)\((?=[\dd])", "", &["*("]),
    (r"(?<=\d)\s*([kcrRfe]|kh|kl|dl|dh)\s+(?=\d)", "put no space inside an option", &[r"\1"]),
    (r"(?<=\d)\s+(\d+)(?=$|\s)", "", &[r"+\1", r" # \1"]),
    (r"^([^()]*\([^()]*)$", "", &[r"\1)"]),
    (r"(?<=\d)[,:.]\s+(?=\D)", "", &[" # "]),
];

pub fn add(reader: &mut Reader<'_>, typed: &str, error: Error) -> Error {
    let is_about_syntax = error.column().is_some() && error.missing_variable().is_none();
    let has_digit = typed.contains(|c: char| c.is_ascii_digit());
    if typed.len() > LONGEST
        || !reader.is_diceparser()
        || !is_about_syntax
        || (error.is_chatter() && !has_digit)
    {
        return error;
    }
    let found = match error.is_chatter() {
        true => label_first(reader, typed).or_else(|| known_form(reader, typed, true)),
        false => known_form(reader, typed, false).or_else(|| words_after_roll(reader, typed)),
    };
    match found {
        Some(("", offers)) => error.offering(offers),
        Some((hint, offers)) => error.with_hint(hint).offering(offers).chatter_if(false),
        None => error,
    }
}

type Hint = (&'static str, Vec<String>);

/// What may be for another bot is answered only by a row that names how it starts: `(?i)^…`.
fn known_form(reader: &mut Reader<'_>, typed: &str, is_chatter: bool) -> Option<Hint> {
    TABLE.iter().filter(|(_, row)| !is_chatter || row.0.starts_with("(?i)^")).find_map(|row| {
        let (hint, candidates) = reader.apply_row(row, typed)?;
        let is_all_said = candidates.is_empty();
        let offers = reader.valid_offers(typed, candidates);
        (is_all_said || !offers.is_empty()).then_some((hint, offers))
    })
}

/// `stealth d20+5`.
fn label_first(reader: &mut Reader<'_>, typed: &str) -> Option<Hint> {
    let (label, roll) = typed.split_once(char::is_whitespace)?;
    let (label, roll) = (label.trim_end_matches([':', ',']), roll.trim_start());
    let is_word = label.chars().all(|c| c.is_alphabetic() || "-'_".contains(c));
    let command = (is_word && mentions_dice(roll)).then(|| reader.read(roll))?.ok()?;
    // A sentence that merely has dice in it is for another bot.
    let has_prose =
        super::words::sorted(command.comment(), reader.context, false).1 || roll.contains('#');
    (command.has_dice() && !has_prose).then_some(())?;
    let is_rule = !super::words::sorted(label, reader.context, false).0.is_empty();
    let as_rule = is_rule.then(|| format!("{roll} {label}"));
    let offers = reader
        .valid_offers(typed, as_rule.into_iter().chain([format!("{roll} # {label}")]).collect());
    (!offers.is_empty()).then_some(("the roll comes first, and words after it", offers))
}

fn words_after_roll(reader: &mut Reader<'_>, typed: &str) -> Option<Hint> {
    let (roll, words) = typed.split_at(reader.longest_roll(typed)?.1);
    let offer = format!("{} # {}", roll.trim_end(), words.strip_prefix("- ").unwrap_or(words));
    Some(("", reader.valid_offers(typed, vec![offer])))
}
