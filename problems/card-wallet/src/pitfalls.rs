//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, CardWallet, Input};

pub const ALL: &[Pitfall<CardWallet>] = &[
    Pitfall::new(
        "no-rotation",
        "You leave every card lying as it was given. Could the wallet be smaller if some were \
         turned?",
        |Input { sizes }| area_as_laid(sizes),
    ),
    Pitfall::new(
        "largest-card-only",
        "You return the area of the largest card. Does a long, thin card fit in a wallet of that \
         shape?",
        |Input { sizes }| sizes.iter().map(|[w, h]| w * h).fold(0, i32::max),
    ),
    Pitfall::new(
        "top-two-sides",
        "You multiply the two greatest of all the sides. If they belong to different cards, must \
         they lie across each other?",
        |Input { sizes }| {
            let mut sides = sizes.concat();
            sides.sort_unstable();
            sides.iter().rev().take(2).product()
        },
    ),
    Pitfall::new(
        "sides-sorted-as-text",
        "You order a card's sides as text, so 100 comes before 9. How does JavaScript's sort() \
         compare when it is given no function?",
        |Input { sizes }| {
            let mut cards = sizes.clone();
            cards.iter_mut().for_each(|card| card.sort_by_key(i32::to_string));
            area_as_laid(&cards)
        },
    ),
];

/// The wallet for these cards if none may be turned any more.
fn area_as_laid(cards: &[[i32; 2]]) -> Answer {
    let greatest = |side: usize| cards.iter().map(|card| card[side]).fold(0, i32::max);
    greatest(0) * greatest(1)
}
