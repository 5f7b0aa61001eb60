//! The web worker for the tools, which is fetched when the first is used.

fn main() {
    maze_lab::web::run_study_worker();
}
