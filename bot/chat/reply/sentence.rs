//! Makes a line from one whole sentence and the values that stand in it.

use std::cell::RefCell;
use std::fmt::{self, Display, Write};

use super::{Line, Span};

/// Makes a [`Line`] as `format!` makes a string, but a named value may be styled:
/// `sentence!("{name} is gone. See {list}", name = bold(name), list = code("!char list"))`. A styled
/// value that is in a variable of its name is just listed: `sentence!("See {list}", list)`.
///
/// A sentence is always written whole, in one such text, because other languages put its values in
/// another order.
#[macro_export]
macro_rules! sentence {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($text:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        #[allow(unused_imports)]
        use $crate::reply::sentence::{ToLine as _, Writer};
        match ($((&$crate::sentence!(@value $name $($value)?)).to_line(),)*) {
            ($($name,)*) => {
                let writer = Writer::default();
                writer.finish(format_args!($text $(, $name = writer.slot(&$name))*))
            }
        }
    }};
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

/// Collects the plain text and the styled values of a [`sentence!`], in the order of its text.
#[derive(Default)]
pub struct Writer(RefCell<Line>);

impl Writer {
    /// A format argument that prints nothing, and adds `value` with its styles instead.
    pub fn slot<'a>(&'a self, value: &'a Line) -> impl Display + 'a {
        fmt::from_fn(move |_| {
            self.0.replace(self.0.take().append(value.clone()));
            Ok(())
        })
    }

    pub fn finish(mut self: &Self, text: fmt::Arguments<'_>) -> Line {
        // Writing to memory cannot fail.
        let _ = Write::write_fmt(&mut self, text);
        self.0.take()
    }
}

impl Write for &Writer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.borrow_mut().push(Span::plain(text));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::reply::Emphasis::{Bold, Code, Plain};

    #[test]
    fn values_keep_their_style_and_are_never_read_as_part_of_the_text() {
        let (count, name) = (3, "{list}\n");
        let line = sentence!(
            "{name} has {count} of {most}: {list}",
            list = joined(["a", "b"].map(code), " or "),
            most = 2 * count,
            name = bold(name),
        );
        let spans =
            Vec::from_iter(line.spans.iter().map(|span| (span.text(), span.style.emphasis)));
        let expected = [
            ("{list} ", Bold),
            (" has 3 of 6: ", Plain),
            ("a", Code),
            (" or ", Plain),
            ("b", Code),
        ];
        assert_eq!(spans, expected);
    }
}
