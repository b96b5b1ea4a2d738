//! A picture's last line: a checksum of all the others, which shows whether they were edited.
//!
//! Users keep these pictures, so neither the sum nor the form of its line may ever change.

/// The picture, with its checksum on a line below it.
pub fn with_checksum(svg: &str) -> String {
    format!("{svg}<!-- checksum {:016x} -->\n", fnv_1a(svg))
}

/// Whether `text` is a picture that still has the checksum that it was saved with.
///
/// Git and editors convert line endings. That is no edit, so they are put back to LF first.
pub fn is_unchanged_picture(text: &str) -> bool {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let Some((svg, _checksum)) = text.rsplit_once("<!--") else { return false };
    with_checksum(svg).lines().eq(text.lines())
}

/// The 64-bit FNV-1a hash. Unlike a hash map's, it is the same everywhere and for good.
fn fnv_1a(text: &str) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x100_0000_01b3;
    text.bytes().fold(OFFSET_BASIS, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(PRIME))
}
