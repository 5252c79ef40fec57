//! Stats that are named bare, where a number could stand.

use std::ops::Range;

use super::advantage::opening;
use super::repeats::counted;
use super::{Draft, Reader, labels, mentions_dice};
use crate::error::{Error, Result};
use crate::expand::{Regions, after_literal};
use crate::limits::over_limit;
use crate::stats::{Stat, Stats, Value, is_in_word, starts_name};
use crate::syntax::starts_like_roll;

/// Saved rolls within saved rolls.
const DEEPEST: usize = 10;

/// After these, a number can come.
const OPERATORS: &str = "+-*/(,;<>=−–×÷＋－≥≤";

/// A word that stands where a number could.
struct Operand<'s> {
    at: Range<usize>,
    stat: Option<&'s Stat>,
}

/// Also each `${name}`. Words after a roll are its comment, and are passed over.
fn operands<'s>(stats: &'s Stats, text: &str) -> Vec<Operand<'s>> {
    let code = &text[..Regions::of(text).comment_start];
    let (mut found, mut at) = (Vec::new(), 0);
    let (mut awaits_number, mut is_comment, mut in_brackets) = (true, false, false);
    while let Some(sign) = code[at..].chars().next() {
        let (start, rest) = (at, &code[at..]);
        at += sign.len_utf8();
        if let Some(after) = after_literal(code, start) {
            at = code.len() - after.unwrap_or_default().len();
            let name = code[start..at].strip_prefix("${").and_then(|it| it.strip_suffix('}'));
            let stat = name.and_then(|name| stats.get(name));
            found.extend(stat.is_some().then_some(Operand { at: start..at, stat }));
            awaits_number = false;
        } else if starts_name(sign) {
            let stat = stats.at_start(rest).filter(|_| awaits_number && !is_comment);
            at = start + stat.map_or_else(|| word(rest).len(), |(len, _)| len);
            let is_spaced = code[..start].ends_with(char::is_whitespace);
            let is_option =
                at - start < 3 || code[start..at].contains(|c: char| c.is_ascii_digit());
            is_comment |= !awaits_number && is_spaced && !is_option && !in_brackets;
            if awaits_number && !is_comment {
                found.push(Operand { at: start..at, stat: stat.map(|(_, stat)| stat) });
            }
            awaits_number = &code[start..at] == "x" && stat.is_none();
        } else if !sign.is_whitespace() {
            awaits_number = OPERATORS.contains(sign);
            is_comment &= sign != ';';
            in_brackets = (in_brackets || sign == '[') && sign != ']';
        }
    }
    found
}

fn word(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(is_in_word).len()]
}

pub(crate) fn stats_in<'s>(stats: &'s Stats, text: &str) -> Vec<&'s Stat> {
    // A saved roll may also follow a count, or `adv`.
    let after_opening = labels::parts(text).into_iter().filter_map(|part| {
        let after_count =
            counted(part.trim_start_matches("rr ")).map(|(_, rest)| rest.trim_start());
        let rest =
            Some(opening(after_count.unwrap_or(part)).1).filter(|it| it.len() < part.len())?;
        stats.at_start(rest).map(|(_, stat)| stat).filter(|stat| stat.number().is_none())
    });
    operands(stats, text).into_iter().filter_map(|it| it.stat).chain(after_opening).collect()
}

/// Also those that a macro writes.
pub fn bare_names(
    reader: &mut Reader<'_>,
    typed: &str,
    so_far: Option<&Draft>,
) -> Option<Result<Draft>> {
    let stats = reader.context.stats?;
    // The grammar takes the end of `d100 <= luck` for a comment.
    let is_test = |words: &String| {
        let bound = words.trim_start_matches(['<', '>', '=']);
        bound.len() < words.len() && stats.at_start(bound.trim_start()).is_some()
    };
    so_far.is_none_or(|draft| draft.words.first().is_some_and(is_test)).then_some(())?;
    // `stealth d20+5` is not so many rolls, and `level up` is for another bot.
    if let Some((len, _)) = stats.at_start(typed)
        && typed[len..].trim_start().starts_with(|c| !OPERATORS.contains(c) && c != '#')
    {
        return None;
    }
    let text = match reader.with_stats(typed, 0) {
        Ok(text) => text,
        Err(error) => return Some(Err(error)),
    };
    if text == typed && reader.literally(typed).err()?.macros().is_empty() {
        return None;
    }
    reader.reads_stats_in_macros = true;
    let reading = reader.read(&text);
    reader.reads_stats_in_macros = false;
    Some(reading)
}

