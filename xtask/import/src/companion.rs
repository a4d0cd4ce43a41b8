//! The JSON that Competitive Companion sends, and that cph keeps in `.prob` files.

use anyhow::{Context, Result, ensure};
use kata_judge::message;
use serde_json::Value;

use super::{Examples, Form, Imported, MAX_DEPTH, StdioCase, about, excerpt, leeway};

/// The JSON that `text` consists of, bare or in a fence, if it has tests.
pub(super) fn json_in(text: &str) -> Option<&str> {
    let fenced = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let json = fenced.map_or(text, |inside| inside.trim_start_matches("json"));
    let object = json.trim_start().trim_start_matches('[').trim_start();
    (object.starts_with('{') && json.contains("\"tests\"")).then_some(json)
}

pub(super) fn read(text: &str) -> Result<Imported> {
    let json: Value = serde_json::from_str(text)
        .with_context(|| message!("import-json-invalid", most = MAX_DEPTH))?;
    ensure!(depth(&json) <= MAX_DEPTH, message!("import-json-too-deep", most = MAX_DEPTH));
    let json = match json.as_array().map(Vec::as_slice) {
        Some([only]) => only,
        _ => &json,
    };
    ensure!(json.is_object(), message!("import-several-problems"));
    ensure!(json["interactive"] != true, message!("import-interactive"));
    for stream in [&json["input"], &json["output"]] {
        if let Some(file) = stream["fileName"].as_str().or(stream["pattern"].as_str()) {
            ensure!(
                !matches!(stream["type"].as_str(), Some("file" | "regex")),
                message!("import-json-file", file = excerpt(file))
            );
        }
    }
    let tests = json["tests"].as_array().filter(|tests| !tests.is_empty());
    let tests = tests.with_context(|| message!("import-json-no-tests"))?;
    let cases = tests
        .iter()
        .zip(1_usize..)
        .map(|(test, number)| case(test).with_context(|| message!("import-example", number)));
    let limit = |key: &str| json[key].as_f64().and_then(about::limit);
    let form = if json["srcPath"].is_null() { Form::Companion } else { Form::Cph };
    let mut problem = Imported {
        title: json["name"]
            .as_str()
            .and_then(|name| about::title(name.trim_start_matches("Local: "))),
        source: json["url"].as_str().and_then(about::linked_source),
        time_limit_ms: limit("timeLimit"),
        memory_mib: limit("memoryLimit"),
        ..Imported::new(form, Examples::Stdio(cases.collect::<Result<_>>()?))
    };
    leeway::infer(&mut problem);
    Ok(problem)
}

fn case(test: &Value) -> Result<StdioCase> {
    let text =
        |key: &str| test[key].as_str().with_context(|| message!("import-json-no-string", key));
    let (input, output) = (text("input")?, text("output")?);
    ensure!(!(input.is_empty() && output.is_empty()), message!("import-json-blank-example"));
    Ok(StdioCase::new(input, output))
}

/// The parser has its own, looser limit, which bounds this recursion.
fn depth(json: &Value) -> usize {
    match json {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}
