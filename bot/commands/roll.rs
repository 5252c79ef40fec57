//! Rolls, and how they are shown.

use diceparser::{Die, Look, Roll};

use super::{alias, history};
use crate::framework::{Call, Command, Outcome, Param, Refusal, RollText, form};
use crate::reply::{Emphasis, Hue, Line, Reply, Span, Style, clip};
use crate::words::first_word;

pub static ROLL: Command =
    Command::new("roll", "Roll dice", &[form!(Plays, roll(COMMAND))]).also(&["r"]).reserved();

pub const COMMAND: Param<RollText> = Param::new("command", "a roll such as 2d6+3, or a macro")
    .completed_by(|call, typing| Box::pin(history::suggestions(call, typing)));

#[derive(Clone, Copy)]
pub struct Showing<'a> {
    pub most_dice: usize,
    /// Starts every line of a text, so that a text that someone typed cannot pass for a roll.
    pub text_mark: &'a str,
    /// The command, where the others have not seen it typed.
    pub echo: Option<&'a str>,
    /// What personal macros made of it. Nobody else can list those, and `1d20` could mean `1d[18..20]`.
    pub own_macro: Option<&'a str>,
}

impl Showing<'_> {
    /// No platform has room for more dice.
    pub const FULL: Self = Self { most_dice: 1_000, text_mark: "» ", echo: None, own_macro: None };
    const SHORT: Self = Self { most_dice: 5, ..Self::FULL };
}

pub struct Rolled {
    pub reply: Reply,
    /// The result in one short line, for the history.
    pub summary: String,
}

async fn roll(call: &Call<'_>, RollText(text): RollText) -> Outcome {
    or_alias(call, &text, !call.is_typed()).await
}

/// Runs the alias that `text` names, or else rolls it.
pub async fn or_alias(call: &Call<'_>, text: &str, echo: bool) -> Outcome {
    match call.community.aliases.get(&first_word(text).0.to_lowercase()) {
        Some(commands) => alias::run(call, text, commands).await,
        None => public(call, text, echo).await,
    }
}

/// A roll for all to see, which enters the history. With `echo`, the reply repeats the command.
async fn public(call: &Call<'_>, command: &str, echo: bool) -> Outcome {
    let Rolled { mut reply, summary } = perform(call, command, echo).await?;
    history::record(call, command, summary);
    reply.buttons = history::again_button(call, command);
    Ok(reply)
}

pub async fn perform(call: &Call<'_>, command: &str, echo: bool) -> Result<Rolled, Refusal> {
    let (dialect, command) = (call.dialect(), command.to_owned());
    let showing = if call.settings.short_details { Showing::SHORT } else { Showing::FULL };
    let rolling = call.app.workers.run(move || {
        let parsed = dialect.context().parse(&command)?;
        let roll = dialect.app.dice.with(|roller| parsed.roll(roller))?;
        let own = dialect.after_own_macros(&command);
        let showing =
            Showing { echo: echo.then_some(&command), own_macro: own.as_deref(), ..showing };
        let mark = if own.is_some() { " (own macro)" } else { "" };
        Ok(Rolled { reply: present(&roll, showing), summary: clip(roll.result(), 60) + mark })
    });
    let Rolled { reply, summary } = rolling.await.map_err(|error| call.explain(&error))?;
    Ok(Rolled { reply: reply.lines(call.profile_warning()), summary })
}

/// `49 details[8,12 [10,2],29 [10,10,9]] # comment`, or the text if the command gives one.
pub fn present(roll: &Roll, showing: Showing<'_>) -> Reply {
    let mut lines = if roll.is_text() {
        text_lines(roll, showing.text_mark)
    } else {
        vec![number_line(roll, showing.most_dice)]
    };
    let mut last = lines.pop().unwrap_or_default();
    if let Some(command) = showing.own_macro {
        last = last.text(" (own macro: ").code(clip(without_comment(command, roll), 40)).text(")");
    }
    if !roll.comment().is_empty() {
        last = last.text(format!(" # {}", clip(roll.comment(), 300)));
    }
    if let Some(command) = showing.echo {
        last = last.text(" ← ").code(clip(without_comment(command, roll), 100));
    }
    let warnings = Some(roll.warnings().join("; ")).filter(|warnings| !warnings.is_empty());
    Reply { is_roll: true, ..Reply::default() }
        .lines(lines)
        .line(last)
        .lines(warnings.map(|warnings| format!("⚠ {warnings}").into()))
}

fn without_comment<'a>(command: &'a str, roll: &Roll) -> &'a str {
    command.strip_suffix(roll.comment()).map_or(command, |code| code.trim_end_matches([' ', '#']))
}

fn number_line(roll: &Roll, most_dice: usize) -> Line {
    let line = Line::default().bold(roll.result());
    if roll.dice().is_empty() {
        return line;
    }
    line.text(" details[")
        .details(roll.dice().iter().take(most_dice).map(die_span).collect(), roll.dice().len())
        .text("]")
}

fn text_lines(roll: &Roll, mark: &str) -> Vec<Line> {
    let new_line = || Line::from(mark);
    let mut lines = vec![new_line()];
    for (run, look) in roll.result_runs() {
        for (index, part) in run.split('\n').enumerate() {
            let line = if index == 0 { lines.pop().unwrap_or_default() } else { new_line() };
            lines.push(line.span(Span::new(part, style(look))));
        }
    }
    lines
}

fn die_span(die: &Die) -> Span {
    let text = match die.faces().len() {
        faces @ 51.. => format!("{} [{faces} faces]", die.value()),
        _ => die.to_string(),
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
