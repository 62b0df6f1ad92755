//! An author's images. A page holds each large one once, however often it shows it.

use super::writer::{Writer, put};
use crate::document::{Audience, Picture};
use crate::lesson::Image;
use crate::scene::svg::escape;

/// An image whose repeats weigh less stays an ordinary one, which a reader can save.
const WORTH_SHARING: usize = 50_000;
/// The address of an image that a style replaces.
const EMPTY: &str = "data:image/svg+xml,%3Csvg%20xmlns='http://www.w3.org/2000/svg'/%3E";

fn is_shared(picture: &Picture) -> bool {
    picture
        .uses
        .saturating_sub(1)
        .saturating_mul(picture.prepared.bytes.len())
        > WORTH_SHARING
}

fn style(image: &Image) -> String {
    let size = match (image.width, image.width_pt, image.height_pt) {
        (Some(share), ..) => format!("width:{share}%"),
        // The height follows where the line is too narrow for the width.
        (_, Some(width), Some(height)) => format!("width:{width}pt;aspect-ratio:{width}/{height}"),
        (_, Some(width), None) => format!("width:{width}pt"),
        (_, None, Some(height)) => format!("height:{height}pt"),
        (None, None, None) => return String::new(),
    };
    format!(" style=\"{size}\"")
}

impl<A: Audience> Writer<'_, A> {
    pub fn image(&mut self, image: &Image) {
        let Some(picture) = self.document.pictures.get(&image.source) else {
            return;
        };
        put!(
            self,
            "<img{} alt=\"{}\" src=\"",
            style(image),
            escape(&image.alt)
        );
        if self.is_fragment() {
            self.picture_data(picture);
            put!(self, "\" data-name=\"{}", picture.name);
        } else if is_shared(picture) {
            put!(self, "{EMPTY}\" data-image=\"{}", picture.name);
        } else {
            self.picture_data(picture);
        }
        put!(self, "\">");
    }

    pub fn shared_images(&mut self) {
        for picture in self.document.pictures.values().filter(|it| is_shared(it)) {
            put!(
                self,
                "<style>[data-image=\"{}\"]{{content:url(",
                picture.name
            );
            self.picture_data(picture);
            put!(self, ")}}</style>");
        }
    }

    fn picture_data(&mut self, picture: &Picture) {
        self.data_url(picture.prepared.mime, picture.prepared.bytes.clone().into());
    }
}
