fn solution(n: usize, results: Vec<Vec<usize>>) -> usize {
    let results = results.iter().map(|result| [result[0], result[1]]).collect();
    reference::solve(&Input { n, results })
}

struct Input {
    n: usize,
    results: Vec<[usize; 2]>,
}

type Answer = usize;
