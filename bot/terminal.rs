//! The terminal adapter: colour for a person, plain text for a pipe.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use anstyle::{Ansi256Color, AnsiColor, Color};
use anyhow::Context;
use async_trait::async_trait;
use dicebot_chat::identity::{Id, Person};
use dicebot_chat::reply::{Emphasis, File, Hue, Line, Reply, Span, plain};
use dicebot_chat::request::{Attached, Capabilities, FormerIds, Input, Request, Venue};
use dicebot_chat::text_file;
use dicebot_locales::text;

pub const DEFAULT_CHANNEL: &str = "table";

pub struct Terminal {
    person: Person,
    channel: Id,
    is_manager: bool,
    /// A person at a prompt talks to the bot alone, and needs no prefix.
    is_interactive: bool,
    /// The file that is attached to every message.
    attachment: Option<PathBuf>,
    failure: Mutex<Option<io::Error>>,
}

pub fn channel_id(name: &str) -> Id {
    Id::new(format!("terminal:#{}", name.trim_start_matches('#').to_lowercase()))
}

fn person(name: &str) -> Person {
    Person {
        id: Id::new(format!("terminal:user:{}", name.to_lowercase())),
        name: name.to_owned(),
        address: String::new(),
    }
}

impl Terminal {
    pub fn new(user: &str, channel: &str, is_manager: bool, is_interactive: bool) -> Self {
        Self {
            person: person(user),
            channel: channel_id(channel),
            is_manager,
            is_interactive,
            attachment: None,
            failure: Mutex::default(),
        }
    }

    pub fn attaching(self, attachment: Option<PathBuf>) -> Self {
        Self { attachment, ..self }
    }

    pub fn request(self: &Arc<Self>, line: &str) -> Request {
        let is_ours = |name: &str| name.eq_ignore_ascii_case("dicebot");
        Request {
            person: self.person.clone(),
            channel: self.channel.clone(),
            community: self.channel.clone(),
            former: FormerIds::default(),
            input: Input::line(line, self.is_interactive, is_ours),
            from_bot: false,
            locale: None,
            venue: Arc::clone(self) as _,
        }
    }

    /// Why the latest reply could not be written, if it could not.
    pub fn take_failure(&self) -> io::Result<()> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).take().map_or(Ok(()), Err)
    }
}

#[async_trait]
impl Venue for Terminal {
    async fn send(&self, mut reply: Reply) {
        if let Some(file) = reply.file.take_if(|file| file.is_saved) {
            reply = match save(&file) {
                Ok(()) => reply.line(text!("general-saved-current-folder", name = file.name)),
                Err(error) => {
                    let warning = text!("general-could-not-save", name = file.name, error);
                    Reply { file: Some(file), ..reply.line(warning) }.without_file()
                }
            };
        }
        if let Some(text) =
            reply.file.as_ref().and_then(|file| String::from_utf8(file.content.clone()).ok())
        {
            reply = Reply { file: None, ..reply }.lines(text.lines().map(Line::from));
        }
        let out = &mut io::stdout();
        let written = print(out, &reply.without_file())
            .and_then(|()| writeln!(out))
            .and_then(|()| out.flush());
        *self.failure.lock().unwrap_or_else(PoisonError::into_inner) = written.err();
    }

    async fn whisper(&self, to: &Person, reply: Reply) -> bool {
        self.send(reply.led_by(text!("general-to-one-person", name = to.name) + " ")).await;
        true
    }

    async fn is_manager(&self) -> anyhow::Result<bool> {
        Ok(self.is_manager)
    }

    /// Anyone can join, from another terminal, with `--user`.
    async fn find_person(&self, name: &str) -> Option<Person> {
        (1..=32).contains(&name.chars().count()).then(|| person(name))
    }

    async fn attachment(&self) -> anyhow::Result<Option<Attached>> {
        let Some(path) = &self.attachment else { return Ok(None) };
        let read = || text_file::read_bytes(std::fs::File::open(path)?);
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        read()
            .map(|content| Some(Attached { name, content }))
            .with_context(|| text!("general-cannot-read-attachment", path = path.display()))
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities { lines: 22, images: false, buttons: false }
    }

    fn find_channel(&self, word: &str) -> Option<Id> {
        word.starts_with('#').then(|| channel_id(word))
    }

    fn channel_name(&self) -> String {
        self.channel.as_str().trim_start_matches("terminal:").to_owned()
    }
}

/// Saves a file in the current folder, but never over a different file.
fn save(file: &File) -> io::Result<()> {
    if std::fs::read(&file.name).is_ok_and(|there| there == file.content) {
        return Ok(());
    }
    let written = std::fs::File::create_new(&file.name)?.write_all(&file.content);
    written.inspect_err(|_| drop(std::fs::remove_file(&file.name)))
}

/// Writes a reply with no empty line in it, in colour if `out` is a terminal.
pub fn print(out: &mut (impl Write + IsTerminal), reply: &Reply) -> io::Result<()> {
    let has_colour =
        out.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    let lines = plain::lines(&reply.whole(), if has_colour { coloured } else { Span::to_string });
    lines
        .iter()
        .map(|line| line.trim_end())
        .filter(|line| !line.is_empty())
        .try_for_each(|line| writeln!(out, "{line}"))
}

fn coloured(span: &Span) -> String {
    let none = anstyle::Style::new();
    let style = match span.style.emphasis {
        Emphasis::Plain | Emphasis::Called => none,
        Emphasis::Solid => AnsiColor::Blue.on_default(),
        Emphasis::Bold | Emphasis::Counted | Emphasis::Tile => none.bold(),
        Emphasis::Code => AnsiColor::Cyan.on_default(),
        Emphasis::Dropped => none.dimmed().strikethrough(),
    };
    let style = style.fg_color(span.style.paint.map(colour).or(style.get_fg_color()));
    // Two columns make a tile about square.
    match span.style.emphasis {
        Emphasis::Solid => format!("{style}██{style:#}"),
        Emphasis::Tile => format!("{style}{:2}{style:#}", span.text()),
        _ => format!("{style}{span}{style:#}"),
    }
}

fn colour(hue: Hue) -> Color {
    match hue {
        Hue::Red => AnsiColor::Red.into(),
        Hue::Orange => Ansi256Color(208).into(),
        Hue::Yellow => AnsiColor::Yellow.into(),
        Hue::Green => AnsiColor::Green.into(),
        Hue::Blue => AnsiColor::BrightBlue.into(),
        Hue::Purple => AnsiColor::Magenta.into(),
        Hue::Brown => Ansi256Color(130).into(),
        // Black or white could be the terminal's background, so both are shown as grey.
        Hue::Black | Hue::White => Ansi256Color(245).into(),
    }
}
