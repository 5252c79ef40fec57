//! Draws an answer, in text or as an image.

mod bars;
mod bins;
mod canvas;
mod image;

pub use bars::bars;
pub use image::image;
