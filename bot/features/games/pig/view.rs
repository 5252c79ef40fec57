//! What Pig says during a game.

use dicebot_chat::reply::{Button, Line, Reply, bold, code, joined};
use dicebot_chat::sentence;
use dicebot_framework::Call;
use dicebot_games::pig::{
    Choice, Ending, GOAL, Hint, Mk, Move, Opponent, Played, Review, Seat, Turn,
};
use dicebot_locales::{lazy_text, text};
use dicebot_store::{GAME_DAYS, GameRecord};

use super::parse::command;
use super::state::{Pig, board_key, opponent_word};
use crate::games::boards::{Board, Boards};
use crate::games::view::play_again;

/// The target that replies suggest. It is close to the best play early in a game.
const USUAL_TARGET: u32 = 20;

/// What the first hint does to a ranked game.
pub enum HintCost {
    NothingCounts,
    OnlyLossCounts,
}

pub fn rules(call: &Call<'_>) -> Reply {
    let [roll, vs, help] = ["pig roll", "pig vs @NAME", "help pig"].map(|text| call.to_type(text));
    let start = match call.can_show().buttons {
        true => {
            sentence!("pig-rules-start-by-button", vs)
        }
        false => {
            sentence!("pig-rules-start-by-typing", roll, vs)
        }
    };
    let goal = text!("pig-rules-goal", GOAL);
    let reply = Reply::new(goal).line(text!("pig-rules-hold")).line(sentence!(
        "pig-rules-more",
        start,
        help
    ));
    Reply {
        buttons: vec![vec![Button::new(text!("pig-button-roll"), command(Move::Roll)).primary()]],
        ..reply
    }
}

/// Announces a new game, after the end of the `old` one that it replaces.
pub fn opening(call: &Call<'_>, pig: &Pig, old: Option<&Pig>) -> Reply {
    let mut settings = Vec::new();
    if let Opponent::Mk(mk) = pig.game.opponent()
        && mk != Mk::default()
    {
        settings.push(format!("race={} hold={}", mk.race(), mk.hold()));
    }
    settings.extend(pig.game.seed().map(|seed| format!("seed={seed}")));
    let (opponent, settings) = (pig.name(Seat::Second), settings.join(" "));
    let line = match settings.is_empty() {
        true => text!("pig-new-game-against-first", opponent, GOAL),
        false => {
            text!("pig-new-practice-game-against", opponent, settings, GOAL)
        }
    };
    same_turn(call, pig, Reply::default().lines(old.map(|old| given_up(call, old))).line(line))
}

fn faces(rolls: &[u8]) -> Line {
    bold(Vec::from_iter(rolls.iter().map(u8::to_string)).join(", "))
}

fn stake(turn: &Turn) -> Line {
    bold(text!("pig-at-stake", sum = turn.sum()))
}

fn pig_burns(turn: &Turn) -> String {
    text!("pig-pig-burns", burnt = turn.burnt())
}

/// Tells of the caller's move, in which they `rolled` these faces. The reply starts with their name.
fn callers_move(turn: &Turn, rolled: &[u8]) -> Line {
    let (faces, sum, total) = (faces(rolled), turn.sum(), turn.total());
    match turn.ending() {
        None => sentence!("pig-own-rolled", faces, stake = stake(turn)),
        Some(Ending::Held) if rolled.is_empty() => sentence!("pig-own-held", sum = bold(sum)),
        Some(Ending::Held) => sentence!("pig-own-rolled-and-held", faces, sum),
        Some(Ending::Pig) => {
            sentence!("pig-own-rolled-pig", faces, pig = pig_burns(turn))
        }
        Some(Ending::Won) => sentence!("pig-own-rolled-and-won", faces, total),
    }
}

/// Tells of the whole turn so far of the player called `name`.
fn whole_turn(name: &str, turn: &Turn) -> Line {
    let (faces, sum, total) = (faces(turn.rolls()), turn.sum(), turn.total());
    match turn.ending() {
        None => {
            sentence!("pig-named-rolled", name, faces, stake = stake(turn))
        }
        Some(Ending::Held) => sentence!("pig-named-rolled-and-held", name, faces, sum),
        Some(Ending::Pig) => {
            sentence!("pig-named-rolled-pig", name, faces, pig = pig_burns(turn))
        }
        Some(Ending::Won) => sentence!("pig-named-rolled-and-won", name, faces, total),
    }
}

