//! Whatever is read from a scene, in whole or in part, can be played.
#![no_main]

use lazaret::record::Scene;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let record = match Scene::from_text(text) {
        Ok(scene) => scene.played(),
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control));
            let Some(part) = error.valid_part() else { return };
            part.clone()
        }
    };
    assert_eq!(record.position(usize::MAX).game.players(), record.players.len());
});
