//! Each new thing in a real game is explained once.

use bevy::prelude::*;

use crate::{
    app::{
        Phase,
        seats::{Aim, Sitting},
        settings::Settings,
        table::{Happened, Table},
        ui::Notices,
    },
    rules::{self, Decision, FeatureKind, FigureKind, Occasion},
    view::assist::Tool,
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
        let is_welcome = self.settings.tips
            && matches!(*self.sitting, Sitting::Game)
            && self.notices.tips.is_empty();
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
    tips.give(match &happened.0 {
        FigurePlaced(figure) if figure.kind == FigureKind::Abbot => "abbot",
        FigurePlaced(figure) if figure.kind == FigureKind::Mayor => "mayor",
        FigurePlaced(figure) if figure.spot.part.kind == FeatureKind::Field => "farmer",
        Scored(scoring) if scoring.occasion == Occasion::Completed => "scoring",
        TileDiscarded(_) => "discard",
        FigureTested(..) => "test",
        CourierMoved(_) => "courier",
        LetterDelivered(..) => "letter",
        OutbreakBegan(_) => "outbreak",
        OutbreakEradicated(_) => "eradication",
        SecondHalfEarned => "builder",
        GoodsTaken(..) => "goods",
        DragonSummoned { .. } => "volcano",
        _ => return,
    });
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
    // These are easily overlooked, so they are explained as soon as they are on offer.
    let rare =
        others.filter(|it| matches!(it, Tool::Fairy | Tool::Princess | Tool::Portal | Tool::Barn));
    let is_given = [tool].into_iter().chain(rare).any(|tool| {
        tips.give(match tool {
            Tool::Tile if table.game().drawn_tile().is_some_and(|tile| tile.has_river()) => "river",
            Tool::Tile => "tile",
            Tool::Figure if table.game().decision() == Some(Decision::Phantom) => "phantom",
            Tool::Figure => "figure",
            Tool::Infect => "infect",
            Tool::Cure => "cure",
            Tool::Flea => "flea",
            Tool::Lift => "lift",
            Tool::Flee | Tool::Refuge => "flight",
            Tool::Dragon => "dragon",
            Tool::Fairy => "fairy",
            Tool::Princess => "princess",
            Tool::Portal => "portal",
            Tool::Abbey => "abbey",
            Tool::Wagon => "wagon",
            Tool::Barn => "barn",
        })
    });
    if is_given {
        *given_at = Some(table.revision());
    }
}
