//! Changes to games. Each is made only if the games are still as its maker read them.

use std::sync::{Mutex, MutexGuard, PoisonError};

use sqlx::{Connection, SqliteConnection};
use tokio::sync::oneshot;

use super::{Score, Session, Stamp, Store, StoreError, records};

pub enum GameChange {
    /// A game goes on from the version in its stamp.
    Move(Session),
    Transaction(GameTransaction),
}

/// Games end and one starts, all or nothing.
#[derive(Default)]
pub struct GameTransaction {
    pub ended: Vec<Stamp>,
    pub scores: Vec<Score>,
    pub started: Option<Session>,
    /// The day whose scored try the started game uses up.
    pub daily_try: Option<u32>,
}

type Waiting = (GameChange, oneshot::Sender<Result<bool, String>>);

/// Changes that come while the disk is busy share the next commit, so that the disk's speed
/// bounds the commits a second and not the moves.
#[derive(Default)]
pub struct Queue {
    waiting: Mutex<Vec<Waiting>>,
    writing: tokio::sync::Mutex<()>,
}

impl Queue {
    fn waiting(&self) -> MutexGuard<'_, Vec<Waiting>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store {
    /// Commits the change, unless another came first.
    pub async fn change_games(&self, change: GameChange) -> Result<(), StoreError> {
        let (sender, mut receiver) = oneshot::channel();
        self.moves.waiting().push((change, sender));
        let outcome = tokio::select! {
            biased;
            outcome = &mut receiver => outcome,
            writing = self.moves.writing.lock() => {
                self.write_waiting().await;
                drop(writing);
                receiver.await
            }
        };
        let outcome = outcome.unwrap_or_else(|dropped| Err(dropped.to_string()));
        let is_made = outcome.map_err(|cause| sqlx::Error::Io(std::io::Error::other(cause)))?;
        if is_made { Ok(()) } else { Err(StoreError::VersionConflict) }
    }

    async fn write_waiting(&self) {
        let (changes, senders): (Vec<_>, Vec<_>) =
            std::mem::take(&mut *self.moves.waiting()).into_iter().unzip();
        if changes.is_empty() {
            return;
        }
        let made = self.write(&changes).await;
        for (index, sender) in senders.into_iter().enumerate() {
            // An error means that nobody waits any more.
            let _ = sender.send(made.as_ref().map(|made| made[index]).map_err(ToString::to_string));
        }
    }

    async fn write(&self, changes: &[GameChange]) -> sqlx::Result<Vec<bool>> {
        let mut transaction = self.begin().await?;
        let mut made = Vec::new();
        for change in changes {
            made.push(match change {
                GameChange::Move(session) => update(&mut transaction, session).await?,
                GameChange::Transaction(games) => {
                    let mut savepoint = Connection::begin(&mut *transaction).await?;
                    let is_made = apply(&mut savepoint, games).await?;
                    if is_made {
                        savepoint.commit().await?
                    } else {
                        savepoint.rollback().await?
                    }
                    is_made
                }
            });
        }
        transaction.commit().await?;
        Ok(made)
    }
}

async fn update(connection: &mut SqliteConnection, session: &Session) -> sqlx::Result<bool> {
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

async fn apply(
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

/// `false` means that a seat is taken.
async fn insert(connection: &mut SqliteConnection, session: &Session) -> sqlx::Result<bool> {
    let done = sqlx::query(
        "INSERT INTO games (id, version, kind, channel, community, player, player_name, rival, rival_name, state, board, has_begun, is_rivals_turn)
         SELECT ?1, 1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12
         WHERE ?2 = 'challenge'
            OR NOT EXISTS (SELECT 1 FROM games WHERE kind = ?2 AND channel = ?3 AND (player IN (?5, ?7) OR rival IN (?5, ?7)))
         ON CONFLICT DO NOTHING",
    )
    .bind(session.stamp.id)
    .bind(session.kind)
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
