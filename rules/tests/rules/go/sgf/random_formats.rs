//! Properties that hold for any game in GIB, NGF or UGF, and for any damage to it.

use parlor_rules::go::sgf::{Note, Record};
use parlor_rules::go::{Board, Color, Game, Point, Rules};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{moves, open, read, try_open};
use crate::seeded;

/// A crowded corner, so that there are captures.
fn random_game(rng: &mut StdRng) -> Game {
    let mut game = Game::new(Rules::Japanese, Board::empty(19).unwrap(), Color::Black);
    let [left, bottom] = [(); 2].map(|()| *[0, 14].choose(rng).unwrap());
    for _ in 0..rng.random_range(1..120) {
        let at = Point::new(
            left + rng.random_range(0..5),
            bottom + rng.random_range(0..5),
        );
        // An illegal move is only left out.
        let _ = game.play(at.filter(|_| rng.random_bool(0.95)));
    }
    game
}

/// The game in each of the three formats.
fn files(game: &Game) -> [String; 3] {
    let played = game.moves();
    let total = played.len();
    let mut gib = "\\HS\n\\[GAMEGONGJE=65\\]\n\\HE\n\\GS\nINI 0 1 0 &4\n".to_owned();
    let mut ngf = format!("\n19\nBo 1D\nAki 1D\n\n0\n0\n6.5\n20260101\n5\n\n{total}\n");
    let mut ugf = format!("[Header]\nHdcp=0,6.5\nMoves={total}\nCoordinateType=IGS\n[Data]\n");
    let letter = |index: u8| char::from(b'A' + index);
    for (played, number) in played.iter().zip(1..) {
        let (side, color) = if played.color == Color::Black {
            (1, 'B')
        } else {
            (2, 'W')
        };
        ngf += &format!("PM{}{}{color}", letter(number / 26), letter(number % 26));
        let Some(at) = played.at else {
            gib += &format!("SKI 0 {}\n", number + 1);
            ngf += "AAAA\n";
            ugf += &format!("YA,{color}1,{number},0\n");
            continue;
        };
        let (column, row) = (at.column(), at.row());
        gib += &format!("STO 0 {} {side} {column} {}\n", number + 1, 18 - row);
        ngf += &format!("{0}{1}{1}{0}\n", letter(column + 1), letter(19 - row));
        ugf += &format!("{}{},{color}1,{number},0\n", letter(column), letter(row));
    }
    [gib + "\\GE\n", ngf, ugf]
}

#[test]
fn any_game_is_read_as_it_was_played() {
    for seed in 0..200 {
        let game = random_game(&mut seeded(seed));
        for file in files(&game) {
            let record = open(&file);
            assert_eq!(record.steps, Record::of_game(&game).steps, "{file}");
            assert_eq!(record.komi, Some(6.5));
        }
    }
}

#[test]
fn a_file_that_is_cut_among_its_moves_has_the_first_of_them_and_a_note() {
    for seed in 0..5 {
        let game = random_game(&mut seeded(seed));
        let whole = moves(&Record::of_game(&game)) + " ";
        for (file, header) in files(&game).iter().zip([5, 12, 5]) {
            let start: usize = file.split_inclusive('\n').take(header).map(str::len).sum();
            for length in start..file.len() {
                let record = open(&file[..length]);
                let kept = moves(&record) + " ";
                assert!(whole.starts_with(kept.trim_start()), "{}", &file[..length]);
                assert!(kept == whole || record.notes.contains(&Note::CutShort));
            }
        }
    }
}

#[test]
fn a_damaged_file_is_refused_or_can_be_saved_as_sgf() {
    let (mut were_read, mut were_refused) = (0, 0);
    for seed in 0..1000 {
        let rng = &mut seeded(seed);
        for file in files(&random_game(rng)) {
            let mut bytes = file.into_bytes();
            for _ in 0..rng.random_range(1..4) {
                let at = rng.random_range(0..bytes.len());
                match rng.random_range(0..3) {
                    0 => bytes[at] = rng.random(),
                    1 => bytes.insert(at, *b"\n\r\\[],=-19 ABWYZ".choose(rng).unwrap()),
                    _ => drop(bytes.remove(at)),
                }
            }
            let Ok(record) = try_open(&bytes) else {
                were_refused += 1;
                continue;
            };
            were_read += 1;
            let again = read(record.to_sgf(None, None));
            assert_eq!(
                (again.steps, again.komi),
                (record.steps, record.komi),
                "seed {seed}"
            );
        }
    }
    assert!(
        were_read > 300 && were_refused > 300,
        "{were_read} read, {were_refused} refused"
    );
}
