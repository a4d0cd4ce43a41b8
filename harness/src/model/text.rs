//! Text as people save it, and text made safe to show.

use std::cmp::Ordering;
use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::text;

/// The decoded text of a file.
pub fn read(path: &Path) -> Result<String> {
    let cannot = || text!("text-unreadable", "cannot read {path}", path = path.display());
    decode(&fs::read(path).with_context(cannot)?).with_context(cannot)
}

/// The one place where a file's bytes become text, with `\n` line ends and no byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // Without the hint, a few letters of CP949 are taken for another code page.
    let (text, _, is_malformed) = detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes);
    ensure!(
        !is_malformed && !text.contains('\0'),
        text!(
            "text-undecodable",
            "it is not text, or is UTF-16 without a byte-order mark; save it as UTF-8"
        )
    );
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// An input's text as a program reads it.
pub fn with_line_end(text: String) -> String {
    if text.is_empty() || text.ends_with('\n') { text } else { text + "\n" }
}

/// Orders names as people count: 2 before 10.
pub fn natural_order(a: &str, b: &str) -> Ordering {
    alphanumeric_sort::compare_str(a, b)
}

/// `text` with everything that a terminal would obey spelled out, but for tabs and line ends.
pub fn escape_controls(text: &str) -> String {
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

/// A JSON value on one line, spaced as people type it.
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
        scalar => scalar.to_string(),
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
    #[case::cp949(encoding_rs::EUC_KR.encode(TEXT).0.into_owned())]
    fn a_file_reads_the_same_however_it_was_saved(#[case] bytes: Vec<u8>) {
        assert_eq!(decode(&bytes).unwrap(), TEXT);
    }

    #[test]
    fn binary_data_is_refused() {
        assert!(decode(b"\x7fELF\x02\x01\x01\0\0\0\0\0").is_err());
        assert!(decode(b"\xef\xbb\xbf\xff\xff\xff").is_err());
    }

    #[test]
    fn utf_16_without_its_mark_is_refused_by_name() {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let error = decode(&utf_16(TEXT, order)).unwrap_err().to_string();
            assert!(error.contains("UTF-16 without a byte-order mark"), "{error}");
        }
    }

    #[test]
    fn escape_codes_are_spelled_out() {
        assert_eq!(escape_controls("\x1b[2J\u{9b}a\rb\r\n\tc"), "\\x1b[2J\\x9ba\\x0db\n\tc");
    }
}
