//! The first attempt: remember everywhere that the head has been. The snake is the end of that
//! trail, one cell long and one more for each apple eaten.
//!
//! Cost: every second searches the snake, the apples and the turns, about 100 of each, for some
//! 10,000 seconds at most. That is fast enough here.

use crate::{Answer, Input, LEFT};

pub fn solve(Input { side, apples, turns }: &Input) -> Answer {
    let mut trail: Vec<[usize; 2]> = vec![[1, 1]];
    let (mut down, mut right) = (0, 1);
    let mut uneaten = apples.clone();
    loop {
        let second = trail.len();
        let [row, column] = trail[second - 1];
        let target = [row.saturating_add_signed(down), column.saturating_add_signed(right)];
        let length = 1 + apples.len() - uneaten.len();
        let is_outside = target.iter().any(|place| !(1..=*side).contains(place));
        if is_outside || trail[second - length..].contains(&target) {
            return second;
        }
        trail.push(target);
        uneaten.retain(|&apple| apple != target);
        if let Some(turn) = turns.iter().find(|turn| turn.second == second) {
            (down, right) = if turn.letter == LEFT { (-right, down) } else { (right, -down) };
        }
    }
}
