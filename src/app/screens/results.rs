//! The results: who won, and every point item by item.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Rect, Stroke, Ui, vec2},
};

use crate::{
    app::{
        Screen,
        board::Spotlight,
        input::Seating,
        seats::{Sitting, show_title, start_game, start_replay},
        table::Table,
        ui::{
            Button, Drawing, Kit, Stop, back_pressed, card, panel, picture, scroll, section,
            text::{self, cut_bottom, cut_left, cut_right, cut_top, square_in},
            theme::{self, GAP},
        },
    },
    art::Piece,
    record::Record,
    rules::{Award, Event, Occasion, Scoring, Seat, Setup, Target},
    text::{Texts, t},
};

const WIDTH: f32 = 540.0;

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Drawing::Screen).run_if(in_state(Screen::Results)),
    )
    .add_systems(OnExit(Screen::Results), |mut spotlight: ResMut<Spotlight>| spotlight.0 = None);
}

fn show(
    mut kit: Kit,
    (table, sitting): (Res<Table>, Res<Sitting>),
    mut spotlight: ResMut<Spotlight>,
    mut opened: Local<Option<Seat>>,
) -> Result {
    let (ctx, safe) = kit.open()?;
    let whole = ctx.content_rect().with_min_x(safe.right() - WIDTH);
    kit.frame.set_board(safe.with_max_x(whole.left()).shrink(8.0));
    let (texts, game) = (&**kit.words, table.game());
    let mut ranking: Vec<Seat> = (0..game.players()).collect();
    ranking.sort_by_key(|&seat| -game.scores()[seat]);
    let open = opened.filter(|&seat| seat < game.players()).unwrap_or(ranking[0]);

    panel(&ctx, "results", whole, |ui| {
        ui.painter().rect_filled(whole, 0.0, theme::PANEL);
        ui.painter().vline(whole.left(), whole.y_range(), Stroke::new(1.5, theme::BRASS));
        let mut rest = whole.intersect(safe).shrink2(vec2(20.0, 12.0));
        let mut footer = cut_bottom(&mut rest, 44.0);
        cut_bottom(&mut rest, 12.0);
        headline(ui, cut_top(&mut rest, 60.0), texts, &table);
        let third = (footer.width() - 2.0 * GAP) / 3.0;
        let actions: [(&str, fn(&mut World)); 3] =
            [("results-rematch", rematch), ("results-replay", replay), ("to-title", show_title)];
        // A spectator can only wait for the next game, or leave.
        let skipped = if matches!(*sitting, Sitting::Watch) { 2 } else { 0 };
        for (index, (id, action)) in actions.into_iter().enumerate().skip(skipped) {
            if Button::new(id, t!(texts, id))
                .primary(index == 0)
                .show_at(ui, cut_left(&mut footer, third))
                .pressed
                .is_some()
            {
                kit.commands.queue(action);
            }
            cut_left(&mut footer, GAP);
        }
        let mut place = None;
        scroll(ui, "results", rest, |ui| {
            for &seat in &ranking {
                if standing(ui, texts, &table, seat, seat == open) {
                    *opened = Some(seat);
                }
            }
            for (id, is_final) in [("results-in-play", false), ("results-at-the-end", true)] {
                let own = || {
                    awards(&table, open)
                        .filter(|(_, scoring, _)| (scoring.occasion == Occasion::Final) == is_final)
                };
                ui.spacing_mut().item_spacing.y = 1.0;
                section(
                    ui,
                    &t!(texts, id, points = own().map(|(.., award)| award.points).sum::<i32>()),
                );
                for (index, scoring, award) in own() {
                    place = place.or(item(ui, texts, index, scoring, award));
                }
            }
        });
        spotlight.set_if_neq(Spotlight(place));
    });
    if back_pressed(&ctx) {
        kit.commands.queue(show_title);
    }
    Ok(())
}

/// Everything that a seat scored, each with its place among the events.
fn awards(table: &Table, seat: Seat) -> impl Iterator<Item = (usize, &Scoring, &Award)> {
    table.told().iter().enumerate().filter_map(move |(index, (_, event))| match event {
        Event::Scored(scoring) => {
            Some((index, scoring, scoring.awards.iter().find(|it| it.seat == seat)?))
        }
        _ => None,
    })
}

fn headline(ui: &Ui, mut rect: Rect, texts: &Texts, table: &Table) {
    let winners: Vec<_> = table.game().leaders().collect();
    picture(ui.painter(), Piece::Crown, square_in(cut_left(&mut rect, 56.0), 56.0));
    let words = t!(
        texts,
        "results-winners",
        count = winners.len(),
        player = texts.player(table.player(winners[0]))
    );
    text::line(
        ui,
        rect.shrink2(vec2(8.0, 0.0)),
        Align2::LEFT_CENTER,
        &words,
        theme::heading(34.0),
        theme::GOLD,
    );
}

