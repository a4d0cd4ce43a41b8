//! How the cards lie, and the cards that keep the wallet from being smaller.

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(Input { sizes }: &Input, lines: &mut Vec<String>) -> Answer {
    let laid = |&[w, h]: &[i32; 2]| [w.max(h), w.min(h)];
    let [longest, broadest] = [0, 1]
        .map(|side| sizes.iter().max_by_key(|card| laid(card)[side]).expect("there is a card"));
    let (width, height) = (laid(longest)[0], laid(broadest)[1]);
    let turned: Vec<_> = sizes.iter().filter(|&&[w, h]| w > width || h > height).collect();
    let wallet = format!("{width} × {height}");
    lines.push(if turned.is_empty() {
        text!("why-fits", "Every card fits in {wallet} as it is.", wallet)
    } else {
        let cards = listed(turned.into_iter().map(written), ", ");
        text!("why-turned", "Turn {cards}, and every card fits in {wallet}.", cards, wallet)
    });
    let area = width * height;
    lines.extend([
        text!(
            "why-long-side",
            "{card} needs one side of the wallet to be at least {width}.",
            card = written(longest),
            width
        ),
        text!(
            "why-short-side",
            "{card}, turned or not, needs both sides to be at least {height}.",
            card = written(broadest),
            height
        ),
        text!("why-area", "So the smallest area is {wallet} = {area}.", wallet, area),
    ]);
    area
}

fn written(card: &[i32; 2]) -> String {
    format!("{card:?}")
}
