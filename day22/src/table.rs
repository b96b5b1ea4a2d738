//! The two decks during a game, laid out so that a round needs no branch.
//!
//! Each deck is a tape. Both players draw every round, so the tapes share one read position.
//! The drawn cards are written after the end of both decks, and only the winner's end moves on.

use crate::deal::{Card, Decks, MAX_CARDS, Player};
use crate::sub_game::{HANDFUL, SubGame};

/// The most rounds between calls of [`Table::make_room`].
pub const ROOM: usize = 40;

/// The length of a tape: enough for every card, and for many rounds before it is rewound.
const TAPE: usize = 2 * MAX_CARDS;

/// Room for two decks, reused from game to game.
pub type Tapes = [[Card; TAPE]; 2];

pub fn blank_tapes() -> Box<Tapes> {
    Box::new([[0; TAPE]; 2])
}

pub struct Table<'a> {
    tapes: &'a mut Tapes,
    top: usize,
    ends: [usize; 2],
}

impl<'a> Table<'a> {
    #[inline(always)]
    pub fn new(tapes: &'a mut Tapes, [one, two]: Decks) -> Self {
        tapes[0][..one.len()].copy_from_slice(one);
        tapes[1][..two.len()].copy_from_slice(two);
        Self { tapes, top: 0, ends: [one.len(), two.len()] }
    }

    #[inline(always)]
    pub fn decks(&self) -> Decks<'_> {
        [&self.tapes[0][self.top..self.ends[0]], &self.tapes[1][self.top..self.ends[1]]]
    }

    #[inline(always)]
    pub fn sizes(&self) -> [usize; 2] {
        [self.ends[0] - self.top, self.ends[1] - self.top]
    }

    /// The next `count` cards on each tape. Past the end of a deck, they are left-overs.
    #[inline(always)]
    pub fn coming(&self, count: usize) -> Decks<'_> {
        let end = self.top + count;
        [&self.tapes[0][self.top..end], &self.tapes[1][self.top..end]]
    }

    /// The player who has all the cards, if there is one.
    #[inline(always)]
    pub fn winner(&self) -> Option<Player> {
        match self.sizes() {
            [_, 0] => Some(Player::One),
            [0, _] => Some(Player::Two),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn top_cards(&self) -> [Card; 2] {
        [self.tapes[0][self.top], self.tapes[1][self.top]]
    }

    /// The sub-game, if each player has at least as many cards under the top one as its value.
    #[inline(always)]
    pub fn sub_game(&self) -> Option<SubGame<'_>> {
        let ([one, two], [size_one, size_two]) = (self.top_cards(), self.sizes());
        let is_due = (usize::from(one) < size_one) & (usize::from(two) < size_two);
        is_due.then(|| SubGame(self.coming(TAPE - self.top)))
    }

    /// Moves on by some rounds, of which player 2 won `twos`. Each player keeps two cards of their
    /// `winnings` for each round that they won.
    #[inline(always)]
    pub fn advance<const N: usize>(
        &mut self,
        rounds: usize,
        twos: usize,
        winnings: [[Card; N]; 2],
    ) {
        let [one, two] = self.ends;
        self.tapes[0][one..one + N].copy_from_slice(&winnings[0]);
        self.tapes[1][two..two + N].copy_from_slice(&winnings[1]);
        self.ends = [one + 2 * (rounds - twos), two + 2 * twos];
        self.top += rounds;
    }

    /// Rewinds the tapes if [`ROOM`] more rounds might run off their ends.
    #[inline(always)]
    pub fn make_room(&mut self) {
        if self.top + ROOM + MAX_CARDS + HANDFUL > TAPE {
            self.tapes[0].copy_within(self.top..self.ends[0], 0);
            self.tapes[1].copy_within(self.top..self.ends[1], 0);
            (self.top, self.ends) = (0, self.sizes());
        }
    }
}
