//! A change to hit points, such as `-2d6`, `=12` or `max`: read, rolled and applied.

use diceparser::Number;

use crate::characters::{Counter, Value};
use crate::commands::characters::amount::{Amount, Seen};
use crate::framework::{Call, Refusal};
use crate::reply::{Line, clip};
use crate::words::{DICE_LETTERS, MINUS_SIGNS, SIGNS};

pub enum Change {
    By {
        amount: Amount,
        is_loss: bool,
    },
    /// With how it was rolled, if all may know.
    To(Value, String),
}

/// Cut where the first word or a `#` starts. After an operator, a word is a stat and a part of the amount.
pub fn amount_and_words(change: &str) -> (&str, &str) {
    let starts_words = |&at: &usize| {
        let (amount, words) = change.split_at(at);
        words.starts_with(|c: char| c.is_alphabetic() || c == '#')
            && !is_amount(words)
            && amount.trim_end().ends_with(|c: char| c.is_alphanumeric() || c == ')')
    };
    let at = change.match_indices(' ').map(|(at, _)| at + 1).find(starts_words);
    let (amount, words) = change.split_at(at.unwrap_or(change.len()));
    (amount.trim_end(), words)
}

/// After the first sign of `-3-2` or `-2d6 -1d4`. `-1d4-1` is one roll, as a weapon has it.
fn may_be_two_losses(roll: &str) -> bool {
    let is_plain = roll.chars().all(|c| c.is_ascii_digit() || "- ".contains(c));
    let is_apart =
        roll.split(" -").skip(1).any(|part| is_amount(&part.replacen(DICE_LETTERS, "d", 1)));
    (is_plain && roll.contains('-')) || (is_apart && !roll.starts_with('(') && !roll.contains('#'))
}

fn is_amount(word: &str) -> bool {
    word.strip_prefix(['d', 'D']).unwrap_or(word).starts_with(char::is_numeric)
}

/// The `3` of `-8 slashing and 3 fire`. The parser itself warns of dice and signs.
fn uncounted(amount: &Amount, typed: &str) -> Option<String> {
    let words = Vec::from_iter(typed.split('#').next()?.split_whitespace());
    let is_in_comment = |word: &&str| amount.comment.split([' ', ',']).any(|it| it == *word);
    let adds =
        |word: &str| word.ends_with(',') || ["and", "plus", "&"].contains(&&*word.to_lowercase());
    // At the end, a number is more likely a part of a name: `from Goblin 2`.
    let may_count = |at: &usize| at + 1 < words.len() || adds(words[at - 1]);
    let numbers = (1..words.len()).filter(may_count).map(|at| words[at].trim_end_matches(','));
    let mut numbers = numbers.filter(|word| word.parse::<u32>().is_ok());
    let number = numbers.find(is_in_comment).filter(|_| amount.warnings.is_empty())?;
    Some(format!("the {number} was read as a comment, and did not count"))
}

