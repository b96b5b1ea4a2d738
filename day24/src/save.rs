//! Writing a picture to a file without harming what is there.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use day24::{Floor, input};

use crate::checksum::{is_unchanged_picture, with_checksum};

/// Saves the floor's picture at `path`, either whole or not at all.
pub fn picture(floor: &Floor, path: &Path) -> Result<()> {
    let svg = with_checksum(&day24::picture(floor)?);
    save(&svg, path).with_context(|| format!("cannot save the picture as {}", path.display()))
}

/// Makes a new file, or replaces one that may be replaced.
fn save(svg: &str, path: &Path) -> Result<()> {
    // Through a symbolic link, it is the linked file that is replaced.
    match fs::canonicalize(path) {
        Ok(old_file) => {
            let permissions = check_replaceable(&old_file)?;
            write_whole(svg, &old_file, Some(permissions))
        }
        Err(error) if path.is_symlink() => bail!("it is a link that leads nowhere: {error}"),
        Err(error) if error.kind() == io::ErrorKind::NotFound => write_whole(svg, path, None),
        Err(error) => bail!(error),
    }
}

/// Checks that the file may be written, and that nothing but a picture would be lost with it.
///
/// It gives the file's permissions, for the new picture to keep.
fn check_replaceable(path: &Path) -> Result<Permissions> {
    let metadata = fs::metadata(path)?;
    ensure!(metadata.is_file(), "it is not an ordinary file");
    ensure!(!metadata.permissions().readonly(), "it is read-only");
    // Renaming over a file needs no right to write it, so ask for that right here.
    let file = File::options().read(true).write(true).open(path)?;
    let is_empty = metadata.len() == 0;
    ensure!(
        is_empty || input::read(file).is_ok_and(|text| is_unchanged_picture(&text)),
        "that would overwrite a file which this program did not draw, or which has changed since: \
         delete it, or choose another name"
    );
    Ok(metadata.permissions())
}

/// Writes a draft beside `path`, and renames it only once it is complete.
fn write_whole(svg: &str, path: &Path, permissions: Option<Permissions>) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    // `create_new` gives the usual permissions. tempfile's would hide the file from other users.
    let draft = tempfile::Builder::new()
        .prefix("unfinished-picture-")
        .suffix(".svg")
        .make_in(folder, |name| File::create_new(name))?;
    // tempfile's errors would name the draft, which is deleted by the time that anyone reads them.
    // So this writes to the file itself.
    let mut file = draft.as_file();
    if let Some(permissions) = permissions {
        file.set_permissions(permissions)?;
    }
    file.write_all(svg.as_bytes())?;
    file.sync_all()?;
    draft.persist(path).map_err(io::Error::from)?;
    Ok(())
}
