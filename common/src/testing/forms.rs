//! The ordinary ways in which people save and type a text.

/// `text` as other editors, systems and typists would save it, each with its name.
pub fn saved_forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
    vec![
        ("no final newline", text.trim_end().into()),
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("UTF-8 with a BOM", windows.as_str().into()),
        ("UTF-16LE", utf16(u16::to_le_bytes)),
        ("UTF-16BE", utf16(u16::to_be_bytes)),
        ("blank lines", format!("\n{}", text.replace('\n', "\n \n\n")).into()),
        ("indented", format!("\t{}", text.replace('\n', " \t\n    ")).into()),
        ("wide spaces", text.replace(' ', " \t ").into()),
        ("no-break spaces", text.replace(' ', "\u{a0}").replace('\n', "\u{a0}\n").into()),
        ("upper case", text.to_ascii_uppercase().into()),
        ("lower case", text.to_ascii_lowercase().into()),
    ]
}
