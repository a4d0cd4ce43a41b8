//! `init`: a complete workspace of one's own.

use std::path::PathBuf;

use gym::init::Written;
use kata_judge::message;

use crate::program;
use crate::view::{self, Output, Screen};

#[derive(clap::Args)]
pub struct Args {
    pub dir: PathBuf,
}

impl Output for Written {
    fn render(&self, screen: &mut Screen) {
        let (folder, program) = (view::path(&self.root), program::name());
        screen.line(message!("init-wrote", folder, program));
        screen.line(message!("init-needs-rust"));
        screen.line(message!("init-from-elsewhere", path = self.root.display()));
    }
}
