//! Takes TeX apart, as far as rewriting it needs.

/// What is left to read.
#[derive(Clone, Copy)]
pub struct Tex<'a>(pub &'a str);

impl<'a> Tex<'a> {
    /// A command with its backslash, or one character.
    pub fn token(&mut self) -> Option<&'a str> {
        let first = self.0.chars().next()?;
        let rest = &self.0[first.len_utf8()..];
        let name = match rest.find(|c: char| !c.is_ascii_alphabetic()) {
            _ if first != '\\' => 0,
            Some(0) => rest.chars().next().map_or(0, char::len_utf8),
            Some(letters) => letters,
            None => rest.len(),
        };
        Some(self.take(first.len_utf8() + name))
    }

    pub fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.0.split_at(length);
        self.0 = rest;
        taken
    }

    /// Passes `text` and any spaces before it, if it comes next.
    pub fn skip(&mut self, text: &str) -> bool {
        let rest = self.0.trim_start().strip_prefix(text);
        self.0 = rest.unwrap_or(self.0);
        rest.is_some()
    }

    /// All up to `end`, outside braces. Nothing is read if it never comes.
    pub fn until(&mut self, end: &str) -> Option<&'a str> {
        let (mut ahead, mut depth) = (*self, 0);
        loop {
            let length = self.0.len() - ahead.0.len();
            match ahead.token()? {
                token if token == end && depth == 0 => {
                    let inside = &self.0[..length];
                    *self = ahead;
                    return Some(inside);
                }
                "{" => depth += 1,
                "}" => depth -= 1,
                _ => {}
            }
        }
    }

    /// What braces hold, or else one token.
    pub fn argument(&mut self) -> Option<&'a str> {
        if self.skip("{") {
            return self.until("}");
        }
        self.0 = self.0.trim_start();
        self.token()
    }

    /// What square brackets hold, if they come next.
    pub fn option(&mut self) -> Option<&'a str> {
        let mut ahead = *self;
        let option = ahead.skip("[").then(|| ahead.until("]"))??;
        *self = ahead;
        Some(option)
    }

    pub fn tokens(mut self) -> impl Iterator<Item = &'a str> {
        std::iter::from_fn(move || self.token())
    }

    /// The commands that the text itself defines.
    pub fn defined(mut self) -> Vec<&'a str> {
        let mut names = Vec::new();
        while let Some(token) = self.token() {
            let defines = matches!(token, "\\def" | "\\let" | "\\futurelet");
            if defines || token.starts_with('\\') && token.ends_with("command") {
                names.extend(self.argument().map(str::trim));
            }
        }
        names
    }
}
