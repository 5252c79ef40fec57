//! A game together with who plays it and where: how it is found, saved and ended.

use dicebot_app::Dice;
use dicebot_chat::reply::{Button, Line};
use dicebot_framework::{Call, Refusal};
use dicebot_store::{Change, GameKind, GameTransaction, Score, Session, Stamp};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::buttons;

/// Of one person, in all channels.
const MOST_GAMES: usize = 100;

pub trait Rules: Serialize + DeserializeOwned {
    const KIND: GameKind;
    /// The command that shows a game, or how to start one.
    fn show(call: &Call<'_>) -> &'static str;

    /// From the first move on, leaving the game loses it.
    fn has_begun(&self) -> bool;

    fn is_rivals_turn(&self) -> bool {
        false
    }
}

pub struct LoadedGame<G> {
    pub game: G,
    pub session: Session,
}

/// A number that nobody can foresee, even where the bot's dice are scripted.
pub fn random_number() -> Result<i64, Refusal> {
    Ok(Dice::Fair.with(|dice| dice.roll(0, i64::MAX))?)
}

pub async fn commit(call: &Call<'_>, transaction: GameTransaction) -> Result<(), Refusal> {
    Ok(call.app.store.change(Change::Games(transaction)).await?)
}

impl<G: Rules> LoadedGame<G> {
    /// The caller's new game, not yet stored. With no `board` it is practice.
    pub fn new(call: &Call<'_>, game: G, board: Option<String>) -> Result<Self, Refusal> {
        let request = call.request;
        let session = Session {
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

    /// Someone's game in this channel.
    pub async fn of(call: &Call<'_>, person: &str) -> Result<Option<Self>, Refusal> {
        let mut found = call.app.store.sessions(G::KIND, &call.request.channel, person).await?;
        let Some(session) = found.pop() else {
            return Ok(None);
        };
        match serde_json::from_str(&session.state) {
            Ok(game) => Ok(Some(Self { game, session })),
            // Left in place, it would keep its players from ever playing here again.
            Err(error) => {
                tracing::error!(%error, "a stored game is damaged");
                commit(
                    call,
                    GameTransaction { ended: vec![session.stamp], ..GameTransaction::default() },
                )
                .await?;
                let cause = "The stored game was damaged, so I ended it. It does not count.";
                Err(Refusal::new(cause))
            }
        }
    }

    /// The caller's game, to look at. One begun under their former id is played out under that.
    pub async fn own(call: &Call<'_>) -> Result<Option<Self>, Refusal> {
        let request = call.request;
        match (Self::of(call, request.person.id.as_str()).await?, &request.former.person) {
            (None, Some(former)) => Self::of(call, former.as_str()).await,
            (own, _) => Ok(own),
        }
    }

    /// The caller's game, to change: a button that was not made for it is refused.
    pub async fn to_change(call: &Call<'_>) -> Result<Option<Self>, Refusal> {
        let own = Self::own(call).await?;
        buttons::check(call, own.as_ref().map(|own| &own.session), G::show(call)).await?;
        Ok(own)
    }

    /// The same, where there must be one.
    pub async fn in_progress(call: &Call<'_>) -> Result<Self, Refusal> {
        Self::to_change(call).await?.ok_or_else(|| Self::none(call))
    }

    pub fn none(call: &Call<'_>) -> Refusal {
        Refusal::new(Line::from("You have no game here. To play: ").code(call.typed(G::show(call))))
    }

    fn row(&self) -> Session {
        Session {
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
        call.app.store.change(Change::GameMove(self.row())).await?;
        self.session.stamp.version += 1;
        Ok(())
    }

    /// Stores a new game, along with the end of whatever makes room for it.
    pub async fn start(&mut self, call: &Call<'_>, room: GameTransaction) -> Result<(), Refusal> {
        let others = call.app.store.games_started_by(&self.session.player).await?;
        if others.saturating_sub(room.ended.len()) >= MOST_GAMES {
            return Err(Refusal::new(format!(
                "You have {MOST_GAMES} games going, which is the limit. Finish or quit one of them first."
            )));
        }
        commit(call, GameTransaction { started: Some(self.row()), ..room }).await?;
        self.session.stamp.version = 1;
        Ok(())
    }

    /// The game's end, with no result.
    pub fn called_off(&self) -> GameTransaction {
        let stored = Some(self.session.stamp).filter(|stamp| stamp.version > 0);
        GameTransaction { ended: stored.into_iter().collect(), ..GameTransaction::default() }
    }

    /// Whether a loss would go on a record now.
    pub fn counts(&self) -> bool {
        self.session.board.is_some() && self.game.has_begun()
    }

    /// The game's end, won or lost by the player who started it. A rival has the other result.
    pub fn ending(&self, has_won: bool, steps: Option<u32>) -> GameTransaction {
        let session = &self.session;
        let rival = session.rival.as_ref().zip(session.rival_name.as_ref());
        let sides = [(Some((&session.player, &session.player_name)), has_won), (rival, !has_won)];
        let scores = sides.into_iter().filter(|_| self.counts()).filter_map(|(side, has_won)| {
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
        self.ending(self.is_rival(call), None)
    }

    pub fn is_rival(&self, call: &Call<'_>) -> bool {
        let mut ids = call.request.former.person.iter().chain([&call.request.person.id]);
        ids.all(|id| id.as_str() != self.session.player)
    }

    pub fn button(&self, label: &str, command: &str) -> Button {
        buttons::stamped(label, command, self.session.stamp)
    }
}
