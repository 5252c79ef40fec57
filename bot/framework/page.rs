//! Long lists, a page at a time.

use dicebot_chat::reply::{Line, Reply};
use dicebot_chat::sentence;
use dicebot_locales::{lazy_text, text};

use super::{Argument, Call, Outcome, Param, Refusal, Shape};

pub const PAGE: Param<Page> = Param::new("page", lazy_text!("commands-general-hint-page"));

/// A page's number, or `None` for what is no number. Only the list knows which pages there are.
pub struct Page(Option<usize>);

impl Argument for Page {
    const SHAPE: Shape = Shape::Word;
    const IS_REQUIRED: bool = false;

    fn read(_: &Call<'_>, typed: &str) -> Result<Self, Refusal> {
        Ok(Self(if typed.is_empty() { Some(1) } else { typed.parse().ok() }))
    }
}

impl Call<'_> {
    /// Refuses what is not the `number` of one of these `pages`.
    pub fn check_page(&self, number: Option<usize>, pages: usize) -> Result<usize, Refusal> {
        let number = number.filter(|number| (1..=pages).contains(number));
        number.ok_or_else(|| self.misuse(text!("general-pages-go-from-1", pages)))
    }
}

impl Page {
    pub const FIRST: Self = Self(Some(1));

    pub fn number(number: usize) -> Self {
        Self(Some(number))
    }

    /// Shows this page of `items` under `title`, and points to the next with the running command.
    pub fn of<T>(
        self,
        call: &Call<'_>,
        title: &str,
        items: Vec<T>,
        show: impl Fn(T) -> Line,
    ) -> Outcome {
        let command = format!("{} {}", call.command.name, call.form.verb);
        self.continued_by(call, &command, title, items, show)
    }

    /// Shows this page of `items` under `title`, and points to the next with `command` and its number.
    pub fn continued_by<T>(
        self,
        call: &Call<'_>,
        command: &str,
        title: &str,
        items: Vec<T>,
        show: impl Fn(T) -> Line,
    ) -> Outcome {
        let size = call.page_size();
        let pages = items.len().div_ceil(size).max(1);
        let number = call.check_page(self.0, pages)?;

        let title = match pages {
            1 => format!("{title}:"),
            _ => text!("general-title-of-page", title, number, pages),
        };
        let shown = items.into_iter().skip((number - 1) * size).take(size).map(show);
        let next = format!("{command} {}", number + 1);
        let next =
            (number < pages).then(|| sentence!("general-next-page", next = call.to_type(&next)));
        Ok(Reply::new(title).lines(shown).lines(next))
    }
}
