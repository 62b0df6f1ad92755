//! Makes links of addresses that stand bare in the text, as GitHub does.

use super::inline::{Inline, Link, Target};
use crate::diagnostic::Span;

const STARTS: [&str; 3] = ["https://", "http://", "www."];

/// `span` is that of the whole run, which must lie in no link.
pub fn link(inlines: Vec<Inline>, span: &Span) -> Vec<Inline> {
    let mut linked = Vec::new();
    for inline in inlines {
        let Inline::Text { text } = &inline else {
            linked.push(inline);
            continue;
        };
        let (mut done, mut offset) = (0, 0);
        for word in text.split_inclusive(|sign: char| sign.is_whitespace() || "<>".contains(sign)) {
            if let Some((place, url)) = address_in(word) {
                let (start, end) = (offset + place.start, offset + place.end);
                linked.extend((done < start).then(|| Inline::text(&text[done..start])));
                linked.push(Inline::Link(Link {
                    target: Target::Url { url },
                    content: vec![Inline::text(&text[start..end])],
                    span: span.clone(),
                }));
                done = end;
            }
            offset += word.len();
        }
        linked.extend((done < text.len()).then(|| Inline::text(&text[done..])));
    }
    linked
}

/// Where in the word an address is, and where it leads.
fn address_in(word: &str) -> Option<(Span, String)> {
    // Nearly every word ends here.
    if !word.contains([':', '.', '@']) {
        return None;
    }
    let web = STARTS.iter().filter_map(|start| word.find(start)).min();
    let start = web.or_else(|| word.find('@').and(word.find(char::is_alphanumeric)))?;
    if word[..start].ends_with(|sign: char| sign.is_ascii_alphanumeric() || "@/.".contains(sign)) {
        return None;
    }
    let address = without_punctuation(&word[start..]);
    let (scheme, host) = match (web, address.split_once("://")) {
        (Some(_), Some((_, rest))) if !address.starts_with("www.") => ("", rest),
        (Some(_), _) => ("https://", address.get(4..)?),
        (None, _) => ("mailto:", address.split_once('@')?.1),
    };
    let is_in_name = |sign: char| sign.is_alphanumeric() || "-._".contains(sign);
    let name = host.split(|sign| !is_in_name(sign)).next()?;
    let has_domain = name
        .rsplit_once('.')
        .is_some_and(|(_, last)| last.len() > 1 && last.chars().all(char::is_alphabetic));
    let is_valid = match scheme {
        "" => name.starts_with(char::is_alphanumeric),
        "mailto:" => has_domain && (address.chars()).all(|it| is_in_name(it) || "+@".contains(it)),
        _ => has_domain,
    };
    is_valid.then(|| (start..start + address.len(), format!("{scheme}{address}")))
}

/// A closing bracket belongs to the address only if it opened one.
fn without_punctuation(mut address: &str) -> &str {
    let mut spare = (address.matches(')').count()).saturating_sub(address.matches('(').count());
    while let Some(last) = address.chars().next_back() {
        if last == ')' && spare > 0 {
            spare -= 1;
        } else if last.is_alphanumeric() || "/=)-_#%&+$".contains(last) {
            break;
        }
        address = &address[..address.len() - last.len_utf8()];
    }
    address
}
