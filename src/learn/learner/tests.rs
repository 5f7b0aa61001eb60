//! Each update against a sum done by hand.

use super::*;
use crate::learn::fields::Field;
use crate::learn::settings::Rate;
use crate::learn::tests::{near, sketch};

const RIGHT: Option<Action> = Some(Action::Right);

/// A corridor with a reward of 2 in the middle, whose values there are 1, 8, 3 and 4.
fn corridor(algorithm: Algorithm, epsilon: f64) -> (Learner, Task) {
    let mut setup = Setup::new(sketch("discount 0.5", "S +2 G+20"));
    setup.settings.algorithm = algorithm;
    setup.settings.rate = Rate::Constant(0.25);
    setup.settings.exploration = [epsilon; 2];
    setup.settings.initial = 2.0;
    setup.settings.replays = 1;
    let mut learner = Learner::new(&setup);
    learner.rows[1] = CellValues::new([1.0, 8.0, 3.0, 4.0], [0; 4]);
    (learner, Task::new(&setup))
}

#[test]
fn q_learning_looks_to_the_best_action() {
    let (mut learner, task) = corridor(Algorithm::QLearning, 1.0);
    // 2 + 0.25 * (2 + 0.5 * 8 - 2)
    assert_eq!(learner.step(&task, RIGHT).after, 3.0);
    assert_eq!(learner.rows[0].values, [2.0, 3.0, 2.0, 2.0]);
}

#[test]
fn sarsa_looks_to_the_action_that_it_then_takes() {
    let mut taken = [false; 4];
    for seed in 0..40 {
        let (mut learner, task) = corridor(Algorithm::Sarsa, 1.0);
        learner.random = Random::new(seed);
        let (first, second) = (learner.step(&task, RIGHT), learner.step(&task, None));
        // 2 + 0.25 * (2 + 0.5 * Q - 2), for Q = 1, 8, 3 and 4
        assert_eq!(first.after, [2.125, 3.0, 2.375, 2.5][second.action]);
        taken[second.action] = true;
    }
    assert_eq!(taken, [true; 4]);
}

#[test]
fn expected_sarsa_looks_to_the_mean_under_its_own_exploration() {
    let (mut learner, task) = corridor(Algorithm::ExpectedSarsa, 0.5);
    // The mean is 0.5 * 8 + 0.5 * 4 = 6, and 2 + 0.25 * (2 + 0.5 * 6 - 2) = 2.75.
    assert_eq!(learner.step(&task, RIGHT).after, 2.75);
}

#[test]
fn dyna_q_replays_the_one_step_that_it_knows() {
    let (mut learner, task) = corridor(Algorithm::DynaQ, 1.0);
    assert_eq!(learner.step(&task, RIGHT).after, 3.0);
    // 3 + 0.25 * (2 + 0.5 * 8 - 3)
    assert_eq!(learner.rows[0].values, [2.0, 3.75, 2.0, 2.0]);
    assert_eq!(learner.rows[0].tries, [0, 1, 0, 0]);
}

#[test]
fn an_ended_episode_does_not_look_ahead_but_a_cut_one_does() {
    for &algorithm in <Algorithm as crate::words::Choice>::ALL {
        let (mut learner, task) = corridor(algorithm, 0.0);
        learner.step(&task, RIGHT);
        let last = learner.step(&task, RIGHT);
        // 8 + 0.25 * (20 - 8)
        assert_eq!(
            (last.after, last.score, learner.cell),
            (11.0, Some(22.0), 0)
        );

        let (mut learner, mut task) = corridor(algorithm, 0.0);
        task.settings.episode_limit = 1;
        let cut = learner.step(&task, RIGHT);
        assert_eq!((cut.after, cut.score, learner.cell), (3.0, Some(2.0), 0));
    }
}

#[test]
fn the_default_rate_and_exploration_fall_as_stated() {
    let task = Task::new(&Setup::default());
    assert_eq!(
        [1, 6, 96].map(|n| task.settings.rate.at(n)),
        [1.0, 0.5, 0.05]
    );
    assert_eq!(task.exploration(0), 1.0);
    near(task.exploration(2_500), 0.6, 1e-12);
}

/// How often each action is chosen, and each slip happens, with these values in the start.
fn frequencies(setup: &Setup, values: Values) -> (Values, [f64; 3]) {
    let (mut learner, task) = (Learner::new(setup), Task::new(setup));
    let (mut actions, mut slips) = ([0.0; 4], [0.0; 3]);
    for _ in 0..100_000 {
        (learner.cell, learner.rows[0]) = (0, CellValues::new(values, [0; 4]));
        let step = learner.step(&task, None);
        actions[step.action] += 1e-5;
        slips[step.slip as usize] += 1e-5;
    }
    (actions, slips)
}

#[test]
fn actions_and_slips_come_as_often_as_they_should() {
    let greedy = Field::Exploration.read(&Setup::default(), "0.4").unwrap();
    let mut softmax = greedy.clone();
    softmax.settings.explorer = Explorer::Softmax;
    let logarithms = [1.0, 2.0, 3.0, 4.0].map(|it| 0.4 * libm::log(it));
    for (setup, values, expected) in [
        (&greedy, [0.0, 0.0, 1.0, 0.0], [0.1, 0.1, 0.7, 0.1]),
        (&greedy, [1.0, 1.0, 0.0, 1.0], [0.3, 0.3, 0.1, 0.3]),
        (&softmax, logarithms, [0.1, 0.2, 0.3, 0.4]),
        (&softmax, [1e6, -1e6, 0.0, 0.0], [1.0, 0.0, 0.0, 0.0]),
    ] {
        let (actions, slips) = frequencies(setup, values);
        (0..4).for_each(|it| near(actions[it], expected[it], 0.005));
        (0..3).for_each(|it| near(slips[it], [0.8, 0.1, 0.1][it], 0.005));
    }
}
