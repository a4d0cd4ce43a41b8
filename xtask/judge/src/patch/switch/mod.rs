//! Many small edits in one program, of which a number that is read at run time picks one.
//!
//! The statement or the expression around an edit is written once more, with the edit made. Each
//! loop and each call uses up fuel, so that an edit that runs on ends by itself.

mod choices;
mod constants;
mod units;

use self::units::{EditUnit, unit_of};
use super::dialect::Dialect;
use super::probes::{can_probe, own_nodes};
use super::{Patch, Wrap};
use crate::edits::SmallEdit;
use crate::syntax::{Callable, Grammar, LOOPS, Node, Syntax};

pub struct Switched {
    pub patch: Patch,
    /// What picks each edit. `None` for one that needs a build of its own.
    pub numbers: Vec<Option<usize>>,
}

pub fn build(syntax: &Syntax, edits: &[SmallEdit]) -> Switched {
    let dialect = Dialect(syntax.grammar());
    let (mut wraps, mut numbers) = (fuel(syntax, dialect), vec![None; edits.len()]);
    let mut units: Vec<(EditUnit, Vec<usize>)> = Vec::new();
    let fixed = constants::find(syntax);
    for (at, edit) in edits.iter().enumerate() {
        let Some(unit) = unit_of(syntax, &fixed, edit) else { continue };
        match units.iter_mut().find(|(known, _)| *known == unit) {
            Some((_, own)) => own.push(at),
            None => units.push((unit, vec![at])),
        }
    }
    let mut changed: Vec<Node> = Vec::new();
    for constant in
        units.iter().filter_map(|(unit, _)| unit.node.parent()).filter(|it| it.is("const_item"))
    {
        if !changed.contains(&constant) {
            wraps.extend(constants::as_variable(syntax, constant).into_iter().flatten());
            changed.push(constant);
        }
    }
    let lazy = Vec::from_iter(changed.iter().filter_map(|it| Some(it.field("name")?.text())));
    let mut next = 1;
    for (unit, own) in units {
        let range = next..next + own.len();
        own.iter().zip(range.clone()).for_each(|(&at, number)| numbers[at] = Some(number));
        next = range.end;
        wraps.push(unit.wrap(dialect, &lazy, range, own.iter().map(|&at| &edits[at])));
    }
    Switched { patch: Patch::new(syntax, wraps), numbers }
}

/// Tells whether [`build`] gives an edit a number.
pub fn can_switch(syntax: &Syntax) -> impl Fn(&SmallEdit) -> bool {
    let fixed = constants::find(syntax);
    move |edit| unit_of(syntax, &fixed, edit).is_some()
}

fn fuel(syntax: &Syntax, dialect: Dialect) -> Vec<Wrap> {
    let burn = format!("{{ {}at(0); ", dialect.library());
    let bodies =
        syntax.root().descendants().filter_map(Callable::of).filter(|&body| can_probe(body));
    let mut blocks: Vec<Node> = bodies.map(|body| body.code).collect();
    let script = (dialect.0 == Grammar::JavaScript).then(|| syntax.root());
    let loops = blocks.iter().copied().chain(script).flat_map(own_nodes).filter(|it| it.is(LOOPS));
    let rounds: Vec<Node> = loops.filter_map(|it| it.field("body")).collect();
    let mut wraps = Vec::new();
    blocks.retain(|&code| {
        let is_block = code.text().starts_with('{');
        wraps.extend((!is_block).then(|| Wrap::new(code, "($kata.at(0), ", ")")));
        is_block
    });
    wraps.extend(blocks.into_iter().chain(rounds).map(|code| Wrap::new(code, &burn, " }")));
    wraps
}
