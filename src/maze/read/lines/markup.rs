//! Blanks out markup that spans lines. Every byte keeps its offset, so faults keep their places.

use std::borrow::Cow;

use super::symbols::BLANKED;

/// Tags that stand between rows, and the others that are known.
const BREAKS: &str = "br p div li tr pre table h1 h2 h3 h4 title";
const OTHER_TAGS: &str =
    "td th tbody thead span code b i u em strong font tt ul ol html head body meta !doctype";
const ENTITIES: [(&str, u8); 3] = [("&nbsp;", b' '), ("&#160;", b' '), ("&quot;", b'"')];
/// Enough for a tag with a style. It keeps a text of nothing but `<` linear.
const MAX_TAG: usize = 400;

const COMMENT_MARKS: [&str; 8] = ["///", "//!", "//", "#", "%", "--", ";", "*"];

/// `text` without HTML tags, and without the comment marks in front of rows.
pub(crate) fn blank_out(text: &str) -> Cow<'_, str> {
    let mut copy = Cow::Borrowed(text.as_bytes());
    blank_tags(text, &mut copy);
    blank_comment_marks(text, &mut copy);
    match copy {
        Cow::Owned(bytes) => String::from_utf8(bytes).map_or(text.into(), Cow::Owned),
        Cow::Borrowed(_) => text.into(),
    }
}

/// The name and length of the tag that `rest` begins with.
fn tag(rest: &str) -> Option<(&'static str, usize)> {
    let rest = Some(rest).filter(|it| it.starts_with('<'))?;
    let inside = rest[1..].strip_prefix('/').unwrap_or(&rest[1..]);
    let name = inside.split([' ', '/', '>', '<', '\n']).next()?;
    let mut known = BREAKS.split(' ').chain(OTHER_TAGS.split(' '));
    let name = known.find(|it| it.eq_ignore_ascii_case(name))?;
    let length = rest.bytes().take(MAX_TAG).position(|it| it == b'>')?;
    Some((name, length + 1))
}

fn blank_tags(text: &str, copy: &mut Cow<[u8]>) {
    let (mut done, mut is_in_row, mut has_broken) = (0, false, true);
    for (at, _) in text.match_indices(['<', '&']) {
        if at < done {
            continue;
        }
        if let Some((name, byte)) = ENTITIES.iter().find(|it| text[at..].starts_with(it.0)) {
            copy.to_mut()[at..at + name.len()].fill(BLANKED);
            copy.to_mut()[at] = *byte;
        }
        let Some((name, length)) = tag(&text[at..]) else {
            continue;
        };
        let (bytes, before) = (copy.to_mut(), &text[done..at]);
        if before.trim_ascii().is_empty() && (is_in_row || before.contains('\n')) {
            bytes[done..at].fill(BLANKED);
        } else if is_in_row {
            let breaks = bytes[done..at].iter_mut().filter(|it| **it == b'\n');
            breaks.for_each(|it| *it = b' ');
        } else if !before.is_empty() {
            has_broken = before.trim_end_matches(' ').ends_with('\n');
        }
        done = at + length;
        bytes[at..done].fill(BLANKED);
        if name == "tr" {
            (is_in_row, has_broken) = (!text[at..].starts_with("</"), !is_in_row && has_broken);
        }
        if matches!(name, "td" | "th") && !text[at..].starts_with("</") {
            bytes[at] = b'\t';
        } else if !is_in_row && BREAKS.split(' ').any(|it| it == name) {
            // Tags and line ends that stand together make one break, but each `<br>` makes its own.
            if !has_broken || name == "br" || name == "table" {
                bytes[at] = b'\n';
            }
            if text[done..].starts_with('\n') {
                bytes[done] = BLANKED;
                done += 1;
            }
            has_broken = true;
        }
    }
}

fn blank_comment_marks(text: &str, copy: &mut Cow<[u8]>) {
    let mark_of = |line: &str| {
        let line = line.trim_ascii_start();
        COMMENT_MARKS.into_iter().find(|&it| line.starts_with(it))
    };
    let mut at = 0;
    while let Some(first) = text[at..].split_inclusive('\n').next() {
        let mark = mark_of(first);
        let run = text[at..].split_inclusive('\n');
        let run = run.take_while(|line| mark_of(line) == mark);
        // A comment after code is a remark on that code, or a row that was taken out of it.
        let follows_code = text[..at].trim_ascii_end().ends_with([',', '[', '{']);
        let mark = mark.filter(|mark| !follows_code && hides_rows(run.clone(), mark));
        for line in run {
            if let Some(mark) = mark {
                let end = at + line.len() - line.trim_ascii_start().len() + mark.len();
                copy.to_mut()[at..end].fill(BLANKED);
            }
            at += line.len();
        }
    }
}

/// Whether lines that all begin with `mark` are rows behind it, and not a maze that it walls.
fn hides_rows<'a>(lines: impl Iterator<Item = &'a str> + Clone, mark: &str) -> bool {
    let rests = lines.map(|line| &line.trim_ascii()[mark.len()..]);
    let count = |test: &dyn Fn(&str) -> bool| rests.clone().filter(|it| test(it)).count();
    let pairs = rests.clone().zip(rests.clone().skip(1));
    let even = pairs
        .filter(|(a, b)| a.len() >= 3 && a.chars().count() == b.chars().count())
        .count();
    let all = count(&|_| true);
    let is_set_off = count(&|it| it.starts_with(' ')) == all;
    if count(&|it| it.contains(mark)) == 0 {
        // A mark of one character may be a wall with nothing but floor beside it.
        let has_cells = |it: &str| it.contains(['X', 'x', '0', '+', '#', '%']);
        let is_compact = |it: &str| it.chars().skip(1).take(3).all(|it| it != ' ');
        let is_beside_a_grid = is_set_off && even >= 2 && count(&is_compact) > 0;
        return even > 0 && (mark.len() > 1 || count(&has_cells) > 0 || is_beside_a_grid);
    }
    // A maze that is walled by its own comment mark has a space after the mark on every line.
    let (opening, wall) = (format!(" {mark}"), mark.repeat(3));
    let is_walled =
        2 * count(&|it| it.starts_with(&opening)) > all && count(&|it| it.contains(&wall)) >= 2;
    all >= 5 && even + 3 >= all && is_walled && is_set_off
}
