//! The replies and questions of `!hp`.

use dicebot_chat::reply::{Line, Reply, bold, clip, joined};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Outcome, Refusal};
use dicebot_services::sheets::Amount;
use dicebot_services::sheets::view::{difference, listed, value_problem};
use dicebot_tabletop::fight::Fight;
use dicebot_tabletop::sheet::{Character, HitPointChange, HitPointError, Value};
use diceparser::Number;

use super::{order, refusals};
use crate::fights::loaded::LoadedFight;
use crate::fights::parse::hp::Scale;

/// A change of hit points, with the roll that it came from.
pub struct RolledChange {
    pub change: HitPointChange,
    pub amount: Amount,
    pub is_loss: bool,
}

/// Multiplies an amount as a word such as `half` says, and notes that in its working.
pub fn scaled(amount: Amount, scale: Option<Scale>) -> Amount {
    match scale {
        Some(Scale::Half) => amount.scaled(0.5, |working| format!("{working}, halved")),
        Some(Scale::Double) => amount.scaled(2.0, |working| format!("{working}, doubled")),
        _ => amount,
    }
}

impl RolledChange {
    fn remark(&self) -> String {
        match self.change {
            HitPointChange::MoveTop(_) => format!(" · a new top{}", self.amount.remark()),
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
        let set = call.to_type(&format!("{} ={healed}", format!("hp {name}").trim()));
        Some(sentence!("If your game heals from 0: {set}", set))
    }
}

fn moved_by(old: Option<&Value>, new: Option<&Value>) -> String {
    old.zip(new).and_then(|(old, new)| new.difference_from(old)).map(difference).unwrap_or_default()
}

pub fn of_sheet(call: &Call<'_>, character: &Character) -> Outcome {
    let name = &character.name;
    let stat =
        character.hit_points().ok_or_else(|| no_hit_points(name, call.to_type("hp 20/20")))?;
    Ok(Reply::new(sentence!("{name}: {stat} {value}", stat = stat.name, value = bold(&stat.value))))
}

pub fn sheet_changed(
    call: &Call<'_>,
    character: &Character,
    rolled: &RolledChange,
    old: Option<&Value>,
    new: &Value,
) -> Reply {
    let (name, stat) = (&character.name, character.hit_points_name());
    let value = if new.is_down() { format!("{new} down") } else { new.to_string() };
    let (by, remark) = (moved_by(old, Some(new)), rolled.remark());
    let is_active = call.character.as_ref().is_some_and(|active| active.character.name == *name);
    Reply::new(sentence!("{name}: {stat} {value}{by}{remark}", value = bold(value)))
        .lines(rolled.healing_from_zero(call, if is_active { "" } else { name }, old))
}

pub fn health_of(loaded: &LoadedFight, at: usize) -> Line {
    let combatant = &loaded.fight[at];
    let health = match loaded.hit_points(combatant) {
        Some(hit_points) => order::health(combatant, &hit_points).unwrap_or("unhurt".to_owned()),
        None => "no hit points".to_owned(),
    };
    sentence!("{name}: {health}", name = combatant.name, health = bold(health))
}

/// `old` has the place of each combatant who was changed, with the hit points that they had.
pub fn combatants_changed(
    call: &Call<'_>,
    loaded: &LoadedFight,
    rolled: &RolledChange,
    old: &[(usize, Option<Value>)],
) -> Reply {
    let fight = &loaded.fight;
    let list = listed(old.iter().map(|&(at, ref old)| {
        health_of(loaded, at).text(match fight[at].is_hidden {
            true => rolled.asked(),
            false => moved_by(old.as_ref(), loaded.hit_points(&fight[at]).as_ref()),
        })
    }));
    let mut shown = old.iter().filter(|(at, _)| !fight[*at].is_hidden);
    let advice =
        shown.find_map(|(at, old)| rolled.healing_from_zero(call, &fight[*at].name, old.as_ref()));
    Reply::new(list.text(rolled.remark())).lines(advice)
}

/// Gives the function that says why the hit points of `name` were not changed.
pub fn explain<'a>(call: &'a Call<'_>, name: &'a str) -> impl Fn(HitPointError) -> Refusal + 'a {
    move |error| match error {
        HitPointError::NoHitPoints => {
            no_hit_points(name, call.to_type(&format!("hp {name} 20/20")))
        }
        HitPointError::NoTop => {
            Refusal::new(format!("{name}'s hit points were not changed: they have no top."))
        }
        HitPointError::Value(error) => {
            Refusal::new(format!("{name}'s hit points were not changed: {}.", value_problem(error)))
        }
    }
}

fn no_hit_points(name: &str, set: Line) -> Refusal {
    Refusal::new(sentence!("{name} has no hit points yet. Give some, as in {set}", set))
}

/// Refuses a name that is none of the caller's characters, where there is no fight.
pub fn unknown_character(call: &Call<'_>, name: &str) -> Refusal {
    let Some(active) = &call.character else { return refusals::no_fight(call) };
    Refusal::new(sentence!(
        "There is no fight here, and you have no character {name}. For {own}: {examples}",
        name = clip(name, 40),
        own = active.character.name,
        examples = joined(["hp -3", "hp max", "hp 20/30"].map(|typed| call.to_type(typed)), ", "),
    ))
}

pub fn say_whose(call: &Call<'_>, fight: &Fight) -> Refusal {
    let name = fight.combatants().first().map_or("Goblin3", |first| &first.name);
    Refusal::new(sentence!(
        "You have no combatant in this fight, so say whom you mean, as in {hurt}",
        hurt = call.to_type(&format!("hp {name} -7")),
    ))
}
