//! A game of Keys with its player, and the boards that it can count on.

use dicebot_framework::Call;
use dicebot_games::keys::{Difficulty, Game};
use dicebot_store::GameKind;
use time::OffsetDateTime;

use crate::games::loaded::{ChatGame, LoadedGame};

pub const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
pub const SECONDS_A_DAY: i64 = 86_400;

pub type Keys = LoadedGame<Game>;

impl ChatGame for Game {
    const KIND: GameKind = GameKind::Keys;

    fn show_command(call: &Call<'_>) -> &'static str {
        if call.is_typed() { "keys" } else { "keys play" }
    }

    fn has_begun(&self) -> bool {
        self.steps() > 0
    }
}

/// The word that is typed for a difficulty. It is also part of a stored key, so it cannot change.
pub fn difficulty_word(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "easy",
        Difficulty::Hard => "hard",
        _ => "normal",
    }
}

/// The number of days since 1970, in UTC.
pub fn today() -> u32 {
    (OffsetDateTime::now_utc().unix_timestamp() / SECONDS_A_DAY).try_into().unwrap_or(0)
}

/// The key leaves out the maze's size: a community is on one platform, so it has only one size.
pub fn board_key(difficulty: Difficulty) -> String {
    format!("keys {}", difficulty_word(difficulty))
}

pub fn daily_board_key(day: u32) -> String {
    format!("keys daily {day}")
}
