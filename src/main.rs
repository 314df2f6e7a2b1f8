fn main() -> std::process::ExitCode {
    ttt_bot::main()
}
