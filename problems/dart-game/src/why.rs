//! What each throw is worth, and which marks change it.

use harness::{listed, text};

use crate::{Answer, Input, after_throw};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let throws = throws(input);
    let mut values = Vec::new();
    for (at, &throw) in throws.iter().enumerate() {
        let (value, product) = worth(throw, throws.get(at + 1).copied());
        lines.push(text!(
            "why-throw",
            "{throw} is worth {product} = {value}.",
            throw,
            product,
            value
        ));
        values.push(value);
    }
    if throws[0].ends_with('*') {
        lines.push(text!(
            "why-first-star",
            "The * of the first throw has no earlier throw to double."
        ));
    }
    if throws[2].ends_with('*') {
        lines.push(text!(
            "why-last-star",
            "The * of the third throw does not reach the first throw."
        ));
    }
    let term = |&value: &i32| if value < 0 { format!("({value})") } else { value.to_string() };
    let terms = listed(values.iter().map(term), " + ");
    let sum: Answer = values.iter().sum();
    lines.push(text!("why-sum", "The sum: {terms} = {sum}.", terms, sum));
    sum
}

fn throws(Input { dart_result }: &Input) -> Vec<&str> {
    let mut rest = dart_result.as_str();
    let mut throws = Vec::new();
    while let Some(after) = after_throw(rest) {
        throws.push(&rest[..rest.len() - after.len()]);
        rest = after;
    }
    throws
}

/// The value of a throw, and the product that gives it.
fn worth(throw: &str, next: Option<&str>) -> (i32, String) {
    let (number, ending) = throw.split_at(throw.find(['S', 'D', 'T']).expect("it has a letter"));
    let base: i32 = number.parse().expect("a throw begins with a number");
    let mut factors = vec![match &ending[..1] {
        "S" => (base, format!("{base}¹")),
        "D" => (base.pow(2), format!("{base}²")),
        _ => (base.pow(3), format!("{base}³")),
    }];
    match &ending[1..] {
        "*" => factors.push((2, text!("why-own-star", "2 (its *)"))),
        "#" => factors.push((-1, text!("why-own-hash", "-1 (its #)"))),
        _ => {}
    }
    if next.is_some_and(|it| it.ends_with('*')) {
        factors.push((2, text!("why-next-star", "2 (the next throw's *)")));
    }
    let (values, words): (Vec<i32>, Vec<String>) = factors.into_iter().unzip();
    (values.iter().product(), listed(words, " × "))
}
