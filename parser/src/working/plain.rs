//! The working as plain text.

use std::fmt::Write;

use dicebot_locales::text;

use super::{DiceList, Part, separator};
use crate::die::Die;
use crate::roll::Roll;

impl Roll {
    /// How the roll came about, with a line for each instruction: `14 = 4d6k3 (6, 5, 3, ~1~)`. A
    /// `~1~` was dropped or rolled again, and an `8*` was counted. Without a
    /// [working](Self::has_working) this is the [`result`](Self::result).
    ///
    /// ```
    /// use diceparser::{Command, Scripted};
    ///
    /// let roll = Command::parse("1d20+5;2d6r2")?.roll(&mut Scripted::new([20, 2, 6, 5]))?;
    /// assert_eq!(roll.working(), "25 = 1d20 (20) + 5 · natural 20\n11 = 2d6r2 (~2~ 5, 6)");
    /// # Ok::<(), diceparser::Error>(())
    /// ```
    pub fn working(&self) -> String {
        let mut out = String::with_capacity(64 + 6 * self.dice.len().min(1_000));
        self.visit_working(
            #[inline(always)]
            |part| push_part(part, &mut out),
        );
        if out.is_empty() { self.result().to_owned() } else { out }
    }

    /// The [`working`](Self::working) without the answer that it starts with, for a caller who shows
    /// the result elsewhere. A plain number has none.
    ///
    /// ```
    /// use diceparser::{Command, Scripted};
    ///
    /// let derivation = |text| Command::parse(text)?.roll(&mut Scripted::new([3, 4])).map(|roll| roll.derivation());
    /// assert_eq!(derivation("2d6+1")?.as_deref(), Some("2d6 (3, 4) + 1"));
    /// assert_eq!(derivation("7")?, None);
    /// # Ok::<(), diceparser::Error>(())
    /// ```
    pub fn derivation(&self) -> Option<String> {
        let mut out = String::new();
        self.visit_working(|part| match part {
            Part::Answer(_) if out.is_empty() => {}
            Part::Text(text) if out.is_empty() => out.push_str(text.trim_start_matches(" = ")),
            part => push_part(part, &mut out),
        });
        Some(out).filter(|out| !out.is_empty())
    }
}

#[inline(always)]
fn push_part(part: Part<'_>, out: &mut String) {
    match part {
        Part::Answer(answer) => {
            if !out.is_empty() {
                out.push('\n');
            }
            out.push_str(answer);
        }
        Part::Text(text) => out.push_str(text),
        Part::Dice(list) => push_list(list, out),
        Part::Styled(die, look) if look.dropped => out.extend(["~", die, "~"]),
        Part::Styled(die, look) => out.extend([die, if look.counted { "*" } else { "" }]),
    }
}

#[inline(never)]
fn push_list(list: DiceList<'_>, out: &mut String) {
    let mut shown = 0;
    for (roll, dice) in list.rolls().enumerate() {
        for (index, die) in dice.iter().enumerate() {
            // The common separator is a literal here, as pushing a constant is much quicker.
            if index > 0 {
                out.push_str(", ")
            } else {
                out.push_str(separator(roll, index))
            }
            push_die(die, out);
        }
        shown += dice.len();
    }
    if shown < list.count() {
        let gap = if shown > 0 { " " } else { "" };
        out.push_str(&format!(
            "{gap}{}",
            text!("dice-working-more-dice", count = list.count() - shown)
        ));
    }
}

/// Writes one die. Errors are ignored, as writing to a `String` cannot fail.
#[inline(always)]
fn push_die(die: &Die, out: &mut String) {
    for &face in die.rerolled() {
        let _ = write!(out, "~{}~ ", die.display_face(face));
    }
    if !die.is_kept() {
        out.push('~');
    }
    let _ = die.write_working(out);
    if !die.is_kept() {
        out.push('~');
    } else if die.counted {
        out.push('*');
    }
}
