//! All that `--explain` prints, on inputs that reach every kind of line.

use crate::DAY;

#[test]
fn the_candidates_the_counts_and_the_deductions() {
    let working = "\
candidates dairy: oat rye
candidates fish: rye
candidates soy: kale oat rye
all appearances: 11
appearances of kale: 2
appearances of oat: 3
appearances of rye: 4
candidates dairy: oat rye
candidates fish: rye
candidates soy: kale oat rye
settled fish: rye (only candidate)
settled dairy: oat (taken: rye)
settled soy: kale (taken: oat rye)
pair dairy: oat
pair fish: rye
pair soy: kale
Part 1: 2
Part 2: oat,rye,kale
";
    DAY.run(&["--explain"], "rye salt oat kale (contains soy, fish, dairy)\nrye mint (contains fish)\noat rye (contains dairy)\nkale oat rye (contains soy)").prints(working);
}
