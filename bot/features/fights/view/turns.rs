//! The replies about the course of a fight.

use dicebot_chat::reply::{Line, Reply, bold, clip, joined};
use dicebot_chat::sentence;
use dicebot_framework::Call;
use dicebot_locales::text;
use dicebot_services::sheets::view::listed;
use dicebot_tabletop::fight::{
    Combatant, Deal, EndedCondition, Fight, NameList, Order, Step, Undone,
};
use dicebot_tabletop::game::Recharge;

use super::action_cards;
use super::hit_points::health_of;
use dicebot_services::fights::LoadedFight;
use dicebot_services::fights::order;

pub fn begun(call: &Call<'_>, fight: &Fight) -> Reply {
    let add = call.to_type("init add 3 Goblin +2 hp 7");
    let line = match fight.is_new() {
        true => sentence!("fights-fight-open-add-monsters", add),
        false => sentence!("fights-run-fight-now-add", add),
    };
    Reply::new(line).lines(how_to_start(call, fight))
}

/// Says what to type in a fight that has just opened, where there are no buttons for it.
pub fn how_to_start(call: &Call<'_>, fight: &Fight) -> Option<Line> {
    (fight.is_new() && !call.can_show().buttons).then(|| {
        let [join, next] = ["init join", "init next"].map(|command| call.to_type(command));
        sentence!("fights-players-type-starts-round", join, next)
    })
}

pub fn summary(fight: &Fight) -> Reply {
    let round = fight.round();
    Reply::new(match (fight.current(), fight.combatants().len()) {
        (Some(at), _) => sentence!("fights-round-up", round, name = bold(&fight[at].name)),
        (None, 0) => sentence!("fights-nobody-fight-yet"),
        (None, count) => sentence!("fights-fight-no-turn-taken", count),
    })
}

/// `conditions` are those that everyone had before the turn ended.
pub fn turn_ended(
    loaded: &LoadedFight,
    deal: Option<Deal>,
    is_rolled_anew: bool,
    conditions: Vec<EndedCondition>,
) -> Reply {
    let fight = &loaded.fight;
    let rolls = fight.combatants().iter().map(|each| {
        sentence!("fights-name-number", name = each.name, number = bold(each.initiative))
    });
    let rolls = is_rolled_anew.then(|| sentence!("fights-rolled-anew", list = listed(rolls)));
    order::turn(loaded)
        .lines(action_cards::dealt(fight, deal))
        .lines(rolls)
        .lines(order::ended(&fight.ended_since(conditions)))
}

/// Shows what conditions have dealt to the combatant at this place, and the `rolls` for that.
pub fn lasting_damage(loaded: &LoadedFight, at: usize, rolls: &[String]) -> Line {
    health_of(loaded, at).text(format!(" · {}", clip(&rolls.join(" · "), 400)))
}

pub fn ordered(Order { is_lowest_first, is_rolled_each_round }: Order) -> Line {
    match (is_lowest_first, is_rolled_each_round) {
        (false, false) => sentence!("fights-order-highest-once"),
        (true, false) => sentence!("fights-order-lowest-once"),
        (false, true) => sentence!("fights-order-highest-each-round"),
        (true, true) => sentence!("fights-order-lowest-each-round"),
    }
}

pub fn delayed(loaded: &LoadedFight, who: &NameList, other: &str) -> Reply {
    Reply::new(sentence!("fights-now-acts-after", who = order::names(who), other))
        .join(order::turn(loaded))
}

pub fn ended(call: &Call<'_>, fight: &Fight) -> Reply {
    let undo = call.to_type("init undo");
    Reply::new(match fight.round() {
        0 => sentence!("fights-fight-over-if-was", undo),
        rounds => sentence!("fights-fight-over-after-if", rounds, undo),
    })
}

pub fn undone(call: &Call<'_>, fight: &Fight, undone: &Undone, without_sheets: &[usize]) -> Reply {
    let who = order::names(&undone.who);
    let reply = Reply::new(match undone.step {
        Step::Add => text!("fights-took-back-adding", who),
        Step::Join => text!("fights-took-back-joining", who),
        Step::BringSheet => text!("fights-took-back-bringing-sheet", who),
        Step::Set => text!("fights-took-back-changing", who),
        Step::Remove => text!("fights-took-back-removing", who),
        Step::HitPoints => text!("fights-took-back-change-hit", who),
        Step::Conditions => text!("fights-took-back-change-conditions", who),
        Step::NextTurn => text!("fights-took-back-next-turn"),
        Step::PreviousTurn => text!("fights-took-back-previous-turn"),
        Step::UseCards => text!("fights-took-back-cards"),
        Step::Redraw => text!("fights-took-back-new-card", who),
        Step::End => text!("fights-took-back-end"),
        Step::Action => text!("fights-took-back-what-did", who),
        Step::Order => text!("fights-took-back-order"),
        Step::Delay => text!("fights-took-back-delay", who),
        Step::Confirm => text!("fights-hits-on-wait-again", who),
    });
    reply.lines((!without_sheets.is_empty()).then(|| {
        sentence!(
            "fights-back-without-sheet-only",
            names = order::names_at(fight, without_sheets),
            join = call.to_type("init join")
        )
    }))
}

/// Says why an undo has left a `stat` on a combatant's sheet alone.
pub fn stat_stays(Combatant { name, character, .. }: &Combatant, stat: &str) -> String {
    match character {
        Some(_) => text!("fights-sheet-has-changed-since", name, stat),
        None => text!("fights-sheet-has-left-fight", name, stat),
    }
}

pub fn recharged(rolls: &[Recharge]) -> Line {
    let result = |Recharge { counter, face, is_back }: &Recharge| match is_back {
        true => {
            sentence!(
                "fights-recharged-on",
                counter,
                result = bold(text!("fights-recharged")),
                face
            )
        }
        false => sentence!("fights-not-recharged-on", counter, face),
    };
    joined(rolls.iter().map(result), " · ")
}
