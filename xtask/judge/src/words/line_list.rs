//! Line numbers, as a message needs them to write "lines 3, 5 and 8".

pub struct LineList {
    pub count: usize,
    pub earlier: String,
    pub last: String,
}

impl LineList {
    pub fn of(lines: &[usize]) -> Self {
        let mut numbers: Vec<String> = lines.iter().map(usize::to_string).collect();
        let last = numbers.pop().unwrap_or_default();
        Self { count: lines.len(), earlier: numbers.join(", "), last }
    }
}
