//! What the store promises its callers, on either database.

use std::sync::Arc;
use std::time::Duration;

use dicebot_chat::identity::Id;
use dicebot_store::{
    Change, Document, GameKind, GameTransaction, MOST_DOCUMENT_BYTES, PastRoll, Redact, Stamp,
    Store, StoreError, Stored, StoredGame, Write, redact_on_forget, retrying, with_one_cache_check,
};
use futures_util::future::join_all;
use serde::{Deserialize, Serialize};
use sqlx::{Connection, PgConnection};

use crate::harness::in_time;
use crate::harness::postgres::Postgres;
use crate::harness::program::Home;

crate::on_both_stores!(
    a_save_needs_the_version_that_was_loaded,
    any_text_comes_back_and_an_owner_has_limited_room,
    changes_from_two_stores_at_once_each_apply_whole_and_once,
    forgetting_reaches_what_others_own_through_the_index,
    a_mention_that_races_with_forgetting_is_found_the_next_time,
    the_history_keeps_its_order_and_the_latest_rolls,
    nobody_sits_at_two_games_and_an_abandoned_one_is_lost_once,
    a_cached_profile_hears_of_another_stores_change,
    a_load_sees_at_once_what_another_store_has_saved_or_forgotten,
    a_command_that_loses_to_another_store_runs_again_with_all_that_it_wrote,
    a_postponed_write_comes_before_a_later_one,
);

#[derive(Serialize, Deserialize, Debug, PartialEq)]
struct Note(String);

impl Stored for Note {
    const KIND: &'static str = "note";
    const KEPT_DAYS: Option<u32> = None;

    fn mentions(&self) -> Vec<Id> {
        self.0.split(' ').filter(|word| word.starts_with('@')).map(Id::new).collect()
    }
}

/// Unlike a note, a party outlives a member who is forgotten.
#[derive(Serialize, Deserialize, Debug, PartialEq)]
struct Party(Vec<Id>);

impl Stored for Party {
    const KIND: &'static str = "party";
    const KEPT_DAYS: Option<u32> = None;

    fn mentions(&self) -> Vec<Id> {
        self.0.clone()
    }
}

impl Redact for Party {
    fn without(mut self, person: &Id) -> Option<Self> {
        self.0.retain(|member| member != person);
        Some(self)
    }
}
redact_on_forget!(Party);

async fn open(home: &Home) -> Arc<Store> {
    Store::open(&home.location.clone().into()).await.unwrap()
}

fn ann() -> Id {
    Id::new("@ann")
}

/// Loads one of Ann's notes, and gives the write that replaces or deletes it.
async fn noting(store: &Store, name: &str, text: Option<&str>) -> Write {
    let mut note = store.load(&ann(), name).await.unwrap();
    note.value = text.map(|text| Note(text.into()));
    note.to_write().unwrap()
}

async fn note(store: &Store, name: &str) -> Option<String> {
    store.load::<Note>(&ann(), name).await.unwrap().value.map(|note| note.0)
}

fn is_conflict(outcome: Result<(), StoreError>) -> bool {
    matches!(outcome, Err(StoreError::VersionConflict))
}

fn roll(channel: &str, person: &str, result: usize) -> PastRoll {
    let (channel, person) = (Id::new(channel), Id::new(person));
    let (name, command, result) = ("A\0n".into(), "1d6".into(), result.to_string());
    PastRoll { channel, person, name, command, notation: Default::default(), result }
}

async fn a_save_needs_the_version_that_was_loaded(home: &Home) {
    let store = &*open(home).await;
    for (first, second) in [(Some("made"), Some("x")), (Some("changed"), None), (None, Some("x"))] {
        let (early, late) = (noting(store, "a", first).await, noting(store, "a", second).await);
        store.save_all(vec![early]).await.unwrap();
        assert!(is_conflict(store.save_all(vec![late]).await));
        assert_eq!(note(store, "a").await.as_deref(), first);
    }

    store.save_all(vec![noting(store, "a", Some("old")).await]).await.unwrap();
    let stale = noting(store, "a", None).await;
    for text in [None, Some("new")] {
        store.save_all(vec![noting(store, "a", text).await]).await.unwrap();
    }
    assert!(is_conflict(store.save_all(vec![stale]).await));

    let mut late = Change::from(vec![
        noting(store, "y", Some("lost")).await,
        noting(store, "z", Some("lost")).await,
    ]);
    late.rolls.push(roll("#dice", "@ann", 1));
    store.save_all(vec![noting(store, "z", Some("kept")).await]).await.unwrap();
    assert!(is_conflict(store.commit(late).await));
    assert_eq!(store.names::<Note>(&ann()).await.unwrap(), ["a", "z"]);
    assert!(store.rolls_in(&Id::new("#dice")).await.unwrap().is_empty());

    let (ann, nobody) = (ann(), Id::new("nobody"));
    let found = store
        .load_each::<Note>(&[(&ann, "z"), (&ann, "y"), (&nobody, "a"), (&ann, "a")])
        .await
        .unwrap();
    let texts = Vec::from_iter(found.iter().map(|document| Some(&*document.value.as_ref()?.0)));
    assert_eq!(texts, [Some("kept"), None, None, Some("new")]);
}

