fn solution(k: i32, dungeons: Vec<Vec<i32>>) -> i32 {
    let dungeons = dungeons.iter().map(|dungeon| [dungeon[0], dungeon[1]]).collect();
    reference::solve(&Input { k, dungeons })
}

struct Input {
    k: i32,
    dungeons: Vec<[i32; 2]>,
}

type Answer = i32;
