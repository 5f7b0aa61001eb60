use super::board::BoardError;
use super::*;
use crate::maze::{Maze, Rules};

fn game(board: &str, seed: u64) -> Game {
    Game::new(
        Rc::new(Board::from_text(&board.replace('/', "\n")).unwrap()),
        seed,
    )
}

fn effects(game: &mut Game, inputs: &str) -> Vec<Effect> {
    inputs.chars().for_each(|input| game.play(input));
    game.turns().iter().map(|turn| turn.effect).collect()
}

#[test]
fn the_built_in_board_is_walled_connected_and_has_loops() {
    let board = Board::built_in();
    let maze = board.walls();
    assert_eq!(
        (maze.width(), maze.height(), board.start()),
        (10, 11, Pos::new(4, 5))
    );
    let open: Vec<Pos> = maze
        .blocks()
        .positions()
        .filter(|&pos| maze.is_open(pos))
        .collect();
    assert!(
        open.iter()
            .all(|pos| (1..9).contains(&pos.x) && (1..10).contains(&pos.y))
    );
    assert_eq!(board.prize_places().len(), open.len() - 1);
    let links: usize = open
        .iter()
        .map(|&pos| maze.neighbours(pos, Rules::FOUR).count())
        .sum();
    assert!(
        links / 2 > open.len(),
        "a tree has one link fewer than cells"
    );
}

#[test]
fn the_prize_lands_evenly_on_reachable_cells_only() {
    let mut counts = [0_u32; 7];
    (0..4000).for_each(|seed| counts[game("..O..X.", seed).prize().x as usize] += 1);
    assert_eq!([counts[2], counts[5], counts[6]], [0, 0, 0]);
    // 1,000 expected, with a standard deviation of 27.
    assert!(
        [0, 1, 3, 4].iter().all(|&x| counts[x].abs_diff(1000) < 100),
        "{counts:?}"
    );
}

#[test]
fn each_kind_of_input_has_its_outcome() {
    use {Direction::*, Effect::*};
    let far_prize = (0..)
        .map(|seed| game("O.../XXXX", seed))
        .find(|it| it.prize().x == 3);
    let mut game = far_prize.unwrap();
    let expected = [
        NothingToRepeat,
        Blocked(Left),
        Blocked(Down),
        Blocked(Down),
        Moved(Right),
        Refused,
        Moved(Right),
        Won,
    ];
    assert_eq!(effects(&mut game, "\nLd\nrw\nRL"), expected);
    assert_eq!(game.turns()[7].to_string(), "Player has reached the prize");
    assert_eq!(
        (game.moves(), game.text(game.player()).as_str()),
        (3, "...O\nXXXX")
    );
    game.undo();
    assert_eq!(game.text(game.player()), "..OP\nXXXX");
}

#[test]
fn hints_win_in_as_few_moves_as_the_solver_needs() {
    for seed in 0..50 {
        let mut game = Game::new(Rc::new(Board::built_in()), seed);
        let mut maze = Maze::clone(game.board().walls());
        maze.set_start(game.player()).unwrap();
        maze.set_goal(game.prize()).unwrap();
        let fewest = crate::solve(&maze, Rules::FOUR).unwrap().unwrap().moves();
        assert_eq!(game.fewest_moves_from(game.player()), fewest);
        while let Some(way) = game.hint() {
            game.play(letter_of(way));
        }
        assert!(game.is_won());
        assert_eq!(game.moves(), fewest as usize);
    }
}

#[test]
fn a_maze_loses_its_coins_and_goal_or_says_why_it_cannot_be_played() {
    let board = |rows: &str| Board::new(&Maze::sketch(rows));
    assert_eq!(board("S5/XG").unwrap().text(Pos::new(0, 0), None), "O.\nX.");
    assert_eq!(board("05/XG"), Err(BoardError::NoStart));
    assert_eq!(board("000/0X0/000").unwrap().start(), Pos::new(1, 0));
    assert_eq!(board("SX/XG"), Err(BoardError::WalledIn(Pos::new(0, 0))));
    assert_eq!(
        board(&format!("S{}", "0".repeat(MAX_BOARD_CELLS))),
        Err(BoardError::TooLarge)
    );
}

#[test]
fn the_assignments_board_without_a_player_starts_where_the_assignment_does() {
    let bare = Board::built_in().text(Pos::new(99, 99), None);
    assert!(!bare.contains('O'));
    let maze = crate::read(bare.as_bytes(), None).remove(0).unwrap().maze;
    assert_eq!(Board::new(&maze), Ok(Board::built_in()));
    assert_eq!(Board::built_in().start(), Pos::new(4, 5));
}
