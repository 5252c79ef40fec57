//! Sorts the words beside a roll into rule words, names and prose, by what is known.

use std::ops::Range;

use smallvec::SmallVec;

use super::Standing;
use crate::ast::{End, Relation};
use crate::command::Context;
use crate::lexer::{Token, TokenKind, tokens};
use crate::stats::{Stats, Value};
use crate::syntax::relation_of;
use crate::vocabulary::{Meaning, Phrase, in_english, phrase_at, term_spelling};

/// The signs that only punctuate. Any other sign may say something, as `?` and an emoji do, and is prose.
const PUNCTUATION: &str = ",.:;!()[]*_/-&";

/// What a rule word asks for. A text is in the dice language's spelling.
#[derive(Clone, PartialEq, Eq)]
pub enum WordEffect {
    Advantage(End),
    Critical,
    /// A target such as `dc 15`, and its number alone.
    Target(String, String),
    /// A test such as `>= 15`, as its relation and its bound.
    Test(Relation, String),
    /// A term with its sign, such as `+1d4`.
    Term(String),
    /// An option of the dice, such as `k3`.
    Option(String),
    /// Words with several meanings, and the spelling of each.
    Unclear(Vec<String>),
    /// `x6` or `6 times`, with the spellings of what else it may mean.
    Repeat {
        count: String,
        others: Vec<String>,
    },
    /// Dice or a saved roll with no sign before it, which may be added or be a roll of its own.
    Roll,
    /// The name of a die that is added, as `bless` is, with its term.
    Die(&'static str),
}

/// A rule word, where it stands in the words.
pub struct RuleWord {
    pub effect: WordEffect,
    pub span: Range<usize>,
    pub standing: Standing,
    /// What the word means, if it is one of the vocabulary.
    pub meaning: Option<Meaning>,
    /// Where a misspelt word stands, and its right spelling.
    pub slip: Option<(Range<usize>, &'static str)>,
}

/// What [`sorted`] finds among some words.
pub struct SortedWords {
    pub rules: Vec<RuleWord>,
    pub has_prose: bool,
}

enum WordKind {
    Rule(WordEffect),
    Name,
    Prose,
    Punctuation,
}

/// The rule words among `words`, and whether any of the others is prose. Saved rolls are rule words
/// only if `adds_saved_rolls`.
pub fn sorted(words: &str, context: &Context<'_>, adds_saved_rolls: bool) -> SortedWords {
    let stats = context.stats;
    let all: SmallVec<[Token<'_>; 12]> = tokens(words).collect();
    let (mut rules, mut has_prose, mut is_direct, mut next) =
        (Vec::<RuleWord>::new(), false, true, 0);
    while let Some(token) = all.get(next) {
        let phrase = phrase_at(&all, next);
        let stat = stats.and_then(|stats| stats.at_start(&words[token.start..]));
        // A stat goes before a phrase, but not before `dc 15` or the Spanish `con ventaja`.
        let is_whole_rule = |phrase: Phrase<'_>| {
            phrase.number.is_some()
                || (phrase.length > 1
                    && matches!(phrase.meaning, Meaning::Advantage | Meaning::Disadvantage))
        };
        let stat = stat.filter(|_| !phrase.is_some_and(is_whole_rule));
        let signed =
            signed(words, &all, next, stats).or_else(|| stat_after_word(words, &all, next, stats?));
        let (kind, length, phrase) = match (signed, stat, phrase) {
            (Some((effect, length)), ..) => (WordKind::Rule(effect), length, None),
            (_, Some((bytes, stat)), _) => {
                let is_added = matches!(&stat.value, Value::Roll(roll, _) if adds_saved_rolls && !roll.contains("d20"));
                let length = all[next..]
                    .iter()
                    .take_while(|later| later.start < token.start + bytes)
                    .count();
                (
                    if is_added { WordKind::Rule(WordEffect::Roll) } else { WordKind::Name },
                    length,
                    None,
                )
            }
            // The `/2` of `1/2` and the `x2` of `box2` are parts of a word.
            (.., Some(phrase))
                if token.is_spaced
                    || next == 0
                    || !all[next - 1].is_operand()
                    || phrase.meaning == Meaning::Name =>
            {
                (kind_of(&phrase, &all[next..next + phrase.length]), phrase.length, Some(phrase))
            }
            _ => match token.kind {
                TokenKind::Dice => (WordKind::Rule(WordEffect::Roll), 1, None),
                TokenKind::Word if is_rule_with_digits(&all[next..]) => {
                    (WordKind::Rule(WordEffect::Unclear(Vec::new())), 2, None)
                }
                TokenKind::Word
                    if context
                        .doubling_words()
                        .any(|word| word.eq_ignore_ascii_case(token.text)) =>
                {
                    (WordKind::Rule(WordEffect::Critical), 1, None)
                }
                TokenKind::Quoted => (WordKind::Name, 1, None),
                TokenKind::Sign(sign) if PUNCTUATION.contains(sign) => {
                    (WordKind::Punctuation, 1, None)
                }
                _ => (WordKind::Prose, 1, None),
            },
        };
        next += length;
        if !matches!(kind, WordKind::Punctuation) {
            rules.last_mut().into_iter().for_each(|last| last.standing.is_last = false);
        }
        has_prose |= matches!(kind, WordKind::Prose);
        match kind {
            WordKind::Rule(effect) => {
                // In `axe - 30 ft away`, the dash may only set off the label.
                let is_dash = token.kind == TokenKind::Sign('-')
                    && all
                        .get(next - length + 1)
                        .is_some_and(|after| after.is_spaced && after.kind == TokenKind::Number);
                let is_code = phrase.map_or(
                    !is_dash && matches!(effect, WordEffect::Term(_) | WordEffect::Test(..)),
                    |phrase| phrase.is_code,
                );
                let slip =
                    phrase.and_then(|phrase| phrase.slip).map(|(typed, word)| (typed.span(), word));
                let span = token.start..all[next - 1].span().end;
                let is_target = matches!(effect, WordEffect::Target(..));
                let standing = Standing { is_code, is_direct, is_target, is_last: true };
                let meaning = phrase.map(|phrase| phrase.meaning);
                rules.push(RuleWord { effect, span, standing, meaning, slip });
                is_direct &= is_code;
            }
            WordKind::Name | WordKind::Prose => is_direct = false,
            WordKind::Punctuation => {}
        }
    }
    SortedWords { rules, has_prose }
}

/// The term of `plus dex`, and its number of tokens.
fn stat_after_word(
    words: &str,
    all: &[Token<'_>],
    start: usize,
    stats: &Stats,
) -> Option<(WordEffect, usize)> {
    let name = all.get(start + 1)?;
    let end = name.start + stats.at_start(&words[name.start..])?.0;
    let spelling = term_spelling(all[start])?;
    let length = all[start..].iter().take_while(|token| token.start < end).count();
    Some((WordEffect::Term(spelling.replace('N', &words[name.start..end])), length))
}

/// Whether the tokens start as `adv2` does, which some rollers take for two more dice.
pub fn is_rule_with_digits(all: &[Token<'_>]) -> bool {
    let changes_dice = |phrase: Phrase<'_>| {
        matches!(phrase.meaning, Meaning::Advantage | Meaning::Disadvantage | Meaning::Critical)
    };
    matches!(all, [_, next, ..] if next.is_operand() && !next.is_spaced)
        && phrase_at(&all[..1], 0).is_some_and(changes_dice)
}

fn kind_of(phrase: &Phrase<'_>, tokens: &[Token<'_>]) -> WordKind {
    let number = phrase.number.map(|number| number.plain()).unwrap_or_default();
    let spelled = |spelling: &str| spelling.replace('N', &number);
    WordKind::Rule(match phrase.meaning {
        Meaning::Advantage => WordEffect::Advantage(End::Highest),
        Meaning::Disadvantage => WordEffect::Advantage(End::Lowest),
        Meaning::Critical => WordEffect::Critical,
        Meaning::Target => {
            let is_known =
                |word: &String| ["dc", "ac"].iter().any(|known| word.eq_ignore_ascii_case(known));
            let english =
                |word: String| in_english(&word.to_lowercase()).map_or(word, str::to_owned);
            let word = tokens
                .iter()
                .map(Token::plain)
                .map(english)
                .find(is_known)
                .unwrap_or_else(|| "vs".to_owned());
            let space = if tokens.len() == 2 && !tokens[1].is_spaced { "" } else { " " };
            WordEffect::Target(format!("{word}{space}{number}"), number)
        }
        Meaning::Term(spelling) => WordEffect::Term(spelled(spelling)),
        Meaning::Option(spelling) => WordEffect::Option(spelled(spelling)),
        Meaning::Unclear(spellings) if phrase.repeats() => {
            let (count, others) = spellings.split_once('#').unwrap_or_default();
            let others = others.split_whitespace().map(spelled).collect();
            WordEffect::Repeat { count: spelled(count), others }
        }
        Meaning::Unclear(spellings) | Meaning::Pool(spellings) | Meaning::Loose(spellings) => {
            WordEffect::Unclear(spellings.split_whitespace().map(spelled).collect())
        }
        Meaning::Amount(effect) if effect.starts_with(['*', '/']) && phrase.slip.is_none() => {
            WordEffect::Unclear(vec![effect.trim_end_matches('?').to_owned()])
        }
        Meaning::Die(term) => WordEffect::Die(term),
        Meaning::Name => return WordKind::Name,
        Meaning::Amount(_) | Meaning::Prose | Meaning::Listed(_) => return WordKind::Prose,
    })
}

/// The term or the test that starts with the sign at `all[start]`, and its number of tokens.
fn signed(
    words: &str,
    all: &[Token<'_>],
    start: usize,
    stats: Option<&Stats>,
) -> Option<(WordEffect, usize)> {
    matches!(all[start].kind, TokenKind::Sign(_)).then_some(())?;
    let is_relation =
        |token: &&Token<'_>| matches!(token.kind, TokenKind::Sign('<' | '>' | '=' | '≥' | '≤'));
    let relation = all[start..].iter().take(2).take_while(is_relation).count();
    let (sign, before) = (
        &all[start],
        start.checked_sub(1).filter(|_| !all[start].is_spaced).map(|at| all[at].kind),
    );
    let is_sum =
        matches!(sign.kind, TokenKind::Sign('+' | '-')) && before != Some(TokenKind::Number);
    let is_test = relation > 0
        && !matches!(before, Some(TokenKind::Sign(_)))
        && (start == 0 || sign.kind != TokenKind::Sign('='));
    (is_sum || is_test).then_some(())?;

    let first = start + relation.max(1);
    let operand = all.get(first)?;
    let stat_end = stats
        .and_then(|stats| stats.at_start(&words[operand.start..]))
        .map(|(bytes, _)| operand.start + bytes);
    let is_added_word = sign.kind == TokenKind::Sign('+')
        && sign.is_spaced
        && !operand.is_spaced
        && operand.kind == TokenKind::Word
        && phrase_at(all, first).is_none_or(|phrase| phrase.meaning == Meaning::Name);
    let is_unit = operand.kind == TokenKind::Number
        && all.get(first + 1).is_some_and(|unit| !unit.is_spaced && unit.kind == TokenKind::Word);
    if is_unit
        && is_sum
        && phrase_at(all, first + 1).is_some_and(|phrase| phrase.meaning == Meaning::Name)
    {
        return Some((WordEffect::Term(sign.plain() + &operand.plain()), 2));
    }
    let opens_bracket =
        operand.kind == TokenKind::Sign('(') && all.get(first + 1).is_some_and(Token::is_operand);
    ((operand.is_operand() && !is_unit) || stat_end.is_some() || is_added_word || opens_bracket)
        .then_some(())?;

    // The term goes on to the next space or to a label in brackets, without the punctuation at its end.
    let opens_words = |token: &Token<'_>| {
        token.text == "("
            && words[..token.start].ends_with(char::is_numeric)
            && words[token.span().end..].starts_with(char::is_alphabetic)
    };
    let is_inside = |token: &&Token<'_>| {
        !(token.is_spaced || opens_words(token)) || stat_end.is_some_and(|end| token.start < end)
    };
    let mut end = first + 1 + all[first + 1..].iter().take_while(is_inside).count();
    let ends_term = |token: &Token<'_>| match token.kind {
        TokenKind::Sign(')') => words[operand.start..token.start].contains('('),
        TokenKind::Sign(sign) => sign == ']',
        _ => true,
    };
    while end > first + 1 && !ends_term(&all[end - 1]) {
        end -= 1;
    }
    let plain = |tokens: &[Token<'_>]| {
        String::from_iter(tokens.iter().enumerate().flat_map(|(index, token)| {
            [if index > 0 && token.is_spaced { " " } else { "" }.to_owned(), token.plain()]
        }))
    };
    let (signs, value) = (plain(&all[start..first]), plain(&all[first..end]));
    let effect = match relation_of(&signs) {
        Some(relation) => WordEffect::Test(relation, value),
        None if is_test => WordEffect::Unclear(Vec::new()),
        None => WordEffect::Term(signs + &value),
    };
    Some((effect, end - start))
}
