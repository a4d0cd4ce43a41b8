//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, Input, OutfitCount, reference};

pub const ALL: &[Pitfall<OutfitCount>] = &[
    Pitfall::new(
        "counts-empty-outfit",
        "Your answer is always one too large. Which of the choices that you count is not an \
         outfit?",
        |input| reference::solve(input) + 1,
    ),
    Pitfall::new(
        "one-or-all",
        "You count single items, and outfits that use every category. With three categories, what \
         else can be worn?",
        |input: &Input| {
            let mut clothes = input.clothes.clone();
            clothes.sort_by(|a, b| a[1].cmp(&b[1]));
            let counts = runs(&clothes);
            let complete = if counts.len() > 1 { counts.iter().product() } else { 0 };
            counts.iter().sum::<Answer>() + complete
        },
    ),
    Pitfall::new(
        "string-identity",
        "Every item gets a category of its own in your count. In Java, what does == compare when \
         it is given two strings?",
        |input: &Input| (1 << input.clothes.len()) - 1,
    )
    .only_with(&[("java", "=="), ("java", "!=")]),
    Pitfall::new(
        "neighbours-only",
        "You begin a new category wherever two neighbouring rows differ. Do the items of one \
         category have to stand together?",
        |Input { clothes }| runs(clothes).iter().map(|count| count + 1).product::<Answer>() - 1,
    ),
];

/// The length of each run of neighbours that share a category.
fn runs(clothes: &[Vec<String>]) -> Vec<Answer> {
    clothes.chunk_by(|a, b| a[1] == b[1]).map(|run| run.len() as Answer).collect()
}
