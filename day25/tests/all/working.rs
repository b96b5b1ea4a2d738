//! All that `--explain` prints, on inputs that reach every kind of line.

use crate::DAY;

#[test]
fn the_handshake_from_both_sides() {
    let working = "\
card public key: 5764801
card loop size: 8
card encryption key: 14897079
door public key: 17807724
door loop size: 11
door encryption key: 14897079
Part 1: 14897079
";
    DAY.run(&["--explain"], "5764801 17807724").prints(working);
}
