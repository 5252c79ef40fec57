//! Starts a maze, moves in it, and gives it up.

use dicebot_framework::{Call, Mention, OptionalText, Outcome, Refusal, Word};
use dicebot_games::keys::{self, Difficulty, Error, Game, Report, Run, Seed, Size};
use dicebot_store::GameTransaction;

use super::state::{Keys, board_key, daily_board_key, today};
use super::{parse, view};
use crate::games::loaded::{commit, random_number};

/// The records of a day's maze are kept for this many days.
const DAILY_BOARD_DAYS: u32 = 30;

pub async fn play(call: &Call<'_>, OptionalText(steps): OptionalText) -> Outcome {
    if steps.is_empty() {
        return match Keys::to_show(call).await? {
            Some(keys) => Ok(view::standing(call, &keys).await),
            None => start(call, new_maze(call, Difficulty::default(), None)?, None, None).await,
        };
    }
    let run: Run = steps.parse().map_err(|error| view::bad_steps(call, error))?;
    walk(call, |game| game.run(&run)).await
}

pub async fn run(call: &Call<'_>, direction: Word) -> Outcome {
    let direction = parse::direction(&direction).ok_or_else(|| view::bad_direction(call))?;
    walk(call, |game| game.run_to_junction(direction)).await
}

async fn walk(call: &Call<'_>, go: impl FnOnce(&mut Game) -> Result<Report, Error>) -> Outcome {
    let mut keys = Keys::in_progress(call).await?;
    let report = go(&mut keys.game).map_err(|error| view::bad_steps(call, error))?;
    match keys.game.outcome() {
        Some(keys::Outcome::Escaped) => {
            commit(call, keys.ending(true, keys.game.steps().try_into().ok())).await?;
        }
        Some(keys::Outcome::Caught(_)) => commit(call, keys.ending(false, None)).await?,
        None if report.taken > 0 => keys.save(call).await?,
        None => {}
    }
    Ok(view::walked(call, &keys, report).await)
}

pub async fn new(call: &Call<'_>, OptionalText(options): OptionalText) -> Outcome {
    let (difficulty, seed) =
        parse::new_game(&options).map_err(|error| view::bad_options(call, error))?;
    let old = Keys::to_change(call).await?;
    start(call, new_maze(call, difficulty, seed)?, old, None).await
}

pub async fn daily(call: &Call<'_>) -> Outcome {
    let day = today();
    let old = Keys::to_change(call).await?;
    if let Some(keys) = old.as_ref().filter(|old| old.game.seed() == Seed::Daily(day)) {
        return Ok(view::standing(call, keys).await);
    }
    let has_tried = call.app.store.has_tried_daily(&call.request.person.id, day).await?;
    let daily_try = (!has_tried).then_some(day);
    let mut keys = Keys::new(call, Game::daily(day), daily_try.map(daily_board_key))?;
    keys.session.board_days = Some(DAILY_BOARD_DAYS);
    start(call, keys, old, daily_try).await
}

pub async fn quit(call: &Call<'_>) -> Outcome {
    let keys = Keys::in_progress(call).await?;
    commit(call, keys.given_up(call)).await?;
    Ok(view::quit(call, &keys))
}

pub async fn stats(call: &Call<'_>, name: Option<Mention>) -> Outcome {
    view::boards(today()).stats(call, name).await
}

pub async fn top(call: &Call<'_>, board: Option<Word>) -> Outcome {
    view::boards(today()).top(call, board).await
}

/// Stores a new game and gives up the `old` one. `daily_try` is the day whose scored try it uses.
async fn start(
    call: &Call<'_>,
    mut keys: Keys,
    old: Option<Keys>,
    daily_try: Option<u32>,
) -> Outcome {
    let replaced = old.as_ref().map(|old| old.given_up(call)).unwrap_or_default();
    keys.start(call, GameTransaction { daily_try, ..replaced }).await?;
    Ok(view::opening(call, &keys, old.as_ref()).await)
}

fn new_maze(call: &Call<'_>, difficulty: Difficulty, seed: Option<u64>) -> Result<Keys, Refusal> {
    let seed = match seed {
        Some(seed) => Seed::Chosen(seed),
        None => Seed::Random(random_number()?.unsigned_abs()),
    };
    let size = if view::has_few_lines(call) { Size::Small } else { Size::Large };
    let game = Game::new(seed, size, difficulty);
    let board = (!game.is_practice()).then(|| board_key(difficulty));
    Keys::new(call, game, board)
}
