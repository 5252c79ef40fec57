//! Starting a maze, moving in it, and giving it up.

use dicebot_chat::reply::{Line, clip};
use dicebot_framework::{Call, Outcome, Refusal, Text, Word};
use dicebot_games::keys::{Difficulty, Error, Game, Outcome as End, Report, Run, Seed, Size, Step};
use dicebot_store::GameTransaction;

use super::{DIFFICULTIES, Keys, board, daily_board, today, view, word};
use crate::games::loaded::{commit, random_number};
use crate::games::{buttons, options, sentence};

pub async fn play(call: &Call<'_>, steps: Option<Text>) -> Outcome {
    let Some(Text(steps)) = steps else {
        return match Keys::own(call).await? {
            Some(loaded) => Ok(view::standing(call, &loaded).await),
            None => start(call, maze(call, Difficulty::default(), None)?, None, None).await,
        };
    };
    let run: Run = steps.parse().map_err(|error: Error| {
        Refusal::new(
            Line::from(sentence(error))
                .text(" Nothing moved. More: ")
                .code(call.typed("help keys")),
        )
    })?;
    walk(call, |game| game.run(&run)).await
}

pub async fn run(call: &Call<'_>, direction: Word) -> Outcome {
    let run = direction.parse::<Run>();
    let Ok(&[Step::Go(direction)]) = run.as_ref().map(Run::steps) else {
        return Err(call.misuse("A direction is u, d, l or r"));
    };
    walk(call, |game| game.run_to_junction(direction)).await
}

async fn walk(call: &Call<'_>, go: impl FnOnce(&mut Game) -> Result<Report, Error>) -> Outcome {
    let mut loaded = Keys::in_progress(call).await?;
    let report = go(&mut loaded.game).map_err(|error| Refusal::new(sentence(error)))?;
    match loaded.game.outcome() {
        Some(End::Escaped) => {
            commit(call, loaded.ending(true, loaded.game.steps().try_into().ok())).await?;
        }
        Some(End::Caught(_)) => commit(call, loaded.ending(false, None)).await?,
        None if report.taken > 0 => loaded.save(call).await?,
        None => {}
    }
    Ok(view::walked(call, &loaded, report).await)
}

pub async fn new(call: &Call<'_>, options: Option<Text>) -> Outcome {
    let (difficulty, seed) = settings(options).map_err(|cause| {
        let usage = call.typed("keys new [easy|normal|hard] [seed=N]");
        Refusal::new(cause).line(Line::from("Type ").code(usage))
    })?;
    let old = Keys::to_change(call).await?;
    start(call, maze(call, difficulty, seed)?, old, None).await
}

pub async fn daily(call: &Call<'_>) -> Outcome {
    let day = today();
    let old = Keys::to_change(call).await?;
    if let Some(loaded) = old.as_ref().filter(|old| old.game.seed() == Seed::Daily(day)) {
        return Ok(view::standing(call, loaded).await);
    }
    let has_tried = call.app.store.has_tried_daily(&call.request.person.id, day).await?;
    let daily_try = (!has_tried).then_some(day);
    let loaded = Keys::new(call, Game::daily(day), daily_try.map(|day| daily_board(day).key))?;
    start(call, loaded, old, daily_try).await
}

pub async fn quit(call: &Call<'_>) -> Outcome {
    let loaded = Keys::in_progress(call).await?;
    commit(call, loaded.given_up(call)).await?;
    Ok(buttons::play_again(call, view::given_up(&loaded).into(), "keys new"))
}

async fn start(
    call: &Call<'_>,
    mut loaded: Keys,
    old: Option<Keys>,
    daily_try: Option<u32>,
) -> Outcome {
    let room = old.as_ref().map(|old| old.given_up(call)).unwrap_or_default();
    loaded.start(call, GameTransaction { daily_try, ..room }).await?;
    Ok(view::opening(call, &loaded, old.as_ref()).await)
}

fn maze(call: &Call<'_>, difficulty: Difficulty, seed: Option<u64>) -> Result<Keys, Refusal> {
    let seed = match seed {
        Some(seed) => Seed::Chosen(seed),
        None => Seed::Random(random_number()?.unsigned_abs()),
    };
    let size = if view::is_cramped(call) { Size::Small } else { Size::Large };
    let game = Game::new(seed, size, difficulty);
    let board = (!game.is_practice()).then(|| board(difficulty).key);
    Keys::new(call, game, board)
}

fn settings(text: Option<Text>) -> Result<(Difficulty, Option<u64>), String> {
    let (mut difficulty, mut seed) = (None, None);
    for (name, value) in options(text) {
        let named = DIFFICULTIES.into_iter().find(|&difficulty| word(difficulty) == name);
        let is_repeated = match (named, value) {
            (Some(named), None) => difficulty.replace(named).is_some(),
            (None, Some(value)) if name == "seed" => {
                let number =
                    value.parse().map_err(|_| "A seed is a whole number, as in seed=7.")?;
                seed.replace(number).is_some()
            }
            _ => return Err(format!("I did not expect \"{}\".", clip(&name, 30))),
        };
        if is_repeated {
            return Err("Give the difficulty and the seed once each.".to_owned());
        }
    }
    Ok((difficulty.unwrap_or_default(), seed))
}
