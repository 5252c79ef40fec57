//! `!pig`.

mod duel;
mod duel_view;
mod parse;
mod play;
mod refusals;
pub mod rematch;
mod state;
mod view;

use dicebot_framework::{Command, Mention, OptionalText, Param, Task, Word, form};

const TARGET: Param<OptionalText> =
    Param::new("to", "roll until the turn has this much, then hold");
const OPTIONS: Param<OptionalText> =
    Param::new("options", "mk, easy or perfect; race=N hold=N seed=0.5");
const PLAYER: Param<Option<Mention>> = Param::new("name", "whose record, if not yours");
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
            play::new(OPTIONS)
        ),
        form!(Decides, "hint", "Show the best move; a win no longer counts", play::hint()),
        form!(Decides, "vs", "Challenge someone in this channel", duel::challenge(RIVAL)),
        form!(Decides, "accept", "Accept a challenge", duel::accept(CHALLENGER)),
        form!(Decides, "decline", "Decline a challenge", duel::decline(CHALLENGER)),
        form!(Decides, "rematch", "Challenge your last rival again", duel::rematch()),
        form!(Decides, "claim", "Win a game that the other player has left", duel::claim()),
        form!(Decides, "quit", "Give up your game, or take back your challenge", play::quit()),
        form!(Shows, "stats", "Show wins and losses", play::stats(PLAYER)),
        form!(Shows, "top", "Show who has won most", play::top(BOARD)),
    ],
)
.reserved()
.stamping_buttons()
.with_foreign_verbs(&[(&["stop", "stay", "bank", "pass"], "pig hold")])
.about(Task::Games);
