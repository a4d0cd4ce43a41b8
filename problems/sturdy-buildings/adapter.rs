fn solution(board: Vec<Vec<i32>>, skill: Vec<Vec<i32>>) -> usize {
    let skill = skill.iter().map(|row| Skill {
        kind: row[0] as u8,
        top: row[1] as usize,
        left: row[2] as usize,
        bottom: row[3] as usize,
        right: row[4] as usize,
        degree: row[5],
    });
    reference::solve(&Input { board, skill: skill.collect() })
}

struct Input {
    board: Vec<Vec<i32>>,
    skill: Vec<Skill>,
}

type Answer = usize;

struct Skill {
    kind: u8,
    top: usize,
    left: usize,
    bottom: usize,
    right: usize,
    degree: i32,
}
