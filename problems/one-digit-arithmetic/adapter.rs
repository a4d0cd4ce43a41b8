fn solution(n: i32, number: i32) -> i32 {
    reference::solve(&Input { digit: n, number })
}

struct Input {
    digit: i32,
    number: i32,
}

type Answer = i32;
