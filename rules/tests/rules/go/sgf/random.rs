//! Properties that hold for any record, and for any bytes.

use parlor_rules::go::sgf::{Collection, Note, Record};
use parlor_rules::go::{Board, ByColor, Color, Game, Point, Rules};
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::{open, read, try_open};
use crate::seeded;

fn awkward_text(rng: &mut StdRng) -> Option<String> {
    let parts = [
        "]", "[", "\\", ")", "(;", ";B[aa]", "CA[GBK]", ":", " ", "柯洁", "ソ", "é", "\"", "🙂",
    ];
    let middle: String = (0..rng.random_range(0..5))
        .map(|_| *parts.choose(rng).unwrap())
        .collect();
    Some(middle.trim().to_owned()).filter(|text| !text.is_empty())
}

fn random_game(rng: &mut StdRng) -> Game {
    let mut board = Board::empty(*[2, 3, 5, 9, 19, 20, 25].choose(rng).unwrap()).unwrap();
    let points: Vec<Point> = board.points().collect();
    for _ in 0..rng.random_range(0..4) {
        board.set(
            *points.choose(rng).unwrap(),
            Color::BOTH.choose(rng).copied(),
        );
    }
    let rules = [
        Rules::Japanese,
        Rules::Korean,
        Rules::Chinese,
        Rules::Aga,
        Rules::NewZealand,
        Rules::TrompTaylor,
    ];
    let mut game = Game::new(*rules.choose(rng).unwrap(), board, Color::Black);
    for _ in 0..rng.random_range(0..80) {
        let at = points.choose(rng).copied().filter(|_| rng.random_bool(0.9));
        if game.play(at).is_err() {
            game.give_turn(game.to_play().other());
        }
    }
    game
}

fn random_record(game: &Game, rng: &mut StdRng) -> Record {
    let mut record = Record::of_game(game);
    record.komi = Some(f64::from(rng.random_range(-1250..=1250)) / 2.0);
    record.handicap = *[0, 2, 9].choose(rng).unwrap();
    record.names = ByColor::from_fn(|_| awkward_text(rng));
    record.ranks = ByColor::from_fn(|_| awkward_text(rng));
    record.event = awkward_text(rng);
    record.result = awkward_text(rng);
    record.comment = awkward_text(rng);
    record
        .steps
        .iter_mut()
        .for_each(|step| step.comment = awkward_text(rng));
    record
}

#[test]
fn what_is_written_is_read_back_the_same() {
    for seed in 0..500 {
        let rng = &mut seeded(seed);
        let game = random_game(rng);
        let record = random_record(&game, rng);
        let again = read(record.to_sgf(None, None));
        assert_eq!(again, record, "seed {seed}");
        let last = again.last_position();
        assert_eq!(
            (last.board(), last.captures(), last.to_play()),
            (game.board(), game.captures(), game.to_play())
        );
    }
}

#[test]
fn a_file_that_is_cut_short_is_never_read() {
    let rng = &mut seeded(1);
    let record = Record::of_game(&random_game(rng));
    let sgf = record.to_sgf(None, None);
    for length in 0..sgf.trim_end().len() {
        assert!(
            Collection::read(&sgf.as_bytes()[..length], None).is_err(),
            "{}",
            &sgf[..length]
        );
    }
}

#[test]
fn a_file_that_is_cut_short_opens_only_with_a_note_and_its_first_moves() {
    for seed in 0..20 {
        let sgf = Record::of_game(&random_game(&mut seeded(seed))).to_sgf(None, None);
        let whole = super::moves(&open(&sgf));
        let cuts = (0..sgf.trim_end().len()).filter_map(|length| try_open(&sgf[..length]).ok());
        let opened: Vec<Record> = cuts.collect();
        for record in &opened {
            assert_eq!(record.notes, [Note::CutShort]);
            assert!(whole.starts_with(&super::moves(record)), "seed {seed}");
        }
        assert_eq!(super::moves(opened.last().unwrap()), whole);
    }
}

#[test]
fn damaged_and_random_bytes_are_read_or_refused() {
    let (mut were_read, mut were_refused) = (0, 0);
    for seed in 0..3000 {
        let rng = &mut seeded(seed);
        let mut bytes = random_record(&random_game(rng), rng)
            .to_sgf(None, None)
            .into_bytes();
        for _ in 0..if seed % 10 == 0 {
            bytes.len()
        } else {
            rng.random_range(1..4)
        } {
            let at = rng.random_range(0..bytes.len());
            match rng.random_range(0..3) {
                0 => bytes[at] = rng.random(),
                1 => bytes.insert(at, *b"()[];:\\ABWE\0".choose(rng).unwrap()),
                _ => drop(bytes.remove(at)),
            }
        }
        match Collection::read(&bytes, None).and_then(|file| Ok((file.game(1)?, file.summaries())))
        {
            Ok((record, games)) => {
                were_read += 1;
                assert_eq!(games[0].moves, record.moves(), "seed {seed}");
                assert_eq!(
                    read(record.to_sgf(None, None)).last_position().board(),
                    record.last_position().board()
                );
            }
            Err(_) => were_refused += 1,
        }
    }
    assert!(
        were_read > 300 && were_refused > 300,
        "{were_read} read, {were_refused} refused"
    );
}
