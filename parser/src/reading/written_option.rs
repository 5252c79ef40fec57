//! Finds the options that are written after dice, so that another roller's can be spelled our way.

use std::ops::Range;

use crate::lexer::{Token, TokenKind};

/// Something that is written like an option, such as `ro<2` or `!!`.
pub struct WrittenOption<'t> {
    pub span: Range<usize>,
    pub name: &'t str,
    pub relation: &'t str,
    pub number: &'t str,
    /// The number that stands before the option, which is usually the sides of its dice.
    pub sides: &'t str,
}

impl<'t> WrittenOption<'t> {
    /// All options in `typed`, whose tokens are `all`.
    pub fn all_in(typed: &'t str, all: &[Token<'t>]) -> Vec<Self> {
        let is_letter = |c: char| c.is_ascii_alphabetic() || c == '!';
        let is_digit = |c: char| c.is_ascii_digit();
        let may_hold_options = |token: &&Token<'_>| {
            matches!(token.kind, TokenKind::Dice | TokenKind::Word | TokenKind::Sign('!'))
        };
        let starts = all.iter().filter(may_hold_options).flat_map(|token| {
            // The first letter of dice is their `d`.
            let letters = token.text.match_indices(is_letter).map(|(at, _)| token.start + at);
            letters.skip(usize::from(token.kind == TokenKind::Dice))
        });
        let option_at = |start: usize| {
            let (before, mut rest) = (typed[..start].trim_end(), &typed[start..]);
            let sides = &before[before.trim_end_matches(is_digit).len()..];
            let mut take = |fits: &dyn Fn(char) -> bool| {
                let taken;
                (taken, rest) = rest.split_at(rest.find(|c| !fits(c)).unwrap_or(rest.len()));
                taken
            };
            let (name, relation, number) =
                (take(&is_letter), take(&|c| "<>=".contains(c)), take(&is_digit));
            let span = start..typed.len() - rest.len();
            (!sides.is_empty()).then_some(Self { span, name, relation, number, sides })
        };
        starts.filter_map(option_at).collect()
    }

    /// Whether the option has one of the `forms`, which stand between spaces. In a form, `N` is any
    /// number, and `~` is any relation or none.
    pub fn fits(&self, forms: &str) -> bool {
        forms.split(' ').filter_map(|form| form.strip_prefix(self.name)).any(|test| {
            let relation = test.trim_end_matches('N');
            [self.relation, "~"].contains(&relation)
                && test.ends_with('N') != self.number.is_empty()
        })
    }

    /// Puts the option's relation, number and sides in the place of the `~`, `N` and `S` of `spelling`.
    pub fn spelled(&self, spelling: &str) -> String {
        spelling.replace('~', self.relation).replace('N', self.number).replace('S', self.sides)
    }
}

/// `typed` with each option in its new spelling. The options are in order.
pub fn respelled<'o>(
    typed: &str,
    options: impl IntoIterator<Item = (&'o WrittenOption<'o>, &'o str)>,
) -> String {
    let (mut written, mut copied) = (String::new(), 0);
    for (option, spelling) in options {
        written.extend([typed[copied..option.span.start].trim_end(), &option.spelled(spelling)]);
        copied = option.span.end;
    }
    written + &typed[copied..]
}
