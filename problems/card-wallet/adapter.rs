fn solution(sizes: Vec<Vec<i32>>) -> i32 {
    let sizes = sizes.iter().map(|card| [card[0], card[1]]).collect();
    reference::solve(&Input { sizes })
}

struct Input {
    sizes: Vec<[i32; 2]>,
}

type Answer = i32;
