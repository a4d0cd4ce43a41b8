//! Accepts any line that holds every student once and keeps every pair.

use harness::{Value, text};

use crate::Input;

pub fn check(Input { students, pairs }: &Input, _: &Value, got: &Value) -> Result<(), String> {
    let mut places = vec![None; students + 1];
    for (place, word) in got.as_str().unwrap_or_default().split_whitespace().enumerate() {
        let Some(student) = word.parse().ok().filter(|number| (1..=*students).contains(number))
        else {
            let word: String = word.chars().take(20).collect();
            return Err(text!(
                "not-a-student",
                "{word} is not a student: they are numbered 1 to {students}.",
                word = format!("{word:?}"),
                students
            ));
        };
        if places[student].replace(place).is_some() {
            return Err(text!("twice", "Student {student} stands in the line twice.", student));
        }
    }
    if let Some(missing) = (1..=*students).find(|&student| places[student].is_none()) {
        return Err(text!("missing", "Student {missing} is missing from the line.", missing));
    }
    match pairs.iter().find(|&&[front, back]| places[front] > places[back]) {
        Some([front, back]) => Err(text!(
            "wrong-order",
            "Student {front} must stand in front of student {back}, but is behind.",
            front,
            back
        )),
        None => Ok(()),
    }
}
