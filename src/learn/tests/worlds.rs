use super::{near, read_world, trained};
use crate::learn::*;
use crate::maze::Maze;
use crate::maze::read::read;
use crate::words::Choice;

const ASSIGNMENT: &str = "\
maze-lab world 1
discount 0.9
slip 0.1
traps-end no
cells
S    .    .    .
.    .    T-10 .
.    .    .    G+20
.    T-10 .    .
";

#[test]
fn the_assignment_is_this_file() {
    assert_eq!(Example::Assignment.world().to_file(), ASSIGNMENT);
    assert_eq!(read_world(ASSIGNMENT), Ok(Example::Assignment.world()));
}

#[test]
fn a_version_1_file_with_every_feature_keeps_its_meaning() {
    let text = "\u{feff}# A note\r\nmaze-lab world 1\r\nslip 1/3 # icy\r\n\r\ntraps-end yes\r\n\
                wind 0 2 0\r\ncells\r\n-0.5 X G\r\nC-100 S-1 T+2.5\r\n";
    assert!(World::is_file(text));
    let tile = Tile::new;
    let expected = Plan {
        width: 3,
        tiles: vec![
            tile(Terrain::Floor, -0.5),
            tile(Terrain::Wall, 0.0),
            tile(Terrain::Goal, 0.0),
            tile(Terrain::Cliff, -100.0),
            tile(Terrain::Floor, -1.0),
            tile(Terrain::Trap, 2.5),
        ],
        start: 4,
        wind: vec![0, 2, 0],
        slip: 1.0 / 3.0,
        traps_end: true,
        discount: 0.9,
    };
    assert_eq!(read_world(text), Ok(expected.try_into().unwrap()));
}

#[test]
fn every_example_is_valid_and_survives_its_file() {
    for &example in Example::ALL {
        let world = read_world(&example.world().to_file()).unwrap();
        assert_eq!(world, example.world());
        assert_eq!(Example::behind(&world), Some(example));
    }
}

#[test]
fn a_bad_file_is_refused_with_the_place_and_the_cause() {
    let wide = format!("cells\nS{}", " .".repeat(40));
    for (body, expected) in [
        ("discount 2\ncells\nS", "Line 2: The discount must"),
        ("slip lots\ncells\nS", "Line 2: The slip to each side"),
        ("traps-end maybe", "Line 2: After traps-end"),
        ("steps 0\ncells\nS", "Line 2: The steps must"),
        (
            "slip 0\nalgorithm magic\ncells\nS",
            "Line 3: After algorithm comes one of q-learning,",
        ),
        ("exploration 5\ncells\nS", "Line 2: Exploration must"),
        ("gamma 1", "but found \"gamma\""),
        ("wind 1 -1\ncells\nS G", "Line 2: The wind is whole"),
        ("wind 1\ncells\nS G", "one whole number for each column"),
        ("discount 1", "needs a line \"cells\""),
        ("cells\nS .\n.", "Line 4 has 1 cell; the first row has 2."),
        ("cells\nS Q", "Line 3, cell 2: \"Q\" is not a cell"),
        ("cells\nS Gnan", "Line 3, cell 2: \"Gnan\" is not a cell"),
        ("cells\nS G1e9", "pays too much"),
        ("cells\nS S", "is a second start"),
        ("cells\n. G", "has no start"),
        (&wide, "at most 40 cells a side"),
    ] {
        let error = read_world(&format!("maze-lab world 1\n{body}")).unwrap_err();
        assert!(error.contains(expected), "{body}: {error}");
    }
    let error = |text| read_world(text).unwrap_err();
    assert!(error("maze-lab world 3").contains("version 3"));
    assert!(error("S G").contains("begins with the line"));
}

#[test]
fn an_edit_that_would_break_the_world_is_refused() {
    let world = Example::RussellNorvig.world();
    let edits: [fn(&mut Plan); 6] = [
        |plan| plan.start = 5,
        |plan| plan.start = 12,
        |plan| plan.width = 0,
        |plan| plan.width = 5,
        |plan| plan.tiles[0].reward = f64::NAN,
        |plan| plan.slip = 0.6,
    ];
    assert!(edits.iter().all(|edit| world.edited(edit).is_err()));
    assert!(world.resized(4, 2).unwrap_err().contains("start"));
}

