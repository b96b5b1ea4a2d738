//! Day 22, Crab Combat: a card game that calls itself.
//!
//! For the rules alone, word for word, read `tests/all/plain.rs` first. Then, in this order:
//!
//! 1. `deal.rs`: cards, decks and players.
//! 2. `parse.rs`: the grammar.
//! 3. `rules.rs`: every rule of both games.
//! 4. `referee.rs`: playing a round, and the sub-game that it may need.
//! 5. `ending.rs`: how the top-level game ends.
//! 6. `game.rs`: that game, a round at a time.
//! 7. `budget.rs`: the limit on work.
//! 8. `explain.rs`: the working.
//!
//! # Method
//!
//! Nearly all rounds are in sub-games, where only the winner matters. If player 1 has a card that
//! can never be lost, player 1 wins: by taking all the cards, or else by a repeat. So a sub-game
//! stops as soon as there is such a card, and there are two kinds.
//!
//! **The highest card.** Cards are distinct, so it is at least as large as the number of cards. No
//! deck is long enough for it to start a sub-game, and it wins every round that it is in.
//!
//! **A card that never meets a higher one.** Counting from the bottom, a deck's places alternate
//! between those where a losing card goes (`L`) and those where a winning card goes (`W`). With an
//! odd number of cards, one deck is even and the other odd, so a `W` always meets an `L`:
//!
//! | round    | 1       | 2       | 3       | 4       | 5       |
//! |----------|---------|---------|---------|---------|---------|
//! | player 1 | `W` 8   | `L` 3   | `W` 4   | `L` 6   |         |
//! | player 2 | `L` 7   | `W` 9   | `L` 5   | `W` 2   | `L` 1   |
//!
//! Here 8 and 9 are above every `L`. They win and go back to `W` places, so they never meet, and
//! player 1 never loses the 8. The card must also be too high to start a sub-game, which it might
//! lose: the 8 would need eight cards under it and two in the other deck, and there are only nine.
//!
//! `fast/` looks for both kinds, as long as the rules allow that. It also stores the decks, and
//! watches for repeats.
//!
//! # Example
//!
//! ```
//! use day22::{BUDGET, Game, Player, Rules, Unobserved};
//!
//! let deal = day22::parse("Player 1: 9, 2, 6, 3, 1\nPlayer 2: 5, 8, 4, 7, 10")?;
//! assert_eq!(day22::part1(&deal)?, 306);
//! assert_eq!(day22::part2(&deal)?, 291);
//!
//! let mut game = Game::new(&deal, Rules::RecursiveCombat, BUDGET);
//! let round = game.play_round(&mut Unobserved)?.expect("the game is not over");
//! assert_eq!((round.drawn, round.winner), ([9, 5], Player::One));
//! assert_eq!(game.decks()[0], [2, 6, 3, 1, 9, 5]);
//! # day22::Result::<()>::Ok(())
//! ```

mod budget;
mod deal;
mod ending;
mod explain;
mod fast;
mod game;
mod parse;
mod referee;
mod rules;

use anyhow::bail;
pub use anyhow::{Error, Result};
pub use common::{InputError, Observer, Unobserved, Working, input};

pub use budget::{BUDGET, OverBudget};
pub use deal::{Card, Deal, Decks, MAX_CARDS, Player};
pub use ending::Ending;
pub use game::{Game, Round};
pub use parse::parse;
pub use rules::Rules;

/// The winner's score in Combat. Fails if the game repeats forever.
pub fn part1(deal: &Deal) -> Result<u64> {
    part1_with(deal, BUDGET, &mut Unobserved)
}

/// [`part1`] with another budget of work, and an observer for the working and the progress.
pub fn part1_with(deal: &Deal, budget: u64, observer: &mut dyn Observer) -> Result<u64> {
    let ending = play(deal, Rules::Combat, budget, observer)?;
    if let Some(earlier) = ending.repeats {
        let later = ending.rounds + 1;
        bail!("the game repeats forever: round {later} starts as round {earlier} did");
    }
    Ok(rules::score(&ending.deck))
}

/// The winner's score in Recursive Combat.
pub fn part2(deal: &Deal) -> Result<u64> {
    part2_with(deal, BUDGET, &mut Unobserved)
}

/// [`part2`] with another budget of work, and an observer for the working and the progress.
pub fn part2_with(deal: &Deal, budget: u64, observer: &mut dyn Observer) -> Result<u64> {
    let ending = play(deal, Rules::RecursiveCombat, budget, observer)?;
    Ok(rules::score(&ending.deck))
}

fn play(deal: &Deal, rules: Rules, budget: u64, observer: &mut dyn Observer) -> Result<Ending> {
    let mut game = Game::new(deal, rules, budget);
    if observer.wants_working() {
        explain::game(&mut game, rules, observer)?;
    }
    game.ending(observer)
}
