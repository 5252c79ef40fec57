//! Chooses the kind of image for an answer, and draws the kinds that show a single roll.

use diceparser::{Link, Number, Summary};

use super::canvas::{Canvas, Colour};
use super::layout::{
    BAR, GRID, LABEL, MARGIN, PLOT_HEIGHT, RIGHT, chance_axis, headed, result_axis, visible,
};
use super::{bins, series};
use crate::odds::answer::Answer;
use crate::odds::rows::{self, OddsRow};
use crate::odds::view::Caption;

const ROW_HEIGHT: f32 = 76.0;
const MOST_ROWS: usize = 8;
const MOST_COLUMNS: usize = 100;
/// A faded bar is darker as well as greyer than [`BAR`], so that colour-blind readers can tell it.
const FADED_BAR: Colour = [0x5b, 0x66, 0x80];

/// Draws the chart as a PNG, unless there is nothing to chart or the font cannot show a label.
pub fn image(answer: &Answer) -> Option<Vec<u8>> {
    let named = rows::named(answer, MOST_ROWS);
    let canvas = match named.len() {
        _ if answer.is_table() => series::image(answer),
        0 => histogram(answer, &answer.first.summary?),
        1 => None,
        _ => bar_chart(answer, &named),
    };
    canvas?.into_png().inspect_err(|error| tracing::warn!(%error, "cannot draw a chart")).ok()
}

fn bar_chart(answer: &Answer, rows: &[OddsRow]) -> Option<Canvas> {
    let (mut canvas, mut top) = headed(answer, None, ROW_HEIGHT * rows.len() as f32 + 24.0)?;
    for OddsRow { label, chance } in rows {
        let label = Some(label.to_string()).filter(|label| canvas.can_write(label))?;
        let percent = chance.to_string();
        let room = RIGHT - MARGIN - canvas.measure(&percent, LABEL) - 20.0;
        canvas.write(&canvas.fitted(&label, LABEL, room), LABEL, MARGIN, top + 34.0);
        canvas.write_before(&percent, LABEL, RIGHT, top + 34.0);
        let length = visible(chance.p as f32 * (RIGHT - MARGIN));
        canvas.fill(MARGIN..RIGHT, top + 46.0..top + 66.0, GRID);
        canvas.fill(MARGIN..MARGIN + length, top + 46.0..top + 66.0, BAR);
        top += ROW_HEIGHT;
    }
    Some(canvas)
}

/// Draws a bar for each result. If the question has a target, the results that miss it are faded.
fn histogram(answer: &Answer, summary: &Summary) -> Option<Canvas> {
    let (caption, target) = match &answer.comparison {
        None => (Caption::MeanAndMedian(summary), None),
        Some(comparison) => {
            let Link::Is(relation) = comparison.link else { return None };
            let chance = comparison.chance(&answer.first, relation);
            (Caption::Highlighted(chance), Some((relation, comparison.second.constant()?)))
        }
    };
    let hits = |number: Number| target.is_none_or(|(relation, to)| relation.holds(number, to));
    let bins = Some(bins::of(answer.first.odds.outcomes(), summary, MOST_COLUMNS))
        .filter(|bins| bins.len() > 1)?;
    let (mut canvas, top) = headed(answer, Some(caption), PLOT_HEIGHT + 130.0)?;
    let floor = top + 20.0 + PLOT_HEIGHT;
    let likeliest = bins.iter().map(|bin| bin.chance(|_| true)).fold(1e-6, f64::max);
    let (left, ceiling) = chance_axis(&mut canvas, likeliest, floor);
    let pitch = (RIGHT - left) / bins.len() as f32;
    for (index, bin) in bins.iter().enumerate() {
        let (start, gap) = (left + pitch * index as f32, (pitch * 0.08).max(1.0));
        for (p, colour) in [(bin.chance(|_| true), FADED_BAR), (bin.chance(hits), BAR)] {
            let height = visible((p / ceiling) as f32 * PLOT_HEIGHT);
            canvas.fill(start + gap..start + pitch - gap, floor - height..floor, colour);
        }
    }
    result_axis(&mut canvas, &bins, left, floor);
    Some(canvas)
}
