//! Drawing the floor, and saving the picture.

use std::fs;
use std::path::Path;

use common::testing::Outcome;

use crate::DAY;

/// A picture, less its tiles. Users have files with such a checksum, so this never changes.
const OLD_PICTURE: &str = "<svg/>\n<!-- checksum 6269d2f765d99eb8 -->\n";

const NOT_OURS: &str = "a file which this program did not draw, or which has changed since";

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
    assert!(svg.lines().eq(include_str!("../../example.svg").lines()), "{svg}");
    assert!(svg.contains("Day 10: 37 black tiles"));
    assert_eq!(fs::read_dir(&folder)?.count(), 1);
    Ok(())
}

#[test]
fn a_floor_too_large_to_draw_leaves_the_file_as_it_was() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("floor.svg");
    fs::write(&path, OLD_PICTURE)?;
    for step in ["e", "w", "se", "nw"] {
        draw(&path, "0", &step.repeat(1000)).fails(1, "1\n", "1001 tiles across");
    }
    draw(&path, "0", &["se".repeat(500), "nw".repeat(500)].join("\n")).fails(
        1,
        "2\n",
        "1001 tiles",
    );
    draw(&path, "1100", "e\nee").fails(1, "2\n", "the limit is 250000");
    assert_eq!(fs::read_to_string(path)?, OLD_PICTURE);
    Ok(())
}

#[test]
fn a_path_that_cannot_be_a_file_is_refused() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("folder.svg"))?;
    draw(&folder.path().join("folder.svg"), "0", "e").fails(1, "1\n", "not an ordinary file");
    let missing = draw(&folder.path().join("missing/floor.svg"), "0", "e");
    missing.fails(1, "1\n", "cannot save");
    assert!(!missing.stderr.contains("unfinished"), "{}", missing.stderr);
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
fn only_an_empty_file_or_an_unchanged_picture_is_replaced() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("floor.SVG");
    let latest = include_str!("../../example.svg");
    let edited = [
        latest.replace("</svg>", "<text>a note</text></svg>"),
        latest.replace("#1c1c22", "#1c1c23"),
        format!("{latest}<!-- a note -->\n"),
        latest.split("<!--").take(1).collect(),
    ];
    for other in edited.iter().map(String::as_str).chain(["e\n", "\0", "<svg/>"]) {
        fs::write(&path, other)?;
        draw(&path, "0", "e").fails(1, "1\n", NOT_OURS);
        assert_eq!(fs::read_to_string(&path)?, other);
    }
    for picture in ["", OLD_PICTURE, latest] {
        fs::write(&path, picture)?;
        draw(&path, "0", "e").prints("1\n");
        assert!(fs::read_to_string(&path)?.contains("Day 0: 1 black tile"));
    }
    Ok(())
}

#[test]
fn line_endings_are_no_edit_and_hide_none() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("floor.svg");
    for ending in ["\n", "\r\n", "\r"] {
        let converted = OLD_PICTURE.replace('\n', ending);
        for picture in [&converted, converted.trim_end()] {
            fs::write(&path, picture)?;
            draw(&path, "0", "e").prints("1\n");
        }
        let edited = converted.replace("<svg/>", "<svg />");
        fs::write(&path, &edited)?;
        draw(&path, "0", "e").fails(1, "1\n", NOT_OURS);
        assert_eq!(fs::read_to_string(&path)?, edited);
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
    draw(&link, "0", "e").fails(1, "1\n", NOT_OURS);
    assert_eq!(fs::read_to_string(&target)?, "notes");
    fs::write(&target, OLD_PICTURE)?;
    draw(&link, "0", "e").prints("1\n");
    assert!(link.is_symlink() && fs::read_to_string(&target)?.contains("Day 0"));
    Ok(())
}

#[test]
#[cfg(unix)]
fn a_failed_or_interrupted_write_keeps_the_old_picture() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("floor.svg");
    fs::write(&path, OLD_PICTURE)?;
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" --part 1 --picture \"$1\" example.txt";
    let failed =
        common::testing::Program("sh").run(&["-c", script, DAY.0, path.to_str().unwrap()], "");
    failed.fails(1, "10\n", "cannot save the picture");
    assert!(!failed.stderr.contains("unfinished"), "{}", failed.stderr);
    assert_eq!(fs::read_dir(&folder)?.count(), 1);
    // With no trap, the limit's signal interrupts the run in the middle of the write.
    let script = script.replace("trap '' XFSZ", "ulimit -c 0");
    let killed =
        common::testing::Program("sh").run(&["-c", &script, DAY.0, path.to_str().unwrap()], "");
    assert_eq!(killed.code, None);
    assert_eq!(fs::read_to_string(&path)?, OLD_PICTURE);
    fs::remove_file(&path)?;
    let draft = fs::read_dir(&folder)?.next().unwrap()?.file_name();
    assert!(draft.to_string_lossy().starts_with("unfinished-picture-"));
    draw(&path, "0", "e").prints("1\n");
    Ok(())
}

