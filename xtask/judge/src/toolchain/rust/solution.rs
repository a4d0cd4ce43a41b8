//! A kata's reference as one file that can be pasted and judged.

use anyhow::Result;

use super::{declarations, header, variables};
use crate::model::signature::Signature;
use crate::model::workspace::Workspace;
use crate::toolchain::Solution;

/// The kata's `adapter.rs`, or one made from its signature, and then the reference and its model as
/// modules. The explanation is the comment at the head of the reference.
pub fn read(workspace: &Workspace, slug: &str, signature: Option<&Signature>) -> Result<Solution> {
    let (folder, files) = (workspace.problem(slug), workspace.files);
    let optional = |name: &str| {
        let path = folder.join(name);
        files.exists(&path).then(|| files.read(&path)).transpose()
    };
    let path = folder.join("src").join("reference.rs");
    let text = files.read(&path)?;
    let head = text.split_inclusive('\n').take_while(|line| line.starts_with("//!"));
    let explanation: Vec<&str> = head.clone().map(|line| line["//!".len()..].trim()).collect();
    let reference = text[head.map(str::len).sum()..].trim();

    let code = match optional("adapter.rs")?.or_else(|| signature.map(adapter)) {
        Some(adapter) => {
            let model = optional("src/model.rs")?.map(|model| module("model", &model));
            let parts = [adapter.trim().to_owned(), module("reference", reference)];
            parts.into_iter().chain(model).collect::<Vec<_>>().join("\n\n")
        }
        None => reference.to_owned(),
    };
    Ok(Solution { path, explanation: explanation.join("\n"), code })
}

fn adapter(signature: &Signature) -> String {
    let fields: String =
        declarations(signature).iter().map(|each| format!("    {each},\n")).collect();
    let mut values = variables(signature);
    let (store, end) = match signature.in_place_index() {
        Some(index) => {
            let name = values[index].clone();
            values[index] = format!("{name}: {name}.clone()");
            (format!("*{name} = "), ";")
        }
        None => (String::new(), ""),
    };
    format!(
        "{} {{\n    {store}reference::solve(&Input {{ {} }}){end}\n}}\n\n\
         struct Input {{\n{fields}}}\n\ntype Answer = {};",
        header(signature),
        values.join(", "),
        signature.returns
    )
}

fn module(name: &str, code: &str) -> String {
    let lines = code.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n");
    format!("mod {name} {{\n{}}}", lines.collect::<String>())
}
