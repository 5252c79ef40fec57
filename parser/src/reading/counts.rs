//! A count before a roll, which repeats it.

use super::rule::all_dice;
use super::spelling::lacks_count;
use super::transforms::Piece;
use super::{Ambiguity, Reader, mentions_dice, mixing, opens_with_dice};
use crate::command::Command;
use crate::error::{Error, Result};
use crate::lexer::narrow;
use crate::notation::Notation;
use crate::syntax::after_any_case;

/// The count and the roll of `6 4d6k3`, `rr 6 4d6k3`, `6#4d6k3`, `6 times 4d6k3` and `2x move+1`. With
/// a space beside it, a `#` starts a comment.
pub fn counted(text: &str) -> Option<(&str, &str)> {
    let text = after_any_case(text, "rr").map_or(text, str::trim_start);
    let rest = text.trim_start_matches(|digit| narrow(digit).is_ascii_digit());
    let count = Some(&text[..text.len() - rest.len()])
        .filter(|digits| digits.contains(|digit| narrow(digit) != '0'))?;
    let roll = match rest.strip_prefix('#') {
        Some(roll) => Some(roll).filter(|roll| !roll.starts_with(char::is_whitespace))?,
        None => {
            let times = ["x ", " times "].into_iter().find_map(|word| after_any_case(rest, word));
            times.or_else(|| rest.strip_prefix(char::is_whitespace))?.trim_start()
        }
    };
    (!roll.is_empty() && !roll.starts_with('#')).then_some((count, roll))
}

impl Reader<'_> {
    /// `roll` so many times over, if the `count` before it is no part of a roll.
    pub(super) fn repeated(
        &mut self,
        typed: &str,
        count: &str,
        roll: &str,
        literal: &Result<Command>,
    ) -> Result<Option<Vec<Piece>>> {
        let before = &typed[..typed.len() - roll.len()];
        let is_pool = literal.as_ref().is_ok_and(|whole| whole.starts_with_games_roll());
        let is_operand =
            !typed.starts_with(['r', 'R']) && roll.starts_with(|sign| "+-−–*/".contains(sign));
        if is_operand || (literal.as_ref().is_ok_and(Command::has_dice) && !is_pool) {
            return Ok(None);
        }
        let (once, mut pieces) = (self.literally(roll), Vec::new());
        match self.part(roll, once, false, &mut pieces) {
            // `3 cod 8` is also how that game writes three dice.
            Ok(())
                if is_pool
                    && count != "1"
                    && roll.split('#').next().is_some_and(|own| own.contains(char::is_numeric)) =>
            {
                return Err(Error::question(
                    Ambiguity::PoolOrCount(count.into()),
                    vec![format!("{count}{roll}"), format!("{count}#{roll}")],
                ));
            }
            _ if is_pool => return Ok(None),
            Ok(()) if pieces.iter().any(|piece| piece.command.has_dice()) => {}
            Err(error)
                if !error.is_chatter()
                    && (mentions_dice(error.command())
                        || error.is_of_system()
                        || error.is_question()) =>
            {
                return Err(error.offering_within(before, ""));
            }
            _ => return Ok(None),
        }
        if count == "1" {
            return Ok(Some(pieces));
        }
        if pieces[0].command.notation() != Notation::Maiden {
            pieces.iter_mut().for_each(|piece| mixing::into_diceparser(self, piece));
        }
        let is_check = all_dice(&pieces).any(|(_, term)| term.has_sides(20) || term.has_sides(100));
        let once = self.joined(pieces)?;
        // The sum of `2 d6` is that of `2d6`, but `2 d6+3` would add the 3 twice.
        if before.trim_end().chars().all(char::is_numeric)
            && (lacks_count(roll) && opens_with_dice(roll) && !is_check)
            && once.code().contains(['+', '-'])
        {
            let offers = vec![format!("{count}#{roll}"), format!("{count}{roll}")];
            return Err(Error::question(Ambiguity::PoolOrCount(count.into()), offers));
        }
        let code = match once.notation() {
            Notation::DiceParser => format!("repeat({},{count})", once.code()),
            Notation::Avrae => format!("rr {count} {}", once.code()),
            Notation::Maiden => format!("{count} {}", once.code()),
            notation => {
                return Err(Error::question(
                    Ambiguity::CannotRepeat { notation },
                    vec![roll.to_owned()],
                ));
            }
        };
        let mut command = self.reprinted(&once, &code, once.comment())?;
        let is_summed = command.notation() == Notation::DiceParser;
        let remarks = command.source.remarks_mut();
        (remarks.is_summed, remarks.is_labelled) = (is_summed, false);
        Ok(Some(vec![Piece::new(command)]))
    }
}
