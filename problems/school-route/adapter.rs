fn solution(m: usize, n: usize, puddles: Vec<Vec<usize>>) -> u64 {
    let puddles = puddles.iter().map(|puddle| [puddle[0], puddle[1]]).collect();
    reference::solve(&Input { m, n, puddles })
}

struct Input {
    m: usize,
    n: usize,
    puddles: Vec<[usize; 2]>,
}

type Answer = u64;
