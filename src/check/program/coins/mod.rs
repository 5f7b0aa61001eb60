//! The judge of coin solvers.

use super::options::Options;
use super::report::Report;
use super::run::{Halt, Request, Runner};

pub(super) async fn judge(options: &Options, runner: &mut impl Runner) -> Result<Report, Halt> {
    let request = Request {
        maze: "S9G\nX1X\n".to_owned(),
        maze_on_stdin: true,
        inputs: options.inputs.clone(),
        ..Request::default()
    };
    let run = runner.run(&request).await?;
    let broken = Report::of_ending(&run.ending, "on a 3x2 maze");
    Ok(broken.unwrap_or_else(|| Report::untested("Coin solvers have no judge.")))
}
