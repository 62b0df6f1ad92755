//! Bytes that may be too many to hold, such as a long GIF.

use std::io::{self, BufWriter, Read, Seek, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// What is written past this goes to the overflow, if there is one.
const HELD: usize = 1 << 20;

/// Room that a host lends, such as a nameless temporary file.
pub trait Storage: Read + Write + Seek + Send {}

impl<T: Read + Write + Seek + Send> Storage for T {}

/// Gives new, empty storage. If it has none, the bytes stay in memory.
pub type Overflow = fn() -> Option<Box<dyn Storage>>;

type Tail = BufWriter<Box<dyn Storage>>;

/// Written once, then shared by cloning.
#[derive(Clone, Default)]
pub struct Spool {
    head: Arc<Vec<u8>>,
    tail: Option<Arc<Mutex<Tail>>>,
    length: usize,
    overflow: Option<Overflow>,
}

impl From<Arc<Vec<u8>>> for Spool {
    fn from(head: Arc<Vec<u8>>) -> Self {
        Self {
            length: head.len(),
            head,
            ..Self::default()
        }
    }
}

impl From<Vec<u8>> for Spool {
    fn from(bytes: Vec<u8>) -> Self {
        Arc::new(bytes).into()
    }
}

impl Spool {
    pub fn new(overflow: Option<Overflow>) -> Self {
        Self {
            overflow,
            ..Self::default()
        }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// The first megabyte or more.
    pub fn head(&self) -> &[u8] {
        &self.head
    }

    pub fn copy_to(&self, out: &mut impl Write) -> io::Result<()> {
        out.write_all(&self.head)?;
        if let Some(mut tail) = self.tail() {
            tail.rewind()?;
            io::copy(tail.get_mut(), out)?;
        }
        Ok(())
    }

    fn tail(&self) -> Option<MutexGuard<'_, Tail>> {
        Some(
            self.tail
                .as_ref()?
                .lock()
                .unwrap_or_else(PoisonError::into_inner),
        )
    }
}

impl Write for Spool {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(mut tail) = self.tail() {
            tail.write_all(bytes)?;
        } else {
            Arc::make_mut(&mut self.head).extend(bytes);
        }
        self.length += bytes.len();
        if self.length >= HELD
            && let Some(overflow) = self.overflow.take()
            && let Some(storage) = overflow()
        {
            let writer = BufWriter::with_capacity(1 << 16, storage);
            self.tail = Some(Arc::new(Mutex::new(writer)));
        }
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
    fn what_is_written_comes_back_and_with_an_overflow_little_of_it_is_held() {
        let overflow: Overflow = || Some(Box::new(io::Cursor::new(Vec::new())));
        for length in [0, 100, HELD - 1, HELD, 3 * HELD + 7] {
            let bytes: Vec<u8> = (0..length).map(|at| (at % 251) as u8).collect();
            for (overflow, most_held) in [(Some(overflow), HELD + 1000), (None, length)] {
                let mut spool = Spool::new(overflow);
                for chunk in bytes.chunks(1000) {
                    spool.write_all(chunk).unwrap();
                }
                assert!(spool.length() == length && spool.head().len() <= most_held);
                for copy in [spool.clone(), spool] {
                    let mut copied = Vec::new();
                    copy.copy_to(&mut copied).unwrap();
                    assert!(copied == bytes, "{length} bytes");
                }
            }
        }
    }
}
