//! Where the tiles are in a picture.
//!
//! Tiles are drawn on a lattice of whole numbers, 2 wide and 4 high with rows 3 apart, which keeps
//! the file small. One transform then stretches them into regular hexagons.

use common::hex::Hex;

/// On the lattice, the distance from one tile to the next in its row.
const TILE_WIDTH: i32 = 2;
/// On the lattice, the distance from one row to the next.
const ROW_HEIGHT: i32 = 3;
/// On the lattice, the room beyond the outermost centres: enough for a white tile all round.
const MARGIN: f64 = 7.0;

/// In pixels, the width of a picture, unless its tiles would then be too small.
const MIN_WIDTH: f64 = 720.0;
/// In pixels, the least height of one unit of the lattice. Below it, a tile is hard to see.
const MIN_SCALE: f64 = 1.6;

/// A point on the lattice. The reference tile's centre is the origin, and `y` grows southwards.
#[derive(Clone, Copy)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// Where a tile is on the lattice.
pub fn centre(Hex { q, r }: Hex) -> Point {
    // Each row lies half a tile further east than the one above.
    Point { x: TILE_WIDTH * q + TILE_WIDTH / 2 * r, y: ROW_HEIGHT * r }
}

/// A rectangle on the lattice.
pub struct Bounds {
    left: i32,
    right: i32,
    top: i32,
    bottom: i32,
}

impl Bounds {
    /// The smallest one that has these centres in it, and the reference tile's too.
    pub fn around(centres: &[Point]) -> Self {
        let xs = || centres.iter().map(|centre| centre.x);
        let ys = || centres.iter().map(|centre| centre.y);
        Self {
            left: xs().fold(0, i32::min),
            right: xs().fold(0, i32::max),
            top: ys().fold(0, i32::min),
            bottom: ys().fold(0, i32::max),
        }
    }

    /// The number of columns or the number of rows, whichever is greater.
    pub fn tiles_across(&self) -> i32 {
        let columns = (self.right - self.left) / TILE_WIDTH + 1;
        let rows = (self.bottom - self.top) / ROW_HEIGHT + 1;
        columns.max(rows)
    }
}

/// A square of pixels, and where the lattice lies in it.
pub struct View {
    /// The side of the square.
    pub width: f64,
    /// The pixels in one unit of the lattice, across and down.
    pub scale_x: f64,
    pub scale_y: f64,
    /// The pixel at the reference tile's centre.
    pub origin_x: f64,
    pub origin_y: f64,
}

impl View {
    /// A view with the bounds in its middle. It grows if it must, so that tiles still show.
    pub fn of(bounds: &Bounds) -> Self {
        // Stretched sideways by this much, the lattice's hexagons are regular.
        let stretch = 3_f64.sqrt();
        let across = f64::from(bounds.right - bounds.left) * stretch;
        let down = f64::from(bounds.bottom - bounds.top);
        let side = across.max(down) + 2.0 * MARGIN;

        let width = (side * MIN_SCALE).ceil().max(MIN_WIDTH);
        let scale_y = width / side;
        let scale_x = scale_y * stretch;
        let origin_x = (width - scale_x * f64::from(bounds.left + bounds.right)) / 2.0;
        let origin_y = (width - scale_y * f64::from(bounds.top + bounds.bottom)) / 2.0;
        Self { width, scale_x, scale_y, origin_x, origin_y }
    }

    /// Whether the floor was too large for a picture of the usual size.
    pub fn has_grown(&self) -> bool {
        self.width > MIN_WIDTH
    }
}
