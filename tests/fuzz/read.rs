//! Any bytes give errors or mazes, and each maze can be saved and read back.
#![no_main]

use maze_lab::{Format, read};

const CHOICES: [Option<Format>; 7] = [
    Some(Format::Hash),
    Some(Format::Lines),
    Some(Format::Coin),
    Some(Format::MovingAi),
    Some(Format::Custom),
    Some(Format::Hex),
    Some(Format::Pyamaze),
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for format in [None, CHOICES[bytes.len() % CHOICES.len()]] {
        let readings = read(bytes, format);
        assert!(!readings.is_empty());
        for maze in readings.into_iter().flatten().map(|it| it.maze) {
            let text = maze.to_text();
            let saved = read(text.as_bytes(), Some(Format::Coin)).remove(0).unwrap();
            assert_eq!(saved.maze.to_text(), text);
            // One cell cannot show both letters.
            let goals = maze.goals().iter().filter(|&&it| Some(it) != maze.start());
            assert_eq!(saved.maze.goals().len(), goals.count());
            assert_eq!(saved.maze.start().is_some(), maze.start().is_some());
        }
    }
});
