//! The text of each file of a new kata. Pasted text enters only as an escaped literal.

use anyhow::Result;
use harness::model::manifest::Limits;
use harness::model::signature::{Parameter, Signature};
use harness::model::{cases, text};
use harness::toolchain::{rust, starter};
use serde_json::Value;

use super::Blueprint;
use super::pattern::Pattern;
use crate::import::Examples;

macro_rules! template {
    ($name:literal) => {
        include_str!(concat!("../../templates/", $name, ".in"))
    };
}

/// Names that a kata's `lib.rs` already uses, and that its type therefore cannot have.
const TAKEN: &str = "Input Answer AnyKata Kata Checked Generator Pitfall Shape Solve Stdio Scanner Violation Rng \
    Serialize Deserialize String Vec Option Some None Ok Err Result Box";

const TARGETS: &[(&str, &str)] = &[
    ("Cargo.toml", template!("Cargo.toml")),
    ("src/main.rs", template!("main.rs")),
    ("src/traits.rs", template!("traits.rs")),
];
/// The same for a workspace of version 0.1, whose harness has no `main!` and no traits.
const OLD_TARGETS: &[(&str, &str)] = &[
    ("Cargo.toml", template!("0.1/Cargo.toml")),
    ("src/main.rs", template!("0.1/main.rs")),
    ("tests/cases.rs", template!("0.1/cases.rs")),
    ("tests/attempt.rs", template!("0.1/attempt.rs")),
];

/// The crate: each file's path and text.
pub fn problem(blueprint: &Blueprint, is_old_workspace: bool) -> Vec<(String, String)> {
    let Blueprint { slug, problem, signature, is_blank } = blueprint;
    let words: Vec<String> =
        slug.split(['-', '_']).map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    let title = problem.title.clone().unwrap_or_else(|| words.join(" "));
    let mut kata = words.concat();
    if TAKEN.split_whitespace().any(|taken| taken == kata) {
        kata += "Kata";
    }
    let if_new = |text: String| if is_old_workspace { String::new() } else { text };
    let mut values = vec![
        ("AnyKata", if_new("AnyKata,".to_owned())),
        ("static", if_new(format!("pub static KATA: AnyKata = AnyKata::of::<{kata}>();"))),
        ("traits module", if_new("mod traits;".to_owned())),
        (
            "traits",
            if_new("const TRAITS: &[harness::Trait<Input, Answer>] = traits::ALL;".to_owned()),
        ),
        ("slug", slug.clone()),
        ("crate", slug.replace('-', "_")),
        ("Kata", kata),
        ("heading", markdown(&title)),
        ("head", manifest_head(blueprint, &title)),
        ("limits", limits(blueprint)),
        (
            "compare",
            blueprint
                .tolerance()
                .map(|error| format!("\n[compare]\ntolerance = {error:e}\n"))
                .unwrap_or_default(),
        ),
    ];
    let mut files = vec![
        ("kata.toml", template!("kata.toml")),
        ("README.md", template!("README.md")),
        ("src/naive.rs", template!("naive.rs")),
        ("src/reference.rs", template!("reference.rs")),
        ("src/pitfalls.rs", template!("pitfalls.rs")),
        ("src/lib.rs", template!("lib.rs")),
    ];
    files.extend(if is_old_workspace { OLD_TARGETS } else { TARGETS });
    match signature {
        Some(signature) => {
            values.extend(function_parts(signature, &problem.examples, is_old_workspace));
            files.push(("src/inputs.rs", template!("inputs.rs")));
        }
        None if *is_blank => {
            values.extend(stdin_parts("pub numbers: Vec<i64>,", "i64", SAMPLE_CHECKS, true));
            values.push(("random", SAMPLE_GENERATOR.to_owned()));
            files.extend([
                ("src/inputs.rs", template!("inputs.rs")),
                ("src/stdio.rs", template!("stdio.rs")),
            ]);
        }
        None => {
            values.extend(stdin_parts("pub text: String,", "String", NO_CHECKS, false));
            files.extend([
                ("src/inputs.rs", template!("inputs-text.rs")),
                ("src/stdio.rs", template!("stdio-text.rs")),
            ]);
        }
    }
    files.into_iter().map(|(path, template)| (path.to_owned(), fill(template, &values))).collect()
}

/// The examples: each file's path and text.
pub fn testdata(blueprint: &Blueprint) -> Result<Vec<(String, String)>> {
    let parameters = blueprint.signature.as_ref().map_or(&[][..], |signature| &signature.params);
    let imported = blueprint.problem.to_json();
    let file = |(number, case): (usize, &Value)| {
        let text = cases::to_toml(&case["input"], Some(&case["answer"]), parameters)?;
        Ok((format!("examples/{number}.toml"), text))
    };
    (1..).zip(imported["cases"].as_array().into_iter().flatten()).map(file).collect()
}

const SAMPLE_CHECKS: &str = r#"fn validate(Input { numbers }: &Input) -> Checked {
    validate::within("N", numbers.len(), 1..=1000)?;
    validate::each_within("numbers", numbers, 1..=1000)
}"#;
const SAMPLE_GENERATOR: &str = "pub fn random(rng: &mut Rng, size: usize) -> Input {
    let count = rng.between(1..=size);
    Input { numbers: rng.list(count, |rng| rng.between(1..=9)) }
}";
const NO_CHECKS: &str = "fn validate(_input: &Input) -> Checked { Ok(()) }";
const RANDOM: &str = "const RANDOM: Option<harness::Generator<Self>> = Some(inputs::random);";

