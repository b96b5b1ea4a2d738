//! The top-level game, where the exact ending matters and not only the winner.

use anyhow::Result;
use common::Observer;

use crate::budget::Budget;
use crate::deal::{Card, Deal, Player};
use crate::explain::Narrator;
use crate::referee::{Referee, Rules};
use crate::repeat::RepeatWatch;
use crate::table::{Table, blank_tapes};

pub struct Ending {
    /// How many rounds were played.
    pub rounds: u64,
    /// The round whose position came back, if that is what ended the game.
    pub repeats: Option<u64>,
    pub winner: Player,
    pub deck: Vec<Card>,
}

impl Ending {
    pub fn score(&self) -> u64 {
        self.deck.iter().rev().zip(1..).map(|(&card, place)| u64::from(card) * place).sum()
    }
}

pub fn play(deal: &Deal, rules: Rules, budget: u64, observer: &mut dyn Observer) -> Result<Ending> {
    let mut narrator_tapes = observer.wants_working().then(blank_tapes);
    let mut narrator = match &mut narrator_tapes {
        Some(tapes) => Some(Narrator::begin(Table::new(tapes, deal.decks()), rules, observer)?),
        None => None,
    };
    let mut referee = Referee::new(Budget::new(budget, observer));
    let mut tapes = blank_tapes();
    let mut table = Table::new(&mut tapes, deal.decks());
    let mut watch = RepeatWatch::starting_at(1);
    let mut rounds = 0;
    let ending = loop {
        if let Some(winner) = table.winner() {
            let deck = table.decks()[winner as usize].to_vec();
            break Ending { rounds, repeats: None, winner, deck };
        }
        if let Some(period) = watch.look(table.decks()) {
            break first_repeat(deal, rules, period, &mut referee)?;
        }
        if let Some(narrator) = &mut narrator {
            narrator.tell_until(watch.cleared(), &mut referee.budget)?;
        }
        advance(&mut table, rules, &mut referee)?;
        rounds += 1;
    };
    if let Some(narrator) = narrator {
        narrator.finish(&ending, &mut referee.budget)?;
    }
    Ok(ending)
}

/// Brent's test notices a repeat late, but gives its period. Two replays that far apart first agree
/// at the first repeated position.
fn first_repeat(deal: &Deal, rules: Rules, period: u64, referee: &mut Referee) -> Result<Ending> {
    let mut tapes = [blank_tapes(), blank_tapes()];
    let [mut behind, mut ahead] = tapes.each_mut().map(|tapes| Table::new(tapes, deal.decks()));
    for _ in 0..period {
        advance(&mut ahead, rules, referee)?;
    }
    let mut lead_in = 0;
    while behind.decks() != ahead.decks() {
        advance(&mut behind, rules, referee)?;
        advance(&mut ahead, rules, referee)?;
        lead_in += 1;
    }
    let deck = ahead.decks()[0].to_vec();
    Ok(Ending { rounds: lead_in + period, repeats: Some(lead_in + 1), winner: Player::One, deck })
}

#[inline]
fn advance(table: &mut Table, rules: Rules, referee: &mut Referee) -> Result<()> {
    table.make_room();
    referee.play_round(table, rules)?;
    referee.budget.spend(1)
}
