//! What an `init add`, `join` or `set` says, as it was typed.

use dicebot_chat::typed::{Typed, spaced};
use dicebot_framework::Call;
use dicebot_tabletop::fight::Fight;
use diceparser::TokenKind;

use crate::fights::parse::dealing::Dealing;

#[derive(Clone, Copy)]
pub enum Verb<'f> {
    Add,
    /// The caller has characters with these keys.
    Join(&'f [String]),
    Set(&'f Fight),
}

#[derive(Clone, Default)]
pub struct Entry {
    pub count: Option<usize>,
    /// The combatant's name, or several names with commas between them.
    pub name: String,
    /// A modifier with its sign, `=` and a result, or a roll.
    pub initiative: String,
    /// A bonus with its sign, which is added to whichever roll the initiative stands for.
    pub bonus: String,
    /// `adv` or `dis`, as it was typed.
    pub advantage: String,
    pub hp: Option<String>,
    pub ac: Option<i64>,
    pub is_hidden: Option<bool>,
    pub dealing: Dealing,
}

impl Entry {
    /// All that was typed about initiative.
    pub fn typed_initiative(&self) -> String {
        spaced(&[&self.initiative, &self.bonus, &self.advantage])
    }

    /// Whether a `set` of this entry would change nothing.
    pub fn sets_nothing(&self) -> bool {
        self.typed_initiative().is_empty()
            && matches!((&self.hp, self.ac, self.is_hidden), (None, None, None))
    }

    /// The roll for initiative. A modifier stands for a d20 with it, and `=` for a number as it is.
    pub fn initiative_roll(&self, call: &Call<'_>) -> String {
        let typed = Typed::new(&self.initiative);
        let stat = |end| call.character.as_ref()?.character.stat(typed.text(0..end));
        let stat = stat(typed.end()).or_else(|| stat(typed.word_end(0)));
        let roll = match typed.kind(0) {
            Some(TokenKind::Sign('=')) => typed.rest(1).to_owned(),
            None | Some(TokenKind::Sign('+' | '-')) => format!("d20{}", self.initiative),
            _ if stat.is_some_and(|stat| stat.value.number().is_some()) => {
                format!("d20+{}", self.initiative)
            }
            _ => self.initiative.clone(),
        };
        spaced(&[&format!("{roll}{}", self.bonus), &self.advantage])
    }
}
