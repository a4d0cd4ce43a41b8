//! Each car's stays, and the sum that gives its bill.

use harness::{listed, text};

use crate::model::{CLOSING, Stay, stays_by_car, total};
use crate::{Answer, Input};

pub fn explain(Input { fees, records }: &Input, lines: &mut Vec<String>) -> Answer {
    let &[base_time, base_fee, unit_time, unit_fee] = &fees[..] else {
        unreachable!("there are four")
    };
    let mut bills = Vec::new();
    for (car, stays) in stays_by_car(records) {
        let minutes = total(&stays);
        let (car, stays) = (format!("{car:04}"), listed(stays.iter().map(told), ", "));
        lines.push(text!(
            "why-stays",
            "Car {car}: {stays}, {minutes} min in all.",
            car,
            stays,
            minutes
        ));
        let extra = (minutes - base_time).max(0);
        let is_exact = extra % unit_time == 0;
        let units = extra / unit_time + i32::from(!is_exact);
        let bill = base_fee + units * unit_fee;
        let division = format!("({minutes} - {base_time}) ÷ {unit_time}");
        let sum = format!("{base_fee} + {units} × {unit_fee} = {bill}");
        lines.push(if extra == 0 {
            text!(
                "why-base",
                "That is not over the base time of {base_time}, so it pays {bill}.",
                base_time,
                bill
            )
        } else if is_exact {
            text!(
                "why-exact",
                "{division} is exactly {units}, so it pays {sum}.",
                division,
                units,
                sum
            )
        } else {
            text!(
                "why-rounded",
                "{division} rounds up to {units}, so it pays {sum}.",
                division,
                units,
                sum
            )
        });
        bills.push(bill);
    }
    let all = listed(&bills, ", ");
    lines.push(text!("why-bills", "The bills, lowest car number first: {all}.", all));
    bills
}

fn told(stay: &Stay) -> String {
    let clock = |minute: i32| format!("{:02}:{:02}", minute / 60, minute % 60);
    let times = format!("{}-{}", clock(stay.from), clock(stay.until.unwrap_or(CLOSING)));
    if stay.until.is_some() { times } else { text!("why-no-out", "{times} (no OUT)", times) }
}
