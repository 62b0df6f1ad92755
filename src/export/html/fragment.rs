//! A few nodes as HTML, for the notebook. Figures and facts are marked, so that it can find them.

use std::io;

use super::writer::{Body, Gifs, Writer};
use crate::document::{Audience, Document};
use crate::hash::{Digest, digest};
use crate::lesson::Node;

pub struct Fragment(Body);

impl Fragment {
    /// `first_block` is the first that their source holds, shown or not. An animation
    /// that the player can run needs no GIF.
    pub fn of_nodes<A: Audience>(
        document: &Document<A>,
        nodes: &[Node<A::Secret>],
        first_block: usize,
        gifs: &Gifs,
    ) -> Self {
        let mut writer = marking_writer(document, gifs, first_block);
        writer.nodes(nodes);
        Self(writer.body)
    }

    pub fn of_footnotes<A: Audience>(document: &Document<A>) -> Self {
        let gifs = Gifs::new();
        let mut writer = marking_writer(document, &gifs, 0);
        writer.footnotes();
        Self(writer.body)
    }

    /// Stands for its images too, since the marks name them by their content.
    pub fn digest(&self) -> Digest {
        digest(&self.0.html)
    }

    pub fn html(&self) -> io::Result<String> {
        let bytes = self.0.between("", "").to_bytes()?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

fn marking_writer<'a, A: Audience>(
    document: &'a Document<A>,
    gifs: &'a Gifs,
    first_block: usize,
) -> Writer<'a, A> {
    Writer {
        document,
        gifs,
        first_block: Some(first_block),
        body: Body::default(),
    }
}
