mod fragments;
mod judging;
mod printing;
mod reading;
mod students;

use super::*;
use crate::learn::{Example, Solution, World};

fn assignment() -> (World, Solution) {
    let world = Example::Assignment.world();
    let exact = Solution::of(&world).unwrap();
    (world, exact)
}

fn checked(text: &str) -> TableCheck {
    let (world, exact) = assignment();
    check_table(text, &world, &exact, Choices::default())
        .unwrap_or_else(|it| panic!("{it}\n{text}"))
}
