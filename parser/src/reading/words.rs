//! Sorts the words beside a roll into rule words, names and prose, by what is known.

use std::ops::Range;

use smallvec::SmallVec;

use crate::ast::End;
use crate::command::Context;
use crate::lexer::{Token, TokenKind, tokens};
use crate::stats::{Stats, Value};
use crate::vocabulary::{Meaning, Phrase, phrase_at, term_spelling};

/// These signs only punctuate. Any other may say something, as `?` and an emoji do, and is prose.
const PUNCTUATION: &str = ",.:;!()[]*_/-&";

/// What a rule word asks for. A text is in the dice language's spelling.
#[derive(Clone, PartialEq, Eq)]
pub enum Rule {
    Advantage(End),
    Critical,
    /// `dc 15`, and its number.
    Target(String, String),
    /// `>= 15`: the relation and the bound.
    Test(String, String),
    /// `+1d4`.
    Term(String),
    /// `k3`.
    Option(String),
    /// The spellings that it may have.
    Unclear(Vec<String>),
    /// Dice or a saved roll with no sign before it, which may be added or be a roll of its own.
    Roll,
    /// The name of a die that is added, as `bless` is, with its term.
    Die(&'static str),
}

/// A rule word, where it stands in the words.
pub struct RuleWord {
    pub rule: Rule,
    pub span: Range<usize>,
    pub is_code: bool,
    /// Where a misspelt word stands, and its right spelling.
    pub slip: Option<(Range<usize>, &'static str)>,
    /// Nothing but codes and punctuation stands between it and the roll.
    pub is_direct: bool,
    /// Nothing but punctuation follows it.
    pub is_last: bool,
}

enum Kind {
    Rule(Rule),
    Name,
    Prose,
    Punctuation,
}

/// The rule words among `words`, and whether any of the others is prose. Saved rolls are rule words
/// only if `adds_saved_rolls`.
pub fn sorted(words: &str, context: &Context<'_>, adds_saved_rolls: bool) -> (Vec<RuleWord>, bool) {
    let stats = context.stats;
    let all: SmallVec<[Token<'_>; 12]> = tokens(words).collect();
    let (mut rules, mut has_prose, mut is_direct, mut next) =
        (Vec::<RuleWord>::new(), false, true, 0);
    while let Some(token) = all.get(next) {
        let phrase = phrase_at(&all, next);
        let stat = stats.and_then(|stats| stats.at_start(&words[token.start..]));
        let stat = stat.filter(|_| phrase.is_none_or(|it| it.number.is_none()));
        let signed =
            signed(words, &all, next, stats).or_else(|| stat_after_word(words, &all, next, stats?));
        let (kind, length, phrase) = match (signed, stat, phrase) {
            (Some((rule, length)), ..) => (Kind::Rule(rule), length, None),
            (_, Some((bytes, stat)), _) => {
                let is_added = matches!(&stat.value, Value::Roll(roll, _) if adds_saved_rolls && !roll.contains("d20"));
                let length =
                    all[next..].iter().take_while(|it| it.start < token.start + bytes).count();
                (if is_added { Kind::Rule(Rule::Roll) } else { Kind::Name }, length, None)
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
                TokenKind::Dice => (Kind::Rule(Rule::Roll), 1, None),
                TokenKind::Word if is_rule_with_digits(&all[next..]) => {
                    (Kind::Rule(Rule::Unclear(Vec::new())), 2, None)
                }
                TokenKind::Word
                    if context.doubling_words().any(|it| it.eq_ignore_ascii_case(token.text)) =>
                {
                    (Kind::Rule(Rule::Critical), 1, None)
                }
                TokenKind::Quoted => (Kind::Name, 1, None),
                TokenKind::Sign(sign) if PUNCTUATION.contains(sign) => (Kind::Punctuation, 1, None),
                _ => (Kind::Prose, 1, None),
            },
        };
        next += length;
        if !matches!(kind, Kind::Punctuation) {
            rules.last_mut().into_iter().for_each(|last| last.is_last = false);
        }
        has_prose |= matches!(kind, Kind::Prose);
        match kind {
            Kind::Rule(rule) => {
                let is_code =
                    phrase.map_or(matches!(rule, Rule::Term(_) | Rule::Test(..)), |it| it.is_code);
                let slip = phrase.and_then(|it| it.slip).map(|(typed, word)| (typed.span(), word));
                let span = token.start..all[next - 1].span().end;
                rules.push(RuleWord { rule, span, is_code, slip, is_direct, is_last: true });
                is_direct &= is_code;
            }
            Kind::Name | Kind::Prose => is_direct = false,
            Kind::Punctuation => {}
        }
    }
    (rules, has_prose)
}

/// The term of `plus dex`, and its number of tokens.
fn stat_after_word(
    words: &str,
    all: &[Token<'_>],
    start: usize,
    stats: &Stats,
) -> Option<(Rule, usize)> {
    let name = all.get(start + 1)?;
    let end = name.start + stats.at_start(&words[name.start..])?.0;
    let spelling = term_spelling(all[start])?;
    let length = all[start..].iter().take_while(|token| token.start < end).count();
    Some((Rule::Term(spelling.replace('N', &words[name.start..end])), length))
}

/// Whether the tokens start as `adv2` does, which some rollers take for two more dice.
pub fn is_rule_with_digits(all: &[Token<'_>]) -> bool {
    let changes_dice = |phrase: Phrase<'_>| {
        matches!(phrase.meaning, Meaning::Advantage | Meaning::Disadvantage | Meaning::Critical)
    };
    matches!(all, [_, next, ..] if next.is_operand() && !next.is_spaced)
        && phrase_at(&all[..1], 0).is_some_and(changes_dice)
}

fn kind_of(phrase: &Phrase<'_>, tokens: &[Token<'_>]) -> Kind {
    let number = phrase.number.map(|number| number.plain()).unwrap_or_default();
    let spelled = |spelling: &str| spelling.replace('N', &number);
    Kind::Rule(match phrase.meaning {
        Meaning::Advantage => Rule::Advantage(End::Highest),
        Meaning::Disadvantage => Rule::Advantage(End::Lowest),
        Meaning::Critical => Rule::Critical,
        Meaning::Target => {
            let is_known =
                |word: &String| ["dc", "ac"].iter().any(|known| word.eq_ignore_ascii_case(known));
            let word =
                tokens.iter().map(Token::plain).find(is_known).unwrap_or_else(|| "vs".to_owned());
            let space = if tokens.len() == 2 && !tokens[1].is_spaced { "" } else { " " };
            Rule::Target(format!("{word}{space}{number}"), number)
        }
        Meaning::Term(spelling) => Rule::Term(spelled(spelling)),
        Meaning::Option(spelling) => Rule::Option(spelled(spelling)),
        Meaning::Unclear(spellings) => {
            Rule::Unclear(spellings.split_whitespace().map(spelled).collect())
        }
        Meaning::Die(term) => Rule::Die(term),
        Meaning::Name => return Kind::Name,
        Meaning::Amount(_) | Meaning::Prose => return Kind::Prose,
    })
}

/// The term or the test that starts with the sign at `all[start]`, and its number of tokens.
fn signed(
    words: &str,
    all: &[Token<'_>],
    start: usize,
    stats: Option<&Stats>,
) -> Option<(Rule, usize)> {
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
        && phrase_at(all, first).is_none_or(|it| it.meaning == Meaning::Name);
    let is_unit = operand.kind == TokenKind::Number
        && all.get(first + 1).is_some_and(|it| !it.is_spaced && it.kind == TokenKind::Word);
    if is_unit && is_sum && phrase_at(all, first + 1).is_some_and(|it| it.meaning == Meaning::Name)
    {
        return Some((Rule::Term(sign.plain() + &operand.plain()), 2));
    }
    let opens_bracket =
        operand.kind == TokenKind::Sign('(') && all.get(first + 1).is_some_and(Token::is_operand);
    ((operand.is_operand() && !is_unit) || stat_end.is_some() || is_added_word || opens_bracket)
        .then_some(())?;

    // The term goes on to the next space, but for punctuation at its end.
    let is_inside =
        |token: &&Token<'_>| !token.is_spaced || stat_end.is_some_and(|end| token.start < end);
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
        String::from_iter(tokens.iter().enumerate().flat_map(|(index, it)| {
            [if index > 0 && it.is_spaced { " " } else { "" }.to_owned(), it.plain()]
        }))
    };
    let (signs, value) = (plain(&all[start..first]), plain(&all[first..end]));
    Some((if is_test { Rule::Test(signs, value) } else { Rule::Term(signs + &value) }, end - start))
}
