//! A file's bytes, in parts. A page holds its GIFs in base64, and never has to be whole in memory.

use std::io::{self, Write};

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderWriter;

use crate::spool::Spool;

#[derive(Clone, Default)]
pub struct Content(Vec<Part>);

#[derive(Clone)]
enum Part {
    Plain(Spool),
    Base64(Spool),
}

impl From<Spool> for Content {
    fn from(bytes: Spool) -> Self {
        Self(vec![Part::Plain(bytes)])
    }
}

impl From<Vec<u8>> for Content {
    fn from(bytes: Vec<u8>) -> Self {
        Spool::from(bytes).into()
    }
}

impl From<String> for Content {
    fn from(text: String) -> Self {
        text.into_bytes().into()
    }
}

impl Content {
    pub fn push_text(&mut self, text: &str) {
        self.0.push(Part::Plain(Vec::from(text).into()));
    }

    pub fn push_base64(&mut self, bytes: Spool) {
        self.0.push(Part::Base64(bytes));
    }

    pub fn write_to(&self, out: &mut impl Write) -> io::Result<()> {
        for part in &self.0 {
            match part {
                Part::Plain(bytes) => bytes.copy_to(out)?,
                Part::Base64(bytes) => {
                    let mut encoder = EncoderWriter::new(&mut *out, &STANDARD);
                    bytes.copy_to(&mut encoder)?;
                    encoder.finish()?;
                }
            }
        }
        Ok(())
    }

    pub fn to_bytes(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write_to(&mut bytes)?;
        Ok(bytes)
    }
}