/// For `d20 dex` or `vtm str brawl`, where the stat was most likely meant to be added: a warning, and that roll.
pub fn as_comment(
    reader: &Reader<'_>,
    typed: &str,
    draft: &Draft,
) -> Option<(String, Vec<String>)> {
    let is_of_system = draft.command.has_system_roll();
    let words = if is_of_system { draft.command.comment() } else { draft.words.first()?.as_str() };
    let stats = reader.context.stats?;
    let (_, stat) = stats.at_start(words).filter(|(_, stat)| stat.number().is_some())?;
    let roll = typed.strip_suffix(words)?.trim_end();
    let is_bare_dice = !is_of_system
        && starts_like_roll(roll)
        && mentions_dice(roll)
        && roll.chars().all(char::is_alphanumeric);
    let is_pool = is_of_system
        && roll.rsplit_once([' ', '+']).is_some_and(|(_, last)| stats.get(last).is_some());
    let warning = format!("{} was read as a comment, and not added", stat.name);
    (is_bare_dice || is_pool).then(|| (warning, vec![format!("{roll}+{words}")]))
}

impl Reader<'_> {
    /// `text` with `${name}` for each number that it names, and saved rolls in brackets.
    pub(super) fn with_stats(&mut self, text: &str, depth: usize) -> Result<String> {
        let Some(stats) = self.context.stats else { return Ok(text.to_owned()) };
        self.pay_for_stat(text, depth)?;
        let (mut written, mut copied) = (String::new(), 0);
        for Operand { at, stat } in operands(stats, text) {
            let Some(Stat { name, value }) = stat else { continue };
            written.push_str(&text[copied..at.start]);
            copied = at.end;
            match value {
                Value::Number(_) => written.extend(["${", name, "}"]),
                Value::Roll(roll, notation) => {
                    let code = self.with_stats(roll, depth + 1)?;
                    let code = match self.parse(&code, *notation, Vec::new()) {
                        Ok(command) if !code.contains(';') => command.code(),
                        _ => {
                            return Err(Error::new(format!("{name} can only be rolled by itself")));
                        }
                    };
                    written.extend(["(", &code, ")"]);
                }
            }
            self.check_size(written.len())?;
        }
        Ok(written + &text[copied..])
    }

    pub(super) fn pay_for_stat(&mut self, text: &str, depth: usize) -> Result<()> {
        if depth > DEEPEST {
            return Err(Error::new(format!("saved rolls name each other over {DEEPEST} deep")));
        }
        let paid = self.expander.spend(8 * text.len());
        self.note_if_exhausted(paid)
    }

    pub(super) fn check_size(&self, bytes: usize) -> Result<()> {
        let most = self.context.limits.expanded_bytes;
        match bytes > most {
            true => Err(over_limit("the command grows too long", "expanded_bytes", most)),
            false => Ok(()),
        }
    }
}

/// If `typed` fails for a name that is no stat: that, with the nearest stat offered in its place.
pub fn unknown_name(reader: &mut Reader<'_>, typed: &str, error: &Error) -> Option<Error> {
    let stats = reader.context.stats?;
    let names = || stats.all().map(|stat| &*stat.name);
    if let Some(missing) = error.missing_variable() {
        let meant = typed.replace(missing, Stats::nearest(missing, names())?);
        return Some(error.clone().offering(reader.valid_offers(typed, vec![meant])));
    }
    if error.is_chatter() {
        // Only a slip in a saved roll's name is likely to be meant for us.
        let rolls = stats.all().filter(|stat| stat.number().is_none()).map(|stat| &*stat.name);
        let name = Some(word(typed)).filter(|name| name.chars().count() >= 3)?;
        let meant = Stats::nearest(name, rolls)?.to_owned() + &typed[name.len()..];
        let offers = Some(reader.valid_offers(typed, vec![meant])).filter(|it| !it.is_empty())?;
        return Some(Error::no_stat(name).offering(offers));
    }
    // The name may be in a saved roll or a macro, and not in what was typed.
    let (text, at) = [typed, error.command()].into_iter().find_map(|text| {
        let is_unknown = |Operand { at, stat }: &Operand<'_>| {
            let name = &text[at.clone()];
            let is_dice = mentions_dice(name) || starts_like_roll(&text[at.start..]);
            stat.is_none() && at.start > 0 && !is_dice && Stats::check_name(name).is_ok()
        };
        Some((text, operands(stats, text).into_iter().take(20).find(is_unknown)?.at))
    })?;
    // A name may have two words.
    let next = text[at.end..].strip_prefix(' ').map_or(0, |rest| 1 + word(rest).len());
    let meant = [at.end + next, at.end].into_iter().filter(|_| text == typed).filter_map(|end| {
        let typed_name = &text[at.start..end];
        let alike = names().filter(|name| end == at.end || name.contains(' '));
        Some([&text[..at.start], Stats::nearest(typed_name, alike)?, &text[end..]].concat())
    });
    let mut offers = reader.valid_offers(typed, meant.collect());
    offers.truncate(1);
    Some(Error::no_stat(&text[at]).offering(offers))
}
