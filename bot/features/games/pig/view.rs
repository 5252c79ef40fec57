//! What Pig says.

use dicebot_chat::reply::{Block, Button, Line, Reply, counted};
use dicebot_framework::Call;
use dicebot_games::pig::{Choice, Ending, GOAL, Hint, Mk, Opponent, Played, Review, Seat, Turn};
use dicebot_store::GAME_DAYS;

use super::{Pig, names};
use crate::games::buttons;

/// The target that replies suggest. It is close to the best play early in a game.
const USUAL_TARGET: u32 = 20;

pub fn rules(call: &Call<'_>) -> Reply {
    let start = match call.can_show().buttons {
        true => Line::from("Roll against the MK calculator, or challenge someone with "),
        false => Line::from("Start with ")
            .code(call.typed("pig roll"))
            .text(" against the MK calculator, or "),
    };
    let reply = Reply::new(format!(
        "Pig is a race to {GOAL}. Roll a die as often as you dare, and add it up."
    ))
    .line("Hold to bank the turn's sum. A 1, the pig, burns it and ends your turn.")
    .line(start.code(call.typed("pig vs @NAME")).text(". More: ").code(call.typed("help pig")));
    Reply { buttons: vec![vec![Button::new("Roll", "pig roll").primary()]], ..reply }
}

pub fn opening(loaded: &Pig) -> Line {
    let mut settings = Vec::new();
    if let Opponent::Mk(mk) = loaded.game.opponent()
        && mk != Mk::default()
    {
        settings.push(format!("race={} hold={}", mk.race(), mk.hold()));
    }
    settings.extend(loaded.game.seed().map(|seed| format!("seed={seed}")));
    let other = loaded.name(Seat::Second);
    Line::from(match settings.is_empty() {
        true => format!("New game against {other}. First to {GOAL} wins."),
        false => format!(
            "New practice game against {other} ({}). First to {GOAL} wins.",
            settings.join(" ")
        ),
    })
}

fn faces(rolls: &[u8]) -> String {
    rolls.iter().map(u8::to_string).collect::<Vec<_>>().join(", ")
}

/// A sentence on a turn, of which `rolled` is news.
fn tell(lead: Line, turn: &Turn, rolled: &[u8]) -> Line {
    let line = if rolled.is_empty() { lead } else { lead.text("rolled ").bold(faces(rolled)) };
    match turn.ending() {
        None => line.text(", so ").bold(format!("{} at stake", turn.sum())).text("."),
        Some(Ending::Held) if rolled.is_empty() => {
            line.text("held ").bold(turn.sum().to_string()).text(".")
        }
        Some(Ending::Held) => line.text(format!(" and held {}.", turn.sum())),
        Some(Ending::Pig) if turn.burnt() == 0 => line.text(". The pig! The turn is over."),
        Some(Ending::Pig) => line.text(format!(". The pig burns {}!", turn.burnt())),
        Some(Ending::Won) => line.text(format!(" and reached {}!", turn.total())),
    }
}

/// What the calculator shows after each of these turns.
fn with_display(mut reply: Reply, turns: &[&Turn], is_explained: bool) -> Reply {
    let rows = turns.iter().flat_map(|turn| turn.display());
    reply.blocks.push(Block::Monospace(rows.map(Line::from).collect()));
    reply.lines(is_explained.then(|| {
        Line::from(
            "That is the calculator's display: die, turn's sum, total, number of the roll. \
             The total's last zeros are blank, and the calculator's own turn starts with a minus.",
        )
    }))
}

/// The dice, the turn's sum and the score come first, and the display after them.
pub fn played(loaded: &Pig, played: &Played, is_first_move: bool) -> Reply {
    let mut line = tell(Line::default(), &played.turn, &played.rolled);
    let mut reply = Reply::default();
    if let Some(turn) = &played.answer {
        reply = reply.line(line.text(format!(" You have {}.", played.turn.total())));
        line = tell(format!("{} ", loaded.name(turn.seat())).into(), turn, turn.rolls());
    }
    let turns = Vec::from_iter([&played.turn].into_iter().chain(&played.answer));
    with_display(reply.line(line.text(format!(" {}", score(loaded)))), &turns, is_first_move)
}

pub fn standing(loaded: &Pig) -> Reply {
    let turn = loaded.game.turn();
    let stake = match turn.rolls() {
        [] => Line::default(),
        rolls if loaded.is_duel() => {
            tell(format!("{} has ", loaded.name(turn.seat())).into(), turn, rolls).text(" ")
        }
        rolls => tell("You have ".into(), turn, rolls).text(" "),
    };
    let kind = if loaded.session.board.is_some() { "game" } else { "practice game" };
    let reply = Reply::new(stake.text(score(loaded)))
        .line(format!("This {kind} of Pig expires {GAME_DAYS} days after its last move."));
    if turn.rolls().is_empty() { reply } else { with_display(reply, &[turn], true) }
}

