//! Stats that are named bare, where a number could stand.

use std::borrow::Cow;
use std::ops::Range;

use dicebot_locales::{possible_terms_at, terms_at};

use super::counts::counted;
use super::pieces::leading_words;
use super::split::parts;
use super::{Ambiguity, Reader, ReadingError, ReadingHint, mentions_dice, offer, opens_with_dice};
use crate::command::Context;
use crate::error::{Error, Result};
use crate::expand::{Regions, after_literal};
use crate::limits::LimitError;
use crate::notation::Notation;
use crate::stats::{Stat, Stats, Value, is_in_word, starts_name};
use crate::syntax::{MINUS_SIGNS, starts_like_roll};

/// How deeply saved rolls may name other saved rolls.
const DEEPEST: usize = 10;

/// The signs after which a number, and so a stat's name, can stand.
const OPERATORS: &str = "+-*/(,;<>=−–×÷＋－≥≤";

/// A word that stands where a number could.
struct Operand<'s> {
    at: Range<usize>,
    stat: Option<&'s Stat>,
}

/// Finds each word that stands where a number could, and each `${name}` of a stat. Labels are passed over.
fn operands<'s>(stats: &'s Stats, text: &str) -> Vec<Operand<'s>> {
    let code = &text[..Regions::of(text).comment_start];
    let (mut found, mut at) = (Vec::new(), 0);
    let (mut awaits_number, mut is_comment, mut in_brackets) = (true, false, false);
    while let Some(sign) = code[at..].chars().next() {
        let (start, rest) = (at, &code[at..]);
        at += sign.len_utf8();
        if let Some(after) = after_literal(code, start) {
            at = code.len() - after.unwrap_or_default().len();
            let name = code[start..at].strip_prefix("${").and_then(|rest| rest.strip_suffix('}'));
            let stat = name.and_then(|name| stats.get(name));
            found.extend(stat.is_some().then_some(Operand { at: start..at, stat }));
            awaits_number = false;
        } else if starts_name(sign) {
            let translated = || translated_operand(stats, &code[..start], rest);
            let stat = (awaits_number && !is_comment)
                .then(|| stats.at_start(rest).or_else(translated))
                .flatten();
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

/// The stat that `text` starts with in another language, and the bytes of that name. Such a name may be an
/// ordinary word, as `for` is, so it must be a part of a sum.
fn translated_operand<'s>(stats: &'s Stats, before: &str, text: &str) -> Option<(usize, &'s Stat)> {
    let stat = |(english, len)| Some((len, stats.get(english)?));
    let is_in_sum = |len: usize| {
        before.trim_end().ends_with('+')
            || before.ends_with(['-', '*', '/', '(', ','])
            || (before.is_empty() && text[len..].trim_start().starts_with(['+', '*', '/']))
    };
    let is_subtracted = before.trim_end().ends_with(MINUS_SIGNS);
    (possible_terms_at(text).filter(|(_, len)| is_in_sum(*len)).find_map(stat))
        .or_else(|| terms_at(text).filter(|_| is_subtracted).find_map(stat))
}

fn word(text: &str) -> &str {
    &text[..text.len() - text.trim_start_matches(is_in_word).len()]
}

pub(crate) fn stats_in<'s>(stats: &'s Stats, text: &str) -> Vec<&'s Stat> {
    // A saved roll may also follow a count, or `adv`.
    let after_opening = parts(text).into_iter().filter_map(|part| {
        let after_count = counted(&text[part.clone()]).map(|(_, roll)| roll);
        let after_words = leading_words(after_count.unwrap_or(&text[part])).map(|(_, roll)| roll);
        stats
            .at_start(after_words.or(after_count)?)
            .map(|(_, stat)| stat)
            .filter(|stat| stat.number().is_none())
    });
    operands(stats, text)
        .into_iter()
        .filter_map(|operand| operand.stat)
        .chain(after_opening)
        .collect()
}

pub(crate) fn with_stats_renamed(
    stats: &Stats,
    text: &str,
    renamed: impl Fn(&str) -> Option<String>,
) -> String {
    let mut written = text.to_owned();
    for Operand { at, stat } in operands(stats, text).into_iter().rev() {
        if let Some(name) = stat.and_then(|stat| renamed(&stat.name)) {
            written.replace_range(at, &format!("${{{name}}}"));
        }
    }
    written
}

