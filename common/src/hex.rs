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

impl Hex {
    /// The hexagon `0,0`.
    pub const ORIGIN: Self = Self { q: 0, r: 0 };
    /// One step east.
    pub const EAST: Self = Self { q: 1, r: 0 };
    /// One step south-east.
    pub const SOUTH_EAST: Self = Self { q: 0, r: 1 };
    /// One step south-west.
    pub const SOUTH_WEST: Self = Self { q: -1, r: 1 };
    /// One step west.
    pub const WEST: Self = Self { q: -1, r: 0 };
    /// One step north-west.
    pub const NORTH_WEST: Self = Self { q: 0, r: -1 };
    /// One step north-east.
    pub const NORTH_EAST: Self = Self { q: 1, r: -1 };
    /// The six steps, clockwise from the east.
    pub const STEPS: [Self; 6] = [
        Self::EAST,
        Self::SOUTH_EAST,
        Self::SOUTH_WEST,
        Self::WEST,
        Self::NORTH_WEST,
        Self::NORTH_EAST,
    ];

    /// The six hexagons that touch this one, clockwise from the east.
    pub fn neighbours(self) -> [Self; 6] {
        Self::STEPS.map(|step| self + step)
    }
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
