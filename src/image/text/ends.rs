//! Keeps the guesses at doubtful cells to one start and one goal, so that the text is a maze.

use crate::image::scan::Sighting;

/// A player and a prize go together, and so do a start and a goal.
const PRIZE_ENDS: [u8; 2] = *b"OP";
const MAZE_ENDS: [u8; 2] = *b"SG";

/// `ordinary` gives the likeliest wall or floor for a cell.
pub(super) fn settle(verdicts: &mut [(u8, Sighting)], ordinary: impl Fn(usize) -> u8) {
    let mut ends: Vec<usize> = (0..verdicts.len())
        .filter(|&it| b"SGEOP".contains(&verdicts[it].0))
        .collect();
    ends.sort_by_key(|&it| std::cmp::Reverse(verdicts[it].1.confidence));
    let is_prize = |symbol: u8| PRIZE_ENDS.contains(&symbol);
    let sure = ends.partition_point(|&it| !verdicts[it].1.is_doubtful());
    let prizes = ends[..sure].iter().filter(|&&it| is_prize(verdicts[it].0));
    let prizes = prizes.count();
    // A mixture is a misreading, however sure.
    if 0 < prizes && prizes < sure {
        ends.iter()
            .for_each(|&it| verdicts[it].1 = Sighting::default());
    }
    let has_prize = match sure {
        0 => ends.iter().all(|&it| is_prize(verdicts[it].0)),
        _ => 2 * prizes > sure,
    };
    ends.sort_by_key(|&it| {
        (
            verdicts[it].1.is_doubtful(),
            is_prize(verdicts[it].0) != has_prize,
        )
    });

    let pair = if has_prize { PRIZE_ENDS } else { MAZE_ENDS };
    let mut is_taken = [false; 2];
    for &index in &ends {
        let (symbol, sighting) = &mut verdicts[index];
        let role = usize::from(!b"SO".contains(symbol));
        let fits = !is_taken[role] && is_prize(*symbol) == has_prize;
        // A lone end that is a mere guess is more likely a cursor.
        let is_lone_guess = ends.len() == 1 && sighting.confidence == 0;
        if !sighting.is_doubtful() || fits && !is_lone_guess {
            is_taken[role] = true;
            continue;
        }
        *sighting = Sighting::default();
        match [role, 1 - role].into_iter().find(|&it| !is_taken[it]) {
            Some(free) if ends.len() == 2 => (*symbol, is_taken[free]) = (pair[free], true),
            _ => *symbol = ordinary(index),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Small letters are doubtful, before and after.
    fn settled(row: &str) -> String {
        let verdict = |it: u8| {
            let confidence = if it.is_ascii_lowercase() { 0 } else { 100 };
            (
                it.to_ascii_uppercase(),
                Sighting {
                    confidence,
                    ..Sighting::default()
                },
            )
        };
        let mut verdicts: Vec<_> = row.bytes().map(verdict).collect();
        settle(&mut verdicts, |_| b'X');
        let letter = |(symbol, sighting): &(u8, Sighting)| {
            char::from(if sighting.is_doubtful() {
                symbol.to_ascii_lowercase()
            } else {
                *symbol
            })
        };
        verdicts.iter().map(letter).collect()
    }

    #[test]
    fn a_doubtful_cell_is_an_end_only_where_one_is_missing() {
        for (before, after) in [
            ("sSG", "xSG"),
            ("SoG", "SxG"),
            ("OgP", "OxP"),
            ("XoX", "XxX"),
            ("oXG", "sXG"),
            ("sXG", "sXG"),
            ("SOG", "sxg"),
            ("SGG", "SGG"),
        ] {
            assert_eq!(settled(before), after);
        }
    }
}
