//! `!keys`.

mod description;
mod picture;
mod play;
mod view;

use std::time::{SystemTime, UNIX_EPOCH};

use dicebot_chat::reply::counted;
use dicebot_framework::{Call, Command, Mention, Outcome, Param, Task, Text, Word, form};
use dicebot_games::keys::{Difficulty, Game};
use dicebot_store::{GameKind, Record};

use super::boards::{self, Board, Boards};
use super::loaded::{LoadedGame, Rules};

const STEPS: Param<Option<Text>> = Param::new("steps", "u, d, l, r, wait, or a run such as r4 u2");
const DIRECTION: Param<Word> =
    Param::new("direction", "u, d, l or r").choices(&["u", "d", "l", "r"]);
const OPTIONS: Param<Option<Text>> = Param::new("options", "easy, normal or hard; seed=N");
const BOARD: Param<Option<Word>> = Param::new("board", "daily, easy, normal or hard")
    .choices(&["daily", "easy", "normal", "hard"]);

pub static KEYS: Command = Command::new(
    "keys",
    "Play Keys: find five keys and the door in a maze, unseen by the ghost",
    &[
        form!(
            Plays,
            "play",
            "Start, show or move: u, d, l, r, wait, or a run such as r4 u2. \"play\" is optional",
            play::play(STEPS)
        ),
        form!(Plays, "run", "Follow a corridor to the next junction", play::run(DIRECTION)),
        form!(
            Decides,
            "new",
            "Start a new maze: easy, normal or hard, and for practice seed=N",
            play::new(OPTIONS)
        ),
        form!(
            Decides,
            "daily",
            "Play today's maze, the same for everyone; one scored try",
            play::daily()
        ),
        form!(Decides, "quit", "Give up your game", play::quit()),
        form!(Shows, "stats", "Show escapes and fewest steps", stats(boards::NAME)),
        form!(Shows, "top", "Show the escapes with the fewest steps", top(BOARD)),
    ],
)
.reserved()
.stamping_buttons()
.about(Task::Games);

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

type Keys = LoadedGame<Game>;

impl Rules for Game {
    const KIND: GameKind = GameKind::Keys;

    fn show(call: &Call<'_>) -> &'static str {
        if call.is_typed() { "keys" } else { "keys play" }
    }

    fn has_begun(&self) -> bool {
        self.steps() > 0
    }
}

/// As it is typed, shown and stored.
fn word(difficulty: Difficulty) -> &'static str {
    match difficulty {
        Difficulty::Easy => "easy",
        Difficulty::Hard => "hard",
        _ => "normal",
    }
}

/// Counted from 1970 in UTC.
fn today() -> u32 {
    let since = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
    (since.as_secs() / 86_400) as u32
}

/// A community is on one platform, so the mazes on its boards are all of one size.
fn board(difficulty: Difficulty) -> Board {
    let word = word(difficulty);
    Board { word, title: word.to_owned(), key: format!("keys {word}") }
}

fn daily_board(day: u32) -> Board {
    Board { word: "daily", title: "today's maze".to_owned(), key: format!("keys daily {day}") }
}

async fn stats(call: &Call<'_>, name: Option<Mention>) -> Outcome {
    leaderboards().stats(call, name).await
}

async fn top(call: &Call<'_>, board: Option<Word>) -> Outcome {
    leaderboards().top(call, board).await
}

fn leaderboards() -> Boards {
    let describe = |record: &Record| {
        let tries = counted((record.wins + record.losses) as usize, "game");
        let best = record.fewest_steps.map(|steps| format!("{steps} steps, ")).unwrap_or_default();
        format!("{best}{} in {tries}", counted(record.wins as usize, "escape"))
    };
    let all = [daily_board(today())].into_iter().chain(DIFFICULTIES.map(board)).collect();
    Boards { game: "Keys", all, describe }
}
