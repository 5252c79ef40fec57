//! Starts a game of Pig, moves in it, gives hints, and gives it up.

use dicebot_chat::reply::Reply;
use dicebot_framework::{Call, Mention, OptionalText, Outcome, Refusal, Word};
use dicebot_games::pig::{self, Game, Move, Opponent, Seat};
use tokio::sync::OnceCell;

use super::refusals::PigRefusal;
use super::state::Pig;
use super::view::HintCost;
use super::{duel, parse, refusals, rematch, view};
use crate::games::loaded::commit;

/// Solves Pig once, off the async threads. Hints, reviews and perfect play then take microseconds.
async fn solve(call: &Call<'_>) {
    static SOLVED: OnceCell<()> = OnceCell::const_new();
    SOLVED.get_or_init(|| call.app.workers.light(pig::solve)).await;
}

pub async fn show(call: &Call<'_>) -> Outcome {
    if let Some(pig) = Pig::to_show(call).await? {
        return Ok(view::standing(call, &pig));
    }
    Ok(duel::reminder(call).await?.unwrap_or_else(|| view::rules(call)))
}

pub async fn new(call: &Call<'_>, OptionalText(options): OptionalText) -> Outcome {
    let game = parse::new_game(&options).map_err(|error| refusals::bad_options(call, error))?;
    let old = Pig::to_change(call).await?;
    let mut pig = Pig::for_caller(call, game)?;
    pig.start(call, old.as_ref().map(|old| old.given_up(call)).unwrap_or_default()).await?;
    Ok(view::opening(call, &pig, old.as_ref()))
}

pub async fn quit(call: &Call<'_>) -> Outcome {
    let Some(pig) = Pig::to_change(call).await? else {
        return duel::withdraw(call).await;
    };
    commit(call, pig.given_up(call)).await?;
    Ok(rematch::offer(call, &pig, Reply::new(view::given_up(call, &pig))).await)
}

pub async fn roll(call: &Call<'_>, OptionalText(target): OptionalText) -> Outcome {
    make_move(call, parse::roll(&target).ok_or_else(|| PigRefusal::BadTarget.refusal(call))?).await
}

pub async fn hold(call: &Call<'_>) -> Outcome {
    make_move(call, Move::Hold).await
}

async fn make_move(call: &Call<'_>, chosen: Move) -> Outcome {
    let mut pig = match Pig::to_change(call).await? {
        Some(pig) => pig,
        None => {
            duel::check_not_waiting(call).await?;
            Pig::for_caller(call, Game::new(Opponent::default()))?
        }
    };
    if pig.game.opponent() == Opponent::Perfect {
        solve(call).await;
    }
    let (seat, is_first_move) = (pig.callers_seat(call), pig.game.progress() == 0);
    let mut dice_error = None;
    let played = call.app.dice.with(|dice| {
        let die =
            || dice.roll(1, 6).map_err(|error| dice_error = Some(error)).ok()?.try_into().ok();
        pig.game.play(seat, chosen, die)
    });
    let played = played.map_err(|error| {
        dice_error.map_or_else(|| PigRefusal::BadMove(&pig, error).refusal(call), Refusal::from)
    })?;
    let reply = view::played(&pig, &played, is_first_move);

    let Some(winner) = pig.game.winner() else {
        pig.save(call).await?;
        return Ok(match pig.game.turn().seat() == seat {
            true => view::same_turn(call, &pig, reply),
            false => view::handed_over(call, &pig, reply),
        });
    };
    let ending = match winner {
        Seat::First if pig.game.is_practice() => pig.called_off(),
        _ => pig.ending(winner == Seat::First, None),
    };
    let is_ranked = !ending.scores.is_empty();
    commit(call, ending).await?;
    solve(call).await;
    Ok(rematch::offer(call, &pig, view::game_over(call, &pig, reply, winner, is_ranked)).await)
}

pub async fn hint(call: &Call<'_>) -> Outcome {
    let mut pig = Pig::in_progress(call).await?;
    if pig.is_duel() {
        return Err(PigRefusal::HintInDuel.refusal(call));
    }
    solve(call).await;
    let was_practice = pig.game.is_practice();
    let hint = pig.game.hint(Seat::First);
    let hint = hint.map_err(|error| PigRefusal::BadMove(&pig, error).refusal(call))?;
    if was_practice {
        return Ok(view::hint(call, &pig, hint, None));
    }
    // Once anyone has scored a loss must still count, or a hint would be a way out of a bad game.
    let cost = if pig.game.score(Seat::First) + pig.game.score(Seat::Second) == 0 {
        pig.session.board = None;
        HintCost::NothingCounts
    } else {
        HintCost::OnlyLossCounts
    };
    pig.save(call).await?;
    Ok(view::hint(call, &pig, hint, Some(cost)))
}

pub async fn stats(call: &Call<'_>, name: Option<Mention>) -> Outcome {
    view::boards().stats(call, name).await
}

pub async fn top(call: &Call<'_>, board: Option<Word>) -> Outcome {
    view::boards().top(call, board).await
}
