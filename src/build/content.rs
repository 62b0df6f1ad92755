//! A file's bytes, in pieces. A page holds its GIFs in base64, and never has to be whole in memory.

use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::Path;

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderWriter;
use flate2::CrcWriter;
use serde::Serialize;

use crate::handout::web::Piece;
use crate::spool::Spool;

/// A length and a CRC-32: enough to notice damage.
pub type Checksum = (u32, u32);

pub struct Content(pub Vec<Piece>);

impl From<Spool> for Content {
    fn from(bytes: Spool) -> Self {
        Self(vec![Piece::Plain(bytes)])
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

/// Fails at the first byte that differs from a file's.
struct Comparer(BufReader<File>);

impl Write for Comparer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut buffer = [0; 4096];
        let stored = &mut buffer[..bytes.len().min(4096)];
        self.0.read_exact(stored)?;
        if bytes.starts_with(stored) {
            Ok(stored.len())
        } else {
            Err(io::ErrorKind::InvalidData.into())
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Content {
    pub fn write_to(&self, out: &mut impl Write) -> io::Result<()> {
        self.0.iter().try_for_each(|piece| match piece {
            Piece::Plain(bytes) => bytes.copy_to(out),
            Piece::Base64(bytes) => {
                let mut encoder = EncoderWriter::new(&mut *out, &STANDARD);
                bytes
                    .copy_to(&mut encoder)
                    .and_then(|()| encoder.finish().map(drop))
            }
        })
    }

    pub fn checksum(&self) -> Checksum {
        sum::<io::Sink>(|out| self.write_to(out))
            .unwrap_or_default()
            .0
    }

    /// Whether the file holds exactly this.
    pub fn is_in(&self, path: &Path) -> bool {
        open(path).map(Comparer).is_some_and(|mut file| {
            self.write_to(&mut file).is_ok() && file.0.bytes().next().is_none()
        })
    }
}

/// Opening a pipe would wait for ever.
fn open(path: &Path) -> Option<BufReader<File>> {
    path.is_file()
        .then(|| File::open(path).ok())?
        .map(|file| BufReader::with_capacity(1 << 16, file))
}

/// The checksum of what `write` writes, and the `W` that it went into.
fn sum<W: Write + Default>(
    write: impl FnOnce(&mut CrcWriter<W>) -> io::Result<()>,
) -> Option<(Checksum, W)> {
    let mut writer = CrcWriter::new(W::default());
    write(&mut writer).and_then(|()| writer.flush()).ok()?;
    Some((
        (writer.crc().amount(), writer.crc().sum()),
        writer.into_inner(),
    ))
}

pub fn checksum(bytes: &[u8]) -> Checksum {
    sum::<io::Sink>(|out| out.write_all(bytes))
        .unwrap_or_default()
        .0
}

/// A file's bytes, if they have this checksum. `io::Sink` only tells whether they do.
pub fn intact<W: Write + Default>(path: &Path, checksum: Checksum) -> Option<W> {
    let mut file = open(path)?;
    let (found, bytes) = sum(|out| io::copy(&mut file, out).map(drop))?;
    (found == checksum).then_some(bytes)
}

/// JSON with its checksum, so that damage which leaves it well-formed is still noticed.
pub fn seal(value: &impl Serialize) -> Vec<u8> {
    let json = serde_json::to_string(value).unwrap_or_default();
    format!("[\"{:08x}\",{json}]", checksum(json.as_bytes()).1).into_bytes()
}

pub fn unseal<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    let (head, json) = bytes.strip_suffix(b"]")?.split_at_checked(12)?;
    (head == format!("[\"{:08x}\",", checksum(json).1).as_bytes())
        .then(|| serde_json::from_slice(json).ok())?
}
