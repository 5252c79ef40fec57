//! Rectangles and single lines of text, as a PNG.

use std::ops::Range;

use ab_glyph::{Font, FontRef, ScaleFont, point};

pub type Colour = [u8; 3];

pub struct Canvas {
    width: usize,
    height: usize,
    pixels: Vec<Colour>,
    font: FontRef<'static>,
}

#[derive(Clone, Copy)]
pub struct Pen {
    /// The height of a line, in pixels.
    pub size: f32,
    pub colour: Colour,
}

impl Canvas {
    pub fn new(width: f32, height: f32, background: Colour) -> Option<Self> {
        let (width, height) = (width as usize, height as usize);
        let font = FontRef::try_from_slice(dejavu::sans::regular()).ok()?;
        Some(Self { width, height, pixels: vec![background; width * height], font })
    }

    pub fn fill(&mut self, across: Range<f32>, down: Range<f32>, colour: Colour) {
        let pixels = |range: Range<f32>, size: usize| {
            range.start.round() as usize..size.min(range.end.round() as usize)
        };
        for y in pixels(down, self.height) {
            for x in pixels(across.clone(), self.width) {
                self.pixels[y * self.width + x] = colour;
            }
        }
    }

    /// Letters are set one by one from the left, which suits Latin, Greek and Cyrillic.
    pub fn can_write(&self, text: &str) -> bool {
        text.chars().all(|c| {
            matches!(c, ' '..='\u{2ff}' | '\u{370}'..='\u{52f}' | '\u{1e00}'..='\u{27bf}')
                && self.font.glyph_id(c).0 != 0
        })
    }

    pub fn measure(&self, text: &str, pen: Pen) -> f32 {
        let font = self.font.as_scaled(pen.size);
        text.chars().map(|c| font.h_advance(font.glyph_id(c))).sum()
    }

    /// As much of `text` as fits in `width`.
    pub fn fitted(&self, text: &str, pen: Pen, width: f32) -> String {
        let mut versions = (1..=text.chars().count()).rev().map(|n| crate::reply::clip(text, n));
        versions.find(|text| self.measure(text, pen) <= width).unwrap_or_default()
    }

    pub fn write(&mut self, text: &str, pen: Pen, mut left: f32, baseline: f32) {
        let font = self.font.as_scaled(pen.size);
        for c in text.chars() {
            let glyph = font.glyph_id(c).with_scale_and_position(pen.size, point(left, baseline));
            left += font.h_advance(glyph.id);
            let Some(outline) = self.font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                let (x, y) = (corner.x + x as f32, corner.y + y as f32);
                if (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y) {
                    let pixel = &mut self.pixels[y as usize * self.width + x as usize];
                    for (old, new) in pixel.iter_mut().zip(pen.colour) {
                        let change = (f32::from(new) - f32::from(*old)) * cover.min(1.0);
                        *old = (f32::from(*old) + change) as u8;
                    }
                }
            });
        }
    }

    pub fn write_before(&mut self, text: &str, pen: Pen, right: f32, baseline: f32) {
        self.write(text, pen, right - self.measure(text, pen), baseline);
    }

    pub fn into_png(self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.pixels.as_flattened())?;
        writer.finish()?;
        Ok(file)
    }
}
