//! The web worker that reads pictures, which is fetched when the first is opened.

fn main() {
    maze_lab::web::run_picture_worker();
}
