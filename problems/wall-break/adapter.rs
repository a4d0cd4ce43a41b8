fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    // The rows themselves say what N and M are.
    let grid = text.split_whitespace().skip(2).map(String::from).collect();
    println!("{}", reference::solve(&Input { grid }));
}

struct Input {
    grid: Vec<String>,
}

type Answer = i32;
