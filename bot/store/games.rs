//! Games in progress. What a game's state means is not known here.

use sqlx::SqliteConnection;

use super::{KEPT_DAYS, Store, StoreError};
use crate::identity::Id;

/// A game with no move for this long is over, and lost by whoever was to move.
pub const GAME_DAYS: u32 = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "lowercase")]
pub enum GameKind {
    Pig,
    Keys,
    /// A game of Pig that the rival has yet to accept. It takes up neither person's seat.
    Challenge,
}

/// One state of one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, sqlx::FromRow)]
pub struct Stamp {
    pub id: i64,
    /// 0 until the game is stored.
    pub version: i64,
}

/// A row of `games`, which the migration explains.
#[derive(Clone, sqlx::FromRow)]
pub struct Session {
    #[sqlx(flatten)]
    pub stamp: Stamp,
    pub kind: GameKind,
    pub channel: String,
    pub community: String,
    pub player: String,
    pub player_name: String,
    pub rival: Option<String>,
    pub rival_name: Option<String>,
    pub state: String,
    pub board: Option<String>,
    pub has_begun: bool,
    pub is_rivals_turn: bool,
    pub idle_seconds: i64,
}

impl Store {
    /// The games in which the person is the player or the rival: one at most, but for challenges.
    pub async fn sessions(
        &self,
        kind: GameKind,
        channel: &Id,
        person: &str,
    ) -> Result<Vec<Session>, StoreError> {
        let query = sqlx::query_as(
            "SELECT *, unixepoch() - moved_at AS idle_seconds FROM games
             WHERE kind = ?1 AND channel = ?2 AND (player = ?3 OR rival = ?3)",
        );
        let query = query.bind(kind).bind(channel.as_str()).bind(person);
        query.fetch_all(&self.readers).await.map_err(StoreError::Unreadable)
    }

    pub async fn session(&self, id: i64) -> Result<Option<Session>, StoreError> {
        let query = sqlx::query_as(
            "SELECT *, unixepoch() - moved_at AS idle_seconds FROM games WHERE id = ?",
        );
        query.bind(id).fetch_optional(&self.readers).await.map_err(StoreError::Unreadable)
    }

    pub async fn has_tried_daily(&self, person: &Id, day: u32) -> Result<bool, StoreError> {
        let query =
            sqlx::query_scalar("SELECT count(*) FROM daily_tries WHERE person = ? AND day >= ?");
        let query = query.bind(person.as_str()).bind(day);
        query.fetch_one(&self.readers).await.map_err(StoreError::Unreadable)
    }
}

pub(super) async fn expire(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    // Read once, so that no game is deleted without its loss.
    let now: i64 = sqlx::query_scalar("SELECT unixepoch()").fetch_one(&mut *connection).await?;
    for statement in [
        "INSERT INTO game_records (community, board, person, name, wins, losses)
         SELECT community, board, iif(is_rivals_turn, rival, player), iif(is_rivals_turn, rival_name, player_name), 0, 1
         FROM games WHERE moved_at < ?1 - 86400 * ?2 AND has_begun AND board IS NOT NULL
         ON CONFLICT DO UPDATE SET losses = losses + 1",
        "DELETE FROM games WHERE moved_at < ?1 - 86400 * ?2",
        "DELETE FROM daily_tries WHERE day < ?1 / 86400 - ?2",
        "DELETE FROM game_records WHERE board GLOB 'keys daily *' AND played_at < ?1 - 86400 * ?3",
    ] {
        sqlx::query(statement).bind(now).bind(GAME_DAYS).bind(KEPT_DAYS).execute(&mut *connection).await?;
    }
    Ok(())
}
