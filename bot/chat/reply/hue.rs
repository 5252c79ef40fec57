//! The few colours that every platform can show.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hue {
    Red,
    Orange,
    Yellow,
    Green,
    Blue,
    Purple,
    Brown,
    Black,
    White,
}

impl Hue {
    /// The name that a person would give the colour, by its place on the colour wheel.
    pub fn nearest([red, green, blue]: diceparser::Color) -> Self {
        let [red, green, blue] = [red, green, blue].map(i32::from);
        let (most, least) = (red.max(green).max(blue), red.min(green).min(blue));
        let spread = most - least;
        if spread < 32 {
            return if most < 144 { Self::Black } else { Self::White };
        }
        let degrees = match most {
            _ if most == red => 60 * (green - blue) / spread,
            _ if most == green => 120 + 60 * (blue - red) / spread,
            _ => 240 + 60 * (red - green) / spread,
        };
        match degrees.rem_euclid(360) {
            0..45 if most < 176 && least > 16 => Self::Brown,
            15..45 => Self::Orange,
            45..70 => Self::Yellow,
            70..170 => Self::Green,
            170..260 => Self::Blue,
            260..335 => Self::Purple,
            _ => Self::Red,
        }
    }

    /// An emoji shows the colour even where text has none, as on Discord for phones.
    pub fn emoji(self) -> &'static str {
        match self {
            Self::Red => "🔴",
            Self::Orange => "🟠",
            Self::Yellow => "🟡",
            Self::Green => "🟢",
            Self::Blue => "🔵",
            Self::Purple => "🟣",
            Self::Brown => "🟤",
            Self::Black => "⚫",
            Self::White => "⚪",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Hue::{self, *};

    #[test]
    fn css_colours_keep_their_names() {
        let css = [
            [255, 0, 0],
            [255, 165, 0],
            [255, 255, 0],
            [0, 128, 0],
            [0, 0, 255],
            [128, 0, 128],
            [165, 42, 42],
            [0; 3],
            [255; 3],
        ];
        assert_eq!(
            css.map(Hue::nearest),
            [Red, Orange, Yellow, Green, Blue, Purple, Brown, Black, White]
        );
    }
}