impl Change {
    /// `None` if nothing is to change. Dice are rolled once, however many they are for. Damage
    /// and healing are public, and what the hit points are set to is `seen` as they are.
    pub async fn read(
        call: &Call<'_>,
        whose: &str,
        typed: &str,
        seen: Seen,
    ) -> Result<Option<Self>, Refusal> {
        let typed = &typed.replace(MINUS_SIGNS, "-");
        let after_sign = typed.strip_prefix(SIGNS).unwrap_or(typed).trim_start_matches(['=', ' ']);
        let (what, roll) = (format!("hit points of {whose}"), amount_and_words(after_sign).0);
        let roll = roll.split([',', ';']).next().unwrap_or_default();
        Ok(Some(match typed.chars().next() {
            None => return Ok(None),
            _ if after_sign.is_empty() => {
                return Err(call.misuse("A number or dice must follow the sign"));
            }
            Some('+' | '-') if after_sign.starts_with(SIGNS) => {
                return Err(call.misuse("Type one sign: - hurts, + heals, and = sets"));
            }
            Some('-') if may_be_two_losses(roll) => {
                let shown = clip(roll, 30);
                let cause = Line::from("Not changed. To take off both, type ")
                    .code(format!("-{}", shown.replace(" -", "-").replace('-', "+")))
                    .text(", and for their difference ");
                return Err(Refusal::new(cause.code(format!("-({shown})"))));
            }
            Some('-') if may_be_two_losses(after_sign) => {
                let cause = "Not changed. Type one change at a time, or add them up as in ";
                return Err(Refusal::new(Line::from(cause).code("-4+3")));
            }
            Some(sign @ ('+' | '-')) => {
                let mut amount = Amount::roll(call, &what, after_sign).await?;
                amount.warnings.extend(uncounted(&amount, after_sign));
                Self::By { amount, is_loss: sign != '+' }
            }
            Some(sign) => {
                let text = typed.trim_start_matches('=').trim_start();
                match Value::read(text, call.notation)
                    .map_err(|cause| call.misuse(&format!("That will not do: {cause}")))?
                {
                    value @ Value::Counter(_) => Self::To(value, String::new()),
                    value
                        if text.eq_ignore_ascii_case("max")
                            || text.eq_ignore_ascii_case("full") =>
                    {
                        Self::To(value, String::new())
                    }
                    _ if sign == '=' => {
                        let rolled = Amount::roll_each(call, &what, text, 1, seen).await?;
                        let remark =
                            if seen == Seen::ByAll { rolled[0].remark() } else { String::new() };
                        Self::To(Value::Number(rolled[0].number), remark)
                    }
                    _ => {
                        let [loss, gain, exact] =
                            ["-", "+", "="].map(|sign| format!("{sign}{}", clip(text, 30)));
                        let cause = Line::from("Put a sign before it: ")
                            .code(loss)
                            .text(" hurts, ")
                            .code(gain);
                        return Err(Refusal::new(
                            cause.text(" heals, and ").code(exact).text(" sets."),
                        ));
                    }
                }
            }
        }))
    }

    pub fn applied_to(
        &self,
        call: &Call<'_>,
        name: &str,
        old: Option<&Value>,
    ) -> Result<Value, Refusal> {
        let new = match (self, old) {
            (Self::By { amount, is_loss }, Some(old)) => old.plus(amount.signed(*is_loss)),
            (Self::To(new @ Value::Counter(_), _), _) => Ok(new.clone()),
            (Self::To(Value::Text { .. }, _), Some(Value::Number(_))) => {
                Err("they have no top".to_owned())
            }
            (Self::To(new, _), Some(old)) => old.replaced_by(new.clone()),
            (Self::To(Value::Number(top), _), None) => Counter::at_top(*top).map(Value::Counter),
            _ => {
                let cause = Line::from(format!("{name} has no hit points yet. Give some, as in "));
                return Err(Refusal::new(cause.code(call.typed(&format!("hp {name} 20/20")))));
            }
        };
        new.map_err(|cause| Refusal::new(format!("{name}'s hit points were not changed: {cause}.")))
    }

    /// Whether all whom it changes get the same number, as they do not with `max`.
    pub fn sets_a_number(&self) -> bool {
        matches!(self, Self::To(Value::Number(_) | Value::Counter(_), _))
    }

    pub fn remark(&self) -> String {
        match self {
            Self::By { amount, .. } => amount.remark(),
            Self::To(_, remark) => remark.clone(),
        }
    }

    /// Many games heal from 0, however far below it someone was.
    pub fn healing_from_zero(
        &self,
        call: &Call<'_>,
        name: &str,
        old: Option<&Value>,
    ) -> Option<Line> {
        let Self::By { amount, is_loss: false } = self else { return None };
        old?.number().filter(|&number| number < Number::from(0))?;
        let command = format!("{} ={}", format!("hp {name}").trim(), amount.signed(false));
        Some(Line::from("If your game heals from 0: ").code(call.typed(&command)))
    }

    /// As it was asked for. What it came to could give a hidden top away.
    pub fn asked(&self) -> String {
        match self {
            Self::By { amount, is_loss } => {
                let size = Number::from(amount.signed(false).to_f64() as i64);
                format!(" ({}{size})", if *is_loss { "-" } else { "+" })
            }
            Self::To(..) => String::new(),
        }
    }
}
