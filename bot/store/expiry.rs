//! Deletes what has expired, a little at a time, so that other changes get in between.

use std::time::Duration;

use super::{GAME_DAYS, KEPT_DAYS, Store, StoreError};

const ROWS_AT_ONCE: u32 = 1_000;
/// The pause between batches lets in another process, which polls for the write lock only now and
/// then.
const PAUSE: Duration = Duration::from_millis(25);

/// Each chore is the statements of one transaction, and is repeated until its last statement
/// deletes fewer rows than it may. `?1` is the time, `?2` the days that a roll is kept, `?3` the
/// days that a game is kept, and `?4` the most rows.
const CHORES: [&[&str]; 8] = [
    &["DELETE FROM history WHERE id IN (SELECT id FROM history WHERE rolled_at < ?1 - 86400 * ?2 LIMIT ?4)"],
    &["DELETE FROM documents WHERE rowid IN (SELECT rowid FROM documents WHERE expires_at < ?1 LIMIT ?4)"],
    &[
        "INSERT INTO game_records (community, board, person, name, wins, losses)
         SELECT community, board, iif(is_rivals_turn, rival, player), iif(is_rivals_turn, rival_name, player_name), 0, 1
         FROM (SELECT * FROM games WHERE moved_at < ?1 - 86400 * ?3 ORDER BY id LIMIT ?4)
         WHERE has_begun AND board IS NOT NULL
         ON CONFLICT DO UPDATE SET losses = losses + 1",
        "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE moved_at < ?1 - 86400 * ?3 ORDER BY id LIMIT ?4)",
    ],
    &["DELETE FROM daily_tries WHERE person IN (SELECT person FROM daily_tries WHERE day < ?1 / 86400 - ?3 LIMIT ?4)"],
    &["DELETE FROM game_records WHERE (community, board, person) IN (
           SELECT community, board, person FROM game_records
           WHERE board GLOB 'keys daily *' AND played_at < ?1 - 86400 * ?2 LIMIT ?4)"],
    &["DELETE FROM log_lines WHERE rowid IN (
           SELECT log_lines.rowid FROM logs JOIN log_lines ON log = id WHERE expires_at < ?1 LIMIT ?4)"],
    &["DELETE FROM logs WHERE id IN (SELECT id FROM logs WHERE expires_at < ?1 LIMIT ?4)"],
    &["DELETE FROM changes WHERE id IN (SELECT id FROM changes WHERE id < (SELECT max(id) FROM changes) - 1000 LIMIT ?4)"],
];

impl Store {
    pub(super) async fn expire(&self) -> Result<(), StoreError> {
        // The time is read once, so that no game is deleted without its loss being recorded.
        let now: i64 = sqlx::query_scalar("SELECT unixepoch()").fetch_one(&self.readers).await?;
        for statements in CHORES {
            while self.expire_some(statements, now).await? == u64::from(ROWS_AT_ONCE) {
                tokio::time::sleep(PAUSE).await;
            }
        }
        Ok(())
    }

    async fn expire_some(&self, statements: &[&'static str], now: i64) -> sqlx::Result<u64> {
        let (mut transaction, mut deleted) = (self.begin().await?, 0);
        for &statement in statements {
            let query = sqlx::query(statement).bind(now).bind(KEPT_DAYS).bind(GAME_DAYS);
            deleted = query.bind(ROWS_AT_ONCE).execute(&mut *transaction).await?.rows_affected();
        }
        transaction.commit().await.map(|()| deleted)
    }
}
