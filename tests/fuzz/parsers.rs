#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| pocket_duels::storage::fuzz::open_everything(bytes));
