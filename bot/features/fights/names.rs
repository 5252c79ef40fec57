//! Combatants' names: numbering them, and finding those that someone typed.

use std::ops::Range;

use dicebot_chat::reply::{Line, clip};
use dicebot_chat::typed::{LONGEST_NAME, Typed};
use dicebot_chat::words::QUOTES;
use dicebot_framework::{Call, Refusal};
use diceparser::{Meaning, Stats, TokenKind, is_slip, phrase_at};

use super::fight::Fight;

/// `Goblin 3` is `goblin3`.
fn key(name: &str) -> String {
    Stats::key(&diceparser::narrowed(name)).replace(|c| c == ' ' || QUOTES.contains(&c), "")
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

/// The names that the words after a change may mention.
pub struct Names<'f> {
    fight: Option<&'f Fight>,
    /// Each name, its key, and the keys of its words without their numbers.
    all: Vec<(&'f str, String, Vec<String>)>,
}

/// Some tokens that may name someone.
pub struct Mention {
    pub tokens: Range<usize>,
    places: Vec<usize>,
    /// It means all of its places, and not just one of them.
    is_plural: bool,
    /// Nobody else can be meant.
    pub is_sure: bool,
    /// It is only the start of a name.
    pub is_shortened: bool,
}

impl Mention {
    /// Whether it may mean only those who are at these `places`.
    pub fn is_among(&self, places: &[usize]) -> bool {
        let mut are_in = self.places.iter().map(|at| places.contains(at));
        if self.is_plural { are_in.all(|it| it) } else { are_in.any(|it| it) }
    }
}

impl<'f> Names<'f> {
    pub fn of(fight: &'f Fight) -> Self {
        Self { fight: Some(fight), ..Self::new(fight.combatants.iter().map(|it| &*it.name)) }
    }

    pub fn new(names: impl Iterator<Item = &'f str>) -> Self {
        let parts =
            |name: &str| name.split(' ').map(|it| split_number(&key(it)).0.to_owned()).collect();
        Self { fight: None, all: names.map(|name| (name, key(name), parts(name))).collect() }
    }

    /// A whole name comes before a word of the vocabulary, and that before a part of a name: beside a
    /// Fire Elemental, `fire` is a kind of damage.
    pub fn mention_at(&self, typed: &Typed<'_>, at: usize) -> Option<Mention> {
        let kind = typed.kind(at)?;
        if !matches!(kind, TokenKind::Word | TokenKind::Dice | TokenKind::Quoted) {
            return None;
        }
        let word_of = |end: usize| {
            let word = key(&typed.plain(at..end)).replace('’', "'");
            word.strip_suffix("'s").map(str::to_owned).unwrap_or(word)
        };
        let fitting = |fits: &dyn Fn(&str, &[String]) -> bool| {
            Vec::from_iter((0..self.all.len()).filter(|&at| fits(&self.all[at].1, &self.all[at].2)))
        };
        let mention = |end: usize, places: Vec<usize>| {
            let (is_sure, is_plural, is_shortened) = (places.len() == 1, false, false);
            Some(Mention { tokens: at..end, places, is_plural, is_sure, is_shortened })
                .filter(|it| !it.places.is_empty())
        };
        let meaning =
            phrase_at(&typed.tokens, at).filter(|it| it.slip.is_none()).map(|it| it.meaning);
        let is_small = meaning == Some(Meaning::Prose)
            && typed.tokens[at].text.starts_with(char::is_lowercase);
        let is_numbered = typed.is_glued(at + 1) && typed.kind(at + 1) == Some(TokenKind::Number);
        let shortest = at + 1 + usize::from(is_small || is_numbered);
        let whole = (shortest..=typed.end().min(at + LONGEST_NAME)).rev().find_map(|end| {
            let word = word_of(end);
            mention(end, fitting(&|name, _| name == word))
        });
        let word = word_of(at + 1);
        if whole.is_some() {
            whole
        } else if is_numbered || kind == TokenKind::Dice {
            let end = at + 1 + usize::from(is_numbered);
            let (fight, whole) = (self.fight?, word_of(end));
            let is_near = |name: &str, _: &[String]| {
                split_number(name).1 == split_number(&whole).1 && is_slip(&whole, name)
            };
            mention(end, candidates(fight, &whole)).or_else(|| {
                mention(end, fitting(&is_near)).map(|it| Mention { is_sure: false, ..it })
            })
        } else if typed.is_glued(at + 1) && typed.is_sign(at + 1, "*") {
            let all = mention(at + 2, fitting(&|name, _| name.starts_with(&word)))?;
            Some(Mention { is_plural: true, is_sure: true, ..all })
        } else if meaning.is_some() {
            None
        } else {
            let by_part = |fits: &dyn Fn(&str) -> bool| {
                mention(at + 1, fitting(&|_, parts| parts.iter().any(|part| fits(part))))
            };
            let unsure = |it| Mention { is_sure: false, ..it };
            let plural =
                || by_part(&|part| word.strip_suffix('s') == Some(part) && !part.is_empty());
            let shortened = || by_part(&|part| word.len() >= 3 && part.starts_with(&word));
            by_part(&|part| part == word)
                .or_else(|| plural().map(|it| Mention { is_plural: true, ..unsure(it) }))
                .or_else(|| by_part(&|part| is_slip(&word, part)).map(unsure))
                .or_else(|| shortened().map(|it| Mention { is_shortened: true, ..unsure(it) }))
        }
    }

    /// How to type those whom it means, or the first of those whom it may mean.
    pub fn typed(&self, mention: &Mention) -> String {
        let count = if mention.is_plural { mention.places.len() } else { 1 };
        Vec::from_iter(mention.places[..count].iter().map(|&at| self.all[at].0)).join(",")
    }
}

/// `Goblin3`, `g1,g2`, `g1 g2` or `Goblin*`. There is at least one, and none twice.
pub fn find(call: &Call<'_>, fight: &Fight, typed: &str) -> Result<Vec<usize>, Refusal> {
    let mut places = Vec::new();
    let typed = match candidates(fight, typed).is_empty() {
        true => &typed.replace(" and ", ",").replace(['&', '，'], ","),
        false => typed,
    };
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
        names.replace(" and ", ",").split(',').all(|part| {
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
