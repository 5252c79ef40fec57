//! The replies about the course of a fight.

use dicebot_chat::reply::{Line, Reply, bold, clip, counted, joined};
use dicebot_chat::sentence;
use dicebot_framework::Call;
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

/// `conditions` are those that everyone had before the turn ended.
pub fn turn_ended(
    loaded: &LoadedFight,
    deal: Option<Deal>,
    is_rolled_anew: bool,
    conditions: Vec<EndedCondition>,
) -> Reply {
    let fight = &loaded.fight;
    let rolls = fight
        .combatants()
        .iter()
        .map(|each| sentence!("{name} {number}", name = each.name, number = bold(each.initiative)));
    let rolls = is_rolled_anew.then(|| sentence!("Rolled anew: {list}", list = listed(rolls)));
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
        (false, false) => "The highest initiative goes first, and is rolled once.",
        (true, false) => "The lowest initiative goes first, and is rolled once.",
        (false, true) => "The highest initiative goes first, and is rolled anew in each round.",
        (true, true) => "The lowest initiative goes first, and is rolled anew in each round.",
    }
    .into()
}

pub fn delayed(loaded: &LoadedFight, who: &NameList, other: &str) -> Reply {
    Reply::new(sentence!("{who} now acts after {other}.", who = order::names(who)))
        .join(order::turn(loaded))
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
        Step::Action => format!("Took back what {who} did."),
        Step::Order => "Took back changing the order.".into(),
        Step::Delay => format!("Took back the delay of {who}."),
        Step::Confirm => format!("The hits on {who} wait again."),
    });
    reply.lines((!without_sheets.is_empty()).then(|| {
        sentence!(
            "Back without a sheet: {names}. Only its player can bring it, with {join}",
            names = order::names_at(fight, without_sheets),
            join = call.to_type("init join"),
        )
    }))
}

/// Says why an undo has left a `stat` on a combatant's sheet alone.
pub fn stat_stays(Combatant { name, character, .. }: &Combatant, stat: &str) -> String {
    match character {
        Some(_) => format!("⚠ {name}'s sheet has changed since, so its {stat} stays."),
        None => format!("⚠ {name}'s sheet has left the fight, so its {stat} stays."),
    }
}

pub fn recharged(rolls: &[Recharge]) -> Line {
    let result = |Recharge { counter, face, is_back }: &Recharge| match is_back {
        true => sentence!("{counter}: {result} on a {face}", result = bold("recharged")),
        false => sentence!("{counter}: not recharged on a {face}"),
    };
    joined(rolls.iter().map(result), " · ")
}
