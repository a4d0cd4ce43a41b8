//! Mistakes that people really make.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use harness::{Cell, Heading, Pitfall};

use crate::{Answer, CORNER_PRICE, FREE, Input, RaceTrack, STEP_PRICE};

/// The heading of the first track. A search that sets out both ways at once, and never looks at a
/// place twice, in effect has only the one that it tries first.
const FIRST_HEADINGS: [Option<Heading>; 3] = [None, Some(Heading::Right), Some(Heading::Down)];

/// A queue with each order of headings, then two heaps, for which the order does not matter. Each
/// keeps or drops ties.
const COST_TABLES: usize = (24 + 2) * 2;

pub const ALL: &[Pitfall<RaceTrack>] = &[
    Pitfall::with_variants(
        "cost-per-cell",
        "You keep one best cost for each cell, and drop every dearer arrival. What if the dearer \
         one is already heading the right way, and the cheaper one has yet to turn?",
        2 * COST_TABLES + 24 * FIRST_HEADINGS.len(),
        |input, variant| {
            if let Some(variant) = variant.checked_sub(2 * COST_TABLES) {
                return settle_cells(input, FIRST_HEADINGS[variant / 24], variant % 24);
            }
            let (order, keeps_ties) = (variant % COST_TABLES / 2, variant % 2 == 1);
            let (has_heap, drops_stale) = (order >= 24, order == 24);
            let mistake = Mistake::CostPerCell { keeps_ties, has_heap, drops_stale };
            let search = |first| solve(input, mistake, first, order % 24);
            if variant < COST_TABLES {
                search(None)
            } else {
                // A search from each first heading mends most boards, but not all.
                search(Some(Heading::Right)).min(search(Some(Heading::Down)))
            }
        },
    ),
    Pitfall::with_variants(
        "first-visit-final",
        "You never look at a cell and heading twice, so the track with the fewest steps claims it. \
         That works when all steps cost the same. Can a longer track be cheaper here?",
        2 * 24 * FIRST_HEADINGS.len(),
        |input, variant| {
            let (stops_early, first) = (variant % 2 == 1, FIRST_HEADINGS[variant / 2 / 24]);
            solve(input, Mistake::FirstVisitFinal { stops_early }, first, variant / 2 % 24)
        },
    ),
    Pitfall::with_variants(
        "fixed-first-heading",
        "Your track starts out heading one way, and pays for a corner if its first step goes the \
         other. What does the statement say about the first step?",
        2,
        |input, variant| {
            solve(
                input,
                Mistake::FixedFirstHeading,
                Some([Heading::Right, Heading::Down][variant]),
                0,
            )
        },
    ),
    Pitfall::new(
        "corner-replaces-step",
        "A step after a corner costs you 500 in all. The corner is paid on top of the step.",
        |input| solve(input, Mistake::CornerReplacesStep, None, 0),
    ),
    Pitfall::new(
        "right-and-down-only",
        "Your track only ever heads towards the finish. Walls can force it up or left, and such a \
         detour can also save corners.",
        |input| solve(input, Mistake::RightAndDownOnly, None, 0),
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    CostPerCell { keeps_ties: bool, has_heap: bool, drops_stale: bool },
    FirstVisitFinal { stops_early: bool },
    FixedFirstHeading,
    CornerReplacesStep,
    RightAndDownOnly,
}

/// The end of a track, and what it has cost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Track {
    cost: i32,
    cell: Cell,
    heading: Option<Heading>,
}

/// Queues a track again whenever it improves on what is known, which is right but for `mistake`.
fn solve(
    Input { board }: &Input,
    mistake: Mistake,
    heading: Option<Heading>,
    order: usize,
) -> Answer {
    let finish = Cell::new(board.len() - 1, board.len() - 1);
    let start = Track { cost: 0, cell: Cell::new(0, 0), heading };
    let mut known = HashMap::from([(mistake.state(start), 0)]);
    let mut pending = VecDeque::from([start]);
    let mut arrivals = Vec::new();
    while let Some(track) = pending.pop_front() {
        arrivals.extend((track.cell == finish).then_some(track.cost));
        for step in Heading::order(order) {
            let Some(next) = mistake.extend(track, step, board) else { continue };
            let state = mistake.state(next);
            if known.get(&state).is_none_or(|&cost| mistake.improves(next.cost, cost)) {
                known.insert(state, next.cost);
                pending.push_back(next);
            }
        }
        if let Mistake::CostPerCell { has_heap: true, drops_stale, .. } = mistake {
            pending.retain(|&track| !drops_stale || track.cost == known[&mistake.state(track)]);
            pending.make_contiguous().sort_by_key(|track| (track.cost, track.cell));
        }
    }
    if matches!(mistake, Mistake::FirstVisitFinal { stops_early: true }) {
        arrivals.truncate(1);
    }
    // A search that never arrives returns whatever its author took for infinity.
    arrivals.into_iter().min().unwrap_or_else(|| unimplemented!())
}

/// Dijkstra's algorithm with one visited mark a cell. `order` says which heading wins a tie.
fn settle_cells(Input { board }: &Input, heading: Option<Heading>, order: usize) -> Answer {
    let mistake = Mistake::CostPerCell { keeps_ties: true, has_heap: true, drops_stale: true };
    let finish = Cell::new(board.len() - 1, board.len() - 1);
    let mut pending = BTreeSet::from([(0, 0, Track { cost: 0, cell: Cell::new(0, 0), heading })]);
    let mut settled = HashSet::new();
    loop {
        let (cost, _, track) = pending.pop_first().expect("the limits promise a track");
        if track.cell == finish {
            return cost;
        }
        if settled.insert(track.cell) {
            for (rank, step) in Heading::order(order).into_iter().enumerate() {
                pending
                    .extend(mistake.extend(track, step, board).map(|next| (next.cost, rank, next)));
            }
        }
    }
}

impl Mistake {
    /// What the search tells tracks apart by.
    fn state(self, track: Track) -> (Cell, Option<Heading>) {
        (track.cell, track.heading.filter(|_| !matches!(self, Self::CostPerCell { .. })))
    }

    fn improves(self, cost: i32, known: i32) -> bool {
        match self {
            Self::FirstVisitFinal { .. } => false,
            Self::CostPerCell { keeps_ties: true, .. } => cost <= known,
            _ => cost < known,
        }
    }

    fn extend(self, track: Track, step: Heading, board: &[Vec<u8>]) -> Option<Track> {
        if self == Self::RightAndDownOnly && matches!(step, Heading::Up | Heading::Left) {
            return None;
        }
        let cell = track.cell.step(step, board.len(), board.len())?;
        let price = match self {
            _ if track.heading.is_none_or(|before| before == step) => STEP_PRICE,
            Self::CornerReplacesStep => CORNER_PRICE,
            _ => STEP_PRICE + CORNER_PRICE,
        };
        let next = Track { cost: track.cost + price, cell, heading: Some(step) };
        (board[cell.row][cell.column] == FREE).then_some(next)
    }
}
