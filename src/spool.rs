//! Bytes that may be too many to hold, such as a long GIF.

use std::fs::File;
use std::io::{self, BufWriter, Seek, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// What is written past this waits in a nameless temporary file.
const HELD: usize = 1 << 20;

/// Written once, then shared by cloning.
#[derive(Clone, Debug, Default)]
pub struct Spool {
    head: Arc<Vec<u8>>,
    tail: Option<Arc<Mutex<BufWriter<File>>>>,
    length: usize,
}

impl From<Arc<Vec<u8>>> for Spool {
    fn from(head: Arc<Vec<u8>>) -> Self {
        Self {
            length: head.len(),
            head,
            tail: None,
        }
    }
}

impl From<Vec<u8>> for Spool {
    fn from(bytes: Vec<u8>) -> Self {
        Arc::new(bytes).into()
    }
}

impl Spool {
    pub fn length(&self) -> usize {
        self.length
    }

    /// The first megabyte or more.
    pub fn head(&self) -> &[u8] {
        &self.head
    }

    pub fn copy_to(&self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(&self.head)?;
        let Some(mut tail) = self.tail() else {
            return Ok(());
        };
        tail.rewind()?;
        io::copy(tail.get_mut(), out).map(drop)
    }

    fn tail(&self) -> Option<MutexGuard<'_, BufWriter<File>>> {
        self.tail
            .as_ref()
            .map(|tail| tail.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(mut tail) = self.tail() {
            tail.write_all(bytes)?;
        } else {
            Arc::make_mut(&mut self.head).extend(bytes);
        }
        // With no folder for temporary files, it all stays in memory.
        if self.length < HELD && self.length + bytes.len() >= HELD {
            let file = tempfile::tempfile().ok();
            self.tail =
                file.map(|file| Arc::new(Mutex::new(BufWriter::with_capacity(1 << 16, file))));
        }
        self.length += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.tail().map_or(Ok(()), |mut tail| tail.flush())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_written_comes_back_and_little_of_it_is_held() {
        for length in [0, 100, HELD - 1, HELD, 3 * HELD + 7] {
            let bytes: Vec<u8> = (0..length).map(|at| (at % 251) as u8).collect();
            let mut spool = Spool::default();
            bytes
                .chunks(1000)
                .for_each(|chunk| spool.write_all(chunk).unwrap());
            assert!(spool.length() == length && spool.head().len() < HELD + 1000);
            for copy in [spool.clone(), spool] {
                let mut copied = Vec::new();
                copy.copy_to(&mut copied).unwrap();
                assert!(copied == bytes, "{length} bytes");
            }
        }
    }
}