async fn any_text_comes_back_and_an_owner_has_limited_room(home: &Home) {
    let store = &*open(home).await;
    let odd = "\"quoted\" '; -- \\u0000 \\ \n\0é🎲";
    for name in ["é", "b", "B", "a b", "10", "9"] {
        store.save_all(vec![noting(store, name, Some(odd)).await]).await.unwrap();
        assert_eq!(note(store, name).await.unwrap(), odd);
    }
    assert_eq!(store.names::<Note>(&ann()).await.unwrap(), ["10", "9", "B", "a b", "b", "é"]);
    assert_eq!(note(store, "no\0such").await, None);

    let half = "x".repeat(MOST_DOCUMENT_BYTES / 2);
    for _ in 0..2 {
        store.save_all(vec![noting(store, "b", Some(&half)).await]).await.unwrap();
    }
    assert_eq!(store.load_all::<Note>(&ann()).await.unwrap()[4].value, Some(Note(half.clone())));
    let refused = store.save_all(vec![noting(store, "c", Some(&half)).await]).await;
    assert!(matches!(refused, Err(StoreError::TooMuchStored)));
}

/// Each change adds a letter to two of four notes, and one roll to the history.
async fn changes_from_two_stores_at_once_each_apply_whole_and_once(home: &Home) {
    let stores = [open(home).await, open(home).await];
    let change = async |number: usize| {
        let store = &stores[number % 2];
        let attempt = || async {
            let mut change = Change::default();
            for name in [["a", "b"], ["c", "b"], ["d", "a"]][number % 3] {
                let mut note: Document<Note> = store.load(&ann(), name).await?;
                note.value.get_or_insert(Note(String::new())).0.push('x');
                change.documents.push(note.to_write()?);
            }
            change.rolls.push(roll("#dice", "@ann", number));
            store.commit(change).await
        };
        retrying(attempt).await.unwrap();
    };
    join_all((0..30).map(change)).await;
    for (name, letters) in [("a", 20), ("b", 20), ("c", 10), ("d", 10)] {
        assert_eq!(note(&stores[0], name).await.unwrap().len(), letters, "{name}");
    }
    assert_eq!(stores[1].rolls_in(&Id::new("#dice")).await.unwrap().len(), 30);
}

async fn forgetting_reaches_what_others_own_through_the_index(home: &Home) {
    let (store, bob, cat) = (&*open(home).await, Id::new("@bob"), Id::new("@cat"));
    for (name, text) in
        [("a", "@bob owes"), ("b", "@bob"), ("b", "@cat"), ("c", "@cat"), ("c", "@bob")]
    {
        store.save_all(vec![noting(store, name, Some(text)).await]).await.unwrap();
    }
    let found = store.mentioning::<Note>(&bob).await.unwrap();
    assert_eq!(Vec::from_iter(found.iter().map(Document::name)), ["a", "c"]);
    let mut party = store.load(&ann(), "").await.unwrap();
    party.value = Some(Party(vec![bob.clone(), cat.clone()]));
    let mut change = Change::from(vec![party.to_write().unwrap()]);
    for owner in [&bob, &bob.direct_messages()] {
        change.documents.push(Write::replacing(owner, "", &Note("own".into())).unwrap());
    }
    change.rolls.extend([roll("#dice", "@bob", 1), roll("#dice", "@cat", 2)]);
    store.commit(change).await.unwrap();

    let stale = noting(store, "z", Some("late")).await;
    store.save_all(vec![noting(store, "z", Some("early")).await]).await.unwrap();
    assert!(is_conflict(store.forget(&bob, vec![stale]).await));
    assert_eq!(store.names::<Note>(&bob).await.unwrap(), [""]);

    store.forget(&bob, Vec::new()).await.unwrap();
    assert_eq!(store.names::<Note>(&ann()).await.unwrap(), ["b", "z"]);
    assert_eq!(
        store.mentioning::<Party>(&cat).await.unwrap()[0].value,
        Some(Party(vec![cat.clone()]))
    );
    for owner in [&bob, &bob.direct_messages()] {
        assert!(store.names::<Note>(owner).await.unwrap().is_empty());
    }
    let rolls = store.rolls_in(&Id::new("#dice")).await.unwrap();
    assert_eq!(Vec::from_iter(rolls.into_iter().map(|roll| roll.person)), [cat]);
}

