//! Drawing the floor as SVG, on the lattice that `view.rs` describes.

use std::fmt::Write;

use anyhow::{Result, ensure};
use common::hex::Hex;

use crate::floor::Floor;
use crate::view::{Bounds, Point, View, centre};

/// The most black tiles in a picture.
const MAX_TILES: u64 = 250_000;
/// The most tiles across a picture, either way.
const MAX_SPAN: i32 = 1_000;

/// On the lattice, the distance from a tile's centre to its top corner.
const TILE_RADIUS: f64 = 2.0;
/// A tile's outline on the lattice, from its top corner and back.
const HEXAGON: &str = "l1 1v2l-1 1-1-1v-2z";

/// In pixels, the least radius of the ring that helps to find the reference tile.
const MIN_RING: f64 = 10.0;
/// In pixels, the height of the caption, which is below the floor.
const CAPTION_HEIGHT: f64 = 40.0;
/// In pixels, how far below the floor the caption's letters stand, so as to be in its middle.
const CAPTION_BASELINE: f64 = 26.0;
/// In pixels, the space at each end of the caption.
const CAPTION_INSET: f64 = 16.0;

const WHITE: &str = "#fbfaf7";
const BLACK: &str = "#1c1c22";
const RED: &str = "#e02818";

/// An SVG picture of the floor, or an error if it is too large to draw.
pub fn picture(floor: &Floor) -> Result<String> {
    let count = floor.black_count();
    ensure!(count <= MAX_TILES, "cannot draw {count} black tiles: the limit is {MAX_TILES}");
    let mut centres = Vec::from_iter(floor.black_tiles().map(centre));
    centres.sort_unstable_by_key(|centre| (centre.y, centre.x));

    let bounds = Bounds::around(&centres);
    let span = bounds.tiles_across();
    ensure!(span <= MAX_SPAN, "cannot draw a floor {span} tiles across: the limit is {MAX_SPAN}");

    let noun = if count == 1 { "tile" } else { "tiles" };
    let caption = format!("Day {}: {count} black {noun}", floor.day());
    let view = View::of(&bounds);
    let black_tiles = outlines(&centres)?;
    Ok(page(view.width, &caption, &drawing(&view, &black_tiles)))
}

/// One path round all these tiles. It moves from each to the next, which keeps its numbers short.
fn outlines(centres: &[Point]) -> Result<String> {
    let mut path = format!("M0 -{TILE_RADIUS}");
    let mut previous = centre(Hex::ORIGIN);
    for &centre in centres {
        write!(path, "m{} {}{HEXAGON}", centre.x - previous.x, centre.y - previous.y)?;
        previous = centre;
    }
    Ok(path)
}

/// The white tiles, the black ones over them, and a red rim and ring for the reference tile.
fn drawing(view: &View, black_tiles: &str) -> String {
    let &View { width, scale_x, scale_y, origin_x, origin_y } = view;

    // The part of the lattice that is in view, for the pattern of white tiles to fill.
    let (left, top) = (-origin_x / scale_x, -origin_y / scale_y);
    let (across, down) = (width / scale_x, width / scale_y);

    // In a view that has grown, the tiles' edges are too thin to see, and are slow to render.
    let has_edges = !view.has_grown();
    let white_tiles = if has_edges { "url(#white)" } else { "none" };
    let edges = if has_edges { WHITE } else { "none" };

    let ring = (TILE_RADIUS * scale_y).max(MIN_RING);
    format!(
        r##"<pattern id="white" width="2" height="6" patternUnits="userSpaceOnUse">
<path d="M0-2{HEXAGON}M2-2{HEXAGON}M1 1{HEXAGON}M0 4{HEXAGON}" fill="none" stroke="#d4d0c8" stroke-width=".08"/>
</pattern>
<rect width="100%" height="100%" fill="{WHITE}"/>
<g transform="matrix({scale_x:.5} 0 0 {scale_y:.5} {origin_x:.3} {origin_y:.3})">
<rect x="{left:.3}" y="{top:.3}" width="{across:.3}" height="{down:.3}" fill="{white_tiles}"/>
<path d="{black_tiles}" fill="{BLACK}" stroke="{edges}" stroke-width=".08"/>
<path d="M0-2{HEXAGON}M0-1.4l.7.7v1.4l-.7.7-.7-.7v-1.4z" fill="{RED}" fill-rule="evenodd"/>
</g>
<circle cx="{origin_x:.3}" cy="{origin_y:.3}" r="{ring:.3}" fill="none" stroke="{RED}" stroke-width="1.5"/>"##
    )
}

/// The whole file: a square `drawing` of this `width`, the caption below it, and a frame.
fn page(width: f64, caption: &str, drawing: &str) -> String {
    let height = width + CAPTION_HEIGHT;
    let baseline = width + CAPTION_BASELINE;
    let caption_end = width - CAPTION_INSET;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="18">
<title>{caption}</title>
{drawing}
<rect width="100%" height="100%" fill="none" stroke="#888" stroke-width="2"/>
<text x="{CAPTION_INSET}" y="{baseline}" fill="{BLACK}">{caption}</text>
<text x="{caption_end}" y="{baseline}" text-anchor="end" fill="#c02010">reference tile ringed in red</text>
</svg>
"##
    )
}
