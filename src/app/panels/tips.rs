//! Each new thing in a real game is explained once.

use bevy::prelude::*;

use crate::{
    app::{
        common::{Aim, Notices, Phase, Settings},
        seats::Sitting,
        table::{Happened, Table},
    },
    rules::{self, FeatureKind, Occasion},
    view::{
        assist::{Role, second_figure},
        room::ask,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(notice_event).add_systems(Update, notice_decision.in_set(Phase::Mark));
}

#[derive(bevy::ecs::system::SystemParam)]
struct Tips<'w> {
    settings: ResMut<'w, Settings>,
    notices: ResMut<'w, Notices>,
    sitting: Res<'w, Sitting>,
}

impl Tips<'_> {
    /// While another is being read, a tip waits for the next time that its subject comes up.
    fn give(&mut self, name: &str) -> bool {
        let is_welcome =
            self.settings.tips && self.sitting.is_played() && self.notices.tips.is_empty();
        let is_given = is_welcome && !self.settings.tips_seen.contains(name);
        if is_given {
            self.settings.tips_seen.insert(name.into());
            self.notices.explain(format!("tip-{name}"));
        }
        is_given
    }
}

fn notice_event(happened: On<Happened>, mut tips: Tips) {
    use rules::Event::*;
    let usual = match &happened.0 {
        FigurePlaced(figure) if figure.spot.part.kind == FeatureKind::Field => Some("farmer"),
        Scored(scoring) if scoring.occasion == Occasion::Completed => Some("scoring"),
        TileDiscarded(_) => Some("discard"),
        _ => None,
    };
    if let Some(name) = ask(|room| room.tip(&happened.0)).or(usual) {
        tips.give(name);
    }
}

/// A tip about a decision goes as soon as that has been made.
fn notice_decision(
    aim: Res<Aim>,
    table: Res<Table>,
    mut tips: Tips,
    mut given_at: Local<Option<u64>>,
) {
    if given_at.take_if(|revision| *revision != table.revision()).is_some() {
        tips.notices.forget_tips();
    }
    let Some(tool) = aim.cursor.tool().filter(|_| aim.is_changed()) else { return };
    let others = aim.cursor.offer().groups.iter().map(|group| group.tool);
    // What is offered in place of a figure is easily overlooked, so it is explained at once.
    let rare = others.filter(|it| it.icon.is_some() && !it.role.is_aside());
    let game = table.game();
    let is_given = [tool].into_iter().chain(rare).any(|tool| {
        tips.give(match (tool.role, second_figure(game)) {
            (Role::Tile, _) if game.drawn_tile().is_some_and(|tile| tile.has_river()) => "river",
            (Role::Figure, Some(kind)) => kind.name(),
            _ => tool.tip,
        })
    });
    if is_given {
        *given_at = Some(table.revision());
    }
}
