//! The case files of a new kata.

use anyhow::Result;
use kata_import::FixedCase;
use kata_judge::model::{cases, text};
use serde_json::Value;

use super::{Blueprint, NewFile};

pub fn files(Blueprint { problem, signature, .. }: &Blueprint) -> Result<Vec<NewFile>> {
    let parameters = signature.as_ref().map_or(&[][..], |signature| &signature.params);
    let mut files = Vec::new();
    for (number, case) in (1..).zip(problem.to_json()["cases"].as_array().into_iter().flatten()) {
        let text = cases::to_toml(&case["input"], Some(&case["answer"]), parameters)?;
        files.push((format!("examples/{number}.toml"), text));
    }
    for FixedCase { name, input, answer } in &problem.fixed_cases {
        let answer = answer.as_deref().map(text::read).transpose()?;
        if let Some(input) = input {
            let stem = name.strip_suffix(".in").unwrap_or(name);
            files.push((format!("accuracy/{stem}.in"), text::read(input)?));
            files.extend(answer.map(|answer| (format!("accuracy/{stem}.out"), answer)));
        } else {
            files.push((format!("efficiency/{name}.toml"), recipe(name, 0, answer)));
        }
    }
    // A kata needs a case. A problem with no generator either has no input.
    if files.is_empty() {
        let text = match problem.programs.generators.first().and_then(|path| path.file_name()) {
            Some(name) => recipe(&name.to_string_lossy(), 1, None),
            None => cases::to_toml(&Value::from(""), None, &[])?,
        };
        files.push(("accuracy/1.toml".to_owned(), text));
    }
    Ok(files)
}

fn recipe(program: &str, seed: u64, answer: Option<String>) -> String {
    let answer = answer.map(|answer| format!("answer = {}\n", toml::Value::from(answer)));
    let (answer, shape) = (answer.unwrap_or_default(), toml::Value::from(program));
    format!("{answer}generate = {{ shape = {shape}, size = 1, seed = {seed} }}\n")
}