/// Adds what the calculator's display shows after each of the `turns`, on one line, as IRC allows few.
/// The brackets frame each reading where code has no style of its own.
fn with_display(reply: Reply, turns: &[&Turn], is_explained: bool) -> Reply {
    let readings = turns.iter().flat_map(|turn| turn.display()).map(|row| code(format!("[{row}]")));
    reply
        .line(sentence!("pig-display", readings = joined(readings, " ")))
        .lines(is_explained.then(|| sentence!("pig-display-explained")))
}

/// Shows the caller's move, the calculator's answer if it made one, the score and the display.
pub fn played(pig: &Pig, played: &Played, is_first_move: bool) -> Reply {
    let own = callers_move(&played.turn, &played.rolled);
    let reply = match &played.answer {
        None => Reply::new(joined([own, score(pig)], " ")),
        Some(turn) => Reply::new(joined(
            [own, text!("pig-you-have", total = played.turn.total()).into()],
            " ",
        ))
        .line(joined([whole_turn(&pig.name(turn.seat()), turn), score(pig)], " ")),
    };
    let turns = Vec::from_iter([&played.turn].into_iter().chain(&played.answer));
    with_display(reply, &turns, is_first_move)
}

pub fn standing(call: &Call<'_>, pig: &Pig) -> Reply {
    let turn = pig.game.turn();
    let so_far = match turn.rolls() {
        [] => None,
        _ if pig.is_duel() => Some(whole_turn(&pig.name(turn.seat()), turn)),
        rolls => Some(sentence!("pig-have-rolled", faces = faces(rolls), stake = stake(turn))),
    };
    let expiry = match pig.session.board {
        Some(_) => text!("pig-game-pig-expires-days", GAME_DAYS),
        None => text!("pig-practice-game-pig-expires", GAME_DAYS),
    };
    let reply = Reply::new(joined(so_far.into_iter().chain([score(pig)]), " ")).line(expiry);
    let reply = if turn.rolls().is_empty() { reply } else { with_display(reply, &[turn], true) };
    same_turn(call, pig, reply)
}

fn scores(pig: &Pig) -> String {
    let score = |seat| format!("{} {}", pig.name(seat), pig.game.score(seat));
    format!("{}, {}", score(Seat::First), score(Seat::Second))
}

pub fn score(pig: &Pig) -> Line {
    match pig.game.winner() {
        Some(_) => text!("pig-final-score", scores = scores(pig)).into(),
        None => text!("pig-score", scores = scores(pig)).into(),
    }
}

/// Ends a reply with the next moves, where the turn has not passed to another person.
pub fn same_turn(call: &Call<'_>, pig: &Pig, reply: Reply) -> Reply {
    let player = pig.is_duel().then(|| pig.name(pig.game.turn().seat()).into());
    Reply { is_update: call.stamp.is_some(), ..with_moves(call, pig, reply, player) }
}

/// Ends a reply with the next moves, and pings the rival, who can lose by waiting. The reply is a
/// new message, because an edited one pings nobody.
pub fn handed_over(call: &Call<'_>, pig: &Pig, reply: Reply) -> Reply {
    let next = pig.person(pig.game.turn().seat());
    let name = Line::default().called(&next.name);
    Reply { called: Some(next), ..with_moves(call, pig, reply, Some(name)) }
}

/// Adds what to press or type. In a duel, `player` is the name of whoever is to move.
fn with_moves(call: &Call<'_>, pig: &Pig, reply: Reply, player: Option<Line>) -> Reply {
    let turn = pig.game.turn();
    let [roll, hold, roll_to] = [Move::Roll, Move::Hold, Move::RollTo(USUAL_TARGET)].map(command);
    if call.can_show().buttons {
        let mut row = vec![
            pig.button(text!("pig-button-roll"), &roll).primary(),
            pig.button(text!("pig-button-hold"), &hold),
        ];
        if turn.sum() < USUAL_TARGET {
            row.push(pig.button(text!("pig-button-roll-to", USUAL_TARGET), &roll_to));
        }
        let whose = player.map(|player| sentence!("pig-over-to-player", player));
        return Reply { buttons: vec![row], ..reply.lines(whose) };
    }
    let ([roll, hold, to], total) =
        ([roll, hold, roll_to].map(|text| call.to_type(&text)), turn.total());
    let moves = match turn.sum() {
        0 => sentence!("pig-moves-at-start", roll, to, USUAL_TARGET),
        _ => sentence!("pig-moves-in-turn", roll, hold, total),
    };
    reply.line(match player {
        Some(player) => sentence!("pig-over-to-player-moves", player, moves),
        None => sentence!("pig-your-turn-moves", moves),
    })
}

