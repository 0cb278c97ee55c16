//! What each sound is made of. Good news rises in G major; disease falls, or clashes.

#[derive(Clone, Copy)]
pub struct Sound {
    pub name: &'static str,
    pub phrases: &'static [Phrase],
}

known_by_name!(Sound);

/// Notes one after another.
pub struct Phrase {
    pub voice: Voice,
    /// As in MIDI: 60 is middle C. A pitch of 0 is a rest.
    pub pitches: &'static [u8],
    pub gap: f32,
    pub seconds: f32,
    pub gain: f32,
}

#[derive(Clone, Copy)]
pub enum Voice {
    Wood,
    Lute,
    Bell,
    Horn,
    /// A hiss, as bright as its pitch is high.
    Paper,
}

/// Declares a constant for each sound, and `SOUNDS` for them all.
macro_rules! sounds {
    ($($name:ident: $($voice:ident $pitches:tt every $gap:literal lasting $seconds:literal at $gain:literal),+;)*) => {
        $(pub const $name: Sound = Sound {
            name: concat!(module_path!(), "::", stringify!($name)),
            phrases: &[$($crate::view::sound::Phrase {
                voice: $crate::view::sound::Voice::$voice,
                pitches: &$pitches,
                gap: $gap,
                seconds: $seconds,
                gain: $gain,
            }),+],
        };)*

        const SOUNDS: &[Sound] = &[$($name),*];
    };
}

sounds! {
    BUTTON: Wood [79] every 0.0 lasting 0.05 at 0.25;
    REFUSAL: Wood [50, 47] every 0.09 lasting 0.12 at 0.45;
    YOUR_TURN: Bell [74, 79] every 0.11 lasting 0.5 at 0.16;
    DRAW: Paper [92] every 0.0 lasting 0.16 at 0.25;
    TILE: Wood [48] every 0.0 lasting 0.13 at 0.65, Paper [84] every 0.0 lasting 0.06 at 0.25;
    FIGURE: Wood [67, 70] every 0.1 lasting 0.08 at 0.5;
    HOME: Wood [72, 65] every 0.06 lasting 0.09 at 0.3;
    STEPS: Wood [60, 63, 60, 63] every 0.11 lasting 0.07 at 0.35;
    HAMMER: Wood [76, 76, 76] every 0.14 lasting 0.09 at 0.45;
    SCORE: Lute [67, 71, 74, 79] every 0.09 lasting 0.6 at 0.27;
    COUNT: Lute [74, 79] every 0.08 lasting 0.4 at 0.27;
    FANFARE: Horn [55, 59, 62, 67, 62, 67] every 0.16 lasting 0.4 at 0.22, Lute [43, 50, 55] every 0.32 lasting 1.4 at 0.2;
    RELIEF: Bell [67, 74, 83] every 0.1 lasting 0.7 at 0.18;
    GULP: Wood [58, 51, 43] every 0.09 lasting 0.15 at 0.5;
    TICK: Wood [86] every 0.0 lasting 0.05 at 0.35;
}

impl Sound {
    pub fn all() -> impl Iterator<Item = Self> {
        SOUNDS.iter().chain(super::room::rooms().flat_map(|room| room.sounds())).copied()
    }
}
