//! Reads `6 Goblin +2 hp 11 hidden`.

use diceparser::{Command, Number};

use crate::framework::{Call, Refusal};
use crate::reply::{Line, clip};
use crate::words::{DICE_LETTERS, QUOTES, SIGNS, first_word, quoted_word, unquoted};

#[derive(Default)]
pub struct Entry {
    pub count: Option<usize>,
    pub name: String,
    pub initiative: String,
    /// What is added to whichever roll that stands for, with its sign.
    pub bonus: String,
    pub hp: Option<String>,
    pub ac: Option<i64>,
    pub is_hidden: Option<bool>,
    /// A modifier of initiative that stood right after dice of hit points: `hp 2d8 +2`.
    after_hit_dice: Option<String>,
}

impl Entry {
    /// As it was typed.
    pub fn initiative_and_bonus(&self) -> String {
        format!("{} {}", self.initiative, self.bonus).trim().to_owned()
    }

    pub fn doubt(&self) -> Option<Line> {
        let modifier = clip(self.after_hit_dice.as_ref()?, 20);
        let line = Line::from(format!(
            "⚠ {modifier} went to initiative. In hit points, leave out the space: "
        ));
        Some(line.code("hp 2d8+2"))
    }

    /// Avrae's `-p 12` for a result, `-b 2` for a bonus, and `-n 3` for how many.
    fn takes_flag(&mut self, flag: &str, value: &str) -> bool {
        match (&*flag.to_lowercase(), count(value)) {
            ("-p", _) if value.parse::<i64>().is_ok() => self.initiative = format!("={value}"),
            ("-b", _) if !value.is_empty() => {
                self.bonus.extend([if value.starts_with(SIGNS) { "" } else { "+" }, value]);
            }
            ("-n", Some(count)) => {
                // Then a number before the name was Avrae's modifier.
                if let Some(modifier) = self.count.replace(count)
                    && self.initiative.is_empty()
                {
                    self.initiative = format!("+{modifier}");
                }
            }
            _ => return false,
        }
        true
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Field {
    Name,
    Initiative,
    Hp,
    Ac,
}

/// The caller's stat of this name is initiative, and no part of a name, if `reads_stats`.
pub fn read(call: &Call<'_>, typed: &str, reads_stats: bool) -> Result<Entry, Refusal> {
    let (mut entry, mut ac) = (Entry::default(), None);
    let (mut field, mut rest) = (Field::Name, typed.trim());
    let stats = call.character.as_ref().map(|active| &active.stats).filter(|_| reads_stats);
    while !rest.is_empty() {
        let is_first = rest.len() == typed.trim().len();
        let (word, after) = quoted_word(rest);
        // `Goblin+2`
        let glued = word.find(['+', '=']).filter(|&at| {
            let is_stat = stats.is_some_and(|stats| !stats.named_in(word).is_empty());
            field == Field::Name && is_name(&word[..at]) && !word.starts_with(QUOTES) && !is_stat
        });
        let (word, after) = glued.map_or((word, after), |at| rest.split_at(at));
        rest = after;
        let mut word = word.trim_end_matches(',');
        word = word.strip_prefix('-').filter(|it| is_advantage(it)).unwrap_or(word);
        let is_before_name = entry.name.is_empty() && is_name(quoted_word(after).0);
        if let Some(is_hidden) = visibility(word).filter(|_| !is_first || !is_before_name) {
            entry.is_hidden = Some(is_hidden);
            field = if field == Field::Name { field } else { Field::Initiative };
            continue;
        }
        let (value, after_value) = first_word(rest);
        if entry.takes_flag(word, value) {
            rest = after_value;
            continue;
        }
        // Avrae's `12 Dwarf -p`
        if word.eq_ignore_ascii_case("-p")
            && let Ok(result) = first_word(typed).0.parse::<i64>()
        {
            // The number was taken for a count, unless it has become a modifier.
            entry.count.take_if(|_| entry.initiative.is_empty());
            entry.initiative = format!("={result}");
            continue;
        }
        let is_count = field != Field::Hp && !entry.name.is_empty() && entry.count.is_none();
        if let Some(count) = word.strip_prefix(['x', '×']).and_then(count).filter(|_| is_count) {
            entry.count = Some(count);
            continue;
        }
        if let Some((named, value)) = keyword(word) {
            (field, word) = (named, value);
        } else if let Some(count) = count(word).filter(|&it| it > 0 && is_first && is_before_name) {
            entry.count = Some(count);
            continue;
        } else if is_first && is_before_name && (word == "0" || word.starts_with(SIGNS)) {
            // Avrae has the modifier first.
            entry.initiative = word.to_owned();
            continue;
        } else if field == Field::Name {
            let is_stat = is_first && stats.is_some_and(|stats| !stats.named_in(word).is_empty());
            field = if is_name(word) && !is_stat { field } else { Field::Initiative };
        } else if field == Field::Hp && ends_hp(&entry, word, value) {
            let is_doubtful = is_modifier(word) && entry.hp.as_deref().is_some_and(is_bare_dice);
            entry.after_hit_dice = is_doubtful.then(|| word.to_owned());
            field = Field::Initiative;
        } else if field == Field::Ac && ac.as_ref().is_some_and(|it: &String| !it.is_empty()) {
            field = Field::Initiative;
        }
        // Joined to the roll before it, a fixed result would make a check of that.
        if field == Field::Initiative
            && let Some(result) = fixed_result(word)
        {
            entry.initiative.clear();
            word = result;
        }
        let text = match field {
            Field::Name => &mut entry.name,
            Field::Initiative => &mut entry.initiative,
            Field::Hp => entry.hp.get_or_insert_default(),
            Field::Ac => ac.get_or_insert_default(),
        };
        *text = format!("{text} {}", unquoted(word).as_deref().unwrap_or(word)).trim().to_owned();
    }
    if entry.hp.as_deref() == Some("") {
        return Err(call.misuse("A number or dice must follow hp, as in hp 11 or hp 2d6+2"));
    }
    let ac =
        ac.map(|ac| ac.parse().map_err(|_| call.misuse("A number must follow ac, as in ac 15")));
    Ok(Entry { ac: ac.transpose()?, ..entry })
}

/// Whether `word` is no longer part of the hit points: `hp 11 +2` has a modifier, `hp 2d6 + 2` none,
/// and `hp 4d10 +12 +1` one of each.
fn ends_hp(entry: &Entry, word: &str, next: &str) -> bool {
    let Some(hp) = entry.hp.as_ref().filter(|it| !it.is_empty()) else { return false };
    let is_initiative =
        (is_modifier(next) && !is_dice(next)) || next.starts_with('=') || next == "-p";
    let is_followed = is_bare_dice(hp) && is_modifier(word) && is_initiative;
    let is_last_modifier = entry.initiative.is_empty() && !is_followed;
    is_advantage(word)
        || word.starts_with('=')
        || (is_signed(word) && (is_last_modifier || hp.parse::<i64>().is_ok()))
}

/// `=15`, alone or as in `+3=15`.
fn fixed_result(word: &str) -> Option<&str> {
    let (modifier, result) = word.split_at(word.find('=')?);
    (modifier.is_empty() || modifier.parse::<i64>().is_ok()).then_some(result)
}

fn is_signed(word: &str) -> bool {
    word.strip_prefix(SIGNS).is_some_and(|rest| !rest.is_empty())
}

fn is_modifier(word: &str) -> bool {
    !word.starts_with('=')
        && word.strip_prefix(SIGNS).is_some_and(|rest| rest.starts_with(char::is_numeric))
}

fn is_dice(text: &str) -> bool {
    text.contains(DICE_LETTERS)
}

fn is_bare_dice(hp: &str) -> bool {
    is_dice(hp) && !hp.contains(SIGNS)
}

pub fn is_advantage(word: &str) -> bool {
    ["adv", "advantage", "dis", "disadv", "disadvantage"].contains(&&*word.to_lowercase())
}

fn is_name(word: &str) -> bool {
    let is_plain = word.starts_with(char::is_alphabetic)
        && !word.contains(['+', '(', '='])
        && !is_advantage(word)
        && keyword(word).is_none()
        && !(word.contains(|c: char| c.is_ascii_digit() || c == '%')
            && Command::parse(word).is_ok());
    is_plain || word.starts_with(QUOTES)
}

/// `6` or `6x`.
fn count(word: &str) -> Option<usize> {
    let digits = word.trim_end_matches(['x', '×']);
    let is_digits = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_digits.then(|| digits.parse().unwrap_or(usize::MAX))
}

fn visibility(word: &str) -> Option<bool> {
    match &*word.to_lowercase() {
        "hidden" | "hide" | "-h" => Some(true),
        "shown" | "visible" => Some(false),
        _ => None,
    }
}

/// `hp`, `-hp`, `hp=11` or `hp11`: the field, and what is left of the word.
fn keyword(word: &str) -> Option<(Field, &str)> {
    let word = word.trim_start_matches('-');
    let (name, rest) = word.split_at(word.find(|c: char| !c.is_alphabetic()).unwrap_or(word.len()));
    let field = match &*name.to_lowercase() {
        "hp" => Field::Hp,
        "ac" => Field::Ac,
        _ => return None,
    };
    Some((field, rest.trim_start_matches(['=', ':'])))
}

/// With its bonus, which must stand before `adv`.
pub fn initiative_roll(call: &Call<'_>, entry: &Entry) -> Result<String, Refusal> {
    let roll = roll_meant_by(call, &entry.initiative)?;
    let (before, last) = roll.rsplit_once(' ').unwrap_or((&roll, ""));
    Ok(match is_advantage(last) {
        true => format!("{before}{} {last}", entry.bonus),
        false => format!("{roll}{}", entry.bonus),
    })
}

/// A flag of Avrae's that we lack, with its value: `-group orcs`. It looks like a stat taken off.
pub fn unknown_flag(entry: &Entry) -> Option<&str> {
    let words: Vec<&str> = entry.initiative.split_whitespace().collect();
    let is_flag = |pair: &&[&str]| {
        pair[0]
            .strip_prefix('-')
            .is_some_and(|it| it.len() > 1 && it.chars().all(char::is_alphabetic))
            && pair[1].starts_with(char::is_alphanumeric)
            && !is_advantage(pair[1])
    };
    words.windows(2).find(is_flag).map(|pair| pair[0])
}

/// A modifier means a d20, and `=` a number as it is.
fn roll_meant_by(call: &Call<'_>, typed: &str) -> Result<String, Refusal> {
    let (first, rest) = quoted_word(typed);
    let second = first_word(rest).0;
    let stat = call.character.as_ref().and_then(|active| active.character.stat(first));
    Ok(match first.parse::<Number>() {
        _ if typed.starts_with('=') => typed[1..].trim().to_owned(),
        _ if typed.starts_with(SIGNS) => format!("d20{typed}"),
        _ if typed.is_empty() || is_advantage(first) => format!("d20 {typed}").trim().to_owned(),
        _ if first == "0" || stat.is_some_and(|it| it.value.number().is_some()) => {
            format!("d20+{typed}")
        }
        Ok(_) if first == typed => {
            let number = clip(first, 20);
            let cause =
                Line::from(format!("Is {number} a modifier or the result? For d20+{number} type "));
            return Err(Refusal::new(
                cause
                    .code(format!("+{number}"))
                    .text(", and for the result ")
                    .code(format!("={number}")),
            ));
        }
        // In `Bandit 2 +1`, nobody means an initiative of 3.
        Ok(_) if second.starts_with(SIGNS) && second.parse::<Number>().is_ok() => {
            let number = clip(first, 20);
            let cause = Line::from(format!("Is {number} how many, or part of the name? Write "));
            return Err(Refusal::new(
                (cause.code(format!("{number} Goblin")).text(" for so many, and "))
                    .code(format!("Goblin{number}"))
                    .text(" for one."),
            ));
        }
        _ => typed.to_owned(),
    })
}
