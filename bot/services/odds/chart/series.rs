//! The images of a [`ChanceTable`]. Each roll has a colour, and a mark for colour-blind readers.

use diceparser::Cumulative;

use super::bins;
use super::canvas::{Canvas, Colour, Mark};
use super::columns::{ChanceTable, all_outcomes};
use super::layout::{
    BAR, GRID, LABEL, MARGIN, PLOT_HEIGHT, RIGHT, SMALL, chance_axis, headed, result_axis, visible,
};
use crate::odds::answer::Answer;
use crate::odds::rows;
use crate::odds::view::{self, Caption};

const SERIES: [(Colour, Mark); 5] = [
    (BAR, Mark::Disc),
    ([0xff, 0xa9, 0x3d], Mark::Square),
    ([0x4f, 0xe0, 0xa6], Mark::Triangle),
    ([0xff, 0x7e, 0xb6], Mark::Diamond),
    ([0xf2, 0xf0, 0xe6], Mark::Ring),
];
const LINE_HEIGHT: f32 = 40.0;
/// A table of running totals has room for every face of a d20.
const MOST_THRESHOLDS: usize = 20;
const MOST_TEXTS: usize = 6;
const MOST_POINTS: usize = 100;

pub fn image(answer: &Answer) -> Option<Canvas> {
    match answer.cumulative {
        Some(cumulative) if answer.others.is_empty() => table(answer, cumulative),
        _ if rows::compares_texts(answer) => grouped_bars(answer),
        _ => curves(answer),
    }
}

fn table(answer: &Answer, cumulative: Cumulative) -> Option<Canvas> {
    let chances =
        ChanceTable::of(answer, MOST_THRESHOLDS).filter(|table| table.labels.len() > 1)?;
    let height = LINE_HEIGHT * chances.labels.len() as f32 + 32.0;
    let (mut canvas, mut top) = headed(answer, Some(Caption::RunningTotals(cumulative)), height)?;
    let labels = Vec::from_iter(chances.labels.iter().map(ToString::to_string));
    let widest = labels.iter().map(|label| canvas.measure(label, LABEL)).fold(0.0, f32::max);
    let labels_end = MARGIN + widest;
    let chances_end = labels_end + 16.0 + canvas.measure(">99.99%", LABEL);
    let left = chances_end + 20.0;
    for (label, chance) in labels.iter().zip(&chances.columns[0]) {
        canvas.write_before(label, LABEL, labels_end, top + 31.0);
        canvas.write_before(&chance.to_string(), LABEL, chances_end, top + 31.0);
        let length = visible(chance.p as f32 * (RIGHT - left));
        canvas.fill(left..RIGHT, top + 8.0..top + 34.0, GRID);
        canvas.fill(left..left + length, top + 8.0..top + 34.0, BAR);
        top += LINE_HEIGHT;
    }
    Some(canvas)
}

/// Makes a canvas with a heading, a line for each roll and `height` free pixels below them, and
/// returns where those start.
fn with_legend(answer: &Answer, height: f32) -> Option<(Canvas, f32)> {
    let legend = LINE_HEIGHT * answer.sides().count() as f32 + 12.0;
    let (mut canvas, mut top) =
        headed(answer, answer.cumulative.map(Caption::RunningTotals), legend + height)?;
    for (side, (colour, mark)) in answer.sides().zip(SERIES) {
        let name = Some(view::short_name(side)).filter(|name| canvas.can_write(name))?;
        let summary = side.summary.filter(|_| !rows::compares_texts(answer));
        let mean = summary.map(|summary| Caption::Mean(&summary).text()).unwrap_or_default();
        canvas.stroke((MARGIN, top + 19.0), (MARGIN + 56.0, top + 19.0), colour);
        canvas.mark(mark, (MARGIN + 28.0, top + 19.0), colour);
        let room = RIGHT - MARGIN - 92.0 - canvas.measure(&mean, SMALL);
        canvas.write(&canvas.fitted(&name, LABEL, room), LABEL, MARGIN + 72.0, top + 29.0);
        canvas.write_before(&mean, SMALL, RIGHT, top + 29.0);
        top += LINE_HEIGHT;
    }
    Some((canvas, top + 12.0))
}

fn curves(answer: &Answer) -> Option<Canvas> {
    let (outcomes, all) = all_outcomes(answer)?;
    let bins = Some(bins::of(&outcomes, &all, MOST_POINTS)).filter(|bins| bins.len() > 1)?;
    let (mut canvas, top) = with_legend(answer, PLOT_HEIGHT + 130.0)?;
    let floor = top + 20.0 + PLOT_HEIGHT;
    let chances = ChanceTable::of_bins(answer, &bins, &all);
    let likeliest = chances.columns.iter().flatten().map(|chance| chance.p).fold(1e-6, f64::max);
    let (left, ceiling) = chance_axis(&mut canvas, likeliest, floor);
    result_axis(&mut canvas, &bins, left, floor);

    let pitch = (RIGHT - left) / bins.len() as f32;
    let marks_apart = (36.0 / pitch).ceil() as usize;
    for (series, (column, (colour, mark))) in chances.columns.iter().zip(SERIES).enumerate() {
        // Impossible results get no point, or the curve of 1d6*2 would drop to 0 at each odd number.
        let possible = chances.bins.iter().zip(column).filter(|(_, chance)| chance.is_possible);
        let points = Vec::from_iter(possible.map(|(&bin, chance)| {
            let height = (chance.p / ceiling) as f32 * PLOT_HEIGHT;
            (left + pitch * (bin as f32 + 0.5), floor - height)
        }));
        for pair in points.windows(2) {
            canvas.stroke(pair[0], pair[1], colour);
        }
        let stride = if points.len() * 2 > marks_apart * 5 { marks_apart } else { 1 };
        for &point in points.iter().skip(series % stride).step_by(stride) {
            canvas.mark(mark, point, colour);
        }
    }
    Some(canvas)
}

fn grouped_bars(answer: &Answer) -> Option<Canvas> {
    const BAR_PITCH: f32 = 32.0;
    let chances = ChanceTable::of(answer, MOST_TEXTS)?;
    let group = 56.0 + BAR_PITCH * chances.columns.len() as f32;
    let (mut canvas, top) = with_legend(answer, group * chances.labels.len() as f32 + 20.0)?;
    let (left, right) = (MARGIN + 32.0, RIGHT - canvas.measure(">99.99%", SMALL) - 8.0);
    for (row, label) in chances.labels.iter().map(ToString::to_string).enumerate() {
        let top = top + group * row as f32;
        let label =
            canvas.can_write(&label).then(|| canvas.fitted(&label, LABEL, RIGHT - MARGIN))?;
        canvas.write(&label, LABEL, MARGIN, top + 38.0);
        for (series, (column, (colour, mark))) in chances.columns.iter().zip(SERIES).enumerate() {
            let (middle, chance) = (top + 64.0 + BAR_PITCH * series as f32, column[row]);
            let length = visible(chance.p as f32 * (right - left));
            canvas.mark(mark, (MARGIN + 11.0, middle), colour);
            canvas.fill(left..right, middle - 10.0..middle + 10.0, GRID);
            canvas.fill(left..left + length, middle - 10.0..middle + 10.0, colour);
            canvas.write_before(&chance.to_string(), SMALL, RIGHT, middle + 9.0);
        }
    }
    Some(canvas)
}
