//! A shortest expression for the number.

use std::collections::HashSet;
use std::rc::Rc;

use harness::text;

use crate::{Answer, Input};

const MOST_USES: usize = 8;

struct Expression {
    value: i64,
    /// Without one, the expression is the digit repeated.
    last: Option<Operation>,
}

struct Operation {
    left: Rc<Expression>,
    sign: char,
    right: Rc<Expression>,
}

pub fn explain(&Input { digit, number }: &Input, lines: &mut Vec<String>) -> Answer {
    let Some(expression) = shortest(digit.into(), number.into()) else {
        lines.push(too_many(digit, number));
        return -1;
    };
    let written = expression.written();
    let uses = written.matches(|it: char| it.is_ascii_digit()).count();
    lines.push(text!(
        "why-expression",
        "A shortest expression: {written} = {number}.",
        written,
        number
    ));
    if uses > MOST_USES {
        lines.push(too_many(digit, number));
        return -1;
    }
    expression.remark(lines);
    lines.push(text!("why-uses", "Times that {digit} is written: {uses}.", digit, uses));
    uses as Answer
}

fn too_many(digit: i32, number: i32) -> String {
    text!(
        "why-too-many",
        "For {number}, {digit} must be written more than 8 times, so the answer is -1.",
        number,
        digit
    )
}

/// Looks one use past the limit, so that a near miss can be shown.
fn shortest(digit: i64, number: i64) -> Option<Rc<Expression>> {
    let mut made: Vec<Vec<Rc<Expression>>> = vec![Vec::new()];
    let (mut seen, mut repeated) = (HashSet::new(), 0);
    for uses in 1..=MOST_USES + 1 {
        repeated = 10 * repeated + digit;
        let pairs = (1..uses).rev().flat_map(|split| {
            let (lefts, rights) = (&made[split], &made[uses - split]);
            lefts.iter().flat_map(move |left| rights.iter().map(move |right| (left, right)))
        });
        let new: Vec<_> = std::iter::once(Expression { value: repeated, last: None })
            .chain(pairs.flat_map(|(left, right)| combined(left, right)))
            .filter(|it| it.value > 0 && seen.insert(it.value))
            .map(Rc::new)
            .collect();
        if let Some(found) = new.iter().find(|it| it.value == number) {
            return Some(found.clone());
        }
        made.push(new);
    }
    None
}

fn combined(left: &Rc<Expression>, right: &Rc<Expression>) -> [Expression; 4] {
    let (a, b) = (left.value, right.value);
    [('+', a + b), ('-', a - b), ('×', a * b), ('÷', a / b)].map(|(sign, value)| Expression {
        value,
        last: Some(Operation { left: left.clone(), sign, right: right.clone() }),
    })
}

impl Expression {
    fn written(&self) -> String {
        let Some(Operation { left, sign, right }) = &self.last else {
            return self.value.to_string();
        };
        let side = |it: &Self| {
            if it.last.is_some() { format!("({})", it.written()) } else { it.written() }
        };
        format!("{} {sign} {}", side(left), side(right))
    }

    /// Points out each dropped remainder, and each value above the limit on `number`.
    fn remark(&self, lines: &mut Vec<String>) {
        let value = self.value;
        if let Some(Operation { left, sign, right }) = &self.last {
            left.remark(lines);
            right.remark(lines);
            let (left, right) = (left.value, right.value);
            if *sign == '÷' && left % right != 0 {
                lines.push(text!(
                    "why-remainder",
                    "{left} ÷ {right} is {value}, as the remainder is dropped.",
                    left,
                    right,
                    value
                ));
            }
        }
        if value > 32_000 {
            lines.push(text!(
                "why-large",
                "A value along the way may be above 32,000, as {value} is.",
                value
            ));
        }
    }
}
