//! Games in progress. What a game's state means is not known here.

use dicebot_chat::identity::Id;
use sqlx::SqliteConnection;

use super::rows::{from_row, parsed, stored_names};
use super::{Score, Store, StoreError, records};

/// A game with no move for this long is over, and lost by whoever was to move.
pub const GAME_DAYS: u32 = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameKind {
    Pig,
    Keys,
    /// A game of Pig that the rival has yet to accept. It takes up neither person's seat.
    Challenge,
}

stored_names!(GameKind { Pig => "pig", Keys => "keys", Challenge => "challenge" });

/// Identifies one state of one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub id: i64,
    /// The version is 0 until the game is stored.
    pub version: i64,
}

/// A game in progress. `migrations/0003_games.sql` explains the columns.
#[derive(Clone)]
pub struct StoredGame {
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

from_row!(|row| StoredGame {
    channel, community, player, player_name, rival, rival_name, state, board, has_begun,
    is_rivals_turn, idle_seconds;
    stamp: Stamp { id: row.try_get("id")?, version: row.try_get("version")? },
    kind: parsed(row, "kind")?
});

/// Ends some games, records their scores and starts another game, all or nothing.
#[derive(Default)]
pub struct GameTransaction {
    pub ended: Vec<Stamp>,
    pub scores: Vec<Score>,
    pub started: Option<StoredGame>,
    /// The day whose scored try the started game uses up.
    pub daily_try: Option<u32>,
}

impl Store {
    /// Finds the games in which the person is the player or the rival. There is at most one, except
    /// of challenges.
    pub async fn sessions(
        &self,
        kind: GameKind,
        channel: &Id,
        person: &str,
    ) -> Result<Vec<StoredGame>, StoreError> {
        let query = sqlx::query_as(
            "SELECT *, unixepoch() - moved_at AS idle_seconds FROM games
             WHERE kind = ?1 AND channel = ?2 AND (player = ?3 OR rival = ?3)",
        );
        let query = query.bind(kind.stored_name()).bind(channel.as_str()).bind(person);
        query.fetch_all(&self.readers).await.map_err(StoreError::Unreadable)
    }

    pub async fn session(&self, id: i64) -> Result<Option<StoredGame>, StoreError> {
        let query = sqlx::query_as(
            "SELECT *, unixepoch() - moved_at AS idle_seconds FROM games WHERE id = ?",
        );
        query.bind(id).fetch_optional(&self.readers).await.map_err(StoreError::Unreadable)
    }

    pub async fn games_started_by(&self, player: &str) -> Result<usize, StoreError> {
        let query = sqlx::query_scalar("SELECT count(*) FROM games WHERE player = ?").bind(player);
        let count: i64 = query.fetch_one(&self.readers).await.map_err(StoreError::Unreadable)?;
        Ok(count as usize)
    }

    /// Says whether the person has used up this day's scored maze, even if they have been
    /// [forgotten](Self::forget) since.
    pub async fn has_tried_daily(&self, person: &Id, day: u32) -> Result<bool, StoreError> {
        let query = sqlx::query_scalar(
            "SELECT count(*) FROM daily_tries WHERE person IN (?, ?) AND day >= ?",
        );
        let query = query.bind(person.as_str()).bind(person.fingerprint()).bind(day);
        query.fetch_one(&self.readers).await.map_err(StoreError::Unreadable)
    }
}

pub(super) async fn update(
    connection: &mut SqliteConnection,
    session: &StoredGame,
) -> sqlx::Result<bool> {
    let done = sqlx::query(
        "UPDATE games SET version = version + 1, moved_at = unixepoch(), state = ?, board = ?, has_begun = ?, is_rivals_turn = ?
         WHERE id = ? AND version = ?",
    )
    .bind(&session.state)
    .bind(&session.board)
    .bind(session.has_begun)
    .bind(session.is_rivals_turn)
    .bind(session.stamp.id)
    .bind(session.stamp.version)
    .execute(connection)
    .await?;
    Ok(done.rows_affected() > 0)
}

pub(super) async fn apply(
    connection: &mut SqliteConnection,
    transaction: &GameTransaction,
) -> sqlx::Result<bool> {
    for Stamp { id, version } in &transaction.ended {
        let query = sqlx::query("DELETE FROM games WHERE id = ? AND version = ?");
        if query.bind(id).bind(version).execute(&mut *connection).await?.rows_affected() == 0 {
            return Ok(false);
        }
    }
    for score in &transaction.scores {
        records::add(connection, score).await?;
    }
    let Some(session) = &transaction.started else {
        return Ok(true);
    };
    if let Some(day) = transaction.daily_try {
        let query = sqlx::query(
            "INSERT INTO daily_tries VALUES (?1, ?2) ON CONFLICT DO UPDATE SET day = ?2 WHERE day < ?2",
        );
        if query.bind(&session.player).bind(day).execute(&mut *connection).await?.rows_affected()
            == 0
        {
            return Ok(false);
        }
    }
    insert(connection, session).await
}

/// Returns `false` if either player already has a game of this kind in the channel.
async fn insert(connection: &mut SqliteConnection, session: &StoredGame) -> sqlx::Result<bool> {
    let done = sqlx::query(
        "INSERT INTO games (id, version, kind, channel, community, player, player_name, rival, rival_name, state, board, has_begun, is_rivals_turn)
         SELECT ?1, 1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12
         WHERE ?2 = 'challenge'
            OR NOT EXISTS (SELECT 1 FROM games WHERE kind = ?2 AND channel = ?3 AND (player IN (?5, ?7) OR rival IN (?5, ?7)))
         ON CONFLICT DO NOTHING",
    )
    .bind(session.stamp.id)
    .bind(session.kind.stored_name())
    .bind(&session.channel)
    .bind(&session.community)
    .bind(&session.player)
    .bind(&session.player_name)
    .bind(&session.rival)
    .bind(&session.rival_name)
    .bind(&session.state)
    .bind(&session.board)
    .bind(session.has_begun)
    .bind(session.is_rivals_turn)
    .execute(connection)
    .await?;
    Ok(done.rows_affected() > 0)
}
