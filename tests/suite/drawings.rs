//! What `explain` draws, read back from the text.

use judge::problems::expansion_game::{terrain, GAME};
use judge::problems::maaaaaaaaze::MAZE;
use judge::random::Random;

#[test]
fn a_short_game_shows_every_round() {
    insta::assert_snapshot!((GAME.draw)("3 5 2\n2 1\n1..#.\n.#..#\n....2\n"));
}

#[test]
fn a_long_game_on_a_big_board_says_that_it_is_abridged() {
    let drawing = (GAME.draw)(&terrain::serpentine((200, 300)).settled_at(&[1], &[0]).to_string());
    assert!(drawing.contains("Abridged: one row in 5 and one column in 4"));
    assert!(
        drawing.contains("Abridged: 6 of 30099 rounds")
            && drawing.contains("After round 30099: 30100")
    );
    assert!(drawing.lines().count() < 400 && drawing.lines().all(|line| line.len() <= 82));
}

#[test]
fn what_fits_a_few_screens_is_drawn_whole() {
    let open = |size, speed| {
        terrain::scattered(size, 0, &mut Random::new(0, 0)).settled_at(&[speed], &[0]).to_string()
    };
    for (input, rounds) in
        [(open((41, 10), 5), 10), (open((1, 34), 1), 33), (open((1, 1000), 100), 10)]
    {
        let drawing = (GAME.draw)(&input);
        assert!(!drawing.contains("Abridged") && drawing.matches("After round").count() == rounds);
    }
    let drawing = (GAME.draw)(&open((41, 10), 1));
    assert!(drawing.contains("Abridged: 6 of 49 rounds") && !drawing.contains("one row in"));

    let round = GAME.draw_round.unwrap()(&open((300, 3), 1), 2).unwrap();
    assert!(round.contains("After round 2: 6\n  111\n  11.\n  1..\n  ...\n"));
    assert_eq!(round.lines().count(), 303);
}

#[test]
fn a_drawn_way_is_legal_and_as_long_as_the_answer() {
    for index in 0..100 {
        let input = (MAZE.small_input)(index, &mut Random::new(1, index));
        let (drawing, answer) = ((MAZE.draw)(&input), (MAZE.answer)(&input));
        assert!(drawing.ends_with(&format!("Answer: {answer}")));
        let Ok(moves) = answer.parse::<usize>() else { continue };

        let given: Vec<&str> = input.split_whitespace().collect();
        let table: Vec<Vec<Vec<&str>>> = (drawing.lines().filter(|line| line.contains('|')))
            .map(|line| line.split('|').map(|piece| piece.split_whitespace().collect()).collect())
            .collect();
        let (mut plates, mut steps) = (Vec::new(), Vec::new());
        for (z, title) in table[0].iter().enumerate() {
            let [plate, turns] =
                [title[1], title[3]].map(|number| number.parse::<usize>().unwrap());
            plates.push(plate);
            for (y, x) in (0..25).map(|cell| (cell / 5, cell % 5)) {
                // Where a quarter turn clockwise takes the given cell.
                let (row, column) = (0..turns).fold((y, x), |(y, x), _| (x, 4 - y));
                let symbol = table[1 + row][z][column];
                assert_eq!(symbol == "#", given[25 * (plate - 1) + 5 * y + x] == "0", "{drawing}");
                steps.extend(symbol.parse::<usize>().map(|step| (step, [column, row, z])));
            }
        }
        plates.sort();
        steps.sort();
        assert_eq!(plates, [1, 2, 3, 4, 5]);
        assert!(steps.iter().map(|step| step.0).eq(0..=moves), "{drawing}");
        assert_eq!((steps[0].1, steps[moves].1), ([0; 3], [4; 3]));
        for pair in steps.windows(2) {
            assert_eq!(
                (0..3).map(|axis| pair[0].1[axis].abs_diff(pair[1].1[axis])).sum::<usize>(),
                1
            );
        }
    }
}
