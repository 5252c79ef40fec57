//! A screen of few colours and large pixels, as a PNG.

use std::ops::Range;

use super::sprites::{self, Sprite};

/// A colour. Its discriminant is its index in [`PALETTE`].
#[derive(Clone, Copy)]
pub enum Ink {
    Black,
    Navy,
    Blue,
    Red,
    Magenta,
    Green,
    Cyan,
    Yellow,
    Grey,
    White,
}

/// The Spectrum's colours, with a blue that a phone can show beside black, and two dim ones.
const PALETTE: [[u8; 3]; 10] = [
    [0x00, 0x00, 0x00],
    [0x0a, 0x10, 0x70],
    [0x1c, 0x34, 0xd8],
    [0xe8, 0x10, 0x10],
    [0xff, 0x40, 0xff],
    [0x00, 0xff, 0x40],
    [0x00, 0xd7, 0xd7],
    [0xff, 0xf0, 0x00],
    [0x50, 0x50, 0x60],
    [0xff, 0xff, 0xff],
];

/// How far a letter moves the next one to the right.
pub const LETTER_WIDTH: usize = 12;

pub struct Screen {
    width: usize,
    /// Each byte holds its ink twice, and so makes two of the PNG's four-bit pixels.
    pixels: Vec<u8>,
}

impl Ink {
    pub fn of(sign: u8) -> Option<Self> {
        Some(match sign {
            b'k' => Self::Black,
            b'm' => Self::Magenta,
            b'g' => Self::Green,
            b'y' => Self::Yellow,
            b'w' | b'#' => Self::White,
            _ => return None,
        })
    }
}

impl Screen {
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, pixels: vec![0; width * height] }
    }

    pub fn fill(&mut self, across: Range<usize>, down: Range<usize>, ink: Ink) {
        for y in down {
            self.pixels[y * self.width..][across.clone()].fill(ink as u8 * 0x11);
        }
    }

    pub fn draw(&mut self, sprite: Sprite, left: usize, top: usize) {
        for (x, y, ink) in dots(sprite) {
            self.dot(left + x, top + y, ink);
        }
    }

    pub fn dot(&mut self, x: usize, y: usize, ink: Ink) {
        self.pixels[y * self.width + x] = ink as u8 * 0x11;
    }

    pub fn write(&mut self, text: &str, left: usize, top: usize, ink: Ink) {
        for (index, letter) in text.chars().enumerate() {
            for (x, y, _) in dots(sprites::letter(letter)) {
                let (x, y) = (left + LETTER_WIDTH * index + 2 * x, top + 2 * y);
                self.fill(x..x + 2, y..y + 2, ink);
            }
        }
    }

    /// Encodes the screen at twice its size, so that the pixels stay sharp where a client scales it.
    pub fn into_png(self) -> Result<Vec<u8>, png::EncodingError> {
        let rows: Vec<&[u8]> = self.pixels.chunks(self.width).flat_map(|row| [row, row]).collect();
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, 2 * self.width as u32, rows.len() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_depth(png::BitDepth::Four);
        encoder.set_palette(PALETTE.as_flattened());
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&rows.concat())?;
        writer.finish()?;
        Ok(file)
    }
}

/// The pixels of a sprite that are not transparent, as offsets from its top left.
pub fn dots(sprite: Sprite) -> impl Iterator<Item = (usize, usize, Ink)> {
    sprite.iter().enumerate().flat_map(|(y, row)| {
        row.bytes().enumerate().filter_map(move |(x, sign)| Some((x, y, Ink::of(sign)?)))
    })
}
