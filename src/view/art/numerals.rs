//! Numbers for tokens, written with a pen so that the painter needs no font.

use super::shape::Shape;

/// The pen's path for a number, 12 high and about the origin.
pub fn of(number: u8) -> Shape {
    const ADVANCE: f32 = 10.4;
    let digits = number.to_string().into_bytes();
    let middle = (digits.len() - 1) as f32 / 2.0;
    let place = |(index, letter): (usize, &u8)| {
        Shape::svg(digit(letter - b'0')).moved((index as f32 - middle) * ADVANCE, 0.0)
    };
    digits.iter().enumerate().map(place).collect()
}

fn digit(number: u8) -> &'static str {
    match number {
        1 => "M -2.8 -3.6 L 0.4 -5.8 L 0.4 5.6 M -2.8 5.6 L 3.4 5.6",
        2 => "M -3.4 -3.4 C -2.6 -7 3.6 -6.8 3.4 -2.6 C 3.2 0.4 -1.4 2.6 -3.6 5.6 L 3.8 5.6",
        3 => {
            "M -3.2 -4.4 C -0.6 -7 3.4 -5.8 3 -2.8 Q 2.6 -0.6 -0.6 -0.4 Q 3.6 -0.2 3.6 2.6 \
            C 3.4 6.2 -1.4 6.6 -3.6 4.4"
        }
        4 => "M 1.8 5.8 L 1.8 -5.8 L -4.6 2.6 L 4 2.6",
        5 => "M 3 -5.6 L -2.4 -5.6 L -3 -0.8 C 5.2 -3.2 5.6 6.4 -0.6 5.8 Q -2.4 5.6 -3.4 4.6",
        6 => {
            "M 2.4 -5.8 C -2 -5.4 -3.8 -1.6 -3.6 2 C -3.4 7.2 3.6 7 3.6 2.2 \
            C 3.6 -2 -2 -2 -3.6 1.4"
        }
        7 => "M -3.6 -5.6 L 3.8 -5.6 Q 0 -0.6 -0.8 5.8",
        8 => {
            "M 0 -0.6 C -4.4 -1.4 -3.8 -5.8 0 -5.8 C 3.8 -5.8 4.4 -1.4 0 -0.6 \
            C -5 0.2 -4.6 5.8 0 5.8 C 4.6 5.8 5 0.2 0 -0.6"
        }
        9 => {
            "M -2.4 5.8 C 2 5.4 3.8 1.6 3.6 -2 C 3.4 -7.2 -3.6 -7 -3.6 -2.2 \
            C -3.6 2 2 2 3.6 -1.4"
        }
        _ => "M 0 -5.8 C 4.8 -5.8 4.8 5.8 0 5.8 C -4.8 5.8 -4.8 -5.8 0 -5.8 Z",
    }
}
