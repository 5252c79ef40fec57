//! What Keys says. In English, only a game's last reply may contain "escaped" or "caught", so that
//! a script can tell the end by those words.

use dicebot_chat::reply::{Line, Reply, bold, code, joined};
use dicebot_chat::sentence;
use dicebot_framework::{Call, Refusal};
use dicebot_games::keys::{Capture, Error, Game, KEYS, MAX_RUN, Outcome, Report, Seed, Stop};
use dicebot_locales::{lazy_text, text};
use dicebot_store::GameRecord;
use time::OffsetDateTime;

use super::description::direction_word;
use super::maze;
use super::parse::OptionError;
use super::state::{
    DIFFICULTIES, Keys, SECONDS_A_DAY, board_key, daily_board_key, difficulty_word,
};
use crate::games::boards::{Board, Boards};
use crate::games::loaded::ChatGame;
use crate::games::view::{self, play_again};

const LARGE_MAZE_ROWS: usize = 11;

/// Whether a reply has room only for the small maze and one line.
pub fn has_few_lines(call: &Call<'_>) -> bool {
    call.can_show().lines <= LARGE_MAZE_ROWS
}

fn steps_to_type(call: &Call<'_>, steps: &str) -> Line {
    call.to_type(&format!("{} {steps}", Game::show_command(call)))
}

/// Announces a new maze. It has no coalesce key, as a later grid must not replace its instructions.
pub async fn opening(call: &Call<'_>, keys: &Keys, old: Option<&Keys>) -> Reply {
    let goal = text!("keys-goal", KEYS);
    let first = joined(old.map(given_up).into_iter().chain([title(keys), goal]), " ");
    let [one, many] = ["u", "l4 u2"].map(|steps| steps_to_type(call, steps));
    if has_few_lines(call) {
        let legend = maze::legend().text(".");
        let how = sentence!("keys-how-to-walk", one, many);
        let line = joined([first, legend, how, status(keys)], " ");
        return maze::add(call, keys, Reply::new(line), Vec::new()).await;
    }
    let how = match call.can_show().buttons {
        true => sentence!("keys-how-to-press"),
        false => sentence!("keys-how-to-run", one, many, run = call.to_type("keys run l")),
    };
    let above_grid = vec![sentence!("keys-legend", legend = maze::legend()), status(keys)];
    maze::add(call, keys, Reply::new(first).line(how), above_grid).await
}

pub async fn standing(call: &Call<'_>, keys: &Keys) -> Reply {
    let how = sentence!("keys-how-to-step", one = steps_to_type(call, "u"));
    let how = Some(how).filter(|_| !call.can_show().buttons);
    let line = joined([status(keys), title(keys).into()].into_iter().chain(how), " ");
    as_update(call, keys, Reply::new(line)).await
}

pub async fn walked(call: &Call<'_>, keys: &Keys, report: Report) -> Reply {
    let mut sentences = vec![status(keys)];
    match keys.game.outcome() {
        Some(Outcome::Escaped) => sentences.push(bold(text!("keys-you-escaped"))),
        Some(Outcome::Caught(how)) => {
            sentences.extend([bold(text!("keys-you-are-caught")), capture(how)])
        }
        None => {
            sentences.push(walk_report(&keys.game, report));
            return as_update(call, keys, Reply::new(joined(sentences, " "))).await;
        }
    }
    sentences.extend((!keys.is_ranked()).then(|| sentence!("games-was-practice")));
    let mut share = shareable(keys).map(|text| sentence!("keys-to-share-text", text = code(text)));
    sentences.extend(share.take_if(|_| has_few_lines(call)).map(|share| share.text(" ·")));
    let again = format!("keys new {}", difficulty_word(keys.game.difficulty()));
    as_update(call, keys, play_again(call, joined(sentences, " "), &again).lines(share)).await
}

/// Says how a daily maze ended, and gives away nothing of the way through it.
fn shareable(keys: &Keys) -> Option<String> {
    let Seed::Daily(day) = keys.game.seed() else { return None };
    let date = OffsetDateTime::from_unix_timestamp(i64::from(day) * SECONDS_A_DAY).ok()?.date();
    let (held, steps) = (keys.game.keys_held(), keys.game.steps());
    let icons = "🔑".repeat(held) + &"⬛".repeat(KEYS - held);
    let result = match keys.game.outcome()? {
        Outcome::Escaped => text!("keys-shared-escape", date, icons, steps),
        Outcome::Caught(_) => text!("keys-shared-capture", date, icons, steps),
    };
    Some(if keys.is_ranked() { result } else { text!("keys-shared-practice", result) })
}

pub fn quit(call: &Call<'_>, keys: &Keys) -> Reply {
    play_again(call, given_up(keys).into(), "keys new")
}

