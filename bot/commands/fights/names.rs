//! Combatants' names: numbering them, and finding those that someone typed.

use diceparser::Stats;

use super::fight::Fight;
use crate::framework::{Call, Refusal};
use crate::reply::{Line, clip};
use crate::words::QUOTES;

/// `Goblin 3` is `goblin3`.
fn key(name: &str) -> String {
    Stats::key(name).replace(|c| c == ' ' || QUOTES.contains(&c), "")
}

fn split_number(key: &str) -> (&str, &str) {
    key.split_at(key.trim_end_matches(|c: char| c.is_ascii_digit()).len())
}

/// For `count` newcomers. Their numbers go on from those of that name who are there.
pub fn numbered(fight: &Fight, name: &str, count: usize) -> Vec<String> {
    let stem = if name.ends_with(|c: char| c.is_ascii_digit()) {
        format!("{name}-")
    } else {
        name.to_owned()
    };
    let (whole, start) = (key(name), key(&stem));
    let numbers = fight.combatants.iter().filter_map(|combatant| match key(&combatant.name) {
        other if other == whole => Some(1),
        other => other.strip_prefix(&start)?.parse::<u32>().ok(),
    });
    match numbers.max().map(|highest| highest as usize) {
        None if count == 1 => vec![name.to_owned()],
        highest => (1..=count).map(|at| format!("{stem}{}", highest.unwrap_or(0) + at)).collect(),
    }
}

/// The places of all whom `typed` could mean, by the first rule that fits anyone.
pub fn candidates(fight: &Fight, typed: &str) -> Vec<usize> {
    let typed = key(typed);
    let (letters, number) = split_number(&typed);
    let rules: [&dyn Fn(&str) -> bool; 4] = [
        &|name| key(name) == typed,
        // `g3`. With Goblin1 gone, `Goblin1` must not come to mean Goblin10.
        &|name| {
            let name = key(name);
            !number.is_empty() && name.starts_with(letters) && split_number(&name).1 == number
        },
        &|name| number.is_empty() && key(name).starts_with(&typed),
        &|name| number.is_empty() && name.split(' ').any(|word| key(word).starts_with(&typed)),
    ];
    let fitting = |rule: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..fight.combatants.len()).filter(|&at| rule(&fight.combatants[at].name)).collect()
    };
    let mut found = rules.into_iter().filter(|_| !letters.is_empty()).map(fitting);
    found.find(|places| !places.is_empty()).unwrap_or_default()
}

/// Whom a word of a sentence may name: by a whole word, also as a plural, or as in `g3` or `gob*`.
pub fn in_prose(fight: &Fight, word: &str) -> Vec<usize> {
    let word = key(word.split(',').next().unwrap_or_default().trim_end_matches(['.', '!']));
    if word.ends_with(|c: char| c.is_numeric() || c == '*') {
        return candidates(fight, word.trim_end_matches('*'));
    }
    let is_meant = |part: String| {
        let part = split_number(&part).0;
        !part.is_empty() && (word == part || word.strip_suffix('s') == Some(part))
    };
    let is_named = |&at: &usize| fight.combatants[at].name.split(' ').map(key).any(is_meant);
    (0..fight.combatants.len()).filter(is_named).collect()
}

/// `Goblin3`, `g1,g2`, `g1 g2` or `Goblin*`. There is at least one, and none twice.
pub fn find(call: &Call<'_>, fight: &Fight, typed: &str) -> Result<Vec<usize>, Refusal> {
    let mut places = Vec::new();
    for part in typed.split(',').map(str::trim).filter(|part| !part.is_empty()) {
        let is_known = |word: &str| !candidates(fight, word.trim_end_matches('*')).is_empty();
        let names = match !is_known(part) && part.split_whitespace().all(is_known) {
            true => part.split_whitespace().collect(),
            false => vec![part],
        };
        for name in names {
            let found = one_or_all(call, fight, name)?;
            places.extend(found.into_iter().filter(|at| !places.contains(at)).collect::<Vec<_>>());
        }
    }
    if places.is_empty() { Err(call.misuse("Say who")) } else { Ok(places) }
}

fn one_or_all(call: &Call<'_>, fight: &Fight, typed: &str) -> Result<Vec<usize>, Refusal> {
    let name_at = |at: usize| &*fight.combatants[at].name;
    let places = match typed.strip_suffix('*').map(key) {
        Some(start) => {
            (0..fight.combatants.len()).filter(|&at| key(name_at(at)).starts_with(&start)).collect()
        }
        None => candidates(fight, typed),
    };
    let shown = clip(typed, 40);
    if places.is_empty() {
        let cause = Line::from(format!("Nobody in this fight is named {shown}. "));
        return Err(Refusal::new(match nearest(fight, typed) {
            Some(name) => cause.text("Did you mean ").code(name).text("?"),
            None => cause.text("See ").code(call.typed("init list")),
        }));
    }
    if places.len() > 1 && !typed.ends_with('*') {
        let mut names: Vec<_> = places.into_iter().map(name_at).collect();
        names.sort_unstable();
        let cause = format!(
            "{shown} could be {}. Type more of the name, or for all of them ",
            clip(&names.join(", "), 150)
        );
        return Err(Refusal::new(Line::from(cause).code(format!("{shown}*"))));
    }
    Ok(places)
}

pub fn nearest<'f>(fight: &'f Fight, typed: &str) -> Option<&'f str> {
    Stats::nearest(typed, fight.combatants.iter().map(|it| &*it.name))
}

/// The longest start of `typed` that names combatants, and the rest. It is at least one word.
pub fn at_start<'t>(
    call: &Call<'_>,
    fight: &Fight,
    typed: &'t str,
) -> Result<(Vec<usize>, &'t str), Refusal> {
    let ends = typed.match_indices(char::is_whitespace).map(|(at, _)| at).chain([typed.len()]);
    let ends: Vec<usize> = ends.take(20).collect();
    // After the first name, only a comma or a number tells another from a condition: `Ragna p`.
    let is_clear = |&&end: &&usize| {
        let names = &typed[..end];
        names.split(',').all(|part| {
            !candidates(fight, part.trim_end_matches('*')).is_empty()
                || part
                    .split_whitespace()
                    .all(|word| word.ends_with(|c: char| c.is_ascii_digit() || c == '*'))
        })
    };
    let mut fitting = ends.iter().rev().filter(is_clear);
    let end = fitting.find(|&&end| find(call, fight, &typed[..end]).is_ok()).unwrap_or(&ends[0]);
    Ok((find(call, fight, &typed[..*end])?, typed[*end..].trim()))
}

/// `Goblin1, Goblin2 and 4 more`.
pub fn joined(fight: &Fight, places: &[usize]) -> String {
    let names: Vec<_> = places.iter().take(6).map(|&at| &*fight.combatants[at].name).collect();
    match places.len() - names.len() {
        0 => names.join(", "),
        more => format!("{} and {more} more", names.join(", ")),
    }
}