/// The saved roll whose name starts `text`, its notation, and where that name ends. `axe*2` is
/// not for here, as it needs brackets.
pub fn saved_at_start<'s>(stats: &'s Stats, text: &str) -> Option<(&'s str, Notation, usize)> {
    let (end, Stat { value: Value::Roll(roll, notation), .. }) = stats.at_start(text)? else {
        return None;
    };
    let rest = &text[end..];
    let is_apart = rest.is_empty()
        || rest.starts_with(|c: char| c.is_whitespace() || "+-−–<>,.:?#;".contains(c));
    let is_product = rest.trim_start().starts_with(['*', '/']) && !rest.ends_with('*');
    (is_apart && !is_product).then_some((roll, *notation, end))
}

/// If `roll` ends in a stat after a dash with spaces around it: the text before the dash, and the stat's name.
pub(crate) fn dash_before_stat<'t>(
    roll: &'t str,
    context: &Context<'_>,
) -> Option<(&'t str, &'t str)> {
    let (before, after) = roll.rsplit_once(MINUS_SIGNS)?;
    let name = after.strip_prefix(' ').filter(|_| before.ends_with(' '))?.trim();
    let is_stat = context.stats.is_some_and(|stats| stats.get(name).is_some())
        || context.number_at_start(name).is_some_and(|number| number.len == name.len());
    is_stat.then(|| (before.trim_end(), name))
}

impl Reader<'_> {
    /// `text` with the stats that it names bare. A game's keyword at its start is no stat, and a
    /// saved roll there is read as rolls of its own.
    pub(super) fn with_bare_stats<'t>(
        &mut self,
        text: Cow<'t, str>,
        is_games: bool,
    ) -> Result<Cow<'t, str>> {
        let Some(stats) = self.context.stats else { return Ok(text) };
        let starts_saved = |part: Range<usize>| saved_at_start(stats, &text[part]).is_some();
        let first = stats.at_start(&text).map_or(0, |(end, _)| end);
        // `stealth d20+5` is not so many rolls, and `stealth check` is no number with a label.
        let is_word = first > 0
            && text[first..].trim_start().starts_with(|c| !OPERATORS.contains(c) && c != '#');
        if is_word || (is_games && first > 0) || parts(&text).into_iter().any(starts_saved) {
            return Ok(text);
        }
        self.with_stats(&text, 0).map(Cow::from)
    }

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
                        _ => return Err(ReadingError::SavedRollInSum { name: name.clone() }.into()),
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
            return Err(ReadingError::SavedRollsTooDeep { most: DEEPEST }.into());
        }
        self.spend(8 * text.len())
    }

    pub(super) fn check_size(&self, bytes: usize) -> Result<()> {
        let most = self.context.limits.expanded_bytes;
        match bytes > most {
            true => Err(LimitError::ExpandedBytes(most).into()),
            false => Ok(()),
        }
    }
}

/// The question about `dex save`, which starts with a number of the roller's and has no dice for it.
fn stat_without_dice(reader: &mut Reader<'_>, stats: &Stats, typed: &str) -> Option<Error> {
    let (end, stat) = stats.at_start(typed)?;
    let (name, rest) = typed.split_at(end);
    // A number over 20 is a chance in a hundred, more often than a modifier.
    let dice = if stat.number()? > 20.into() { "d100<=" } else { "d20+" };
    let meant = match opens_with_dice(rest) {
        true => offer(&[rest], &[name]),
        false => format!("{dice}{typed}"),
    };
    let offers = reader.valid_offers(typed, vec![meant]);
    Some(Error::question(Ambiguity::StatWithoutDice(name.into()), offers))
}

/// If `typed` fails for a name that is no stat: that, with the nearest stat offered in its place.
pub fn unknown_name(reader: &mut Reader<'_>, typed: &str, error: &Error) -> Option<Error> {
    let no_stats = Stats::new();
    let stats = reader.context.stats.unwrap_or(&no_stats);
    let names = || stats.all().map(|stat| &*stat.name);
    if let Some(missing) = error.missing_variable() {
        let meant = typed.replace(missing, Stats::nearest(missing, names())?);
        return Some(error.clone().offering(reader.valid_offers(typed, vec![meant])));
    }
    if error.is_chatter() {
        if let Some(question) = stat_without_dice(reader, stats, typed) {
            return Some(question);
        }
        // Only a slip in a saved roll's name is likely to be meant for us.
        let rolls = stats.all().filter(|stat| stat.number().is_none()).map(|stat| &*stat.name);
        let name = Some(word(typed)).filter(|name| name.chars().count() >= 3)?;
        let meant = Stats::nearest(name, rolls)?.to_owned() + &typed[name.len()..];
        let offers =
            Some(reader.valid_offers(typed, vec![meant])).filter(|offers| !offers.is_empty())?;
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
    let unknown =
        Error::no_stat(&text[at]).offering(offers).in_command(error.command(), error.macros());
    Some(if reader.context.stats.is_some() {
        unknown
    } else {
        unknown.with_hint(ReadingHint::NoCharacter)
    })
}
