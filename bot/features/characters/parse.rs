//! The grammar of `char new` and `char set`: `Ragna dex=3 "spot hidden"=60 ammo-=1`.

use std::ops::Range;
use std::sync::Arc;

use dicebot_chat::typed::{LONGEST_NAME, Question, Typed, spaced};
use dicebot_chat::words::quoted_if_needed;
use dicebot_framework::{Call, Refusal};
use dicebot_services::sheets::{Assignment, Operation, plain_name};
use dicebot_tabletop::sheet::is_valid_name;
use diceparser::{Meaning, Stats, TokenKind, phrase_at};

use super::view::{self, Doubt, misread};

/// Reads a new character's name, and its stats.
pub fn name_and_assignments(
    call: &Call<'_>,
    text: &str,
) -> Result<(String, Vec<Assignment>), Refusal> {
    let typed = Typed::new(text);
    let end = name_end(&typed).map_err(|question| call.ask(question))?;
    let name = plain_name(typed.text(0..end).trim_end_matches([',', ':']));
    if name.is_empty() {
        return Err(view::name_comes_first(call, text));
    }
    Ok((name, with_operators(call, &typed, end, text)?))
}

pub fn assignments(call: &Call<'_>, text: &str) -> Result<Vec<Assignment>, Refusal> {
    let typed = Typed::new(text);
    if typed.end() == 0 {
        return Err(misread(call, text));
    }
    if (0..typed.end()).any(|at| typed.is_sign(at, "=")) {
        return with_operators(call, &typed, 0, text);
    }
    // Without any `=`, the text may be pairs such as `dex 3`, which `!var set` takes too.
    let pairs = pairs(&typed, 0..typed.end()).ok_or_else(|| misread(call, text))?;
    let all = |pairs: &[Pair]| Vec::from_iter(pairs.iter().map(|pair| pair.written("=")));
    for (index, pair) in pairs.iter().enumerate() {
        if let Some((doubt, readings)) = pair.doubt(call) {
            let (before, after) =
                (all(&pairs[..index]).join(" "), all(&pairs[index + 1..]).join(" "));
            let offers = readings.iter().map(|reading| spaced(&[&before, reading, &after]));
            return Err(call.ask(Question::new(doubt, offers)));
        }
    }
    Ok(pairs
        .into_iter()
        .map(|pair| Assignment::new(pair.name, Operation::Set, pair.sign + &pair.value))
        .collect())
}

/// Reads the stats of `char unset`. Spaces part them only if each word is a stat, and the whole is not.
pub fn removals(call: &Call<'_>, text: &str) -> Vec<Assignment> {
    let has = |name: &str| call.has_stat(name);
    let names = text.split(',').map(plain_name).flat_map(|name| {
        match !has(&name) && name.split(' ').all(has) {
            true => name.split(' ').map(str::to_owned).collect(),
            false => vec![name],
        }
    });
    let removal = |name| Assignment::new(name, Operation::Remove, String::new());
    names.filter(|name| !name.is_empty()).map(removal).collect()
}

/// A stat and its number, with no `=` between them.
#[derive(Clone)]
struct Pair {
    name: String,
    /// The name has quotes, or is one of the vocabulary such as `spot hidden`.
    is_whole: bool,
    sign: String,
    value: String,
}

impl Pair {
    fn written(&self, operator: &str) -> String {
        let sign = if operator == "=" { &*self.sign } else { "" };
        format!("{}{operator}{sign}{}", quoted_if_needed(&self.name), self.value)
    }

    /// Says what is unclear about `ammo -1` or `ammo to 5`, and gives its readings.
    fn doubt(&self, call: &Call<'_>) -> Option<(Doubt, Vec<String>)> {
        if call.has_stat(&self.name) {
            let doubt = Doubt::SignedValue {
                name: self.name.clone(),
                value: self.sign.clone() + &self.value,
            };
            let readings = vec![self.written(&format!("{}=", self.sign)), self.written("=")];
            return (!self.sign.is_empty()).then_some((doubt, readings));
        }
        let (first, _) = self.name.rsplit_once(' ').filter(|_| !self.is_whole)?;
        let shorter = Self { name: first.to_owned(), ..self.clone() };
        let operators = if call.has_stat(first) { &["=", "+=", "-="][..] } else { &["="] };
        let readings =
            operators.iter().map(|operator| shorter.written(operator)).chain([self.written("=")]);
        let doubt = Doubt::LongName { short: first.to_owned(), long: self.name.clone() };
        Some((doubt, readings.collect()))
    }
}

