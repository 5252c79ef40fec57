//! Fills in a message. Fluent's own formatter gives only a string, in which a value would lose its style.

use std::fmt::Display;

use fluent_syntax::ast::{
    Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;

use crate::Language;

/// A part of a message that has been filled in.
pub enum Piece<'a, A> {
    Words(&'a str),
    Argument(&'a A),
}

/// A value that can stand in a message.
pub trait Argument {
    /// The value as plain text, by which a message chooses among its variants.
    fn plain(&self) -> String;
}

impl Argument for &dyn Display {
    fn plain(&self) -> String {
        self.to_string()
    }
}

/// Hands the pieces of a message to `out`, in the order of the current language. A value is never read
/// as a part of the message. English stands in for a message that the language lacks.
pub fn write_message<A: Argument>(
    key: &str,
    arguments: &[(&str, A)],
    out: &mut dyn FnMut(Piece<'_, A>),
) {
    let languages = [Language::current(), Language::ENGLISH].into_iter();
    let mut found =
        languages.filter_map(|language| Some((language, language.catalog().message(key)?)));
    match found.next() {
        Some((language, pattern)) => Writer { language, arguments, out }.pattern(pattern),
        None => out(Piece::Words(key)),
    }
}

struct Writer<'w, A> {
    language: Language,
    arguments: &'w [(&'w str, A)],
    out: &'w mut dyn FnMut(Piece<'_, A>),
}

impl<'w, A: Argument> Writer<'w, A> {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => (self.out)(Piece::Words(value)),
                PatternElement::Placeable { expression } => self.expression(expression),
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                (self.out)(Piece::Words(&unescape_unicode_to_string(value)));
            }
            Expression::Inline(inline) => {
                if let Some(value) = self.argument(inline) {
                    (self.out)(Piece::Argument(value));
                }
            }
            Expression::Select { selector, variants } => {
                let value = self.argument(selector).map(A::plain).unwrap_or_default();
                if let Some(variant) = self.choose(variants, &value) {
                    self.pattern(&variant.value);
                }
            }
        }
    }

    fn argument(&self, inline: &InlineExpression<&str>) -> Option<&'w A> {
        let InlineExpression::VariableReference { id } = inline else { return None };
        self.arguments.iter().find(|(name, _)| *name == id.name).map(|(_, value)| value)
    }

    /// Picks the variant for exactly this value, or else for its plural form, or else the default.
    fn choose<'v, 's>(
        &self,
        variants: &'v [Variant<&'s str>],
        value: &str,
    ) -> Option<&'v Variant<&'s str>> {
        let named = |wanted: &str| {
            variants.iter().find(|variant| match variant.key {
                VariantKey::Identifier { name } | VariantKey::NumberLiteral { value: name } => {
                    name == wanted
                }
            })
        };
        named(value)
            .or_else(|| named(self.language.catalog().plural_form(value)?))
            .or_else(|| variants.iter().find(|variant| variant.default))
    }
}