fn given_up(keys: &Keys) -> String {
    match (keys.game.seed(), &keys.session.board) {
        _ if keys.is_ranked() => text!("keys-gave-up-ranked"),
        (Seed::Daily(_), Some(_)) => text!("keys-gave-up-daily"),
        _ => text!("keys-gave-up-practice"),
    }
}

fn title(keys: &Keys) -> String {
    let difficulty = difficulty_word(keys.game.difficulty());
    match (keys.game.seed(), &keys.session.board) {
        (Seed::Daily(_), Some(_)) => text!("keys-title-daily"),
        (Seed::Daily(_), None) => text!("keys-title-daily-again"),
        (Seed::Chosen(seed), _) => text!("keys-title-practice", seed, difficulty),
        _ => text!("keys-title", difficulty),
    }
}

fn status(keys: &Keys) -> Line {
    text!("keys-status", keys_held = keys.game.keys_held(), KEYS, steps = keys.game.steps()).into()
}

/// Adds the maze, and lets the reply take the place of the game's earlier ones.
async fn as_update(call: &Call<'_>, keys: &Keys, reply: Reply) -> Reply {
    Reply {
        is_update: call.stamp.is_some(),
        coalesce_key: Some(keys.session.stamp.id),
        ..maze::add(call, keys, reply, Vec::new()).await
    }
}

fn walk_report(game: &Game, report: Report) -> Line {
    let steps = report.taken;
    let stop = match report.stop {
        Stop::Wall(way) if report.taken == 0 => {
            text!("keys-wall-cost-no-turn", way = direction_word(way))
        }
        Stop::Wall(way) => text!("keys-stopped-after-wall", steps, way = direction_word(way)),
        Stop::Key if game.keys_held() == KEYS => text!("keys-found-last-key"),
        Stop::Key => text!("keys-found-key"),
        Stop::GhostNear => text!("keys-stopped-after-ghost-near", steps),
        Stop::Junction => text!("keys-ran-junction", steps),
        _ if report.waited == report.taken => {
            text!("keys-waited", turns = report.waited)
        }
        _ => text!("keys-took-steps", steps),
    };
    let door = report.door_lacked.map(|missing| text!("keys-door-locked-missing", missing));
    let is_near = game.ghost_is_near() && report.stop != Stop::GhostNear;
    let sentences = [Some(stop), door, is_near.then(|| text!("keys-ghost-is-near"))];
    joined(sentences.into_iter().flatten(), " ")
}

fn capture(Capture { facing, distance, walked_in, .. }: Capture) -> Line {
    let (facing, tiles) = (direction_word(facing), distance);
    match (distance, walked_in) {
        (0, true) => sentence!("keys-walked-into-ghost"),
        (0, false) => sentence!("keys-ghost-walked-into-you"),
        (_, true) => sentence!("keys-ghost-was-looking-stepped", facing, tiles),
        (_, false) => sentence!("keys-ghost-came-looking-saw", facing, tiles),
    }
}

pub fn boards(today: u32) -> Boards {
    let describe = |record: &GameRecord| {
        let (escapes, games) = (record.wins, record.wins + record.losses);
        match record.fewest_steps {
            Some(steps) => text!("keys-record-with-steps", steps, escapes, games),
            None => text!("keys-record", escapes, games),
        }
    };
    let daily =
        Board { word: "daily", title: text!("keys-board-daily"), key: daily_board_key(today) };
    let others = DIFFICULTIES.map(|difficulty| {
        let word = difficulty_word(difficulty);
        Board {
            word,
            title: text!("keys-board-title", difficulty = word),
            key: board_key(difficulty),
        }
    });
    Boards {
        game: lazy_text!("keys-name"),
        all: [daily].into_iter().chain(others).collect(),
        describe,
    }
}

pub fn bad_steps(call: &Call<'_>, error: Error) -> Refusal {
    let cause = match error {
        Error::EmptyRun => text!("keys-name-a-step"),
        Error::BadWord(word) => text!("keys-not-step-use-u", word),
        Error::RunTooLong => text!("keys-run-has-most-steps", MAX_RUN),
        _ => text!("keys-maze-is-over"),
    };
    Refusal::new(sentence!("keys-nothing-moved-more", cause, help = call.to_type("help keys")))
}

pub fn bad_direction(call: &Call<'_>) -> Refusal {
    call.misuse(text!("keys-direction-u-d-l"))
}

pub fn bad_options(call: &Call<'_>, error: OptionError) -> Refusal {
    let cause = match error {
        OptionError::Unknown(name) => view::unknown_option(&name),
        OptionError::Repeated => text!("keys-option-repeated"),
        OptionError::BadSeed => text!("keys-seed-takes-number"),
    };
    view::bad_options(call, &cause, "keys new [easy|normal|hard] [seed=N]")
}
