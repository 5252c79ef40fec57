//! The words that are known beside a roll, from the files in `vocabulary/`.
//!
//! Every list says what is known, so an unknown word can never switch a rule on or off.

use crate::word_list::WordList;
use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use compact_str::CompactString;

use crate::lexer::{Token, TokenKind, narrow, tokens};
use crate::slips::{SHORTEST_WITH_SLIPS, is_shortened, is_slip};

/// Words count in every language, whichever one a table speaks.
const FILES: [&str; 7] = [
    include_str!("../vocabulary/en.txt"),
    include_str!("../vocabulary/de.txt"),
    include_str!("../vocabulary/es.txt"),
    include_str!("../vocabulary/fr.txt"),
    include_str!("../vocabulary/pt.txt"),
    include_str!("../vocabulary/ru.txt"),
    include_str!("../vocabulary/zh.txt"),
];

/// What starts a line of words that stand for an English one.
const TRANSLATIONS: &str = "means ";

/// What starts a line of number words.
const NUMBERS: &str = "number: ";

/// What starts a line of a [`WordList`].
const LIST: &str = "list ";

/// What a phrase of the vocabulary means. In a spelling, `N` stands for the phrase's number.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Meaning {
    /// The better of two d20 counts.
    Advantage,
    /// The worse of two d20 counts.
    Disadvantage,
    /// A critical hit, which doubles the damage dice in some games.
    Critical,
    /// The number that the total must reach: `dc 15`.
    Target,
    /// A number or dice to add, with that spelling: `plus 5` is `+N`.
    Term(&'static str),
    /// An option of the dice in words, with its spelling: `keep 3` is `kN`.
    Option(&'static str),
    /// Words of dice that have several readings, with their spellings between spaces. The spelling
    /// `N#` or `2#` stands before the roll, and repeats it.
    Unclear(&'static str),
    /// Words that may keep, drop or count some of several dice, with their spellings: `highest`.
    Pool(&'static str),
    /// Words that may change a roll unless prose stands beside them, with their spellings: `aces`.
    Loose(&'static str),
    /// The name of a die that is added to a d20, with its spelling: `bless` is `+1d4`.
    Die(&'static str),
    /// A word that changes an amount of damage or healing, with what it does: `/2`, `*2`, `max` or
    /// nothing that is known. A `?` after that says that games differ.
    Amount(&'static str),
    /// What a roll is for: `stealth`, `longsword`.
    Name,
    /// An ordinary word that looks like a misspelt rule word.
    Prose,
    /// A phrase of a [`WordList`], with what its line says of it.
    Listed(&'static str),
}

/// Some tokens that the vocabulary knows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Phrase<'t> {
    /// What the phrase means.
    pub meaning: Meaning,
    /// How many tokens the phrase takes.
    pub length: usize,
    /// Whether nobody writes the phrase in a sentence, as with `adv` and `dc 15`.
    pub is_code: bool,
    /// Whether the phrase is the name of damage, or of a kind of it.
    pub is_damage: bool,
    /// Whether the phrase speaks of healing, as `regains` does.
    pub is_healing: bool,
    /// Whether the phrase names a number that sheets often have, as `dex` does.
    pub is_stat: bool,
    /// The phrase's number or dice, if it has any. A number in words has its digits as its text.
    pub number: Option<Token<'t>>,
    /// A token that is one slip away from a word of the phrase, and that word.
    pub slip: Option<(Token<'t>, &'static str)>,
}

impl Phrase<'_> {
    /// What the line of a [`WordList`] says of this phrase, such as the rounds in a minute.
    pub fn detail(&self) -> &'static str {
        if let Meaning::Listed(detail) = self.meaning { detail } else { "" }
    }

    /// Whether the phrase may ask for separate rolls, as `x6` and `6 times` do.
    pub(crate) fn repeats(&self) -> bool {
        matches!(self.meaning, Meaning::Unclear(spellings) if spellings.contains('#'))
    }
}

#[derive(Clone)]
struct Entry {
    pattern: Vec<&'static str>,
    meaning: Meaning,
    is_code: bool,
    is_damage: bool,
    is_healing: bool,
    is_stat: bool,
}

struct Vocabulary {
    /// Each word's entries are ordered so that the longest comes first.
    by_first_word: HashMap<&'static str, Vec<Entry>>,
    /// The first words of rules that are long enough to be known when they are misspelt.
    long_rule_words: Vec<&'static str>,
    /// Each number's digits, followed by its words. The longest comes first.
    numbers: Vec<Vec<&'static str>>,
    /// The entries of each [`WordList`], the longest first.
    lists: HashMap<&'static str, Vec<Entry>>,
    /// The English word for each word of another language.
    english: BTreeMap<&'static str, &'static str>,
    /// The other languages' words for advantage and disadvantage, which are known when they are misspelt.
    long_translations: Vec<&'static str>,
}

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let mut by_first_word = HashMap::<_, Vec<Entry>>::new();
    let lines = FILES.iter().flat_map(|file| file.lines());
    let (numbers, lines): (Vec<_>, Vec<_>) = lines
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .partition(|line| line.starts_with(NUMBERS));
    let (listed, lines): (Vec<_>, Vec<_>) =
        lines.into_iter().partition(|line| line.starts_with(LIST));
    let (translations, lines): (Vec<_>, Vec<_>) =
        lines.into_iter().partition(|line| line.starts_with(TRANSLATIONS));
    let english = BTreeMap::from_iter(translations.into_iter().flat_map(translations_in));
    let mut lists = HashMap::<_, Vec<Entry>>::new();
    for line in listed {
        let name = line[LIST.len()..].split([' ', ':']).next().unwrap_or_default();
        lists.entry(name).or_default().extend(entries(line));
    }
    for list in lists.values_mut() {
        list.sort_by_key(|entry| std::cmp::Reverse(entry.length()));
    }
    for entry in lines.into_iter().flat_map(entries) {
        let first = entry.pattern[usize::from(entry.pattern[0] == "^")];
        by_first_word.entry(first).or_default().push(entry);
    }
    let mut long_rule_words = Vec::new();
    for (word, entries) in &mut by_first_word {
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.length()));
        if word.chars().count() >= SHORTEST_WITH_SLIPS && entries.iter().any(Entry::has_slips) {
            long_rule_words.push(*word);
        }
    }
    long_rule_words.sort_unstable();
    let mut numbers =
        Vec::from_iter(numbers.iter().flat_map(|line| patterns(&line[NUMBERS.len()..])));
    numbers.sort_by_key(|number| std::cmp::Reverse(number.len()));
    for number in numbers.iter().filter(|number| number.len() == 2) {
        let counted = by_first_word["N"].clone();
        by_first_word.entry(number[1]).or_default().extend(counted);
    }
    for (&word, meant) in &english {
        let Some(of_meant) = by_first_word.get(meant).cloned() else { continue };
        let entries = by_first_word.entry(word).or_default();
        entries.extend(of_meant);
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.length()));
    }
    let is_long = |word: &&str| {
        word.chars().count() >= SHORTEST_WITH_SLIPS && english[word].ends_with("advantage")
    };
    let long_translations = english.keys().copied().filter(is_long).collect();
    Vocabulary { by_first_word, long_rule_words, numbers, lists, english, long_translations }
});

