fn solution(n: usize, wires: Vec<Vec<usize>>) -> usize {
    let wires = wires.iter().map(|wire| [wire[0], wire[1]]).collect();
    reference::solve(&Input { n, wires })
}

struct Input {
    n: usize,
    wires: Vec<[usize; 2]>,
}

type Answer = usize;
