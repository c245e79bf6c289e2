fn main() -> std::process::ExitCode {
    judge::run(std::env::args_os().skip(1).collect())
}
