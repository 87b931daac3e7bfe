fn main() {
    #[cfg(target_arch = "wasm32")]
    pocket_duels::run_app();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("The app runs in a browser: start it with scripts/serve.");
}
