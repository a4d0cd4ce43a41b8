//! Picks from all that g++ or clang warns of what hardly ever is a false alarm.

use crate::model::leads::CompilerWarning;
use crate::syntax::is_listed;
use crate::toolchain::Attempt;

/// Each compiler knows only some of these, and g++ refuses a flag that it does not know. So all
/// warnings are asked for.
const TELLING: &str = "array-bounds bool-compare bool-operation constant-conversion div-by-zero \
    division-by-zero empty-body integer-overflow literal-conversion logical-not-parentheses \
    memset-elt-size memset-transposed-args overflow parentheses self-assign sequence-point \
    shift-count-overflow sizeof-array-argument sizeof-pointer-memaccess string-compare \
    tautological-compare tautological-constant-compare tautological-overlap-compare \
    tautological-unsigned-zero-compare type-limits uninitialized unsequenced unused-comparison \
    unused-result unused-value";
/// These come under those names too. The first is a matter of style, and the others of habit.
const HARMLESS: [&str; 6] = [
    "parentheses around '",
    "parentheses around arithmetic",
    "operand of comma",
    "comma operator",
    "scanf",
    "freopen",
];
pub const FLAGS: [&str; 4] = ["-fsyntax-only", "-Wall", "-Wextra", "-Werror"];

/// `said` is the compiler's output for `attempt`, which it knew as `file`.
pub fn telling(said: &str, attempt: &Attempt, file: &str) -> Vec<CompilerWarning> {
    let warning = |line: &str| {
        let (line, flag) = line.strip_suffix(']')?.rsplit_once(" [-Werror")?;
        let name = flag.strip_prefix(",-W").or(flag.strip_prefix('='))?;
        let is_telling = is_listed(name, TELLING) && !HARMLESS.iter().any(|it| line.contains(it));
        // Many write `for (i; i < n; i++)`.
        let is_idiom = |it: &CompilerWarning| name == "unused-value" && it.code.starts_with("for");
        let (place, message) = line.strip_prefix(file)?.split_once(": error: ")?;
        let line = place.split(':').nth(1)?.parse().ok()?;
        attempt.warning(line, message).filter(|it| is_telling && !is_idiom(it))
    };
    said.lines().filter_map(warning).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::gcc("a.cpp:2:7: error: no effect [-Werror=unused-value]", Some("no effect"))]
    #[case::clang("a.cpp:2:7: error: empty body [-Werror,-Wempty-body]", Some("empty body"))]
    #[case::common("a.cpp:2:7: error: signs differ [-Werror,-Wsign-compare]", None)]
    #[case::style(
        "a.cpp:2:7: error: suggest parentheses around '&&' within '||' [-Werror=parentheses]",
        None
    )]
    #[case::habit(
        "a.cpp:2:7: error: ignoring return value of 'int scanf()' [-Werror=unused-result]",
        None
    )]
    #[case::idiom("a.cpp:1:6: error: no effect [-Werror=unused-value]", None)]
    #[case::library("vector:2:7: error: no effect [-Werror=unused-value]", None)]
    fn only_a_telling_warning_of_the_attempts_own_is_kept(
        #[case] said: &str,
        #[case] kept: Option<&str>,
    ) {
        let attempt = Attempt { code: "for (i;;)\n  second;".into(), ..Attempt::default() };
        let kept =
            kept.map(|it| CompilerWarning { line: 2, code: "second;".into(), message: it.into() });
        assert_eq!(telling(said, &attempt, "a.cpp"), Vec::from_iter(kept));
    }
}
