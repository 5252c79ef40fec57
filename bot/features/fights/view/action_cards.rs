//! The replies about Action Cards.

use dicebot_chat::reply::{Line, Reply, bold};
use dicebot_chat::sentence;
use dicebot_framework::Call;
use dicebot_locales::text;
use dicebot_services::sheets::view::listed;
use dicebot_tabletop::deck::PlayingCard;
use dicebot_tabletop::fight::{Combatant, Deal, Edges, Fight, NameList};

use crate::fights::parse::dealing::Dealing;
use dicebot_services::fights::LoadedFight;
use dicebot_services::fights::order;

pub fn cards_chosen(call: &Call<'_>) -> Reply {
    Reply::new(sentence!("fights-cards-chosen", add = call.to_type("init add 4 Bandit group")))
}

/// Lists how some combatants draw, unless each simply gets a card of their own.
fn ways_to_draw(Dealing { edges, is_group }: Dealing) -> Option<String> {
    let all = [
        (edges.more_cards == 1, text!("fights-edge-level-headed")),
        (edges.more_cards > 1, text!("fights-edge-improved-level-headed")),
        (edges.is_quick, text!("fights-edge-quick")),
        (edges.is_hesitant, text!("fights-edge-hesitant")),
        (is_group, text!("fights-group-shares-card")),
    ];
    let names = Vec::from_iter(all.into_iter().filter_map(|(has, name)| has.then_some(name)));
    (!names.is_empty()).then(|| names.join(", "))
}

pub fn edges_set(who: &NameList, edges: Edges) -> Reply {
    let who = order::names(who);
    Reply::new(match ways_to_draw(Dealing { edges, is_group: false }) {
        Some(edges) => text!("fights-from-next-deal", who, edges),
        None => text!("fights-from-next-deal-one", who),
    })
}

/// Lists newcomers, with their cards if a round is under way.
pub fn dealt_in(loaded: &LoadedFight, places: &[usize], dealing: Dealing) -> Line {
    let list = listed(places.iter().map(|&at| {
        let (name, state) = (&loaded.fight[at].name, order::state(loaded, at));
        match loaded.fight[at].card() {
            Some(card) => sentence!("fights-name-on-card-state", name, card = bold(card), state),
            None => format!("{name}{state}").into(),
        }
    }));
    match ways_to_draw(dealing) {
        Some(ways) => sentence!("fights-list-ways", list, ways),
        None => list,
    }
}

/// Says who has which card, if a round was just dealt.
pub fn dealt(fight: &Fight, deal: Option<Deal>) -> Vec<Line> {
    let Some(deal) = deal else { return Vec::new() };
    let groups = || fight.combatants().chunk_by(|a, b| a.card() == b.card());
    let who = |group: &[Combatant]| {
        order::names(&NameList { names: vec![group[0].name.clone()], more: group.len() - 1 })
    };
    let cards = listed(groups().map(|group| {
        sentence!("fights-who-card", who = who(group), card = bold(order::card_name(&group[0])))
    }));
    let cards = match deal {
        Deal::FromPile => sentence!("fights-cards-dealt", cards),
        Deal::ReshuffledAfterJoker => {
            sentence!("fights-reshuffled-after-joker-cards", cards)
        }
        Deal::ReshuffledWhenEmpty => {
            sentence!("fights-deck-ran-out-was", cards)
        }
    };
    let jokers = groups().filter(|group| group[0].card().is_some_and(PlayingCard::is_joker));
    let jokers = Vec::from_iter(jokers.map(who)).join(", ");
    let bonus = sentence!("fights-joker-act-any-time", jokers);
    if jokers.is_empty() { vec![cards] } else { vec![cards, bonus] }
}

pub fn redrawn(loaded: &LoadedFight, who: &NameList, card: PlayingCard) -> Reply {
    let who = order::names(who);
    Reply::new(sentence!("fights-draws-keeps-better-card", who, card = bold(card)))
        .lines(dealt(&loaded.fight, Some(Deal::FromPile)))
        .join(order::turn(loaded))
}
