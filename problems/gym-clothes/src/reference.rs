//! Count each student's kits, then borrow from the lowest student upwards.
//!
//! Insight: going upwards, nobody later can use the lower neighbour's spare, but somebody may need
//! the higher neighbour's. So it never hurts to ask the lower one first.
//! Cost: O(n).

use crate::{Answer, Input};

/// How many students end up with a kit.
pub fn solve(Input { n, lost, reserve }: &Input) -> Answer {
    // Places 0 and n + 1 never have a spare, so the ends need no special case.
    let mut kits = vec![1; n + 2];
    // Counting settles a student in both lists, and makes the order of the lists irrelevant.
    for &student in reserve {
        kits[student] += 1;
    }
    for &student in lost {
        kits[student] -= 1;
    }
    for student in 1..=*n {
        for neighbour in [student - 1, student + 1] {
            if kits[student] == 0 && kits[neighbour] == 2 {
                kits[neighbour] -= 1;
                kits[student] += 1;
            }
        }
    }
    kits.iter().skip(1).take(*n).filter(|&&count| count > 0).count()
}
