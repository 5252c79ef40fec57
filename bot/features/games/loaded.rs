//! A game together with who plays it and where: how it is found, saved and ended.

use dicebot_app::Dice;
use dicebot_chat::reply::Button;
use dicebot_framework::{Call, Refusal};
use dicebot_store::{GameKind, GameTransaction, PendingChange, Score, Stamp, StoredGame};
use serde::Serialize;
use serde::de::DeserializeOwned;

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
    Ok(call.app.store.change(PendingChange::Games(transaction)).await?)
}

/// A transaction that deletes these games and records no result.
pub fn ending_of(stamps: impl IntoIterator<Item = Stamp>) -> GameTransaction {
    GameTransaction { ended: stamps.into_iter().collect(), ..GameTransaction::default() }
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
            state: String::new(),
            board,
            has_begun: false,
            is_rivals_turn: false,
            idle_seconds: 0,
        };
        Ok(Self { game, session })
    }

    /// Loads the game that `person` has in this channel.
    pub async fn of_person(call: &Call<'_>, person: &str) -> Result<Option<Self>, Refusal> {
        let mut found = call.app.store.sessions(G::KIND, &call.request.channel, person).await?;
        let Some(session) = found.pop() else {
            return Ok(None);
        };
        match serde_json::from_str(&session.state) {
            Ok(game) => Ok(Some(Self { game, session })),
            // A damaged game is deleted, or its players could never play here again.
            Err(error) => {
                tracing::error!(%error, "a stored game is damaged");
                commit(call, ending_of([session.stamp])).await?;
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
            (Some(pressed), _) => match call.app.store.session(pressed.id).await? {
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

    fn row(&self) -> StoredGame {
        StoredGame {
            state: serde_json::to_string(&self.game).expect("a game is plain data"),
            has_begun: self.game.has_begun(),
            is_rivals_turn: self.game.is_rivals_turn(),
            ..self.session.clone()
        }
    }

    pub async fn save(&mut self, call: &Call<'_>) -> Result<(), Refusal> {
        if self.session.stamp.version == 0 {
            return self.start(call, GameTransaction::default()).await;
        }
        call.app.store.change(PendingChange::GameMove(self.row())).await?;
        self.session.stamp.version += 1;
        Ok(())
    }

    /// Stores a new game, in the transaction that ends the games which it replaces.
    pub async fn start(&mut self, call: &Call<'_>, ends: GameTransaction) -> Result<(), Refusal> {
        let others = call.app.store.games_started_by(&self.session.player).await?;
        if others.saturating_sub(ends.ended.len()) >= MOST_GAMES {
            return Err(view::too_many_games(MOST_GAMES));
        }
        commit(call, GameTransaction { started: Some(self.row()), ..ends }).await?;
        self.session.stamp.version = 1;
        Ok(())
    }

    /// The transaction that ends the game with no result.
    pub fn called_off(&self) -> GameTransaction {
        ending_of(Some(self.session.stamp).filter(|stamp| stamp.version > 0))
    }

    /// Whether a loss would go on a record now.
    pub fn is_ranked(&self) -> bool {
        self.session.board.is_some() && self.game.has_begun()
    }

    /// The transaction that ends the game, won or lost by its starter. A rival gets the other result.
    pub fn ending(&self, has_won: bool, steps: Option<u32>) -> GameTransaction {
        let session = &self.session;
        let rival = session.rival.as_ref().zip(session.rival_name.as_ref());
        let sides = [(Some((&session.player, &session.player_name)), has_won), (rival, !has_won)];
        let scores =
            sides.into_iter().filter(|_| self.is_ranked()).filter_map(|(side, has_won)| {
                let (person, name) = side?;
                Some(Score {
                    community: session.community.clone(),
                    board: session.board.clone()?,
                    person: person.clone(),
                    name: name.clone(),
                    has_won,
                    steps,
                })
            });
        GameTransaction { scores: scores.collect(), ..self.called_off() }
    }

    pub fn given_up(&self, call: &Call<'_>) -> GameTransaction {
        self.ending(self.caller_is_rival(call), None)
    }

    pub fn caller_is_rival(&self, call: &Call<'_>) -> bool {
        let mut ids = call.request.former.person.iter().chain([&call.request.person.id]);
        ids.all(|id| id.as_str() != self.session.player)
    }

    pub fn button(&self, label: &str, command: &str) -> Button {
        view::stamped_button(label, command, self.session.stamp)
    }
}
