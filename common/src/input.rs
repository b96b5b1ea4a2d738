//! From a file or a stream to text.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// The size of the largest input, in bytes.
pub const MAX_BYTES: usize = 64 << 20;

/// Reads a file as [`read`] does.
pub fn load(path: &Path) -> Result<String> {
    read(File::open(path).context("cannot open the input")?)
}

/// Reads UTF-8, or UTF-16 with a byte order mark, giving up once it is past [`MAX_BYTES`].
pub fn read(source: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    // One byte more than the limit is enough to know that the input is past it.
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes).context("cannot read the input")?;
    check_size(bytes.len())?;
    let (text, _encoding, malformed) = encoding_rs::UTF_8.decode(&bytes);
    // UTF-16 with no byte order mark can pass for UTF-8, but is full of zeros.
    ensure!(
        !malformed && !text.contains('\0'),
        "the input is not text: expected UTF-8, or UTF-16 with a byte order mark"
    );
    Ok(text.into_owned())
}

#[inline]
pub(crate) fn check_size(bytes: usize) -> Result<()> {
    ensure!(bytes <= MAX_BYTES, "the input is larger than the limit of {} MiB", MAX_BYTES >> 20);
    Ok(())
}
