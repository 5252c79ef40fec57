//! A fight that takes its order from cards: `cards`, `edges` and `redraw`, and what a deal says.

use std::collections::HashSet;

use dicebot_chat::reply::{Line, Reply, clip};
use dicebot_framework::{Call, OptionalText, Outcome, Refusal, Text};
use dicebot_services::sheets::show::listed;

use super::action_deck::{ActionDeck, Edges, is_joker};
use super::action_deck::{WITH_JOKERS, playing_card};
use super::fight::{Combatant, Fight};
use super::loaded::LoadedFight;
use super::names;
use super::newcomers::how_to_go_on;
use super::view::{self, Shown};

/// What is said of newcomers besides their name and hit points.
#[derive(Clone, Copy, Default)]
pub struct Dealing {
    edges: Edges,
    is_group: bool,
}

impl Dealing {
    /// Takes its words out of `typed`, in a fight with cards. Quotes keep one in a name.
    pub fn read(fight: &Fight, typed: &str) -> (Self, String) {
        let mut dealing = Self::default();
        if fight.progress.deck.is_none() {
            return (dealing, typed.to_owned());
        }
        let (mut rest, mut words) = (Vec::<&str>::new(), typed.split_whitespace().peekable());
        while let Some(word) = words.next() {
            let plain = |word: &str| word.to_lowercase().replace(['-', ','], "");
            let mut name = plain(word);
            if name == "level" && words.next_if(|next| plain(next) == "headed").is_some() {
                name.push_str("headed");
            }
            match name.as_str() {
                _ if name != "levelheaded" && is_in_name(&rest, word, words.peek().copied()) => {
                    rest.push(word);
                }
                "quick" => dealing.edges.is_quick = true,
                "hesitant" => dealing.edges.is_hesitant = true,
                "group" | "extras" => dealing.is_group = true,
                "levelheaded" => {
                    let is_improved = rest.pop_if(|last| plain(last) == "improved").is_some();
                    dealing.edges.more_cards = 1 + u8::from(is_improved);
                }
                _ => rest.push(word),
            }
        }
        (dealing, rest.join(" "))
    }
}

/// As `Quick` is in `Quick Ben` and `Ben the Quick`, and not in `Ben Quick` or `Quick Hesitant`.
fn is_in_name(before: &[&str], word: &str, next: Option<&str>) -> bool {
    const NO_NAMES: [&str; 8] =
        ["quick", "hesitant", "level", "levelheaded", "improved", "hp", "ac", "hidden"];
    let is_capital = |word: &str| word.starts_with(char::is_uppercase);
    let is_name = |word: &str| {
        let letters = word.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        is_capital(word) && !NO_NAMES.contains(&&*letters.to_lowercase())
    };
    let starts_name =
        !before.iter().any(|it| it.starts_with(char::is_alphabetic)) && next.is_some_and(is_name);
    is_capital(word)
        && (starts_name || before.last().is_some_and(|it| it.eq_ignore_ascii_case("the")))
}

/// For an initiative that was typed in a fight with cards.
pub fn unused(fight: &Fight, initiative: &str) -> Option<Line> {
    (fight.progress.deck.is_some() && !initiative.is_empty()).then(|| {
        let line = Line::from("⚠ Cards set this fight's order, so I did not use ");
        line.code(clip(initiative, 30)).text(".")
    })
}

fn edge_names(edges: Edges) -> String {
    let all = [
        (edges.more_cards == 1, "Level Headed"),
        (edges.more_cards > 1, "Improved Level Headed"),
        (edges.is_quick, "Quick"),
        (edges.is_hesitant, "Hesitant"),
    ];
    Vec::from_iter(all.into_iter().filter(|(has, _)| *has).map(|(_, name)| name)).join(", ")
}

fn ensure_enough_cards(call: &Call<'_>, fight: &Fight) -> Result<(), Refusal> {
    let cards: HashSet<u32> =
        fight.combatants.iter().map(|it| it.action.group.unwrap_or(it.id)).collect();
    if cards.len() <= WITH_JOKERS {
        return Ok(());
    }
    let cause =
        Line::from(format!("The deck has only {WITH_JOKERS} cards. Let Extras share one: "));
    Err(Refusal::new(cause.code(call.typed("init add 20 Orc group"))))
}

pub async fn cards(call: &Call<'_>) -> Outcome {
    let mut loaded = LoadedFight::open_or_new(call).await?;
    loaded.take_charge(call).await?;
    loaded.ensure_run_by_caller(call, "Choosing cards").await?;
    if loaded.fight.progress.deck.is_some() {
        let cause =
            Line::from("This fight takes its order from cards already. Each round is dealt by ");
        return Err(Refusal::new(cause.code(call.typed("init next"))));
    }
    if loaded.fight.progress.round > 0 {
        let cause = Line::from("Cards are chosen before the first turn. To start afresh: ");
        return Err(Refusal::new(cause.codes(["init end", "init cards"].map(|it| call.typed(it)))));
    }
    ensure_enough_cards(call, &loaded.fight)?;
    loaded.fight.progress.deck = Some(ActionDeck::default());
    let line =
        Line::from("This fight takes its order from cards, dealt each round. Add foes, as in ");
    let reply = Reply::new(line.code(call.typed("init add 4 Bandit group")));
    let reply = reply.lines(how_to_go_on(call, &loaded));
    loaded.commit(call, "choosing cards".to_owned(), reply, Shown::UnderReply).await
}

