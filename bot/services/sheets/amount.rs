//! A roll that is made for its number: damage, healing or initiative.

use dicebot_app::RequestDice;
use dicebot_chat::reply::clip;
use dicebot_chat::words::MINUS_SIGNS;
use dicebot_framework::{Call, Dialect, Refusal, Spent};
use dicebot_locales::text;
use diceparser::{Error, Number, Roll};

#[derive(Clone)]
pub struct Amount {
    pub number: Number,
    /// What the roll adds to its dice.
    pub modifier: Number,
    /// How the number came about, as in `7 = 2d6 (3, 4)`. A plain number has no working.
    pub working: Option<String>,
    /// The working without its total, as in `2d6 (3, 4)`, if that total is the number.
    pub derivation: Option<String>,
    pub has_dice: bool,
    /// The roll with the values of its stats, so that anyone can make it again.
    pub command: String,
    pub comment: String,
    pub warnings: Vec<String>,
}

/// Who may know a roll's dice. Only rolls that all may see go into the channel's log.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seen {
    ByAll,
    ByFew,
}

impl Amount {
    pub async fn roll(call: &Call<'_>, what: &str, text: &str) -> Result<Self, Refusal> {
        Ok(Self::roll_each(call, what, text, 1, Seen::ByAll).await?.swap_remove(0))
    }

    /// Rolls `text` `count` times. The channel's log says that the rolls were for `what`.
    pub async fn roll_each(
        call: &Call<'_>,
        what: &str,
        text: &str,
        count: usize,
        seen: Seen,
    ) -> Result<Vec<Self>, Refusal> {
        if let Ok(number) = text.replace(MINUS_SIGNS, "-").parse() {
            return Ok(vec![Self::plain(number); count]);
        }
        let command = text.to_owned();
        let work = move |dialect: &Dialect, dice: &mut RequestDice| {
            let mut limits = dialect.limits;
            limits.work /= count;
            let parsed = dialect.context().limits(limits).parse(&command)?;
            let (mut amounts, mut steps) = (Vec::new(), parsed.work());
            for _ in 0..count {
                let roll = dice.roll(&parsed)?;
                steps += roll.work();
                amounts.push(Self { command: parsed.text().to_owned(), ..Self::of(&roll)? });
            }
            Ok(Spent(amounts, steps))
        };
        let rolled = match seen {
            Seen::ByAll => call.roll_public(what, work).await?,
            Seen::ByFew => call.roll_hidden(work).await?,
        };
        rolled.map_err(|error| call.explain_typed(text, &error))
    }

    pub fn plain(number: Number) -> Self {
        let (working, derivation, command, comment, warnings) = Default::default();
        Self {
            number,
            modifier: 0.into(),
            working,
            derivation,
            has_dice: false,
            command,
            comment,
            warnings,
        }
    }

    fn of(roll: &Roll) -> Result<Self, Error> {
        let is_one = roll.terms().len() == 1 && roll.sum().is_none();
        let number = roll.number().filter(|_| is_one);
        let number = number.ok_or_else(|| Error::new(text!("characters-must-one-roll-number")))?;
        let has_dice = !roll.dice().is_empty();
        let mut kept = roll.dice().iter().filter(|die| !die.look().dropped);
        let modifier = kept.try_fold(number, |rest, die| {
            rest.checked_sub(die.value()).filter(|_| !die.look().counted)
        });
        Ok(Self {
            number,
            modifier: modifier.filter(|_| has_dice).unwrap_or(0.into()),
            working: Some(clip(&roll.working(), 200)).filter(|text| text != roll.result()),
            derivation: roll
                .derivation()
                .filter(|_| roll.result() == number.to_string())
                .map(|text| clip(&text, 200)),
            has_dice,
            command: String::new(),
            comment: roll.comment().to_owned(),
            warnings: Vec::from_iter(roll.warnings().iter().map(ToString::to_string)),
        })
    }

    /// Multiplies the amount, and rounds it down as games do with damage. `explain` says so after
    /// the working.
    pub fn scaled(self, factor: f64, explain: impl FnOnce(&str) -> String) -> Self {
        let working = self.working.unwrap_or_else(|| self.number.to_string());
        let number = Number::from((self.number.to_f64() * factor) as i64);
        Self { number, working: Some(explain(&working)), derivation: None, ..self }
    }

    /// Gives the amount as a change up or down. Dice that come to less than 0 count as 0, so that
    /// weak damage heals no one.
    pub fn signed(&self, is_loss: bool) -> Number {
        let zero = Number::from(0);
        let size = if self.has_dice { self.number.max(zero) } else { self.number };
        if is_loss { zero.checked_sub(size).unwrap_or(zero) } else { size }
    }

    /// What follows a change in a reply: how it came about, and what it was for.
    pub fn remark(&self) -> String {
        let mut remark = self.working.as_ref().map(|text| format!(" · {text}")).unwrap_or_default();
        if !self.comment.is_empty() {
            remark += &format!(" # {}", clip(&self.comment, 100));
        }
        self.warnings.iter().fold(remark, |remark, warning| format!("{remark} ⚠ {warning}"))
    }
}
