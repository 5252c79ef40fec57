//! A game of Pig with its players, and the challenges that lead to a duel.

use dicebot_chat::identity::{Id, Person};
use dicebot_framework::{Call, Refusal};
use dicebot_games::pig::{Game, Opponent, Seat};
use dicebot_locales::text;
use dicebot_store::{GameKind, StoredGame};

use crate::games::loaded::{ChatGame, LoadedGame};

/// How long a challenge stands, and how long a player may take over a move.
pub const TIMEOUT_MINUTES: i64 = 10;

pub type Pig = LoadedGame<Game>;

impl ChatGame for Game {
    const KIND: GameKind = GameKind::Pig;

    fn show_command(call: &Call<'_>) -> &'static str {
        if call.is_typed() { "pig" } else { "pig show" }
    }

    fn has_begun(&self) -> bool {
        self.progress() > 0
    }

    fn is_rivals_turn(&self) -> bool {
        self.turn().seat() == Seat::Second
    }
}

impl Pig {
    pub fn for_caller(call: &Call<'_>, game: Game) -> Result<Self, Refusal> {
        let board = (!game.is_practice()).then(|| board_key(game.opponent()));
        Self::new(call, game, board)
    }

    pub fn callers_seat(&self, call: &Call<'_>) -> Seat {
        if self.caller_is_rival(call) { Seat::Second } else { Seat::First }
    }

    pub fn name(&self, seat: Seat) -> String {
        match (seat, &self.session.rival_name) {
            (Seat::First, _) => self.session.player_name.clone(),
            (Seat::Second, Some(rival)) => rival.clone(),
            (Seat::Second, None) => {
                text!("pig-calculator-name", opponent = opponent_word(self.game.opponent()))
            }
        }
    }

    /// The player in `seat`. The address is left empty, as a ping needs none.
    pub fn person(&self, seat: Seat) -> Person {
        let rival = self.session.rival.as_deref().filter(|_| seat == Seat::Second);
        let id = Id::new(rival.unwrap_or(&self.session.player));
        Person { id, name: self.name(seat), address: String::new() }
    }

    pub fn is_duel(&self) -> bool {
        self.session.rival.is_some()
    }
}

/// The word that is typed for an opponent. It is also part of a stored key, so it cannot change.
pub fn opponent_word(opponent: Opponent) -> &'static str {
    match opponent {
        Opponent::Easy => "easy",
        Opponent::Perfect => "perfect",
        Opponent::Human => "people",
        _ => "mk",
    }
}

pub fn board_key(opponent: Opponent) -> String {
    format!("pig {}", opponent_word(opponent))
}

/// Whether a challenge still stands, or the player to move in a duel still has time.
pub fn has_time_left(session: &StoredGame) -> bool {
    session.idle_seconds() < 60 * TIMEOUT_MINUTES
}
