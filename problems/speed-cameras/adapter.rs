fn solution(routes: Vec<Vec<i32>>) -> usize {
    let routes = routes.iter().map(|route| [route[0], route[1]]).collect();
    reference::solve(&Input { routes })
}

struct Input {
    routes: Vec<[i32; 2]>,
}

type Answer = usize;
