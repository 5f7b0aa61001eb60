//! Plays a program through its input.

use super::entrance::Entrance;
use super::evidence::WrongTurn;
use super::fault::{Fault, Wrong, evidence};
use super::openings::Openings;
use super::placing::fixed_prize;
use super::play::Play;
use super::referee::{ONLY_CAPITALS, referee};
use super::script::{Trial, play_of, script};
use super::tally::Tally;
use crate::check::program::options::Options;
use crate::check::program::report::Report;
use crate::check::program::run::{Ending, Halt, Progress, Run, Runner};
use crate::words::counted;

/// Each trial but the last comes more than once, since a game ends wherever its prize lies.
#[rustfmt::skip]
const TRIALS: [Trial; 17] = {
    use Trial::*;
    [
        Moves, Moves, Moves, Walls, Walls, Walls, Enter, Enter, Enter, BadKey, BadKey, BadKey,
        EnterAfterBadKey, EnterAfterBadKey, EnterAfterWall, EnterAfterWall, EnterFirst,
    ]
};

pub(in crate::check::program) async fn judge(
    options: &Options,
    runner: &mut impl Runner,
) -> Result<Report, Halt> {
    let entrance = match Entrance::find(&options.inputs, runner).await? {
        Ok(entrance) => entrance,
        Err(report) => return Ok(report),
    };
    let mut report = verdict(&entrance, runner).await?;
    if entrance.lead_in.len() > options.inputs.len() {
        let answers = entrance.lead_in.iter().map(|it| match it.as_str() {
            "" => "Enter".to_owned(),
            answer => format!("“{answer}”"),
        });
        let answers = Vec::from_iter(answers).join(", ");
        report.remarks.push(format!(
            "To get to the first board, it was given {answers}."
        ));
    }
    Ok(report)
}

async fn verdict(entrance: &Entrance, runner: &mut impl Runner) -> Result<Report, Halt> {
    let mut tally = Tally::default();
    let mut openings = Openings::default();
    if let Some(report) = openings.watch(TRIALS.len(), entrance, runner).await? {
        return Ok(report);
    }
    let trials = TRIALS.iter().filter(|it| match it {
        Trial::EnterFirst => !entrance.begins_with_a_move(),
        // Boards can be matched to keys afterwards only if each key has one right outcome.
        Trial::EnterAfterWall => entrance.is_dialogue,
        _ => true,
    });
    let (mut games, mut output) = (0, String::new());
    for (&trial, (seed, board)) in trials.zip(openings.seeded().cycle()) {
        let (stage, of) = ("Playing", TRIALS.len());
        runner.progress(Progress {
            stage,
            done: games,
            of,
        });
        let keys = script(board, trial, games);
        let request = match trial {
            Trial::EnterFirst => entrance.request_in_the_open(seed, &keys),
            _ => entrance.request(seed, &keys),
        };
        let run = runner.run(&request).await?;
        let play = play_of(&run, entrance.reader, entrance.lead_in.len(), &keys);
        let failure = play.and_then(|play| failure(&play, &run, keys.len(), &mut tally));
        (games, output) = (games + 1, run.output);
        if let Some(report) = failure {
            return Ok(Report { output, ..report });
        }
    }
    if let Some(report) = openings.watch(usize::MAX, entrance, runner).await? {
        return Ok(report);
    }
    let (boards, first) = (&openings.boards, &openings.boards[0]);
    match fixed_prize(boards) {
        Some(wrong) if entrance.is_dialogue || openings.has_outlasted_the_clock() => {
            return Ok(Report {
                output,
                ..wrong.report(first)
            });
        }
        Some(_) => tally
            .remark("The prize was always in one place, which a seed from the clock may explain."),
        None => {}
    }
    if tally.wins == 0 {
        let why = "No game could be played to its end, because its board differs from run to run.";
        return Ok(Report {
            output,
            ..Report::untested(why)
        });
    }
    remark_on(entrance, &mut tally);
    let (seen, remarks) = tally.words("Could not be tried");
    let placed = format!(
        "The prize was on an empty cell in all of {}.",
        counted(boards.len(), "first board")
    );
    Ok(Report {
        passed: Some(true),
        headline: format!(
            "The game follows the rules in all of {}.",
            counted(games, "game")
        ),
        explanations: vec![seen, placed],
        remarks,
        output,
        evidence: evidence(first, None),
        ..Report::default()
    })
}