/// Deals the newcomers at `places` in, if a round is under way, and names them after `lead`. Their
/// places change with that. `None` in a fight without cards.
pub fn deal_in(
    call: &Call<'_>,
    loaded: &mut LoadedFight,
    places: &mut Vec<usize>,
    dealing: Dealing,
    lead: &str,
) -> Result<Option<Line>, Refusal> {
    let fight = &mut loaded.fight;
    if fight.progress.deck.is_none() {
        return Ok(None);
    }
    let ids: Vec<u32> = places.iter().map(|&at| fight.combatants[at].id).collect();
    for &at in places.iter() {
        let action = &mut fight.combatants[at].action;
        (action.edges, action.group) = (dealing.edges, dealing.is_group.then_some(ids[0]));
    }
    ensure_enough_cards(call, fight)?;
    fight.deal(&call.app.dice)?;
    *places = ids.iter().filter_map(|&id| fight.place_of(id)).collect();
    let shown = places.iter().map(|&at| {
        let Combatant { name, action, .. } = &loaded.fight.combatants[at];
        let line = match action.card {
            Some(card) => Line::from(format!("{name} on ")).bold(playing_card(card)),
            None => Line::from(name),
        };
        line.text(view::state(loaded, at))
    });
    let notes = [edge_names(dealing.edges), if dealing.is_group { "one card" } else { "" }.into()];
    let notes = Vec::from_iter(notes.into_iter().filter(|note| !note.is_empty())).join(", ");
    let notes = if notes.is_empty() { notes } else { format!(" ({notes})") };
    Ok(Some(listed(lead.into(), shown).text(notes)))
}

/// If the turn has just passed into a new round: deals it, and says who has which card.
pub fn deal_round(call: &Call<'_>, fight: &mut Fight) -> Result<Vec<Line>, Refusal> {
    let deal = fight.deal(&call.app.dice)?;
    if !deal.is_new_round {
        return Ok(Vec::new());
    }
    let lead = match (deal.is_after_joker, deal.has_run_out) {
        (true, _) => "Reshuffled after the Joker. Cards: ",
        (_, true) => "The deck ran out, and was reshuffled. Cards: ",
        _ => "Cards: ",
    };
    Ok(order(fight, lead))
}

fn order(fight: &Fight, lead: &str) -> Vec<Line> {
    let sharing = || fight.combatants.chunk_by(|a, b| a.action.card == b.action.card);
    let who = |all: &[Combatant]| match all.len() {
        1 => all[0].name.clone(),
        count => format!("{} and {} more", all[0].name, count - 1),
    };
    let shown =
        sharing().map(|all| Line::from(format!("{} ", who(all))).bold(all[0].action.card_name()));
    let jokers = sharing().filter(|all| all[0].action.card.is_some_and(is_joker));
    let jokers = Vec::from_iter(jokers.map(who)).join(", ");
    let jokers = (!jokers.is_empty()).then(|| {
        format!("Joker for {jokers}: act at any time, with +2 to Trait and damage rolls.")
    });
    [listed(lead.into(), Vec::from_iter(shown).into_iter())]
        .into_iter()
        .chain(jokers.map(Line::from))
        .collect()
}

async fn with_cards(call: &Call<'_>) -> Result<LoadedFight, Refusal> {
    let loaded = LoadedFight::open(call).await?;
    let cause = Line::from("That is for a fight that takes its order from cards: ");
    loaded.fight.progress.deck.ok_or_else(|| Refusal::new(cause.code(call.typed("init cards"))))?;
    Ok(loaded)
}

pub async fn edges(call: &Call<'_>, Text(typed): Text) -> Outcome {
    let mut loaded = with_cards(call).await?;
    let (Dealing { edges, .. }, who) = Dealing::read(&loaded.fight, &typed);
    let who = match who.strip_suffix("none") {
        Some(who) => who.trim(),
        None if edges != Edges::default() => &who,
        None => {
            return Err(
                call.misuse("Say quick, level headed, improved level headed, hesitant or none")
            );
        }
    };
    let places = super::targets(call, &loaded, who)?;
    loaded.ensure_may_change(call, &places).await?;
    places.iter().for_each(|&at| loaded.fight.combatants[at].action.edges = edges);
    let names = names::joined(&loaded.fight, &places);
    let edges = Some(edge_names(edges)).filter(|it| !it.is_empty()).unwrap_or("one card".into());
    let reply = Reply::new(format!("From the next deal, {names}: {edges}."));
    loaded.commit(call, format!("changing {names}"), reply, Shown::WhereItWas).await
}

pub async fn redraw(call: &Call<'_>, OptionalText(who): OptionalText) -> Outcome {
    let mut loaded = with_cards(call).await?;
    let places = super::targets(call, &loaded, &who)?;
    loaded.ensure_may_change(call, &places).await?;
    let &[at] = &places[..] else { return Err(call.misuse("One draws at a time")) };
    if loaded.fight.current() != Some(0) {
        return Err(Refusal::new(
            "A new card is drawn after the deal, before the first turn ends.",
        ));
    }
    let name = loaded.fight.combatants[at].name.clone();
    let card = loaded.fight.redraw(at, &call.app.dice)?;
    loaded.load_sheets(call).await?;
    let line = Line::from(format!("{name} draws ")).bold(playing_card(card));
    let turn = view::turn(&loaded);
    let reply = Reply::new(line.text(", and keeps the better card."))
        .lines(order(&loaded.fight, "Cards: "));
    let reply = Reply { called: turn.called.clone(), ..reply.join(turn) };
    loaded.commit(call, format!("a new card for {name}"), reply, Shown::UnderReply).await
}
