//! The cards for a sub-game, still lying in the decks that they will be copied from.

use fearless_simd::{Level, dispatch, prelude::*, u16x32};

use crate::deal::{Card, Decks, Player};

/// Cards are looked at this many at a time, reading on past the end of a deck. Most decks then take
/// one turn of a loop, where counting out their exact sizes would be mispredicted.
pub const HANDFUL: usize = 32;

/// Each player's tape from the drawn card on, with at least a [`HANDFUL`] to spare at the end.
#[derive(Clone, Copy)]
pub struct SubGame<'a>(pub Decks<'a>);

impl<'a> SubGame<'a> {
    /// As many cards from under each drawn card as its value.
    #[inline(always)]
    pub fn decks(self) -> Decks<'a> {
        let [one, two] = self.0;
        [&one[1..=one[0].into()], &two[1..=two[0].into()]]
    }

    #[inline(never)]
    pub fn holder_of_highest_card(self, level: Level) -> Player {
        let [one, two] = dispatch!(level, simd => {
            [self.highest_card(simd, Player::One), self.highest_card(simd, Player::Two)]
        });
        if one > two { Player::One } else { Player::Two }
    }

    #[inline(always)]
    fn highest_card(self, simd: impl Simd, player: Player) -> Card {
        let (size, cards) = (self.0[player as usize][0], &self.0[player as usize][1..]);
        let mut places = u16x32::from_fn(simd, |place| place as u16);
        let mut highest = u16x32::splat(simd, 0);
        for handful in cards.chunks_exact(HANDFUL).take(usize::from(size).div_ceil(HANDFUL)) {
            let higher = highest.max(u16x32::from_slice(simd, handful));
            highest = places.simd_lt(size).select(higher, highest);
            places += HANDFUL as u16;
        }
        highest.reduce_max()
    }
}