/// What is wrong with `play`, or with how its `run` ended after being offered `keys` keys.
fn failure(play: &Play, run: &Run, keys: usize, tally: &mut Tally) -> Option<Report> {
    // A game that the way in has already won shows nothing.
    play.opening.prize()?;
    let judged = referee(play, tally);
    let last = play.moves.last();
    let when = last.map_or("before the first move".to_owned(), |it| {
        format!("on turn {}, at {}", play.moves.len(), it.key)
    });
    let title = format!("Turn {}:", play.moves.len());
    let is_dialogue = !run.asked.is_empty();
    // Keys that are left over after the win may upset a menu, and so may the end of the input.
    let is_about_last_turn = match &judged {
        Ok(Some(win)) => is_dialogue && win + 1 == play.moves.len(),
        Ok(None) => play.moves.len() < keys || is_dialogue,
        Err(wrong) => wrong.turn.title.starts_with(&title) && wrong.turn.got.is_empty(),
    };
    let broke_off = Report::of_ending(&run.ending, &when).filter(|_| is_about_last_turn);
    let wrong = match (judged, broke_off) {
        (Ok(Some(_)), Some(_)) if matches!(run.ending, Ending::Flooded | Ending::TimedOut) => {
            let sentence = "It prints the winning message, and then runs on until it is stopped.";
            Wrong::new(
                Fault::DoesNotEnd,
                "The game goes on after the win.",
                sentence.to_owned(),
            )
        }
        (_, Some(report)) => {
            return Some(Report {
                evidence: evidence(&play.opening, last_turn(play)),
                ..report
            });
        }
        (Err(wrong), None) => wrong,
        (Ok(None), None) if is_about_last_turn && run.ending == Ending::Finished => {
            let sentence = format!("It stops {when}, before the player has reached the prize.");
            Wrong::new(Fault::Other, "The game ends too early.", sentence)
        }
        (Ok(_), None) => return None,
    };
    let has_boards = !wrong.turn.title.is_empty();
    let report = wrong.report(&play.opening);
    Some(match has_boards {
        true => report,
        false => Report {
            evidence: evidence(&play.opening, last_turn(play)),
            ..report
        },
    })
}

/// The board on which the last key was played.
fn last_turn(play: &Play) -> Option<WrongTurn> {
    let (last, earlier) = play.moves.split_last()?;
    let before = earlier.iter().rev().find_map(|it| it.shown.boards.last());
    Some(WrongTurn {
        title: format!("Turn {}: {}", play.moves.len(), last.key),
        before: before.unwrap_or(&play.opening).to_string(),
        ..WrongTurn::default()
    })
}

fn remark_on(entrance: &Entrance, tally: &mut Tally) {
    let remarks = [
        (!entrance.takes_small_letters, ONLY_CAPITALS),
        (
            !entrance.takes_capitals,
            "Directions are taken only as small letters.",
        ),
        (
            entrance.keeps_file_prize,
            "It does not clear a P that the maze file already holds, so it was given a file without one.",
        ),
        (
            entrance.begins_with_a_move(),
            "No board is shown before the first move, so Enter could not be tried as the first key.",
        ),
        (
            !entrance.is_dialogue,
            "Its keys were given all at once, and its prize could not be seeded. So another test \
             may go differently, and it could not be told whether a bad key gets a message.",
        ),
    ];
    for (_, remark) in remarks.into_iter().filter(|it| it.0) {
        tally.remark(remark);
    }
}
