//! Random wardrobes, and the full ones that recipes name.

use harness::{Rng, Shape};

use crate::{Input, LETTERS, OutfitCount};

pub const SHAPES: &[Shape<OutfitCount>] = &[
    // The most outfits, and the most subsets of categories.
    Shape::new("all-different", |_, items| wardrobe(0..items)),
    Shape::new("five-categories", |_, items| wardrobe((0..items).map(|item| item % 5))),
];

/// From one category for all the items to one for each.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let size = size.min(30);
    let highest = rng.between(0..=2 * size - 1);
    let mut input = wardrobe(rng.list(size, |rng| rng.between(0..=highest)));
    rng.shuffle(&mut input.clothes);
    input
}

/// A category has to change for all its items at once.
pub fn simpler(input: &Input) -> Vec<Input> {
    let renamed = |old: &String, new: usize| {
        let mut plainer = input.clone();
        let items = plainer.clothes.iter_mut().filter(|item| item[1] == *old);
        items.for_each(|item| item[1] = word(new));
        plainer
    };
    input.clothes.iter().flat_map(|item| [0, 1, 2].map(|new| renamed(&item[1], new))).collect()
}

/// One item for each entry of `categories`. Names and categories come from the same words.
fn wardrobe(categories: impl IntoIterator<Item = usize>) -> Input {
    let items = categories.into_iter().enumerate();
    Input { clothes: items.map(|(name, category)| vec![word(name), word(category)]).collect() }
}

/// A different word for each number.
fn word(number: usize) -> String {
    let letter = number % LETTERS.len();
    LETTERS[letter..=letter].repeat(1 + number / LETTERS.len())
}
