fn solution(n: usize, s: usize, a: usize, b: usize, fares: Vec<Vec<usize>>) -> usize {
    let fares = fares.iter().map(|road| [road[0], road[1], road[2]]).collect();
    reference::solve(&Input { n, s, a, b, fares })
}

struct Input {
    n: usize,
    s: usize,
    a: usize,
    b: usize,
    fares: Vec<[usize; 3]>,
}

type Answer = usize;
