//! Writing a picture to a file without harming what is there.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::{Floor, parse, picture};

/// Saves the floor's [`picture()`] at `path`, either whole or not at all.
///
/// It replaces only an ordinary, writable file, and never one that holds this puzzle's input.
pub fn save_picture(floor: &Floor, path: &Path) -> Result<()> {
    let svg = picture(floor)?;
    replace(path, &svg).with_context(|| format!("cannot save the picture as {}", path.display()))
}

fn replace(path: &Path, svg: &str) -> Result<()> {
    // Through a symbolic link, it is the linked file that is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    if let Some(old) = &old {
        ensure!(old.is_file(), "it is not an ordinary file");
        ensure!(!old.permissions().readonly(), "it is read-only");
        // Going by content protects the input under any name, even when it came through a pipe.
        let is_input = common::input::load(&path).is_ok_and(|text| parse(&text).is_ok());
        ensure!(!is_input, "that would overwrite a puzzle input");
    }
    let folder = path.parent().context("it is not a file name")?;
    let mut draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(svg.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.into_temp_path().persist(&path).map_err(|failure| failure.error.into())
}
