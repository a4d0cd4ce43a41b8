fn solution(park: Vec<String>, routes: Vec<String>) -> Vec<i32> {
    reference::solve(&Input { park, routes }).to_vec()
}

struct Input {
    park: Vec<String>,
    routes: Vec<String>,
}

type Answer = [i32; 2];
