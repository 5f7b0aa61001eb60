//! Holds each rule of the two tables to its own example, so that none hides behind another.

use std::collections::BTreeMap;

use super::block::Block;
use super::joins::Pair;
use super::neighbour::Neighbour;
use super::{edges, joins, rectangles};
use crate::maze::read::lines::sheet::Sheet;
use crate::maze::read::spelling::spelling;

const SEVEN: &str = include_str!("../../../../static/samples/maze_7x7.txt");

fn with_sheet(text: &str, name: impl Fn(&Sheet) -> Option<&'static str>) -> Option<&'static str> {
    let spelling = spelling(None, &BTreeMap::new());
    name(&Sheet::new(text, text, &spelling, &BTreeMap::new()).unwrap())
}

#[test]
fn each_rule_on_edges_decides_its_example() {
    let decided = edges::RULES.iter().map(|rule| {
        let text = rule.example[1].replace('@', SEVEN).replace('/', "\n");
        with_sheet(&text, |sheet| {
            let mut mazes = rectangles(&sheet.lines, sheet.alphabets);
            mazes.retain(Block::is_maze);
            let maze = mazes.first()?;
            let at = maze.span.start.checked_sub(1).unwrap_or(maze.span.end);
            sheet.lines.get(at)?;
            let rival = mazes.get(1).filter(|next| next.span.start == at + 1);
            Some(edges::rule_for(&Neighbour::new(maze, rival, at, sheet.key))?.example[0])
        })
    });
    let wrong: Vec<_> = edges::RULES
        .iter()
        .map(|it| it.example[0])
        .zip(decided)
        .filter(|(name, found)| Some(*name) != *found)
        .collect();
    assert_eq!(wrong, []);
}

#[test]
fn each_rule_on_joining_decides_its_example() {
    let decided = joins::RULES.iter().map(|rule| {
        with_sheet(&rule.example[1].replace('/', "\n"), |sheet| {
            let mut blocks = rectangles(&sheet.lines, sheet.alphabets);
            blocks.retain(|it| it.model.text != "...");
            let (upper, lower, next) = (blocks.first()?, blocks.get(1)?, blocks.get(2));
            Some(
                Pair {
                    upper,
                    lower,
                    next,
                    key: sheet.key,
                }
                .rule()
                .example[0],
            )
        })
    });
    let wrong: Vec<_> = joins::RULES
        .iter()
        .map(|it| it.example[0])
        .zip(decided)
        .filter(|(name, found)| Some(*name) != *found)
        .collect();
    assert_eq!(wrong, []);
}
