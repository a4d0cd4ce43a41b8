//! The library that a Rust function is linked with. It uses only `std`, since `rustc` alone builds it.

pub mod json;
pub mod serve;

/// The program's entry point, which calls `solution` with so many arguments for each request.
#[macro_export]
macro_rules! entry_point {
    ($solution:ident, $($argument:ident)*) => {
        #[unsafe(export_name = "main")]
        extern "C" fn kata_entry_point() -> i32 {
            $crate::serve::requests(|line, clock| {
                let mut arguments = $crate::json::Arguments::new(line);
                $(let $argument = arguments.take();)*
                $crate::json::Answer::json(&clock.time(|| $solution($($argument),*)))
            });
            0
        }
    };
}
