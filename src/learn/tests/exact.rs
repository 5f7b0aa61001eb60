use super::{near, read_world, sketch};
use crate::learn::model::Model;
use crate::learn::*;
use crate::random::Random;
use crate::words::Choice;

fn best_verdict(world: &World) -> Verdict {
    let exact = Solution::of(world).unwrap();
    Verdict::new(world, &exact, &exact.table, f64::NAN)
}

#[test]
fn the_model_has_the_assignments_chances() {
    let model = Model::new(&Example::Assignment.world());
    let outcomes = |cell: usize, action: usize| -> Vec<_> {
        let all = model.outcomes(cell - 1, Action::ALL[action - 1]);
        all.map(|it| (it.chance, it.outcome.next() + 1, it.outcome.reward))
            .collect()
    };
    assert_eq!(
        outcomes(6, 4),
        [(0.8, 10, 0.0), (0.1, 5, 0.0), (0.1, 7, -10.0)]
    );
    assert_eq!(
        outcomes(1, 3),
        [(0.8, 1, 0.0), (0.1, 1, 0.0), (0.1, 2, 0.0)]
    );
    assert_eq!(outcomes(14, 4)[0], (0.8, 14, -10.0));
}

#[test]
fn the_assignment_has_its_known_values() {
    for (traps_end, value, nine) in [
        (false, 9.9495, [10.5422, 12.0767, 10.0721, 9.4348]),
        (true, 7.7393, [8.3641, 9.7291, 8.0436, 6.6730]),
    ] {
        let world = Example::Assignment.world();
        let exact = Solution::of(&world.edited(|it| it.traps_end = traps_end).unwrap()).unwrap();
        near(exact.value, value, 5e-5);
        (0..4).for_each(|action| near(exact.table[8][action], nine[action], 5e-5));
    }
    let best = best_verdict(&Example::Assignment.world());
    assert_eq!(best.path.cells, [0, 1, 2, 3, 7, 11]);
    near(best.score.unwrap(), 17.3958, 5e-5);
    assert_eq!(best.mistakes, []);
}

#[test]
fn the_textbook_worlds_have_their_published_values() {
    let mut figures = 0;
    for example in Example::ALL {
        let exact = Solution::of(&example.world()).unwrap();
        for examples::Published {
            cell,
            value: figure,
        } in example.published()
        {
            let places = figure.split_once('.').map_or(0, |it| it.1.len());
            assert_eq!(format!("{:.places$}", best(exact.table[cell])), figure);
            figures += 1;
        }
    }
    assert_eq!(figures, 13);
}

#[test]
fn at_discount_1_the_best_policy_leans_on_the_walls_and_finishes() {
    let world = Example::Assignment
        .world()
        .edited(|it| it.discount = 1.0)
        .unwrap();
    let best = best_verdict(&world);
    near(best.score.unwrap(), 20.0, 1e-9);
    near(best.goal_chance, 1.0, 1e-9);
    assert_eq!(best.path.ending, Ending::Loop);
    let likeliest = best.path.likeliest.unwrap();
    assert_eq!(likeliest.last().unwrap().cell, 11);
    assert!(likeliest.iter().any(|hop| hop.slipped));
    assert!(likeliest.iter().all(|hop| ![6, 13].contains(&hop.cell)));
}

#[test]
fn a_blank_table_is_not_helped_to_the_goal() {
    let world = sketch("discount 1", "S . G+1");
    let verdict = Verdict::new(&world, &Solution::of(&world).unwrap(), &[[0.0; 4]; 3], 0.0);
    assert_eq!(
        (verdict.path.cells, verdict.path.likeliest),
        (vec![0, 0], None)
    );
    assert_eq!((verdict.value, verdict.goal_chance), (Some(0.0), 0.0));
    assert_eq!(best_verdict(&world).path.cells, [0, 1, 2]);
}

