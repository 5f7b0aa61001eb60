//! The `maze-lab` command.

fn main() -> std::process::ExitCode {
    maze_lab::cli::run()
}
