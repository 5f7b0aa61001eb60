mod marking;
mod outputs;
mod routes;
mod sums;

use super::route::check_route;
use super::*;

fn sentences(verdict: &Verdict) -> Vec<&str> {
    verdict
        .explanations
        .iter()
        .map(|it| it.sentence.as_str())
        .collect()
}

#[track_caller]
fn assert_explains(verdict: &Verdict, words: &str) {
    let found = sentences(verdict).iter().any(|it| it.contains(words));
    assert!(
        found && !verdict.correct,
        "{words}: {:?}",
        sentences(verdict)
    );
}

#[test]
fn sums_rows_and_routes_are_told_apart() {
    use Answer::*;
    let row = Submission::Row(vec![Coins(99), NoRoute, Coins(1763)]);
    for (text, open_mazes, expected) in [
        (" 1076\n", 3, Submission::Sum(Coins(1076))),
        ("1,076 coins", 1, Submission::Sum(Coins(1076))),
        ("No route.", 1, Submission::Sum(NoRoute)),
        ("99,no-route,1763", 3, row.clone()),
        ("99 -1 1763", 3, row.clone()),
        ("[99, None, 1763]", 3, row),
        ("1,0", 2, Submission::Row(vec![Coins(1), Coins(0)])),
        ("0,0 1,1 2,0", 1, Submission::Route),
    ] {
        assert_eq!(Submission::parse(text, open_mazes), Ok(expected), "{text}");
    }
    for (text, refusal) in [
        ("", "Give a coin sum"),
        ("99,107", "The row has 2 answers for 3 mazes."),
        ("33,99,1076,1763", "The row has 4 answers for 3 mazes."),
        ("99,1O76,1763", "Line 1, column 5: \"O\" is not a number."),
    ] {
        let error = Submission::parse(text, 3).unwrap_err().to_string();
        assert!(error.starts_with(refusal), "{text}: {error}");
    }
}
