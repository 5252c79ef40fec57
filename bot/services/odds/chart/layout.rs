//! What all images share: sizes, colours, the heading and the axes. An image brings its own
//! background, so it reads the same in any theme, and its letters are large, as a phone shows it at
//! under half its size.

use super::bins::Bin;
use super::canvas::{Canvas, Colour, Pen};
use crate::odds::answer::Answer;
use crate::odds::chance::decimal;
use crate::odds::label::Label;
use crate::odds::view::{self, Caption};

const WIDTH: f32 = 800.0;
pub const MARGIN: f32 = 32.0;
pub const RIGHT: f32 = WIDTH - MARGIN;
pub const PLOT_HEIGHT: f32 = 290.0;

const BACKGROUND: Colour = [0x1b, 0x22, 0x33];
pub const GRID: Colour = [0x38, 0x42, 0x5a];
pub const BAR: Colour = [0x5c, 0xb3, 0xff];

const TITLE: Pen = Pen { size: 44.0, colour: [0xff; 3] };
pub const LABEL: Pen = Pen { size: 32.0, ..TITLE };
pub const SMALL: Pen = Pen { size: 29.0, colour: [0xc3, 0xcc, 0xde] };

/// Makes a canvas with a heading and `height` free pixels below it, and returns where those start.
pub fn headed(answer: &Answer, caption: Option<Caption<'_>>, height: f32) -> Option<(Canvas, f32)> {
    let estimate = answer.samples().map(Caption::Estimate);
    let captions = Vec::from_iter(caption.into_iter().chain(estimate));
    let baseline = |line: usize| 66.0 + 42.0 * line as f32;
    let top = baseline(captions.len()) + 24.0;
    let mut canvas = Canvas::new(WIDTH, top + height, BACKGROUND)?;
    let question = Some(view::question(answer)).filter(|text| canvas.can_write(text));
    let title = question.unwrap_or_else(|| view::PLAIN_TITLE.into());
    let lines = [(title, TITLE)]
        .into_iter()
        .chain(captions.into_iter().map(|caption| (caption.text(), SMALL)));
    for (line, (text, pen)) in lines.enumerate() {
        let smaller = Pen { size: pen.size.min(LABEL.size), ..pen };
        let pen = if canvas.measure(&text, pen) > RIGHT - MARGIN { smaller } else { pen };
        canvas.write(&canvas.fitted(&text, pen, RIGHT - MARGIN), pen, MARGIN, baseline(line));
    }
    Some((canvas, top))
}

/// Draws the grid and its percentages, and returns the left edge of the plot and the chance at its
/// top.
pub fn chance_axis(canvas: &mut Canvas, likeliest: f64, floor: f32) -> (f32, f64) {
    let unit = 10_f64.powf((likeliest / 4.0).log10().floor());
    let mut steps = [1.0, 2.0, 2.5, 5.0].into_iter().map(|factor| factor * unit);
    let step = steps.find(|step| step * 4.0 >= likeliest).unwrap_or(unit * 10.0);
    let count = (likeliest / step - 1e-9).ceil().max(1.0);
    let labels = (0..=count as u8).map(|line| decimal(f64::from(line) * step * 100.0, 6) + "%");
    let widest = labels.clone().map(|label| canvas.measure(&label, SMALL)).fold(0.0, f32::max);
    let left = MARGIN + widest + 12.0;
    for (line, label) in labels.enumerate() {
        let y = floor - PLOT_HEIGHT * line as f32 / count as f32;
        canvas.fill(left..RIGHT, y..y + 2.0, GRID);
        canvas.write_before(&label, SMALL, left - 12.0, y + 10.0);
    }
    (left, step * count)
}

/// Labels as many bars as have room, at even distances.
pub fn result_axis(canvas: &mut Canvas, bins: &[Bin<'_>], left: f32, floor: f32) {
    let is_grouped =
        bins[1..bins.len() - 1].iter().any(|bin| !matches!(bin.label, Label::Exactly(_)));
    let label =
        |bin: &Bin<'_>| if is_grouped { bin.start.to_string() } else { bin.label.to_string() };
    let pitch = (RIGHT - left) / bins.len() as f32;
    let widest = bins.iter().map(|bin| canvas.measure(&label(bin), SMALL)).fold(0.0, f32::max);
    let least = ((widest + 22.0) / pitch).ceil() as usize;
    let stride = [1, 2, 5, 10, 20, 25].into_iter().find(|stride| *stride >= least).unwrap_or(least);
    let final_zeros =
        |bin: &Bin<'_>| bin.start.to_string().chars().rev().take_while(|c| *c == '0').count();
    let roundest =
        bins.iter().take(stride).enumerate().rev().max_by_key(|(_, bin)| final_zeros(bin));
    let first = roundest.map_or(0, |(index, _)| index);
    for (index, bin) in bins.iter().enumerate().skip(first).step_by(stride) {
        // A group is labelled at its edge, and a single result at its middle.
        let x = left + pitch * (index as f32 + if is_grouped { 0.0 } else { 0.5 });
        let text = label(bin);
        let half = canvas.measure(&text, SMALL) / 2.0;
        if x - half > 8.0 && x + half < WIDTH - 8.0 {
            canvas.fill(x - 1.0..x + 1.0, floor + 2.0..floor + 10.0, SMALL.colour);
            canvas.write(&text, SMALL, x - half, floor + 40.0);
        }
    }
    let name = Caption::ResultAxis(is_grouped.then(|| &bins[bins.len() / 2].label)).text();
    let name = canvas.fitted(&name, SMALL, RIGHT - MARGIN);
    canvas.write(&name, SMALL, (WIDTH - canvas.measure(&name, SMALL)) / 2.0, floor + 84.0);
}

/// Lengthens a tiny bar, so that a possible outcome is never drawn as nothing.
pub fn visible(length: f32) -> f32 {
    if length > 0.0 { length.max(2.0) } else { 0.0 }
}
