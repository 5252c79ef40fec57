//! What a roll was before some of its dice were rolled again.

use dicebot_app::config::RollStyle;
use dicebot_chat::reply::{Line, clip};
use dicebot_locales::text;
use diceparser::{Choice, Reroll, Roll};

use super::dice::face;
use super::layout::Layout;

const LONGEST: usize = 300;

#[derive(Clone, serde::Serialize, serde::Deserialize)]
pub struct Before {
    is_push: bool,
    /// What the game calls that push, if it has a word of its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    push_name: Option<String>,
    /// The faces of the dice that were replaced.
    dice: String,
    result: String,
    /// The whole earlier roll, in one line.
    shown: String,
}

impl Before {
    pub fn new(reroll: &Reroll, choice: &Choice, layout: Layout) -> Self {
        let roll = reroll.before();
        let shown = match layout.style {
            _ if roll.is_text() && !roll.has_working() => roll.result().to_owned(),
            RollStyle::Working => roll.working(),
            _ if roll.is_text() => roll.result().to_owned(),
            _ => format!("{} details[{}]", roll.result(), roll.details()),
        };
        let dice: Vec<String> = match choice {
            Choice::Ids(ids) => {
                let chosen = roll.dice().iter().filter(|die| ids.contains(&die.id()));
                chosen.map(|die| face(roll, die)).collect()
            }
            _ => reroll.replaced().iter().map(ToString::to_string).collect(),
        };
        let is_push = matches!(choice, Choice::Push(_));
        let push_name = reroll.push_name().filter(|name| is_push && *name != "Push");
        let push_name = push_name.map(|name| clip(name, 60));
        let (result, shown) = (clip(roll.result(), 60), clip(&shown.replace('\n', " | "), LONGEST));
        Self { is_push, push_name, dice: clip(&dice.join(", "), 60), result, shown }
    }

    /// Takes from the `english` version whether the push has a name of its own, which only that can tell.
    pub fn translating(self, english: &Self) -> Self {
        Self { push_name: self.push_name.filter(|_| english.push_name.is_some()), ..self }
    }

    /// Says which dice were rolled again, and how often that has happened: `pushed 2, 4 (reroll 2)`.
    fn action(&self, roll: &Roll) -> String {
        let dice = &self.dice;
        let action = match &self.push_name {
            Some(name) => text!("rolls-pushed-by-name", name, dice),
            None if self.is_push => text!("rolls-pushed", dice),
            None => text!("rolls-rerolled", dice),
        };
        match roll.rerolls() {
            ..=1 => action,
            times => text!("rolls-later-reroll", action, number = times),
        }
    }

    pub fn line(&self, roll: &Roll) -> Line {
        text!("rolls-it-was", action = self.action(roll), earlier = self.shown).into()
    }

    pub fn summary(&self, roll: &Roll) -> String {
        format!(" {}", text!("rolls-it-was", action = self.action(roll), earlier = self.result))
    }
}