/// Reads pairs such as `str 3, dex2`, if nothing else stands in these places.
fn pairs(typed: &Typed<'_>, places: Range<usize>) -> Option<Vec<Pair>> {
    let (mut pairs, mut at) = (Vec::new(), places.start);
    while at < places.end {
        let number = (at + 1..places.end).find(|&at| typed.is_operand(at))?;
        let signed = number - usize::from(typed.is_sign(number - 1, "+-"));
        let end = typed.word_end(number).min(places.end);
        let name = plain_name(typed.text(at..signed).trim_end_matches(':'));
        let is_known = known_name(typed, at) == Some(signed);
        let is_whole = is_known || typed.kind(at) == Some(TokenKind::Quoted);
        let sign = typed.tokens[signed..number].iter().map(|token| token.plain()).collect();
        pairs.push(Pair { name, is_whole, sign, value: typed.plain(number..end) });
        at = end + usize::from(typed.is_sign(end, ",;"));
    }
    Some(pairs)
}

/// Where a name of the vocabulary ends, if one starts here.
fn known_name(typed: &Typed<'_>, at: usize) -> Option<usize> {
    phrase_at(&typed.tokens, at)
        .filter(|phrase| phrase.meaning == Meaning::Name)
        .map(|phrase| at + phrase.length)
}

/// Finds the end of a new character's name. `Agent 47` and `Battle Droid 7` are names, but
/// `Kai str3 dex2` and `Kai max hp=9` are asked about.
fn name_end(typed: &Typed<'_>) -> Result<usize, Question> {
    if typed.kind(0) == Some(TokenKind::Quoted) && !typed.is_sign(1, "=") {
        return Ok(1 + usize::from(typed.is_sign(1, ",:")));
    }
    let word_start = |before: usize| {
        let starts = |&at: &usize| !typed.is_glued(at) || typed.is_sign(at - 1, ",;");
        (0..before).rfind(starts).unwrap_or(0)
    };
    let equals = (0..typed.end()).find(|&at| typed.is_sign(at, "="));
    let known = equals.and_then(|equals| {
        (equals.saturating_sub(LONGEST_NAME).max(1)..equals)
            .find(|&at| !typed.is_glued(at) && known_name(typed, at) == Some(equals))
    });
    let end = known.or(equals.map(word_start)).unwrap_or(typed.end());
    let as_typed = typed.with(0..end, &format!("\"{}\"", typed.text(0..end)));
    let as_typed = is_valid_name(typed.text(0..end)).then_some(as_typed);
    let is_lowercase = |at: usize| typed.text(at..at + 1).starts_with(char::is_lowercase);
    // No stat's value is like `3rd`.
    let has_suffix =
        |at: usize| typed.is_glued(at + 1) && typed.kind(at + 1) == Some(TokenKind::Word);
    let starts_stats = |&at: &usize| {
        let known = known_name(typed, at);
        let after = known.unwrap_or(at + 1);
        let number = after + usize::from(typed.is_sign(after, "+-:"));
        let is_like_stat =
            known.is_some() || is_lowercase(at) || typed.text(at..at + 1).chars().count() <= 3;
        !typed.is_glued(at)
            && typed.kind(at) == Some(TokenKind::Word)
            && is_like_stat
            && number < end
            && typed.is_operand(number)
            && (known.is_some() || !has_suffix(number))
    };
    if let Some(at) = (1..end).find(starts_stats) {
        // In `level 3 rogue, dex 4`, the word before the comma belongs to no stat.
        let written = |pair: Pair| {
            let name = pair.name.rsplit([',', ';']).next()?.trim().to_owned();
            Stats::check_name(&name).is_ok().then(|| Pair { name, ..pair }.written("="))
        };
        let stats =
            pairs(typed, at..end).filter(|_| !(at..end).any(has_suffix)).and_then(|pairs| {
                let all: Vec<_> = pairs.into_iter().map(written).collect::<Option<_>>()?;
                Some(typed.with(at..end, &all.join(" ")))
            });
        let doubt = Doubt::StatsInName(typed.text(at..end).to_owned());
        return Err(Question::new(doubt, stats.into_iter().chain(as_typed)));
    }
    let last = word_start(end);
    match equals.filter(|_| known.is_none() || is_lowercase(last)) {
        Some(equals)
            if last > 0
                && is_lowercase(last)
                && !is_lowercase(0)
                && typed.kind(end) == Some(TokenKind::Word)
                && !typed.is_sign(end - 1, ",:") =>
        {
            let longer = typed.with(last..equals, &format!("\"{}\"", typed.text(last..equals)));
            let longer = longer.replacen("\" =", "\"=", 1);
            let doubt = Doubt::WordBeforeStat(typed.text(last..end).to_owned());
            Err(Question::new(doubt, [longer].into_iter().chain(as_typed)))
        }
        _ => Ok(end),
    }
}

