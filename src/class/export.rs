//! Rows of cells for a spreadsheet, in which text stays text.

use std::borrow::Cow;

/// How the cells are separated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Commas,
    /// What a spreadsheet expects where the comma is the decimal sign.
    Semicolons,
}

pub(crate) fn to_csv(rows: impl IntoIterator<Item = Vec<String>>, dialect: Dialect) -> Vec<u8> {
    let mut builder = csv::WriterBuilder::new();
    builder.delimiter(if dialect == Dialect::Commas {
        b','
    } else {
        b';'
    });
    let mut writer = builder.flexible(true).from_writer(Vec::new());
    for row in rows {
        let cells = row.iter().map(|it| as_text(it).into_owned());
        writer.write_record(cells).expect("memory takes any row");
    }
    writer.into_inner().expect("memory takes any row")
}

/// `cell`, such that it is no formula, even to a spreadsheet that splits it at the other separator.
fn as_text(cell: &str) -> Cow<'_, str> {
    let is_formula = |it: &str| {
        it.trim_start_matches([' ', '\t', '\r', '"'])
            .starts_with(['=', '+', '-', '@'])
    };
    let pieces = || cell.split_inclusive([',', ';', '\t', '\n']);
    match pieces().any(is_formula) {
        true => pieces()
            .flat_map(|it| [if is_formula(it) { "'" } else { "" }, it])
            .collect(),
        false => cell.into(),
    }
}
