use crate::{opened, play, play_right};
use play::memory::Memory;
use puzzle::model::Stage;
use rules::analysis::Motif;
use rules::{Cell, Side};
use study::{BoardGame, Study, mistakes};

const DAY_MS: u64 = 86_400_000;

#[test]
fn a_mistake_returns_after_a_day_and_then_less_often_until_it_is_learnt() {
    let (device, kind) = (Memory::new(0), BoardGame::Gomoku);
    // White leaves an open three alone.
    let (store, game) =
        (device.store(), Study::from_link(kind, "rule=renju&moves=h8h9i8i9j8o1").unwrap());
    let days_to_wait = || {
        let is_due = |_: &u64| {
            device.clock.set(device.clock.get() + DAY_MS);
            !mistakes::due(&store, kind).is_empty()
        };
        (1..30).find(is_due)
    };
    mistakes::note(&store, &game, &[5]);
    assert!(opened(&store, "gomoku", "mistake=due").task.mistake.is_none());
    for (wait, is_right) in [(1, true), (3, false), (1, true), (3, true), (7, true)] {
        assert_eq!(days_to_wait(), Some(wait));
        let mut attempt = opened(&store, "gomoku", "mistake=due");
        assert_eq!(attempt.task.side(), Side::Two);
        if !is_right {
            play(&store, &mut attempt, Cell::parse("o1").unwrap());
            assert_eq!(attempt.reason().map(|reason| reason.motif), Some(Motif::BlocksThree));
            attempt.retry();
        }
        play_right(&store, &mut attempt);
        assert_eq!(attempt.stage(), Stage::Solved);
        mistakes::note(&store, &game, &[5]);
    }
    assert_eq!(days_to_wait(), None);
}
