//! The set-up screen's switches for expansions and variants.

use bevy_egui::egui::{Align, Layout, Ui, UiBuilder, vec2};

use crate::{
    app::{
        common::Preset,
        ui::{Button, switch, text, theme},
    },
    rules::{Rule, RuleSet},
    view::text::{Texts, id_of, t},
};

/// Each variant, with the expansion under whose switch it stands.
fn variants() -> impl Iterator<Item = (Rule, Rule)> {
    crate::view::room::rooms().flat_map(|room| room.variants()).copied()
}

pub fn show(ui: &mut Ui, texts: &Texts, rules: &mut RuleSet) {
    // The presets share the heading's row, so that every switch fits on a screen 720 pixels high.
    let row = Layout::left_to_right(Align::Center).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), Button::HEIGHT), row, |ui| {
        text::paragraph(ui, &t!(texts, "setup-rules"), theme::heading(20.0), theme::GOLD);
        ui.add_space(theme::GAP);
        for preset in Preset::ALL {
            let id = id_of("preset", preset);
            if Button::new(&*id, t!(texts, id)).selected(*rules == preset.rules()).show(ui) {
                *rules = preset.rules();
            }
        }
    });
    ui.spacing_mut().item_spacing.y = 1.0;
    for &rule in Rule::ALL {
        let parent = variants().find(|(variant, _)| *variant == rule);
        let room = ui.available_rect_before_wrap();
        let room = room.with_min_x(room.left() + if parent.is_some() { 30.0 } else { 0.0 });
        let (id, is_on) = (format!("rule-{rule}"), is_on(*rules, rule));
        let row = |ui: &mut Ui| {
            switch(
                ui,
                &id,
                is_on,
                &t!(texts, format!("{id}-switch")),
                &t!(texts, format!("{id}-about")),
            )
        };
        if ui.scope_builder(UiBuilder::new().max_rect(room), row).inner {
            *rules = thrown(*rules, rule);
        }
    }
}

/// An expansion's switch is on in any of its variants.
fn is_on(rules: RuleSet, rule: Rule) -> bool {
    rules.has(rule) || variants().any(|(variant, parent)| parent == rule && rules.has(variant))
}

fn thrown(rules: RuleSet, rule: Rule) -> RuleSet {
    let own = variants().filter(|it| it.1 == rule).map(|it| it.0);
    let parent = variants().find(|it| it.0 == rule).map(|it| it.1);
    let without = rules.switched(rule, false);
    match (is_on(rules, rule), parent) {
        (false, _) => rules.switched(rule, true),
        // The expansion stays on without its variant.
        (true, Some(parent)) if !rules.switched(parent, true).has(rule) => {
            rules.switched(parent, true)
        }
        (true, _) => own.fold(without, |rules, rule| rules.switched(rule, false)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_switch_ever_makes_rules_that_exclude_each_other() {
        let mut reached = vec![RuleSet::default()];
        let mut seen = std::collections::HashSet::from([RuleSet::default()]);
        let mut next = 0;
        while let Some(&rules) = reached.get(next) {
            for &rule in Rule::ALL {
                let after = thrown(rules, rule);
                assert_eq!(RuleSet::new(after.iter()), Ok(after));
                assert_ne!(is_on(after, rule), is_on(rules, rule), "{rule} in {rules}");
                if seen.insert(after) {
                    reached.push(after);
                }
            }
            next += 1;
        }
        let mut allowed = 0;
        for bits in 0..1_u32 << Rule::ALL.len() {
            let chosen = Rule::ALL.iter().enumerate().filter(|it| bits >> it.0 & 1 == 1);
            allowed += usize::from(RuleSet::new(chosen.map(|it| *it.1)).is_ok());
        }
        assert_eq!(reached.len(), allowed);
    }
}
