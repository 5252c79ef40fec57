//! Moves and hints.

use dicebot_chat::reply::{Line, Reply};
use dicebot_framework::{Call, Outcome, Refusal, Text};
use dicebot_games::pig::{self, Error, Game, Move, Opponent, Seat};
use tokio::sync::OnceCell;

use super::{Pig, duel, rematch, view};
use crate::games::loaded::commit;
use crate::games::sentence;

/// Afterwards, hints, reviews and perfect play take microseconds.
async fn solve(call: &Call<'_>) {
    static SOLVED: OnceCell<()> = OnceCell::const_new();
    SOLVED.get_or_init(|| call.app.workers.light(pig::solve)).await;
}

pub async fn show(call: &Call<'_>) -> Outcome {
    if let Some(loaded) = Pig::own(call).await? {
        return Ok(view::going_on(call, &loaded, view::standing(&loaded)));
    }
    Ok(duel::reminder(call).await?.unwrap_or_else(|| view::rules(call)))
}

pub async fn roll(call: &Call<'_>, target: Option<Text>) -> Outcome {
    let Some(text) = target.map(|Text(text)| text.to_lowercase()) else {
        return make(call, Move::Roll).await;
    };
    let target = text.strip_prefix("to").unwrap_or(&text).trim().parse().ok();
    let target = target.filter(|target| (1..=pig::GOAL).contains(target)).ok_or_else(|| {
        Refusal::new(
            Line::from(format!("A target is a number from 1 to {}, as in ", pig::GOAL))
                .code(call.typed("pig roll to 20")),
        )
    })?;
    make(call, Move::RollTo(target)).await
}

pub async fn hold(call: &Call<'_>) -> Outcome {
    make(call, Move::Hold).await
}

async fn make(call: &Call<'_>, action: Move) -> Outcome {
    let mut loaded = match Pig::to_change(call).await? {
        Some(loaded) => loaded,
        None => {
            duel::check_not_waiting(call).await?;
            Pig::against(call, Game::new(Opponent::default()))?
        }
    };
    if loaded.game.opponent() == Opponent::Perfect {
        solve(call).await;
    }
    let seat = loaded.seat(call);
    let is_first_move = loaded.game.progress() == 0;
    let mut dice_error = None;
    let played = call.app.dice.with(|dice| {
        let die =
            || dice.roll(1, 6).map_err(|error| dice_error = Some(error)).ok()?.try_into().ok();
        loaded.game.play(seat, action, die)
    });
    let played = played
        .map_err(|error| dice_error.map_or_else(|| refusal(call, &loaded, error), Refusal::from))?;
    let told = view::played(&loaded, &played, is_first_move);

    let Some(winner) = loaded.game.winner() else {
        loaded.save(call).await?;
        return Ok(match loaded.game.turn().seat() == seat {
            true => view::going_on(call, &loaded, told),
            false => view::handed_over(call, &loaded, told),
        });
    };
    let ending = match winner {
        Seat::First if loaded.game.is_practice() => loaded.called_off(),
        _ => loaded.ending(winner == Seat::First, None),
    };
    let counts = !ending.scores.is_empty();
    commit(call, ending).await?;
    solve(call).await;
    Ok(rematch::offer(call, &loaded, view::over(call, &loaded, told, winner, counts)).await)
}

pub async fn hint(call: &Call<'_>) -> Outcome {
    let mut loaded = Pig::in_progress(call).await?;
    if loaded.is_duel() {
        return Err(Refusal::new("There are no hints in a game between two people."));
    }
    solve(call).await;
    let was_practice = loaded.game.is_practice();
    let hint = loaded.game.hint(Seat::First).map_err(|error| refusal(call, &loaded, error))?;
    let mut told = Reply::new(view::hint(hint)).line(view::score(&loaded));
    if !was_practice {
        // Later, a hint would be a way out of any game that goes badly.
        told =
            told.line(if loaded.game.score(Seat::First) + loaded.game.score(Seat::Second) == 0 {
                loaded.session.board = None;
                "With a hint, this game is practice and does not count."
            } else {
                "With a hint this late, a win will not count, but a loss still will."
            });
        loaded.save(call).await?;
    }
    Ok(view::going_on(call, &loaded, told))
}

fn refusal(call: &Call<'_>, loaded: &Pig, error: Error) -> Refusal {
    Refusal::new(match error {
        Error::NotYourTurn => duel::not_your_turn(call, loaded),
        Error::NothingToHold => {
            Line::from("There is nothing to hold yet. Roll first: ").code(call.typed("pig roll"))
        }
        Error::TargetReached(sum) => {
            Line::from(format!("This turn has {sum} already. Name a higher target, or "))
                .code(call.typed("pig hold"))
        }
        _ => sentence(error).into(),
    })
}
