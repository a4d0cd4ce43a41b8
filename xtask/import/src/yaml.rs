//! The YAML files in which problem packages keep their settings.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use kata_judge::message;
use yaml_rust2::parser::Parser;
use yaml_rust2::{Event, Yaml, YamlLoader};

use super::{MAX_DEPTH, read_file};

/// Loading copies whatever an alias stands for, so a chain of them grows exponentially.
const MAX_ALIASES: usize = 8;

/// The settings in a file. One that is missing or empty has none.
pub(super) fn read(path: &Path) -> Result<Yaml> {
    if !path.is_file() {
        return Ok(Yaml::Null);
    }
    read_file(path).and_then(|text| parse(&text)).with_context(|| path.display().to_string())
}

fn parse(text: &str) -> Result<Yaml> {
    let invalid = || message!("import-yaml-invalid");
    let mut parser = Parser::new_from_str(text);
    let (mut depth, mut aliases) = (0, 0);
    loop {
        match parser.next_token().with_context(invalid)?.0 {
            Event::SequenceStart(..) | Event::MappingStart(..) => depth += 1,
            Event::SequenceEnd | Event::MappingEnd => depth -= 1,
            Event::Alias(_) => aliases += 1,
            Event::StreamEnd => break,
            _ => {}
        }
        ensure!(
            depth <= MAX_DEPTH && aliases <= MAX_ALIASES,
            message!("import-yaml-too-large", levels = MAX_DEPTH, aliases = MAX_ALIASES)
        );
    }
    let documents = YamlLoader::load_from_str(text).with_context(invalid)?;
    Ok(documents.into_iter().next().unwrap_or(Yaml::Null))
}

/// A string, or a number as it is written.
pub(super) fn text(value: &Yaml) -> Option<String> {
    match value {
        Yaml::String(text) | Yaml::Real(text) => Some(text.clone()),
        Yaml::Integer(number) => Some(number.to_string()),
        _ => None,
    }
}

pub(super) fn number(value: &Yaml) -> Option<f64> {
    text(value)?.parse().ok()
}

/// The words of a string, or of a list of strings.
pub(super) fn words(value: &Yaml) -> Vec<String> {
    match value {
        Yaml::Array(items) => items.iter().flat_map(words).collect(),
        _ => text(value).unwrap_or_default().split_whitespace().map(str::to_owned).collect(),
    }
}
