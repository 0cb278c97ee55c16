//! Ways of seeing a crowded board: whole, the land alone, or one disease alone.

use bevy::prelude::*;

use super::Layer;
use crate::{
    app::{
        common::{Action, Aim, Intent, Phase},
        table::Table,
    },
    rules::RuleSet,
    view::assist::Tool,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Sight>()
        .init_resource::<Strata>()
        .add_systems(Update, choose_sight.in_set(Phase::Mark));
}

/// Something that spreads over the board, and can be seen alone. Its sprites carry it.
#[derive(Component, Clone, Copy, Debug)]
pub struct Stratum {
    /// Its message is `sight-NAME`.
    pub name: &'static str,
    pub is_in_play: fn(RuleSet) -> bool,
    /// While one of these is in hand, the other strata are set back.
    pub tools: &'static [Tool],
}

#[derive(Resource, Default)]
pub struct Strata(pub Vec<Stratum>);

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sight {
    #[default]
    Whole,
    /// A choice about this stratum is being made.
    Chiefly(&'static str),
    Land,
    Only(&'static str),
}

impl Sight {
    /// What the player has asked to see, if not everything.
    pub fn name(self) -> Option<&'static str> {
        match self {
            Self::Whole | Self::Chiefly(_) => None,
            Self::Land => Some("land"),
            Self::Only(name) => Some(name),
        }
    }

    pub(super) fn opacity(self, layer: Layer, stratum: Option<&Stratum>) -> f32 {
        let is_other = |name| stratum.is_some_and(|it| it.name != name);
        let is_piece = matches!(layer, Layer::Ownership | Layer::Haze | Layer::Figure);
        match self {
            Self::Land if stratum.is_some() || is_piece => 0.0,
            Self::Only(name) if is_other(name) => 0.0,
            Self::Chiefly(name) if is_other(name) => 0.22,
            _ => 1.0,
        }
    }
}

/// A sight lasts until the next move, so that nobody plays on blind to a disease.
fn choose_sight(
    mut intents: MessageReader<Intent>,
    mut sight: ResMut<Sight>,
    (strata, table, aim): (Res<Strata>, Res<Table>, Res<Aim>),
    mut asked: Local<(usize, u64)>,
) {
    let in_play = || strata.0.iter().filter(|it| (it.is_in_play)(table.game().rules()));
    let presses = intents.read().filter(|intent| intent.action == Action::Sight).count();
    let earlier = if asked.1 == table.revision() { asked.0 } else { 0 };
    *asked = ((earlier + presses) % (2 + in_play().count()), table.revision());
    let concerned =
        || in_play().find(|it| aim.cursor.tool().is_some_and(|tool| it.tools.contains(&tool)));
    sight.set_if_neq(match asked.0 {
        0 => concerned().map_or(Sight::Whole, |it| Sight::Chiefly(it.name)),
        1 => Sight::Land,
        nth => in_play().nth(nth - 2).map_or(Sight::Whole, |it| Sight::Only(it.name)),
    });
}