#[test]
fn a_world_without_finite_values_is_explained() {
    let solve = |settings, rows| Solution::of(&sketch(settings, rows)).map(|it| it.value);
    assert_eq!(
        solve("discount 1", "S +1 G+5"),
        Err(Unsolvable::EndlessReward)
    );
    assert_eq!(solve("discount 1", "S-1 X G"), Err(Unsolvable::EndlessCost));
    assert_eq!(
        solve("discount 0.9999999", "S +1"),
        Err(Unsolvable::Unsettled)
    );
    // The wind makes the +1 cost 10, which sweeps from zero never notice.
    let lure = ". G-10 G-10 G-10/. G-10 G-10 G-10/S +1 G-10 G-10";
    let lure = lure.replace(". G", "G-10 G");
    assert_eq!(
        solve("discount 1\nwind 0 2 0 0", &lure),
        Err(Unsolvable::Unsettled)
    );
    // A pocket that the robot cannot enter does no harm.
    assert_eq!(solve("discount 1", "S-1 G-1 X -1"), Ok(-1.0));
    near(solve("discount 0.5", "S +1").unwrap(), 2.0, 1e-12);
}

#[test]
fn each_sweep_carries_the_reward_one_cell_further() {
    let world = sketch("discount 0.5", "S . . G+8");
    let values = |sweeps| {
        let Swept { table, change, .. } = Swept::new(&world, sweeps);
        (table.into_iter().map(best).collect::<Vec<_>>(), change)
    };
    assert_eq!(values(0), (vec![0.0; 4], 0.0));
    assert_eq!(values(1), (vec![0.0, 0.0, 8.0, 0.0], 8.0));
    assert_eq!(values(3), (vec![2.0, 4.0, 8.0, 0.0], 2.0));
    assert_eq!(Solution::of(&world).unwrap().sweeps, 4);
}

#[test]
fn a_verdict_names_the_worse_action_and_what_it_costs() {
    let world = sketch("discount 0.5", "S . G+8");
    let table = [[0.0, 1.0, 0.0, 0.0], [1.0, 0.0, 0.0, 0.0], [0.0; 4]];
    let verdict = Verdict::new(&world, &Solution::of(&world).unwrap(), &table, 0.0);
    let mistakes: Vec<_> = verdict
        .mistakes
        .iter()
        .map(|it| (it.cell, it.better, it.loss))
        .collect();
    assert_eq!(mistakes, [(1, Action::Right, 6.0)]);
    assert_eq!(
        (verdict.path.cells, verdict.path.ending),
        (vec![0, 1, 0], Ending::Loop)
    );
}

#[test]
fn trials_average_to_the_expected_score() {
    let world = Example::Assignment.world();
    let policy = best_verdict(&world).policy;
    let total: f64 = (0..20_000)
        .map(|seed| Trial::new(&world, &policy, seed).score)
        .sum();
    near(total / 20_000.0, 17.3958, 0.15);
}

/// Value iteration and the removal of cells share nothing but the model.
#[test]
fn in_random_worlds_the_best_policy_earns_the_exact_value() {
    let mut random = Random::new(7);
    for _ in 0..300 {
        let (width, height) = (1 + random.below(6), 1 + random.below(6));
        let mut plan = Plan::open(width, height, 0.0, random.pick(&[0.0, 0.5, 0.95]).unwrap());
        let terrains = [Terrain::Wall, Terrain::Goal, Terrain::Trap, Terrain::Cliff];
        for tile in &mut plan.tiles[1..] {
            tile.terrain = *terrains
                .get(random.below(10) as usize)
                .unwrap_or(&Terrain::Floor);
            tile.reward = f64::from(random.below(21)) - 10.0;
        }
        plan.wind
            .fill_with(|| random.below(5).saturating_sub(2) as u8);
        plan.slip = random.pick(&[0.0, 0.1, 0.5]).unwrap();
        plan.traps_end = random.below(2) == 0;
        let world = World::try_from(plan).unwrap();
        assert_eq!(read_world(&world.to_file()).as_ref(), Ok(&world));
        let exact = Solution::of(&world).unwrap();
        near(best_verdict(&world).value.unwrap(), exact.value, 1e-9);
    }
}
