//! The picture's sprites and letters. A dot lets the background through, and any other sign is an
//! [`Ink`](super::screen::Ink).

pub type Sprite = &'static [&'static str];

pub const YOU: Sprite = &[
    ".....gggggg.....",
    "....gggggggg....",
    "..gggggggggggg..",
    "....wwwwwwww....",
    "....w..ww..w....",
    "....w..ww..w....",
    "....wwwwwwww....",
    ".....wwwwww.....",
    "..gggggggggggg..",
    ".gggggggggggggg.",
    ".gg.gggggggg.gg.",
    ".ww.gggggggg.ww.",
    "....gggggggg....",
    "....ggg..ggg....",
    "....ggg..ggg....",
    "..wwwww..wwwww..",
];

pub const KEY: Sprite = &[
    "................",
    "................",
    "................",
    "..yyyy..........",
    ".yyyyyy.........",
    "yyy..yyy........",
    "yy....yyyyyyyyyy",
    "yy....yyyyyyyyyy",
    "yy....yyyyyyyyyy",
    "yyy..yyy..yy.yyy",
    ".yyyyyy...yy.yyy",
    "..yyyy....yy.yyy",
    "................",
    "................",
    "................",
    "................",
];

pub const GHOST: Sprite = &[
    ".....wwwwww.....",
    "...wwwwwwwwww...",
    "..wwwwwwwwwwww..",
    ".wwwwwwwwwwwwww.",
    ".wwwwwwwwwwwwww.",
    ".wwwwwwwwwwwwww.",
    ".wwwwwwwwwwwwww.",
    ".wwwwwwwwwwwwww.",
    "wwwwwwwwwwwwwwww",
    "wwwwwwwwwwwwwwww",
    "wwwwwwwwwwwwwwww",
    ".wwwwwwwwwwwwww.",
    ".wwwwwwwwwwwwww.",
    ".wwwwwwwwwwwwww.",
    ".www.ww..ww.www.",
    ".ww...w..w...ww.",
];

/// The ghost's face, which is drawn on the side that it looks to.
#[rustfmt::skip]
pub const FACE: Sprite = &[
    ".kk..kk.",
    "kkk..kkk",
    "kkk..kkk",
    ".kk..kk.",
    "........",
    "...kk...",
    "..kkkk..",
    "...kk...",
];

pub const LOCKED_DOOR: Sprite = &[
    ".....mmmmmm.....",
    "...mmmmmmmmmm...",
    "..mmmmmmmmmmmm..",
    ".mmmmmmmmmmmmmm.",
    ".mmmmmmkkmmmmmm.",
    ".mmmmmkkkkmmmmm.",
    ".mmmmmkkkkmmmmm.",
    ".mmmmmmkkmmmmmm.",
    ".mmmmmmkkmmmmmm.",
    ".mmmmmmkkmmmmmm.",
    ".mmmmmkkkkmmmmm.",
    ".mmmmmkkkkmmmmm.",
    ".mmmmmmmmmmmmmm.",
    ".mmmmmmmmmmmmmm.",
    ".mmmmmmmmmmmmmm.",
    ".mmmmmmmmmmmmmm.",
];

pub const OPEN_DOOR: Sprite = &[
    ".....mmmmmm.....",
    "...mmmmmmmmmm...",
    "..mmmwwwwwwmmm..",
    ".mmmwwwwwwwwmmm.",
    ".mmwwwwwwwwwwmm.",
    ".mmwwwwwwwwwwmm.",
    ".mmwwwwwwwwwwmm.",
    ".mmwwwwwwwwwwmm.",
    ".mmwwwwwwwwwwmm.",
    ".mmwwwwwwwwwwmm.",
    ".mmwwwwwwwwwwmm.",
    ".mmwwwwwwwwwwmm.",
    ".mmwwwwwwwwwwmm.",
    ".mmyyyyyyyyyymm.",
    ".mmyyyyyyyyyymm.",
    ".mmyyyyyyyyyymm.",
];

/// The arrow on each floor tile that the ghost sees. It points right, and is turned when drawn.
pub const GAZE: Sprite = &[
    "................",
    "................",
    "................",
    "................",
    ".....ww.........",
    "......ww........",
    ".......ww.......",
    "........ww......",
    "........ww......",
    ".......ww.......",
    "......ww........",
    ".....ww.........",
    "................",
    "................",
    "................",
    "................",
];

/// The sprite of a digit or capital. Only the letters that the status bar needs are drawn.
pub fn letter(letter: char) -> Sprite {
    match letter {
        '0' => &[".###.", "#...#", "#...#", "#...#", ".###."],
        '1' => &["..#..", ".##..", "..#..", "..#..", ".###."],
        '2' => &["####.", "....#", ".###.", "#....", "#####"],
        '3' => &["####.", "....#", ".###.", "....#", "####."],
        '4' => &["#..#.", "#..#.", "#####", "...#.", "...#."],
        '5' => &["#####", "#....", "####.", "....#", "####."],
        '6' => &[".###.", "#....", "####.", "#...#", ".###."],
        '7' => &["#####", "....#", "...#.", "..#..", "..#.."],
        '8' => &[".###.", "#...#", ".###.", "#...#", ".###."],
        '9' => &[".###.", "#...#", ".####", "....#", ".###."],
        'A' => &[".###.", "#...#", "#####", "#...#", "#...#"],
        'C' => &[".####", "#....", "#....", "#....", ".####"],
        'D' => &["####.", "#...#", "#...#", "#...#", "####."],
        'E' => &["#####", "#....", "####.", "#....", "#####"],
        'G' => &[".####", "#....", "#..##", "#...#", ".###."],
        'H' => &["#...#", "#...#", "#####", "#...#", "#...#"],
        'P' => &["####.", "#...#", "####.", "#....", "#...."],
        'S' => &[".####", "#....", ".###.", "....#", "####."],
        'T' => &["#####", "..#..", "..#..", "..#..", "..#.."],
        'U' => &["#...#", "#...#", "#...#", "#...#", ".###."],
        _ => &[],
    }
}
