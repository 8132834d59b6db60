//! Answering a page's [`Question`].

use crate::analysis::{Analyst, Judge, Live};
use crate::reasons::Explain;
use crate::{Effort, Player, blackjack, gomoku, ladder, mastermind, othello, pig, puzzle};
use rand::{SeedableRng, rngs::SmallRng};
use rules::blackjack::Blackjack;
use rules::gomoku::{Contest, Gomoku, Move};
use rules::mastermind::{Answer, Mastermind};
use rules::pig::{Advice, Pig};
use rules::{
    Ask, BoardAnswer, Event as _, Game, Pairs, Question, Record, Settings, othello::Othello,
};
use serde::Serialize;
use std::cell::{LazyCell, RefCell};
use std::thread::LocalKey;

thread_local! {
    // A worker serves one page, so it only ever makes one of these.
    static OTHELLO: RefCell<othello::Engine> = RefCell::default();
    static GOMOKU: RefCell<gomoku::Engine> = RefCell::default();
    static OTHELLO_PROVER: RefCell<puzzle::othello::Prover> = RefCell::default();
    static PIG: LazyCell<pig::Odds> = LazyCell::new(|| pig::Odds::solve([pig::Policy::Best; 2]));
    // An analysis board makes two, so that live values leave no trace in a review.
    static OTHELLO_LIVE: RefCell<Live<othello::Analyst>> = RefCell::default();
    static OTHELLO_JUDGE: RefCell<Judge<othello::Analyst>> = RefCell::default();
    static GOMOKU_LIVE: RefCell<Live<gomoku::Analyst>> = RefCell::default();
    static GOMOKU_JUDGE: RefCell<Judge<gomoku::Analyst>> = RefCell::default();
}

/// A game that the engine knows.
pub trait Known: Game {
    fn answer(ask: Ask, link: &Pairs, rng: &mut SmallRng) -> Option<Self::Answer>;
}

/// `None` for a question that cannot be read, or that has no answer in its position.
pub fn answer<G: Known>(question: &Question) -> Option<G::Answer> {
    let link = Pairs::parse(&question.link).ok()?;
    G::answer(question.ask, &link, &mut SmallRng::seed_from_u64(question.seed))
}

/// [`answer`] for any game, or a step of analysis, from and to the bytes that cross to a worker.
/// No reply means that the question made no sense.
pub fn reply(message: &[u8]) -> Option<Vec<u8>> {
    [reply_othello, reply_gomoku, reply_coach].into_iter().find_map(|reply| reply(message))
}

/// The part of [`reply`] that Othello's worker has.
pub fn reply_othello(message: &[u8]) -> Option<Vec<u8>> {
    let question = decoded(message).filter(|question| question.game == Othello::SLUG)?;
    let link = &question.link;
    match question.ask {
        Ask::Values => encoded(OTHELLO_LIVE.with_borrow_mut(|it| it.step(link))),
        Ask::Judge => encoded(OTHELLO_JUDGE.with_borrow_mut(|it| it.step(link))),
        Ask::Opening => {
            let settings = Settings::read(&Pairs::parse(link).ok()?).ok()?;
            encoded(othello::level_opening(settings, &mut SmallRng::seed_from_u64(question.seed)))
        }
        Ask::Verdict | Ask::WinningMove => OTHELLO_PROVER.with_borrow_mut(|prover| {
            OTHELLO_JUDGE.with_borrow_mut(|judge| in_puzzle(prover, judge, &question))
        }),
        _ => encoded(answer::<Othello>(&question)),
    }
}

/// The part that Gomoku's has.
pub fn reply_gomoku(message: &[u8]) -> Option<Vec<u8>> {
    let question = decoded(message).filter(|question| question.game == Gomoku::SLUG)?;
    match question.ask {
        Ask::Values => encoded(GOMOKU_LIVE.with_borrow_mut(|it| it.step(&question.link))),
        Ask::Judge => encoded(GOMOKU_JUDGE.with_borrow_mut(|it| it.step(&question.link))),
        Ask::Verdict | Ask::WinningMove => GOMOKU_JUDGE
            .with_borrow_mut(|judge| in_puzzle(&mut puzzle::gomoku::Puzzles, judge, &question)),
        _ => encoded(answer::<Gomoku>(&question)),
    }
}

/// The part that the other games' coaches share.
pub fn reply_coach(message: &[u8]) -> Option<Vec<u8>> {
    let question = &decoded(message)?;
    match question.game.as_str() {
        Blackjack::SLUG => encoded(answer::<Blackjack>(question)),
        Mastermind::SLUG => encoded(answer::<Mastermind>(question)),
        Pig::SLUG => encoded(answer::<Pig>(question)),
        _ => None,
    }
}

