#![no_main]

#[path = "../tests/exercise/mod.rs"]
mod exercise;

// The bytes are all file, so that real files are seeds. Their sum makes the choice.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    exercise::exercise(bytes, bytes.iter().map(|&byte| usize::from(byte)).sum());
});
