//! The replies about the course of a fight.

use dicebot_chat::reply::{Line, Reply, bold, counted};
use dicebot_chat::sentence;
use dicebot_framework::Call;
use dicebot_tabletop::fight::{Combatant, Fight, Step, TurnEnded, Undone};

use super::{action_cards, order};
use crate::fights::loaded::LoadedFight;

pub fn begun(call: &Call<'_>, fight: &Fight) -> Reply {
    let add = call.to_type("init add 3 Goblin +2 hp 7");
    let line = match fight.is_new() {
        true => sentence!("The fight is open. Add monsters, as in {add}", add),
        false => sentence!("You run this fight now. Add monsters, as in {add}", add),
    };
    Reply::new(line).lines(how_to_start(call, fight))
}

/// Says what to type in a fight that has just opened, where there are no buttons for it.
pub fn how_to_start(call: &Call<'_>, fight: &Fight) -> Option<Line> {
    (fight.is_new() && !call.can_show().buttons).then(|| {
        let [join, next] = ["init join", "init next"].map(|command| call.to_type(command));
        sentence!("Players type {join}, and {next} starts round 1.", join, next)
    })
}

pub fn summary(fight: &Fight) -> Reply {
    let round = fight.round();
    Reply::new(match (fight.current(), fight.combatants().len()) {
        (Some(at), _) => sentence!("Round {round}: {name} is up.", name = bold(&fight[at].name)),
        (None, 0) => sentence!("Nobody is in the fight yet."),
        (None, count) => sentence!("{count} in the fight, and no turn taken yet."),
    })
}

pub fn turn_ended(loaded: &LoadedFight, TurnEnded { ended_conditions, deal }: TurnEnded) -> Reply {
    let ended = ended_conditions
        .map(|(name, ended)| format!("Ended for {name}: {}.", ended.join(", ")).into());
    order::turn(loaded).lines(action_cards::dealt(&loaded.fight, deal)).lines(ended)
}

pub fn ended(call: &Call<'_>, fight: &Fight) -> Reply {
    let (undo, rounds) = (call.to_type("init undo"), counted(fight.round() as usize, "round"));
    Reply::new(match fight.round() {
        0 => sentence!("The fight is over. If that was a slip: {undo}", undo),
        _ => {
            sentence!("The fight is over, after {rounds}. If that was a slip: {undo}", undo)
        }
    })
}

pub fn undone(call: &Call<'_>, fight: &Fight, undone: &Undone, without_sheets: &[usize]) -> Reply {
    let who = order::names(&undone.who);
    let reply = Reply::new(match undone.step {
        Step::Add => format!("Took back adding {who}."),
        Step::Join => format!("Took back {who} joining."),
        Step::BringSheet => format!("Took back bringing {who}'s sheet."),
        Step::Set => format!("Took back changing {who}."),
        Step::Remove => format!("Took back removing {who}."),
        Step::HitPoints => format!("Took back the change to the hit points of {who}."),
        Step::Conditions => format!("Took back the change to the conditions of {who}."),
        Step::NextTurn => "Took back the last change of turn.".into(),
        Step::PreviousTurn => "Took back going back a turn.".into(),
        Step::UseCards => "Took back choosing cards.".into(),
        Step::Redraw => format!("Took back a new card for {who}."),
        Step::End => "Took back ending the fight.".into(),
    });
    reply.lines((!without_sheets.is_empty()).then(|| {
        sentence!(
            "Back without a sheet: {names}. Only its player can bring it, with {join}",
            names = order::names_at(fight, without_sheets),
            join = call.to_type("init join"),
        )
    }))
}

/// Says why an undo has left the hit points on a combatant's sheet alone.
pub fn hit_points_stay(Combatant { name, character, .. }: &Combatant) -> String {
    match character {
        Some(_) => format!("⚠ {name}'s sheet has changed since, so its hit points stay."),
        None => format!("⚠ {name}'s sheet has left the fight, so its hit points stay."),
    }
}
