//! The views that the page fetches on demand.

fn main() {
    maze_lab::web::run_annex();
}
