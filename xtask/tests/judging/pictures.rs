//! Pictures in the terminal and in a browser.

use rstest::rstest;

use crate::support::{Learner, Output, browser, lacks_python, mistakes};

#[test]
fn loops_can_be_told_apart_without_colour() {
    let output = Learner::new().run(&["trace", "light-cycle", "--input", "grid = ['SS']"]);
    let output = output
        .shows(0, &["the beam wraps around into row 1, column 1", "a 1, b 2, c 1, d 2, e 1, f 1"]);
    let last = "    ↑a      ↑e\n←d S b→ ←d S b→\n c↓      f↓\n";
    assert!(output.stdout.contains(last), "{}", output.stdout);
}

#[test]
fn a_pivot_shows_the_square_that_must_be_free() {
    let output = Learner::new().run(&["trace", "block-move"]);
    output.shows(
        0,
        &["pivots about (1, 3)", "· + @ # # │ · + @ # ·", "it slides down", "takes 7 seconds"],
    );
}

#[test]
fn a_picture_too_large_for_the_screen_is_cropped() {
    let learner = Learner::new();
    let row = format!("grid = ['{}']", "S".repeat(30));
    learner
        .run(&["judge", "light-cycle", "--solution=naive", "--input", &row])
        .shows(0, &["columns 1–10 of 30"]);
}

#[rstest]
#[case::caption_beside("robot-vacuum/turns-right")]
#[case::long_caption("pillars-and-beams/one-beam-holds")]
#[case::wrapped_input("block-move/one-pivot")]
#[case::too_wide_for_a_caption_beside("school-route/no-modulo")]
#[case::too_tall("visited-paths/leaves-the-square")]
fn the_coaching_fits_a_small_terminal_with_its_prompt(#[case] solution: &str) {
    if lacks_python() {
        return;
    }
    let (slug, mistake) = solution.split_once('/').unwrap();
    let learner = Learner::outside_workspace();
    let file = learner.write("a.py", &mistakes(slug)[mistake]);
    let mut judge = learner.command(&["judge", slug, &file, "--fail-fast"]);
    let output = Output::of(judge.env("COLUMNS", "80").env("LINES", "24"));
    let output = output.shows(1, &["picture", &format!("mistake {mistake}")]).stdout;
    let coaching = &output[output.find("wrong-answer · the smallest").unwrap()..];
    let height: usize = coaching.lines().map(|line| line.chars().count().div_ceil(80).max(1)).sum();
    assert!(height < 24, "{height} lines:\n{coaching}");
}

#[test]
fn colour_gives_way_to_no_color() {
    let mut command = Learner::new().command(&["trace", "light-cycle"]);
    command.env_remove("NO_COLOR").env("CLICOLOR_FORCE", "1");
    Output::of(&mut command).shows(0, &["\x1b[36m"]);
    Output::of(command.env("NO_COLOR", "1")).shows(0, &["←a"]).hides(&["\x1b"]);
}

/// Works the page's controls, and writes down what it showed after each.
const DRIVER: &str = r#"<pre id="seen"></pre><script>
const note = (what) => byId("seen").append(`${what}: ${byId("position").value} ${byId("play").textContent};`);
note("open");
byId("next").click(); byId("next").click(); byId("back").click(); note("stepped");
byId("play").click();
setTimeout(() => {
  note("playing"); byId("play").click();
  setTimeout(() => {
    note("paused");
    byId("slider").value = 8; byId("slider").dispatchEvent(new Event("input")); note("slid");
    const colours = [...document.querySelectorAll("svg polygon")].map((head) => head.getAttribute("fill"));
    note(`${new Set(colours).size} colours, ${document.images.length} images`);
  }, 2000);
}, 1500);
</script>"#;

#[test]
fn the_page_plays_in_a_browser_and_keeps_text_as_text() {
    let learner = Learner::new();
    let case = learner.write("<!--<script><img src=x>.toml", "[input]\ngrid = ['SS']");
    learner
        .run(&["trace", "light-cycle", &case, "--html", &learner.path("page.html")])
        .shows(0, &["Wrote"]);
    let seen = "open: 1 / 9 Play;stepped: 2 / 9 Play;playing: 4 / 9 Pause;paused: 4 / 9 Play;slid: 9 / 9 Play;6 colours, 0 images";
    let title = "Light Cycle · &lt;!--&lt;script&gt;&lt;img src=x&gt;</h1>";
    browser::open(&learner, "page.html", DRIVER).map(|page| page.shows(0, &[seen, title]));
}
