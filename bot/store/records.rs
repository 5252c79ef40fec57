//! Each person's wins and losses, by community and leaderboard.

use dicebot_chat::identity::Id;
use sqlx::SqliteConnection;

use super::rows::from_row;
use super::{Store, StoreError};

/// One person's result in one game.
pub struct Score {
    pub community: String,
    pub board: String,
    pub person: String,
    pub name: String,
    pub has_won: bool,
    /// The steps that a win took, in a game that is ranked by steps.
    pub steps: Option<u32>,
}

pub struct GameRecord {
    pub board: String,
    pub name: String,
    pub wins: u32,
    pub losses: u32,
    pub fewest_steps: Option<u32>,
}

from_row!(|row| GameRecord { board, name, wins, losses, fewest_steps });

impl Store {
    pub async fn records_of(
        &self,
        community: &Id,
        person: &Id,
    ) -> Result<Vec<GameRecord>, StoreError> {
        let query = sqlx::query_as("SELECT * FROM game_records WHERE community = ? AND person = ?");
        let query = query.bind(community.as_str()).bind(person.as_str());
        query.fetch_all(&self.readers).await.map_err(StoreError::Unreadable)
    }

    /// Lists the people who have won on a leaderboard, the best first.
    pub async fn leaders(
        &self,
        community: &Id,
        board: &str,
        most: usize,
    ) -> Result<Vec<GameRecord>, StoreError> {
        let query = sqlx::query_as(
            "SELECT * FROM game_records WHERE community = ? AND board = ? AND wins > 0
             ORDER BY fewest_steps, wins DESC, losses, played_at LIMIT ?",
        );
        let query = query.bind(community.as_str()).bind(board).bind(most as i64);
        query.fetch_all(&self.readers).await.map_err(StoreError::Unreadable)
    }
}

pub(super) async fn add(connection: &mut SqliteConnection, score: &Score) -> sqlx::Result<()> {
    sqlx::query(
        "INSERT INTO game_records (community, board, person, name, wins, losses, fewest_steps) VALUES (?1, ?2, ?3, ?4, ?5, NOT ?5, ?6)
         ON CONFLICT DO UPDATE SET name = ?4, wins = wins + ?5, losses = losses + (NOT ?5), played_at = unixepoch(),
             fewest_steps = coalesce(min(fewest_steps, ?6), fewest_steps, ?6)",
    )
    .bind(&score.community)
    .bind(&score.board)
    .bind(&score.person)
    .bind(&score.name)
    .bind(score.has_won)
    .bind(score.steps)
    .execute(connection)
    .await
    .map(drop)
}
