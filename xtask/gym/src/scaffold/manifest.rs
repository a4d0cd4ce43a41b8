//! The text of a new kata's `kata.toml`. Pasted text enters only as an escaped string.

use std::fmt::Display;

use anyhow::Result;
use kata_import::Imported;
use kata_judge::model::constraints::Constraints;
use kata_judge::model::manifest::{Compare, Limits, Programs};
use kata_judge::model::signature::{Parameter, Signature};

use super::{Blueprint, Layout};

const FOR_AUTHORS: &str = "topics = []
# The katas to solve before this one.
after = []
# Three of them, from a nudge to the method.
hints = []
";
const NAIVE_FAILS: &str = r#"# The cases that the naive version cannot finish, such as "efficiency/largest" = "time-limit".
[naive_fails]
"#;

pub fn text(blueprint: &Blueprint) -> Result<String> {
    let Blueprint { problem, signature, constraints, layout, .. } = blueprint;
    let has_programs = problem.programs != Programs::default();
    let parts = [
        Some(head(blueprint)),
        signature.as_ref().map(function),
        constraints.as_ref().map(input),
        has_programs.then(|| programs(&problem.programs)).transpose()?,
        Some(limits(problem)),
        compare(blueprint.compare()),
        (*layout != Layout::Data).then(|| NAIVE_FAILS.to_owned()),
    ];
    Ok(parts.into_iter().flatten().collect::<Vec<_>>().join("\n"))
}

fn quote(text: &str) -> String {
    toml::Value::from(text).to_string()
}

fn head(blueprint @ Blueprint { problem, layout, is_blank, .. }: &Blueprint) -> String {
    let mut head = format!("title = {}\n", quote(&blueprint.title()));
    if let Some((site, number)) = &problem.source {
        head += &format!("source = {{ site = {}, number = {number} }}\n", quote(site));
    }
    if let Some(level) = problem.level.or(is_blank.then_some(1)) {
        head += &format!("level = {level}\n");
    }
    head + if *layout == Layout::Data { "" } else { FOR_AUTHORS }
}

fn function(signature: &Signature) -> String {
    let params: Vec<String> = signature.params.iter().map(Parameter::to_string).collect();
    let (params, returns) = (toml::Value::from(params), &signature.returns);
    let mut table = format!("[function]\nparams = {params}\nreturns = \"{returns}\"\n");
    if let Some(name) = &signature.in_place {
        table += &format!("in_place = {}\n", quote(name));
    }
    if let Some(names) = signature.long_names() {
        let names = toml::Value::from(names);
        table += &format!("# What is `long` in Java's and C++'s starters.\nlong = {names}\n");
    }
    table
}

fn input(Constraints { limits, guessed, unread, unread_if_large }: &Constraints) -> String {
    let if_large = match &unread_if_large[..] {
        [] => String::new(),
        lines => format!(
            "# The same, but only a large input can break these.\nunread_if_large = {}\n",
            one_a_line(lines)
        ),
    };
    format!(
        "[input]\n\
         # Every input keeps these.\n\
         limits = {}\n\
         # Guessed from the examples. A failure that needs one to be broken is unconfirmed.\n\
         guessed = {}\n\
         # Not understood. Write each as a limit if you can, and then delete it here.\n\
         unread = {}\n{if_large}",
        one_a_line(limits),
        one_a_line(guessed),
        one_a_line(unread)
    )
}

fn one_a_line(items: &[impl Display]) -> String {
    let lines: String =
        items.iter().map(|it| format!("\n    {},", quote(&it.to_string()))).collect();
    if lines.is_empty() { "[]".to_owned() } else { format!("[{lines}\n]") }
}

fn programs(programs: &Programs) -> Result<String> {
    Ok(format!("[programs]\n{}", toml::to_string_pretty(programs)?))
}

/// A site's time limit is for native code. Python gets what the defaults give it: five times that.
fn limits(problem: &Imported) -> String {
    let default = Limits::default();
    let native_ms =
        problem.time_limit_ms.map_or(default.native_ms.into(), |ms| ms.clamp(1, 600_000));
    // Python itself takes some of the memory.
    let memory_mib =
        problem.memory_mib.map_or(default.memory_mib.into(), |mib| mib.clamp(32, 16_384));
    let python_ms = 5 * native_ms;
    format!(
        "[limits]\nnative_ms = {native_ms}\npython_ms = {python_ms}\nmemory_mib = {memory_mib}\n"
    )
}

fn compare(
    Compare { tolerance, any_order, any_layout, needs_checker, .. }: Compare,
) -> Option<String> {
    let lines = [
        tolerance.map(|error| format!("tolerance = {error:e}\n")),
        any_order.then(|| "any_order = true\n".to_owned()),
        any_layout.then(|| "any_layout = true\n".to_owned()),
        needs_checker.then(|| "needs_checker = true\n".to_owned()),
    ];
    let lines: String = lines.into_iter().flatten().collect();
    (!lines.is_empty()).then(|| format!("[compare]\n{lines}"))
}