async fn a_mention_that_races_with_forgetting_is_found_the_next_time(home: &Home) {
    let (store, bob) = (&*open(home).await, Id::new("@bob"));
    for _ in 0..20 {
        let write = noting(store, "a", Some("@bob")).await;
        let (forgotten, saved) =
            tokio::join!(store.forget(&bob, Vec::new()), store.save_all(vec![write]));
        forgotten.and(saved).unwrap();
        store.forget(&bob, Vec::new()).await.unwrap();
        assert_eq!(note(store, "a").await, None);
    }
}

async fn the_history_keeps_its_order_and_the_latest_rolls(home: &Home) {
    let store = open(home).await;
    let mut change = Change::default();
    change.rolls.extend((0..1_002).map(|number| roll(&format!("#{number}"), "@ann", number)));
    change.rolls.extend((0..150).map(|number| roll("#dice", "@bob", number)));
    store.commit(change).await.unwrap();
    let results = async |channel: &str| {
        Vec::from_iter(
            store.rolls_in(&Id::new(channel)).await.unwrap().into_iter().map(|roll| roll.result),
        )
    };
    assert_eq!(
        results("#dice").await,
        Vec::from_iter((50..150).rev().map(|number| number.to_string()))
    );
    assert_eq!([results("#1").await, results("#2").await], [vec![], vec!["2"]]);
}

fn duel(id: i64, player: &str, rival: &str) -> StoredGame {
    StoredGame {
        stamp: Stamp { id, version: 1 },
        kind: GameKind::Pig,
        channel: "#dice".into(),
        community: "#dice".into(),
        player: player.into(),
        player_name: player.into(),
        rival: Some(rival.into()),
        rival_name: Some(rival.into()),
        state: serde_json::value::RawValue::NULL.to_owned(),
        board: Some("pig people".into()),
        board_days: None,
        has_begun: true,
        is_rivals_turn: true,
        moved_at: 0,
    }
}

async fn nobody_sits_at_two_games_and_an_abandoned_one_is_lost_once(home: &Home) {
    let (stores, place) = ([open(home).await, open(home).await], Id::new("#dice"));
    let start = |store: usize, game| {
        stores[store].change_games(GameTransaction { stored: Some(game), ..Default::default() })
    };
    let (first, second) =
        tokio::join!(start(0, duel(1, "@bob", "@ann")), start(1, duel(2, "@cat", "@ann")));
    assert!(first.is_ok() != second.is_ok());
    let game = stores[0].game_of(GameKind::Pig, &place, "@ann").await.unwrap().unwrap();
    assert_eq!(stores[1].game_with_id(game.stamp.id).await.unwrap().unwrap().player, game.player);
    assert!(stores[1].game_with_id(3 - game.stamp.id).await.unwrap().is_none());

    let wins = [Some(9), Some(7), Some(8)].map(|steps| game.score(true, true, steps).unwrap());
    stores[0]
        .change_games(GameTransaction { scores: wins.into(), ..Default::default() })
        .await
        .unwrap();
    home.sql("UPDATE documents SET expires_at = 1").await;
    stores.iter().for_each(|store| drop(tokio::spawn(Arc::clone(store).maintain())));
    in_time("the game to expire", async {
        while stores[0].count_games(&game.player).await.unwrap() > 0 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    })
    .await;
    let record = stores[1].leaders(&place, "pig people", 5).await.unwrap().remove(0);
    assert_eq!(
        (&*record.name, record.wins, record.losses, record.fewest_steps),
        ("@ann", 3, 1, Some(7))
    );
    assert_eq!(stores[1].count_games("@ann").await.unwrap(), 0);
}

