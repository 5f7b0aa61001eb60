//! A report as text or as JSON.

use std::io::{self, Write};

use serde::Serialize;

use crate::check::Answer;
use crate::check::program::{Candidate, CoinEvidence, Evidence, PrizeEvidence, Report, WrongTurn};
use crate::grid::Pos;

#[derive(Serialize)]
struct Tested<'a> {
    passed: Option<bool>,
    mistake: Option<&'a str>,
    summary: &'a str,
    explanations: &'a [String],
    hint: Option<&'a str>,
    remarks: &'a [String],
    #[serde(flatten)]
    failure: Option<CoinFailure<'a>>,
}

#[derive(Serialize)]
struct CoinFailure<'a> {
    maze: &'a str,
    expected: u32,
    got: Option<u32>,
}

pub(super) fn as_json(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let failing = coins(report).and_then(|it| it.failing.as_ref());
    let object = Tested {
        passed: report.passed,
        mistake: report.mistake,
        summary: &report.headline,
        explanations: &report.explanations,
        hint: report.hint.as_deref(),
        remarks: &report.remarks,
        failure: failing.map(|it| CoinFailure {
            maze: &it.maze,
            expected: it.expected,
            got: it.got.and_then(Answer::coins),
        }),
    };
    serde_json::to_writer(&mut *out, &object)?;
    writeln!(out)
}

pub(super) fn as_text(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let mut lines = vec![report.headline.clone()];
    lines.extend(report.explanations.iter().map(|it| format!("- {it}")));
    if let Some(failing) = coins(report).and_then(|it| it.failing.as_ref()) {
        lines.push(format!("\n{}\n", failing.maze));
        lines.push(format!("Right route: {}", positions(&failing.right_route)));
        if !failing.own_route.is_empty() {
            lines.push(format!("Its route:   {}", positions(&failing.own_route)));
        }
    }
    if let Evidence::Prize(PrizeEvidence {
        wrong: Some(turn), ..
    }) = &report.evidence
    {
        lines.push(format!("\n{}\n{}", turn.title, side_by_side(turn)));
    }
    lines.extend(report.hint.iter().map(|it| format!("Hint: {it}")));
    lines.extend(report.remarks.iter().map(|it| format!("Note: {it}")));
    lines.extend(coins(report).into_iter().flat_map(candidates));
    // What a program printed must not steer the terminal.
    let is_safe = |it: &char| *it == '\n' || !it.is_control();
    writeln!(
        out,
        "{}",
        lines.join("\n").chars().filter(is_safe).collect::<String>()
    )
}

fn coins(report: &Report) -> Option<&CoinEvidence> {
    match &report.evidence {
        Evidence::Coins(evidence) => Some(evidence),
        _ => None,
    }
}

/// The boards of `turn` under their captions.
fn side_by_side(turn: &WrongTurn) -> String {
    let column = |(caption, board)| Vec::from_iter([caption].into_iter().chain(str::lines(board)));
    let columns = Vec::from_iter(turn.boards().into_iter().map(column));
    let width = columns
        .iter()
        .flatten()
        .map(|it| it.len())
        .max()
        .unwrap_or(0);
    let line = |index: usize| {
        let cell = |column: &Vec<&str>| format!("{:width$}   ", column.get(index).unwrap_or(&""));
        format!(
            "{}\n",
            String::from_iter(columns.iter().map(cell)).trim_end()
        )
    };
    (0..columns.iter().map(Vec::len).max().unwrap_or(0))
        .map(line)
        .collect()
}

fn positions(route: &[Pos]) -> String {
    Vec::from_iter(route.iter().map(Pos::to_string)).join(" ")
}

fn candidates(evidence: &CoinEvidence) -> Vec<String> {
    let marked = |it: &Candidate| format!("{}[{}]{}", it.before, it.number, it.after);
    let mut lines = Vec::new();
    for (at, candidate) in evidence.candidates.iter().enumerate() {
        match evidence.taken == Some(at) {
            true => lines.insert(0, format!("Taken as the answer: {}", marked(candidate))),
            false => lines.push(format!(
                "  --pick {} takes: {}",
                candidate.key,
                marked(candidate)
            )),
        }
    }
    lines
}
