//! A native attempt at knapsack, for the benchmark to judge.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<usize> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let capacity = numbers[1];
    let mut best = vec![0; capacity + 1];
    for item in numbers[2..].chunks(2) {
        for room in (item[0]..=capacity).rev() {
            best[room] = best[room].max(best[room - item[0]] + item[1]);
        }
    }
    println!("{}", best[capacity]);
}
