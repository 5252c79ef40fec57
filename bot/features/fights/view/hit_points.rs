//! The replies and questions of `!hp`.

use dicebot_chat::reply::{Line, Reply, bold, clip, joined};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Outcome, Refusal};
use dicebot_locales::text;
use dicebot_services::sheets::Amount;
use dicebot_services::sheets::view::{listed, signed, value_problem};
use dicebot_tabletop::fight::Fight;
use dicebot_tabletop::game::Creature;
use dicebot_tabletop::sheet::{HitPointChange, HitPointError, Value};
use diceparser::Number;

use crate::fights::parse::hp::Scale;
use dicebot_services::fights::LoadedFight;
use dicebot_services::fights::{order, refusals};

/// A change of hit points, with the roll that it came from.
pub struct RolledChange {
    pub change: HitPointChange,
    pub amount: Amount,
    pub is_loss: bool,
}

/// Multiplies an amount as a word such as `half` says, and notes that in its working.
pub fn scaled(amount: Amount, scale: Option<Scale>) -> Amount {
    match scale {
        Some(Scale::Half) => amount.scaled(0.5, |working| text!("fights-amount-halved", working)),
        Some(Scale::Double) => {
            amount.scaled(2.0, |working| text!("fights-amount-doubled", working))
        }
        _ => amount,
    }
}

impl RolledChange {
    fn remark(&self) -> String {
        match self.change {
            HitPointChange::MoveTop(_) => {
                format!(" · {}{}", text!("fights-new-top"), self.amount.remark())
            }
            _ => self.amount.remark(),
        }
    }

    /// Shows the change as it was asked for, as what it came to could give a hidden top away.
    fn asked(&self) -> String {
        let (HitPointChange::By(_) | HitPointChange::MoveTop(_)) = self.change else {
            return String::new();
        };
        let size = self.amount.signed(false).to_f64() as i64;
        format!(" ({}{size})", if self.is_loss { "-" } else { "+" })
    }

    /// Many games heal from 0, however far below it someone was.
    fn healing_from_zero(&self, call: &Call<'_>, name: &str, old: Option<&Value>) -> Option<Line> {
        let (HitPointChange::By(healed), false) = (self.change, self.is_loss) else { return None };
        old?.number().filter(|&number| number < Number::from(0))?;
        let set =
            call.to_type(&format!("{} ={}", format!("hp {name}").trim(), healed.to_f64() as i64));
        Some(sentence!("fights-if-game-heals-from", set))
    }
}

/// What one combatant had before a change, and how the change reached them.
pub struct Changed {
    pub at: usize,
    pub old: Option<Value>,
    pub temporary: i64,
    /// The damage that was left, if defences made it other than it was typed.
    pub after_defences: Option<i64>,
    /// New temporary hit points were fewer than those that the combatant had.
    pub has_kept_more: bool,
}

pub fn of_sheet(call: &Call<'_>, creature: &Creature) -> Outcome {
    let name = creature.name();
    let stat =
        creature.sheet.hit_points().ok_or_else(|| no_hit_points(name, call.to_type("hp 20/20")))?;
    let temporary = temporary(creature);
    Ok(Reply::new(sentence!(
        "fights-name-stat-value-temporary",
        name,
        stat = stat.name,
        value = bold(&stat.value),
        temporary
    )))
}

fn temporary(creature: &Creature) -> String {
    match creature.temporary_hit_points() {
        0 => String::new(),
        number => format!(" {}", text!("fights-temporary", number = format!("+{number}"))),
    }
}

pub fn health_of(loaded: &LoadedFight, at: usize) -> Line {
    let combatant = &loaded.fight[at];
    let health = match loaded.hit_points(combatant) {
        Some(_) => order::health_at(loaded, at).unwrap_or_else(|| text!("fights-health-unhurt")),
        None => text!("fights-health-unknown"),
    };
    sentence!("fights-name-health", name = combatant.name, health = bold(health))
}

