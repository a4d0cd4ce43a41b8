//! What may set a failing number apart.

use harness::Trait;

use crate::pitfalls::{Mistake, Negatives, solve};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("digit-itself", "the number is N itself", |input, _| input.number == input.digit),
    Trait::new("eight-or-more", "the number needs 8 uses or more", |_, &uses| {
        uses == 8 || uses == -1
    }),
    Trait::new(
        "compound-part",
        "no shortest expression adds one operand at a time",
        |input, &uses| loses(input, uses, Mistake::OneAtATime { starts_at_zero: false }),
    ),
    Trait::new("remainder", "every shortest expression drops a remainder", |input, &uses| {
        loses(input, uses, Mistake::ExactDivisionOnly)
    }),
];

/// Whether a search with this restriction misses every shortest expression.
fn loses(input: &Input, uses: Answer, restriction: Mistake) -> bool {
    uses != -1 && solve(input, restriction, Negatives::Dropped) != uses
}
