//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, Input, StockPrices};

pub const ALL: &[Pitfall<StockPrices>] = &[
    Pitfall::new(
        "equal-is-drop",
        "You stop counting when the same price comes again. Has the price fallen then?",
        |input| {
            each_second(input, |price, later| {
                later.iter().position(|&next| next <= price).map_or(later.len(), |place| place + 1)
            })
        },
    ),
    Pitfall::new(
        "drop-second-uncounted",
        "Every price that falls is a second short. How long does a price hold if it falls in the \
         very next second?",
        |input| {
            each_second(input, |price, later| {
                later.iter().take_while(|&&next| next >= price).count()
            })
        },
    ),
    Pitfall::new(
        "counts-past-drop",
        "You go on counting after the price has fallen, and leave out the second in which it falls. \
         Should it matter that it recovers later?",
        |input| {
            each_second(input, |price, later| later.iter().filter(|&&next| next >= price).count())
        },
    ),
    Pitfall::new(
        "pops-only-one",
        "You let a new price settle only one earlier second. How many can a single fall settle?",
        |input: &Input| {
            let mut held = each_second(input, |_, later| later.len());
            let mut waiting: Vec<(usize, i32)> = Vec::new();
            for (now, &price) in input.prices.iter().enumerate() {
                if let Some((since, _)) = waiting.pop_if(|top| top.1 > price) {
                    held[since] = now - since;
                }
                waiting.push((now, price));
            }
            held
        },
    ),
];

/// Applies `held` to each price and the prices after it.
fn each_second(Input { prices }: &Input, held: fn(i32, &[i32]) -> usize) -> Answer {
    (0..prices.len()).map(|second| held(prices[second], &prices[second + 1..])).collect()
}
