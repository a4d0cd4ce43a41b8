//! One self-contained page that plays a picture.

use harness::model::picture::Picture;

const PAGE: &str = include_str!("../../templates/trace.html");

/// All text travels as JSON and is set with `textContent`, so none of it can become markup.
pub fn page(title: &str, picture: &Picture) -> String {
    let data = serde_json::json!({ "title": title, "picture": picture });
    // Without `<`, nothing in the data can end its script element.
    PAGE.replacen("{{data}}", &data.to_string().replace('<', "\\u003c"), 1)
}
