//! Puts a roll's reply together: its lines in the chosen style, its comment, its origin and its warnings.

use dicebot_app::config::RollStyle;
use dicebot_chat::reply::{Reply, clip, code, collapsed, with_digit_groups};
use dicebot_chat::sentence;
use dicebot_framework::Dialect;
use dicebot_locales::{Language, lazy_text, text};
use diceparser::Roll;

use super::layout::Layout;
use super::origin::Origin;
use super::{classic, text, working};

const LONGEST_COMMENT: usize = 300;
const LONGEST_ECHO: usize = 300;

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
        let command = collapsed(without_comment(command, roll));
        let hidden = command.chars().count().saturating_sub(LONGEST_ECHO);
        if hidden > 0 && !shows_working {
            let hidden = with_digit_groups(hidden + 1);
            warnings.push(text!("rolls-cut-characters-count", count = hidden));
        }
        clip(&command, LONGEST_ECHO)
    };

    let mut last = lines.pop().unwrap_or_default();
    if roll.is_text() && !shows_working {
        last = classic::with_notes(last, roll);
    }
    last = match &origin.own_macro {
        Some(_) if shows_working => last.text(" ").text(text!("rolls-own-macro-mark")),
        Some(command) => {
            last.text(" ").append(sentence!("rolls-own-macro", command = code(quote(command))))
        }
        None => last,
    };
    if let Some(sum) = roll.sum().filter(|_| !shows_working) {
        last = last.text(format!(" · {}", text!("rolls-sum", sum)));
    }
    if let Some(purpose) = &origin.purpose {
        last = last.text(format!(" · {}", super::origin::shown_purpose(purpose)));
    }
    if let Some(notation) = origin.other_notation {
        last = last.text(format!(" {}", text!("rolls-read-as", notation)));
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
        (shows_working || echo.is_some(), lazy_text!("rolls-cut-not-all-shown")),
        (origin.before.is_some(), lazy_text!("rolls-cut-rerolled")),
        (origin.own_macro.is_some(), lazy_text!("rolls-cut-own-macro")),
    ];
    let if_cut =
        caveats.into_iter().filter(|(applies, _)| *applies).map(|(_, caveat)| caveat.to_string());
    let reply = Reply { is_roll: true, if_cut: if_cut.collect(), ..Reply::default() }
        .lines(lines)
        .line(last)
        .lines(origin.before.as_ref().map(|before| before.line(roll)))
        .lines((!warnings.is_empty()).then(|| format!("⚠ {}", warnings.join("; ")).into()));
    origin.character.iter().fold(reply, |reply, name| reply.led_by(format!("{name}: ")))
}

/// The result in one short line, for the history. It is stored and compared, so it is in English.
pub fn summary(roll: &Roll, origin: &Origin, dialect: &Dialect) -> String {
    // A text gets its language while it is rolled.
    let may_be_translated = roll.is_text() && Language::current() != Language::ENGLISH;
    Language::ENGLISH.scope(|| {
        let record = may_be_translated.then(|| roll.record()).flatten();
        let english = record
            .and_then(|record| record.replay(dialect.app.systems.rules(), dialect.limits).ok());
        let own = if origin.own_macro.is_some() { " (own macro)" } else { "" };
        let before = origin.before.as_ref().map(|before| before.summary(roll));
        clip(english.as_ref().unwrap_or(roll).result(), 60) + own + &before.unwrap_or_default()
    })
}

/// Takes the comment off a command, but only if the reply shows all of that comment anyway.
fn without_comment<'a>(command: &'a str, roll: &Roll) -> &'a str {
    let is_shown = roll.comment().chars().nth(LONGEST_COMMENT).is_none();
    match command.strip_suffix(roll.comment()) {
        // The whole command is a macro's name, which the macro's comment repeats.
        Some("") => command,
        Some(rolled) if is_shown || rolled.trim_end().ends_with('#') => {
            rolled.trim_end_matches([' ', '#'])
        }
        _ => command,
    }
}
