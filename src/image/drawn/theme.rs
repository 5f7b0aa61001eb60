//! The colours of a board that the page has saved.

use crate::image::pixels::Colour;

/// The colours of `static/theme.css` that a saved board has.
pub(super) struct Theme {
    pub(super) wall: Colour,
    pub(super) floor: Colour,
    pub(super) seam: Colour,
    pub(super) route: Colour,
    pub(super) start: Colour,
    pub(super) digit: Colour,
    pub(super) digit_on_route: Colour,
}

pub(super) const THEMES: [Theme; 2] = [
    Theme {
        wall: [0x28, 0x31, 0x42],
        floor: [0xff, 0xff, 0xff],
        seam: [0xe8, 0xeb, 0xf0],
        route: [0x35, 0x52, 0xd6],
        start: [0x00, 0x9e, 0x73],
        digit: [0x56, 0x60, 0x73],
        digit_on_route: [0xff, 0xff, 0xff],
    },
    Theme {
        wall: [0x07, 0x09, 0x0d],
        floor: [0x32, 0x3b, 0x4d],
        seam: [0x2b, 0x33, 0x43],
        route: [0x93, 0xa9, 0xff],
        start: [0x1f, 0xb9, 0x8c],
        digit: [0xa9, 0xb2, 0xc3],
        digit_on_route: [0x10, 0x15, 0x1d],
    },
];
pub(super) const GOAL: Colour = [0xe6, 0x9f, 0x00];
/// Over the floor that the start reaches, in a maze without a route.
pub(super) const TINT: Colour = [0x56, 0xb4, 0xe9];

/// Some browsers add a little noise to what a canvas gives.
pub(super) fn is_like(one: Colour, other: Colour) -> bool {
    (0..3).all(|at| one[at].abs_diff(other[at]) <= 2)
}

pub(super) fn blend(under: Colour, over: Colour, opacity: f32) -> Colour {
    [0, 1, 2]
        .map(|at| (f32::from(under[at]) * (1.0 - opacity) + f32::from(over[at]) * opacity) as u8)
}
