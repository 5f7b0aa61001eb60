//! The web worker.

fn main() {
    maze_lab::web::run_worker();
}
