//! Sorts the words that no argument has taken, by the vocabulary and by the other games' words.

use std::ops::Range;

use super::segment::{Doubt, Reading, Role, Segment};
use super::words::is_operation;
use super::{ArgumentError, ArgumentReader};
use crate::lexer::{Token, TokenKind, tokens};
use crate::reading::Ambiguity;
use crate::slips::is_slip;
use crate::system::argument::Kind;
use crate::system::words::{digits, letters, word_at};
use crate::vocabulary::{Meaning, Phrase, in_english, phrase_at, term_spelling, unspaced_within};

/// No phrase of the vocabulary has more bytes, so no more are looked at for each word.
const LONGEST_PHRASE: usize = 60;

/// The length of the next segment in bytes, its role, and any reason to ask about it.
type Sorted = (usize, Role, Option<Doubt>);

impl<'t> ArgumentReader<'t> {
    /// The rest up to the first space after `from` bytes.
    pub(super) fn word_through(&self, from: usize) -> &'t str {
        let ends =
            |c: char| c.is_whitespace() || ";#".contains(c) || (c == ',' && self.scope.is_repeated);
        &self.rest[..self.rest[from..].find(ends).map_or(self.rest.len(), |end| from + end)]
    }

    /// The rest up to the first space or signed number after `from` bytes, so `stealth` of `stealth+5`.
    fn label_through(&self, from: usize) -> &'t str {
        let word = self.word_through(from);
        let mut signs = word[from..].match_indices(['+', '-', '*']).map(|(at, _)| from + at);
        let starts_term = |&at: &usize| {
            word[..at].ends_with(char::is_alphabetic)
                && is_operation(&word[at..word.floor_char_boundary(at + 4)])
        };
        &word[..signs.find(starts_term).unwrap_or(word.len())]
    }

    /// Whether the dice language goes on here, as in `ed12*2`.
    pub(super) fn is_dice_language(&self, is_glued: bool) -> bool {
        let word = self.word_through(0);
        let is_option = match word.chars().next() {
            Some('[') => false,
            first => word.contains(['{', '[']) || (is_glued && first.is_some_and(|c| c.is_ascii())),
        };
        let last = self.segments.last();
        let is_in_sentence = self.has(Role::Prose)
            || last.is_some_and(|last| matches!(last.role, Role::Rule { has_number: false, .. }));
        // An outcome such as "Success" is no number to go on with.
        let may_be_number = || self.rule.endings.iter().any(|ending| ending.text.is_none());
        last.is_none_or(Segment::is_argument)
            && if is_operation(self.rest) { may_be_number() } else { is_option && !is_in_sentence }
    }

    /// Reads the next word that is no argument, or the next few if they are one name.
    pub(super) fn label_word(&self, is_glued: bool) -> Sorted {
        // Nothing in quotes counts, as after a `#`.
        if let Some(quoted) =
            tokens(self.rest).next().filter(|token| token.kind == TokenKind::Quoted)
        {
            return (quoted.span().end, Role::Name, None);
        }
        let word = self.label_through(0);
        // The brackets of `+1d4[bless]` name the die.
        if let Some(end) = word.find(']').filter(|_| is_glued && word.starts_with('[')) {
            return (end + 1, Role::Name, None);
        }
        let all = self.tokens_ahead();
        let is_sign = |token: &Token<'_>| matches!(token.kind, TokenKind::Sign(_));
        let inside = &all[..all.partition_point(|token| token.start < word.len())];
        let first = inside.iter().position(|token| !is_sign(token));
        match first.map(|first| (first, all[first].kind)) {
            None if self.rest.trim_end() == "+" => {
                (word.len(), Role::Unclear, Some(Doubt::stray(word)))
            }
            None => (word.len(), Role::Name, None),
            Some((_, TokenKind::Mention)) => (word.len(), Role::Mention, None),
            // A link or an emoji has letters and digits that mean nothing.
            Some((first, TokenKind::Word)) if all[first].text.contains([':', '<']) => {
                (self.word_through(0).len(), Role::Name, None)
            }
            Some((first, _)) => (self.name(&all, first))
                .or_else(|| self.repetition())
                .or_else(|| self.stat_term(all[first]))
                .or_else(|| self.rule_within(word))
                .or_else(|| self.slip(&all, first))
                .or_else(|| self.rule_elsewhere(&all, first))
                .unwrap_or_else(|| self.plain_word(word, &inside[first..])),
        }
    }

    /// The bytes of the vocabulary's name that the rest starts with, or 0.
    pub(super) fn name_length(&self) -> usize {
        let name = self.phrase_ahead().filter(|(phrase, _)| phrase.meaning == Meaning::Name);
        name.map_or(0, |(_, length)| length)
    }

    /// The vocabulary's phrase that the rest starts with, and its bytes.
    pub(super) fn phrase_ahead(&self) -> Option<(Phrase<'t>, usize)> {
        let all = self.tokens_ahead();
        phrase_at(&all, 0).map(|phrase| (phrase, all[phrase.length - 1].span().end))
    }

    fn tokens_ahead(&self) -> Vec<Token<'t>> {
        let ahead = &self.rest[..self.rest.floor_char_boundary(LONGEST_PHRASE)];
        let is_own =
            |token: &Token<'_>| !matches!(token.kind, TokenKind::Comment | TokenKind::Sign(';'));
        tokens(ahead).take_while(is_own).collect()
    }

    fn name(&self, all: &[Token<'_>], first: usize) -> Option<Sorted> {
        let (start, context) = (all[first].start, self.scope.context);
        let stat = context.stats.and_then(|stats| stats.at_start(&self.rest[start..]));
        let stat = stat.map(|(length, _)| (start + length, Role::Stat));
        let name = phrase_at(all, first).filter(|phrase| phrase.meaning == Meaning::Name);
        let name = name.map(|name| (all[first + name.length - 1].span().end, Role::Name));
        let (end, role) = name.into_iter().chain(stat).max_by_key(|(end, _)| *end)?;
        let whole = self.label_through(end);
        (!whole[end..].contains(char::is_alphanumeric)).then_some((whole.len(), role, None))
    }

    /// Reads `x2` or `3 times`, which may ask for separate rolls.
    fn repetition(&self) -> Option<Sorted> {
        let (phrase, length) = self.phrase_ahead().filter(|(phrase, _)| phrase.repeats())?;
        let why = Ambiguity::Repetition(self.rest[..length].into());
        let readings = [Reading::Count(phrase.number?.plain()), Reading::AsLabel];
        Some((length, Role::Unclear, Some(Doubt::new(why, readings))))
    }

    /// Reads a stat with its sign in words, such as `plus dex`.
    fn stat_term(&self, word: Token<'_>) -> Option<Sorted> {
        let next = self.rest[word.span().end..].trim_start();
        let stat = self.scope.context.number_at_start(next)?;
        let term = term_spelling(word)?;
        let end = self.rest.len() - next.len() + stat.len;
        let why = Ambiguity::RuleOrLabel(self.rest[word.start..end].into());
        Some((end, Role::Unclear, Some(Doubt::or_label(why, [term.replace('N', stat.name)]))))
    }

    /// Reads a word of this roll between signs, such as `(hard)` or `w/adv`.
    fn rule_within(&self, word: &str) -> Option<Sorted> {
        let inner = self.rule_word_in(word, 3)?;
        let rule = &self.rest[inner.start..inner.end + number_length(&self.rest[inner.end..])];
        let whole = self.word_through(inner.start + rule.len());
        let doubt =
            Doubt::fault(ArgumentError::RuleBetweenSigns { word: rule.into() }, [rule.into()]);
        Some((whole.len(), Role::Unclear, Some(doubt)))
    }

    fn slip(&self, all: &[Token<'_>], first: usize) -> Option<Sorted> {
        let (typed, end) = (all[first].text, all[first].span().end);
        let (lower, number) = (typed.to_lowercase(), number_length(&self.rest[end..]));
        let within = unspaced_within(typed).and_then(in_english);
        // A word that needs a number changes nothing without one.
        let mut words = (self.rule.arguments.iter())
            .filter(|argument| {
                argument.kind != Kind::Number || argument.alone.is_some() || number > 0
            })
            .flat_map(|argument| argument.all_words());
        let (meant, _) = words.find(|(word, _)| is_slip(&lower, word) || within == Some(word))?;
        phrase_at(all, first).is_none_or(|known| known.slip.is_some()).then_some(())?;
        let spelled = format!("{meant}{}", &self.rest[end..end + number]);
        let doubt = Doubt::or_label(
            Ambiguity::Slip { typed: typed.into(), meant: meant.into() },
            [spelled],
        );
        Some((self.word_through(end + number).len(), Role::Unclear, Some(doubt)))
    }

    /// Reads a rule word of the dice language or of another game, which this roll does not have.
    fn rule_elsewhere(&self, all: &[Token<'_>], first: usize) -> Option<Sorted> {
        let token = Some(all[first]).filter(|token| token.kind == TokenKind::Word)?;
        let is_rule = |phrase: &Phrase<'_>| {
            !matches!(
                phrase.meaning,
                Meaning::Name
                    | Meaning::Prose
                    | Meaning::Amount(_)
                    | Meaning::Pool(_)
                    | Meaning::Loose(_)
            )
        };
        let (phrase, lower) = (phrase_at(all, first).filter(is_rule), token.text.to_lowercase());
        let is_push = lower == "push" && self.rule.push.is_some();
        let number = number_length(&self.rest[token.span().end..]);
        let end = match phrase {
            Some(phrase) => all[first + phrase.length - 1].span().end,
            None if is_push || self.scope.context.systems?.0.is_rule_word(&lower, number > 0) => {
                token.span().end + number
            }
            None => return None,
        };
        let typed = &self.rest[token.start..end];
        let is_code =
            phrase.is_some_and(|phrase| phrase.is_code) || typed.contains(char::is_numeric);
        let (role, spelled) = match phrase
            .and_then(|phrase| Some((phrase.meaning, phrase.number?.text)))
        {
            Some((Meaning::Term(term), number)) => (Role::Unclear, Some(term.replace('N', number))),
            Some((Meaning::Target, number)) => (Role::Idle { is_code }, self.target(number)),
            _ => (Role::Idle { is_code }, None),
        };
        let why = if is_push {
            ArgumentError::PushWithRoll
        } else {
            ArgumentError::UnknownRule { word: typed.into() }
        };
        Some((self.word_through(end).len(), role, Some(Doubt::or_label(why, spelled))))
    }

    /// How this roll writes a target of that `number`.
    fn target(&self, number: &str) -> Option<String> {
        let target = self.rule.arguments.iter().find(|argument| argument.is_target())?;
        Some(format!("{} {number}", target.words.first()?))
    }

    /// `inside` are the tokens of the `word`, without the signs that it starts with.
    fn plain_word(&self, word: &str, inside: &[Token<'_>]) -> Sorted {
        let kinds = inside.iter().filter(|token| !matches!(token.kind, TokenKind::Sign(_)));
        let kinds = Vec::from_iter(kinds.map(|token| (token.kind, token.text.chars().count())));
        let is_signed = word[..inside[0].start].ends_with(['+', '-', '*', '/', '<', '>', '=']);
        let (role, doubt) = match kinds[..] {
            [(TokenKind::Dice, _), ..] => (Role::Unclear, Some(self.dice(word))),
            [(TokenKind::Number, _), ..] if is_signed => (Role::Unclear, Some(Doubt::stray(word))),
            // In `+dex/2`, the stat was meant to count.
            [(TokenKind::Word, _), ..]
                if is_signed
                    && self.scope.context.number_at_start(&word[inside[0].start..]).is_some() =>
            {
                (Role::Unclear, Some(Doubt::stray(word)))
            }
            // `x2` and `3s` are how games write their rules, unlike `Goblin2` and `2nd`.
            [(TokenKind::Word, 1..=2), (TokenKind::Number, _), ..]
            | [(TokenKind::Number, _), (TokenKind::Word, 1), ..] => {
                (Role::Unclear, Some(Doubt::stray(word)))
            }
            _ if kinds.iter().all(|kind| kind.0 == TokenKind::Number) => {
                (Role::Number, Some(self.number(word)))
            }
            _ => (Role::Prose, None),
        };
        (word.len(), role, doubt)
    }

    /// A number that no argument took may be the modifier, the target, or another argument's.
    fn number(&self, word: &str) -> Doubt {
        let modifier = self.bindings.bare_modifier().map(|_| format!("+{word}"));
        let open = self.rule.arguments.iter().enumerate().filter(|&(index, argument)| {
            argument.kind == Kind::Number && !argument.is_target() && !self.bindings.is_given(index)
        });
        let named = open.filter_map(|(_, argument)| {
            let spelled_out = argument.words.iter().find(|word| **word == argument.title());
            Some(format!("{} {word}", spelled_out.or(argument.words.first())?))
        });
        // Two readings leave room for the offer that makes the number a label.
        let spellings = modifier.into_iter().chain(self.target(word)).chain(named).take(2);
        Doubt::fault(ArgumentError::UnnamedNumber { number: word.into() }, spellings)
    }

    /// Dice with no sign are either the roll's own, written out as in `dnd d20+5`, or more to add.
    fn dice(&self, word: &str) -> Doubt {
        let spelled = match self.bindings.bare_modifier() {
            Some(_) => modifier_of(word).to_owned(),
            None => format!("+{word}"),
        };
        // Dice may also be an argument's, as the loss in `san 55 0/1d6` is.
        let arguments = &self.rule.arguments;
        let takers =
            arguments.iter().filter(|taker| taker.kind == Kind::Number && taker.takes_dice());
        let named = takers.filter_map(|taker| taker.words.first()).map(|name| {
            match arguments.iter().find(|before| before.after.contains(name)) {
                Some(before) => format!("{}{name}{word}", before.default.unwrap_or_default()),
                None => format!("{name} {word}"),
            }
        });
        Doubt::fault(
            ArgumentError::OwnDice { dice: word.into() },
            [spelled].into_iter().chain(named),
        )
    }

    /// Where the first word of the rules stands in `text`, which the rest starts with. Short ones
    /// have too many other meanings.
    pub(super) fn rule_word_in(&self, text: &str, shortest: usize) -> Option<Range<usize>> {
        let starts = text.char_indices().map(|(at, _)| at);
        starts.filter(|&at| !text[..at].ends_with(char::is_alphabetic)).find_map(|at| {
            let inner =
                Some(&self.rest[at..]).filter(|inner| inner.starts_with(char::is_alphabetic))?;
            let words =
                self.rule.words().chain(self.rule.unsupported.iter().map(|entry| &*entry.0));
            let length = words.filter_map(|word| word_at(inner, word)).max()?;
            let is_bare = self.word_at(inner).is_some_and(|word| self.lacks_number(word, inner));
            let is_code = length > 1 && !digits(&inner[length..]).is_empty();
            ((letters(inner).len() >= shortest || is_code) && !is_bare).then_some(at..at + length)
        })
    }
}

/// What a plain roll adds to its first dice: the `+dex+2` of `d20+dex+2 hit`.
pub fn modifier_of(roll: &str) -> &str {
    let mut all = tokens(roll);
    let Some(dice) = all.next() else { return "" };
    let mut end = dice.span().end;
    while let (Some(TokenKind::Sign('+' | '-')), Some(term)) =
        (all.next().map(|sign| sign.kind), all.next())
    {
        end = term.span().end;
    }
    roll[dice.span().end..end].trim_start()
}

/// The bytes of the number that `text` starts with, and of the spaces before it.
fn number_length(text: &str) -> usize {
    let number = text.trim_start_matches(' ');
    match digits(number).len() {
        0 => 0,
        length => text.len() - number.len() + length,
    }
}
