//! Whatever `Constraint::new` accepts is read back from its text as the same rules.

use rstest::rstest;
use serde_json::{Value, json};

use super::*;
use crate::Rng;

const NAMES: [&str; 14] =
    ["a", "xs", "in", "like", "len", "same", "e", "inf", "_1", "점수", "N", "2d", "a b", ""];
const LETTERS: &str = "azAZ09가힣--- .,\"\\{}[]|)=^\n\u{a0}";
const NUMBERS: [f64; 14] =
    [0.0, 1.0, 2.0, 0.1, 1e-9, 999.0, 1234.5678, 1e6, 1e7, 1e22, 1e23, 1e300, f64::MAX, f64::NAN];
const WHOLE_NUMBERS: [i64; 8] = [i64::MIN, -5, 0, 1, 7, 10, 100, i64::MAX];

#[test]
fn a_built_line_is_read_back_as_the_same_rules() {
    let mut rng = Rng::new(1);
    let mut kinds = std::collections::HashSet::new();
    for _ in 0..20_000 {
        let Some(line) = Constraint::new(rules(&mut rng)) else { continue };
        let read = Constraint::parse(&line.to_string()).map(|it| it.rules);
        assert_eq!(read.as_ref(), Ok(&line.rules), "{line}");
        kinds.insert(std::mem::discriminant(&line.rules[0]));
    }
    assert_eq!(kinds.len(), 15);
}

#[rstest]
#[case("n>=1", "1 <= n")]
#[case("1 ≤ k≤len(xs)-1", "1 <= k <= len(xs) - 1")]
#[case("-1e9 < n*2 < 5_000", "-10^9 < 2 * n < 5,000")]
#[case(r#"s[i]  in  "a-a-z0-9""#, r#"s[i] in "a-a-z0-9""#)]
#[case(r#"s like ["{[a-z]2..2|00..9}, ..."]"#, r#"s like "{[a-z]2|00..09}, ...""#)]
fn a_persons_line_keeps_its_spelling_and_a_built_one_has_the_usual(
    #[case] own: &str,
    #[case] usual: &str,
) {
    let line = Constraint::parse(own).unwrap();
    assert_eq!(line.to_string(), own);
    assert_eq!(Constraint::new(line.rules).unwrap().to_string(), usual);
}

fn rules(rng: &mut Rng) -> Vec<Rule> {
    let own = place(rng);
    vec![match rng.between(0..=16) {
        0 => Rule::Remainder { of: quantity(rng), divisor: whole(rng), remainder: whole(rng) },
        1 => Rule::OneOf(own, few(rng, value)),
        2 => Rule::Letters(own, alphabet(rng)),
        3 => Rule::Among(own, if rng.chance(0.8) { place(rng).items() } else { place(rng) }),
        4 => rng.pick(&[Rule::Distinct, Rule::Ascending, Rule::Descending, Rule::Acyclic])(own),
        5 => rng.pick(&[Rule::Same, Rule::PowerOfTwo])(quantity(rng)),
        6..=10 => Rule::Like(own, few(rng, form)),
        11 => Rule::Simple(own),
        12 => Rule::Connected(own, quantity(rng)),
        13 => Rule::Earlier(own, place(rng), value(rng)),
        _ => return chain(rng),
    }]
}

fn chain(rng: &mut Rng) -> Vec<Rule> {
    let mut end = formula(rng);
    few(rng, |rng| {
        let start = std::mem::replace(&mut end, formula(rng));
        let sign = *rng.pick(&[Sign::Less, Sign::AtMost, Sign::Equal, Sign::Unequal]);
        Rule::Compare(if rng.chance(0.9) { start } else { formula(rng) }, sign, end.clone())
    })
}

fn formula(rng: &mut Rng) -> Formula {
    Formula(few(rng, |rng| Product {
        factor: rng.pick(&NUMBERS) * rng.pick(&[1.0, -1.0]),
        quantities: if rng.chance(0.5) { few(rng, quantity) } else { Vec::new() },
    }))
}

fn quantity(rng: &mut Rng) -> Quantity {
    let measures = [
        Measurement::Number,
        Measurement::Length,
        Measurement::Sum,
        Measurement::Count(value(rng)),
    ];
    Quantity { measure: rng.pick(&measures).clone(), place: place(rng) }
}

fn place(rng: &mut Rng) -> Place {
    let index = |rng: &mut Rng| match rng.chance(0.7) {
        true => Index::Every(*rng.pick(&['i', 'j', 'k', 'e', '가', '1'])),
        false => Index::At(rng.between(0..=11)),
    };
    Place { parameter: rng.pick(&NAMES).to_string(), indices: few(rng, index) }
}

fn value(rng: &mut Rng) -> Value {
    let values = [
        json!(text(rng)),
        json!(whole(rng)),
        json!(rng.pick(&NUMBERS)),
        json!(true),
        json!([text(rng), [1]]),
        json!({ "key": text(rng) }),
    ];
    rng.pick(&values).clone()
}

fn form(rng: &mut Rng) -> TextForm {
    let pieces = few(rng, |rng| match rng.chance(0.4) {
        true => TextForm::text(&text(rng)),
        false => TextForm::any_of(few(rng, choice)),
    });
    let form = TextForm::from_iter(pieces);
    if rng.chance(0.3) { form.repeated(&text(rng)) } else { form }
}

fn choice(rng: &mut Rng) -> Choice {
    match rng.between(0..=3) {
        0 => Choice::Text(text(rng)),
        1 => Choice::Number { range: whole(rng)..=whole(rng), width: rng.between(0..=3) },
        2 => Choice::word(alphabet(rng)),
        _ => Choice::Word {
            alphabet: alphabet(rng),
            length: rng.between(0..=2)..=rng.between(0..=3),
        },
    }
}

fn alphabet(rng: &mut Rng) -> Alphabet {
    let count = rng.between(0..=5);
    Alphabet(rng.list(count, |rng| {
        let first = letter(rng);
        first..=if rng.chance(0.8) { first } else { letter(rng) }
    }))
}

fn text(rng: &mut Rng) -> String {
    let ending = *rng.pick(&["", "", "", "", ".", "..", "...", "[a]"]);
    String::from_iter(few(rng, letter)) + ending
}

fn letter(rng: &mut Rng) -> char {
    *rng.pick(&Vec::from_iter(LETTERS.chars()))
}

fn whole(rng: &mut Rng) -> i64 {
    *rng.pick(&WHOLE_NUMBERS)
}

fn few<T>(rng: &mut Rng, item: impl FnMut(&mut Rng) -> T) -> Vec<T> {
    let count = *rng.pick(&[0, 1, 1, 1, 1, 2, 2, 3]);
    rng.list(count, item)
}
