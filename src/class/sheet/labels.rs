//! Rows among the students that are no students: summaries, keys and the headings of groups.

use super::layout::{Layout, Role};
use super::table::{SheetRow, Table};

/// `Max` and `Min` are left out, being names.
const SUMMARIES: &str = "average,averages,avg,class average,overall average,group average,mean,\
    median,minimum,maximum,total,totals,sum,count,standard deviation,std dev,points possible,\
    max points,key,answer key,correct,correct answer,correct answers,right answer,right answers,\
    expected,solution,mittelwert,durchschnitt,summe,gesamt,lösung,moyenne,promedio,ortalama,\
    toplam,среднее,итого,平均,合計,合计";
const GROUPS: &str = "group team section class lab period gruppe klasse groupe classe grupo grup";

/// For each row of `table`, whether it is below the titles and labels something other than a student.
pub(crate) fn labels(table: &Table, layout: &Layout) -> Vec<bool> {
    let is_body = |index: usize| index >= layout.heading_rows && !table.rows[index].is_blank();
    let body = || (0..table.rows.len()).filter(|&it| is_body(it));
    // Where most rows are `Team 1` and the like, the teams are the students.
    let teams = body().filter(|&it| is_group(&label(&table.rows[it], layout)));
    let has_headings = 2 * teams.count() <= body().count();
    let is_label = |(index, row): (usize, &SheetRow)| {
        is_body(index)
            && (is_summary(&label(row, layout)) || has_headings && is_group(&row.cells.join(" ")))
    };
    table.rows.iter().enumerate().map(is_label).collect()
}

/// What the row is called. With both a name and an id, this fits no label.
fn label(row: &SheetRow, layout: &Layout) -> String {
    let people = layout.columns(Role::Name).chain(layout.columns(Role::Id));
    let cells = people.map(|it| row.cell(it)).filter(|it| !it.is_empty());
    let label = Vec::from_iter(cells).join(" ");
    match label.is_empty() || row.is_typed {
        true => (row.cells.iter().find(|it| !it.is_empty()).cloned()).unwrap_or_default(),
        false => label,
    }
}

fn is_summary(label: &str) -> bool {
    let label = label.split(':').next().unwrap_or_default();
    let label = label.trim().to_lowercase();
    SUMMARIES.split(',').any(|it| it == label)
}

/// `Group 2`, `Class 10B` or `Section A`.
fn is_group(text: &str) -> bool {
    let text = text.trim().trim_end_matches(':').to_lowercase();
    let [kind, which] = text.split_whitespace().collect::<Vec<_>>()[..] else {
        return false;
    };
    GROUPS.split(' ').any(|it| it == kind)
        && (which.contains(char::is_numeric) || which.chars().count() == 1)
}

/// Says which rows [`labels`] found, since one of them might be a student after all.
pub(crate) fn labels_note(table: &Table, layout: &Layout) -> Option<String> {
    const NAMED: usize = 5;
    let rows = table.rows.iter().zip(labels(table, layout));
    let named =
        |(row, _): (&SheetRow, bool)| format!("“{}” on line {}", label(row, layout), row.line);
    let mut found: Vec<String> = rows.filter(|it| it.1).map(named).collect();
    if found.len() > NAMED {
        let more = format!("and {} more", found.len() - NAMED);
        found.splice(NAMED.., [more]);
    }
    (!found.is_empty()).then(|| format!("Left out, as no student: {}.", found.join(", ")))
}
