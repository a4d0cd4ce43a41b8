//! The library that a Rust function is linked with. It uses only `std`, since `rustc` alone builds it.

pub mod clock;
pub mod json;
pub mod serve;

/// The program's entry point, which reads so many arguments for each request and makes the call.
/// If an argument is named after that, it holds the answer.
#[macro_export]
macro_rules! entry_point {
    ($($argument:ident)* => $call:expr $(=> $changed:ident)?) => {
        #[unsafe(export_name = "main")]
        extern "C" fn kata_entry_point() -> i32 {
            $crate::serve::requests(|line, clock| {
                let mut arguments = $crate::json::Arguments::new(line);
                $(let mut $argument = arguments.take();)*
                let kata_answer = clock.time(|| $call);
                $(let kata_answer = $changed;)?
                $crate::json::Answer::json(&kata_answer)
            });
            0
        }
    };
}