impl Changed {
    fn line(&self, loaded: &LoadedFight, rolled: &RolledChange) -> Line {
        let creature = loaded.creature(self.at);
        let (name, new) = (creature.name(), creature.hit_points());
        let line = match new.filter(|_| loaded.fight.is_party) {
            Some(new) => {
                let value = match new.is_down() {
                    true => text!("fights-health-number-down", hit_points = new),
                    false => new.to_string(),
                };
                let (stat, temporary) = (creature.sheet.hit_points_name(), temporary(&creature));
                sentence!(
                    "fights-name-stat-value-temporary",
                    name,
                    stat,
                    value = bold(value),
                    temporary
                )
            }
            None => health_of(loaded, self.at),
        };
        if creature.is_hidden {
            return line.text(rolled.asked());
        }
        let moved = self.old.as_ref().zip(new).and_then(|(old, new)| new.difference_from(old));
        let absorbed = creature.temporary_hit_points() - self.temporary;
        let details = [
            moved
                .filter(|moved| *moved != 0.into() || (absorbed == 0 && !self.has_kept_more))
                .map(signed),
            (absorbed < 0).then(|| text!("fights-temporary", number = absorbed)),
            self.after_defences.map(|taken| text!("fights-after-defences", taken)),
            self.has_kept_more.then(|| text!("fights-temporary-do-not-add-up")),
        ];
        let details = Vec::from_iter(details.into_iter().flatten()).join(", ");
        if details.is_empty() { line } else { line.text(format!(" ({details})")) }
    }
}

pub fn changed(
    call: &Call<'_>,
    loaded: &LoadedFight,
    rolled: &RolledChange,
    all: &[Changed],
) -> Reply {
    let fight = &loaded.fight;
    let list = listed(all.iter().map(|changed| changed.line(loaded, rolled)));
    let mut shown = all
        .iter()
        .filter(|changed| !fight[changed.at].is_hidden && loaded.game_of(changed.at).is_none());
    let advice = shown.find_map(|Changed { at, old, .. }| {
        let name = &fight[*at].name;
        let is_active = fight.is_party
            && call.character.as_ref().is_some_and(|active| active.character.name == *name);
        rolled.healing_from_zero(call, if is_active { "" } else { name }, old.as_ref())
    });
    Reply::new(list.text(rolled.remark())).lines(advice)
}

/// Gives the function that says why the hit points of `name` were not changed.
pub fn explain<'a>(call: &'a Call<'_>, name: &'a str) -> impl Fn(HitPointError) -> Refusal + 'a {
    move |error| match error {
        HitPointError::NoHitPoints => {
            no_hit_points(name, call.to_type(&format!("hp {name} 20/20")))
        }
        HitPointError::NoTop => Refusal::new(text!("fights-unchanged-without-top", name)),
        HitPointError::Value(error) => {
            Refusal::new(text!("fights-unchanged-bad-value", name, error = value_problem(error)))
        }
    }
}

fn no_hit_points(name: &str, set: Line) -> Refusal {
    Refusal::new(sentence!("fights-has-no-hit-points", name, set))
}

/// Refuses a name that is none of the caller's characters, where there is no fight.
pub fn unknown_character(call: &Call<'_>, name: &str) -> Refusal {
    let Some(active) = &call.character else { return refusals::no_fight(call) };
    Refusal::new(sentence!(
        "fights-no-fight-have-no",
        name = clip(name, 40),
        own = active.character.name,
        examples = joined(["hp -3", "hp max", "hp 20/30"].map(|typed| call.to_type(typed)), ", ")
    ))
}

pub fn say_whose(call: &Call<'_>, fight: &Fight) -> Refusal {
    let name = fight.combatants().first().map_or("Goblin3", |first| &first.name);
    Refusal::new(sentence!(
        "fights-have-no-combatant-fight",
        hurt = call.to_type(&format!("hp {name} -7"))
    ))
}
