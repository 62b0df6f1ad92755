//! Figures as HTML. Panels stay separate, so that they wrap on a phone and follow dark mode.

use serde_json::json;

use super::prose::{Writer, put};
use crate::exercise::Pad;
use crate::handout::Exhibit;
use crate::scene::svg::{self, escape};
use crate::scene::{Joint, Panel};

impl Writer<'_> {
    /// A figure within an exercise leaves the anchor to that.
    pub fn figure(&mut self, block: usize, anchored: bool) {
        let Some(exhibit) = self.document.exhibits.get(&block) else {
            return;
        };
        let figure = exhibit.figure();
        let film = figure.film.as_ref().zip(self.gifs.get(&exhibit.key));
        let id = if anchored {
            format!(" id=\"{}\"", escape(&exhibit.id))
        } else {
            String::new()
        };
        put!(
            self,
            "<figure{id}{}>",
            if film.is_some() {
                " class=\"moving\""
            } else {
                ""
            }
        );
        if let Some((film, gif)) = film {
            let player = film.player().filter(|_| exhibit.playable);
            self.interactive |= player.is_some();
            put!(
                self,
                "<div class=\"film\"{}>",
                player.map_or(String::new(), |data| format!(
                    " data-player=\"{}\"",
                    escape(&data)
                ))
            );
            let [width, height] =
                [6, 8].map(|at| u16::from_le_bytes([gif.head()[at], gif.head()[at + 1]]));
            put!(
                self,
                "<img width=\"{width}\" height=\"{height}\" alt=\"{}\" src=\"",
                escape(exhibit.alt(&film.alt))
            );
            self.data_url("image/gif", gif.clone());
            put!(self, "\"></div>");
        }
        self.sheets(exhibit);
        let notes = match film {
            Some(_) => format!(
                "<span class=\"of-film\">{}</span><span class=\"of-sheets\">{}</span>",
                escape(&exhibit.film_note),
                escape(&exhibit.note)
            ),
            None => escape(&exhibit.note),
        };
        if !(exhibit.label.is_empty() && exhibit.caption.is_empty() && notes.is_empty()) {
            let label = if exhibit.label.is_empty() {
                String::new()
            } else {
                format!("<b>{}.</b> ", escape(&exhibit.label))
            };
            put!(
                self,
                "<figcaption>{label}{} {notes}</figcaption>",
                escape(&exhibit.caption)
            );
        }
        put!(self, "</figure>");
    }

    fn sheets(&mut self, exhibit: &Exhibit) {
        let figure = exhibit.figure();
        // What is within an image cannot be used, so grids to fill in are a group.
        let role = if exhibit.pads().is_empty() {
            "img"
        } else {
            "group"
        };
        put!(
            self,
            "<div class=\"sheets\" role=\"{role}\" aria-label=\"{}\">",
            escape(exhibit.alt(&figure.alt))
        );
        let mut pads = exhibit.pads().iter();
        for sheet in &figure.sheets {
            if !sheet.title.is_empty() {
                put!(self, "<p class=\"heading\">{}</p>", escape(&sheet.title));
            }
            let joint = match sheet.joint {
                Joint::Apart => "apart",
                Joint::Arrows => "arrows",
                Joint::Cards => "cards",
            };
            put!(self, "<div class=\"sheet {joint}\">");
            for panel in &sheet.panels {
                self.panel(exhibit, panel, pads.next().and_then(Option::as_ref));
            }
            put!(self, "</div>");
        }
        put!(self, "</div>");
    }

    fn panel(&mut self, exhibit: &Exhibit, panel: &Panel, pad: Option<&Pad>) {
        put!(
            self,
            "<div class=\"panel\" style=\"--width:{:.1};--height:{:.1}\"",
            panel.scene.width,
            panel.scene.height
        );
        if let Some(pad) = pad {
            let mut data = json!(pad.form);
            if let (Some(rule), Some(check)) = (&exhibit.rule, &pad.check) {
                (data["rule"], data["check"]) = (json!(rule), json!(check));
            }
            self.interactive = true;
            put!(self, " data-pad=\"{}\"", escape(&data.to_string()));
        }
        put!(self, ">");
        if !panel.heading.is_empty() {
            put!(self, "<p class=\"heading\">{}</p>", escape(&panel.heading));
        }
        match &panel.narrow {
            Some(narrow) => put!(
                self,
                "<div class=\"wide\">{}</div><div class=\"narrow\">{}</div>",
                svg::inline(&panel.scene),
                svg::inline(narrow)
            ),
            None => put!(
                self,
                "<div class=\"board\">{}</div>",
                svg::inline(&panel.scene)
            ),
        }
        if !panel.label.is_empty() {
            put!(
                self,
                "<p class=\"label\">{}</p>",
                escape(&panel.label).replace('\n', "<br>")
            );
        }
        if let Some(written) = &panel.blank {
            put!(self, "<p class=\"blank\">{}</p>", escape(written));
        }
        put!(self, "</div>");
    }
}
