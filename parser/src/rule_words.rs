//! The words that change the roll that they stand by, or look as if they should.

const ADVANTAGE: [&str; 2] = ["adv", "advantage"];
const DISADVANTAGE: [&str; 3] = ["dis", "disadv", "disadvantage"];
const CRITICAL: [&str; 2] = ["crit", "critical"];
const DENIALS: [&str; 3] = ["no", "without", "w/o"];
/// Those that end in `n't` are known by that.
const NOT: [&str; 9] =
    ["not", "never", "cannot", "cant", "didnt", "doesnt", "dont", "isnt", "wasnt"];

/// They may stand between a denial and what it denies.
const HAVING: [&str; 7] = ["have", "has", "had", "get", "got", "any", "longer"];

/// Options and signs as people write them out. A comment that starts with one gets a warning.
const OF_DICE: [&str; 13] = [
    "keep",
    "drop",
    "highest",
    "lowest",
    "explode",
    "exploding",
    "reroll",
    "minimum",
    "maximum",
    "plus",
    "minus",
    "divided",
    "multiplied",
];

/// Words of their own, though a slip from one of the above.
const ORDINARY: [&str; 14] = [
    "dav",
    "diss",
    "ids",
    "vantage",
    "advance",
    "critic",
    "critically",
    "explore",
    "exploring",
    "slowest",
    "maximus",
    "divider",
    "plu",
    "mins",
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AdvantageMode {
    Advantage,
    Disadvantage,
}

impl AdvantageMode {
    pub fn named(word: &str) -> Option<Self> {
        let advantage = is_any(word, &ADVANTAGE).then_some(Self::Advantage);
        advantage.or(is_any(word, &DISADVANTAGE).then_some(Self::Disadvantage))
    }

    /// The first word before any `#` that names one, unless it is denied.
    pub fn mentioned(text: &str) -> Option<(&str, Self)> {
        let words = text.split('#').next().unwrap_or_default().split_whitespace();
        let words = words.filter(|word| !is_any(word, &HAVING));
        let before = [""].into_iter().chain(words.clone());
        let mut meant = words.zip(before).filter(|(_, before)| !is_denial(before));
        meant.find_map(|(word, _)| Some(word).zip(Self::named(word)))
    }

    pub fn word(self) -> &'static str {
        if self == Self::Advantage { "adv" } else { "dis" }
    }
}

pub fn without_punctuation(word: &str) -> &str {
    word.trim_matches(|c: char| c.is_ascii_punctuation())
}

/// In any letter case, and with any punctuation around it.
pub fn is_any(typed: &str, words: &[&str]) -> bool {
    words.iter().any(|word| without_punctuation(typed).eq_ignore_ascii_case(word))
}

pub fn is_denial(word: &str) -> bool {
    is_any(word, &DENIALS) || is_not(word)
}

/// As `no` and `I don't have` do.
pub fn ends_in_denial(words: &str) -> bool {
    words.split_whitespace().rfind(|word| !is_any(word, &HAVING)).is_some_and(is_denial)
}

/// A denial of a whole sentence, where `no` may be of just the next word.
pub fn is_not(word: &str) -> bool {
    let word = without_punctuation(word).to_ascii_lowercase();
    NOT.contains(&&*word) || word.ends_with("n't") || word.ends_with("n’t")
}

pub fn is_critical(word: &str) -> bool {
    is_any(word, &CRITICAL)
}

/// The word that `typed` is a misspelling of.
pub fn misspelt(typed: &str) -> Option<&'static str> {
    let typed = Some(typed).filter(|it| (3..=16).contains(&it.len()))?.to_ascii_lowercase();
    let all =
        || [&ADVANTAGE[..], &DISADVANTAGE, &CRITICAL, &OF_DICE].into_iter().flatten().copied();
    if all().chain(ORDINARY).any(|word| word == typed) {
        return None;
    }
    all().filter_map(|word| Some((slips(&typed, word)?, word))).min().map(|(_, word)| word)
}

/// `None` if they are too many for a word of that length.
fn slips(typed: &str, word: &str) -> Option<usize> {
    if typed.len() >= 5 && word.starts_with(typed) && AdvantageMode::named(word).is_some() {
        return Some(1);
    }
    let most = if word.len() >= 9 { 2 } else { 1 };
    let slips =
        (typed.len().abs_diff(word.len()) <= most).then(|| strsim::osa_distance(typed, word))?;
    // Another letter in a short word mostly gives another word: `deep`, `crop`, `grit`.
    let has_same_letters = typed.chars().all(|letter| word.contains(letter))
        && (typed.len() != word.len() || word.chars().all(|letter| typed.contains(letter)));
    (slips <= most && (word.len() > 5 || has_same_letters)).then_some(slips)
}
