//! A command's words as tokens, which each command's own grammar reads.

use std::ops::Range;

use dicebot_locales::terms_at;
pub use diceparser::spaced;
use diceparser::{
    Phrase, Token, TokenKind, WordList, in_english, listed_at, narrowed, number_word, tokens,
};

/// The most tokens that are tried as the name of a stat or a combatant.
pub const LONGEST_NAME: usize = 8;

/// The most tokens in one word. A longer word is cut, so that looking for its end takes no quadratic time.
const LONGEST_WORD: usize = 100;

pub struct Typed<'t> {
    whole: &'t str,
    /// The tokens before any `#`.
    pub tokens: Vec<Token<'t>>,
    /// What follows the `#`.
    pub comment: &'t str,
}

/// Why a grammar has no one reading of a text.
pub struct Question {
    pub unclear: String,
    /// The text again for each reading, the likeliest first.
    pub offers: Vec<String>,
}

impl Question {
    pub fn new(unclear: impl Into<String>, offers: impl IntoIterator<Item = String>) -> Self {
        Self { unclear: unclear.into(), offers: offers.into_iter().collect() }
    }

    /// The question with only those offers that `read` takes. Where one has another unclear part, that part gets its
    /// likeliest reading, as an offer must work when typed.
    pub fn settled<T>(self, read: impl Fn(&str) -> Result<T, Self>) -> Self {
        let check =
            |offer: &str| read(offer).map(drop).map_err(|next| next.offers.into_iter().next());
        let settle = |offer| diceparser::settled(offer, check);
        Self::new(self.unclear, self.offers.into_iter().filter_map(settle))
    }
}

impl<'t> Typed<'t> {
    pub fn new(whole: &'t str) -> Self {
        let mut tokens = Vec::from_iter(tokens(whole));
        let comment = tokens.pop_if(|last| last.kind == TokenKind::Comment);
        let comment = comment.map_or("", |token| token.text.trim_start_matches(['#', '＃']).trim());
        Self { whole, tokens, comment }
    }

    pub fn end(&self) -> usize {
        self.tokens.len()
    }

    pub fn kind(&self, at: usize) -> Option<TokenKind> {
        self.tokens.get(at).map(|token| token.kind)
    }

    pub fn is_sign(&self, at: usize, signs: &str) -> bool {
        matches!(self.kind(at), Some(TokenKind::Sign(sign)) if signs.contains(sign))
    }

    /// The word at this place in lower case, and in English if the vocabulary has it in another language.
    pub fn english(&self, at: usize) -> Option<String> {
        let word = self.tokens.get(at).filter(|token| token.kind == TokenKind::Word)?;
        let word = word.plain().to_lowercase();
        Some(in_english(&word).map_or(word, str::to_owned))
    }

    /// Whether the token is one of `words`, in any letter case and any language. The list must be in lower case.
    pub fn is_word(&self, at: usize, words: &[&str]) -> bool {
        self.english(at).is_some_and(|word| words.contains(&&*word))
    }