/// Reads a line of translations into each word and its English.
fn translations_in(line: &'static str) -> impl Iterator<Item = (&'static str, &'static str)> {
    let (meant, words) =
        line[TRANSLATIONS.len()..].split_once(": ").expect("a line of the vocabulary has a colon");
    words.split(", ").map(move |word| (word, meant))
}

/// The English rule word that a `word` of another language stands for. The word must be in lower case.
///
/// ```
/// assert_eq!(["feuer", "fire"].map(diceparser::in_english), [Some("fire"), None]);
/// ```
pub fn in_english(word: &str) -> Option<&'static str> {
    VOCABULARY.english.get(word).copied()
}

/// The rule word of a script without spaces that is a part of this `word`, as `优势` is of `优势攻击`.
pub(crate) fn unspaced_within(word: &str) -> Option<&'static str> {
    const FIRST_CJK: &str = "\u{2e80}";
    (word >= FIRST_CJK).then_some(())?;
    VOCABULARY
        .english
        .range(FIRST_CJK..)
        .map(|(known, _)| *known)
        .find(|known| word.contains(known))
}

/// Lists each way to pick among the alternatives of a line's phrases.
fn patterns(phrases: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    let extended = |patterns: Vec<Vec<&'static str>>, place: &'static str| {
        let choices = place.trim_end_matches('?').split('|');
        let longer = choices
            .flat_map(|word| patterns.iter().map(move |start| [start, &[word][..]].concat()));
        longer.chain(patterns.iter().filter(|_| place.ends_with('?')).cloned()).collect()
    };
    phrases.split(", ").flat_map(move |phrase| phrase.split(' ').fold(vec![vec![]], extended))
}

