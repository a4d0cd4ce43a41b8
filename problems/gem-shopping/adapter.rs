fn solution(gems: Vec<String>) -> Vec<usize> {
    reference::solve(&Input { gems }).to_vec()
}

struct Input {
    gems: Vec<String>,
}

type Answer = [usize; 2];
