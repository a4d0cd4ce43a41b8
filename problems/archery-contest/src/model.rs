//! The placements that are worth trying, and how one is scored.

use crate::Input;

/// Arrows in each ring, from the 10 ring to the 0 ring.
pub type Placement = [i32; 11];

pub const ZERO_RING: usize = 10;

/// One placement for each set of rings that there are enough arrows to take.
pub fn plans(Input { n, info }: &Input) -> impl Iterator<Item = Placement> {
    (0..1 << ZERO_RING).filter_map(move |taken: u32| {
        let mut mine = [0; 11];
        for ring in (0..ZERO_RING).filter(|ring| taken & (1 << ring) != 0) {
            mine[ring] = info[ring] + 1;
        }
        // Spare arrows score nothing, and the tie-break wants them as low as they can go.
        mine[ZERO_RING] = n - mine.iter().sum::<i32>();
        (mine[ZERO_RING] >= 0).then_some(mine)
    })
}

pub fn lead(mine: &[i32], theirs: &[i32]) -> i32 {
    (0..ZERO_RING).map(|ring| gain(ring, mine[ring], theirs[ring])).sum()
}

/// What one ring adds to the lead.
pub fn gain(ring: usize, mine: i32, theirs: i32) -> i32 {
    match (mine, theirs) {
        (0, 0) => 0,
        _ if mine > theirs => points(ring),
        _ => -points(ring),
    }
}

pub fn points(ring: usize) -> i32 {
    10 - ring as i32
}

/// Arrays compare from their first item, so reversed placements compare as the tie-break asks.
pub fn lowest_ring_first(mut placement: Placement) -> Placement {
    placement.reverse();
    placement
}
