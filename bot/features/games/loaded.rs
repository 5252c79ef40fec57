//! A game together with who plays it and where: how it is found, saved and ended.

use dicebot_app::Dice;
use dicebot_chat::reply::Button;
use dicebot_framework::{Call, Refusal};
use dicebot_store::{GameKind, GameTransaction, Stamp, StoredGame};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::value::{RawValue, to_raw_value};
use time::OffsetDateTime;

use super::view::{self, StaleButton};

/// How many games one person may have going, in all channels together.
const MOST_GAMES: usize = 100;

/// What storing and showing a game needs to know of its rules.
pub trait ChatGame: Serialize + DeserializeOwned {
    const KIND: GameKind;
    /// The command that shows the caller's game, or how to start one.
    fn show_command(call: &Call<'_>) -> &'static str;

    /// Whether a move has been made. From then on, leaving the game loses it.
    fn has_begun(&self) -> bool;

    fn is_rivals_turn(&self) -> bool {
        false
    }
}

pub struct LoadedGame<G> {
    pub game: G,
    pub session: StoredGame,
}

/// A number that nobody can foresee, even where the bot's dice are scripted.
pub fn random_number() -> Result<i64, Refusal> {
    Ok(Dice::Fair.with(|dice| dice.roll(0, i64::MAX))?)
}

pub async fn commit(call: &Call<'_>, transaction: GameTransaction) -> Result<(), Refusal> {
    Ok(call.app.store.change_games(transaction).await?)
}

/// A transaction that deletes these games and records no result.
pub fn ending_of<'a>(games: impl IntoIterator<Item = &'a StoredGame>) -> GameTransaction {
    GameTransaction { ended: games.into_iter().cloned().collect(), ..GameTransaction::default() }
}

impl<G: ChatGame> LoadedGame<G> {
    /// Makes a game for the caller, but does not store it. A game with no `board` is practice.
    pub fn new(call: &Call<'_>, game: G, board: Option<String>) -> Result<Self, Refusal> {
        let request = call.request;
        let session = StoredGame {
            stamp: Stamp { id: random_number()?, version: 0 },
            kind: G::KIND,
            channel: request.channel.to_string(),
            community: request.community.to_string(),
            player: request.person.id.to_string(),
            player_name: request.person.name.clone(),
            rival: None,
            rival_name: None,
            state: RawValue::NULL.to_owned(),
            board,
            board_days: None,
            has_begun: false,
            is_rivals_turn: false,
            moved_at: OffsetDateTime::now_utc().unix_timestamp(),
        };
        Ok(Self { game, session })
    }

    /// Loads the game that `person` has in this channel.
    pub async fn of_person(call: &Call<'_>, person: &str) -> Result<Option<Self>, Refusal> {
        let Some(session) = call.app.store.game_of(G::KIND, &call.request.channel, person).await?
        else {
            return Ok(None);
        };
        match serde_json::from_str(session.state.get()) {
            Ok(game) => Ok(Some(Self { game, session })),
            // A damaged game is deleted, or its players could never play here again.
            Err(error) => {
                tracing::error!(%error, "a stored game is damaged");
                commit(call, ending_of([&session])).await?;
                Err(view::damaged_game())
            }
        }
    }

    /// Loads the caller's game. A game that was begun under their former id goes on under that id.
    pub async fn to_show(call: &Call<'_>) -> Result<Option<Self>, Refusal> {
        let request = call.request;
        match (Self::of_person(call, request.person.id.as_str()).await?, &request.former.person) {
            (None, Some(former)) => Self::of_person(call, former.as_str()).await,
            (own, _) => Ok(own),
        }
    }

    /// Loads the caller's game, and refuses a button that was not made for it as it now stands.
    pub async fn to_change(call: &Call<'_>) -> Result<Option<Self>, Refusal> {
        let own = Self::to_show(call).await?;
        let why = match (call.stamp, own.as_ref().map(|own| own.session.stamp)) {
            (pressed, current) if !call.is_button() || pressed == current => return Ok(own),
            (None, _) => StaleButton::AlreadyPlaying,
            (Some(pressed), Some(current)) if pressed.id == current.id => StaleButton::MovedOn,
            (Some(pressed), _) => match call.app.store.game_with_id(pressed.id).await? {
                Some(other) => StaleButton::BelongsTo(other.player_name),
                None => StaleButton::GameOver,
            },
        };
        Err(view::stale_button(why, own.is_some(), call.to_type(G::show_command(call))))
    }

    /// Loads the caller's game [to change](Self::to_change), and refuses if they have none.
    pub async fn in_progress(call: &Call<'_>) -> Result<Self, Refusal> {
        Self::to_change(call).await?.ok_or_else(|| Self::no_game(call))
    }

    pub fn no_game(call: &Call<'_>) -> Refusal {
        view::no_game(call.to_type(G::show_command(call)))
    }

    /// Gives the game as it is stored after its latest move.
    fn next_state(&self) -> StoredGame {
        StoredGame {
            stamp: Stamp { version: self.session.stamp.version + 1, ..self.session.stamp },
            state: to_raw_value(&self.game).expect("a game is plain data"),
            has_begun: self.game.has_begun(),
            is_rivals_turn: self.game.is_rivals_turn(),
            ..self.session.clone()
        }
    }

    pub async fn save(&mut self, call: &Call<'_>) -> Result<(), Refusal> {
        match self.session.stamp.version {
            0 => self.start(call, GameTransaction::default()).await,
            _ => self.store(call, self.called_off()).await,
        }
    }

    /// Stores a new game, in the transaction that ends the games which it replaces.
    pub async fn start(&mut self, call: &Call<'_>, ends: GameTransaction) -> Result<(), Refusal> {
        let others = call.app.store.count_games(&self.session.player).await?;
        if others.saturating_sub(ends.ended.len()) >= MOST_GAMES {
            return Err(view::too_many_games(MOST_GAMES));
        }
        self.store(call, ends).await
    }

    async fn store(&mut self, call: &Call<'_>, ends: GameTransaction) -> Result<(), Refusal> {
        commit(call, GameTransaction { stored: Some(self.next_state()), ..ends }).await?;
        self.session.stamp.version += 1;
        Ok(())
    }

    /// The transaction that ends the game with no result.
    pub fn called_off(&self) -> GameTransaction {
        ending_of(Some(&self.session).filter(|session| session.stamp.version > 0))
    }

    /// Whether a loss would go on a record now.
    pub fn is_ranked(&self) -> bool {
        self.session.board.is_some() && self.game.has_begun()
    }

    /// The transaction that ends the game, won or lost by its starter. A rival gets the other result.
    pub fn ending(&self, has_won: bool, steps: Option<u32>) -> GameTransaction {
        let game = self.next_state();
        let scores = [game.score(false, has_won, steps), game.score(true, !has_won, steps)];
        GameTransaction { scores: scores.into_iter().flatten().collect(), ..self.called_off() }
    }

    pub fn given_up(&self, call: &Call<'_>) -> GameTransaction {
        self.ending(self.caller_is_rival(call), None)
    }

    pub fn caller_is_rival(&self, call: &Call<'_>) -> bool {
        let mut ids = call.request.former.person.iter().chain([&call.request.person.id]);
        ids.all(|id| id.as_str() != self.session.player)
    }

    pub fn button(&self, label: impl Into<String>, command: &str) -> Button {
        view::stamped_button(label, command, self.session.stamp)
    }
}
