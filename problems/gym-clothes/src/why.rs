//! Who lends to whom.

use harness::{listed, text};

use crate::{Answer, Input};

/// A student who has no kit, and the neighbour who lends one, if any can.
pub struct Need {
    pub student: usize,
    pub lender: Option<usize>,
}

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let own: Vec<_> =
        (1..=input.n).filter(|it| input.lost.contains(it) && input.reserve.contains(it)).collect();
    if !own.is_empty() {
        let students = listed(own, ", ");
        lines.push(text!(
            "why-own-spare",
            "In both lists, so wearing their own spare and lending nothing: {students}.",
            students
        ));
    }
    let needs = needs(input);
    lines.extend(needs.iter().map(Need::told));
    let (n, without) = (input.n, needs.iter().filter(|it| it.lender.is_none()).count());
    let dressed = n - without;
    lines.push(text!(
        "why-total",
        "Students with a kit: {n} - {without} = {dressed}.",
        n,
        without,
        dressed
    ));
    dressed
}

/// From the lowest number up, each asking the lower neighbour first.
pub fn needs(input: &Input) -> Vec<Need> {
    let mut needs: Vec<Need> = Vec::new();
    for student in (1..=input.n).filter(|&it| kits(input, it) == 0) {
        let has_spare =
            |&it: &usize| kits(input, it) == 2 && needs.iter().all(|need| need.lender != Some(it));
        let lender = [student - 1, student + 1].into_iter().find(has_spare);
        needs.push(Need { student, lender });
    }
    needs
}

/// After the theft, and before any loan.
pub fn kits(Input { lost, reserve, .. }: &Input, student: usize) -> usize {
    1 + usize::from(reserve.contains(&student)) - usize::from(lost.contains(&student))
}

impl Need {
    pub fn told(&self) -> String {
        let student = self.student;
        match self.lender {
            Some(lender) => {
                text!(
                    "borrows",
                    "Student {student} borrows from student {lender}.",
                    student,
                    lender
                )
            }
            None => text!(
                "goes-without",
                "No neighbour of student {student} has a spare left.",
                student
            ),
        }
    }
}
