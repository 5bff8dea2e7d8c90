fn main() -> std::process::ExitCode {
    gloomerang::run()
}
