/// Smaller and quicker than the default.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(target_arch = "wasm32")]
    pocket_duels::ui::run();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("The app runs in a browser: start it with scripts/serve.");
}
