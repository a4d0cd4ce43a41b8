//! Opens a page in Chromium.

use std::process::Command;
use std::{env, fs};

use super::{Learner, Output, lacks};

/// The learner's `page` as it stands once `driver`, which is added to it, has run.
pub fn open(learner: &Learner, page: &str, driver: &str) -> Option<Output> {
    let page = fs::read_to_string(learner.path(page)).unwrap();
    assert!(!page.contains("http"), "the page must stand alone");
    let browser = env::var("KATA_CHROMIUM").unwrap_or_else(|_| "chromium".into());
    if lacks("Chromium", Command::new(&browser).arg("--version").output().is_ok()) {
        return None;
    }
    let driven = learner.write("driven.html", page + driver);
    let mut chromium = Command::new(browser);
    let flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
                 --disable-component-update --disable-sync --virtual-time-budget=5000 --dump-dom";
    chromium.args(flags.split(' ')).arg(format!("--user-data-dir={}", learner.path("profile")));
    #[cfg(unix)]
    if std::os::unix::fs::MetadataExt::uid(&fs::metadata(&driven).unwrap()) == 0 {
        // Chromium will not start as root otherwise.
        chromium.arg("--no-sandbox");
    }
    Some(Output::of(chromium.arg(driven)))
}