/// Reads one line of a file into an entry for each of its patterns.
fn entries(line: &'static str) -> Vec<Entry> {
    let (head, phrases) = line.split_once(": ").expect("a line of the vocabulary has a colon");
    let (kind, spelling) = head.split_once(' ').unwrap_or((head, ""));
    let meaning = match kind {
        "advantage" => Meaning::Advantage,
        "disadvantage" => Meaning::Disadvantage,
        "critical" => Meaning::Critical,
        "target" => Meaning::Target,
        "term" => Meaning::Term(spelling),
        "option" => Meaning::Option(spelling),
        "unclear" => Meaning::Unclear(spelling),
        "pool" => Meaning::Pool(spelling),
        "loose" => Meaning::Loose(spelling),
        "die" => Meaning::Die(spelling),
        "amount" => Meaning::Amount(spelling),
        "name" => Meaning::Name,
        "prose" => Meaning::Prose,
        "slip" => Meaning::Listed(spelling),
        "list" => Meaning::Listed(spelling.split_once(' ').map_or("", |(_, detail)| detail)),
        other => panic!("the vocabulary has no meaning {other}"),
    };
    patterns(phrases)
        .map(|pattern| Entry {
            pattern,
            meaning,
            is_code: spelling == "code",
            is_damage: spelling == "damage",
            is_healing: spelling == "healing",
            is_stat: spelling == "stat",
        })
        .collect()
}

impl Entry {
    /// Whether the entry's words are known when they are misspelt. Everyday words are not.
    fn has_slips(&self) -> bool {
        !matches!(
            self.meaning,
            Meaning::Name
                | Meaning::Prose
                | Meaning::Pool(_)
                | Meaning::Loose(_)
                | Meaning::Listed(_)
        )
    }

    /// Whether `typed` is a misspelling of the entry's `word`.
    fn is_misspelt(&self, typed: &str, word: &str) -> bool {
        let is_often_shortened = word.contains("advantage");
        (self.has_slips() && is_slip(typed, word))
            || (is_often_shortened && is_shortened(typed, word))
    }

    fn length(&self) -> usize {
        self.pattern.iter().filter(|word| !["^", "$"].contains(word)).count()
    }

    /// The phrase that this entry makes of the tokens from `start` on, if they fit it.
    fn read<'t>(&self, tokens: &[Token<'t>], start: usize) -> Option<Phrase<'t>> {
        let Self { meaning, is_code, is_damage, is_healing, is_stat, .. } = *self;
        let mut phrase = Phrase {
            meaning,
            length: 0,
            is_code,
            is_damage,
            is_healing,
            is_stat,
            number: None,
            slip: None,
        };
        for &word in &self.pattern {
            let rest = &tokens[start + phrase.length..];
            match (word, rest.first()) {
                ("^", _) if start == 0 => continue,
                ("$", _)
                    if rest
                        .iter()
                        .all(|token| matches!(token.kind, TokenKind::Sign('.' | '!'))) =>
                {
                    continue;
                }
                ("N", Some(token)) if token.kind == TokenKind::Number => {
                    phrase.number = Some(*token)
                }
                ("X", Some(token)) if token.is_operand() => phrase.number = Some(*token),
                ("S", Some(token)) if phrase_at(rest, 0).is_some_and(|name| name.is_stat) => {
                    phrase.number = Some(*token)
                }
                ("N", Some(token)) if token.kind == TokenKind::Variable => {
                    phrase.number = Some(*token)
                }
                ("N" | "X", _) => {
                    let (number, length) = number_in_words(rest)?;
                    // A number in words may be a part of a sentence, so its phrase is no code.
                    (phrase.number, phrase.is_code) = (Some(number), false);
                    phrase.length += length - 1;
                }
                (_, Some(token)) if token.text == word || key(token) == word => {}
                // A short word of another language may be an ordinary one in a third, so it is no code.
                (_, Some(token)) if in_english(&key(token)) == Some(word) => phrase.is_code = false,
                (_, Some(token)) if self.is_misspelt(&key(token), word) => {
                    phrase.slip = Some((*token, word));
                }
                _ => return None,
            }
            phrase.length += 1;
        }
        // The phrase must end where a word does, unlike the `max 30` of `max 30ft`.
        let is_cut = tokens.get(start + phrase.length).is_some_and(|next| {
            let goes_on = next.kind == TokenKind::Word || next.kind == TokenKind::Number;
            goes_on
                && !next.is_spaced
                && !matches!(tokens[start + phrase.length - 1].kind, TokenKind::Sign(_))
        });
        // In `drop lowest 6 times`, the number starts a phrase of its own.
        let last = start + phrase.length - 1;
        let loses_number = last > start
            && last + 1 < tokens.len()
            && phrase.number.is_some_and(|number| number.start == tokens[last].start)
            && phrase_at(tokens, last).is_some_and(|next| next.repeats());
        // The `dis` of `dis-own` may be only a part of that word.
        phrase.is_code &= hyphenated(&tokens[last..]).is_none();
        (!is_cut && !loses_number).then_some(phrase)
    }
}

