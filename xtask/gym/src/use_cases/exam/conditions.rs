//! How a grading differs in an exam.

use anyhow::Result;
use kata_judge::message;
use kata_judge::model::cases::Tier;
use kata_judge::model::protocol::{Event, Grading, Scope, Submission};
use kata_judge::model::report::CaseResult;

use crate::Context;
use crate::catalogue::KataInfo;
use crate::home::exams;
use crate::practice::exam::Exam;

/// Makes the grading bare. A file is handed in and its copy graded, so that a save in the meantime
/// cannot part the code from its score. Returns the copy's path in the exam's folder.
pub fn impose(
    context: &Context,
    exam: &Exam,
    kata: &KataInfo,
    grading: &mut Grading,
) -> Result<Option<String>> {
    grading.bare = true;
    // A skipped case earns nothing, and a real exam runs them all.
    grading.keep_going = !grading.fail_fast;
    match &mut grading.submission {
        Submission::Solution(_) => context.refuse_in_exam(kata, "`--solution`").map(|()| None),
        Submission::File(file) if file.is_file() && grading.scope == Scope::Everything => {
            match exams::hand_in(&context.home, exam, file) {
                Ok(copy) => {
                    *file = context.home.exam_folder(exam.number).join(&copy);
                    Ok(Some(copy))
                }
                Err(error) => {
                    let error = format!("{error:#}");
                    context.warn(message!("exam-no-copy-kept", error));
                    Ok(None)
                }
            }
        }
        _ => Ok(None),
    }
}

/// Numbers the hidden cases, whose names say what they catch.
#[derive(Default)]
pub struct CaseNumbers {
    tiers: Vec<Tier>,
}

impl CaseNumbers {
    pub fn replace_names(&mut self, event: &mut Event) {
        match event {
            Event::Case(case) => self.rename(case),
            Event::Graded(report) => {
                self.tiers.clear();
                report.cases.iter_mut().for_each(|case| self.rename(case));
            }
            _ => {}
        }
    }

    fn rename(&mut self, case: &mut CaseResult) {
        self.tiers.push(case.tier);
        if matches!(case.tier, Tier::Accuracy | Tier::Efficiency) {
            let number = self.tiers.iter().filter(|&&tier| tier == case.tier).count();
            case.name = format!("{}/{number}", case.tier);
        }
    }
}
