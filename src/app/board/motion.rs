//! Where a sprite rests, and how it gets there.

use bevy::prelude::*;

use super::{Painted, Picture, Sight, Stratum, View};
use crate::{
    app::{
        common::{Awake, Phase, Settings},
        table::pace::{FADE_SECONDS, Pace},
    },
    view::assist::Point,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (advance_motion, place_sprites).chain().in_set(Phase::Animate));
}

/// From the table up.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Wood,
    Shadow,
    Tile,
    Ownership,
    /// What is built on the tiles, and is a part of the land from then on.
    Structure,
    /// What an expansion lays over whole features.
    Tint,
    Haze,
    Veil,
    Highlight,
    /// The highlight of what the cursor is on.
    Focus,
    Mark,
    Ghost,
    Token,
    Figure,
    Effect,
}

/// How a sprite looks at rest. Its position is a point on the board, with `y` growing south.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub at: Vec2,
    pub scale: f32,
    /// Clockwise, in radians.
    pub angle: f32,
    pub tint: Color,
}

impl Pose {
    pub fn at(point: Point) -> Self {
        Self { at: point.into(), scale: 1.0, angle: 0.0, tint: Color::WHITE }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    pub fn tinted(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    pub fn faded(self) -> Self {
        self.tinted(self.tint.with_alpha(0.0))
    }

    fn toward(self, end: Self, share: f32) -> Self {
        Self {
            at: self.at.lerp(end.at, share),
            scale: self.scale.lerp(end.scale, share),
            angle: self.angle.lerp(end.angle, share),
            tint: end.tint.with_alpha(self.tint.alpha().lerp(end.tint.alpha(), share)),
        }
    }
}

/// A sprite on its way to its [`Pose`].
#[derive(Component, Clone, Copy, Debug)]
pub struct Motion {
    start: Pose,
    seconds: f32,
    /// Below zero until the motion starts.
    elapsed: f32,
    ease: EaseFunction,
    hops: f32,
    hop_height: f32,
    despawns: bool,
}

impl Motion {
    pub fn from(start: Pose, seconds: f32) -> Self {
        let ease = EaseFunction::QuadraticOut;
        Self { start, seconds, elapsed: 0.0, ease, hops: 0.0, hop_height: 0.0, despawns: false }
    }

    pub fn eased(self, ease: EaseFunction) -> Self {
        Self { ease, ..self }
    }

    pub fn after(self, delay: f32) -> Self {
        Self { elapsed: -delay, ..self }
    }

    pub fn hopping(self, hops: u8, hop_height: f32) -> Self {
        Self { hops: hops.into(), hop_height, ease: EaseFunction::Linear, ..self }
    }

    /// Spins a sprite down to nothing.
    pub fn swallowed(pose: Pose, seconds: f32) -> (Pose, Self) {
        (Pose { angle: 3.0, ..pose.scaled(0.0) }, Self::from(pose, seconds))
    }

    pub fn then_despawn(self) -> Self {
        Self { despawns: true, ..self }
    }

    fn pose(&self, end: Pose) -> Pose {
        let share = self.ease.sample_clamped(self.elapsed / self.seconds);
        let mut pose = self.start.toward(end, share);
        pose.at.y -= (share * self.hops * std::f32::consts::PI).sin().abs() * self.hop_height;
        pose
    }

    /// With reduced motion, a sprite fades in where it ends, or out where it starts.
    fn calm_pose(&self, end: Pose) -> Pose {
        let share = (self.elapsed / FADE_SECONDS).clamp(0.0, 1.0);
        match self.despawns {
            true if self.start.at == end.at && self.start.scale == end.scale => self.pose(end),
            true => self.start.toward(self.start.faded(), share),
            false => end.faded().toward(end, share),
        }
    }
}

/// A piece that does not shrink with the board below the size at which it can be told apart.
#[derive(Component, Default)]
pub struct Readable;

/// A sprite that beats, to catch the eye.
#[derive(Component)]
pub struct Pulse;

pub fn shown(picture: Picture, layer: Layer, at: Point) -> impl Bundle {
    let sprite = Sprite { custom_size: Some(Vec2::splat(picture.side())), ..default() };
    (sprite, Painted(picture), layer, Pose::at(at))
}

fn advance_motion(
    mut commands: Commands,
    mut moving: Query<(Entity, &mut Motion, &mut Pose)>,
    pace: Res<Pace>,
    mut awake: ResMut<Awake>,
) {
    for (entity, mut motion, mut pose) in &mut moving {
        awake.keep();
        // A motion that has just begun gets its first frame, also when the last one was skipped.
        if !motion.is_added() {
            motion.elapsed += pace.delta();
        }
        pose.set_changed();
        if motion.elapsed >= motion.seconds && motion.despawns {
            commands.entity(entity).despawn();
        } else if motion.elapsed >= motion.seconds {
            commands.entity(entity).remove::<Motion>();
        }
    }
}

fn place_sprites(
    mut sprites: Query<(
        Ref<Pose>,
        &Layer,
        (Option<&Motion>, Option<&Stratum>),
        (Has<Readable>, Has<Pulse>),
        &mut Transform,
        &mut Sprite,
    )>,
    view: Res<View>,
    (settings, sight): (Res<Settings>, Res<Sight>),
    (time, mut awake): (Res<Time<Real>>, ResMut<Awake>),
) {
    /// A figure is 0.34 of a tile high, and should be 28 pixels or more.
    const SMALLEST_READABLE_TILE: f32 = 28.0 / 0.34;
    let enlarged = (SMALLEST_READABLE_TILE / view.tile_size()).clamp(1.0, 2.0);
    let beat = (time.elapsed_secs() * 7.0).sin();
    for (rest, &layer, (motion, stratum), (is_readable, pulses), mut transform, mut sprite) in
        &mut sprites
    {
        if !rest.is_changed() && !is_readable && !pulses && !sight.is_changed() {
            continue;
        }
        let mut pose = match motion {
            Some(motion) if settings.reduced_motion => motion.calm_pose(*rest),
            Some(motion) => motion.pose(*rest),
            None => *rest,
        };
        if pulses && !settings.reduced_motion {
            pose.scale *= 1.0 + 0.12 * beat;
            awake.keep();
        }
        // Within a layer, what is further south, or in the air, lies on top.
        let depth =
            f32::from(layer as u8) * 10.0 + (pose.at.y / 500.0) + f32::from(motion.is_some()) * 4.0;
        transform.set_if_neq(Transform {
            translation: Vec3::new(pose.at.x, -pose.at.y, depth),
            rotation: Quat::from_rotation_z(-pose.angle),
            scale: Vec2::splat(pose.scale * if is_readable { enlarged } else { 1.0 }).extend(1.0),
        });
        sprite.color = pose.tint.with_alpha(pose.tint.alpha() * sight.opacity(layer, stratum));
    }
}
