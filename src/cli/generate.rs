//! `maze-lab generate`.

use std::io::{self, Write};

use super::flags::choice;
use super::output::{Status, refuse};
use crate::maze::generate::{Style, generate};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Width and height in cells, walls included, such as 101x101
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: Size,
    /// How the maze is laid out
    #[arg(long, default_value = "backtracker", value_parser = choice::<Style>())]
    style: Style,
    /// The same seed always gives the same maze
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy)]
struct Size {
    width: u32,
    height: u32,
}

pub(super) fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Status> {
    let Size { width, height } = arguments.size;
    match generate(width, height, arguments.style, arguments.seed) {
        Ok(maze) => out.write_all(maze.to_text().as_bytes())?,
        Err(error) => return Ok(refuse(format_args!("--size {width}x{height}: {error}"))),
    }
    Ok(Status::Success)
}

fn size(text: &str) -> Result<Size, &'static str> {
    let number = |part: &str| part.trim().parse().ok();
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| number(width).zip(number(height)))
        .map(|(width, height)| Size { width, height })
        .ok_or("expected a width and a height such as 101x101, up to 8192x8192")
}
