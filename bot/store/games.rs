//! Games in progress. What a game's state means is not known here.
//!
//! Each player owns a copy of their game, named after its kind and its channel. All copies change
//! together, and nobody can sit at two games of a kind in one channel, as those would have one name.

use dicebot_chat::identity::Id;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::{Change, Document, Score, Store, StoreError, Stored, Write, now};

/// A game with no move for this long is over, and lost by whoever was to move.
pub const GAME_DAYS: u32 = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Pig,
    Keys,
    /// A game of Pig that the rival has yet to accept. Only the challenger has a copy.
    Challenge,
}

impl GameKind {
    fn document_name(self, channel: &str) -> String {
        let kind = match self {
            Self::Pig => "pig",
            Self::Keys => "keys",
            Self::Challenge => "challenge",
        };
        format!("{kind} {channel}")
    }
}

/// Identifies one state of one game, as a button does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp {
    /// The id is random, so that an old button never matches a new game, even after a backup is restored.
    pub id: i64,
    /// The version is 0 until the game is stored.
    pub version: i64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredGame {
    pub stamp: Stamp,
    pub kind: GameKind,
    pub channel: String,
    pub community: String,
    pub player: String,
    pub player_name: String,
    pub rival: Option<String>,
    pub rival_name: Option<String>,
    /// The state is JSON, as the games crate writes it.
    pub state: Box<RawValue>,
    /// The leaderboard that the result will be recorded on. A practice game has none.
    pub board: Option<String>,
    /// How many days that record is kept, or `None` for ever.
    pub board_days: Option<u32>,
    /// Leaving a game loses it only once it has begun.
    pub has_begun: bool,
    pub is_rivals_turn: bool,
    /// The time of the last move, in seconds since 1970.
    pub moved_at: i64,
}

impl Stored for StoredGame {
    const KIND: &'static str = "game";
    const KEPT_DAYS: Option<u32> = Some(GAME_DAYS);
    const HAS_OWN_LIMITS: bool = true;

    fn mentions(&self) -> Vec<Id> {
        let people = [&self.player].into_iter().chain(&self.rival).map(|id| Id::new(&**id));
        people.chain([id_of_game(self.stamp.id)]).collect()
    }
}

/// Gives the id under which the index of mentions has a game, so that a button can find it.
fn id_of_game(id: i64) -> Id {
    Id::new(format!("game:{id}"))
}

impl StoredGame {
    pub fn idle_seconds(&self) -> i64 {
        now() - self.moved_at
    }

    /// Gives the result of the player or of the rival, unless the game does not count.
    pub fn score(&self, of_rival: bool, has_won: bool, steps: Option<u32>) -> Option<Score> {
        let (person, name) = match of_rival {
            true => self.rival.clone().zip(self.rival_name.clone())?,
            false => (self.player.clone(), self.player_name.clone()),
        };
        Some(Score {
            community: self.community.clone(),
            board: self.board.clone().filter(|_| self.has_begun)?,
            person,
            name,
            has_won,
            steps,
            kept_days: self.board_days,
        })
    }

    /// Gives the owner and the name of each copy.
    fn copies(&self) -> Vec<(Id, String)> {
        let rival = self.rival.as_ref().filter(|_| self.kind != GameKind::Challenge);
        let copy = |owner: &String| (Id::new(&**owner), self.kind.document_name(&self.channel));
        [&self.player].into_iter().chain(rival).map(copy).collect()
    }
}

/// Ends some games, records their scores and stores another game, all or nothing. A move ends one state
/// of a game, and stores the next.
#[derive(Default)]
pub struct GameTransaction {
    pub ended: Vec<StoredGame>,
    pub scores: Vec<Score>,
    pub stored: Option<StoredGame>,
    /// The day whose scored try the stored game uses up.
    pub daily_try: Option<u32>,
}

/// The last day, counted from 1970 in UTC, on which a person started the daily maze.
#[derive(Serialize, Deserialize)]
struct DailyTry {
    day: u32,
}