fn in_puzzle<S: puzzle::Solver>(
    solver: &mut S,
    judge: &mut Judge<impl Analyst<Game = S::Game>>,
    Question { ask, link, .. }: &Question,
) -> Option<Vec<u8>> {
    match ask {
        Ask::Verdict => encoded(puzzle::verdict(solver, judge, link)),
        _ => encoded(puzzle::hint(solver, judge, link)),
    }
}

fn decoded(message: &[u8]) -> Option<Question> {
    postcard::from_bytes(message).ok()
}

fn encoded(answer: Option<impl Serialize>) -> Option<Vec<u8>> {
    postcard::to_allocvec(&answer?).ok()
}

fn position<G: Game>(link: &Pairs) -> Option<G> {
    Some(Record::<G>::read(link).ok()?.game().clone())
}

impl Known for Othello {
    fn answer(ask: Ask, link: &Pairs, rng: &mut SmallRng) -> Option<BoardAnswer> {
        if ask == Ask::Solve {
            let solved = othello::solve_position(link.get("position")?)?;
            return Some(BoardAnswer::Solved { score: solved.score, nodes: solved.nodes });
        }
        OTHELLO.with_borrow_mut(|engine| on_board(engine, &OTHELLO_JUDGE, ask, link, rng))
    }
}

impl Known for Gomoku {
    fn answer(ask: Ask, link: &Pairs, rng: &mut SmallRng) -> Option<BoardAnswer> {
        let record = Record::<Contest>::read(link).ok()?;
        let mut link = link.clone();
        link.set("moves", &record.on_board().moves());
        GOMOKU.with_borrow_mut(|engine| {
            match effort::<gomoku::Engine>(ask, rng)
                .and_then(|it| engine.open(record.game(), it, rng))
            {
                Some(Move::Stone(cell)) => Some(BoardAnswer::Move(cell)),
                Some(Move::Pick(pick)) => Some(BoardAnswer::Pick(pick)),
                None => on_board(engine, &GOMOKU_JUDGE, ask, &link, rng),
            }
        })
    }
}

impl Known for Pig {
    fn answer(ask: Ask, link: &Pairs, _: &mut SmallRng) -> Option<Advice> {
        let game = position(link).filter(|_| ask == Ask::Advice)?;
        let pig::Chances { roll, hold } = PIG.with(|odds| odds.advise(&game))?;
        Some(Advice { hold: hold > roll, chance: hold.max(roll) })
    }
}

impl Known for Blackjack {
    fn answer(ask: Ask, link: &Pairs, _: &mut SmallRng) -> Option<Self::Answer> {
        blackjack::advise(&position(link).filter(|_| ask == Ask::Advice)?)
    }
}

impl Known for Mastermind {
    fn answer(ask: Ask, link: &Pairs, rng: &mut SmallRng) -> Option<Answer> {
        match ask {
            Ask::Hint => mastermind::hint(&position(link)?, rng).map(Answer::Hint),
            Ask::Review => Some(Answer::Review(mastermind::review(&position(link)?))),
            _ => None,
        }
    }
}

fn on_board<P: Player, A: Analyst<Game = P::Game>>(
    player: &mut P,
    judge: &'static LocalKey<RefCell<Judge<A>>>,
    ask: Ask,
    link: &Pairs,
    rng: &mut SmallRng,
) -> Option<BoardAnswer>
where
    P::Game: Explain,
{
    let record = Record::<P::Game>::read(link).ok()?;
    let cell = player.choose(record.game(), effort::<P>(ask, rng)?, rng)?.cell;
    if ask != Ask::Hint {
        return Some(BoardAnswer::Move(cell));
    }
    // The judge has a line only for the move that it prefers itself.
    let mut link = link.clone();
    link.set("moves", &(record.moves() + &cell.text()));
    let judged = judge.with_borrow_mut(|judge| judge.finish(&link.text()));
    let line = judged.filter(|it| it.best.cell == cell).map_or(vec![cell], |it| it.line);
    Some(BoardAnswer::Hint(cell, record.game().idea(&line)))
}

/// How hard to think, where a move is asked for.
fn effort<P: Player>(ask: Ask, rng: &mut SmallRng) -> Option<Effort> {
    match ask {
        Ask::Move { level } => P::LEVELS.get(usize::from(level.checked_sub(1)?)).copied(),
        Ask::Rated { rating } => Some(ladder::effort(P::LADDER, rating, rng)),
        Ask::Hint => Some(P::timed(600)),
        _ => None,
    }
}