#[test]
fn a_closed_pipe_skips_neither_the_picture_nor_its_error() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("floor.svg");
    for option in ["--part=1", "--part=2", "--explain", "--tiles"] {
        let args = [option, "--picture", path.to_str().unwrap(), "example.txt"];
        fs::write(&path, "notes")?;
        DAY.run_into_closed_pipe(&args).fails(1, "", NOT_OURS);
        fs::remove_file(&path)?;
        DAY.run_into_closed_pipe(&args).prints("");
        assert!(fs::read_to_string(&path)?.contains("Day 100: 2208 black tiles"), "{option}");
    }
    Ok(())
}

#[test]
fn a_read_only_picture_is_kept() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("floor.svg");
    fs::write(&path, OLD_PICTURE)?;
    let mut permissions = fs::metadata(&path)?.permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions)?;
    draw(&path, "0", "e").fails(1, "1\n", "read-only");
    assert_eq!(fs::read_to_string(path)?, OLD_PICTURE);
    Ok(())
}

#[test]
#[cfg(unix)]
fn a_picture_that_only_others_may_write_is_kept() -> anyhow::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    let folder = tempfile::tempdir()?;
    let path = folder.path().join("floor.svg");
    fs::write(&path, OLD_PICTURE)?;
    fs::set_permissions(&path, PermissionsExt::from_mode(0o464))?;
    let mut command = std::process::Command::new(DAY.0);
    if fs::metadata(&path)?.uid() == 0 {
        // Root may write any file, so a copy of the program runs as another user.
        let copy = folder.path().join("day24");
        common::testing::Program("cp").run(&[DAY.0, copy.to_str().unwrap()], "").prints("");
        fs::set_permissions(&copy, PermissionsExt::from_mode(0o755))?;
        fs::set_permissions(&folder, PermissionsExt::from_mode(0o777))?;
        command = std::process::Command::new(copy);
        command.uid(65534).gid(65534);
    }
    command.args(["--part", "1", "--picture"]).arg(&path).stdin(fs::File::open("example.txt")?);
    Outcome::from(command.output()?).fails(1, "10\n", "Permission denied");
    assert_eq!(fs::read_to_string(path)?, OLD_PICTURE);
    Ok(())
}

#[test]
fn a_new_picture_has_the_usual_permissions() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("floor.svg");
    draw(&path, "0", "e").prints("1\n");
    let usual = fs::File::create(folder.path().join("usual"))?.metadata()?.permissions();
    assert_eq!(fs::metadata(path)?.permissions(), usual);
    Ok(())
}

#[test]
fn only_a_picture_of_the_least_size_has_a_lattice() -> anyhow::Result<()> {
    for (steps, is_small) in [(125, true), (126, false), (999, false)] {
        let svg = day24::picture(&day24::Floor::new(&day24::parse(&"e".repeat(steps))?))?;
        assert_eq!([svg.contains("width=\"720\""), svg.contains("url(#white)")], [is_small; 2]);
    }
    Ok(())
}

#[test]
fn the_widest_floors_show_their_tiles_and_the_whole_ring() -> anyhow::Result<()> {
    // Each floor's walks, and where their tiles are on the picture's lattice.
    let floors: [(&[String], &[[f64; 2]]); 4] = [
        (&["e".repeat(999)], &[[1998.0, 0.0]]),
        (&["nw".repeat(999)], &[[-999.0, -2997.0]]),
        (&["e".repeat(499), "w".repeat(500)], &[[998.0, 0.0], [-1000.0, 0.0]]),
        (&["sesw".repeat(249), "nenw".repeat(250)], &[[0.0, 1494.0], [0.0, -1500.0]]),
    ];
    for (walks, tiles) in floors {
        let svg = day24::picture(&day24::Floor::new(&day24::parse(&walks.join("\n"))?))?;
        let numbers = |after: &str| {
            let text = svg.split_once(after).unwrap().1.split(['"', ')']).next().unwrap();
            Vec::from_iter(text.split(' ').map(|number| number.parse::<f64>().unwrap()))
        };
        let [scale_x, _, _, scale_y, x, y] = numbers("matrix(")[..] else { panic!("{svg}") };
        let (width, ring) = (numbers(" width=\"")[0], numbers(" r=\"")[0]);
        assert!(2.0 * scale_x > 5.0, "a tile is too narrow to see");
        let reference_tile = [0.0, 0.0];
        for [across, down] in tiles.iter().chain([&reference_tile]) {
            for place in [x + across * scale_x, y + down * scale_y] {
                assert!((ring..width - ring).contains(&place), "{place} of {width}");
            }
        }
    }
    Ok(())
}