impl Stored for DailyTry {
    const KIND: &'static str = "daily try";
    const KEPT_DAYS: Option<u32> = Some(1);
    const HAS_OWN_LIMITS: bool = true;
}

impl Store {
    /// Finds a person's game in a channel, or the challenge that they have made there.
    pub async fn game_of(
        &self,
        kind: GameKind,
        channel: &Id,
        person: &str,
    ) -> Result<Option<StoredGame>, StoreError> {
        Ok(self.load(&Id::new(person), &kind.document_name(channel.as_str())).await?.value)
    }

    pub async fn challenges_to(
        &self,
        person: &Id,
        channel: &Id,
    ) -> Result<Vec<StoredGame>, StoreError> {
        let name = GameKind::Challenge.document_name(channel.as_str());
        let games = self.mentioning(person).await?.into_iter();
        Ok(games.filter(|game| game.name() == name).filter_map(|game| game.value).collect())
    }

    pub async fn game_with_id(&self, id: i64) -> Result<Option<StoredGame>, StoreError> {
        Ok(self.mentioning(&id_of_game(id)).await?.pop().and_then(|document| document.value))
    }

    pub async fn count_games(&self, player: &str) -> Result<usize, StoreError> {
        Ok(self.names::<StoredGame>(&Id::new(player)).await?.len())
    }

    /// Commits the transaction. It is a version conflict if an ended game has moved on, if a player of
    /// the stored game has another, or if the daily try is used up.
    pub async fn change_games(&self, transaction: GameTransaction) -> Result<(), StoreError> {
        let GameTransaction { ended, scores, stored, daily_try } = transaction;
        let mut copies = Vec::from_iter(ended.iter().chain(&stored).flat_map(StoredGame::copies));
        copies.sort();
        copies.dedup();
        let wanted = Vec::from_iter(copies.iter().map(|(owner, name)| (owner, &**name)));
        let mut documents: Vec<Document<StoredGame>> = self.load_each(&wanted).await?;
        for game in ended {
            let is_game = |copy: &mut StoredGame| copy.stamp == game.stamp;
            if documents.iter_mut().filter_map(|copy| copy.value.take_if(is_game)).count() == 0 {
                return Err(StoreError::VersionConflict);
            }
        }
        let mut change = Change::default();
        if let Some(game) = stored {
            let (seats, game) = (game.copies(), StoredGame { moved_at: now(), ..game });
            for (document, _) in
                documents.iter_mut().zip(&copies).filter(|(_, copy)| seats.contains(copy))
            {
                if document.value.replace(game.clone()).is_some() {
                    return Err(StoreError::VersionConflict);
                }
            }
            if let Some(day) = daily_try {
                let mut tried = self.load(&Id::new(game.player), "").await?;
                if tried.value.replace(DailyTry { day }).is_some_and(|last| last.day >= day) {
                    return Err(StoreError::VersionConflict);
                }
                change.documents.push(tried.to_write()?);
            }
        }
        for document in documents {
            change.documents.push(document.to_write()?);
        }
        scores.iter().for_each(|score| change.add_score(score));
        self.commit(change).await
    }

    /// Says whether the person has used up this day's scored maze, even if they have been
    /// [forgotten](Self::forget) since.
    pub async fn has_tried_daily(&self, person: &Id, day: u32) -> Result<bool, StoreError> {
        let wanted = [(person, ""), (&Id::new(person.fingerprint()), "")];
        let tries = self.load_each::<DailyTry>(&wanted).await?;
        Ok(tries.into_iter().filter_map(|tried| tried.value).any(|last| last.day >= day))
    }

    /// Gives the write that keeps a person's daily try under their fingerprint, so that being forgotten
    /// gives them no second one.
    pub(crate) async fn hiding_daily_try(&self, person: &Id) -> Result<Option<Write>, StoreError> {
        let tried = self.load::<DailyTry>(person, "").await?.value;
        tried.map(|tried| Write::replacing(&Id::new(person.fingerprint()), "", &tried)).transpose()
    }
}