fn scores(loaded: &Pig) -> String {
    let score = |seat| format!("{} {}", loaded.name(seat), loaded.game.score(seat));
    format!("{}, {}", score(Seat::First), score(Seat::Second))
}

pub fn score(loaded: &Pig) -> String {
    let name = if loaded.game.winner().is_some() { "Final score" } else { "Score" };
    format!("{name}: {}.", scores(loaded))
}

/// Ends what was `told` with what to press or type.
pub fn going_on(call: &Call<'_>, loaded: &Pig, told: Reply) -> Reply {
    let whose =
        loaded.is_duel().then(|| format!("Over to {}", loaded.name(loaded.game.turn().seat())));
    Reply {
        is_update: call.stamp.is_some(),
        ..with_moves(call, loaded, told, whose.map(Line::from))
    }
}

/// The same in a duel whose other player must move now, and can lose by waiting. It is a message of
/// its own, as an edited one pings nobody.
pub fn handed_over(call: &Call<'_>, loaded: &Pig, told: Reply) -> Reply {
    let next = loaded.person(loaded.game.turn().seat());
    let whose = Line::from("Over to ").called(&next.name);
    Reply { called: Some(next), ..with_moves(call, loaded, told, Some(whose)) }
}

fn with_moves(call: &Call<'_>, loaded: &Pig, told: Reply, whose: Option<Line>) -> Reply {
    let turn = loaded.game.turn();
    let roll_to = format!("pig roll to {USUAL_TARGET}");
    if call.can_show().buttons {
        let mut row =
            vec![loaded.button("Roll", "pig roll").primary(), loaded.button("Hold", "pig hold")];
        if turn.sum() < USUAL_TARGET {
            row.push(loaded.button(&format!("Roll to {USUAL_TARGET}, hold"), &roll_to));
        }
        return Reply { buttons: vec![row], ..told.lines(whose.map(|line| line.text("."))) };
    }
    let line = whose.unwrap_or_else(|| "Your turn".into());
    let line = line.text(": ").code(call.typed("pig roll")).text(", or ");
    told.line(match turn.sum() {
        0 => line.code(call.typed(&roll_to)).text(format!(" to hold at {USUAL_TARGET}.")),
        _ => line.code(call.typed("pig hold")).text(format!(" for a score of {}.", turn.total())),
    })
}

pub fn over(call: &Call<'_>, loaded: &Pig, told: Reply, winner: Seat, counts: bool) -> Reply {
    let result = Line::default()
        .bold(format!("Winner: {}!", loaded.name(winner)))
        .text(if counts { "" } else { " It was practice, and does not count." });
    let reviewed = |seat| review(loaded.game.review(seat), loaded.name(seat));
    let ending = if loaded.is_duel() {
        Reply::new(result).lines([Seat::First, Seat::Second].into_iter().filter_map(reviewed))
    } else {
        let again = format!("pig new {}", names(loaded.game.opponent()).0);
        buttons::play_again(call, result, &again).lines(reviewed(Seat::First))
    };
    Reply { is_update: call.stamp.is_some(), buttons: ending.buttons.clone(), ..told.join(ending) }
}

fn review(review: Review, name: &str) -> Option<Line> {
    let line = Line::from(format!(
        "Best play by {name}: {} of {}.",
        review.best,
        counted(review.decisions, "decision")
    ));
    let Some(mistake) = review.costliest else {
        return (review.decisions > 0).then_some(line);
    };
    let at = mistake.position;
    let chosen = if mistake.chosen == Choice::Roll { "rolling" } else { "holding" };
    let cost = if mistake.cost < 0.0005 { "under 0.1%".to_owned() } else { percent(mistake.cost) };
    Some(line.text(format!(
        " Costliest: {chosen} with {} at stake at {}–{}, which gave away {cost} in the chance of winning.",
        at.turn_sum, at.score, at.other_score
    )))
}

fn percent(chance: f64) -> String {
    format!("{:.1}%", 100.0 * chance)
}

pub fn hint(hint: Hint) -> Line {
    let best = if hint.best == Choice::Roll { "roll" } else { "hold" };
    let hold = hint.hold.map(|hold| format!(", {} if you hold", percent(hold))).unwrap_or_default();
    Line::from("Best: ").bold(best).text(format!(
        ". Your chance of winning is {} if you roll{hold}, with perfect play on both sides.",
        percent(hint.roll)
    ))
}

pub fn given_up(call: &Call<'_>, loaded: &Pig) -> Line {
    let result = match loaded.counts() {
        true if loaded.is_duel() => {
            format!(
                "It counts as lost, and as a win for {}.",
                loaded.name(loaded.seat(call).other())
            )
        }
        true => "It counts as lost.".to_owned(),
        false => "It does not count.".to_owned(),
    };
    Line::from(format!("You gave up your game ({}). {result}", scores(loaded)))
}
