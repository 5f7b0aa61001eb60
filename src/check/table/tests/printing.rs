//! A table in each of the ways that programs print one.

use super::students::Table;
use crate::check::table::Order;
use crate::random::Random;

pub(super) const FORMS: usize = 14;

/// `table` in one of the [`FORMS`], with its actions in `order` and its values to so many `places`.
pub(super) fn printed(
    table: &Table,
    form: usize,
    order: Order,
    places: usize,
    random: &mut Random,
) -> String {
    let names = order.0.map(|it| it.word());
    let value = |cell: usize, column: usize| format!("{:.places$}", table[cell][order.0[column]]);
    let row = |cell: usize, gap: &str| [0, 1, 2, 3].map(|it| value(cell, it)).join(gap);
    let visited = shuffled(16, random);
    let in_order: Vec<usize> = (0..16).collect();
    let each = |cells: &[usize], gap: &str, show: &mut dyn FnMut(usize) -> String| {
        cells
            .iter()
            .map(|&it| show(it))
            .collect::<Vec<_>>()
            .join(gap)
    };
    let lines = |show: &mut dyn FnMut(usize) -> String| each(&in_order, "\n", show);
    let dictionary =
        |show: &mut dyn FnMut(usize) -> String| format!("{{{}}}", each(&visited, ", ", show));
    let entries = |gap: &str, show: &dyn Fn(usize) -> String| [0, 1, 2, 3].map(show).join(gap);
    match form {
        0 => lines(&mut |it| row(it, ",")),
        1 => format!(
            "Q-table after 5000 steps:\n[{}]\nPath: [1, 2, 3, 4, 8, 12]",
            lines(&mut |it| format!(" [{}]", row(it, " ")))
        ),
        2 => dictionary(&mut |it| format!("({}, {}): [{}]", it / 4, it % 4, row(it, ", "))),
        3 => dictionary(&mut |it| format!("({}, {}): array([{}])", it % 4, it / 4, row(it, ", "))),
        4 => dictionary(&mut |it| {
            let entry = &mut |at: usize| format!("'{}': {}", names[at], value(it, at));
            format!(
                "{}: {{{}}}",
                it + 1,
                each(&shuffled(4, random), ", ", entry)
            )
        }),
        5 => dictionary(&mut |it| entries(", ", &|at| format!("({it}, {at}): {}", value(it, at)))),
        6 => dictionary(&mut |it| {
            entries(", ", &|at| {
                format!(
                    "(({}, {}), '{}'): np.float64({})",
                    it / 4,
                    it % 4,
                    names[at],
                    value(it, at)
                )
            })
        }),
        7 => format!(
            "defaultdict(<function <lambda> at 0x7f3a5c2e1d80>, {})",
            dictionary(&mut |it| format!("{it}: [{}]", row(it, ", ")))
        ),
        8 => lines(&mut |it| {
            format!(
                "State {}: [{}] best: {}",
                it + 1,
                row(it, " "),
                names[it % 4]
            )
        }),
        9 => {
            let letters: Vec<_> = order.letters().chars().map(String::from).collect();
            format!(
                "    {}\n{}",
                letters.join("  "),
                lines(&mut |it| format!("{it}  {}", row(it, "  ")))
            )
        }
        10 => lines(&mut |it| {
            entries("  ", &|at| {
                format!("Q({},{}) = {}", it + 1, at + 1, value(it, at))
            })
        }),
        11 => lines(&mut |it| {
            format!(
                "Cell {}\n{}",
                it + 1,
                entries("\n", &|at| format!("  {}: {}", names[at], value(it, at)))
            )
        }),
        12 => format!(
            "[[0. 0. 0. 0.]\n{}]",
            lines(&mut |it| format!(" [{}]", row(it, " ")))
        ),
        _ => entries("\n", &|at| {
            let line = &mut |y: usize| entries(" ", &|x| value(4 * y + x, at));
            format!("Action {}:\n{}", names[at], each(&[0, 1, 2, 3], "\n", line))
        }),
    }
}

fn shuffled(count: usize, random: &mut Random) -> Vec<usize> {
    let mut all: Vec<usize> = (0..count).collect();
    all.sort_by_cached_key(|_| random.bits());
    all
}
