//! Which integers the site declares as `long`, where a Java or C++ `solution` is at hand.

const TYPES: [&str; 9] =
    ["String", "bool", "boolean", "double", "int", "ll", "long", "string", "vector"];

/// For each parameter and then for the answer, from the first such declaration in `text`.
pub(super) fn long_types(text: &str) -> Option<Vec<bool>> {
    let has = |text: &str, wanted: &[&str]| {
        let mut words = text.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        words.any(|word| wanted.contains(&word))
    };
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
