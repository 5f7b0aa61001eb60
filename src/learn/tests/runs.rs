use super::{near, sketch, trained};
use crate::learn::*;
use crate::maze::Maze;
use crate::random::Random;
use crate::words::Choice;

fn surveyed(setup: &Setup, runs: u32, budget: u32) -> Summary {
    let exact = Solution::of(&setup.world).unwrap();
    let mut survey = Survey::new(setup, &exact, setup.usual_cell());
    while survey.runs_done() < runs {
        survey.advance(runs, budget);
    }
    survey.summary()
}

fn lasting(steps: u32) -> Setup {
    let mut setup = Setup::default();
    setup.settings.steps = steps;
    setup
}

#[test]
fn a_corridor_settles_at_18_and_20_and_never_exceeds_20() {
    let mut run = Run::new(&Setup::new(sketch("discount 0.9", "S . G+20")), 0);
    for step in 1..=5_000 {
        run.seek(step, 1);
        assert!(run.table().into_iter().all(|values| best(values) <= 20.0));
    }
    near(run.table()[0][1], 18.0, 1e-9);
    assert_eq!(run.table()[1][1], 20.0);
}

#[test]
fn q_learning_approaches_the_exact_values_as_steps_grow() {
    let error = |steps| surveyed(&lasting(steps), 5, u32::MAX).error.unwrap().median;
    let errors = [5_000, 100_000, 2_000_000].map(error);
    assert!(
        errors[1] < errors[0] / 2.0 && errors[2] < errors[1] / 2.0,
        "{errors:?}"
    );
    assert!(errors[2] < 0.06, "{errors:?}");
}

#[test]
fn on_the_cliff_sarsa_earns_more_and_q_learning_finds_the_edge() {
    let mut setup = Setup::of_example(Example::Cliff);
    let q_learning = surveyed(&setup, 50, u32::MAX);
    assert_eq!(
        (q_learning.reached, q_learning.value.unwrap().low),
        (50, -13.0)
    );
    setup.settings.algorithm = Algorithm::Sarsa;
    let sarsa = surveyed(&setup, 50, u32::MAX);
    assert!(sarsa.score.unwrap().low > q_learning.score.unwrap().high);
    assert!(sarsa.value.unwrap().high < -13.0);
}

#[test]
fn never_risking_a_trap_scores_the_full_20() {
    let setup = Preset::NeverRiskATrap.applied_to(&Setup::default());
    near(
        surveyed(&setup, 10, u32::MAX).value.unwrap().low,
        20.0,
        1e-9,
    );
}

#[test]
fn a_maze_is_learned_with_the_settings_that_it_comes_with() {
    let setup =
        Setup::new(World::from_maze(&Maze::sketch("G503746/0XXXXX4/3XS6138/3XXXXXX")).unwrap());
    assert_eq!(surveyed(&setup, 10, u32::MAX).value.unwrap().low, -12.0);
}

#[test]
fn any_way_of_reaching_a_step_gives_the_same_bits() {
    let mut random = Random::new(3);
    for &algorithm in Algorithm::ALL {
        for &explorer in Explorer::ALL {
            let mut setup = lasting(1_003);
            setup.settings.algorithm = algorithm;
            setup.settings.episode_limit = 30;
            setup.settings.explore_by(explorer);
            // Spans and checkpoints this coarse are otherwise met only in very long runs.
            let fresh = || Run::keeping(&setup, 8, 40, 7);
            let (mut scrubbed, mut steering) = (fresh(), Vec::new());
            for _ in 0..40 {
                let (target, step) = (random.below(1_004), random.below(1_003));
                if random.below(3) == 0 {
                    steering.retain(|it: &Steering| it.step < step);
                    let action = random.pick(&Action::ALL).unwrap();
                    steering.extend((action != Action::Left).then_some(Steering { step, action }));
                }
                scrubbed.steer(&steering);
                while !scrubbed.seek(target, 1 + random.below(300)) {}
                let mut straight = fresh();
                straight.steer(&steering);
                assert!(straight.seek(target, u32::MAX));
                assert_eq!(scrubbed.snapshot(40), straight.snapshot(40));
            }
        }
    }
}

#[test]
fn a_coarse_history_keeps_the_extremes_of_a_complete_one() {
    let setup = Setup::default();
    let complete = trained(&setup).snapshot(MAX_SPANS).history;
    assert_eq!(complete.len(), 5_001);
    let mut coarse = Run::keeping(&setup, 8, 50, 1);
    coarse.finish();
    for span in &coarse.snapshot(50).history[1..] {
        let steps = &complete[span.end as usize - 100..=span.end as usize];
        for action in 0..4 {
            let values = || steps.iter().map(|step| step.last[action]);
            assert_eq!(span.low[action], values().fold(f64::MAX, f64::min));
            assert_eq!(span.high[action], values().fold(f64::MIN, f64::max));
        }
        assert_eq!(
            span.episodes,
            steps[1..].iter().map(|it| it.episodes).sum::<u32>()
        );
    }
}

#[test]
fn a_long_run_keeps_a_bounded_history_and_rewinds_from_a_checkpoint() {
    let mut run = trained(&lasting(2_000_000));
    assert_eq!(run.snapshot(u32::MAX).history.len(), 20_001);
    assert!(run.seek(1_234_567, 4_000));
}

#[test]
fn seeking_a_change_stops_at_the_first_one() {
    let history = trained(&Setup::default()).snapshot(MAX_SPANS).history;
    let changes = history.windows(2).filter(|it| it[0].last != it[1].last);
    let mut run = Run::new(&Setup::default(), 8);
    for change in changes.map(|it| it[1].end).chain([5_000]) {
        while !run.seek_change(20) {}
        assert_eq!(run.steps_done(), change);
    }
}

#[test]
fn a_survey_is_the_same_however_it_is_sliced_and_matches_single_runs() {
    let setup = Setup::default();
    let summary = surveyed(&setup, 3, u32::MAX);
    assert_eq!(summary, surveyed(&setup, 3, 777));
    let of_seed = |seed| {
        trained(&Setup {
            seed,
            ..setup.clone()
        })
        .table()[8][1]
    };
    let mut values = [1, 2, 3].map(of_seed);
    values.sort_by(f64::total_cmp);
    let last = summary.history.last().unwrap();
    let (step, band) = (last.step, last.values[Action::Right]);
    assert_eq!((step, [band.low, band.median, band.high]), (5_000, values));
}

#[test]
fn a_survey_steers_each_of_its_runs() {
    let setup = lasting(50);
    let action = Action::Down;
    let steering: Vec<_> = (0..20).map(|step| Steering { step, action }).collect();
    let exact = Solution::of(&setup.world).unwrap();
    let mut survey = Survey::new(&setup, &exact, 12).steered(&steering);
    survey.advance(3, u32::MAX);
    let mut values = [1, 2, 3].map(|seed| {
        let mut run = Run::new(&setup.with_seed(seed), 12);
        run.steer(&steering);
        run.finish();
        run.table()[12][action]
    });
    values.sort_by(f64::total_cmp);
    let band = survey.summary().history.last().unwrap().values[action];
    assert_eq!([band.low, band.median, band.high], values);
}
