//! Draws an answer, in text or as an image.

mod bars;
mod bins;
mod canvas;
mod columns;
mod image;
mod layout;
mod series;

pub use bars::TextChart;
pub use image::image;