/// The word that a hyphen joins to the first of the tokens, if that is a word too.
fn hyphenated<'t>(tokens: &[Token<'t>]) -> Option<Token<'t>> {
    let [first, hyphen, second, ..] = tokens else { return None };
    let is_joined = hyphen.kind == TokenKind::Sign('-') && !hyphen.is_spaced && !second.is_spaced;
    (is_joined && [first.kind, second.kind] == [TokenKind::Word; 2]).then_some(*second)
}

/// The number in words that the tokens start with, as a token of digits, and how many tokens it takes.
pub(crate) fn number_in_words<'t>(tokens: &[Token<'t>]) -> Option<(Token<'t>, usize)> {
    let first = tokens.first().filter(|first| first.kind == TokenKind::Word)?;
    let is_next = |words: &[&str]| {
        words.len() <= tokens.len()
            && words.iter().zip(tokens).all(|(word, token)| token.text.eq_ignore_ascii_case(word))
    };
    let number = VOCABULARY.numbers.iter().find(|number| is_next(&number[1..]))?;
    let (digits, length) =
        (Token { kind: TokenKind::Number, text: number[0], ..*first }, number.len() - 1);
    // `one-eyed` is no number.
    hyphenated(&tokens[length - 1..]).is_none().then_some((digits, length))
}

/// The number from zero to thirty that `word` spells, in any letter case.
///
/// ```
/// use diceparser::number_word;
///
/// assert_eq!(["Seven", "twenty-one", "one-eyed", "7"].map(number_word), [Some(7), Some(21), None, None]);
/// ```
pub fn number_word(word: &str) -> Option<u32> {
    let all = Vec::from_iter(tokens(word).take(4));
    number_in_words(&all).filter(|(_, length)| *length == all.len())?.0.text.parse().ok()
}

/// The form in which a token is looked up. A file writes `ˆ` for the sign `^`.
fn key(token: &Token<'_>) -> CompactString {
    match token.kind {
        TokenKind::Word if token.text.is_ascii() => {
            CompactString::from(token.text).to_ascii_lowercase()
        }
        TokenKind::Word => {
            let plain =
                token.text.chars().map(|letter| if letter == '’' { '\'' } else { narrow(letter) });
            plain.flat_map(char::to_lowercase).collect()
        }
        TokenKind::Number => "N".into(),
        TokenKind::Sign('^') => "ˆ".into(),
        TokenKind::Sign(sign) => CompactString::from_iter([sign]),
        _ => CompactString::default(),
    }
}

