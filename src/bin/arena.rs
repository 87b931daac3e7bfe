fn main() -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return pocket_duels::run_arena();
    #[cfg(target_arch = "wasm32")]
    std::process::ExitCode::FAILURE
}
