//! Runs the real program, and the servers that it talks to on loopback.

pub mod discord;
pub mod inspircd;
pub mod irc;
pub mod postgres;
pub mod program;

use std::time::Duration;

/// Fails a test that would otherwise hang. No test depends on how long this is.
pub async fn in_time<T>(awaited: &str, future: impl Future<Output = T>) -> T {
    tokio::time::timeout(Duration::from_secs(60), future)
        .await
        .unwrap_or_else(|_| panic!("gave up waiting for {awaited}"))
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in {text:?}");
}

/// Makes two tests of each function that takes a [`Home`](program::Home), one for each store.
#[macro_export]
macro_rules! on_both_stores {
    ($($test:ident),* $(,)?) => {
        mod on_sqlite {
            $(#[tokio::test]
            async fn $test() {
                super::$test(&$crate::harness::program::Home::new()).await;
            })*
        }

        mod on_postgres {
            $(#[tokio::test]
            async fn $test() {
                let server = $crate::harness::postgres::Postgres::start().await;
                super::$test(&$crate::harness::program::Home::using(&server.url())).await;
            })*
        }
    };
}
