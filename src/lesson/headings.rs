//! A lesson's title, and the ids and levels of its headings.

use std::collections::BTreeMap;

use super::fence::Fence;
use super::inline::Inline;
use super::tree::{Node, NodeKind};

/// The heading that gives the title. It leaves the body if it would repeat the title there.
///
/// `set` is the title from the settings. Without that or a heading, the title is `untitled`.
pub fn take_title(body: &mut Vec<Node>, set: &str, untitled: &str) -> Node {
    let has_words = |node: &Node| !text_of(node).is_empty();
    let first = body.iter().position(has_words);
    let Some(index) =
        first.filter(|&index| set.is_empty() || Inline::plain(text_of(&body[index])) == set)
    else {
        let content = vec![Inline::text(if set.is_empty() { untitled } else { set })];
        let kind = NodeKind::Heading {
            level: 1,
            id: String::new(),
            content,
        };
        return Node { span: 0..0, kind };
    };
    if index == 0 || matches!(body[index].kind, NodeKind::Heading { level: 1, .. }) {
        body.remove(index)
    } else {
        body[index].clone()
    }
}

/// Empty unless the node is a heading.
pub fn text_of(node: &Node) -> &[Inline] {
    match &node.kind {
        NodeKind::Heading { content, .. } => content,
        _ => &[],
    }
}

/// The id that GitHub would give a heading, so that links work in both places.
pub fn slug(text: &str) -> String {
    let kept = text
        .trim()
        .chars()
        .filter(|letter| letter.is_alphanumeric() || " -_".contains(*letter));
    kept.flat_map(char::to_lowercase)
        .collect::<String>()
        .replace(' ', "-")
}

/// Gives headings unique ids, and levels without gaps, which tagged PDFs need.
pub fn assign_ids(body: &mut [Node], fences: &[Fence]) {
    let mut uses: BTreeMap<String, usize> = fences
        .iter()
        .filter_map(|fence| Some((fence.id()?.to_lowercase(), 1)))
        .collect();
    // Those that only the teacher sees come second, so that they change nothing for the students.
    for secret in [false, true] {
        let mut above: Vec<usize> = Vec::new();
        Node::walk(body, &mut |node, place| {
            let NodeKind::Heading { level, id, content } = &mut node.kind else {
                return;
            };
            if place.secret == secret {
                above.retain(|outer| outer < level);
                above.push(*level);
                *level = above.len() + usize::from(secret);
                *id = slug(&Inline::plain(content));
                if id.is_empty() {
                    id.push_str("section");
                }
                while let Some(count) = uses.get_mut(id.as_str()) {
                    *id = format!("{id}-{count}");
                    *count += 1;
                }
                uses.insert(id.clone(), 1);
            }
        });
    }
}
