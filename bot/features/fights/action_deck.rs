//! The rules of Savage Worlds' Action Cards, and how they are stored with a fight.

use dicebot_app::Dice;
use dicebot_tabletop::deck::{PlayingCard, take_any};
use diceparser::Error;
use serde::{Deserialize, Serialize};

use super::fight::Fight;

const STANDARD: usize = 52;
pub const WITH_JOKERS: usize = PlayingCard::COUNT;

/// Cards count up as [`playing_card`] has them, so the higher one goes first.
const LOWEST_SIX: usize = 16;

/// A fight's own deck, with two Jokers.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActionDeck {
    /// A bit for each card that has left the pile.
    used: u64,
    /// The round that it was last dealt for.
    round: u32,
}

/// What a combatant has to do with the cards.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Action {
    pub card: Option<usize>,
    pub edges: Edges,
    /// Those with the same number act on one card.
    pub group: Option<u32>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Edges {
    /// Level Headed draws one more and keeps the best, and its improved form two.
    pub more_cards: u8,
    /// Draws again on a five or less.
    pub is_quick: bool,
    /// Draws two and keeps the worse, unless one is a Joker.
    pub is_hesitant: bool,
}

/// What a deal did, besides giving out cards.
#[derive(Default)]
pub struct Deal {
    pub is_new_round: bool,
    pub is_after_joker: bool,
    pub has_run_out: bool,
}

pub fn playing_card(index: usize) -> String {
    PlayingCard::all().nth(index).map(|card| card.to_string()).unwrap_or_default()
}

pub fn is_joker(card: usize) -> bool {
    card >= STANDARD
}

impl Action {
    pub fn is_unused(&self) -> bool {
        *self == Self::default()
    }

    pub fn card_name(&self) -> String {
        self.card.map_or("–".to_owned(), playing_card)
    }
}

struct Dealer<'a> {
    deck: ActionDeck,
    /// A bit for each card that someone acts on in this round.
    held: u64,
    dice: &'a Dice,
    has_run_out: bool,
}

impl<'a> Dealer<'a> {
    fn new(deck: ActionDeck, fight: &Fight, dice: &'a Dice) -> Self {
        let cards = fight.combatants.iter().filter_map(|it| it.action.card);
        Self { deck, held: cards.fold(0, |held, card| held | 1 << card), dice, has_run_out: false }
    }

    fn draw(&mut self) -> Result<usize, Error> {
        if self.deck.used.count_ones() as usize == WITH_JOKERS {
            (self.deck.used, self.has_run_out) = (self.held, true);
        }
        let mut pile = (0..WITH_JOKERS).filter(|card| self.deck.used & 1 << card == 0).collect();
        let card = self.dice.with(|roller| take_any(&mut pile, roller))?;
        let card = card.ok_or_else(|| Error::new("every card is in someone's hand"))?;
        self.deck.used |= 1 << card;
        Ok(card)
    }

    fn draw_for(&mut self, edges: Edges) -> Result<usize, Error> {
        let mut cards = vec![self.draw()?];
        for _ in 0..edges.more_cards.max(edges.is_hesitant.into()) {
            cards.push(self.draw()?);
        }
        cards.sort_unstable();
        let best = cards[cards.len() - 1];
        let mut card = if edges.is_hesitant && !is_joker(best) { cards[0] } else { best };
        // In a crowd, all higher cards may be held.
        for _ in 0..WITH_JOKERS {
            if edges.is_quick && card < LOWEST_SIX {
                card = card.max(self.draw()?);
            }
        }
        Ok(card)
    }

    /// To the combatant at this place, and to their group.
    fn give(&mut self, fight: &mut Fight, at: usize, card: usize) {
        self.held |= 1 << card;
        self.deck.used |= 1 << card;
        let group = fight.combatants[at].action.group;
        for (place, combatant) in fight.combatants.iter_mut().enumerate() {
            if place == at || (group.is_some() && combatant.action.group == group) {
                combatant.action.card = Some(card);
            }
        }
    }
}

impl Fight {
    /// Deals to everyone if a round has begun, and else to whoever has come since.
    pub fn deal(&mut self, dice: &Dice) -> Result<Deal, Error> {
        let round = self.progress.round;
        let Some(mut deck) = self.progress.deck.filter(|_| round > 0) else {
            return Ok(Deal::default());
        };
        let is_new_round = deck.round < round;
        let is_after_joker = is_new_round && deck.used >> STANDARD != 0;
        if is_new_round {
            deck = ActionDeck { used: if is_after_joker { 0 } else { deck.used }, round };
            self.combatants.iter_mut().for_each(|it| it.action.card = None);
            self.combatants.sort_by_key(|it| it.id);
        }
        let mut dealer = Dealer::new(deck, self, dice);
        while let Some(at) = self.combatants.iter().position(|it| it.action.card.is_none()) {
            let card = dealer.draw_for(self.combatants[at].action.edges)?;
            dealer.give(self, at, card);
        }
        self.put_in_order(dealer.deck, is_new_round);
        Ok(Deal { is_new_round, is_after_joker, has_run_out: dealer.has_run_out })
    }

    /// Before anyone has acted: one more card, of which they keep the better. Gives the new one.
    pub fn redraw(&mut self, at: usize, dice: &Dice) -> Result<usize, Error> {
        let mut dealer = Dealer::new(self.progress.deck.unwrap_or_default(), self, dice);
        let card = dealer.draw()?;
        dealer.give(self, at, card.max(self.combatants[at].action.card.unwrap_or(card)));
        self.put_in_order(dealer.deck, true);
        Ok(card)
    }

    fn put_in_order(&mut self, deck: ActionDeck, starts_round: bool) {
        self.progress.deck = Some(deck);
        self.sort();
        if starts_round {
            self.progress.turn = self.combatants.first().map(|it| it.id);
        }
    }
}
