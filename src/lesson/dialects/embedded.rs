//! Images that an export wrote into the lesson itself, as `data:` addresses.

use std::collections::BTreeMap;

use data_url::DataUrl;

use super::{Changes, Layout};
use crate::diagnostic::{Fault, Span};

/// Where its address is in the author's file.
#[derive(Clone, Debug)]
pub struct EmbeddedImage(Span);

impl EmbeddedImage {
    pub fn decode(&self, file: &str) -> Result<Vec<u8>, Fault> {
        let url = DataUrl::process(&file[self.0.clone()]).ok();
        let decoded = url.and_then(|url| url.decode_to_vec().ok());
        decoded.map(|(bytes, _)| bytes).ok_or_else(|| {
            Fault::new("this embedded image is damaged")
                .hint("export the lesson again, or save the image as a file and name that")
        })
    }
}

/// Puts a short name in place of each address.
pub fn take(layout: &Layout, changes: &mut Changes) -> BTreeMap<String, EmbeddedImage> {
    let (mut images, mut done) = (BTreeMap::new(), 0);
    for at in layout.find("data:") {
        if at < done {
            continue;
        }
        let Some(ends) = ends_after(&layout.text[..at]) else {
            continue;
        };
        if layout.text[..at].ends_with(['"', '\'']) && !layout.is_html(at) {
            continue;
        }
        let rest = &layout.text[at..];
        done = at + rest.find(ends).unwrap_or(rest.len());
        if layout.text[at..done].contains(',') {
            let name = format!("data:image-{}", images.len() + 1);
            changes.replace(at..done, &name);
            images.insert(name, EmbeddedImage(at..done));
        }
    }
    images
}

/// The signs that end an address, if one may start after `before`.
fn ends_after(before: &str) -> Option<&'static [char]> {
    let opens = |before: &str| {
        let before = before.trim_ascii_end();
        before.ends_with("](") || before.ends_with("]:")
    };
    if before.ends_with("=\"") {
        Some(&['"'])
    } else if before.ends_with("='") {
        Some(&['\''])
    } else if before.strip_suffix('<').is_some_and(opens) {
        Some(&['>', '\n'])
    } else if opens(before) {
        Some(&[')', ' ', '\n'])
    } else {
        None
    }
}
