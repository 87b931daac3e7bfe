fn main() -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return pocket_duels::arena::run();
    #[cfg(target_arch = "wasm32")]
    std::process::ExitCode::FAILURE
}
