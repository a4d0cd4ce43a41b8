//! The terminal as the gym's caller.

use std::process::ExitCode;

use anyhow::Result;
use gym::{BuiltInFiles, Caller, Context};
use kata_judge::locale::Locales;

use crate::program;
use crate::view::{Output, Printer};

pub struct Terminal {
    pub printer: Printer,
    pub(crate) built_in: BuiltInFiles,
}

impl Terminal {
    pub fn caller(&self) -> Caller<'_> {
        Caller {
            program: program::name(),
            built_in: self.built_in,
            locales: Locales::current(),
            home: None,
            listener: &self.printer,
        }
    }

    pub fn request<T>(&self, work: impl FnOnce(&Context) -> Result<T>) -> Result<T> {
        Context::with(self.caller(), work)
    }

    /// Serves one request, and prints its result.
    pub fn show<T: Output>(&self, work: impl FnOnce(&Context) -> Result<T>) -> Result<ExitCode> {
        self.request(work).map(|output| self.printer.show(output))
    }
}
