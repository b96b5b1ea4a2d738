//! Writing a picture to a file without harming what is there.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use common::input;

use crate::floor::Floor;
use crate::picture::{is_picture, picture};

/// Checks that `path` can name a picture, which it does if it ends in `.svg`, in any case.
pub fn check_picture_name(path: &Path) -> Result<()> {
    let name = path.as_os_str().as_encoded_bytes().to_ascii_lowercase();
    ensure!(name.ends_with(b".svg"), "the picture is SVG, so its name must end in .svg");
    Ok(())
}

/// Saves the floor's [`picture()`] at `path`, either whole or not at all.
///
/// The name must end in `.svg`. It replaces only a writable file that is empty or such a picture.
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
    // The draft takes the old file's place only once it is complete. `create_new` gives it the
    // usual permissions, where tempfile's own would hide it from other users.
    let mut draft = tempfile::Builder::new()
        .prefix("unfinished-picture-")
        .suffix(".svg")
        .make_in(path.parent().unwrap_or(&path), |draft| File::create_new(draft))?;
    if let Some(permissions) = old {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.write_all(svg.as_bytes())?;
    draft.as_file().sync_all()?;
    draft.persist(path).map_err(io::Error::from)?;
    Ok(())
}

/// The file's permissions, if it may be written and nothing but a picture would be lost with it.
fn replaceable(path: &Path) -> Result<Permissions> {
    let old = fs::metadata(path)?;
    ensure!(old.is_file(), "it is not an ordinary file");
    ensure!(!old.permissions().readonly(), "it is read-only");
    // Renaming over a file needs no right to write it, so ask for that right here.
    let file = File::options().read(true).write(true).open(path)?;
    ensure!(
        old.len() == 0 || input::read(file).is_ok_and(|text| is_picture(&text)),
        "that would overwrite a file which this program did not draw"
    );
    Ok(old.permissions())
}
