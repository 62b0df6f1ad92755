//! Rewrites the TeX that people write into the TeX that pulldown-latex reads rightly.
//!
//! What cannot be understood is copied, so that the parser reports it. A command that the formula
//! defines is never touched.

use super::tex::Tex;
use super::{aliases, arguments, marks};
use crate::diagnostic::Fault;

pub const MAX_NESTING: usize = 24;

pub struct Rewritten {
    pub tex: String,
    pub warnings: Vec<Fault>,
}

pub fn rewrite(source: &str) -> Rewritten {
    let mut rewriter = Rewriter {
        defined: Tex(source).defined(),
        is_one_line: !source.trim().contains('\n'),
        nesting: 0,
        warnings: Vec::new(),
    };
    let tex = rewriter.math(source);
    Rewritten {
        tex: arguments::in_lines(tex),
        warnings: rewriter.warnings,
    }
}

pub struct Rewriter<'a> {
    defined: Vec<&'a str>,
    is_one_line: bool,
    pub nesting: usize,
    warnings: Vec<Fault>,
}

impl Rewriter<'_> {
    pub fn math(&mut self, source: &str) -> String {
        if self.nesting > MAX_NESTING {
            return source.into();
        }
        self.nesting += 1;
        let (mut tex, mut out) = (Tex(source), String::new());
        while let Some(token) = tex.token() {
            let mut ahead = tex;
            if token == "%" {
                self.percent(&mut tex, &mut out);
            } else if matches!(token, "^" | "_") && !out.trim_end().ends_with('\\') {
                // After a space, the parser would start on a new base.
                out.truncate(out.trim_end().len());
                out.push_str(token);
            } else if let Some(name) = token.strip_prefix('\\')
                && !self.defined.contains(&token)
                && let Some(new) = self.command(name, &mut ahead)
            {
                out.push_str(&new);
                // The space keeps a letter that follows out of a command's name.
                if new.is_empty() || new.ends_with(|c: char| c.is_ascii_alphabetic()) {
                    out.push(' ');
                }
                tex = ahead;
            } else {
                out.push_str(token);
            }
        }
        self.nesting -= 1;
        out
    }

    /// TeX takes `%` for the start of a comment, but after a number it is meant as a sign.
    fn percent(&mut self, tex: &mut Tex, out: &mut String) {
        let comment = tex.0.lines().next().unwrap_or_default();
        let before = if self.is_one_line {
            out.trim_end_matches("\\,").trim_end()
        } else {
            out.as_str()
        };
        if before.ends_with(|c: char| c.is_ascii_digit()) {
            return out.push_str("\\%");
        }
        if self.is_one_line {
            let fault = Fault::new("in math, `%` and the rest of its line are not shown");
            self.warn(fault.hint("for a percent sign, write \\%"));
        }
        tex.take(comment.len());
    }

    pub fn warn(&mut self, fault: Fault) {
        if !self.warnings.contains(&fault) {
            self.warnings.push(fault);
        }
    }

    /// What stands for the command `name` and for the arguments that this takes from `tex`.
    pub fn command(&mut self, name: &str, tex: &mut Tex) -> Option<String> {
        if let Some(alias) = aliases::in_math(name) {
            return Some(alias.into());
        } else if let Some(font) = aliases::text_command(name) {
            return Some(self.text(tex.argument()?, font));
        } else if let Some(arrow) = aliases::arrow(name) {
            let below = self.math(tex.option().unwrap_or_default());
            let above = self.math(tex.argument()?);
            let arrow = format!("\\overset{{{above}}}{{{arrow}}}");
            return Some(match below.as_str() {
                "" => arrow,
                _ => format!("\\underset{{{below}}}{{{arrow}}}"),
            });
        }
        Some(match name {
            "cancel" | "bcancel" | "xcancel" | "sout" | "boxed" | "phantom" | "hphantom"
            | "vphantom" | "mathrel" | "mathbin" => {
                let body = arguments::in_lines(self.math(tex.argument()?));
                format!("{{{}{{{body}}}}}", marks::over(name))
            }
            "over" | "atop" | "choose" => marks::alone(name),
            _ if marks::scale(name).is_some() => marks::alone(name),
            "buildrel" => format!("\\overset{{{}}}", self.math(tex.until("\\over")?)),
            "textsuperscript" => format!("{{}}^{{{}}}", self.text(tex.argument()?, "\\text")),
            "textsubscript" => format!("{{}}_{{{}}}", self.text(tex.argument()?, "\\text")),
            "left" | "right" if tex.skip("<") => format!("\\{name}\\langle"),
            "left" | "right" if tex.skip(">") => format!("\\{name}\\rangle"),
            "cancelto" => {
                let (value, body) = (self.math(tex.argument()?), self.math(tex.argument()?));
                format!("{{{}{{{body}}}^{{\\,{value}}}}}", marks::over("cancel"))
            }
            "fbox" | "framebox" => {
                let words = self.text(tex.argument()?, "\\text");
                format!("{{{}{{{words}}}}}", marks::over("boxed"))
            }
            "tag" => {
                let (open, close) = if tex.skip("*") { ("", "") } else { ("(", ")") };
                let label = format!("{open}{}{close}", tex.argument()?);
                format!("{}{{{}}}", marks::over(name), self.text(&label, "\\textrm"))
            }
            "label" | "vspace" => tex.argument().map(|_| String::new())?,
            "hspace" | "mspace" => {
                tex.skip("*");
                "\\hspace".into()
            }
            "rule" => {
                tex.option();
                let (width, height) = (tex.argument()?, tex.argument()?);
                format!(
                    "{{{}{{\\Space{{{width}}}{{{height}}}{{0pt}}}}}}",
                    marks::over(name)
                )
            }
            "color" | "textcolor" => format!("\\{name}{{{}}}", arguments::colour(tex)?),
            "colorbox" | "fcolorbox" => self.colour_box(name, tex)?,
            "operatorname" | "mathop" => {
                let has_limits = tex.skip("*") || name == "mathop";
                self.operator(tex.argument()?, has_limits, tex)?
            }
            "sideset" => {
                let (left, right) = (self.math(tex.argument()?), self.math(tex.argument()?));
                format!("{{{{}}{left}{{{}}}{right}}}", self.math(tex.argument()?))
            }
            "dots" if !tex.0.trim_start().starts_with(['+', '-', '=', '<', '\\']) => "…".into(),
            "newcommand" | "renewcommand" | "providecommand" => {
                let command = tex.argument()?;
                format!("\\newcommand{{{command}}}[{}]", tex.option().unwrap_or("0"))
            }
            "begin" | "end" => arguments::environment(name, tex)?,
            _ => return None,
        })
    }

    /// The parser's boxes hold only plain words, so an empty one is put over the real content.
    fn colour_box(&mut self, name: &str, tex: &mut Tex) -> Option<String> {
        let mut colours = format!("{{{}}}", arguments::colour(tex)?);
        if name == "fcolorbox" {
            colours += &format!("{{{}}}", arguments::colour(tex)?);
        }
        let words = self.text(tex.argument()?, "\\text");
        let empty = format!("\\{name}{colours}{{{}}}", marks::PREFIX);
        Some(format!("{{\\overset{{{empty}}}{{{words}}}}}"))
    }

    /// The parser shows an operator's name as it is written, commands and all.
    fn operator(&mut self, name: &str, has_limits: bool, tex: &mut Tex) -> Option<String> {
        let has_limits = tex.skip("\\limits") || has_limits && !tex.skip("\\nolimits");
        let name = name.replace("\\,", " ").replace("\\ ", " ");
        if !name.contains(['\\', '{', '^', '_']) {
            let command = if has_limits { "mathop" } else { "operatorname" };
            return Some(format!("\\{command}{{{name}}}"));
        }
        let body = format!("\\mathrm{{{}}}", self.math(&name));
        Some(if has_limits && tex.skip("_") {
            format!("\\underset{{{}}}{{{body}}}", self.math(tex.argument()?))
        } else {
            body
        })
    }
}