/// The longest phrase of the vocabulary that starts at `tokens[start]`. One that is spelt right comes
/// before one with a [slip](is_slip).
///
/// ```
/// use diceparser::{Meaning, phrase_at, tokens};
///
/// let words: Vec<_> = tokens("sleight of hand, advantge").collect();
/// assert_eq!(phrase_at(&words, 0).map(|name| (name.meaning, name.length)), Some((Meaning::Name, 3)));
/// assert_eq!(phrase_at(&words, 4).and_then(|rule| rule.slip).map(|slip| slip.1), Some("advantage"));
/// ```
pub fn phrase_at<'t>(tokens: &[Token<'t>], start: usize) -> Option<Phrase<'t>> {
    let (vocabulary, first) = (&*VOCABULARY, tokens.get(start)?);
    if let Some(second) = hyphenated(&tokens[start..]) {
        let joined = key(first) + key(&second).as_str();
        let whole = phrase_at(&[Token { text: &joined, ..*first }], 0);
        if let Some(whole) = whole.filter(|whole| whole.slip.is_none()) {
            let Phrase { meaning, is_code, is_damage, is_healing, is_stat, .. } = whole;
            let (length, number, slip) = (3, None, None);
            return Some(Phrase {
                meaning,
                length,
                is_code,
                is_damage,
                is_healing,
                is_stat,
                number,
                slip,
            });
        }
    }
    let folded;
    let word = match first.text.bytes().all(|byte| byte.is_ascii_lowercase()) {
        true => first.text,
        false => {
            folded = key(first);
            folded.as_str()
        }
    };
    let read = |entries: &Vec<Entry>| entries.iter().find_map(|entry| entry.read(tokens, start));
    let slip_of = |meant: &'static str| {
        let phrase = phrase_at(&[Token { text: meant, ..*first }], 0)?;
        Some(Phrase { slip: Some((*first, meant)), ..phrase })
    };
    match vocabulary.by_first_word.get(word) {
        Some(entries) => match read(entries)? {
            // Only a line of misspellings gives this meaning here, and it holds the word that is meant.
            Phrase { meaning: Meaning::Listed(meant), .. } => slip_of(meant),
            phrase => Some(phrase),
        },
        None if word.len() + 1 < SHORTEST_WITH_SLIPS => None,
        None => {
            let mut near = vocabulary
                .long_rule_words
                .iter()
                .filter(|long| is_slip(word, long) || is_shortened(word, long));
            near.find_map(|meant| read(&vocabulary.by_first_word[meant])).or_else(|| {
                let misspelt = vocabulary.long_translations.iter().find(|long| is_slip(word, long));
                let meant = misspelt.copied().or_else(|| unspaced_within(word));
                // A word that only games' packs know has no phrase here.
                slip_of(meant.filter(|meant| vocabulary.by_first_word.contains_key(meant))?)
            })
        }
    }
}

/// The longest phrase of a `list` that starts at `tokens[start]`.
pub fn listed_at<'t>(list: WordList, tokens: &[Token<'t>], start: usize) -> Option<Phrase<'t>> {
    let first = key(tokens.get(start)?);
    let meant = in_english(&first);
    // Lists are long, and most of their phrases are ruled out by the first word.
    let may_start = |entry: &&Entry| {
        let word = entry.pattern[0];
        word == first || Some(word) == meant || ["^", "N", "X", "S"].contains(&word)
    };
    VOCABULARY.lists[list.0].iter().filter(may_start).find_map(|entry| entry.read(tokens, start))
}

impl WordList {
    /// Whether all of `text` is one phrase of this list.
    pub fn has(self, text: &str) -> bool {
        let all = Vec::from_iter(tokens(text).take(8));
        listed_at(self, &all, 0).is_some_and(|phrase| phrase.length == all.len())
    }

    /// The first word of each of the list's phrases, with what its line says of it.
    pub fn words(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        VOCABULARY.lists[self.0].iter().map(|entry| match entry.meaning {
            Meaning::Listed(detail) => (entry.pattern[0], detail),
            _ => (entry.pattern[0], ""),
        })
    }
}

/// If `word` is a sign in words, as `plus` is: its spelling, with `N` for what is added or subtracted.
///
/// [`phrase_at`] knows such a word only before a number, so this serves where a stat follows it.
pub fn term_spelling(word: Token<'_>) -> Option<&'static str> {
    let number = Token { kind: TokenKind::Number, text: "1", is_spaced: true, ..word };
    match phrase_at(&[word, number], 0)?.meaning {
        Meaning::Term(spelling) => Some(spelling),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_translation_means_what_its_english_word_does_and_is_no_english_word() {
        let english_words = Vec::from_iter(FILES[0].split([' ', '|', ',', '?', '\n']));
        let meaning = |word: &str| phrase_at(&Vec::from_iter(tokens(word)), 0).map(|it| it.meaning);
        for (word, meant) in FILES
            .iter()
            .flat_map(|file| file.lines())
            .filter(|line| line.starts_with(TRANSLATIONS))
            .flat_map(translations_in)
        {
            assert_eq!((in_english(word), meaning(word)), (Some(meant), meaning(meant)), "{word}");
            assert!(!english_words.contains(&word) && *word == word.to_lowercase(), "{word}");
        }
    }
}
