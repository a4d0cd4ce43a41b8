//! The file that an attempt begins as.

use serde_json::Value;

use super::Language;
use crate::describe::cases::{CaseFile, Source, Tier};
use crate::describe::manifest::{Function, Manifest};
use crate::describe::text;

const RUST_KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn \
    else enum extern false final fn for gen if impl in let loop macro match mod move mut override \
    priv pub ref return self static struct super trait true try type typeof unsafe unsized use \
    virtual where while yield Self _";
const PYTHON_KEYWORDS: &str = "False None True and as assert async await break class continue def \
    del elif else except finally for from global if import in is lambda nonlocal not or pass raise \
    return try while with yield";

/// The signature, with the examples among `cases` as a comment above it.
pub fn write(language: Language, manifest: &Manifest, cases: &[CaseFile]) -> String {
    let examples = cases.iter().filter(|case| case.tier == Tier::Examples);
    let examples: String = examples.filter_map(|case| example(manifest, case)).collect();
    let comment = text::harmless(&format!("{}\n\n{examples}", manifest.title));
    let mark = comment_mark(language);
    let lines =
        comment.trim_end().lines().map(|line| format!("{mark} {line}").trim_end().to_owned());
    // Python reads `coding:` on either of its first two lines as an order.
    let head = lines.collect::<Vec<_>>().join("\n").replacen("coding:", "coding :", 1);
    format!("{head}\n\n{}", code(language, manifest))
}

/// Whether nothing but comments and spacing has changed since the file was started.
pub fn is_untouched(language: Language, manifest: &Manifest, text: &str) -> bool {
    let essence = |text: &str| -> String {
        let lines =
            text.lines().filter(|line| !line.trim_start().starts_with(comment_mark(language)));
        lines.flat_map(str::split_whitespace).collect()
    };
    essence(text) == essence(&code(language, manifest))
}

pub fn is_rust_keyword(name: &str) -> bool {
    RUST_KEYWORDS.split(' ').any(|keyword| keyword == name)
}

/// A parameter's name as Rust likes it: in lower case, and no keyword.
pub fn rust_name(name: &str) -> String {
    let mut snake = String::new();
    for letter in identifier(name).chars() {
        if letter.is_uppercase() && snake.ends_with(char::is_lowercase) {
            snake.push('_');
        }
        snake.push(letter);
    }
    let snake = snake.to_lowercase();
    if is_rust_keyword(&snake) { snake + "_" } else { snake }
}

/// Distinct names for the parameters, since `N` and `n` would both become `n`.
pub fn unique(names: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut taken: Vec<String> = Vec::new();
    for name in names {
        let numbered = (2..).map(|number| format!("{name}{number}"));
        let free = [name.clone()].into_iter().chain(numbered).find(|name| !taken.contains(name));
        taken.extend(free);
    }
    taken
}

pub(super) fn rust_signature(Function { params, returns }: &Function) -> String {
    let names = unique(params.iter().map(|param| rust_name(&param.name)));
    let params =
        names.iter().zip(params).map(|(name, param)| format!("{name}: {}", param.rust_type));
    format!("fn solution({}) -> {returns}", params.collect::<Vec<_>>().join(", "))
}

fn comment_mark(language: Language) -> &'static str {
    match language {
        Language::Python => "#",
        Language::Rust => "//",
    }
}

fn example(manifest: &Manifest, case: &CaseFile) -> Option<String> {
    let (Source::Given(input), Some(answer)) = (&case.source, &case.answer) else { return None };
    if let (Value::String(input), Value::String(answer)) = (input, answer) {
        let indent =
            |text: &str| text.lines().map(|line| format!("    {line}\n")).collect::<String>();
        return Some(format!("Input:\n{}Output:\n{}\n", indent(input), indent(answer)));
    }
    let arguments: Vec<_> =
        manifest.parameters().iter().map(|p| text::literal(&input[&p.name])).collect();
    Some(format!("solution({}) gives {}\n", arguments.join(", "), text::literal(answer)))
}

fn code(language: Language, manifest: &Manifest) -> String {
    match (language, &manifest.function) {
        (Language::Rust, Some(function)) => {
            format!("{} {{\n    todo!()\n}}\n", rust_signature(function))
        }
        (Language::Rust, None) => "fn main() {\n    \
            let input = std::io::read_to_string(std::io::stdin()).unwrap();\n    \
            let mut words = input.split_whitespace();\n    todo!()\n}\n"
            .to_owned(),
        (Language::Python, Some(function)) => format!(
            "from __future__ import annotations\n\n\n{}:\n    raise NotImplementedError\n",
            python_signature(function)
        ),
        (Language::Python, None) => "import sys\n\ninput = sys.stdin.readline\n\n\n\
            def main() -> None:\n    raise NotImplementedError\n\n\nmain()\n"
            .to_owned(),
    }
}

fn python_signature(Function { params, returns }: &Function) -> String {
    let names = unique(params.iter().map(|param| {
        let name = identifier(&param.name);
        if PYTHON_KEYWORDS.split(' ').any(|keyword| keyword == name) { name + "_" } else { name }
    }));
    let params =
        names.iter().zip(params).map(|(name, p)| format!("{name}: {}", python_type(&p.rust_type)));
    format!("def solution({}) -> {}", params.collect::<Vec<_>>().join(", "), python_type(returns))
}

fn identifier(name: &str) -> String {
    let is_letter =
        |letter: &char| letter.is_ascii_alphanumeric() || ('가'..='힣').contains(letter);
    let words: Vec<_> =
        name.split(|letter| !is_letter(&letter)).filter(|word| !word.is_empty()).collect();
    let name = words.join("_");
    if name.starts_with(char::is_alphabetic) { name } else { format!("value{name}") }
}

fn python_type(rust: &str) -> String {
    let vector = rust.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>'));
    let array = rust.strip_prefix('[').and_then(|rest| Some(rest.rsplit_once(';')?.0));
    match (vector.or(array), rust) {
        (Some(item), _) => format!("list[{}]", python_type(item.trim())),
        (_, "String" | "char") => "str".to_owned(),
        (_, "bool") => "bool".to_owned(),
        (_, "f32" | "f64") => "float".to_owned(),
        _ if rust.starts_with(['i', 'u']) => "int".to_owned(),
        _ => "object".to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn manifest() -> Manifest {
        let function = r#"params = ["box: Vec<[u8; 2]>", "N: i64", "n: f64", "from: String"]"#;
        toml::from_str(&format!("title = 'T'\nlevel = 1\n[function]\n{function}\nreturns = 'bool'"))
            .unwrap()
    }

    #[test]
    fn names_that_a_language_would_refuse_are_changed() {
        let function = manifest().function.unwrap();
        assert_eq!(
            rust_signature(&function),
            "fn solution(box_: Vec<[u8; 2]>, n: i64, n2: f64, from: String) -> bool"
        );
        assert_eq!(
            python_signature(&function),
            "def solution(box: list[list[int]], N: int, n: float, from_: str) -> bool"
        );
    }

    #[test]
    fn only_a_change_to_the_code_touches_a_starter() {
        for language in Language::ALL {
            let starter = write(language, &manifest(), &[]);
            let noted = format!("{} a thought\r\n{starter}", comment_mark(language));
            assert!(is_untouched(language, &manifest(), &noted));
            assert!(!is_untouched(language, &manifest(), &format!("{starter}x")));
        }
    }
}
