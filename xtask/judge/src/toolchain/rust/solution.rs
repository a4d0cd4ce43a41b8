//! A kata's reference as one file that can be pasted and judged.

use anyhow::Result;

use super::adapter;
use crate::model::signature::Signature;
use crate::model::workspace::Workspace;
use crate::toolchain::Solution;

/// The kata's `adapter.rs`, or one made from its types, and then the reference and its model as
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

    let model = optional("src/model.rs")?.map(|model| module("model", &model));
    let modules = [module("reference", reference)].into_iter().chain(model);
    let modules = modules.collect::<Vec<_>>().join("\n\n");
    let adapter = match (optional("adapter.rs")?, signature) {
        (None, Some(signature)) => {
            let library = optional("src/lib.rs")?.unwrap_or_default();
            Some(adapter::write(signature, &library, &modules))
        }
        (own, _) => own,
    };
    let code = adapter.map_or(reference.to_owned(), |it| format!("{}\n\n{modules}", it.trim()));
    Ok(Solution { path, explanation: explanation.join("\n"), code })
}

fn module(name: &str, code: &str) -> String {
    let lines = code.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n");
    format!("mod {name} {{\n{}}}", lines.collect::<String>())
}
