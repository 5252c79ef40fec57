//! `!pig`.

mod duel;
mod play;
pub mod rematch;
mod setup;
mod view;

use dicebot_chat::identity::{Id, Person};
use dicebot_framework::{Call, Command, Mention, Outcome, Param, Refusal, Task, Text, Word, form};
use dicebot_games::pig::{Game, Opponent, Seat};
use dicebot_store::GameKind;

use super::boards::{self, Board, Boards};
use super::loaded::{LoadedGame, Rules};

const TARGET: Param<Option<Text>> =
    Param::new("to", "roll until the turn has this much, then hold");
const OPTIONS: Param<Option<Text>> =
    Param::new("options", "mk, easy or perfect; race=N hold=N seed=0.5");
const RIVAL: Param<Mention> = Param::new("name", "whom to challenge");
const CHALLENGER: Param<Option<Mention>> =
    Param::new("name", "whose challenge, if you have several");
const BOARD: Param<Option<Word>> = Param::new("board", "mk, easy, perfect or people")
    .choices(&["mk", "easy", "perfect", "people"]);

pub static PIG: Command = Command::new(
    "pig",
    "Play Pig, a dice race to 100, against the MK calculator or a friend",
    &[
        form!(Shows, "show", "Show your game, or the rules", play::show()),
        form!(
            Plays,
            "roll",
            "Roll once; with \"to 20\", roll until the turn has 20 and then hold",
            play::roll(TARGET)
        ),
        form!(Plays, "hold", "Bank the turn's sum", play::hold()),
        form!(
            Decides,
            "new",
            "Start a game: mk, easy or perfect, and for practice race=N, hold=N, seed=0.5",
            setup::new(OPTIONS)
        ),
        form!(Decides, "hint", "Show the best move; a win no longer counts", play::hint()),
        form!(Decides, "vs", "Challenge someone in this channel", duel::challenge(RIVAL)),
        form!(Decides, "accept", "Accept a challenge", duel::accept(CHALLENGER)),
        form!(Decides, "decline", "Decline a challenge", duel::decline(CHALLENGER)),
        form!(Decides, "rematch", "Challenge your last rival again", rematch::rematch()),
        form!(Decides, "claim", "Win a game that the other player has left", duel::claim()),
        form!(Decides, "quit", "Give up your game, or take back your challenge", setup::quit()),
        form!(Shows, "stats", "Show wins and losses", stats(boards::NAME)),
        form!(Shows, "top", "Show who has won most", top(BOARD)),
    ],
)
.reserved()
.stamping_buttons()
.with_foreign_verbs(&[(&["stop", "stay", "bank", "pass"], "pig hold")])
.about(Task::Games);

type Pig = LoadedGame<Game>;

impl Rules for Game {
    const KIND: GameKind = GameKind::Pig;

    fn show(call: &Call<'_>) -> &'static str {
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
    fn against(call: &Call<'_>, game: Game) -> Result<Self, Refusal> {
        let board = (!game.is_practice()).then(|| board(game.opponent()).key);
        Self::new(call, game, board)
    }

    fn seat(&self, call: &Call<'_>) -> Seat {
        if self.is_rival(call) { Seat::Second } else { Seat::First }
    }

    fn name(&self, seat: Seat) -> &str {
        match seat {
            Seat::First => &self.session.player_name,
            Seat::Second => {
                self.session.rival_name.as_deref().unwrap_or(names(self.game.opponent()).1)
            }
        }
    }

    /// Enough to ping them by.
    fn person(&self, seat: Seat) -> Person {
        let rival = self.session.rival.as_deref().filter(|_| seat == Seat::Second);
        let id = Id::new(rival.unwrap_or(&self.session.player));
        Person { id, name: self.name(seat).to_owned(), address: String::new() }
    }

    fn is_duel(&self) -> bool {
        self.session.rival.is_some()
    }
}

/// The word that is typed and stored for an opponent, and the name that is shown.
fn names(opponent: Opponent) -> (&'static str, &'static str) {
    match opponent {
        Opponent::Easy => ("easy", "Easy MK"),
        Opponent::Perfect => ("perfect", "Perfect MK"),
        Opponent::Human => ("people", "people"),
        _ => ("mk", "MK"),
    }
}

fn board(opponent: Opponent) -> Board {
    let (word, name) = names(opponent);
    Board { word, title: format!("against {name}"), key: format!("pig {word}") }
}

async fn stats(call: &Call<'_>, name: Option<Mention>) -> Outcome {
    leaderboards().stats(call, name).await
}

async fn top(call: &Call<'_>, board: Option<Word>) -> Outcome {
    leaderboards().top(call, board).await
}

fn leaderboards() -> Boards {
    Boards {
        game: "Pig",
        all: [Opponent::default(), Opponent::Easy, Opponent::Perfect, Opponent::Human]
            .map(board)
            .into(),
        describe: |record| format!("{} won, {} lost", record.wins, record.losses),
    }
}