/// A player's place, with the points by their kind. Returns whether it was pressed.
fn standing(ui: &mut Ui, texts: &Texts, table: &Table, seat: Seat, is_open: bool) -> bool {
    let (game, player) = (table.game(), table.player(seat));
    let mut sums: Vec<(String, i32)> = Vec::new();
    for (_, scoring, award) in awards(table, seat) {
        let kind = match scoring.feature {
            _ if scoring.occasion == Occasion::Letter => "letter",
            _ if scoring.occasion == Occasion::Fairy => "fairy",
            Some(spot) => spot.part.kind.name(),
            None => "goods",
        };
        let name = t!(texts, format!("results-{kind}"));
        match sums.iter_mut().find(|(own, _)| *own == name) {
            Some((_, sum)) => *sum += award.points,
            None => sums.push((name, award.points)),
        }
    }
    sums.sort_by_key(|&(_, sum)| -sum);
    let sums: Vec<_> = sums.iter().map(|(name, sum)| format!("{name}\u{a0}{sum}")).collect();
    let summary = ui.painter().layout(
        sums.join(" · "),
        theme::body(theme::SMALL),
        theme::DIM,
        ui.available_width() - 170.0,
    );

    let rect = text::strip(ui, (summary.size().y + 36.0).max(54.0));
    let touch = Stop::new(format!("results/{seat}"), rect).touch(ui);
    let fill = if is_open || touch.is_lit { theme::LIT } else { theme::CARD };
    card(ui.painter(), rect, fill, if is_open { theme::GOLD } else { theme::FRAME }, false);
    let mut rest = rect.shrink2(vec2(10.0, 4.0));
    let score = game.scores()[seat];
    let rank = cut_left(&mut rest, 32.0);
    match game.scores().iter().filter(|&&other| other > score).count() {
        0 => picture(ui.painter(), Piece::Crown, square_in(rank, 32.0)),
        ahead => {
            _ = text::line(
                ui,
                rank,
                Align2::CENTER_CENTER,
                &(ahead + 1).to_string(),
                theme::heading(22.0),
                theme::DIM,
            )
        }
    }
    picture(ui.painter(), Piece::Emblem(player.colour), square_in(cut_left(&mut rest, 48.0), 36.0));
    text::line(
        ui,
        cut_right(&mut rest, 70.0),
        Align2::RIGHT_CENTER,
        &score.to_string(),
        theme::bold(36.0),
        theme::TEXT,
    );
    text::line(
        ui,
        cut_top(&mut rest, 27.0),
        Align2::LEFT_CENTER,
        &texts.player(player),
        theme::heading(20.0),
        theme::TEXT,
    );
    ui.painter().galley(rest.min, summary, theme::DIM);
    touch.pressed.is_some()
}

/// One scoring. Returns its place on the board while it is pointed at.
fn item(
    ui: &mut Ui,
    texts: &Texts,
    index: usize,
    scoring: &Scoring,
    award: &Award,
) -> Option<Target> {
    const NAME: f32 = 170.0;
    const POINTS: f32 = 44.0;
    let name =
        ui.painter().layout(texts.scoring(scoring), theme::body(17.0), theme::TEXT, NAME - 8.0);
    let items = ui.painter().layout(
        texts.items(&award.items),
        theme::body(theme::SMALL),
        theme::DIM,
        ui.available_width() - NAME - POINTS - 12.0,
    );
    let rect = text::strip(ui, name.size().y.max(items.size().y) + 6.0);
    let is_lit = Stop::new(format!("item/{index}"), rect).passive().touch(ui).is_lit;
    if is_lit {
        ui.painter().rect_filled(rect, 5.0, theme::LIT);
    }
    let mut rest = rect.shrink2(vec2(6.0, 0.0));
    text::line(
        ui,
        cut_right(&mut rest, POINTS),
        Align2::RIGHT_CENTER,
        &format!("+{}", award.points),
        theme::bold(17.0),
        theme::GOLD,
    );
    for (galley, room) in [(name, cut_left(&mut rest, NAME)), (items, rest)] {
        ui.painter().galley(
            Align2::LEFT_CENTER.align_size_within_rect(galley.size(), room).min,
            galley,
            theme::TEXT,
        );
    }
    scoring.feature.map(Target::Feature).filter(|_| is_lit)
}

/// The same players and rules with a new pile. The next seat begins.
fn rematch(world: &mut World) {
    let old = &world.resource::<Table>().record;
    let mut players = old.players.clone();
    players.rotate_left(1);
    let seats = players.len();
    let record = Record {
        casual: old.casual,
        ..Record::new(players, Setup::new(seats, old.setup.rules, rand::random()))
    };
    let mut seating = Seating::default();
    seating.holders = world.resource::<Seating>().holders;
    seating.holders[..seats].rotate_left(1);
    world.insert_resource(seating);
    start_game(world, record);
}

fn replay(world: &mut World) {
    let record = world.resource::<Table>().record.clone();
    start_replay(world, record);
}
