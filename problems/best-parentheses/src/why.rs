//! The expression with its best parentheses.
//!
//! One best way always has a simple form: a parenthesis opens after one minus and runs to the end.
//! Within it, each later minus takes all that is added after it, so those numbers count up.

use harness::text;

use crate::{Answer, Input};

pub fn explain(Input { arr }: &Input, lines: &mut Vec<String>) -> Answer {
    let best = Way::best(arr);
    let (expression, value) = (best.tokens.join(" "), best.value());
    if best.tokens == *arr {
        lines.push(text!(
            "why-plain",
            "From left to right, {expression} = {value}.",
            expression,
            value
        ));
    } else {
        let plain = Way::new(arr, arr.len()).value();
        let signed = |term: &i64| format!(" {} {}", if *term < 0 { '-' } else { '+' }, term.abs());
        let sum = arr[0].clone() + &best.terms[1..].iter().map(signed).collect::<String>();
        lines.extend([
            text!("why-without", "Without parentheses the value is {plain}.", plain),
            text!("why-better", "These do better: {expression}.", expression),
            text!("why-sum", "That is {sum} = {value}.", sum, value),
        ]);
    }
    lines.push(text!("why-greatest", "No choice of parentheses gives more than {value}.", value));
    value
}

pub struct Way {
    /// Those of `arr`, with the parentheses joined to the numbers.
    pub tokens: Vec<String>,
    /// What each number adds once the parentheses are removed.
    pub terms: Vec<i64>,
}

impl Way {
    /// It has no parentheses unless they gain something.
    pub fn best(arr: &[String]) -> Self {
        let minuses = (0..arr.len()).filter(|&at| arr[at] == "-");
        let ways = minuses.chain([arr.len()]).map(|opening| Self::new(arr, opening));
        ways.max_by_key(Self::value).expect("there is always the way without parentheses")
    }

    /// `opening` is the index of the minus that opens the outer parenthesis, or is past the end.
    fn new(arr: &[String], opening: usize) -> Self {
        let mut way = Self { tokens: arr.to_vec(), terms: Vec::new() };
        let mut depth = 0;
        for at in (0..arr.len()).step_by(2) {
            let follows_minus = at > 0 && arr[at - 1] == "-";
            let number: i64 = arr[at].parse().expect("it is a number");
            way.terms.push(if follows_minus == (depth == 1) { number } else { -number });
            let next = arr.get(at + 1).map(String::as_str);
            if follows_minus && (at == opening + 1 || depth == 1 && next == Some("+")) {
                way.tokens[at].insert(0, '(');
                depth += 1;
            }
            let stays_open = match next {
                Some("+") => depth,
                Some(_) => depth.min(1),
                None => 0,
            };
            way.tokens[at] += &")".repeat(depth - stays_open);
            depth = stays_open;
        }
        way
    }

    pub fn value(&self) -> i64 {
        self.terms.iter().sum()
    }
}