fn with_operators(
    call: &Call<'_>,
    typed: &Typed<'_>,
    mut at: usize,
    text: &str,
) -> Result<Vec<Assignment>, Refusal> {
    let (mut assignments, whole) = (Vec::<Assignment>::new(), Arc::<str>::from(text));
    // The places of the last value, if it is a roll without quotes.
    let mut open_roll: Option<Range<usize>> = None;
    while at < typed.end() {
        let misread = || misread(call, typed.rest(at));
        let equals = (at..typed.end()).find(|&at| typed.is_sign(at, "="));
        let signed =
            equals.map(|sign| sign - usize::from(sign > at && typed.is_sign(sign - 1, "+-")));
        // After such a roll, a word is more likely its label than the start of a name.
        let last_word = signed.map_or(typed.end(), |end| {
            (at..end).rfind(|&place| !typed.is_glued(place)).unwrap_or(at)
        });
        if let Some(roll) =
            open_roll.filter(|_| last_word > at && known_name(typed, at) != signed.or(Some(0)))
        {
            return Err(call.ask(about_label(typed, roll, last_word, signed)));
        }
        let (equals, signed) = equals.zip(signed).ok_or_else(misread)?;
        let operation = match typed.kind(signed) {
            Some(TokenKind::Sign('+')) => Operation::Add,
            Some(TokenKind::Sign('-')) => Operation::Subtract,
            _ => Operation::Set,
        };
        let start = equals + 1;
        let is_quoted = typed.kind(start) == Some(TokenKind::Quoted);
        let is_apart = |&place: &usize| !typed.is_glued(place);
        let has_roll = |end: usize| {
            (start..end)
                .any(|place| matches!(typed.kind(place), Some(TokenKind::Dice | TokenKind::Word)))
        };
        let next = match (start + 1..typed.end()).find(is_apart).unwrap_or(typed.end()) {
            _ if is_quoted => start + 1,
            next if has_roll(next) && operation == Operation::Set => unclear_words_end(typed, next),
            next => next,
        };
        let end = next - usize::from(typed.is_sign(next - 1, ",;"));
        let has = |signs: &str| (start..end).any(|place| typed.is_sign(place, signs));
        let is_cut = end == typed.end() && text[typed.span(0..end).end..].starts_with('#');
        // `dex= str=3` lacks a value.
        if start >= end || has("\"“”„") || is_cut || (has("=") && !has("<>[")) {
            return Err(misread());
        }
        let value = plain_name(typed.text(start..end));
        open_roll = Some(start..end).filter(|_| has_roll(end) && next == end);
        let value = call.settings.prefix.dropped_from(&value).to_owned();
        if value.is_empty() {
            return Err(misread());
        }
        let assignment = Assignment::new(plain_name(typed.text(at..signed)), operation, value);
        assignments.push(Assignment {
            typed: Some((Arc::clone(&whole), typed.span(start..end))),
            ..assignment
        });
        at = next + usize::from(typed.is_sign(next, ",;"));
    }
    Ok(assignments)
}

/// Finds the end of words such as `no adv` that follow a roll at `start`, or gives `start` if there are
/// none. They go with the roll, as its own question about them has the offers that work.
fn unclear_words_end(typed: &Typed<'_>, start: usize) -> usize {
    let is_word =
        |&at: &usize| typed.kind(at) == Some(TokenKind::Word) && !typed.is_sign(at + 1, "=+-");
    let words = (start..typed.end()).take_while(is_word);
    let meaning = |at| phrase_at(&typed.tokens, at).map_or(Meaning::Prose, |phrase| phrase.meaning);
    let is_rule = |at| !matches!(meaning(at), Meaning::Prose | Meaning::Name | Meaning::Amount(_));
    let end = start + words.count();
    let mut from_prose = (start..end).skip_while(|&at| meaning(at) != Meaning::Prose);
    let is_unclear =
        !typed.is_sign(start - 1, ",;") && !typed.is_operand(end) && from_prose.any(is_rule);
    if is_unclear { end } else { start }
}

/// Asks whether the words from the end of a `roll` to `end` are its label, or the start of a stat's
/// name that ends at `name_end`.
fn about_label(
    typed: &Typed<'_>,
    roll: Range<usize>,
    end: usize,
    name_end: Option<usize>,
) -> Question {
    let quoted = |places: Range<usize>| {
        let inside = quoted_if_needed(typed.text(places.clone()));
        let whole = typed.rest(0);
        let span = typed.span(places);
        let offset = typed.span(0..1).start;
        format!("{}{inside}{}", &whole[..span.start - offset], &whole[span.end - offset..])
    };
    let doubt = Doubt::WordsAfterRoll(typed.text(roll.end..end).to_owned());
    let offers =
        [quoted(roll.start..end)].into_iter().chain(name_end.map(|end| quoted(roll.end..end)));
    Question::new(doubt, offers)
}
