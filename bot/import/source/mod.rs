//! Recognises a file's kind by what it holds, and has the library for that kind read it.

pub mod json;
pub mod markdown;
pub mod pdf;
pub mod workbook;

use dicebot_chat::text_file;
use dicebot_tabletop::text::unfenced;
use unicode_normalization::UnicodeNormalization;

use crate::{Error, Kind, Unit, Wanted};

const MOST_TEXT_MEGABYTES: usize = 8;

pub enum Source {
    Form(pdf::Form),
    Workbook(Vec<workbook::Worksheet>),
    Json(json::Json),
    Markdown(Vec<markdown::Block>),
    /// Any other text, which may be rows of cells or lines.
    Text(String),
}

impl Source {
    pub fn read(content: &[u8], wanted: Wanted) -> Result<Self, Error> {
        let refuse = |kind| Err(Error::WrongKind(kind, wanted));
        match content {
            [b'%', b'P', b'D', b'F', ..] if wanted != Wanted::Character => refuse(Kind::Pdf),
            [b'%', b'P', b'D', b'F', ..] => pdf::read(content).map(Self::Form),
            [b'P', b'K', 3, 4, ..] => workbook::read(content, wanted).map(Self::Workbook),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => refuse(Kind::OtherOffice),
            [b'{', b'\\', b'r', b't', b'f', ..] => refuse(Kind::Document),
            [0x1f, 0x8b, ..] | [b'7', b'z', 0xbc, ..] | [b'R', b'a', b'r', b'!', 0x1a, ..] => {
                refuse(Kind::Archive)
            }
            [0x89, b'P', b'N', b'G', ..]
            | [0xff, 0xd8, 0xff, ..]
            | [b'G', b'I', b'F', b'8', ..]
            | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', ..]
            | [0, 0, 0, _, b'f', b't', b'y', b'p', ..] => refuse(Kind::Picture),
            _ => {
                Error::check_size(content.len(), MOST_TEXT_MEGABYTES, Unit::TextMegabytes)?;
                // Text from a web page has no-break spaces, and a Mac may write an accent apart from its letter.
                let text =
                    String::from_iter(text_file::decode(content)?.replace('\u{a0}', " ").nfc());
                Self::of_text(&text, wanted)
            }
        }
    }

    fn of_text(text: &str, wanted: Wanted) -> Result<Self, Error> {
        let text = without_comments(unwrapped(text));
        match TextKind::of(text) {
            TextKind::Json => json::read(text).map(Self::Json),
            TextKind::Markdown => markdown::read(text).map(Self::Markdown),
            TextKind::Unreadable(kind) => Err(Error::WrongKind(kind, wanted)),
            TextKind::Plain => Ok(Self::Text(text.to_owned())),
        }
    }
}

/// Takes off a code fence, and the guard against other bots that a line which was copied from IRC starts with.
fn unwrapped(text: &str) -> &str {
    let text = text.trim_start_matches('\u{200b}');
    unfenced(text.trim()).unwrap_or(text)
}

/// Takes off the `#` lines that some programs write above a CSV, and that would pass for Markdown's headings.
fn without_comments(text: &str) -> &str {
    let Some(comments) = regex!(r"\A(#.*\n)+").find(text) else { return text };
    let rest = &text[comments.end()..];
    let has_cells = |line: &str| regex!(r"^[^-*>|]([^,;\t]*[,;\t]\S|$)").is_match(line);
    if rest.lines().count() > 1 && rest.lines().all(has_cells) { rest } else { text }
}

#[derive(PartialEq)]
enum TextKind {
    Json,
    Markdown,
    Unreadable(Kind),
    Plain,
}

impl TextKind {
    fn of(text: &str) -> Self {
        if regex!(r#"\A\s*(//.*\s*)*(\{\s*["}/]|\[\s*(\{|"|\]))"#).is_match(text) {
            Self::Json
        } else if markdown::is_markdown(text) {
            Self::Markdown
        } else if regex!(r"(?i)\A\s*<(!doctype|!--|\?xml|html|head|meta|body|div|table|[uo]l)\b")
            .is_match(text)
        {
            Self::Unreadable(Kind::WebPage)
        } else if regex!(r"(?i)\A\s*<?(https?://|www\.|[\w.]+\.\w{2,3}/)\S+\s*\z").is_match(text) {
            Self::Unreadable(Kind::Link)
        } else {
            Self::Plain
        }
    }
}

/// Whether a text is in no format but lines or cells.
pub fn is_plain(text: &str) -> bool {
    TextKind::of(unwrapped(text)) == TextKind::Plain
}