#[test]
fn resizing_keeps_what_fits() {
    let world = Example::RussellNorvig.world().resized(2, 4).unwrap();
    let rows = "cells\n-0.04  -0.04\n-0.04  X\nS-0.04 -0.04\n-0.04  -0.04\n";
    assert!(world.to_file().ends_with(rows), "{}", world.to_file());
}

#[test]
fn a_maze_becomes_a_world_up_to_the_stated_size() {
    let world = World::from_maze(&Maze::sketch("S5/XG")).unwrap();
    assert!(world.to_file().ends_with("cells\nS-1 -1\nX   G-1\n"));
    let long = |cells: usize| World::from_maze(&Maze::sketch(&format!("S{}G", "0".repeat(cells))));
    assert!(long(38).is_ok());
    assert!(long(39).unwrap_err().contains("this maze has 41 x 1"));
}

const WITH_SETTINGS: &str = "\
maze-lab world 2
discount 1
slip 0
traps-end no
algorithm dyna-q
explorer softmax
steps 20,000
rate 0.5
exploration 5 to 2
initial -1
replays 3
episode-limit 100
cells
S-1 G-1
";

#[test]
fn a_version_2_file_keeps_its_meaning() {
    let setup = Setup::from_file(WITH_SETTINGS).unwrap();
    let expected = settings::Settings {
        steps: 20_000,
        algorithm: Algorithm::DynaQ,
        rate: settings::Rate::Constant(0.5),
        explorer: Explorer::Softmax,
        exploration: [5.0, 2.0],
        initial: -1.0,
        replays: 3,
        episode_limit: 100,
    };
    assert_eq!(
        (setup.settings, &*setup.to_file()),
        (expected, WITH_SETTINGS)
    );
    let reordered = WITH_SETTINGS.replace("explorer softmax\n", "");
    let reordered = reordered.replace("cells", "explorer softmax\ncells");
    assert_eq!(Setup::from_file(&reordered), Ok(setup));
}

fn too_short(setup: &Setup) -> Option<Untried> {
    let (exact, run) = (
        Solution::of(&setup.world).unwrap(),
        trained(setup).snapshot(1),
    );
    Verdict::new(&setup.world, &exact, &run.table, 0.0).too_short(&setup.world, &exact, &run.tries)
}

#[test]
fn an_edited_example_learns_from_its_file_and_without_its_settings_is_too_short() {
    for example in [Example::Cliff, Example::FrozenLake8] {
        let mut setup = Setup::of_example(example);
        let walled = |plan: &mut Plan| plan.tiles[17] = Tile::new(Terrain::Wall, 0.0);
        setup.world = setup.world.edited(walled).unwrap();
        assert_eq!(Setup::from_file(&setup.to_file()).as_ref(), Ok(&setup));
        assert_eq!(too_short(&setup), None);
        let bare = Setup::from_file(&setup.world.to_file()).unwrap();
        assert_eq!(bare.settings.steps, 5_000);
        assert!(too_short(&bare).is_some(), "{example:?}");
    }
}

#[test]
fn no_example_is_too_short_as_it_comes() {
    for &example in Example::ALL {
        assert_eq!(too_short(&Setup::of_example(example)), None, "{example:?}");
    }
}

#[test]
fn default_restores_every_rule_of_an_example() {
    for &example in Example::ALL {
        let usual = Setup::of_example(example).with_seed(9);
        let mut changed = Preset::NeverRiskATrap.applied_to(&usual);
        let bend = |plan: &mut Plan| (plan.slip, plan.traps_end) = (0.3, !plan.traps_end);
        changed.world = changed.world.edited(bend).unwrap();
        assert_eq!((changed.example(), usual.example()), (None, Some(example)));
        assert_eq!(Preset::Default.applied_to(&changed), usual);
    }
}

#[test]
fn a_frozen_lake_map_is_a_lake() {
    let open = |map: &str| {
        let reading = read(map.as_bytes(), None).remove(0).unwrap();
        Setup::of_maze(&reading.maze, reading.format).unwrap()
    };
    let gymnasium = open("SFFF\nFHFH\nFFFH\nHFFG\n");
    assert_eq!(gymnasium, Setup::of_example(Example::FrozenLake4));
    near(
        Solution::of(&gymnasium.world).unwrap().value,
        0.542_026,
        1e-6,
    );

    let own = open("SFFFF\nFFHFF\nFFFFH\nHFFFG\n");
    assert!(own.world.ends_at(7) && own.world.slip == 1.0 / 3.0);
    assert_eq!(
        (too_short(&own), &Preset::Default.applied_to(&own)),
        (None, &own)
    );
}
