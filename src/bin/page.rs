//! The page.

fn main() {
    maze_lab::web::run_page();
}
