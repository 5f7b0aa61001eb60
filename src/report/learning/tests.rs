use super::*;
use crate::learn::tests::{Rate, sketch, trained};
use crate::learn::{Action, Example, Run, Setup, Solution, Steering, Survey, Verdict};

#[test]
fn numbers_are_short_and_never_flatter() {
    let briefly = [17.3958, 20.0, 100.0, -0.000_000_1, 0.542_026, -113.0].map(brief);
    assert_eq!(briefly, ["17.4", "20", "100", "0", "0.542", "-113"]);
    assert_eq!(
        [0.9999, 1.0, 0.5, 0.0].map(percent),
        ["99.9%", "100%", "50%", "0%"]
    );
}

#[test]
fn a_step_is_told_with_its_actual_numbers() {
    let mut setup = Setup::new(sketch("discount 0.5", "S C-100/. G+8"));
    setup.settings.rate = Rate::Constant(0.25);
    setup.settings.initial = -4.0;
    let mut run = Run::new(&setup, 0);
    run.steer(
        &[(0, Action::Right), (1, Action::Down), (2, Action::Right)]
            .map(|(step, action)| Steering { step, action }),
    );
    let mut step = |number| {
        run.seek(number, 9);
        run.snapshot(1).last_step.unwrap()
    };
    assert_eq!(
        story(&step(1)),
        "In cell 1 you steered right. It fell from 2 back to 1, for a reward of -100."
    );
    assert_eq!(
        update(&setup, &step(1)),
        [
            "Q(1,2) ← Q(1,2) + α × (reward + γ × max Q(1,·) − Q(1,2))",
            "= -4 + 0.25 × (-100 + 0.5 × (-4) − (-4)) = -28.5",
        ]
    );
    assert!(story(&step(3)).ends_with("That ends the episode, which scored -92."));
}

#[test]
fn a_flat_or_unsettled_curve_is_explained() {
    let setup = Setup::default();
    let exact = Solution::of(&setup.world).unwrap();
    let mut run = Run::new(&setup, 8).snapshot(1);
    run.tries[8] = [0, 200, 4, 1];
    run.table[8] = [0.0, 12.0, 3.0, exact.table[8][3]];
    assert_eq!(
        tries(&exact, &run),
        [
            "Q(9,1) was never tried, so its curve is flat.",
            "Q(9,2) was tried 200 times, and is off by 0.077.",
            "Q(9,3) was tried 4 times, too few to settle.",
            "Q(9,4) was tried 1 time, and is exact.",
        ]
    );
}

#[test]
fn the_csv_of_many_seeds_ends_at_their_least_middle_and_greatest_values() {
    let setup = Setup::default();
    let mut survey = Survey::new(&setup, &Solution::of(&setup.world).unwrap(), 8);
    survey.advance(3, u32::MAX);
    let csv = survey_csv(8, &survey.summary());
    let mut lefts = [1, 2, 3].map(|seed| trained(&setup.with_seed(seed)).table()[8][Action::Left]);
    lefts.sort_by(f64::total_cmp);
    let [low, median, high] = lefts;
    assert!(csv.starts_with("step,\"Q(9,1) 10%\",\"Q(9,1) median\",\"Q(9,1) 90%\","));
    let last = csv.lines().last().unwrap();
    assert!(
        last.starts_with(&format!("5000,{low},{median},{high},")),
        "{last}"
    );
    assert!(csv.lines().skip(1).all(|row| row.split(',').count() == 16));
}

#[test]
fn a_perfect_lake_policy_leads_with_its_chance_of_the_goal() {
    let world = Example::FrozenLake4.world();
    let exact = Solution::of(&world).unwrap();
    let outcome = path_outcome(&world, &Verdict::new(&world, &exact, &exact.table, 0.0));
    // 14 in 17.
    assert!(
        outcome.starts_with("With its slips, the robot reaches the goal 82."),
        "{outcome}"
    );
    assert!(!outcome.contains("never"), "{outcome}");
}

#[test]
fn a_score_above_the_best_policy_s_is_explained() {
    let world = Setup::default().world;
    let exact = Solution::of(&world).unwrap();
    let mut verdict = Verdict::new(&world, &exact, &exact.table, 0.0);
    assert!(expected_score(&exact, &verdict).ends_with("17.4 an episode (the best policy: 17.4)."));
    verdict.score = Some(17.51);
    assert!(
        expected_score(&exact, &verdict)
            .ends_with("only 17.4, because best means after discounting.")
    );
}
