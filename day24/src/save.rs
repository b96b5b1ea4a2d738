//! Writing a picture to a file without harming what is there.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process;

use anyhow::{Context, Result, bail, ensure};
use common::parse::{Parsed, blanks};
use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{is_not, tag, take_until};
use nom::character::complete::{char, one_of};
use nom::combinator::{opt, value};
use nom::multi::many0_count;
use nom::sequence::delimited;

use crate::floor::Floor;
use crate::picture::picture;

/// Checks that `path` can name a picture, which it does if it ends in `.svg`, in any case.
pub fn check_picture_name(path: &Path) -> Result<()> {
    let name = path.as_os_str().as_encoded_bytes().to_ascii_lowercase();
    ensure!(name.ends_with(b".svg"), "the picture is SVG, so its name must end in .svg");
    Ok(())
}

/// Saves the floor's [`picture()`] at `path`, either whole or not at all.
///
/// The name must end in `.svg`. It replaces only a writable file that is empty or is itself an SVG.
pub fn save_picture(floor: &Floor, path: &Path) -> Result<()> {
    check_picture_name(path)?;
    let svg = picture(floor)?;
    replace(path, &svg).with_context(|| format!("cannot save the picture as {}", path.display()))
}

fn replace(path: &Path, svg: &str) -> Result<()> {
    let (path, old) = match fs::canonicalize(path) {
        // Through a symbolic link, it is the linked file that is replaced.
        Ok(target) => (target.clone(), Some(replaceable(&target)?)),
        Err(error) if path.is_symlink() => bail!("it is a link that leads nowhere: {error}"),
        Err(error) if error.kind() == io::ErrorKind::NotFound => (path.into(), None),
        Err(error) => bail!(error),
    };
    // The draft takes the old file's place only once it is complete.
    let draft_path: PathBuf = path.with_file_name(format!("unfinished-{}.svg", process::id()));
    let mut draft = File::create_new(&draft_path)?;
    let saved = old
        .map_or(Ok(()), |old| draft.set_permissions(old.permissions()))
        .and_then(|()| draft.write_all(svg.as_bytes()))
        .and_then(|()| draft.sync_all())
        .and_then(|()| fs::rename(&draft_path, &path));
    if saved.is_err() {
        // The first error is the one to report.
        let _ = fs::remove_file(&draft_path);
    }
    Ok(saved?)
}

/// The file's metadata, if nothing but a picture would be lost with it.
fn replaceable(path: &Path) -> Result<Metadata> {
    let old = fs::metadata(path)?;
    ensure!(old.is_file(), "it is not an ordinary file");
    ensure!(!old.permissions().readonly(), "it is read-only");
    let is_svg = |text: String| svg_start(&text).is_ok() && text.trim_end().ends_with('>');
    ensure!(
        old.len() == 0 || common::input::load(path).is_ok_and(is_svg),
        "that would overwrite a file which is not an SVG picture"
    );
    Ok(old)
}

/// The start of an XML document whose root element is `svg`.
fn svg_start(input: &str) -> Parsed<'_, ()> {
    let between = |open, close| value((), delimited(tag(open), take_until(close), tag(close)));
    let doctype =
        value((), (tag("<!DOCTYPE"), is_not("[>"), opt(between("[", "]")), blanks, char('>')));
    let prolog = many0_count((alt((between("<?", "?>"), between("<!--", "-->"), doctype)), blanks));
    value((), (blanks, prolog, tag("<svg"), one_of(" \t\r\n/>"))).parse(input)
}
