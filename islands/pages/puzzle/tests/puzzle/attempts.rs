use crate::{GAMES, ask, opened, play, play_right, play_wrong, solve};
use play::memory::Memory;
use puzzle::model::Stage;
use rules::analysis::Explained;
use rules::puzzle::{Failure, Verdict, WinningMove};
use rules::{Cell, Illegal, Next, Outcome, Side};

#[test]
fn across_both_packs_a_wrong_move_is_refuted_and_the_hints_then_win_in_time() {
    for (game, number) in
        GAMES.iter().flat_map(|game| (1..=1080).step_by(37).map(move |n| (game, n)))
    {
        let store = Memory::new(0).store();
        let mut attempt = opened(&store, game, &format!("n={number}"));
        play_wrong(&store, &mut attempt);
        let Stage::Failed(failure) = attempt.stage() else { panic!("{game} {number}") };
        while attempt.has_more_to_show() {
            attempt.step();
        }
        let ending = match failure {
            Failure::LosesBy(0) => Some(Outcome::Drawn),
            Failure::LosesBy(_) | Failure::Loses => Some(Outcome::Won(Side::Two)),
            Failure::Slow | Failure::Held | Failure::Worse => None,
        };
        let expected = ending.map_or(Next::Turn(Side::One), Next::Over);
        assert_eq!(attempt.board().next(), expected, "{game} {number}");
        attempt.retry();
        assert!(attempt.is_untouched());
        while attempt.stage() == Stage::Solving {
            assert_ne!(attempt.moves_left(), Some(0));
            play_right(&store, &mut attempt);
        }
        assert_eq!((attempt.stage(), attempt.misses), (Stage::Solved, 1), "{game} {number}");
    }
}

#[test]
fn any_later_move_that_still_wins_is_accepted_and_try_again_takes_back_only_the_wrong_one() {
    for game in GAMES {
        let (store, mut others, mut refused) = (Memory::new(0).store(), 0, 0);
        for number in (40..400).step_by(30) {
            let mut attempt = opened(&store, game, &format!("n={number}"));
            while attempt.stage() == Stage::Solving && (others == 0 || refused == 0) {
                let hint = ask::<WinningMove>(&attempt).0;
                let cells = Cell::all(attempt.board().size()).filter(|&cell| cell != hint);
                for cell in cells.filter(|&cell| attempt.clone().play(cell).is_ok()) {
                    let mut tried = attempt.clone();
                    play(&store, &mut tried, cell);
                    if let Stage::Failed(_) = tried.stage() {
                        tried.retry();
                        assert_eq!(tried.board(), attempt.board());
                        refused += u32::from(!attempt.is_untouched());
                    } else {
                        assert!(!attempt.is_untouched(), "{game} {number} has two first moves");
                        solve(&store, &mut tried);
                        others += 1;
                    }
                }
                play_right(&store, &mut attempt);
            }
        }
        assert!(others > 0 && refused > 0, "{game}: {others}, {refused}");
    }
}

#[test]
fn no_move_is_taken_while_one_is_judged_and_a_late_verdict_changes_nothing() {
    let mut attempt = opened(&Memory::new(0).store(), "gomoku", "n=200");
    attempt.play(ask::<WinningMove>(&attempt).0).unwrap();
    assert_eq!(attempt.play(Cell::new(0, 0)), Err(Illegal::OutOfTurn));
    let verdict = ask::<Explained<Verdict>>(&attempt);
    attempt.restart();
    let before = attempt.clone();
    attempt.hear(verdict);
    assert_eq!(attempt, before);
}
