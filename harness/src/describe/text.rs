//! Text as people save it, and text made safe to show.

use std::cmp::Ordering;
use std::fmt::{self, Write};
use std::fs;
use std::path::Path;

use anyhow::Context;
use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// Bytes that are not text in any encoding that we read.
#[derive(Debug)]
pub struct Undecodable;

impl fmt::Display for Undecodable {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("it is not UTF-8, UTF-16 or CP949 text; save it as UTF-8")
    }
}

impl std::error::Error for Undecodable {}

/// The decoded text of a file.
pub fn read(path: &Path) -> anyhow::Result<String> {
    let cannot = || format!("cannot read {}", path.display());
    decode(&fs::read(path).with_context(cannot)?).with_context(cannot)
}

/// UTF-8, UTF-16 or CP949 as a string with `\n` line ends and no byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String, Undecodable> {
    let (encodings, bytes) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (vec![encoding], &bytes[mark..]),
        None if bytes.contains(&0) => (vec![utf_16_order(bytes)], bytes),
        None => (vec![UTF_8, EUC_KR], bytes),
    };
    let text = encodings
        .iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(bytes))
        .filter(|text| !text.contains('\0'))
        .ok_or(Undecodable)?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Digits, spaces and line ends have a zero high byte, which gives the byte order away.
fn utf_16_order(bytes: &[u8]) -> &'static Encoding {
    let ascii_units = |high: usize| {
        bytes.chunks_exact(2).filter(|unit| unit[high] == 0 && unit[1 - high].is_ascii()).count()
    };
    if ascii_units(0) > ascii_units(1) { UTF_16BE } else { UTF_16LE }
}

/// Orders names as people count: 2 before 10.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    alphanumeric_sort::compare_str(a, b)
}

/// `text` with everything that a terminal would obey spelled out, but for tabs and line ends.
pub fn harmless(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.replace("\r\n", "\n").chars() {
        let reorders = matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || letter.is_control() && !matches!(letter, '\n' | '\t') {
            let _ = match u32::from(letter) {
                code @ ..0x100 => write!(shown, "\\x{code:02x}"),
                code => write!(shown, "\\u{{{code:x}}}"),
            };
        } else {
            shown.push(letter);
        }
    }
    shown
}

/// At most `most` characters of `text`, with an ellipsis where it was cut.
pub fn clip(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// A JSON value on one line, spaced as people type it. Without nulls it is also TOML.
pub fn literal(value: &serde_json::Value) -> String {
    use serde_json::Value;
    match value {
        Value::Array(items) => {
            format!("[{}]", items.iter().map(literal).collect::<Vec<_>>().join(", "))
        }
        Value::Object(fields) => {
            let field = |(key, value): (&String, _)| {
                format!("{} = {}", Value::from(key.as_str()), literal(value))
            };
            format!("{{{}}}", fields.iter().map(field).collect::<Vec<_>>().join(", "))
        }
        // The one character that JSON lets through and TOML does not.
        scalar => scalar.to_string().replace('\u{7f}', "\\u007f"),
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    const TEXT: &str = "a = \"빛 가\"\nb = 2\n";

    fn utf_16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(unit).collect()
    }

    #[rstest]
    #[case::marked_crlf(format!("\u{feff}{}", TEXT.replace('\n', "\r\n")).into_bytes())]
    #[case::old_mac(TEXT.replace('\n', "\r").into_bytes())]
    #[case::marked_utf_16(utf_16(&format!("\u{feff}{TEXT}"), u16::to_le_bytes))]
    #[case::bare_little_endian(utf_16(TEXT, u16::to_le_bytes))]
    #[case::bare_big_endian(utf_16(TEXT, u16::to_be_bytes))]
    #[case::cp949(EUC_KR.encode(TEXT).0.into_owned())]
    fn a_file_reads_the_same_however_it_was_saved(#[case] bytes: Vec<u8>) {
        assert_eq!(decode(&bytes).unwrap(), TEXT);
    }

    #[test]
    fn binary_data_is_refused() {
        assert!(decode(b"\x7fELF\x02\x01\x01\0\0\0\0\0").is_err());
        assert!(decode(b"\xff\xff\xff").is_err());
    }

    #[test]
    fn escape_codes_are_spelled_out() {
        assert_eq!(harmless("\x1b[2J\u{9b}a\rb\r\n\tc"), "\\x1b[2J\\x9ba\\x0db\n\tc");
    }
}