pub fn game_over(call: &Call<'_>, pig: &Pig, reply: Reply, winner: Seat, is_ranked: bool) -> Reply {
    let practice = (!is_ranked).then(|| sentence!("games-was-practice"));
    let winner = bold(text!("pig-winner", winner = pig.name(winner)));
    let result = joined([winner].into_iter().chain(practice), " ");
    let reviewed = |seat| review(pig.game.review(seat), &pig.name(seat));
    let ending = if pig.is_duel() {
        Reply::new(result).lines([Seat::First, Seat::Second].into_iter().filter_map(reviewed))
    } else {
        let again = format!("pig new {}", opponent_word(pig.game.opponent()));
        play_again(call, result, &again).lines(reviewed(Seat::First))
    };
    Reply { is_update: call.stamp.is_some(), buttons: ending.buttons.clone(), ..reply.join(ending) }
}

fn review(review: Review, name: &str) -> Option<Line> {
    let decisions = review.decisions;
    let summary = text!("pig-best-play", name, best = review.best, decisions);
    let costliest = review.costliest.map(|mistake| {
        let position = mistake.position;
        let (sum, own, other) = (position.turn_sum, position.score, position.other_score);
        let (cost, is_tiny) = (percent(mistake.cost), mistake.cost < 0.0005);
        match mistake.chosen {
            Choice::Roll => {
                text!("pig-costliest-rolling-stake-which", sum, own, other, cost, is_tiny)
            }
            Choice::Hold => {
                text!("pig-costliest-holding-stake-which", sum, own, other, cost, is_tiny)
            }
        }
    });
    (review.decisions > 0).then(|| joined([summary].into_iter().chain(costliest), " "))
}

fn percent(chance: f64) -> String {
    format!("{:.1}%", 100.0 * chance)
}

pub fn hint(call: &Call<'_>, pig: &Pig, hint: Hint, cost: Option<HintCost>) -> Reply {
    let best = bold(match hint.best {
        Choice::Roll => text!("pig-best-is-roll"),
        Choice::Hold => text!("pig-best-is-hold"),
    });
    let roll = percent(hint.roll);
    let chances = match hint.hold.map(percent) {
        Some(hold) => text!("pig-chances-of-both", roll, hold),
        None => text!("pig-chance-of-rolling", roll),
    };
    let cost = cost.map(|cost| match cost {
        HintCost::NothingCounts => text!("pig-hint-makes-practice"),
        HintCost::OnlyLossCounts => {
            text!("pig-hint-is-late")
        }
    });
    let reply = Reply::new(sentence!("pig-hint", best, chances)).line(score(pig));
    same_turn(call, pig, reply.lines(cost.map(Line::from)))
}

pub fn given_up(call: &Call<'_>, pig: &Pig) -> Line {
    let rival = pig.name(pig.callers_seat(call).other());
    let result = match pig.is_ranked() {
        true if pig.is_duel() => text!("pig-counts-lost-win", rival),
        true => text!("pig-counts-as-lost"),
        false => text!("pig-does-not-count"),
    };
    text!("pig-gave-up-game", scores = scores(pig), result).into()
}

pub fn boards() -> Boards {
    let opponents = [Opponent::default(), Opponent::Easy, Opponent::Perfect, Opponent::Human];
    let all = opponents.map(|opponent| Board {
        word: opponent_word(opponent),
        title: text!("pig-board-title", opponent = opponent_word(opponent)),
        key: board_key(opponent),
    });
    let describe =
        |record: &GameRecord| text!("pig-record", wins = record.wins, losses = record.losses);
    Boards { game: lazy_text!("pig-name"), all: all.into(), describe }
}