    /// The phrase of a `list` that starts at this place.
    pub fn listed(&self, at: usize, list: WordList) -> Option<Phrase<'t>> {
        listed_at(list, &self.tokens, at)
    }

    pub fn is_listed(&self, at: usize, list: WordList) -> bool {
        self.listed(at, list).is_some()
    }

    /// The place after the phrase of a `list` that starts at this place.
    pub fn after(&self, at: usize, list: WordList) -> Option<usize> {
        self.listed(at, list).map(|phrase| at + phrase.length)
    }

    /// Whether the first letters allow that these `words` start at this place. Each roll is compared with all
    /// names of its sheet, and this rules most of them out at little cost.
    pub fn may_start(&self, at: usize, words: &str) -> bool {
        let first = |text: &str| text.bytes().next().filter(u8::is_ascii_alphabetic);
        let typed = self.tokens.get(at).and_then(|token| first(token.text));
        typed.zip(first(words)).is_none_or(|(typed, first)| typed.eq_ignore_ascii_case(&first))
    }

    /// The place after these `words`, if they start at this place. Letter case and hyphens do not count.
    pub fn after_words(&self, mut at: usize, words: &str) -> Option<usize> {
        self.may_start(at, words).then_some(())?;
        for (index, word) in tokens(words).filter(|word| word.text != "-").enumerate() {
            at += usize::from(index > 0 && self.is_sign(at, "-") && self.is_glued(at));
            let typed = self.tokens.get(at)?;
            (typed.text.eq_ignore_ascii_case(word.text)
                || typed.plain().to_lowercase() == word.text)
                .then_some(())?;
            at += 1;
        }
        let is_cut =
            self.is_glued(at) && matches!(self.kind(at), Some(TokenKind::Word | TokenKind::Number));
        (!is_cut).then_some(at)
    }

    /// The English for each name of a stat, a condition or a rest that starts at this place in another
    /// language, with the place after that name.
    pub fn terms(&self, at: usize) -> impl Iterator<Item = (&'static str, usize)> {
        let start = self.span(at..at + 1).start;
        terms_at(self.text(at..self.end())).filter_map(move |(english, bytes)| {
            Some((
                english,
                (at + 1..=self.end()).find(|&end| self.span(at..end).end == start + bytes)?,
            ))
        })
    }

    /// Whether the token is a word with a small first letter, which is likelier prose than a name.
    pub fn is_lowercase_word(&self, at: usize) -> bool {
        self.kind(at) == Some(TokenKind::Word)
            && self.text(at..at + 1).starts_with(char::is_lowercase)
    }

    pub fn is_operand(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(Token::is_operand)
    }

    /// The number that the token spells, as `three` does. The `two` of `two-handed` spells none.
    pub fn spelled_number(&self, at: usize) -> Option<u32> {
        let is_compound = self.is_glued(at + 1) && self.is_sign(at + 1, "-");
        number_word(&self.plain(at..at + 1).to_lowercase()).filter(|_| !is_compound)
    }

    /// The plain text of an amount, with digits for a number that is spelled.
    pub fn amount(&self, places: Range<usize>) -> String {
        let number = self.spelled_number(places.start).filter(|_| places.len() == 1);
        number.map_or_else(|| self.plain(places), |number| number.to_string())
    }

    /// Whether there is a token at this place, with no space before it.
    pub fn is_glued(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| !token.is_spaced)
    }

    /// Where the tokens stand in the text, in bytes.
    pub fn span(&self, places: Range<usize>) -> Range<usize> {
        match self.tokens.get(places).unwrap_or_default() {
            [] => 0..0,
            [only] => only.span(),
            [first, .., last] => first.start..last.span().end,
        }
    }

    /// The text of the tokens in these places, as it was typed.
    pub fn text(&self, places: Range<usize>) -> &'t str {
        &self.whole[self.span(places)]
    }

    pub fn rest(&self, from: usize) -> &'t str {
        self.text(from..self.end())
    }

    /// The text of the tokens in these places, with full-width signs and digits as ASCII.
    pub fn plain(&self, places: Range<usize>) -> String {
        narrowed(self.text(places))
    }

    /// All that was typed before any `#`, with `instead` in these places.
    pub fn with(&self, places: Range<usize>, instead: &str) -> String {
        spaced(&[self.text(0..places.start), instead, self.rest(places.end)])
    }

    /// The place of the next space, comma or semicolon after the token at `start`.
    pub fn word_end(&self, start: usize) -> usize {
        let ends = |&at: &usize| !self.is_glued(at) || self.is_sign(at, ",;");
        let last = self.end().min(start + LONGEST_WORD);
        (start + 1..last).find(ends).unwrap_or(last)
    }

    /// Where the number, dice or formula that starts here ends, which is `start` if there is none.
    /// A sign that has a space before it and none after it goes on only if `takes_terms`.
    pub fn amount_end(
        &self,
        start: usize,
        takes_terms: bool,
        is_stat: &dyn Fn(&str) -> bool,
    ) -> usize {
        let stat_end = |at: usize| {
            (at + 1..=self.end().min(at + LONGEST_NAME)).rfind(|&end| is_stat(self.text(at..end)))
        };
        let (mut at, mut depth, mut awaits_operand) = (start, 0_usize, true);
        while let Some(token) = self.tokens.get(at) {
            let is_times = self.is_word(at, &["x"]) && self.is_operand(at + 1);
            let is_operator = is_times || self.is_sign(at, "+-*/×÷");
            let goes_on = match token.kind {
                _ if depth > 0 => true,
                TokenKind::Sign(',' | ';' | '=') => false,
                _ if awaits_operand => true,
                TokenKind::Sign('?' | '…' | '.') if !self.is_operand(at + 1) => false,
                // A word after a `+` is a stat, be it a mistyped one. A `-` or a `*` may start prose.
                _ if is_operator && token.is_spaced => {
                    let has_operand = self.is_operand(at + 1)
                        || self.is_sign(at + 1, "(")
                        || self.is_sign(at, "+")
                        || stat_end(at + 1).is_some();
                    let is_term = is_times || (self.is_sign(at, "+-") && self.is_glued(at + 1));
                    has_operand && (takes_terms || !is_term)
                }
                TokenKind::Word if !is_times && self.kind(at - 1) == Some(TokenKind::Number) => {
                    false
                }
                TokenKind::Sign('!') => self.kind(at - 1) == Some(TokenKind::Dice),
                _ => !token.is_spaced,
            };
            if !goes_on {
                break;
            }
            match token.kind {
                TokenKind::Sign('(' | '[' | '{') => depth += 1,
                TokenKind::Sign(')' | ']' | '}') => depth = depth.saturating_sub(1),
                _ => {}
            }
            let is_name = awaits_operand && token.kind == TokenKind::Word;
            at = is_name.then(|| stat_end(at)).flatten().unwrap_or(at + 1);
            awaits_operand = is_operator;
        }
        at
    }
}
