//! Joins two sets of changes to one text, line by line.

use similar::TextMerge;

/// `None` if the changes collide.
pub fn merge(base: &str, ours: &str, theirs: &str) -> Option<String> {
    if theirs == base || theirs == ours {
        return Some(ours.into());
    }
    if ours == base {
        return Some(theirs.into());
    }
    // A last line without an ending would run into one that the other side has added.
    let [base, ours, theirs] = [base, ours, theirs].map(|text| format!("{text}\n"));
    let merge = TextMerge::from_lines(base.as_str(), ours.as_str(), theirs.as_str());
    if merge.is_conflicted() {
        return None;
    }
    let mut merged = merge.to_string();
    merged.pop();
    Some(merged)
}
