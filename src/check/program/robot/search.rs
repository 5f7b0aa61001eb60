//! Finding a run's Q table among its variables, its files and its output.

use crate::check::program::run::Run;
use crate::check::table::{
    Choices, MAX_TEXT_BYTES, TableCheck, check_fragments, judge_table, read_table,
};
use crate::learn::{Solution, Values, World};

/// Parts of the names of tables that are not the learner's last.
const OTHER_TABLES: [&str; 9] = [
    "old", "prev", "init", "exact", "true", "optimal", "star", "count", "visit",
];

pub(super) struct Search<'a> {
    pub(super) world: &'a World,
    pub(super) exact: &'a Solution,
    pub(super) choices: Choices,
}

pub(super) struct Found {
    /// As in "The table is the variable Q".
    pub(super) source: String,
    pub(super) check: TableCheck,
}

impl Search<'_> {
    /// A variable is taken before a print-out, which may be rounded.
    pub(super) fn table(&self, run: &Run) -> Option<Found> {
        let variables = run.variables.iter().filter_map(|it| {
            let check = self.judged(&it.text)?;
            let name = it.name.rsplit('.').next()?.to_lowercase();
            let is_named = name.starts_with('q') || name.ends_with('q') || name.contains("_q_");
            let is_other = OTHER_TABLES.iter().any(|it| name.contains(it));
            // Rewards, visits and next cells are whole numbers.
            let has_fractions = check.numbers.contains('.');
            let is_telling =
                has_fractions && (check.is_right == Some(true) || !check.mistakes.is_empty());
            let rank = (
                !is_other,
                is_telling,
                is_named,
                has_fractions,
                usize::MAX - it.name.len(),
            );
            let source = format!("the variable {}", it.name);
            (is_named || is_telling).then_some((rank, Found { source, check }))
        });
        let variable = variables.max_by_key(|it| it.0).map(|it| it.1);
        let written = run
            .written
            .iter()
            .map(|it| (format!("the one in {}", it.name), &it.text));
        let printed =
            [&run.output, &run.errors].map(|it| ("the one that it prints".to_owned(), it));
        let texts = written.chain(printed).filter_map(|(source, text)| {
            let check = self.judged(text).filter(|it| it.numbers.contains('.'))?;
            Some(Found { source, check })
        });
        let mut all = variable.into_iter().chain(texts);
        let first = all.next()?;
        match first.check.is_right {
            Some(_) => Some(first),
            None => all.find(|it| it.check.is_right.is_some()).or(Some(first)),
        }
    }

    /// The verdict on the path that `run` prints, and on the last `values` of its curves.
    pub(super) fn fragments(&self, run: &Run, values: Option<Values>) -> Option<TableCheck> {
        check_fragments(ending(&run.output), values, self.world, self.exact)
    }

    fn judged(&self, text: &str) -> Option<TableCheck> {
        let reading = read_table(ending(text), self.world).ok()?;
        Some(judge_table(reading, self.world, self.exact, self.choices))
    }
}

/// As much of the end of `text` as can be read.
pub(super) fn ending(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(MAX_TEXT_BYTES))..]
}
