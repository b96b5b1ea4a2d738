//! Coordinates on a plane of hexagons.

use std::fmt;
use std::ops::Add;

/// A hexagon in axial coordinates, on a plane whose rows run from west to east.
///
/// The six neighbours of `0,0` are:
///
/// ```text
///      0,-1    1,-1
/// -1,0     0,0     1,0
///     -1,1     0,1
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hex {
    /// The column: steps east of the origin.
    pub q: i32,
    /// The row: steps south-east of the origin.
    pub r: i32,
}

impl Add for Hex {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self { q: self.q + other.q, r: self.r + other.r }
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.q, self.r)
    }
}
