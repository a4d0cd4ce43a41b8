fn solution(n: usize, costs: Vec<Vec<usize>>) -> usize {
    let costs = costs.iter().map(|offer| [offer[0], offer[1], offer[2]]).collect();
    reference::solve(&Input { n, costs })
}

struct Input {
    n: usize,
    costs: Vec<[usize; 3]>,
}

type Answer = usize;
