//! The vocabulary's lists of words that only some commands know.

/// A list of `vocabulary/en.txt`, for [`listed_at`](crate::listed_at). That file shows each list's words.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WordList(pub(crate) &'static str);

#[expect(missing_docs, reason = "The vocabulary's file describes each list.")]
impl WordList {
    pub const ACT: Self = Self("act");
    pub const AFTER: Self = Self("after");
    pub const AIMING: Self = Self("aiming");
    pub const AND: Self = Self("and");
    pub const BECOMES: Self = Self("becomes");
    pub const BOUND: Self = Self("bound");
    pub const CONCENTRATION: Self = Self("concentration");
    pub const CONDITION: Self = Self("condition");
    pub const CREATURE: Self = Self("creature");
    pub const CUMULATIVE: Self = Self("cumulative");
    pub const DAMAGE: Self = Self("damage");
    pub const DC: Self = Self("dc");
    pub const DEFENCE: Self = Self("defence");
    pub const DESCRIPTION: Self = Self("description");
    pub const DETAIL: Self = Self("detail");
    pub const DURATION: Self = Self("duration");
    pub const ENDING: Self = Self("ending");
    pub const EVERYONE: Self = Self("everyone");
    pub const FILLER: Self = Self("filler");
    pub const FLOOR: Self = Self("floor");
    pub const FORCED: Self = Self("forced");
    pub const FREE: Self = Self("free");
    pub const GIVES: Self = Self("gives");
    pub const HEAL: Self = Self("heal");
    pub const LASTING: Self = Self("lasting");
    pub const LEVEL: Self = Self("level");
    pub const MINE: Self = Self("mine");
    pub const MONSTERS: Self = Self("monsters");
    pub const NEXT_TURN: Self = Self("next-turn");
    pub const NOBODY: Self = Self("nobody");
    pub const OF_SAVE: Self = Self("of-save");
    pub const ORDER: Self = Self("order");
    pub const PER_LEVEL: Self = Self("per-level");
    pub const PLAYERS: Self = Self("players");
    pub const PLURAL: Self = Self("plural");
    pub const SAVE: Self = Self("save");
    pub const SAVE_WORD: Self = Self("save-word");
    pub const RECHARGE: Self = Self("recharge");
    pub const SECRET: Self = Self("secret");
    pub const SPEAKER: Self = Self("speaker");
    pub const TEMPORARY: Self = Self("temporary");
    pub const THEIRS: Self = Self("theirs");
    pub const TO_HIT: Self = Self("to-hit");
    pub const UNFIT: Self = Self("unfit");
    pub const UNTIL: Self = Self("until");
    pub const USES: Self = Self("uses");
}
