//! Drawing the floor as SVG.
//!
//! Tiles are drawn on a lattice of whole numbers, 2 wide and 4 high with rows 3 apart, which keeps
//! the file small. One transform then stretches them into regular hexagons.

use std::fmt::Write;

use anyhow::{Result, ensure};
use common::hex::Hex;

use crate::floor::Floor;

/// The most black tiles in a picture.
const MAX_TILES: u64 = 250_000;

/// The most tiles across a picture, either way.
const MAX_SPAN: i32 = 1_000;

/// A tile's outline, from its top corner and back.
const HEXAGON: &str = "l1 1v2l-1 1-1-1v-2z";

/// In pixels: a picture's least width, the least unit of its lattice, and the caption's height.
const MIN_WIDTH: f64 = 720.0;
const MIN_SCALE: f64 = 1.6;
const CAPTION_HEIGHT: f64 = 40.0;

/// An SVG picture of the floor, or an error if it is too large to draw.
pub fn picture(floor: &Floor) -> Result<String> {
    let count = floor.black_count();
    ensure!(count <= MAX_TILES, "cannot draw {count} black tiles: the limit is {MAX_TILES}");
    let mut tiles: Vec<_> = floor.black_tiles().map(centre).collect();
    tiles.sort_unstable_by_key(|&(x, y)| (y, x));

    // The reference tile is always in view.
    let (left, right) = bounds(tiles.iter().map(|&(x, _)| x));
    let (top, bottom) = bounds(tiles.iter().map(|&(_, y)| y));
    let span = ((right - left) / 2).max((bottom - top) / 3) + 1;
    ensure!(span <= MAX_SPAN, "cannot draw a floor {span} tiles across: the limit is {MAX_SPAN}");

    // A square view, with a tile and a half to spare all round. It grows so that tiles still show.
    let root_3 = 3_f64.sqrt();
    let side = (f64::from(right - left) * root_3).max(f64::from(bottom - top)) + 14.0;
    let width = (side * MIN_SCALE).ceil().max(MIN_WIDTH);
    let (scale_x, scale_y) = (width / side * root_3, width / side);
    let shift_x = (width - scale_x * f64::from(left + right)) / 2.0;
    let shift_y = (width - scale_y * f64::from(top + bottom)) / 2.0;
    let (view_x, view_y, view_width) = (-shift_x / scale_x, -shift_y / scale_y, side / root_3);

    // Once it grows, the tiles' edges are too thin to see, and could take a minute to render.
    let [lattice, edges] = if width > MIN_WIDTH { ["none"; 2] } else { ["url(#white)", "#fbfaf7"] };

    // The reference tile gets a red rim, inside which its colour shows. A ring helps to find it.
    let ring = (2.0 * scale_y).max(10.0);

    let (mut black, mut pen) = (String::from("M0 -2"), (0, 0));
    for (x, y) in tiles {
        write!(black, "m{} {}{HEXAGON}", x - pen.0, y - pen.1)?;
        pen = (x, y);
    }

    let noun = if count == 1 { "tile" } else { "tiles" };
    let caption = format!("Day {}: {count} black {noun}", floor.day());
    let (height, baseline) = (width + CAPTION_HEIGHT, width + CAPTION_HEIGHT * 0.65);
    let key_x = width - 16.0;
    Ok(format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="18">
<title>{caption}</title>
<pattern id="white" width="2" height="6" patternUnits="userSpaceOnUse">
<path d="M0-2{HEXAGON}M2-2{HEXAGON}M1 1{HEXAGON}M0 4{HEXAGON}" fill="none" stroke="#d4d0c8" stroke-width=".08"/>
</pattern>
<rect width="100%" height="100%" fill="#fbfaf7"/>
<g transform="matrix({scale_x:.5} 0 0 {scale_y:.5} {shift_x:.3} {shift_y:.3})">
<rect x="{view_x:.3}" y="{view_y:.3}" width="{view_width:.3}" height="{side:.3}" fill="{lattice}"/>
<path d="{black}" fill="#1c1c22" stroke="{edges}" stroke-width=".08"/>
<path d="M0-2{HEXAGON}M0-1.4l.7.7v1.4l-.7.7-.7-.7v-1.4z" fill="#e02818" fill-rule="evenodd"/>
</g>
<circle cx="{shift_x:.3}" cy="{shift_y:.3}" r="{ring:.3}" fill="none" stroke="#e02818" stroke-width="1.5"/>
<rect width="100%" height="100%" fill="none" stroke="#888" stroke-width="2"/>
<text x="16" y="{baseline}" fill="#1c1c22">{caption}</text>
<text x="{key_x}" y="{baseline}" text-anchor="end" fill="#c02010">reference tile ringed in red</text>
</svg>
"##
    ))
}

fn centre(Hex { q, r }: Hex) -> (i32, i32) {
    (2 * q + r, 3 * r)
}

/// The least and the greatest of zero and the values.
fn bounds(values: impl Iterator<Item = i32>) -> (i32, i32) {
    values.fold((0, 0), |(least, greatest), value| (least.min(value), greatest.max(value)))
}
