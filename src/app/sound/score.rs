//! What each sound is made of. Good news rises in G major; disease falls, or clashes.

use bevy::prelude::*;

use super::synth::{Note, Voice, Voice::*};

macro_rules! sounds {
    ($($name:ident: $($voice:ident $pitches:tt every $gap:literal lasting $seconds:literal at $gain:literal),+;)*) => {
        /// Triggering one plays it.
        #[derive(Event, Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Sound { $($name),* }

        impl Sound {
            pub(super) const ALL: &[Self] = &[$(Self::$name),*];

            pub(super) fn notes(self) -> Vec<Note> {
                match self {
                    $(Self::$name => std::iter::empty()$(.chain(phrase($voice, &$pitches, $gap, $seconds, $gain)))+.collect(),)*
                }
            }
        }
    };
}

sounds! {
    Button: Wood [79] every 0.0 lasting 0.05 at 0.25;
    Refusal: Wood [50, 47] every 0.09 lasting 0.12 at 0.45;
    YourTurn: Bell [74, 79] every 0.11 lasting 0.5 at 0.16;
    Draw: Paper [92] every 0.0 lasting 0.16 at 0.25;
    Tile: Wood [48] every 0.0 lasting 0.13 at 0.65, Paper [84] every 0.0 lasting 0.06 at 0.25;
    Figure: Wood [67, 70] every 0.1 lasting 0.08 at 0.5;
    Home: Wood [72, 65] every 0.06 lasting 0.09 at 0.3;
    Steps: Wood [60, 63, 60, 63] every 0.11 lasting 0.07 at 0.35;
    Hammer: Wood [76, 76, 76] every 0.14 lasting 0.09 at 0.45;
    Score: Lute [67, 71, 74, 79] every 0.09 lasting 0.6 at 0.27;
    Count: Lute [74, 79] every 0.08 lasting 0.4 at 0.27;
    Fanfare: Horn [55, 59, 62, 67, 62, 67] every 0.16 lasting 0.4 at 0.22, Lute [43, 50, 55] every 0.32 lasting 1.4 at 0.2;
    Infection: Bell [70, 64, 63] every 0.12 lasting 0.6 at 0.2;
    Relief: Bell [67, 74, 83] every 0.1 lasting 0.7 at 0.18;
    Negative: Paper [96] every 0.0 lasting 0.2 at 0.2, Lute [0, 0, 0, 0, 72, 79] every 0.1 lasting 0.5 at 0.3;
    Positive: Paper [96] every 0.0 lasting 0.2 at 0.2, Lute [0, 0, 0, 63, 62, 56] every 0.13 lasting 0.5 at 0.3;
    Death: Paper [96] every 0.0 lasting 0.2 at 0.2, Bell [0, 48, 48] every 0.45 lasting 1.7 at 0.45;
    Shuffle: Paper [94, 96, 93, 97, 95, 96] every 0.06 lasting 0.09 at 0.25;
    Horn: Horn [62, 67, 71] every 0.12 lasting 0.2 at 0.28;
    Letter: Paper [100] every 0.0 lasting 0.15 at 0.2, Bell [86] every 0.0 lasting 0.5 at 0.2;
    Outbreak: Bell [43, 44] every 0.2 lasting 1.4 at 0.4;
    Volcano: Paper [48, 52, 46] every 0.2 lasting 0.8 at 0.6, Bell [38] every 0.0 lasting 1.2 at 0.35;
    Roar: Horn [43, 44, 42, 38] every 0.12 lasting 0.45 at 0.25, Paper [62] every 0.0 lasting 0.8 at 0.35;
    Stomp: Wood [0, 0, 38] every 0.16 lasting 0.25 at 0.7;
    Gulp: Wood [58, 51, 43] every 0.09 lasting 0.15 at 0.5;
    Fairy: Bell [91, 95, 98, 103] every 0.06 lasting 0.35 at 0.13;
    Princess: Lute [83, 79, 76, 75] every 0.12 lasting 0.5 at 0.25;
    Portal: Bell [67, 73, 79, 85, 91] every 0.07 lasting 0.45 at 0.14;
    Wheels: Wood [53, 56, 53, 56, 53, 56] every 0.09 lasting 0.06 at 0.3;
    Tick: Wood [86] every 0.0 lasting 0.05 at 0.35;
    Flea: Wood [88, 93, 0, 0, 84] every 0.06 lasting 0.05 at 0.3;
}

/// Notes one after another. A pitch of 0 is a rest.
fn phrase(
    voice: Voice,
    pitches: &[u8],
    gap: f32,
    seconds: f32,
    gain: f32,
) -> impl Iterator<Item = Note> {
    let sounding = pitches.iter().enumerate().filter(|(_, pitch)| **pitch > 0);
    sounding.map(move |(beat, &pitch)| Note {
        voice,
        pitch: pitch.into(),
        start: beat as f32 * gap,
        seconds,
        gain,
    })
}
