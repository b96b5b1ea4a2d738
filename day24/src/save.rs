//! Writing a picture to a file without harming what is there.

use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use day24::{Floor, input};

/// Saves the floor's picture at `path`, either whole or not at all.
pub fn picture(floor: &Floor, path: &Path) -> Result<()> {
    let svg = with_checksum(&day24::picture(floor)?);
    replace(path, &svg).with_context(|| format!("cannot save the picture as {}", path.display()))
}

/// Adds the line by which an edit shows. The sum is FNV-1a, which is the same on every platform.
fn with_checksum(svg: &str) -> String {
    let mix = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{svg}<!-- checksum {:016x} -->\n", svg.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

/// Whether `text` still has the checksum that it was saved with.
///
/// Git and editors convert line endings. That is no edit, so they are put back to LF first.
fn is_unchanged_picture(text: &str) -> bool {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let Some((svg, _checksum)) = text.rsplit_once("<!--") else { return false };
    with_checksum(svg).lines().eq(text.lines())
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
    let draft = tempfile::Builder::new()
        .prefix("unfinished-picture-")
        .suffix(".svg")
        .make_in(path.parent().unwrap_or(&path), |draft| File::create_new(draft))?;
    if let Some(permissions) = old {
        draft.as_file().set_permissions(permissions)?;
    }
    // An error from the file itself does not name the draft, which a failure deletes.
    draft.as_file().write_all(svg.as_bytes())?;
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
        old.len() == 0 || input::read(file).is_ok_and(|text| is_unchanged_picture(&text)),
        "that would overwrite a file which this program did not draw, or which has changed since: \
         delete it, or choose another name"
    );
    Ok(old.permissions())
}
