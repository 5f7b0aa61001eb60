//! Telling typing from an edit that takes much away.

/// How much of `old` lies between what the two texts begin and end with alike.
pub(crate) fn bytes_lost(old: &str, new: &str) -> usize {
    let is_same = |(a, b): &(u8, u8)| a == b;
    let head = old.bytes().zip(new.bytes()).take_while(is_same).count();
    let tail = old
        .bytes()
        .rev()
        .zip(new.bytes().rev())
        .take_while(is_same)
        .count();
    old.len() - (head + tail).min(old.len()).min(new.len())
}

/// Whether one edit took away most of a text of several lines, as pasting over it does.
pub(crate) fn is_typed_over(old: &str, new: &str) -> bool {
    let old = old.trim();
    old.contains('\n') && bytes_lost(old, new.trim()) > 2.max(old.len() / 2)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_loses_little_and_replacing_loses_all() {
        let lost = ["1 2 3 44", "1 2 3", "1 7 3 4", "1 1 2 3 4", "", "9"]
            .map(|new| bytes_lost("1 2 3 4", new));
        assert_eq!(lost, [0, 2, 1, 0, 7, 7]);
    }
}
