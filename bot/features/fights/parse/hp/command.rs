//! What an `hp` command says, or why it has no one reading.

use std::fmt;

use dicebot_chat::reply::clip;
use dicebot_chat::typed::spaced;

/// One reading of what was typed after `hp`.
#[derive(Clone, Default)]
pub struct HpCommand {
    /// Whom the change is for. No name means the caller's own combatant.
    pub names: String,
    pub action: Action,
    pub amount: String,
    pub scale: Option<Scale>,
    pub label: String,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Action {
    #[default]
    Show,
    Hurt,
    Heal,
    Set,
    Fill,
}

/// What a word after the amount makes of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Half,
    Double,
    /// The amount moves the top.
    Top,
}

pub enum HpError {
    NoAmount,
    TwoSigns,
    /// The text has these readings, of which the first is the likeliest.
    Unclear(Doubt, Vec<HpCommand>),
}

/// What is unclear about a command, with the words that make it so.
pub enum Doubt {
    /// The amount has no sign: `hp 7`.
    NoSign(String),
    /// A dash may subtract a stat or start a note: `-7 - con save failed`.
    StatAfterDash(String),
    /// Words stand between the names and the sign: `Orc takes -7`.
    WordsBeforeSign(String),
    /// A second number may be more damage or less: `-3 -2`.
    SecondLoss(String),
    /// Words of the dice language stand amid prose: `-7 plus con maybe`.
    DiceWord(String),
    /// Combatants are mentioned after a change that names nobody.
    Target(String),
    /// Other combatants are mentioned than the change names.
    FurtherTarget(String),
    /// A word such as `half` stands amid other words.
    ScaleWord(String),
    /// A word such as `temp` is a rule in some games, but not in the bot.
    UnknownRule(String),
    TwoChanges,
    /// A signed number follows `max`.
    TopMoves(String),
    /// A word with a number may be a combatant who has left: `Kobold1`.
    UnknownName(String),
    NewTop(String),
    FurtherNumber(String),
}

/// A command is shown as it is typed after `hp`, so that it has no other reading.
impl fmt::Display for HpCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = match self.action {
            Action::Show => "",
            Action::Hurt => "-",
            Action::Heal => "+",
            Action::Set => "=",
            Action::Fill => "max",
        };
        let scale = match self.scale {
            None => "",
            Some(Scale::Half) => "half",
            Some(Scale::Double) => "double",
            Some(Scale::Top) => "max",
        };
        let mark = if self.label.is_empty() { "" } else { "#" };
        let change = format!("{sign}{}", self.amount);
        f.write_str(&spaced(&[&self.names, &change, scale, mark, &clip(&self.label, 100)]))
    }
}
