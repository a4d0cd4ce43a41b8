//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, Input, SHEEP, SheepAndWolves, WOLF, reference};

pub const ALL: &[Pitfall<SheepAndWolves>] = &[
    Pitfall::new(
        "equal-is-safe",
        "You go on when there are as many wolves as sheep. Is that allowed?",
        |input: &Input| {
            // It is as if one more sheep stood beside the root, and were not counted.
            let mut input = input.clone();
            input.edges.push(vec![0, input.info.len()]);
            input.info.push(SHEEP);
            reference::solve(&input) - 1
        },
    ),
    Pitfall::new(
        "only-goes-down",
        "You gather sheep along one path from the root. Where else can you go from a node, besides \
         its own children?",
        |input| descend(input, 0, Herd::default()),
    ),
    Pitfall::with_variants(
        "greedy-nearest-sheep",
        "You always fetch the sheep with the fewest wolves in the way. Those wolves stay with you: \
         what may they keep you from reaching?",
        2,
        |input, variant| greedy(input, variant == 1),
    ),
    Pitfall::new(
        "lower-number-is-parent",
        "You take the lower number of an edge for the parent. What does say which end is which?",
        |Input { info, edges }| {
            let sorted = |edge: &Vec<usize>| vec![edge[0].min(edge[1]), edge[0].max(edge[1])];
            reference::solve(&Input {
                info: info.clone(),
                edges: edges.iter().map(sorted).collect(),
            })
        },
    ),
    Pitfall::new(
        "shared-candidates",
        "All branches of your search change one list of the nodes that may come next. What is in \
         that list when a call returns, and what should be?",
        |input| share(input, 0, Herd::default(), &mut vec![0]),
    ),
];

#[derive(Clone, Copy, Default)]
struct Herd {
    sheep: usize,
    wolves: usize,
}

impl Herd {
    /// `None` if the sheep would no longer outnumber the wolves.
    fn with(self, animal: u8) -> Option<Self> {
        let wolf = usize::from(animal == WOLF);
        let herd = Self { sheep: self.sheep + 1 - wolf, wolves: self.wolves + wolf };
        (herd.sheep > herd.wolves).then_some(herd)
    }
}

fn descend(input: &Input, node: usize, herd: Herd) -> Answer {
    let Some(herd) = herd.with(input.info[node]) else { return 0 };
    input.children(node).map(|child| descend(input, child, herd)).fold(herd.sheep, usize::max)
}

fn greedy(input: &Input, prefers_high_numbers: bool) -> Answer {
    let mut sheep: Vec<usize> =
        (0..input.info.len()).filter(|&node| input.info[node] == SHEEP).collect();
    if prefers_high_numbers {
        sheep.reverse();
    }
    let (mut taken, mut herd) = (Vec::new(), Herd::default());
    loop {
        let way_to =
            |&node: &usize| Vec::from_iter(input.upward(node).filter(|node| !taken.contains(node)));
        // The shortest way holds no other sheep, so its length counts the wolves.
        let nearest = sheep.iter().map(way_to).filter(|way| !way.is_empty()).min_by_key(Vec::len);
        let Some(way) = nearest else { return herd.sheep };
        match way.iter().rev().try_fold(herd, |herd, &node| herd.with(input.info[node])) {
            Some(larger) => herd = larger,
            None => return herd.sheep,
        }
        taken.extend(way);
    }
}

fn share(input: &Input, node: usize, herd: Herd, candidates: &mut Vec<usize>) -> Answer {
    let Some(herd) = herd.with(input.info[node]) else { return 0 };
    candidates.retain(|&candidate| candidate != node);
    candidates.extend(input.children(node));
    let (mut most, mut index) = (herd.sheep, 0);
    while let Some(&next) = candidates.get(index) {
        most = most.max(share(input, next, herd, candidates));
        index += 1;
    }
    most
}
