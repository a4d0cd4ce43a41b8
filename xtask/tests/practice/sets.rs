//! The Kit and the real rounds.

use rstest::rstest;

use super::*;

fn slugs(list: &Value, key: &str) -> Vec<String> {
    list.as_array().unwrap().iter().map(|it| it[key].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_kit_is_listed_by_category_and_summed_up() {
    let gym = Gym::new();
    gym.record_pass("maze-run", "full");
    let kit = gym.json("list --set kit");
    assert_eq!(slugs(&kit, "slug").len(), 47);
    assert_eq!(
        (&kit[0]["slug"], &kit[0]["category"][0]),
        (&"missing-runner".into(), &"hashing".into())
    );
    gym.run("list --set KIT")
        .shows(0, &["hashing 0/5 1 missing-runner", "dfs/bfs 1/7", "Solved 1 of 47"]);
    assert_eq!(gym.json("status")["sets"]["kit"], serde_json::json!({ "solved": 1, "total": 47 }));
    let status = Output::of(gym.command("status").env("COLUMNS", "80")).shows(0, &["kit 1/47"]);
    assert!(status.stdout.lines().count() < 24, "{}", status.stdout);
    gym.run("list --set kat").shows(2, &["kit, kakao-2018, kakao-2020, kakao-2022"]);
    gym.run("exam start kit").shows(2, &["kakao-2018, kakao-2020, kakao-2022"]).hides(&["kit,"]);
}

#[test]
fn the_kit_does_not_give_away_the_category_of_a_kata_in_an_exam() {
    let gym = Gym::new();
    let in_exam = slugs(&gym.json("exam start --count 20")["katas"], "kata");
    let listed = slugs(&gym.json("list --set kit"), "slug");
    assert!(listed.len() < 47 && listed.iter().all(|slug| !in_exam.contains(slug)));
}

#[rstest]
#[case("kakao-2018", "secret-map", "peak-traffic")]
#[case("kakao-2022", "report-mails", "vanishing-tiles")]
fn a_round_sets_seven_katas_for_five_hours(
    #[case] name: &str,
    #[case] first: &str,
    #[case] last: &str,
) {
    let gym = Gym::new();
    let exam = gym.json(&format!("exam start {name}"));
    let set = slugs(&exam["katas"], "kata");
    assert_eq!((set.len(), &*set[0], &*set[6]), (7, first, last));
    assert_eq!(exam["deadline"].as_i64().unwrap() - exam["started"].as_i64().unwrap(), 5 * 3600);
    assert_eq!(slugs(&gym.json(&format!("list --set {name}")), "slug"), set);
}

#[test]
fn next_takes_a_newcomer_through_level_one_and_then_the_kit_by_topic() {
    let gym = Gym::new();
    let picks = (0..20).map(|_| {
        let slug = gym.json("next")["kata"].as_str().unwrap().to_owned();
        gym.record_pass(&slug, "full");
        gym.listed(&slug)
    });
    let picks: Vec<Value> = picks.collect();
    let of_level = |level: u8| picks.iter().filter(move |kata| kata["level"] == level);
    assert!(picks.is_sorted_by_key(|kata| kata["level"].as_u64()));
    assert!(of_level(1).count() >= 11);
    let second: Vec<_> = of_level(2).map(|kata| kata["slug"].as_str().unwrap()).collect();
    assert_eq!(second[..4], ["phone-prefix", "outfit-count", "valid-brackets", "feature-releases"]);
}
