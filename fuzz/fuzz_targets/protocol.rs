//! Every line gets an answer, and one that is refused changes nothing.
#![no_main]

use lazaret::protocol::Engine;

libfuzzer_sys::fuzz_target!(|lines: &[u8]| {
    let mut engine = Engine::default();
    let state = |engine: &mut Engine| engine.answer(br#"{"cmd":"state"}"#);
    let mut before = state(&mut engine);
    for line in lines.split(|&byte| byte == b'\n') {
        let answer = engine.answer(line);
        let after = state(&mut engine);
        assert!(answer["ok"] == true || (answer["error"].is_string() && after == before));
        before = after;
    }
});
