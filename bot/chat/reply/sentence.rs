//! Makes a line from one whole sentence and the values that stand in it.

use std::fmt::Display;

use dicebot_locales::{Argument, Piece, write_message};

use super::{Line, Span};

/// Makes a [`Line`] as [`text!`](dicebot_locales::text) makes a string, but a value may be styled:
/// `sentence!("characters-is-gone", name = bold(name), list = code("!char list"))`.
///
/// A sentence is always one message, because other languages put its values in another order.
#[macro_export]
macro_rules! sentence {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        #[allow(unused_imports)]
        use $crate::reply::sentence::ToLine as _;
        $crate::reply::sentence::of_message(
            $key,
            &[$((stringify!($name), (&$crate::sentence!(@value $name $($value)?)).to_line())),*],
        )
    }};
}

/// Writes a message with the styles of its values. Call it through [`sentence!`].
pub fn of_message(key: &str, arguments: &[(&str, Line)]) -> Line {
    let mut line = Line::default();
    write_message(key, arguments, &mut |piece| match piece {
        Piece::Words(words) => line.push(Span::plain(words)),
        Piece::Argument(value) => line = std::mem::take(&mut line).append(value.clone()),
    });
    line
}

impl Argument for Line {
    fn plain(&self) -> String {
        self.spans.iter().map(Span::text).collect()
    }
}

/// Marks something to type.
pub fn code(text: impl Display) -> Line {
    Line::default().code(text.to_string())
}

/// Marks the answer, or the name that a reply is about.
pub fn bold(text: impl Display) -> Line {
    Line::default().bold(text.to_string())
}

/// Puts `separator` between the items of a list.
pub fn joined(items: impl IntoIterator<Item = impl Into<Line>>, separator: &str) -> Line {
    let lines = items.into_iter().map(Into::into);
    lines.reduce(|list: Line, item| list.text(separator).append(item)).unwrap_or_default()
}

/// Lists choices, with "or" between each two.
pub fn any_of(choices: impl IntoIterator<Item = impl Into<Line>>) -> Line {
    let lines = choices.into_iter().map(Into::into);
    lines
        .reduce(|first: Line, second| sentence!("general-either", first, second))
        .unwrap_or_default()
}

/// What can stand in a [`sentence!`]: styled text, or anything that can be printed.
pub trait ToLine {
    fn to_line(&self) -> Line;
}

impl ToLine for Line {
    fn to_line(&self) -> Line {
        self.clone()
    }
}

impl<T: Display> ToLine for T {
    fn to_line(&self) -> Line {
        self.to_string().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reply::Emphasis::{Bold, Code, Plain};

    #[test]
    fn values_keep_their_style_and_are_never_read_as_part_of_the_text() {
        let line = sentence!(
            "cards-no-table-deck-one",
            name = bold(
                "{ $list }
"
            ),
            kinds = 3,
            list = code("a")
        );
        let spans =
            Vec::from_iter(line.spans.iter().map(|span| (span.text(), span.style.emphasis)));
        let expected = [
            ("There is no table ", Plain),
            ("{ $list } ", Bold),
            (". A deck is 3, or one of ", Plain),
            ("a", Code),
        ];
        assert_eq!(spans, expected);
    }
}
