fn main() -> std::process::ExitCode {
    lazaret::cli::main()
}