type Values = Vec<(&'static str, String)>;

fn stdin_parts(fields: &str, answer: &str, checks: &str, has_generator: bool) -> Values {
    let random = if has_generator { RANDOM } else { "" };
    vec![
        ("function", String::new()),
        ("modules", "mod stdio;".to_owned()),
        ("imports", format!("Stdio, {}", validate_import(checks))),
        ("fields", fields.to_owned()),
        ("answer", answer.to_owned()),
        (
            "wiring",
            format!("{}const STDIO: Option<Stdio<Self>> = Some(stdio::FORMAT);", wired(random)),
        ),
        ("validate", checks.to_owned()),
    ]
}

fn function_parts(signature: &Signature, examples: &Examples, is_old_workspace: bool) -> Values {
    let Examples::Function { cases, .. } = examples else { unreachable!("it has a signature") };
    // The generator's own variables come first, so that no parameter hides one of them.
    let own = ["rng", "size", "item"].map(String::from);
    let names = signature.params.iter().map(|param| rust::variable(&param.name));
    let names = starter::unique(own.iter().cloned().chain(names)).split_off(own.len());

    let (mut fields, mut draws, mut checks, mut checked) =
        (String::new(), String::new(), String::new(), Vec::new());
    for (index, (Parameter { name: given, kind }, name)) in
        signature.params.iter().zip(&names).enumerate()
    {
        let pattern =
            Pattern::of(kind, &cases.iter().map(|case| &case.args[index]).collect::<Vec<_>>());
        if name != given {
            fields += &format!("#[serde(rename = {given:?})]\n");
        }
        fields += &format!("pub {name}: {kind},\n");
        draws += &format!("let {name} = {};\n", pattern.generator());
        let check = pattern.validator(given, name);
        checked.push(if check.is_empty() { format!("{name}: _") } else { name.clone() });
        checks += &check;
    }
    let checks = format!(
        "fn validate(Input {{ {} }}: &Input) -> Checked {{ {checks} Ok(()) }}",
        checked.join(", ")
    );
    let size = if draws.contains("=size.min(") { "size" } else { "_size" };
    let params = signature.params.iter().map(Parameter::to_string);
    let long = signature.long_names().filter(|_| !is_old_workspace).map(|names| {
        format!(
            "# What is `long` in Java's and C++'s starters.\nlong = {}\n",
            toml::Value::from(names)
        )
    });
    vec![
        (
            "function",
            format!(
                "\n[function]\nparams = {}\nreturns = \"{}\"\n{}",
                toml::Value::from(params.collect::<Vec<_>>()),
                signature.returns,
                long.unwrap_or_default()
            ),
        ),
        ("modules", String::new()),
        ("imports", validate_import(&checks).to_owned()),
        ("fields", fields),
        ("answer", signature.returns.to_string()),
        ("wiring", RANDOM.to_owned()),
        ("validate", checks),
        (
            "random",
            format!(
                "pub fn random(rng: &mut Rng, {size}: usize) -> Input {{\n{draws}Input {{ {} }} }}",
                names.join(", ")
            ),
        ),
    ]
}

fn wired(line: &str) -> String {
    if line.is_empty() { String::new() } else { format!("{line}\n") }
}

fn validate_import(checks: &str) -> &'static str {
    if checks.contains("validate::") { "validate" } else { "" }
}

fn manifest_head(Blueprint { problem, .. }: &Blueprint, title: &str) -> String {
    let quote = |text: &str| toml::Value::from(text).to_string();
    let source = problem.source.as_ref();
    let source = source.map(|(site, number)| {
        format!("\nsource = {{ site = {}, number = {number} }}", quote(site))
    });
    format!("title = {}{}", quote(title), source.unwrap_or_default())
}

/// A site's time limit is for native code. Python gets what the defaults give it: five times that.
fn limits(Blueprint { problem, .. }: &Blueprint) -> String {
    let default = Limits::default();
    let native_ms =
        problem.time_limit_ms.map_or(default.native_ms.into(), |ms| ms.clamp(1, 600_000));
    // Python itself takes some of the memory.
    let memory_mib =
        problem.memory_mib.map_or(default.memory_mib.into(), |mib| mib.clamp(32, 16_384));
    format!("native_ms = {native_ms}\npython_ms = {}\nmemory_mib = {memory_mib}", 5 * native_ms)
}

fn markdown(title: &str) -> String {
    let escape = |letter: char| {
        if letter.is_ascii_punctuation() { format!("\\{letter}") } else { letter.to_string() }
    };
    text::escape_controls(title).replace('\n', " ").chars().map(escape).collect()
}

/// Replaces each `{{name}}` in one pass, so that a value is never taken for a placeholder.
fn fill(template: &str, values: &Values) -> String {
    let mut pieces = template.split("{{");
    let head = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(head, |text, piece| {
        let (name, rest) = piece.split_once("}}").expect("a placeholder is closed");
        let (_, value) = values.iter().find(|(known, _)| *known == name).expect("it has a value");
        text + value + rest
    })
}
