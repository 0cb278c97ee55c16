//! Whatever is read from a save, in whole or in part, can be played, saved and read again.
#![no_main]

use lazaret::record::Record;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let record = match Record::from_text(text) {
        Ok(record) => record,
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control));
            let Some(part) = error.valid_part() else { return };
            part.clone()
        }
    };
    let again = Record::from_text(&record.to_text()).expect("a written save is sound");
    assert_eq!(again.position(usize::MAX).game, record.position(usize::MAX).game);
    assert_eq!((again.title, again.players), (record.title, record.players));
});
