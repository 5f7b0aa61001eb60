use std::cell::Cell;

use super::*;
use crate::web::worker::TestHost;

fn job(seed: u64, watched: usize, step: u32) -> Train {
    let (setup, steering) = (Setup::default().with_seed(seed), Vec::new());
    Train {
        trainee: Trainee { setup, steering },
        watched,
        step,
        seeks_change: false,
        spans: 500,
    }
}

fn train(job: Train) -> Trained {
    job.run(&mut TestHost).unwrap()
}

fn train_in_a_new_worker(job: Train) -> Trained {
    std::thread::spawn(|| train(job)).join().unwrap()
}

#[test]
fn the_cache_never_changes_a_reply() {
    for job in [
        job(1, 8, 5_000),
        job(1, 8, 77),
        job(1, 0, 77),
        job(2, 0, 900),
        job(2, 0, 0),
    ] {
        assert_eq!(train(job.clone()), train_in_a_new_worker(job));
    }
}

#[test]
fn seeking_a_change_ends_on_an_update_of_the_watched_cell() {
    let run = train(Train {
        seeks_change: true,
        ..job(1, 8, 1_000)
    })
    .run;
    let step = run.last_step.unwrap();
    assert!(run.steps_done > 1_000 && step.cell == 8 && step.before != step.after);
}

/// A host on which half a slice passes between any two looks at the clock.
#[derive(Default)]
struct SlowHost(Cell<f64>);

impl Host for SlowHost {
    fn attachment(&mut self) -> Option<Vec<u8>> {
        None
    }
    fn progress(&mut self, _: &str, _: Option<f32>) {}
    fn now(&self) -> f64 {
        self.0.replace(self.0.get() + SLICE_MS / 2.0)
    }
    fn measure(&self, _: &str, _: f64) {}
}

#[test]
fn a_slice_ends_at_its_deadline_and_the_next_carries_on_to_the_same_table() {
    let mut job = job(1, 8, 5 * BUDGET);
    job.trainee.setup.settings.steps = job.step;
    let mut host = SlowHost::default();
    let slices = [(); 3].map(|()| job.clone().run(&mut host));
    assert_eq!(slices.each_ref().map(Train::is_whole), [false, false, true]);
    let slices = slices.map(Result::unwrap);
    assert_eq!(
        slices.each_ref().map(|it| it.run.steps_done / BUDGET),
        [2, 4, 5]
    );
    assert_eq!(slices[2], train_in_a_new_worker(job));
}

#[test]
fn a_grid_of_zeros_and_ones_is_a_maze_even_with_as_many_numbers_as_a_table() {
    let file = OpenFile {
        name: "maze.csv".to_owned(),
        input: Input::Bytes("0,1,0,0,1,0,0,0\n".repeat(8).as_bytes().into()),
    };
    assert!(
        file.run(&mut TestHost)
            .unwrap_err()
            .message
            .contains("place its ends")
    );
}
