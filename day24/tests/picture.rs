//! Drawing the floor, and saving the picture.

use std::fs;
use std::path::Path;

use common::testing::{Outcome, Program};

const DAY: Program = Program(env!("CARGO_BIN_EXE_day24"));

fn draw(picture: &Path, days: &str, walks: &str) -> Outcome {
    let picture = picture.to_str().unwrap();
    DAY.run(&["--part", "1", "--days", days, "--picture", picture], walks)
}

#[test]
fn the_readmes_picture_is_the_examples() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("floor.svg");
    fs::write(&path, "an older picture")?;
    draw(&path, "10", include_str!("../example.txt")).prints("10\n");
    let svg = fs::read_to_string(path)?;
    assert_eq!(svg, include_str!("../example.svg"));
    assert!(svg.contains("Day 10: 37 black tiles"));
    assert_eq!(fs::read_dir(&folder)?.count(), 1);
    Ok(())
}

#[test]
fn a_floor_too_large_to_draw_leaves_the_file_as_it_was() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("floor.svg");
    fs::write(&path, "an older picture")?;
    draw(&path, "0", &"e".repeat(1000)).fails(1, "1\n", "1001 tiles across");
    draw(&path, "1100", "e\nee").fails(1, "2\n", "the limit is 250000");
    assert_eq!(fs::read_to_string(path)?, "an older picture");
    Ok(())
}

#[test]
fn an_input_is_never_overwritten() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("walks.svg");
    fs::write(&path, "e\n")?;
    draw(&path, "0", "e\n").fails(1, "1\n", "would overwrite a puzzle input");
    assert_eq!(fs::read_to_string(path)?, "e\n");
    Ok(())
}

#[test]
fn a_path_that_cannot_be_a_file_is_refused() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    draw(folder.path(), "0", "e").fails(1, "1\n", "not an ordinary file");
    draw(&folder.path().join("missing/floor.svg"), "0", "e").fails(1, "1\n", "cannot save");
    assert_eq!(fs::read_dir(&folder)?.count(), 0);
    Ok(())
}
