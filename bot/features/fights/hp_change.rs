//! A change to hit points, such as `-2d6`, `=12` or `max`: rolled and applied.

use dicebot_app::characters::{Counter, Value};
use dicebot_chat::reply::{Line, clip};
use dicebot_framework::{Call, Refusal};
use dicebot_services::sheets::amount::{Amount, Seen};
use diceparser::Number;

use super::hp_order::{Action, Order, Scale};

pub enum Change {
    By {
        amount: Amount,
        is_loss: bool,
        moves_top: bool,
    },
    /// With its label, and how it was rolled if all may know.
    To(Value, String),
}

impl Change {
    /// `None` if nothing is to change. Dice are rolled once, however many they are for. Damage
    /// and healing are public, and what the hit points are set to is `seen` as they are.
    pub async fn roll(
        call: &Call<'_>,
        whose: &str,
        order: &Order,
        seen: Seen,
    ) -> Result<Option<Self>, Refusal> {
        let Order { action, amount: text, scale, label, .. } = order;
        let what = format!("hit points of {whose}");
        let note =
            if label.is_empty() { String::new() } else { format!(" # {}", clip(label, 100)) };
        let value = |text| {
            Value::read(text, call.notation)
                .map_err(|cause| call.misuse(&format!("That will not do: {cause}")))
        };
        Ok(Some(match action {
            Action::Show => return Ok(None),
            Action::Fill => Self::To(value("max")?, note),
            Action::Set => match value(text)? {
                counter @ Value::Counter(_) => Self::To(counter, note),
                _ => {
                    let rolled = Amount::roll_each(call, &what, text, 1, seen).await?;
                    let working =
                        if seen == Seen::ByAll { rolled[0].remark() } else { String::new() };
                    Self::To(Value::Number(rolled[0].number), working + &note)
                }
            },
            Action::Hurt | Action::Heal => {
                let amount = Amount::roll(call, &what, text).await?;
                let mut amount = match scale {
                    Some(Scale::Half) => amount.scaled(0.5, "halved"),
                    Some(Scale::Double) => amount.scaled(2.0, "doubled"),
                    _ => amount,
                };
                if !label.is_empty() {
                    amount.comment.clone_from(label);
                }
                let moves_top = *scale == Some(Scale::Top);
                Self::By { amount, is_loss: *action == Action::Hurt, moves_top }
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
            (Self::By { amount, is_loss, moves_top: true }, Some(Value::Counter(old))) => {
                old.with_top_moved(amount.signed(*is_loss)).map(Value::Counter)
            }
            (Self::By { moves_top: true, .. }, Some(_)) => Err("they have no top".to_owned()),
            (Self::By { amount, is_loss, .. }, Some(old)) => old.plus(amount.signed(*is_loss)),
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
            Self::By { amount, moves_top: true, .. } => format!(" · a new top{}", amount.remark()),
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
        let Self::By { amount, is_loss: false, moves_top: false } = self else { return None };
        old?.number().filter(|&number| number < Number::from(0))?;
        let command = format!("{} ={}", format!("hp {name}").trim(), amount.signed(false));
        Some(Line::from("If your game heals from 0: ").code(call.typed(&command)))
    }

    /// As it was asked for. What it came to could give a hidden top away.
    pub fn asked(&self) -> String {
        match self {
            Self::By { amount, is_loss, .. } => {
                let size = Number::from(amount.signed(false).to_f64() as i64);
                format!(" ({}{size})", if *is_loss { "-" } else { "+" })
            }
            Self::To(..) => String::new(),
        }
    }
}
