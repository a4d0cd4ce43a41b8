//! Mistakes that people really make.

use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

use harness::Pitfall;

use crate::{Answer, Immigration, Input, LONGEST_TIME, MOST_TRAVELLERS, reference};

/// The longest queue that is worth seating one by one for a diagnosis.
const MOST_SEATED: u64 = 100_000;

pub const ALL: &[Pitfall<Immigration>] = &[
    Pitfall::with_variants(
        "small-upper-bound",
        "Your search never looks past minute 1,000,000,000. That limits one traveller's time; how \
         long can the whole queue take?",
        3,
        |input, variant| match reference::solve(input) {
            minute @ ..=LONGEST_TIME => minute,
            // The search ends on its bound, or just past it, or never records an answer.
            _ => [LONGEST_TIME, LONGEST_TIME + 1, 0][variant],
        },
    ),
    Pitfall::with_variants(
        "stop-on-equal",
        "You stop at the first minute you try that serves exactly n travellers. Might the last of \
         them have left before that minute?",
        Search::COUNT,
        |input, variant| Search::new(input, variant).stop_on_equal(input),
    ),
    Pitfall::new(
        "one-minute-early",
        "You return the last minute that is too early. When your search ends, which of its two \
         bounds is known to be enough?",
        |input| reference::solve(input) - 1,
    ),
    Pitfall::with_variants(
        "first-free-desk",
        "Your travellers take whichever desk is free first. Could the last one be through sooner \
         by waiting for a quicker desk?",
        2,
        first_free_desk,
    ),
    Pitfall::with_variants(
        "bound-never-tried",
        "You record an answer only when a minute that you try is enough, and you never try your \
         upper bound. What do you return when that bound is the answer?",
        2 * 2,
        bound_never_tried,
    ),
];

/// Choices that a right search is free to make, but that decide which minutes it tries.
struct Search {
    low: u64,
    high: u64,
    form: Form,
}

#[derive(Clone, Copy)]
enum Form {
    /// `while low < high`, with `low = middle + 1` and `high = middle`.
    HalfOpen,
    /// `while low <= high`, with `low = middle + 1` and `high = middle - 1`.
    Closed,
    /// `while high - low > 1`, with `low = middle` and `high = middle`. Both ends are left out.
    Open,
}

impl Search {
    const COUNT: usize = 3 * 3 * 3;

    fn new(Input { n, times }: &Input, variant: usize) -> Self {
        let quickest = *times.iter().min().expect("there is a desk");
        let slowest = *times.iter().max().expect("there is a desk");
        Self {
            low: [0, 1, quickest][variant % 3],
            high: [slowest * n, quickest * n, LONGEST_TIME * MOST_TRAVELLERS][variant / 3 % 3],
            form: [Form::HalfOpen, Form::Closed, Form::Open][variant / 9],
        }
    }

    fn stop_on_equal(self, Input { n, times }: &Input) -> Answer {
        // In every form, `low..high` holds the minutes that are still to be tried.
        let (mut low, mut high) = match self.form {
            Form::HalfOpen => (self.low, self.high),
            Form::Closed => (self.low, self.high + 1),
            Form::Open => (self.low.max(1), self.high),
        };
        while low < high {
            let middle = match self.form {
                Form::HalfOpen => u64::midpoint(low, high),
                Form::Closed | Form::Open => u64::midpoint(low, high - 1),
            };
            let served: u64 = times.iter().map(|time| middle / time).sum();
            match served.cmp(n) {
                Ordering::Less => low = middle + 1,
                Ordering::Equal => return middle,
                Ordering::Greater => high = middle,
            }
        }
        low
    }
}

/// Of desks that are free together, variant 0 takes the quickest and variant 1 the first listed.
fn first_free_desk(Input { n, times }: &Input, variant: usize) -> Answer {
    if *n > MOST_SEATED {
        unimplemented!()
    }
    let idle = (0..).zip(times).map(|(place, &time)| Reverse((0, [time, place][variant], time)));
    let mut desks: BinaryHeap<_> = idle.collect();
    let finishes = (0..*n).map(|_| {
        let Reverse((free_at, rank, time)) = desks.pop().expect("there is a desk");
        desks.push(Reverse((free_at + time, rank, time)));
        free_at + time
    });
    finishes.max().expect("there is a traveller")
}

/// The bound is the time that the slowest desk or the quickest would take alone. The answer starts
/// as 0 in the first two variants, and has no value in the others.
fn bound_never_tried(input @ Input { n, times }: &Input, variant: usize) -> Answer {
    let time = [times.iter().max(), times.iter().min()][variant % 2].expect("there is a desk");
    let minute = reference::solve(input);
    if minute < time * n {
        return minute;
    }
    assert!(variant < 2, "the answer was never set");
    0
}
