//! Takes off a sheet what a game system's roll has cost, such as Sanity.

use dicebot_app::characters::Stat;
use dicebot_chat::reply::Line;
use dicebot_framework::{Call, Refusal, until_saved};
use diceparser::{Number, Roll};

use super::{Sheet, edit, load, show};

/// Stats or variables by name, each with what comes off it.
#[derive(Default)]
pub struct Costs(Vec<(String, Number)>);

impl Costs {
    pub fn of(roll: &Roll) -> Self {
        let all = roll.system_rolls().flat_map(|it| it.spends().to_vec());
        Self(all.filter(|(_, amount)| *amount != Number::from(0)).collect())
    }

    fn are_for(&self, call: &Call<'_>) -> Option<String> {
        let character = &call.character.as_ref()?.character;
        self.0
            .iter()
            .any(|(name, _)| character.stat(name).is_some())
            .then(|| character.name.clone())
    }

    /// For a blind roll, whose result the sheet would give away.
    pub fn left_unpaid(&self, call: &Call<'_>) -> Option<Line> {
        Some(
            format!("{}'s sheet is unchanged, as that would tell the result.", self.are_for(call)?)
                .into(),
        )
    }

    /// Gives the line that says so. The roll stands even if this fails, so it is tried again by itself.
    pub async fn pay(&self, call: &Call<'_>) -> Option<Line> {
        let name = self.are_for(call)?;
        until_saved(|| self.try_to_pay(call, &name)).await.unwrap_or_else(|_| {
            let line = Line::from(format!("⚠ I could not change {name}'s sheet. Do it with "));
            Some(line.code(call.typed("char set")))
        })
    }

    async fn try_to_pay(&self, call: &Call<'_>, name: &str) -> Result<Option<Line>, Refusal> {
        let Some(mut sheet) = Sheet::of(load(call, &diceparser::Stats::key(name)).await?) else {
            return Ok(None);
        };
        let (character, zero) = (&mut sheet.character, Number::from(0));
        let before = character.stats.clone();
        for (name, amount) in &self.0 {
            let Some(at) = character.position(name) else { continue };
            let value = &mut character.stats[at].value;
            // Nobody can spend more than they have.
            let amount = (*amount).min(value.number().unwrap_or(zero).max(zero));
            *value = value.plus(zero.checked_sub(amount).unwrap_or(zero)).map_err(Refusal::new)?;
        }
        let change = |(new, old): (&Stat, &Stat)| {
            let by = edit::difference(&old.value, &new.value).filter(|_| new != old)?;
            Some(show::stat(new).text(by))
        };
        let shown: Vec<Line> = character.stats.iter().zip(&before).filter_map(change).collect();
        if shown.is_empty() {
            return Ok(None);
        }
        edit::update_formulas(call, character, before.clone(), &[]).await?;
        character.remember(&before);
        sheet.save(call).await?;
        Ok(Some(show::listed(format!("{name}: ").into(), shown.into_iter())))
    }
}
