//! The Rust of a new kata's crate. Pasted text enters only as an escaped literal.

use kata_import::Examples;
use kata_judge::model::signature::{Parameter, Signature};
use kata_judge::toolchain::{rust, starter};

use super::pattern::Pattern;
use super::{Blueprint, NewFile};

macro_rules! template {
    ($name:literal) => {
        include_str!(concat!("../../templates/", $name, ".in"))
    };
}

/// Names that a kata's source already uses, and that its type therefore cannot have.
const TAKEN: &str = "Input Answer Checked Pitfall Shape Stdio Scanner Violation Rng \
    Serialize Deserialize String Vec Option Some None Ok Err Result Box";

pub fn files(blueprint: &Blueprint) -> Vec<NewFile> {
    let Blueprint { slug, problem, signature, constraints, is_blank, .. } = blueprint;
    let mut kata = blueprint.words().concat();
    if TAKEN.split_whitespace().any(|taken| taken == kata) {
        kata += "Kata";
    }
    let mut values = vec![
        ("slug", slug.clone()),
        ("crate", slug.replace('-', "_")),
        ("Kata", kata),
        (
            "about limits",
            if constraints.is_some() { LIMITS_ARE_DATA } else { LIMITS_ARE_GUESSED }.to_owned(),
        ),
    ];
    let mut files = vec![
        ("src/naive.rs", template!("naive.rs")),
        ("src/reference.rs", template!("reference.rs")),
        ("src/pitfalls.rs", template!("pitfalls.rs")),
        ("src/lib.rs", template!("lib.rs")),
        ("Cargo.toml", template!("Cargo.toml")),
        ("src/main.rs", template!("main.rs")),
        ("src/traits.rs", template!("traits.rs")),
        ("src/why.rs", template!("why.rs")),
    ];
    match signature {
        Some(signature) if constraints.is_some() => {
            values.extend(function_parts(signature, NO_CHECKS.to_owned(), ""));
            files.push(("src/inputs.rs", template!("inputs-limits.rs")));
        }
        Some(signature) => {
            let (checks, random) = guessed_rust(signature, &problem.examples);
            values.extend(function_parts(signature, checks, RANDOM));
            values.push(("random", random));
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

const LIMITS_ARE_DATA: &str =
    "The limits are `[input]` in kata.toml. Check here what it cannot say.";
const LIMITS_ARE_GUESSED: &str =
    "These limits are a guess from the examples. Replace them with the statement's.";
const SAMPLE_CHECKS: &str = r#"fn validate(Input { numbers }: &Input) -> Checked {
    validate::within("N", numbers.len(), 1..=1000)?;
    validate::each_within("numbers", numbers, 1..=1000)
}"#;
const SAMPLE_GENERATOR: &str = "pub fn random(rng: &mut Rng, size: usize) -> Input {
    let count = rng.between(1..=size);
    Input { numbers: rng.list(count, |rng| rng.between(1..=9)) }
}";
const NO_CHECKS: &str = "fn validate(_input: &Input) -> Checked { Ok(()) }";
const RANDOM: &str = ", RANDOM = inputs::random";

type Values = Vec<(&'static str, String)>;

fn stdin_parts(fields: &str, answer: &str, checks: &str, has_generator: bool) -> Values {
    let random = if has_generator { RANDOM } else { "" };
    vec![
        ("modules", "mod stdio;".to_owned()),
        ("imports", validate_import(checks).to_owned()),
        ("fields", fields.to_owned()),
        ("answer", answer.to_owned()),
        ("wiring", format!("{random}, STDIO = stdio::FORMAT")),
        ("validate", checks.to_owned()),
    ]
}

/// The names of the fields. The generator's own variables come first, so that none of them is hidden.
fn field_names(signature: &Signature) -> Vec<String> {
    let own = ["rng", "size", "item"].map(String::from);
    let names = signature.params.iter().map(|param| rust::variable(&param.name));
    starter::unique(own.iter().cloned().chain(names)).split_off(own.len())
}

fn function_parts(signature: &Signature, checks: String, wiring: &str) -> Values {
    let mut fields = String::new();
    for (Parameter { name: given, kind }, name) in
        signature.params.iter().zip(field_names(signature))
    {
        if name != *given {
            fields += &format!("#[serde(rename = {given:?})]\n");
        }
        fields += &format!("pub {name}: {kind},\n");
    }
    vec![
        ("modules", String::new()),
        ("imports", validate_import(&checks).to_owned()),
        ("fields", fields),
        ("answer", signature.returns.to_string()),
        ("wiring", wiring.to_owned()),
        ("validate", checks),
    ]
}

/// A validator and a generator, for a kata that has no `[input]`.
fn guessed_rust(signature: &Signature, examples: &Examples) -> (String, String) {
    let Examples::Function { cases, .. } = examples else { unreachable!("it has a signature") };
    let names = field_names(signature);
    let (mut draws, mut checks, mut checked) = (String::new(), String::new(), Vec::new());
    for (index, (Parameter { name: given, kind }, name)) in
        signature.params.iter().zip(&names).enumerate()
    {
        let pattern =
            Pattern::of(kind, &cases.iter().map(|case| &case.args[index]).collect::<Vec<_>>());
        draws += &format!("let {name} = {};\n", pattern.generator());
        let check = pattern.validator(given, name);
        checked.push(if check.is_empty() { format!("{name}: _") } else { name.clone() });
        checks += &check;
    }
    let (checked, names) = (checked.join(", "), names.join(", "));
    let size = if draws.contains("=size.min(") { "size" } else { "_size" };
    (
        format!("fn validate(Input {{ {checked} }}: &Input) -> Checked {{ {checks} Ok(()) }}"),
        format!(
            "pub fn random(rng: &mut Rng, {size}: usize) -> Input {{\n{draws}Input {{ {names} }} }}"
        ),
    )
}

fn validate_import(checks: &str) -> &'static str {
    if checks.contains("validate::") { "validate" } else { "" }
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
