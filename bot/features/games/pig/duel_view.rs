//! What Pig says about challenges and duels.

use dicebot_chat::identity::Person;
use dicebot_chat::reply::{Line, Reply};
use dicebot_chat::sentence;
use dicebot_framework::Call;
use dicebot_games::pig::{GOAL, Seat};
use dicebot_locales::text;
use dicebot_store::StoredGame;

use super::state::{Pig, TIMEOUT_MINUTES};
use super::view;
use crate::games::view::stamped_button;

pub fn rival_name(challenge: &StoredGame) -> &str {
    challenge.rival_name.as_deref().unwrap_or_default()
}

pub fn minutes_left(session: &StoredGame) -> i64 {
    (TIMEOUT_MINUTES - session.idle_seconds() / 60).max(0)
}

/// Announces a new challenge, which may have `replaced` an open one to someone else.
pub fn challenged(
    call: &Call<'_>,
    challenge: &StoredGame,
    rival: Person,
    replaced: Option<&StoredGame>,
) -> Reply {
    let name = Line::default().called(&rival.name);
    let first = match replaced.map(rival_name) {
        Some(other) => sentence!("pig-challenges-pig-place", name, other),
        None => sentence!("pig-challenges-pig", name),
    };
    Reply { called: Some(rival), ..invitation(call, first, challenge) }
}

pub fn reminder(call: &Call<'_>, challenge: &StoredGame) -> Reply {
    let first = text!("pig-have-challenge-from", player_name = challenge.player_name);
    invitation(call, first.into(), challenge)
}

fn invitation(call: &Call<'_>, first: Line, challenge: &StoredGame) -> Reply {
    let (accept, decline, minutes) = ("pig accept", "pig decline", minutes_left(challenge));
    let how = match call.can_show().buttons {
        true => sentence!("pig-answer-within", minutes),
        false => sentence!(
            "pig-answer-by-typing",
            minutes,
            accept = call.to_type(accept),
            decline = call.to_type(decline)
        ),
    };
    let button = |label, command| stamped_button(label, command, challenge.stamp);
    let row = vec![
        button(text!("pig-button-accept"), accept).primary(),
        button(text!("pig-button-decline"), decline),
    ];
    Reply { buttons: vec![row], ..Reply::new(first).line(how) }
}

pub fn unanswered(call: &Call<'_>, challenge: &StoredGame) -> Line {
    let (rival, quit) = (rival_name(challenge), call.to_type("pig quit"));
    sentence!("pig-has-yet-answer-challenge", rival, quit)
}

pub fn accepted(call: &Call<'_>, pig: &Pig) -> Reply {
    let first = sentence!(
        "pig-accepts-first-wins-if",
        GOAL,
        TIMEOUT_MINUTES,
        claim = call.to_type("pig claim")
    );
    view::handed_over(call, pig, Reply::new(first).line(view::score(pig)))
}

pub fn declined(challenge: &StoredGame) -> Reply {
    let line = text!("pig-declines-challenge-from", player_name = challenge.player_name);
    Reply { is_update: true, ..Reply::new(line) }
}

pub fn withdrawn(challenge: &StoredGame) -> Reply {
    Reply::new(text!("pig-takes-back-challenge", rival = rival_name(challenge)))
}

pub fn claimed(pig: &Pig, absent: Seat) -> Reply {
    let absent = pig.name(absent);
    Reply::new(match pig.is_ranked() {
        true => text!("pig-wins-made-no-move", absent, TIMEOUT_MINUTES),
        false => text!("pig-calls-game-off-never", absent),
    })
}

pub fn with_rematch(call: &Call<'_>, pig: &Pig, reply: Reply) -> Reply {
    let rematch = "pig rematch";
    match call.can_show().buttons {
        true => Reply {
            buttons: vec![vec![pig.button(text!("pig-button-rematch"), rematch).primary()]],
            ..reply
        },
        false => reply.line(sentence!("pig-again-rematch", rematch = call.to_type(rematch))),
    }
}
