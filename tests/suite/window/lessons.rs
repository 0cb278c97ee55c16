//! Each lesson can be played to its end by following the gold mark.

use super::rig::Rig;
use lazaret::{
    app::{board::View, common::Menu, seats::Lesson, table::Table},
    record::Scene,
    view::text::{Language, Texts},
};

#[test]
fn every_lesson_is_played_to_its_end_with_the_mouse() {
    let mut rig = Rig::new();
    let texts = Texts::new(Language::English);
    rig.click_widget("lessons");
    rig.click_widget("lesson/base");
    for name in Lesson::names() {
        let scene = Scene::named(&format!("lessons/{name}")).unwrap();
        rig.until_asked();
        while rig.menu().is_none() {
            rig.until("a still camera", |rig| rig.get::<View>().is_still());
            rig.frames(1);
            let step = rig.moves().len() - scene.record.moves.len() + 1;
            assert!(
                rig.shows(&texts.format(&format!("lesson-{name}-{step}"), None)),
                "{name} {step}"
            );
            match rig.aim().cursor.group().map(|group| group.places.clone()).as_deref() {
                Some([only]) => rig.click(rig.pixel(only.at)),
                Some(several) => panic!("a lesson marks one place, not {several:?}"),
                None => {
                    let button =
                        rig.aim().cursor.offer().buttons.first().map(|it| format!("choice/{it}"));
                    rig.click_widget(button.as_deref().unwrap_or("pass"));
                }
            }
            rig.until_asked();
        }
        assert_eq!(rig.menu(), Some(&Menu::LessonEnd(name)));
        assert!(rig.get::<lazaret::app::common::Settings>().lessons_done.contains(name));
        assert_eq!(rig.get::<Table>().record.moves, scene.played().moves);
        rig.click_widget(if Lesson::names().last() == Some(name) {
            "to-title"
        } else {
            "lesson-next"
        });
    }
    assert!(
        rig.get::<lazaret::app::common::Library>().home().list().is_empty(),
        "a lesson leaves no save"
    );
}
