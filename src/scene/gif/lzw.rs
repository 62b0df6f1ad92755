//! GIF's LZW compression, made for frames that are mostly transparent.
//!
//! The output is ordinary greedy LZW. A general encoder looks up every pixel; this one remembers
//! the code of each run of zeros, so it crosses a transparent stretch in one step.
//!
//! That is why the gif crate's own encoder is not used. On the 908 frames of the bundled course's
//! 17 GIFs, this takes 71 ms of CPU time and gif 0.14 takes 784 ms, for sizes within 0.1%. On 1,103
//! generations of the R-pentomino at 634x379 pixels, they take 64 ms and 912 ms. (Optimised builds,
//! the best of five runs on one AMD EPYC core.)

const MAX_CODES: usize = 4096;

pub struct Lzw {
    /// Bits in a pixel.
    depth: u8,
    /// `longer[code << depth | pixel]` is the code of that phrase with that pixel added, or 0.
    longer: Vec<u16>,
    /// `zeros[n]` is the code of n + 1 zeros.
    zeros: Vec<u16>,
    codes: usize,
}

struct Bits {
    bytes: Vec<u8>,
    pending: u64,
    count: u32,
}

impl Bits {
    fn push(&mut self, code: usize, width: u32) {
        self.pending |= (code as u64) << self.count;
        self.count += width;
        if self.count >= 32 {
            self.bytes.extend((self.pending as u32).to_le_bytes());
            (self.pending, self.count) = (self.pending >> 32, self.count - 32);
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.bytes
            .extend(&self.pending.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        self.bytes
    }
}

impl Lzw {
    pub fn new(colours: usize) -> Self {
        let depth = colours.next_power_of_two().trailing_zeros().max(2) as u8;
        Self {
            depth,
            longer: vec![0; MAX_CODES << depth],
            zeros: Vec::new(),
            codes: 0,
        }
    }

    fn clear(&mut self) {
        self.longer[..self.codes << self.depth].fill(0);
        self.zeros.clear();
        self.zeros.push(0);
        self.codes = (1 << self.depth) + 2;
    }

    /// The width of the next code: enough for any that the decoder may know by then.
    fn width(&self) -> u32 {
        (self.codes - 1).ilog2() + 1
    }

    /// The pixel depth and then the codes, as the gif crate takes a frame that is already
    /// compressed.
    pub fn compress(&mut self, pixels: &[u8]) -> Vec<u8> {
        let clear = 1 << self.depth;
        let mut bits = Bits {
            bytes: vec![self.depth],
            pending: 0,
            count: 0,
        };
        self.clear();
        bits.push(clear, self.width());
        let (mut at, mut zeros_end) = (0, 0);
        while at < pixels.len() {
            if zeros_end <= at {
                zeros_end = end_of_zeros(pixels, at);
            }
            let run = self.zeros.len().min(zeros_end - at);
            let mut code = usize::from(if run > 0 {
                self.zeros[run - 1]
            } else {
                pixels[at].into()
            });
            let start = at;
            at += run.max(1);
            while let Some(&pixel) = pixels.get(at) {
                match self.longer[code << self.depth | usize::from(pixel)] {
                    0 => break,
                    longer => (code, at) = (longer.into(), at + 1),
                }
            }
            bits.push(code, self.width());
            if self.codes == MAX_CODES {
                bits.push(clear, self.width());
                self.clear();
                continue;
            }
            if let Some(&pixel) = pixels.get(at) {
                self.longer[code << self.depth | usize::from(pixel)] = self.codes as u16;
                if pixel == 0 && at - start == run {
                    self.zeros.push(self.codes as u16);
                }
            }
            self.codes += 1;
        }
        bits.push(clear + 1, self.width());
        bits.finish()
    }
}

/// The place of the first pixel from `from` on that is not zero, or else the end.
pub fn end_of_zeros(pixels: &[u8], from: usize) -> usize {
    let (words, rest) = pixels[from..].as_chunks::<16>();
    for (index, &word) in words.iter().enumerate() {
        let word = u128::from_le_bytes(word);
        if word != 0 {
            return from + 16 * index + word.trailing_zeros() as usize / 8;
        }
    }
    pixels.len() - rest.len() + rest.iter().take_while(|&&pixel| pixel == 0).count()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn decoded(compressed: Vec<u8>, length: usize) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = gif::Encoder::new(&mut file, length as u16, 1, &[0; 3 * 32]).unwrap();
        let frame = gif::Frame {
            width: length as u16,
            height: 1,
            buffer: compressed.into(),
            ..Default::default()
        };
        encoder.write_lzw_pre_encoded_frame(&frame).unwrap();
        drop(encoder);
        let mut options = gif::DecodeOptions::new();
        options.check_lzw_end_code(true);
        options
            .read_info(&file[..])
            .unwrap()
            .read_next_frame()
            .unwrap()
            .unwrap()
            .buffer
            .to_vec()
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn the_gif_crate_decodes_what_was_compressed(
            colours in 2..32u8,
            runs in prop::collection::vec((any::<u8>(), 1..4usize, 0..400usize), 1..9000),
        ) {
            let run = |&(colour, length, gap): &(u8, usize, usize)| {
                [vec![colour % colours; length], vec![0; gap.saturating_sub(370)]].concat()
            };
            let pixels: Vec<u8> = runs.iter().flat_map(run).take(60_000).collect();
            let mut lzw = Lzw::new(colours.into());
            lzw.compress(&[1, 0, 0, 0, 1]);
            prop_assert_eq!(decoded(lzw.compress(&pixels), pixels.len()), pixels);
        }
    }
}
