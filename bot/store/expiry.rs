//! Deletes what has expired, a little at a time, so that other changes get in between.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use crate::database::typed;
use crate::documents::parsed;
use crate::{
    Change, GameTransaction, KEPT_DAYS, SECONDS_A_DAY, Store, StoreError, Stored, StoredGame, now,
};

const ROWS_AT_ONCE: usize = 500;
/// The pause between batches lets in another process, which polls for SQLite's write lock only now and
/// then.
const PAUSE: Duration = Duration::from_millis(25);

/// A sweep's first query finds up to `$2` rows that expired before `$1`. Its second deletes the rows in
/// `$2` that still have. Searching is apart from deleting so that it holds up no change.
type Sweep = [&'static str; 2];

const HISTORY: Sweep = [
    "SELECT id FROM history WHERE rolled_at < $1 LIMIT $2",
    "DELETE FROM history WHERE rolled_at < $1 AND id IN (SELECT CAST(value ->> 0 AS BIGINT) FROM json_each($2))",
];
/// Lines go before their documents, which would take thousands of them along at once.
const LINES: Sweep = [
    "SELECT lines.owner, lines.kind, lines.name, position FROM documents CROSS JOIN lines
     WHERE expires_at < $1 AND lines.owner = documents.owner AND lines.kind = documents.kind AND lines.name = documents.name
     LIMIT $2",
    "DELETE FROM lines WHERE (owner, kind, name, position) IN
        (SELECT value ->> 0, value ->> 1, value ->> 2, CAST(value ->> 3 AS BIGINT) FROM json_each($2))",
];
/// The deletion tests `expires_at + 0`, so that the database finds its rows by their keys. With the
/// index on `expires_at` it would visit every expired document.
const DOCUMENTS: Sweep = [
    "SELECT owner, kind, name FROM documents WHERE expires_at < $1 LIMIT $2",
    "DELETE FROM documents WHERE expires_at + 0 < $1
        AND (owner, kind, name) IN (SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each($2))",
];
const RECORDS: Sweep = [
    "SELECT community, board, person FROM game_records WHERE expires_at < $1 LIMIT $2",
    "DELETE FROM game_records WHERE expires_at < $1
        AND (community, board, person) IN (SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each($2))",
];

impl Store {
    pub(crate) async fn expire(&self) -> Result<(), StoreError> {
        // The time is read once, so that no game is deleted without its loss being recorded.
        let now = now();
        self.end_abandoned_games(now).await?;
        self.sweep(HISTORY, now - SECONDS_A_DAY * i64::from(KEPT_DAYS)).await?;
        for sweep in [LINES, DOCUMENTS, RECORDS] {
            self.sweep(sweep, now).await?;
        }
        Ok(())
    }

    async fn sweep(&self, [find, delete]: Sweep, before: i64) -> Result<(), StoreError> {
        loop {
            let rows = self.database.read(find, json!([before, ROWS_AT_ONCE])).await?;
            if rows.is_empty() {
                return Ok(());
            }
            let deletions = vec![(delete, json!([before, rows]))];
            self.commit(Change { deletions, ..Change::default() }).await?;
            tokio::time::sleep(PAUSE).await;
        }
    }

    /// Ends each game that has expired, as a loss for whoever was to move.
    async fn end_abandoned_games(&self, before: i64) -> Result<(), StoreError> {
        let query = "SELECT body FROM documents WHERE expires_at < $1 AND kind = $2 LIMIT $3";
        loop {
            let bodies: Vec<(String,)> = typed(
                self.database.read(query, json!([before, StoredGame::KIND, ROWS_AT_ONCE])).await?,
            )?;
            let games = bodies.iter().filter_map(|(body,)| parsed::<StoredGame>(body).ok());
            let endings = Vec::from_iter(games.map(|game| {
                let scores = Vec::from_iter(game.score(game.is_rivals_turn, false, None));
                self.change_games(GameTransaction {
                    ended: vec![game],
                    scores,
                    ..Default::default()
                })
            }));
            if endings.is_empty() {
                return Ok(());
            }
            for outcome in join_all(endings).await {
                // A conflict means that the game was ended through its other copy, or by another process.
                if !matches!(outcome, Err(StoreError::VersionConflict)) {
                    outcome?;
                }
            }
            tokio::time::sleep(PAUSE).await;
        }
    }
}
