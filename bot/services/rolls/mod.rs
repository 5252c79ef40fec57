//! A roll as a reply, in either style.

mod before;
mod classic;
mod text;
mod working;

pub use before::Before;
use dicebot_app::config::RollStyle;
use dicebot_chat::reply::{Emphasis, Hue, Reply, Span, Style, clip, collapsed, with_commas};
use diceparser::{Die, Look, Notation, Roll};

const LONGEST_COMMENT: usize = 300;
const LONGEST_ECHO: usize = 300;

/// How a place wants its rolls shown.
#[derive(Clone, Copy)]
pub struct Layout {
    pub style: RollStyle,
    /// Of one list.
    pub most_dice: usize,
    /// Starts every line of a text, so that a text that someone typed cannot pass for a roll.
    pub text_mark: &'static str,
    /// The lines and styled dice of one text, each of which costs far more than its bytes.
    pub most_pieces: usize,
}

impl Layout {
    /// The layout that a community has chosen.
    pub fn of(settings: &dicebot_framework::settings::Settings) -> Self {
        let layout = Self::chat(settings.style);
        if settings.short_details { Self { most_dice: 5, ..layout } } else { layout }
    }

    /// No platform has room for more dice or pieces.
    pub const fn chat(style: RollStyle) -> Self {
        Self { style, most_dice: 1_000, text_mark: "» ", most_pieces: 10_000 }
    }
}

/// What the others cannot see for themselves.
#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Origin {
    /// The command, where they have not seen it typed.
    pub echo: Option<String>,
    /// Macros or variables changed it, so the working alone does not say what was typed.
    pub is_rewritten: bool,
    /// What the roller's own macros made of it. Nobody else can list those, and `1d20` could mean
    /// `1d[18..20]`.
    pub own_macro: Option<String>,
    /// What was typed, if a game system made a formula of it that would tell a player nothing.
    pub system_roll: Option<String>,
    /// Whose stats or saved roll it used.
    pub character: Option<String>,
    /// What it was read in, if that is not the community's notation.
    pub other_notation: Option<Notation>,
    /// If some of its dice were rolled again.
    pub before: Option<Before>,
}

pub fn present(roll: &Roll, layout: Layout, origin: &Origin) -> Reply {
    // The classic line has no place for a stat's value.
    let wants_working = layout.style == RollStyle::Working || origin.character.is_some();
    let shows_working = wants_working && roll.has_working();
    let system_roll = origin.system_roll.as_ref().filter(|_| shows_working && !roll.is_text());
    let mut lines = match system_roll {
        Some(typed) => {
            vec![working::brief(roll, &collapsed(without_comment(typed, roll)), layout.most_dice)]
        }
        None if shows_working => working::lines(roll, layout.most_dice),
        None if roll.is_text() => text::lines(roll, layout),
        None => vec![classic::line(roll, layout.most_dice)],
    };
    let mut warnings = Vec::from_iter(roll.warnings().iter().map(ToString::to_string));
    let mut quote = |command: &str| {
        let code = collapsed(without_comment(command, roll));
        let hidden = code.chars().count().saturating_sub(LONGEST_ECHO);
        if hidden > 0 && !shows_working {
            let hidden = with_commas(hidden + 1);
            warnings.push(format!("the {hidden} characters cut from the command also count"));
        }
        clip(&code, LONGEST_ECHO)
    };

    let mut last = lines.pop().unwrap_or_default();
    if roll.is_text() && !shows_working {
        last = classic::with_notes(last, roll);
    }
    last = match &origin.own_macro {
        Some(_) if shows_working => last.text(" (own macro)"),
        Some(command) => last.text(" (own macro: ").code(quote(command)).text(")"),
        None => last,
    };
    if let Some(sum) = roll.sum().filter(|_| !shows_working) {
        last = last.text(format!(" · sum {sum}"));
    }
    if let Some(notation) = origin.other_notation {
        last = last.text(format!(" (read as {notation})"));
    }
    if !(roll.comment().is_empty() || (shows_working && roll.is_labelled())) {
        last = last.text(format!(" # {}", clip(roll.comment(), LONGEST_COMMENT)));
    }
    let echo = origin
        .echo
        .as_ref()
        .filter(|_| origin.is_rewritten || !shows_working)
        .filter(|_| system_roll.is_none());
    if let Some(command) = echo {
        last = last.text(" ← ").code(quote(command));
    }

    let caveats = [
        (shows_working || echo.is_some(), "Not all that decided this roll is shown."),
        (origin.before.is_some(), "It was rerolled."),
        (origin.own_macro.is_some(), "An own macro changed it."),
    ];
    let if_cut = caveats.into_iter().filter(|(applies, _)| *applies).map(|(_, it)| it.to_owned());
    let reply = Reply { is_roll: true, if_cut: if_cut.collect(), ..Reply::default() }
        .lines(lines)
        .line(last)
        .lines(origin.before.as_ref().map(|before| before.line(roll)))
        .lines((!warnings.is_empty()).then(|| format!("⚠ {}", warnings.join("; ")).into()));
    origin.character.iter().fold(reply, |reply, name| reply.led_by(format!("{name}: ")))
}

/// The result in one short line, for the history.
pub fn summary(roll: &Roll, origin: &Origin) -> String {
    let own = if origin.own_macro.is_some() { " (own macro)" } else { "" };
    let before = origin.before.as_ref().map(|before| before.summary(roll));
    clip(roll.result(), 60) + own + &before.unwrap_or_default()
}

/// What one of its dice shows: a symbol, a Fate die's sign, or a number.
pub fn face(roll: &Roll, die: &Die) -> String {
    roll.symbol(die).map_or_else(|| die.display_face(die.value()).to_string(), str::to_owned)
}

/// The comment goes only if the reply shows all of it anyway.
fn without_comment<'a>(command: &'a str, roll: &Roll) -> &'a str {
    let is_shown = roll.comment().chars().nth(LONGEST_COMMENT).is_none();
    match command.strip_suffix(roll.comment()) {
        // All of it is the name of a macro, whose comment repeats that.
        Some("") => command,
        Some(code) if is_shown || code.trim_end().ends_with('#') => {
            code.trim_end_matches([' ', '#'])
        }
        _ => command,
    }
}

/// `written` writes a die of few faces.
fn die_span(die: &Die, written: impl FnOnce() -> String) -> Span {
    let text = match die.faces().len() {
        faces @ 51.. => format!("{} [{faces} faces]", die.value()),
        _ => written(),
    };
    Span::new(text, style(die.look()))
}

fn style(look: Look) -> Style {
    let emphasis = match look {
        Look { dropped: true, .. } => Emphasis::Dropped,
        Look { counted: true, .. } => Emphasis::Counted,
        _ => Emphasis::Plain,
    };
    Style { emphasis, paint: look.paint.map(Hue::nearest) }
}
