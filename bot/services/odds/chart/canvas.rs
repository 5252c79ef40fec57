//! Draws rectangles, strokes, marks and single lines of text into a PNG.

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

/// The shape that marks the points of a curve.
#[derive(Clone, Copy)]
pub enum Mark {
    Disc,
    Square,
    Triangle,
    Diamond,
    Ring,
}

type Point = (f32, f32);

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

    pub fn stroke(&mut self, from: Point, to: Point, colour: Colour) {
        let (across, down) = (to.0 - from.0, to.1 - from.1);
        let square = (across * across + down * down).max(f32::EPSILON);
        self.shape(from, to, colour, |x, y| {
            let along = ((x * across + y * down) / square).clamp(0.0, 1.0);
            (x - along * across).hypot(y - along * down) - 2.2
        });
    }

    pub fn mark(&mut self, mark: Mark, at: Point, colour: Colour) {
        self.shape(at, at, colour, |x, y| match mark {
            Mark::Disc => x.hypot(y) - 8.5,
            Mark::Square => x.abs().max(y.abs()) - 7.5,
            Mark::Triangle => (0.87 * x.abs() - 0.5 * y).max(y) - 6.0,
            Mark::Diamond => (x.abs() + y.abs()) * 0.71 - 7.5,
            Mark::Ring => (x.hypot(y) - 8.0).abs() - 2.0,
        });
    }

    /// Paints a shape that lies near two points. `outside` takes a position relative to `from`, and
    /// returns how far outside the shape that is, which gives a smooth edge.
    fn shape(&mut self, from: Point, to: Point, colour: Colour, outside: impl Fn(f32, f32) -> f32) {
        let near = |a: f32, b: f32| (a.min(b) - 13.0) as usize..(a.max(b) + 14.0) as usize;
        for y in near(from.1, to.1) {
            for x in near(from.0, to.0) {
                let cover = 0.5 - outside(x as f32 + 0.5 - from.0, y as f32 + 0.5 - from.1);
                self.blend(x as f32, y as f32, colour, cover);
            }
        }
    }

    fn blend(&mut self, x: f32, y: f32, colour: Colour, cover: f32) {
        if cover > 0.0
            && (0.0..self.width as f32).contains(&x)
            && (0.0..self.height as f32).contains(&y)
        {
            let pixel = &mut self.pixels[y as usize * self.width + x as usize];
            for (old, new) in pixel.iter_mut().zip(colour) {
                let change = (f32::from(new) - f32::from(*old)) * cover.min(1.0);
                *old = (f32::from(*old) + change) as u8;
            }
        }
    }

    /// Whether the text would come out right. Letters are set one by one from the left, which suits
    /// only scripts such as Latin, Greek and Cyrillic.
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
        let mut versions =
            (1..=text.chars().count()).rev().map(|n| dicebot_chat::reply::clip(text, n));
        versions.find(|text| self.measure(text, pen) <= width).unwrap_or_default()
    }

    pub fn write(&mut self, text: &str, pen: Pen, mut left: f32, baseline: f32) {
        let font = self.font.clone().into_scaled(pen.size);
        for c in text.chars() {
            let glyph = font.glyph_id(c).with_scale_and_position(pen.size, point(left, baseline));
            left += font.h_advance(glyph.id);
            let Some(outline) = self.font.outline_glyph(glyph) else { continue };
            let corner = outline.px_bounds().min;
            outline.draw(|x, y, cover| {
                self.blend(corner.x + x as f32, corner.y + y as f32, pen.colour, cover);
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
