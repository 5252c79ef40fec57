//! `!keys`.

mod description;
mod maze;
mod parse;
mod picture;
mod play;
mod state;
mod view;

use dicebot_framework::{Command, Mention, OptionalText, Param, Task, Word, form};

const PLAYER: Param<Option<Mention>> = Param::new("name", "whose record, if not yours");
const STEPS: Param<OptionalText> = Param::new("steps", "u, d, l, r, wait, or a run such as r4 u2");
const DIRECTION: Param<Word> =
    Param::new("direction", "u, d, l or r").choices(&["u", "d", "l", "r"]);
const OPTIONS: Param<OptionalText> = Param::new("options", "easy, normal or hard; seed=N");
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
        form!(Shows, "stats", "Show escapes and fewest steps", play::stats(PLAYER)),
        form!(Shows, "top", "Show the escapes with the fewest steps", play::top(BOARD)),
    ],
)
.reserved()
.stamping_buttons()
.about(Task::Games);