async fn a_cached_profile_hears_of_another_stores_change(home: &Home) {
    let (writer, reader) = (open(home).await, open(home).await);
    for value in ["1", "2"] {
        reader.profile(&ann()).await.unwrap();
        writer.set_setting(&ann(), "x", value).await.unwrap();
        assert_eq!(writer.profile(&ann()).await.unwrap().settings["x"], value);
        in_time("the notice", async {
            while reader.profile(&ann()).await.unwrap().settings.get("x").is_none_or(|x| x != value)
            {
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        })
        .await;
    }
}

async fn a_load_sees_at_once_what_another_store_has_saved_or_forgotten(home: &Home) {
    let stores = [open(home).await, open(home).await];
    let large = "x".repeat(100_000);
    let texts = [Some("made"), Some("changed"), None, Some("again"), Some(&*large), Some("small")];
    for writer in &stores {
        for text in texts {
            writer.save_all(vec![noting(writer, "a", text).await]).await.unwrap();
            for reader in stores.iter().chain(&stores) {
                assert!(note(reader, "a").await.as_deref() == text);
            }
        }
        writer.forget(&ann(), Vec::new()).await.unwrap();
        for reader in &stores {
            assert_eq!(note(reader, "a").await, None);
        }
    }
}

async fn a_command_that_loses_to_another_store_runs_again_with_all_that_it_wrote(home: &Home) {
    let (ours, other) = (open(home).await, open(home).await);
    let message = async {
        let late = noting(&ours, "a", Some("late")).await;
        assert_eq!(note(&ours, "b").await, None);
        // The other store's task is outside of this message.
        let saving = tokio::spawn(async move {
            let both = vec![
                noting(&other, "a", Some("early")).await,
                noting(&other, "b", Some("too")).await,
            ];
            other.save_all(both).await
        });
        saving.await.unwrap().unwrap();
        assert!(is_conflict(ours.save_all(vec![late]).await));
        [note(&ours, "a").await.unwrap(), note(&ours, "b").await.unwrap()]
    };
    assert_eq!(with_one_cache_check(message).await, ["early", "too"]);
}

#[tokio::test]
async fn a_load_sees_at_once_what_a_host_has_changed_by_hand() {
    let home = Home::new();
    let store = &*open(&home).await;
    store.save_all(vec![noting(store, "a", Some("old")).await]).await.unwrap();
    assert_eq!(note(store, "a").await.unwrap(), "old");
    home.sql(r#"UPDATE documents SET body = '"new"'"#).await;
    assert_eq!(note(store, "a").await.unwrap(), "new");
}

/// The first load of a message may bypass the cache on a busy machine, so loads are repeated until one has not.
#[tokio::test]
async fn what_this_process_has_saved_is_loaded_without_a_query() {
    let home = Home::new();
    let store = &*open(&home).await;
    let needs_no_query = async || {
        let before = store.reads();
        note(store, "a").await;
        store.reads() == before
    };
    let message = async {
        in_time("a cached load", async { while !needs_no_query().await {} }).await;
        for text in [Some("made"), Some("changed")] {
            store.save_all(vec![noting(store, "a", text).await]).await.unwrap();
            assert!(needs_no_query().await);
            assert_eq!(note(store, "a").await.as_deref(), text);
        }
    };
    with_one_cache_check(message).await;
}

/// A server plans a query once, perhaps while its table is still empty, and counts the rows that it reads.
#[tokio::test]
async fn a_server_reads_only_the_documents_that_are_asked_for() {
    let server = Postgres::start().await;
    let store = open(&Home::using(&server.url())).await;
    let replacing =
        |number: usize| Write::replacing(&ann(), &number.to_string(), &Note("x".into()));
    assert_eq!(note(&store, "7").await, None);
    store.save_all((0..100).map(replacing).collect::<Result<_, _>>().unwrap()).await.unwrap();
    for _ in 0..10 {
        assert_eq!(note(&store, "7").await.unwrap(), "x");
    }
    store.close().await;

    let mut connection = PgConnection::connect(&server.url()).await.unwrap();
    let counting =
        "SELECT idx_tup_read FROM pg_stat_user_indexes WHERE indexrelname = 'documents_pkey'";
    let rows_read = in_time("the server's counts", async {
        loop {
            match sqlx::query_scalar(counting).fetch_one(&mut connection).await.unwrap() {
                0..10_i64 => tokio::time::sleep(Duration::from_millis(50)).await,
                count => return count,
            }
        }
    });
    assert_eq!(rows_read.await, 10);
}

async fn a_postponed_write_comes_before_a_later_one(home: &Home) {
    let store = &*open(home).await;
    let replacing = |name, text: &str| Write::replacing(&ann(), name, &Note(text.into())).unwrap();
    store.postpone(replacing("a", "postponed"));
    store.postpone(replacing("b", "postponed"));
    assert!(store.has_postponed::<Note>(&ann(), "a"));
    store.save_all(vec![replacing("a", "later")]).await.unwrap();
    assert!(!store.has_postponed::<Note>(&ann(), "a"));
    store.postpone(replacing("c", "at the close"));
    store.close().await;
    let store = &*open(home).await;
    for (name, text) in [("a", "later"), ("b", "postponed"), ("c", "at the close")] {
        assert_eq!(note(store, name).await.unwrap(), text);
    }
}

/// While the database is locked, the paused clock skips to the end of the wait.
#[tokio::test]
async fn a_change_that_waits_too_long_is_refused_and_never_made() {
    let home = Home::new();
    let store = &*open(&home).await;
    let lock = home.lock_database().await;
    let replacing = |name| vec![Write::replacing(&ann(), name, &Note(String::new())).unwrap()];
    tokio::time::pause();
    let outcome = store.save_all(replacing("refused")).await;
    tokio::time::resume();
    assert!(matches!(outcome, Err(StoreError::NotSaved(_))));
    drop(lock);
    store.save_all(replacing("saved")).await.unwrap();
    assert_eq!(store.names::<Note>(&ann()).await.unwrap(), ["saved"]);
}
