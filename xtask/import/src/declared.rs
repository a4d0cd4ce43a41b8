//! What a starter or a solution declares: the order of the parameters, and which are `long`.

use super::{Examples, Imported};

const TYPES: [&str; 9] =
    ["String", "bool", "boolean", "double", "int", "ll", "long", "string", "vector"];

/// Follows the declarations of `solution` in `texts`, since that is how an attempt will be called.
pub(super) fn follow(problem: &mut Imported, texts: &[&str]) {
    let Examples::Function { params, .. } = &problem.examples else {
        return;
    };
    let orders: Vec<_> = texts.iter().flat_map(|text| orders(text, params)).collect();
    if let Some(order) = orders.first().filter(|&first| orders.iter().all(|other| other == first)) {
        problem.examples.reorder(order);
    }
    problem.declared_long =
        problem.declared_long.take().or_else(|| texts.iter().find_map(|text| long_types(text)));
}

/// The order of `params` in each declaration that names them all.
fn orders<'a>(text: &'a str, params: &[String]) -> Vec<Vec<&'a str>> {
    let lists = text.split(" solution").zip(text.split(" solution").skip(1));
    let lists = lists.filter_map(|(before, after)| {
        let before = before.rsplit('\n').next()?.trim();
        let is_call =
            before.is_empty() || before.ends_with("return") || before.contains(['=', '(']);
        let list = after.trim_start_matches([' ', '=']).strip_prefix('(')?.split_once(')')?.0;
        (!is_call).then_some(list)
    });
    let names = |list| words(list).filter(|word| params.iter().any(|name| name == word)).collect();
    lists.map(names).filter(|names: &Vec<_>| names.len() == params.len()).collect()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

/// For each parameter and then for the answer, from the first such declaration in `text`.
fn long_types(text: &str) -> Option<Vec<bool>> {
    let has = |text: &str, wanted: &[&str]| words(text).any(|word| wanted.contains(&word));
    text.match_indices(" solution(").find_map(|(at, name)| {
        let answer = text[..at].rsplit('\n').next().filter(|answer| !answer.contains('='))?;
        let (params, _) = text[at + name.len()..].split_once(')')?;
        let parts = || params.split(',').chain([answer]);
        parts()
            .all(|part| has(part, &TYPES))
            .then(|| parts().map(|part| has(part, &["long", "ll"])).collect())
    })
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("class Solution {\n  public long solution(int n, int[] times) {", Some(vec![false, false, true]))]
    #[case("int a = solution(n);\nvector<int> solution(long long k,\n string s)", Some(vec![true, false, false]))]
    #[case("def solution(n: int) -> int:", None)]
    fn only_a_typed_declaration_is_read(#[case] text: &str, #[case] wanted: Option<Vec<bool>>) {
        assert_eq!(long_types(text), wanted);
    }
}
