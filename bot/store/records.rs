//! Each person's wins and losses, by community and leaderboard.

use dicebot_chat::identity::Id;
use serde::Deserialize;
use serde_json::json;

use crate::{Change, Store, StoreError, in_days, now};

/// One person's result in one game.
pub struct Score {
    pub community: String,
    pub board: String,
    pub person: String,
    pub name: String,
    pub has_won: bool,
    /// The steps that a win took, in a game that is ranked by steps.
    pub steps: Option<u32>,
    /// How many days the person's record on this board is kept, or `None` for ever.
    pub kept_days: Option<u32>,
}

#[derive(Deserialize)]
pub struct GameRecord {
    pub board: String,
    pub name: String,
    pub wins: u32,
    pub losses: u32,
    pub fewest_steps: Option<u32>,
}

impl Store {
    pub async fn records_of(
        &self,
        community: &Id,
        person: &Id,
    ) -> Result<Vec<GameRecord>, StoreError> {
        let query = "SELECT board, name, wins, losses, fewest_steps FROM game_records
                     WHERE community = $1 AND person = $2";
        self.read(query, json!([community, person])).await
    }

    /// Lists the people who have won on a leaderboard, the best first.
    pub async fn leaders(
        &self,
        community: &Id,
        board: &str,
        most: usize,
    ) -> Result<Vec<GameRecord>, StoreError> {
        let query = "SELECT board, name, wins, losses, fewest_steps FROM game_records
                     WHERE community = $1 AND board = $2 AND wins > 0
                     ORDER BY fewest_steps, wins DESC, losses, played_at, person LIMIT $3";
        self.read(query, json!([community, board, most])).await
    }
}

impl Change {
    pub(crate) fn add_score(&mut self, score: &Score) {
        let adding = "
            INSERT INTO game_records AS record
                (community, board, person, name, wins, losses, fewest_steps, played_at, expires_at)
            VALUES ($1, $2, $3, $4, $5, 1 - $5, $6, $7, $8)
            ON CONFLICT (community, board, person) DO UPDATE
            SET name = $4, wins = record.wins + $5, losses = record.losses + 1 - $5, played_at = $7, expires_at = $8,
                fewest_steps = CASE WHEN $6 < record.fewest_steps THEN $6 ELSE coalesce(record.fewest_steps, $6) END";
        let Score { community, board, person, name, has_won, steps, kept_days } = score;
        let (wins, expires_at) = (u8::from(*has_won), kept_days.map(in_days));
        let arguments = json!([community, board, person, name, wins, steps, now(), expires_at]);
        self.scores.push((adding, arguments));
    }
}
