//! Drawing the floor, and saving the picture.

use std::fs;
use std::path::Path;

use common::testing::Outcome;

use crate::DAY;

const OLD_PICTURE: &str = "<svg><title>An older picture</title></svg>\n";

fn draw(picture: &Path, days: &str, walks: &str) -> Outcome {
    let picture = picture.to_str().unwrap();
    DAY.run(&["--part", "1", "--days", days, "--picture", picture], walks)
}

#[test]
fn the_readmes_picture_is_the_examples() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("floor.svg");
    fs::write(&path, OLD_PICTURE)?;
    draw(&path, "10", include_str!("../../example.txt")).prints("10\n");
    let svg = fs::read_to_string(path)?;
    assert_eq!(svg, include_str!("../../example.svg"));
    assert!(svg.contains("Day 10: 37 black tiles"));
    assert_eq!(fs::read_dir(&folder)?.count(), 1);
    Ok(())
}

#[test]
fn a_floor_too_large_to_draw_leaves_the_file_as_it_was() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("floor.svg");
    fs::write(&path, OLD_PICTURE)?;
    draw(&path, "0", &"e".repeat(1000)).fails(1, "1\n", "1001 tiles across");
    draw(&path, "1100", "e\nee").fails(1, "2\n", "the limit is 250000");
    assert_eq!(fs::read_to_string(path)?, OLD_PICTURE);
    Ok(())
}

#[test]
fn a_path_that_cannot_be_a_file_is_refused() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("folder.svg"))?;
    draw(&folder.path().join("folder.svg"), "0", "e").fails(1, "1\n", "not an ordinary file");
    draw(&folder.path().join("missing/floor.svg"), "0", "e").fails(1, "1\n", "cannot save");
    assert_eq!(fs::read_dir(&folder)?.count(), 1);
    Ok(())
}

#[test]
fn a_name_that_does_not_end_in_svg_is_refused_before_any_work() {
    for name in ["-", "a.png", "a.svg.txt", "svg", "/dev/stdout", "a.svg/"] {
        DAY.run(&["--picture", name, "no such input"], "").fails(2, "", "must end in .svg");
    }
}

#[test]
fn only_an_empty_file_or_a_picture_is_replaced() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("floor.SVG");
    for other in
        ["e\n", "eex\n", "fn main() {}", "\0", "<html><svg/></html>", "<svgx/>", "<svg/>\nnotes"]
    {
        fs::write(&path, other)?;
        draw(&path, "0", "e").fails(1, "1\n", "not an SVG picture");
        assert_eq!(fs::read_to_string(&path)?, other);
    }
    let drawn =
        "\u{feff}<?xml version='1.0'?>\n<!-- a -->\n<!DOCTYPE svg [<!ENTITY a 'b'>]>\n<svg\n/>";
    for picture in ["", OLD_PICTURE, drawn, "<!DOCTYPE svg PUBLIC 'a' 'b'><svg/>"] {
        fs::write(&path, picture)?;
        draw(&path, "0", "e").prints("1\n");
        assert!(fs::read_to_string(&path)?.contains("Day 0: 1 black tile"));
    }
    Ok(())
}

#[test]
#[cfg(unix)]
fn a_link_is_judged_by_the_file_that_it_leads_to() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let (link, target) = (folder.path().join("link.svg"), folder.path().join("target"));
    std::os::unix::fs::symlink(&target, &link)?;
    draw(&link, "0", "e").fails(1, "1\n", "leads nowhere");
    fs::write(&target, "notes")?;
    draw(&link, "0", "e").fails(1, "1\n", "not an SVG picture");
    assert_eq!(fs::read_to_string(&target)?, "notes");
    fs::write(&target, OLD_PICTURE)?;
    draw(&link, "0", "e").prints("1\n");
    assert!(link.is_symlink() && fs::read_to_string(&target)?.contains("Day 0"));
    Ok(())
}

#[test]
#[cfg(unix)]
fn a_failed_or_interrupted_write_keeps_the_old_picture_and_leaves_no_draft() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("floor.svg");
    fs::write(&path, OLD_PICTURE)?;
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" --part 1 --picture \"$1\" example.txt";
    common::testing::Program("sh").run(&["-c", script, DAY.0, path.to_str().unwrap()], "").fails(
        1,
        "10\n",
        "cannot save the picture",
    );
    // With no trap, the limit's signal interrupts the run in the middle of the write.
    let script = script.replace("trap '' XFSZ", "ulimit -c 0");
    let killed =
        common::testing::Program("sh").run(&["-c", &script, DAY.0, path.to_str().unwrap()], "");
    assert_eq!(killed.code, None);
    assert_eq!(fs::read_to_string(path)?, OLD_PICTURE);
    assert_eq!(fs::read_dir(&folder)?.count(), 1);
    Ok(())
}

#[test]
fn a_closed_pipe_skips_neither_the_picture_nor_its_error() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("floor.svg");
    for option in ["--part=1", "--part=2", "--explain", "--tiles"] {
        let args = [option, "--picture", path.to_str().unwrap(), "example.txt"];
        fs::write(&path, "notes")?;
        DAY.run_into_closed_pipe(&args).fails(1, "", "not an SVG picture");
        fs::remove_file(&path)?;
        DAY.run_into_closed_pipe(&args).prints("");
        assert!(fs::read_to_string(&path)?.contains("Day 100: 2208 black tiles"), "{option}");
    }
    Ok(())
}
