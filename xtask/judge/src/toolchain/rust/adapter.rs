//! Writes the `solution` that calls a kata's reference, and the types that the reference needs.

use std::collections::HashSet;

use super::kata_types::{InputField, KataTypes};
use super::{header, variables};
use crate::model::signature::{Signature, Type};
use crate::syntax::{Grammar, Node, Syntax};

/// A longer array is not written out item by item.
const MOST_LISTED_ITEMS: usize = 6;

/// The head of a file that goes on with `modules`. Where the types in `library`, the kata's
/// `lib.rs`, cannot be converted to and from those of the signature, it takes the signature's.
pub fn write(signature: &Signature, library: &str, modules: &str) -> String {
    let syntax = Syntax::of(Grammar::Rust, modules);
    let used = syntax.root().tokens().map(Node::text).collect();
    let own = KataTypes::read(library).and_then(|types| with_types(signature, &types, &used));
    own.or_else(|| with_types(signature, &KataTypes::of(signature), &used))
        .expect("a signature fits its own types")
}

/// A field that is not among the `used` names is left out, since the compiler would warn of it.
fn with_types(signature: &Signature, types: &KataTypes, used: &HashSet<&str>) -> Option<String> {
    let mut names = variables(signature);
    let in_place = signature.in_place_index();
    let (mut statements, mut values, mut fields) = (Vec::new(), Vec::new(), Vec::new());
    for (index, (name, param)) in names.iter_mut().zip(&signature.params).enumerate() {
        let field = types.field(&param.name, name)?;
        if !used.contains(field.name.as_str()) && in_place != Some(index) {
            name.insert(0, '_');
            continue;
        }
        let argument =
            if in_place == Some(index) { format!("{name}.clone()") } else { name.clone() };
        let mut value = convert(&argument, &param.kind, &types.resolve(&field.kind)?)?;
        if value != argument && in_place != Some(index) {
            statements.push(format!("let {name} = {value};"));
            value = argument;
        }
        values.push(if value == field.name { value } else { format!("{}: {value}", field.name) });
        fields.push(field);
    }
    let call = format!("reference::solve(&Input {{ {} }})", values.join(", "));
    let answer = convert(&call, &types.resolve(&types.answer)?, &signature.returns)?;
    statements.push(match in_place {
        Some(index) => format!("*{} = {answer};", names[index]),
        None => answer,
    });

    let body = statements.join("\n    ");
    let declare = |InputField { name, kind, .. }: &&InputField| format!("    {name}: {kind},\n");
    let mut items = vec![
        format!("{} {{\n    {body}\n}}", header(signature, &names)),
        format!("struct Input {{\n{}}}", fields.iter().map(declare).collect::<String>()),
        format!("type Answer = {};", types.answer),
    ];
    let kinds = fields.iter().map(|field| field.kind.as_str()).chain([types.answer.as_str()]);
    items.extend(types.aliases_in(kinds.chain(used.iter().copied())));
    Some(items.join("\n\n"))
}

/// An expression for `value` in another type, if the two differ only in lists and arrays.
fn convert(value: &str, from: &Type, to: &Type) -> Option<String> {
    let is_same = |ours: &Type, theirs: &Type| ours.to_string() == theirs.to_string();
    Some(match (from, to) {
        _ if is_same(from, to) => value.to_owned(),
        (Type::Array(ours, _), Type::List(theirs)) if is_same(ours, theirs) => {
            format!("{value}.to_vec()")
        }
        (Type::List(ours), Type::Array(theirs, length)) if is_same(ours, theirs) => {
            let is_copy = matches!(**ours, Type::Bool | Type::Int(_) | Type::Float | Type::Char);
            if is_copy && *length <= MOST_LISTED_ITEMS {
                let items: Vec<_> = (0..*length).map(|at| format!("{value}[{at}]")).collect();
                format!("[{}]", items.join(", "))
            } else {
                format!("{value}.try_into().expect(\"{length} items\")")
            }
        }
        (Type::List(ours) | Type::Array(ours, _), Type::List(theirs)) => {
            match convert("row", ours, theirs)?.as_str() {
                "row.to_vec()" => format!("{value}.into_iter().map(Vec::from).collect()"),
                row if row.starts_with('[') => format!("{value}.iter().map(|row| {row}).collect()"),
                row => format!("{value}.into_iter().map(|row| {row}).collect()"),
            }
        }
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn adapter(function: &str, library: &str) -> String {
        write(&toml::from_str(function).unwrap(), library, "fn f(Input { a, digit }: Input) {}")
    }

    #[test]
    fn lists_become_arrays_and_only_what_the_reference_needs_is_declared() {
        let function = "params = ['N: u8', 'b: u8', 'a: Vec<Vec<i32>>']\nreturns = 'Vec<Vec<i32>>'";
        let library = "/// x and y.\npub type Point = [Length; 2];\ntype Length = i32;\n\
            type Spare = u8;\n#[derive(Clone)]\npub struct Input {\n pub a: Vec<Point>, pub b: u8,\n\
            #[serde(default, rename = \"N\")]\n /// From 1.\n pub digit: u8 }\n\
            pub type Answer = Vec<Point>;";
        let wanted = "\
fn solution(n: u8, _b: u8, a: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let a = a.iter().map(|row| [row[0], row[1]]).collect();
    reference::solve(&Input { digit: n, a }).into_iter().map(Vec::from).collect()
}

struct Input {
    digit: u8,
    a: Vec<Point>,
}

type Answer = Vec<Point>;

/// x and y.
type Point = [Length; 2];

type Length = i32;";
        assert_eq!(adapter(function, library), wanted);
    }

    #[rstest]
    #[case::texts("[String; 2]", "let a = a.try_into().expect(\"2 items\");")]
    #[case::of_its_own("Vec<Word>", "    a: Vec<String>,")]
    #[case::endless("Loop", "    a: Vec<String>,")]
    fn a_field_is_converted_or_else_takes_the_signatures_type(
        #[case] kind: &str,
        #[case] wanted: &str,
    ) {
        let library = format!("struct Input {{ a: {kind} }} type Answer = u8; type Loop = Loop;");
        let code = adapter("params = ['a: Vec<String>']\nreturns = 'u8'", &library);
        assert!(code.contains(wanted), "{code}");
    }

    #[test]
    fn an_answer_in_place_is_stored_in_its_argument() {
        let function = "params = ['a: Vec<u8>']\nreturns = 'Vec<u8>'\nin_place = 'a'";
        let code = adapter(function, "struct Input { a: Vec<u8> } type Answer = [u8; 2];");
        assert!(
            code.contains("*a = reference::solve(&Input { a: a.clone() }).to_vec();"),
            "{code}"
        );
    }
}
